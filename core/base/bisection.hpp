#pragma once

#include <algorithm>
#include <optional>

namespace warpline {

/// The least amount from `low` to `high` that `works`, given that `high` does, and that so does every amount
/// above one that works. An amount is a whole number, or a unit such as Kilotons.
template <typename Amount, typename Works>
Amount least_that_works(Amount low, Amount high, const Works& works) {
    while (low < high) {
        const Amount middle = low + (high - low) / 2;
        if (works(middle)) {
            high = middle;
        } else {
            low = middle + Amount{1};
        }
    }
    return high;
}

/// The same where `high` may not work, and large amounts are dear to try: it goes up from `low` in strides
/// that grow from `stride`, and then bisects.
template <typename Amount, typename Works>
std::optional<Amount> gallop_to_least(Amount low, Amount high, Amount stride, const Works& works) {
    constexpr int growth = 3;
    for (; low <= high; stride = growth * stride) {
        const Amount tried = std::min(high, low + stride - Amount{1});
        if (works(tried)) {
            return least_that_works(low, tried, works);
        }
        low = tried + Amount{1};
    }
    return std::nullopt;
}

} // namespace warpline
