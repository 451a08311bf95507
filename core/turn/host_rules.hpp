#pragma once

#include "game/game.hpp"
#include "rules/doubt.hpp"
#include "rules/movement.hpp"
#include "turn/phase.hpp"
#include "turn/space.hpp"

namespace warpline {

enum class TowContest {
    Conditions, ///< the target escapes if it has fuel, engines, a long waypoint and the speed
    Strength,   ///< PHost's AllowAlternativeTowing
};

struct TowRules {
    TowContest contest = TowContest::Conditions;
    bool conditions_confirmed = false;
    bool by_rising_id = true; ///< each pair leaves at once; otherwise a chain is decided from its head
    bool own_ships_cooperate = false;
    bool only_towers_break_free = false;
    bool tie_holds = false;
    bool level_2_outranks = false; ///< in place of adding to the strength
    bool towed_breaks_free = false;
};

struct JumpRules {
    std::int64_t least_q = 1;      ///< q is the waypoint's squared length
    std::int64_t exact_from_q = 0; ///< from here to `exact_to_q` the ship lands on the waypoint
    std::int64_t exact_to_q = 0;
    std::optional<int> fail_damage; ///< not known for every host
    Offset (*step)(Offset waypoint, LightYears reach) = nullptr;
    WellShape well;
};

struct ChunnelRules {
    Kilotons least_fuel{50};
    std::int64_t least_q = 0;
    std::int64_t certain_q = 0;
    std::optional<int> fail_damage;
    bool towing_forbids = true;
    bool any_tow_lock_forbids = false;
    bool allows_allied_mates = false;
};

enum class ScoopMeasure { NearestStepLength, WholeStepLength, DistanceFlown };

struct ScoopRules {
    ScoopMeasure measure = ScoopMeasure::NearestStepLength;
    bool while_intercepting = true;
    bool half_when_cloaked = false;
};

struct AlchemyRules {
    int single_mineral_lot = 3; ///< of supplies
    bool two_mineral_codes = false;
    bool refinery_obeys_codes = false;
    bool advanced_refinery_obeys_nal = true;
    bool combines_with_refinery = false; ///< into making fuel from supplies; otherwise alchemy wins
    std::array<Kilotons Cargo::*, 3> refining_order{&Cargo::tritanium, &Cargo::duranium, &Cargo::molybdenum};
};

/// What a mine hit does to the rest of the move.
enum class Slowing { Unknown, TenLightYears, TenOfTheFullReach };

/// How a field's radius, and a sweeper's distance from its edge, follow from the units.
enum class FieldMeasure { ToNearest, Real, Whole };

struct MineRules {
    bool decay_comes_first = false; ///< and with it the countermining before the sweeping
    bool decay_rounds_half_up = false;
    FieldMeasure measure = FieldMeasure::ToNearest;
    bool lowest_id_grows = false; ///< otherwise the nearest, if that covers the ship
    bool scooping_known = false;
    bool scooping_needs_beams = false;
    bool scooping_removes_the_rest = false; ///< of a field, which makes no torpedo
    bool excess_stays_aboard = true;        ///< for Planets.nu that is not known
    bool decay_comes_before_drain = false;
    bool only_crystal_webs_drain = false; ///< and they reach 1 ly farther
    Slowing slowing = Slowing::Unknown;
};

enum class StormRules { THost, PHost, Nu };

struct CloakRules {
    bool decided_at_start = false; ///< although it is paid for after repairs and refining
    bool anti_cloak_spares_itself = false;
    bool jump_drops_it = false;
};

/// Everything in which the hosts differ, resolved once from the host, its version and the game's settings.
struct HostRules {
    MovementRules movement;
    Phases before_movement;
    Phases with_each_move; ///< as each ship ends its move, so that its pursuers see the result
    Phases after_movement;
    Phases after_early_moves; ///< of those before movement, the ones that a command ship's company flies
                              ///< ahead of
    DoubtSet open_points;     ///< doubts that exist only under this host

    std::optional<WrapRectangle> wrap;
    WellShape well;
    WellOrder well_order = WellOrder::RisingIdsInTurn;

    bool dry_ship_stops = false; ///< an empty tank is known to reset warp and waypoint
    int lizard_warp_base = 15;
    bool hardened_engines = false;
    bool has_upkeep = false;
    bool codes_ignore_case = false;
    bool dry_ship_builds_torpedoes = false;
    bool dry_ship_gathers_cargo = true;
    bool dry_ship_locks_on = false; ///< with its tow beam
    bool dry_ship_unloads = true;
    bool overload_is_cut = false;    ///< from a hold that a returned transfer overfills
    bool special_codes_match = true; ///< a planet's
    bool has_shareware_key = false;
    bool colonizes_after_the_move = false; ///< for the others the time is not known
    bool has_known_step = true;
    bool chunnels_take_allies = false;  ///< at any warp
    Kilotons leap_cost{50};             ///< of a jump, and of opening a chunnel
    Kilotons fuel_to_break_free{25};    ///< from a tow
    bool self_repair_stops_ship = true; ///< otherwise only a ship at warp 0 repairs itself
    bool targets_move_first = true;     ///< otherwise interceptors move by rising id
    bool each_web_drains = false;
    bool mine_odds_by_warp = false;
    bool glory_needs_fuel = false;
    bool ship_repair_is_known = false;
    bool gives_fighters_to_own_ships = true;
    bool robbers_spare_friends = true; ///< for PHost that is not known
    std::array<Kilotons Cargo::*, 5> robbing_order{&Cargo::molybdenum, &Cargo::tritanium, &Cargo::duranium,
                                                   &Cargo::supplies, &Cargo::clans};
    StormRules storms = StormRules::THost;
    std::optional<LightYears> intercept_range;

    AlchemyRules alchemy;
    CloakRules cloak;
    MineRules mines;
    TowRules tow;
    JumpRules jump;
    ChunnelRules chunnel;
    ScoopRules scoop;
};

/// `game` must outlive the rules.
HostRules host_rules(const Game& game);

/// Without the phases for what this game does not have, which every turn would have to ask.
HostRules without_idle_phases(HostRules rules, const Game& game);

} // namespace warpline
