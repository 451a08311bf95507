#pragma once

#include "files/folder.hpp"

#include <string_view>

namespace warpline {

bool is_gzip(std::string_view bytes);

/// An InputError if the file is damaged or inflates to more than `most` bytes.
std::string gunzip(const File& file, std::size_t most);

} // namespace warpline
