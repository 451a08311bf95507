#pragma once

#include "commands/game_options.hpp"
#include "io/console.hpp"

namespace warpline::cli {

struct PlanetsOptions {
    GameOptions game;
    bool csv = false;
    bool json = false;
};

Exit run_planets(const PlanetsOptions& options, const Console& console);

} // namespace warpline::cli
