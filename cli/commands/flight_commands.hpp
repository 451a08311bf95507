#pragma once

#include "commands/game_options.hpp"
#include "io/console.hpp"

#include <filesystem>

namespace warpline::cli {

struct FlightOptions {
    GameOptions rules; ///< only the host and the table
    std::filesystem::path file;
    bool confidence = false;
    bool json = false;
};

Exit run_batch(const FlightOptions& options, const Console& console);
Exit run_validate(const FlightOptions& options, const Console& console);

} // namespace warpline::cli
