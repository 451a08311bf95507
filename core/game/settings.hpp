#pragma once

#include <warpline/units.hpp>

#include <optional>

namespace warpline {

/// A wrapped map. `high` lies just outside it.
struct WrapRectangle {
    Position low;
    Position high;

    int width() const { return high.x - low.x; }
    int height() const { return high.y - low.y; }
};

/// The chance of a hit in one kind of minefield.
struct MineOdds {
    double percent_per_ly = 0;
    int warp_bonus_x100 = 0;
    Warp safe_warp;
};

/// For one kind of minefield that the player lays.
struct FieldSettings {
    int most_units = 150 * 150;
    std::optional<int> units_rate; ///< percent; otherwise 100, and 400 for the Robots
    int decay_percent = 5;
};

struct FighterCost {
    Kilotons tritanium{3};
    Kilotons duranium;
    Kilotons molybdenum{2};
    Kilotons supplies{5};
    int money = 0;
    bool operator==(const FighterCost&) const = default;
};

/// The game's configuration as it applies to the player. The defaults are the hosts' own.
struct Settings {
    bool no_fuel_movement = true;
    bool alchemy = true;
    bool advanced_refinery = true;
    bool extra_alchemy_codes = false; ///< nat, nad and nam on Planets.nu
    int ramscoop_fuel_per_ly = 2;
    int fuel_per_turn_for_100kt = 0;

    int cloak_fuel_burn = 5;
    int cloak_fail_damage = 1;
    int cloak_failure_percent = 0;
    bool anti_cloak = true;
    bool anti_cloak_spares_own_ships = false;
    int anti_cloak_fail_damage = 20;

    std::optional<bool> may_build_fighters;     ///< otherwise the Robots, Rebels and Colonies may
    std::optional<bool> always_builds_fighters; ///< otherwise the Rebels do
    FighterCost fighter_cost;

    bool one_engine_towing = false;
    bool alternative_towing = false;
    bool towed_ships_cooperate = true;
    bool towed_ships_break_free = false;
    int tow_engine_scale = 1;
    int tow_distance_scale = 19;
    bool chained_intercept = false; ///< on Planets.nu, targets move before their pursuers

    bool wells = true;
    bool round_wells = false;
    bool hyperjump_wells = true;
    LightYears well_range{3};
    std::optional<WrapRectangle> wrap;

    bool hyperjumps = true;
    int hyperjump_fail_damage = 100;
    bool chunnels = true;
    int chunnel_fail_damage = 100;
    LightYears least_chunnel{100};

    bool minefields = true;
    bool webs = true;
    MineOdds mine_odds{1.0};
    MineOdds cloaked_mine_odds{0.5};
    MineOdds web_odds{5.0};
    Kilotons web_drain{25};
    FieldSettings own_mines;
    FieldSettings own_webs;

    // Planets.nu features whose exact rules are not known.
    bool fuel_advantage = false;           ///< movement is cheaper everywhere
    bool minefield_fuel_advantage = false; ///< movement is cheaper inside the player's own minefields
    bool unlimited_fuel = false;
    bool academy = false;
};

} // namespace warpline
