#pragma once

#include "game/ship_list.hpp"

#include <string_view>
#include <vector>

namespace warpline {

struct HullFunction {
    std::string_view name; ///< in lower case
    Abilities abilities;
    std::vector<int> default_hulls;
};

inline constexpr int refinery_function = 1;
inline constexpr int tow_function = 25;
inline constexpr int anti_cloak_immunity_function = 32;

/// PHost's hull functions, by number.
const std::vector<HullFunction>& hull_function_table();

} // namespace warpline
