#pragma once

#include "plans/plan.hpp"

namespace warpline {

/// Something in a plan that had to give, short of a conflict.
struct Refit {
    enum class Kind {
        NewTurn,    ///< `from` and `to` are turns
        IgnoredKey, ///< the key is `text`. In all the others `from` is a ship.
        ShipGone,
        NoHull,
        NoEngine,
        Renumbered, ///< a what-if ship
        LikelyFlown,
        NotEntered,
        Late, ///< by `to` turns
        AmountKept,
        AmountCut, ///< to what is there
    };

    Kind kind = Kind::NewTurn;
    int from = 0;
    int to = 0;
    std::string text;
};

/// An InputError if the plan is for another game, or for a later turn of this one.
void check_game_of(const Plan& plan, const Game& game);

/// Brings a plan up to the game as it is now: what is flown leaves it, and what would undo an order of the
/// player's is set aside. It checks the game first, and changes nothing if that is the wrong one.
std::vector<Refit> fit_plan(Plan& plan, const Game& game);

/// Takes the game's state for what the plan's changes replace, so that they apply whatever happened before.
void base_on(Plan& plan, const Game& game);

} // namespace warpline
