#pragma once

#include "commands/game_options.hpp"
#include "io/console.hpp"

#include <string>
#include <vector>

namespace warpline::cli {

struct FleetOptions {
    GameOptions game;
    bool all = false;               ///< list the idle ships too
    std::vector<std::string> fixes; ///< to save beside the safe ones
    bool csv = false;
    bool json = false;
};

Exit run_fleet(const FleetOptions& options, const Console& console);

} // namespace warpline::cli
