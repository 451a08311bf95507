#pragma once

#include "base/file.hpp"

#include <string_view>

namespace warpline {

bool is_gzip(std::string_view bytes);

/// The file with all its gzip members inflated, or as it is if it is not gzipped. An InputError if it is
/// damaged or inflates to more than `most` bytes.
File gunzipped(File file, std::size_t most);

} // namespace warpline
