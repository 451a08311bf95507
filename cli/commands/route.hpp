#pragma once

#include "answers/route.hpp"
#include "commands/game_options.hpp"
#include "io/console.hpp"

namespace warpline::cli {

struct RouteOptions {
    GameOptions game;
    RouteQuestion question;
    OptionalPath plot;
    bool json = false;
};

Exit run_route(const RouteOptions& options, const Console& console);

} // namespace warpline::cli
