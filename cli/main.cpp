#include "parsing/command_line.hpp"

#include <csignal>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // a file size limit then fails the write, and the draft is removed
#endif
    const warpline::cli::Console console{std::cin, std::cout, std::cerr, isatty(2) != 0};
    return static_cast<int>(warpline::cli::run({argv + 1, argv + argc}, console));
}
