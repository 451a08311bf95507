#pragma once

#include "answers/haul.hpp"
#include "answers/run.hpp"
#include "commands/game_options.hpp"
#include "io/console.hpp"

namespace warpline::cli {

struct RunOptions {
    GameOptions game;
    RunQuestion question;
    bool json = false;
};

struct HaulOptions {
    GameOptions game;
    HaulQuestion question;
    bool json = false;
};

Exit run_run(const RunOptions& options, const Console& console);
Exit run_haul(const HaulOptions& options, const Console& console);

} // namespace warpline::cli
