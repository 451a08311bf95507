#pragma once

#include <algorithm>
#include <optional>

namespace warpline::groups {

enum class Try { Works, Fails, IsTooSoon };

/// The fewest turns, up to `most`, for which `attempt` works. Where fuel is short that can be far off, so
/// after a few failures this gallops and bisects, wherever `waiting_helps(turns)` says that more turns do no
/// harm.
template <typename Attempt, typename WaitingHelps>
std::optional<int> fewest_turns_that_work(int most, const Attempt& attempt,
                                          const WaitingHelps& waiting_helps) {
    int patience = 3;
    int failed = 0;
    for (int stride = 1; failed < most;) {
        stride = patience <= 0 && waiting_helps(failed) ? 3 * stride : 1;
        int turns = std::min(failed + stride, most);
        if (const Try result = attempt(turns); result != Try::Works) {
            patience -= result == Try::Fails ? 1 : 0;
            failed = turns;
            continue;
        }
        while (turns - failed > 1) {
            const int middle = (failed + turns) / 2;
            (attempt(middle) == Try::Works ? turns : failed) = middle;
        }
        return turns;
    }
    return std::nullopt;
}

} // namespace warpline::groups
