#pragma once

#include <warpline/units.hpp>

#include <optional>
#include <vector>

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
    std::vector<int> decay_by_owner; ///< PHost's, for players 1, 2, ...; a short list repeats its last
};

inline constexpr int usual_fighter_sweep_rate = 20;

/// Rates are mine units for a turn, and ranges count from a field's edge.
struct SweepSettings {
    int mine_rate = 4;
    int web_rate = 3;
    LightYears mine_range{5};
    LightYears web_range{0};
    std::optional<int> fighter_rate; ///< otherwise the usual one for the Colonies, and 0 for the others
    LightYears fighter_range{100};
    bool fighters_sweep_webs = false;
    LightYears scan_range{200};
    bool storms_hide_fields = true;
    bool by_bases = false; ///< this and the next: advantages on Planets.nu
    bool by_fighters_of_bases = false;
};

/// Which overlapping fields destroy each other.
struct CounterminingSettings {
    bool of_one_kind = true;
    bool mines_and_webs = false;
    bool at_each_laying = false; ///< PHost's AlternativeMinesDestroyMines
};

struct FighterCost {
    Kilotons tritanium{3};
    Kilotons duranium;
    Kilotons molybdenum{2};
    Kilotons supplies{5};
    int money = 0;
    bool operator==(const FighterCost&) const = default;
};

/// PHost's.
struct WormholeSettings {
    bool voluntary = true;
    bool keeps_cloak = false;
    int entry_power_x100 = 25;
    int distance_divisor = 100;
    Warp warp{9};
    int drift = 1; ///< of an end in a turn, at most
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
    int rob_failure_percent = 1;
    bool glory_devices = true;
    bool allied_chunnels = true;
    std::optional<bool> has_lizard_crew; ///< that survives 150% damage; otherwise the Lizards have
    bool chained_intercept = false;      ///< on Planets.nu, targets move before their pursuers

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
    int mine_damage_for_100kt = 100;
    int web_damage_for_100kt = 10;
    Kilotons web_hit_loss{50};
    int hull_tech_not_slowed = 7;
    FieldSettings own_mines;
    FieldSettings own_webs;
    int most_fields = 10'000; ///< of one player
    SweepSettings sweeping;
    CounterminingSettings countermining;

    bool cloning = true;
    bool gifts = true;
    bool beam_up_clans = true;
    bool beam_up_multiple = true;

    WormholeSettings wormholes;
    int experience_levels = 0;

    // Only on Planets.nu.
    int fuel_percent = 100;           ///< of the usual burn, by an advantage
    int own_field_fuel_percent = 100; ///< inside the player's minefields
    int super_transport_fuel_percent = 100;
    bool unlimited_fuel = false;
    bool cloudy_storms = false;
    bool bases_shield_from_storms = false;
    bool debris_defence = false;
    bool webs_have_codes = true;
};

} // namespace warpline
