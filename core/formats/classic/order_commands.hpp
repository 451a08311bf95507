#pragma once

#include "formats/classic/classic_game.hpp"
#include "formats/classic/unit_commands.hpp"
#include "plans/checklist.hpp"

namespace warpline {

/// The commands that give the game's records the changes of a checklist without obstacles. An InputError for
/// a value that a host would not take.
std::vector<TurnCommand> commands_for(const Checklist& list, const ClassicGame& classic, const Space& space);

} // namespace warpline
