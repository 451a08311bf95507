#pragma once

#include "plans/fitting.hpp"

#include <optional>

namespace warpline {

/// A turn as the Planets.nu client has it now, with the plan that the browser keeps for the game.
struct LiveTurn {
    Game game; ///< without the plan's changes
    Plan plan; ///< fits the game
    std::vector<Refit> refits;
    std::optional<std::string> refusal; ///< why the kept plan is not used. `plan` is then empty.
};

/// `plan_bytes` may be empty. An InputError if `turn_bytes` is no turn.
LiveTurn open_live_turn(std::string turn_bytes, std::string_view plan_bytes);

/// The turn's plan with that of a file, whose orders replace those for the same ships. What-if ships and
/// another host are left out. An InputError if the file is no plan for this game.
Plan with_plan_file(const LiveTurn& turn, std::string_view bytes, std::string_view name);

} // namespace warpline
