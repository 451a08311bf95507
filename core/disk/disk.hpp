#pragma once

#include "base/limits.hpp"
#include "base/paths.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace warpline {

/// The whole file. An InputError if it cannot be read or holds more than `most` bytes.
std::string read_file(const std::filesystem::path& path, std::size_t most = limits::file_bytes);

/// An InputError that says why a stream has just failed to open or read the file.
[[noreturn]] void reject_as_unread(const std::filesystem::path& path);

/// `path`, and then each name that its symbolic links lead to. The last need not exist.
std::vector<std::filesystem::path> link_chain(const std::filesystem::path& path);

/// The folder that holds `path`, which is "." for a bare name.
std::filesystem::path folder_of(const std::filesystem::path& path);

/// Whether `path` is "-", /dev/stdout or a link to that.
bool names_standard_output(const std::filesystem::path& path);

/// An InputError if replace_file is bound to fail, as for a read-only file or a missing folder.
void check_writable(const std::filesystem::path& path);

/// Afterwards the file holds either all of `bytes` or, with an InputError, what it held before. A link is
/// written through, and a device or pipe is appended to. For a path that a user chose, see save_output.
/// The file keeps its permissions, or gets those of `like`.
void replace_file(const std::filesystem::path& path, std::string_view bytes,
                  const std::filesystem::path& like = {});

/// The same for a file that is for the owner alone. So is its folder, which is made if need be.
void replace_private_file(const std::filesystem::path& path, std::string_view bytes);

/// Writes a new file through to the disk. If there is a file `like`, it gets that one's permissions.
std::error_code write_flushed(const std::filesystem::path& path, std::string_view bytes,
                              const std::filesystem::path& like);

} // namespace warpline
