#pragma once

#include "answers/plain_orders.hpp"
#include "commands/game_options.hpp"
#include "io/console.hpp"

namespace warpline::cli {

struct SetOptions {
    GameOptions game;
    PlainOrders orders;
    bool json = false;
};

Exit run_set(const SetOptions& options, const Console& console);

} // namespace warpline::cli
