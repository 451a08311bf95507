#pragma once

#include <optional>
#include <string_view>

namespace warpline {

/// Whether the text is JSON inside quotation marks, as a browser's console shows a string.
bool is_quoted_json(std::string_view bytes);

/// For a file that players get in place of a turn: what it is, and what to do about it.
std::optional<std::string_view> near_miss(std::string_view bytes);

} // namespace warpline
