#pragma once

#include "base/bisection.hpp"

namespace warpline::groups {

enum class Try { Works, Fails, IsTooSoon };

/// The fewest turns, up to `most`, for which `attempt` works. Where fuel is short that can be far off, so
/// after a few failures this gallops, once `waiting_helps(turns)` says that more turns do no harm.
template <typename Attempt, typename WaitingHelps>
std::optional<int> fewest_turns_that_work(int most, const Attempt& attempt,
                                          const WaitingHelps& waiting_helps) {
    constexpr int first_stride = 3;
    int patience = 3;
    for (int turns = 1; turns <= most; ++turns) {
        if (patience <= 0 && waiting_helps(turns - 1)) {
            return gallop_to_least(turns, most, first_stride,
                                   [&](int tried) { return attempt(tried) == Try::Works; });
        }
        const Try result = attempt(turns);
        if (result == Try::Works) {
            return turns;
        }
        patience -= result == Try::Fails ? 1 : 0;
    }
    return std::nullopt;
}

} // namespace warpline::groups
