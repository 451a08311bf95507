#pragma once

#include "answers/fuel.hpp"
#include "commands/game_options.hpp"
#include "io/console.hpp"

namespace warpline::cli {

struct FuelOptions {
    GameOptions game;
    FuelQuestion question;
    OptionalPath plot;
    bool json = false;
};

Exit run_fuel(const FuelOptions& options, const Console& console);

} // namespace warpline::cli
