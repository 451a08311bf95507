#include "files/user_system.hpp"

#include "base/error.hpp"
#include "files/disk.hpp"

#include <array>
#include <csignal>
#include <cstdlib>

#include <termios.h>

namespace warpline {
namespace {

namespace fs = std::filesystem;

/// By the XDG Base Directory rules, which ignore a relative path.
fs::path user_folder(const char* variable, const char* below_home) {
    if (const char* chosen = std::getenv(variable); chosen != nullptr && fs::path(chosen).is_absolute()) {
        return fs::path(chosen) / "warpline";
    }
    const char* home = std::getenv("HOME");
    if (home == nullptr || *home == '\0') {
        reject("neither {} nor HOME names a folder", variable);
    }
    return fs::absolute(home) / below_home / "warpline";
}

constexpr std::array typing_signals{SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGTSTP};

struct {
    int descriptor = 0;
    termios modes{};
    std::array<void (*)(int), typing_signals.size()> handlers{};
} before_hiding;

void show_typing() {
    ::tcsetattr(before_hiding.descriptor, TCSANOW, &before_hiding.modes);
    for (std::size_t i = 0; i < typing_signals.size(); ++i) {
        std::signal(typing_signals[i], before_hiding.handlers[i]);
    }
}

extern "C" void show_typing_and_end(int number) {
    show_typing();
    std::raise(number);
}

} // namespace

fs::path user_config_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

fs::path user_data_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

void replace_private_file(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    // The folder is closed first, so that not even the draft is ever open to others.
    if (!error) {
        fs::permissions(path.parent_path(), fs::perms::owner_all, error);
    }
    if (!error) {
        replace_file(path, bytes);
        fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write, error);
    }
    if (error) {
        reject("{}: cannot write: {}", shown(path), error.message());
    }
}

HiddenTyping::HiddenTyping(int descriptor) : is_hiding_(::tcgetattr(descriptor, &before_hiding.modes) == 0) {
    if (!is_hiding_) {
        return;
    }
    before_hiding.descriptor = descriptor;
    for (std::size_t i = 0; i < typing_signals.size(); ++i) {
        // After Ctrl-Z the shell would hand the terminal back with its echo on.
        const int number = typing_signals[i];
        before_hiding.handlers[i] = std::signal(number, number == SIGTSTP ? SIG_IGN : show_typing_and_end);
    }
    termios hidden = before_hiding.modes;
    hidden.c_lflag &= ~static_cast<tcflag_t>(ECHO | ECHONL);
    if (::tcsetattr(descriptor, TCSANOW, &hidden) != 0) {
        show_typing();
        reject("the terminal cannot hide the password");
    }
}

HiddenTyping::~HiddenTyping() {
    if (is_hiding_) {
        show_typing();
    }
}

} // namespace warpline
