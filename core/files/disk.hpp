#pragma once

#include "base/limits.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace warpline {

/// The whole file. An InputError if it cannot be read or holds more than `most` bytes.
std::string read_file(const std::filesystem::path& path, std::size_t most = limits::file_bytes);

/// Afterwards the file holds either all of `bytes` or, with an InputError, what it held before.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

/// A path as messages show it.
std::string shown(const std::filesystem::path& path);

} // namespace warpline
