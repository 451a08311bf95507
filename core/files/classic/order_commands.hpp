#pragma once

#include "files/classic/classic_game.hpp"
#include "files/classic/unit_commands.hpp"
#include "plans/checklist.hpp"

namespace warpline {

/// The commands that give the game's records a checklist's changes. An InputError for a value that a host
/// would not take.
std::vector<TurnCommand> commands_for(const Checklist& list, const ClassicGame& classic, const Space& space);

/// The places where the player has another amount in `after` than in `before`, counting the own planet, the
/// ships and what these are handing away.
std::vector<Position> unbalanced_places(const Units& before, const Units& after, const Game& game,
                                        Commodity commodity);

} // namespace warpline
