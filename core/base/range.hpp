#pragma once

#include <limits>

namespace warpline {

/// The values that a number in a file or a question may have, with both ends.
struct Range {
    int low = 0;
    int high = 0;

    constexpr bool holds(double value) const { return value >= low && value <= high; }
};

inline constexpr Range any_int{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};

} // namespace warpline
