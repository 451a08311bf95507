#pragma once

#include "disk/platform.hpp"

#include <cstdlib>
#include <optional>
#include <string>
#include <thread>

// What the tests need of the operating system: variables of the environment, and sockets.
#ifdef _WIN32

// Leaves out the names that clash with the project's.
#define NOGDI
#define NOUSER
#include <ws2tcpip.h>
#undef far
#undef near

namespace warpline::testing {

inline constexpr bool on_windows = true;

inline void put_variable(const std::string& name, const std::optional<std::string>& value) {
    _wputenv(path_of(name + '=' + value.value_or("")).c_str());
}

using Socket = SOCKET;
inline constexpr Socket no_socket = INVALID_SOCKET;
inline constexpr int without_signal = 0;

inline Socket stream_socket() {
    WSADATA about{};
    WSAStartup(MAKEWORD(2, 2), &about);
    return ::socket(AF_INET, SOCK_STREAM, 0);
}

inline void close_socket(Socket socket) {
    closesocket(socket);
}

inline void stop_listening(Socket listener, std::thread& accepting) {
    close_socket(listener);
    accepting.join();
}

} // namespace warpline::testing

#else

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

namespace warpline::testing {

inline constexpr bool on_windows = false;

inline void put_variable(const std::string& name, const std::optional<std::string>& value) {
    value ? ::setenv(name.c_str(), value->c_str(), 1) : ::unsetenv(name.c_str());
}

using Socket = int;
inline constexpr Socket no_socket = -1;
inline constexpr int without_signal = MSG_NOSIGNAL;

inline Socket stream_socket() {
    return ::socket(AF_INET, SOCK_STREAM, 0);
}

inline void close_socket(Socket socket) {
    ::close(socket);
}

inline void stop_listening(Socket listener, std::thread& accepting) {
    ::shutdown(listener, SHUT_RDWR);
    accepting.join();
    close_socket(listener);
}

} // namespace warpline::testing

#endif
