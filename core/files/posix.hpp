#pragma once

#include <filesystem>
#include <optional>
#include <system_error>

// What the standard library cannot do with files. A port replaces posix.cpp.
namespace warpline {

/// Returns when the file's bytes are on the disk.
std::error_code flush_to_disk(const std::filesystem::path& file);

/// Why this user may not write to the file or folder, if so.
std::error_code write_access(const std::filesystem::path& path);

/// The open descriptor that a name such as /dev/stdout or /dev/fd/3 stands for.
std::optional<int> descriptor_named(const std::filesystem::path& path);

} // namespace warpline
