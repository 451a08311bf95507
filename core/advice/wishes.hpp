#pragma once

#include "routing/terms.hpp"
#include "trips/answer.hpp"

#include <algorithm>

namespace warpline {

/// What a player has asked for. Advice fills in the terms that are left open.
struct Wishes {
    /// Without `max_risk` a ship keeps out of mines. With `keeps_way_on` the reserve is left open, and
    /// `fixed_fuel` is a load that the player has named.
    Terms terms{.keeps_way_on = true};
    bool least_fuel = false;
};

/// For keeping out of mines, and for keeping the way on, a ship takes up to this many turns longer.
inline constexpr int turns_given_for_safety = 3;

/// And this many for a way that hangs neither on mines being cleared, nor on what the game's files leave
/// open.
inline constexpr int turns_given_to_be_sure = 1;

/// No turn is given for less.
inline constexpr Kilotons least_saving_for_a_turn{50};

/// What a way has to save of `burn` to be worth so many turns more: for each, that least and a third.
inline Kilotons saving_worth(int more_turns, Kilotons burn) {
    constexpr int part_for_a_turn = 3;
    Kilotons saved;
    for (int turn = 0; turn < more_turns; ++turn) {
        saved += std::max(least_saving_for_a_turn,
                          (burn - saved + Kilotons{part_for_a_turn - 1}) / part_for_a_turn);
    }
    return saved;
}

/// Gets the answer as it stands before the proofs, on the searching thread.
using FirstAdvice = std::function<void(const Answer&)>;

} // namespace warpline
