#pragma once

#include "rules/doubt.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace warpline {

std::string_view reason(Doubt doubt);

/// "or (2081,1994) with 40 kt, if the storm drags it". Empty if the other side has not been played.
std::string other_outcome(const Remark& remark);

/// The reason with its subject and, where it is known, the other outcome.
std::string remark_text(const Remark& remark);

std::vector<std::string> reasons(const Doubts& doubts);

/// "exact" or "estimate"
std::string_view confidence_key(const Doubts& doubts);

/// "rule", "unseen" or "chance"
std::string_view kind_key(Doubt doubt);

} // namespace warpline
