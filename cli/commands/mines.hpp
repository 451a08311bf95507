#pragma once

#include "answers/mines.hpp"
#include "commands/game_options.hpp"
#include "io/console.hpp"

namespace warpline::cli {

struct MinesOptions {
    GameOptions game;
    MinesQuestion question;
    bool json = false;
};

Exit run_mines(const MinesOptions& options, const Console& console);

} // namespace warpline::cli
