#pragma once

#include <warpline/units.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace warpline {

/// The largest r with r * r <= n.
inline std::uint32_t isqrt(std::uint64_t n) {
    // Below 2^52 a correctly rounded root cannot be carried up to the next whole number.
    if (n < (std::uint64_t{1} << 52)) {
        return static_cast<std::uint32_t>(std::sqrt(static_cast<double>(static_cast<std::int64_t>(n))));
    }
    constexpr std::uint64_t largest = 0xFFFF'FFFF;
    std::uint64_t root = std::min(largest, static_cast<std::uint64_t>(std::sqrt(static_cast<double>(n))));
    while (root * root > n) {
        --root;
    }
    while (root < largest && (root + 1) * (root + 1) <= n) {
        ++root;
    }
    return static_cast<std::uint32_t>(root);
}

/// The true distance, rounded down.
inline LightYears exact_distance(Offset offset) {
    return {static_cast<int>(isqrt(static_cast<std::uint64_t>(squared_length(offset))))};
}

inline double length(Offset offset) {
    return std::sqrt(static_cast<double>(squared_length(offset)));
}

} // namespace warpline
