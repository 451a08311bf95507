#pragma once

#include <string>
#include <string_view>

namespace warpline::cli {

/// "--max-turns" for the field "max_turns" of a question.
std::string option_for(std::string_view key);

} // namespace warpline::cli
