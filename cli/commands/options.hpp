#pragma once

#include "commands/turn_options.hpp"

#include <optional>
#include <string>
#include <vector>

namespace warpline::cli {

struct GameOptions {
    Typed host;
    TypedPath table;
    TypedPath game;
    Typed player;
    TypedPath spec_dir;
    Typed charset;
    TypedPath save; ///< the plan to add to, whose changes count from the start
    bool prefer_plan = false;
};

struct ShipOptions {
    Typed ship;
    Typed race;
    Typed hull;
    Typed engine;
    Typed beams;
    Typed launchers;
    Typed mass;
    Typed dry_mass;
    Typed fuel;
    Typed tank;
    Typed cargo;
    Typed clans;
    Typed supplies;
    Typed minerals;
    Typed torpedoes;
    Typed damage;
    bool gravitonic = false;
    Typed mission;
    Typed target;
    Typed parameters;
    Typed enemy;
    Typed friendly_code;
    Typed tow_mass;
    Typed victim_fuel;
    Typed victim_cargo;
    Typed warp;
    Typed from;
    std::vector<std::string> to;
};

struct SearchOptions {
    Typed turns;
    Typed reserve;
    Typed max_risk;
    Typed budget;
    Typed time_limit;
    bool arrive_empty = false;
    bool orbit = false;
    bool refuel = false;
    bool through_hazards = false;
    bool safe = false;
    bool jumps = false;
    bool chunnels = false;
};

/// Everything that can be typed. Each command declares the part that it reads.
struct Options {
    GameOptions game;
    ShipOptions ship;
    SearchOptions search;
    TurnOptions turns;
    std::string first; ///< positional numbers
    std::string second;
    std::filesystem::path path; ///< positional paths
    std::filesystem::path second_path;
    TypedPath output;
    TypedPath plot;
    Typed take;
    Typed ships;
    Typed goal;
    Typed arithmetic;
    Typed size;
    bool json = false;
    bool csv = false;
    bool explain = false;
    bool confidence = false;
    bool write = false;
    bool undo = false;
    bool drop = false;
    bool all = false;
};

} // namespace warpline::cli
