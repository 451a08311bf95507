#pragma once

#include "base/paths.hpp"

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

// All that differs between operating systems. Each has one file in disk/platform.
namespace warpline {

enum class Access { Read, Write };

/// Why this user cannot read or write the file or folder now, if so.
std::error_code access_error(const std::filesystem::path& path, Access access);

/// For bytes. After a failure the stream is false, and errno says why.
std::ifstream open_to_read(const std::filesystem::path& file);

/// Returns when the file's bytes are on the disk.
std::error_code flush_to_disk(const std::filesystem::path& file);

/// Returns when the names in the folder are on the disk.
std::error_code flush_folder(const std::filesystem::path& folder);

/// In one step, and after an error both are as they were.
std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to);

/// Gives each of two files the other's name in one step. False, with both as they were, if one is missing or
/// the system cannot.
bool swap_files(const std::filesystem::path& first, const std::filesystem::path& second);

/// Where a symbolic link leads, from its folder or from the root. Nothing for any other file.
std::optional<std::filesystem::path> link_target(const std::filesystem::path& path);

/// From the root, and through the links in as much of it as exists.
std::filesystem::path real_path(const std::filesystem::path& path);

bool is_device_or_pipe(const std::filesystem::path& path);

/// The open descriptor that a name such as /dev/stdout or /dev/fd/3 stands for.
std::optional<int> descriptor_named(const std::filesystem::path& path);

/// Keeps other holders of such a lock out of a folder or off a file, where the file system can. It ends with
/// the process.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    bool is_taken_by_another() const { return taken_by_another_; }

private:
    std::intptr_t handle_ = 0;
    bool taken_by_another_ = false;
};

/// Warpline's own folders, which need not exist yet. An InputError if the environment names none.
std::filesystem::path user_config_folder();
std::filesystem::path user_data_folder();

/// Gives UTF-8, with the replacement character for a byte that the character set does not define.
using Decoder = std::function<std::string(std::string_view bytes)>;

/// Empty if the system does not know the character set.
Decoder decoder_for(const std::string& charset);

/// A second look at the certificate in libcurl's TLS session, where its own cannot be relied on: Wine takes
/// any.
bool is_certificate_trusted(void* tls_session, const std::string& host_name);

/// Makes the standard streams carry bytes unchanged, and UTF-8 to and from a terminal. Returns the arguments
/// after the program's name, in UTF-8.
std::vector<std::string> start_command_line(int argc, char** argv);

bool errors_go_to_terminal();

/// False for a program with a window on Windows, unless its output is redirected.
bool has_standard_stream(int descriptor);

/// While it lasts, a terminal does not show what is typed. Only one may exist at a time.
class HiddenTyping {
public:
    /// Does nothing if the descriptor, by default standard input, is no terminal.
    explicit HiddenTyping(int descriptor = 0);
    HiddenTyping(const HiddenTyping&) = delete;
    HiddenTyping& operator=(const HiddenTyping&) = delete;
    ~HiddenTyping();

private:
    bool is_hiding_ = false;
};

} // namespace warpline
