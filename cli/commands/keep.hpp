#pragma once

#include "commands/game_options.hpp"
#include "io/console.hpp"

namespace warpline::cli {

struct KeepOptions {
    GameOptions game;
    bool json = false;
};

Exit run_keep(const KeepOptions& options, const Console& console);

} // namespace warpline::cli
