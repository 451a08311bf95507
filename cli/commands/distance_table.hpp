#pragma once

#include "answers/distance.hpp"
#include "commands/game_options.hpp"
#include "io/console.hpp"

#include <filesystem>

namespace warpline::cli {

struct DistanceOptions {
    GameOptions game;
    DistanceQuestion question;
    bool json = false;
};

struct TableOptions {
    std::filesystem::path table;
    std::filesystem::path other_table;
    std::filesystem::path output;
    Arithmetic arithmetic = Arithmetic::Emulated;
    int size = 1000; ///< of the square to draw, in light years
    bool json = false;
};

Exit run_distance(const DistanceOptions& options, const Console& console);
Exit run_table_generate(const TableOptions& options, const Console& console);
Exit run_table_verify(const TableOptions& options, const Console& console);
Exit run_table_diff(const TableOptions& options, const Console& console);
Exit run_table_plot(const TableOptions& options, const Console& console);

} // namespace warpline::cli
