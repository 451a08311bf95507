#include "base/error.hpp"
#include "base/text.hpp"
#include "disk/platform.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ios>
#include <memory>

#include <fcntl.h>
#include <iconv.h>
#include <sys/file.h>
#include <termios.h>
#include <unistd.h>

namespace warpline {
namespace {

namespace fs = std::filesystem;

std::error_code open_and_flush(const fs::path& path, int mode) {
    const int descriptor = ::open(path.c_str(), mode | O_CLOEXEC);
    if (descriptor < 0) {
        return {errno, std::generic_category()};
    }
    // EINVAL comes from a file system that has no such thing as flushing.
    const int error = ::fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
    ::close(descriptor);
    return {error, std::generic_category()};
}

std::string iconv_decoded(iconv_t converter, std::string in) {
    std::string out(4 * in.size(), '\0');
    char* from = in.data();
    char* to = out.data();
    std::size_t left = in.size();
    std::size_t room = out.size();
    while (left > 0) {
        iconv(converter, &from, &left, &to, &room);
        // Flushes a letter that is held back in case an accent follows.
        iconv(converter, nullptr, nullptr, &to, &room);
        if (left > 0) {
            const std::size_t written = replacement_character.copy(to, room);
            to += written;
            room -= written;
            ++from;
            --left;
        }
    }
    return out.substr(0, out.size() - room);
}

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

std::error_code access_error(const fs::path& path, Access access) {
    return {::access(path.c_str(), access == Access::Read ? R_OK : W_OK) == 0 ? 0 : errno,
            std::generic_category()};
}

std::ifstream open_to_read(const fs::path& file) {
    return std::ifstream(file, std::ios::binary);
}

std::error_code flush_to_disk(const fs::path& file) {
    return open_and_flush(file, O_WRONLY);
}

std::error_code flush_folder(const fs::path& folder) {
    return open_and_flush(folder, O_RDONLY);
}

std::error_code rename_over(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error;
}

bool swap_files([[maybe_unused]] const fs::path& first, [[maybe_unused]] const fs::path& second) {
#ifdef RENAME_EXCHANGE
    return ::renameat2(AT_FDCWD, first.c_str(), AT_FDCWD, second.c_str(), RENAME_EXCHANGE) == 0;
#else
    return false;
#endif
}

std::optional<fs::path> link_target(const fs::path& path) {
    std::error_code no_link;
    fs::path target = fs::read_symlink(path, no_link);
    return no_link ? std::nullopt : std::optional(std::move(target));
}

fs::path real_path(const fs::path& path) {
    std::error_code unknown;
    return fs::weakly_canonical(fs::absolute(path, unknown), unknown);
}

bool is_device_or_pipe(const fs::path& path) {
    std::error_code unknown;
    return fs::is_other(path, unknown);
}

std::optional<int> descriptor_named(const fs::path& path) {
    if (path == "/dev/stdout") {
        return STDOUT_FILENO;
    }
    if (std::error_code unknown; !fs::equivalent(path.parent_path(), "/dev/fd", unknown)) {
        return std::nullopt;
    }
    const std::optional<std::int64_t> number = whole_number(path.filename().string());
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

FolderLock::FolderLock(const fs::path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    handle_ = descriptor;
    taken_by_another_ =
        descriptor >= 0 && ::flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

FolderLock::~FolderLock() {
    if (handle_ >= 0) {
        ::close(static_cast<int>(handle_));
    }
}

fs::path user_config_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

fs::path user_data_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

Decoder decoder_for(const std::string& charset) {
    iconv_t opened = iconv_open("UTF-8", charset.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        return {};
    }
    return [converter = std::shared_ptr<void>(opened, iconv_close)](std::string_view bytes) {
        return iconv_decoded(converter.get(), std::string(bytes));
    };
}

bool is_certificate_trusted(void* /*tls_session*/, const std::string& /*host_name*/) {
    return true; // or libcurl would not have come this far
}

std::vector<std::string> start_command_line(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    std::signal(SIGXFSZ, SIG_IGN); // a file size limit then fails the write, and the draft is removed
    return {argv + 1, argv + argc};
}

bool errors_go_to_terminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

bool has_standard_stream(int /*descriptor*/) {
    return true;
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
