#pragma once

#include <algorithm>
#include <optional>

namespace warpline {

/// The least number from `low` to `high` that `works`, given that `high` does, and that so does every number
/// above one that works.
template <typename Works>
int least_that_works(int low, int high, const Works& works) {
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (works(middle)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return high;
}

/// The same where `high` may not work, and large numbers are dear to try: it goes up from `low` in strides
/// that grow from `stride`, and then bisects.
template <typename Works>
std::optional<int> gallop_to_least(int low, int high, int stride, const Works& works) {
    constexpr int growth = 3;
    for (; low <= high; stride *= growth) {
        const int tried = std::min(high, low + stride - 1);
        if (works(tried)) {
            return least_that_works(low, tried, works);
        }
        low = tried + 1;
    }
    return std::nullopt;
}

} // namespace warpline
