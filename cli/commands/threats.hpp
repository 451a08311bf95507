#pragma once

#include "answers/threats.hpp"
#include "commands/game_options.hpp"
#include "io/console.hpp"

namespace warpline::cli {

struct ThreatsOptions {
    GameOptions game;
    ThreatsQuestion question;
    bool json = false;
};

Exit run_threats(const ThreatsOptions& options, const Console& console);

} // namespace warpline::cli
