#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Between text and paths. Nothing here looks at the disk.
namespace warpline {

/// Any text that may not be ASCII has to come through here. On Windows a path's own constructor garbles it.
std::filesystem::path path_of(std::string_view utf8);

/// The inverse of path_of.
std::string utf8_of(const std::filesystem::path& path);

/// A path as messages show it.
std::string shown(const std::filesystem::path& path);

} // namespace warpline
