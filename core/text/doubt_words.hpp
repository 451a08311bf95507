#pragma once

#include "rules/doubt.hpp"

#include <string>
#include <string_view>

namespace warpline {

std::string_view reason(Doubt doubt);
std::vector<std::string> reasons(Doubts doubts);

/// "exact" or "estimate"
std::string_view confidence_key(Doubts doubts);

} // namespace warpline
