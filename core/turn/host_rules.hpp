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
    bool order_known = false; ///< of rival towers and of chains
    bool own_ships_cooperate = false;
    bool cloak_slips_away = false;
    bool tie_holds = false;
    bool towed_breaks_free = false;
};

struct JumpRules {
    std::int64_t least_q = 1;      ///< q is the waypoint's squared length
    std::int64_t exact_from_q = 0; ///< from here to `exact_to_q` the ship lands on the waypoint
    std::int64_t exact_to_q = 0;
    bool short_jump_known = true;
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
    bool hull_limits_known = true;
};

enum class ScoopMeasure { NearestStepLength, WholeStepLength, DistanceFlown };

struct ScoopRules {
    ScoopMeasure measure = ScoopMeasure::NearestStepLength;
    bool while_intercepting = true;
    bool half_when_cloaked = false;
};

/// Everything in which the hosts differ, resolved once from the host, its version and the game's settings.
struct HostRules {
    MovementRules movement;
    Phases before_movement;
    Phases with_each_move; ///< as each ship ends its move, so that its pursuers see the result
    Phases after_movement;
    Doubts open_points; ///< doubts that exist only under this host

    std::optional<WrapRectangle> wrap;
    WellShape well;
    WellOrder well_order = WellOrder::RisingIdsInTurn;

    bool dry_ship_stops = false; ///< an empty tank is known to reset warp and waypoint
    int lizard_warp_base = 15;
    bool hardened_engines = false;
    int fuel_per_turn_for_100kt = 0;
    int single_mineral_lot = 3;
    bool two_mineral_codes = false;
    bool advanced_refinery_obeys_nal = true;
    bool each_web_drains = false;
    bool mine_odds_by_warp = false;
    std::optional<LightYears> intercept_range;

    TowRules tow;
    JumpRules jump;
    ChunnelRules chunnel;
    ScoopRules scoop;
};

/// `game` must outlive the rules.
HostRules host_rules(const Game& game);

} // namespace warpline
