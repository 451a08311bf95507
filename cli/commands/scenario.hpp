#pragma once

#include "commands/options.hpp"
#include "io/console.hpp"
#include "solvers/warp_table.hpp"
#include "storage/plan_opening.hpp"

namespace warpline::cli {

DistanceTable read_table(const std::filesystem::path& path);

/// With the plan's changes, and with --host.
Game planned_game(const FittedPlan& fitted, const GameOptions& options);

/// The game or plan at `path` or, without one, empty space with the standard ship list. Prints the warnings.
Game open_game(const GameOptions& options, const TypedPath& path, const Console& console,
               bool as_received = false);

/// "HOST" or, in a game, "PHost (util7.dat names PHost 4.1h)".
std::string host_text(const Game& game);

/// What a command cannot do without, or can.
enum class Need { Waypoint, OnePlace, TowRange, OnlyGeometry };

/// The world and the ship that the options describe.
struct Scenario {
    Scenario(const Options& options, const Console& console, Flags<Need> needs);

    World world;
    Ship ship;
    const Contact* foreign = nullptr; ///< `ship` is then its worst case
    Fuelling fuelling = Fuelling::Aboard;
    std::optional<Warp> warp; ///< as given by --warp
    std::optional<MassRange> towed;
    bool tows_a_range = false;
};

/// "HOST; Transwarp Drive; 370 kt with 3 kt of fuel; from (0,0)"
std::string situation(const World& world, const Ship& ship, bool with_fuel = true);

} // namespace warpline::cli
