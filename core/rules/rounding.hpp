#pragma once

#include <cstdint>

namespace warpline {

/// ERnd(n / d) for n >= 0: to nearest, and a half to the even neighbour.
constexpr std::int64_t round_half_even(std::int64_t n, std::int64_t d) {
    const std::int64_t below = n / d;
    const std::int64_t twice_rest = 2 * (n % d);
    return below + (twice_rest > d || (twice_rest == d && below % 2 == 1) ? 1 : 0);
}

/// n / d rounded up, for n >= 0.
constexpr std::int64_t divide_up(std::int64_t n, std::int64_t d) {
    return (n + d - 1) / d;
}

} // namespace warpline
