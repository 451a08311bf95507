#pragma once

#include "commands/game_options.hpp"
#include "io/console.hpp"

namespace warpline::cli {

struct OrdersOptions {
    GameOptions game;
    bool write = false;
    bool undo = false;
    bool json = false;
};

Exit run_orders(const OrdersOptions& options, const Console& console);

} // namespace warpline::cli
