#pragma once

#include "answers/reach.hpp"
#include "commands/game_options.hpp"
#include "io/console.hpp"

namespace warpline::cli {

struct ShipReachOptions {
    GameOptions game;
    ShipReachQuestion question;
    OptionalPath plot;
    bool csv = false;
    bool json = false;
};

Exit run_reach(const ShipReachOptions& options, const Console& console);

} // namespace warpline::cli
