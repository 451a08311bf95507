#pragma once

#include "rules/mistakes.hpp"

#include <string>

namespace warpline {

/// As JSON spells it: "exact-root".
std::string_view mistake_key(Mistake mistake);

std::string explanation(const Diagnosis& diagnosis);

} // namespace warpline
