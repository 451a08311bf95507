#pragma once

#include "commands/turn_options.hpp"

#include <optional>
#include <string>
#include <vector>

namespace warpline::cli {

struct GameOptions {
    Typed host;
    Typed table;
    Typed game;
    Typed player;
    Typed spec_dir;
    Typed charset;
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
    Typed supplies;
    Typed minerals;
    Typed torpedoes;
    Typed damage;
    bool gravitonic = false;
    Typed mission;
    Typed target;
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
    std::string first; ///< positional arguments
    std::string second;
    Typed output;
    Typed plot;
    Typed save;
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
    bool all = false;
};

} // namespace warpline::cli
