#pragma once

#include "answers/load.hpp"
#include "answers/tow.hpp"
#include "commands/game_options.hpp"
#include "io/console.hpp"

namespace warpline::cli {

struct TowOptions {
    GameOptions game;
    TowQuestion question;
    bool json = false;
};

struct LoadingOptions {
    GameOptions game;
    LoadQuestion question;
    bool json = false;
};

Exit run_tow(const TowOptions& options, const Console& console);
Exit run_load(const LoadingOptions& options, const Console& console);

} // namespace warpline::cli
