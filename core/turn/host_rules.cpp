#include "turn/host_rules.hpp"

#include "rules/fuel.hpp"
#include "rules/step.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

constexpr Phase tow_lock{"tow lock", lock_tow};
constexpr Phase cloak{"cloak", pay_for_cloak};
constexpr Phase fighters{"building fighters", build_fighters};
constexpr Phase self_repair{"self repair", repair_by_mission};
constexpr Phase transfers{"transfer", receive_transfers};
constexpr Phase gather{"beaming up", beam_up};
constexpr Phase alchemy{"alchemy", make_minerals};
constexpr Phase refinery{"refining", make_fuel};
constexpr Phase mines{"laying mines", lay_mines};
constexpr Phase torpedoes{"building torpedoes", build_torpedoes};
constexpr Phase drain{"web drain", drain_by_webs};
constexpr Phase base_fix{"starbase repair", repair_at_base};
constexpr Phase supply_repair{"repair with supplies", repair_with_supplies};
constexpr Phase wells{"warp well", fall_into_well};
constexpr Phase ramscoop{"ramscoop", scoop_fuel};
constexpr Phase upkeep{"fuel per turn", pay_upkeep};
constexpr Phase chunnel{"chunnel", open_chunnel};

// Each host's order of play. Ships move between the two lists.
constexpr std::array host_before{tow_lock, cloak, fighters,  self_repair, transfers, gather,       alchemy,
                                 refinery, mines, torpedoes, drain,       base_fix,  supply_repair};
constexpr std::array host_after{wells, chunnel, ramscoop};

constexpr std::array phost_before{transfers,     gather,    mines,   drain,    self_repair,
                                  fighters,      torpedoes, alchemy, refinery, base_fix,
                                  supply_repair, tow_lock,  cloak};
constexpr std::array phost_after{ramscoop, wells, upkeep, chunnel};

constexpr std::array nu_before{tow_lock, cloak, fighters, self_repair, transfers,     gather,   alchemy,
                               refinery, mines, drain,    base_fix,    supply_repair, torpedoes};
constexpr std::array nu_after{ramscoop, chunnel};

constexpr std::int64_t q_of(std::int64_t distance) {
    return distance * distance;
}

void set_host_and_nu_wells(HostRules& rules, const Settings& settings) {
    rules.well = {.range = {settings.wells ? 3 : 0}, .round = true};
    rules.jump.well = {.range = {settings.wells ? 2 : 0}, .round = false};
}

void set_thost(HostRules& rules, const Game& game) {
    const bool short_chunnels = game.host.version && *game.host.version <= HostVersion{3, 22, 25};
    rules.before_movement = host_before;
    rules.after_movement = host_after;
    rules.open_points = {Doubt::LizardDamage, Doubt::OrdersAfterPull, Doubt::InterceptOrder,
                         Doubt::JumpRounding, Doubt::AlchemyLots};
    rules.lizard_warp_base = 14;
    rules.advanced_refinery_obeys_nal = false;
    rules.intercept_range = LightYears{200};
    rules.jump = {.least_q = q_of(20) + 1,
                  .exact_from_q = q_of(340) + 1,
                  .exact_to_q = q_of(360) - 1,
                  .step = nearest_step};
    rules.chunnel = {.least_q = short_chunnels ? q_of(10) : 9901,
                     .certain_q = q_of(short_chunnels ? 10 : 100)};
    rules.scoop = {.measure = ScoopMeasure::NearestStepLength, .while_intercepting = false};
    set_host_and_nu_wells(rules, game.settings);
}

void set_phost(HostRules& rules, const Game& game) {
    const Settings& settings = game.settings;
    if (rules.movement.fuel_needed == accurate_fuel && !game.host.is_phost_since('h', 'e')) {
        rules.movement.fuel_needed = early_accurate_fuel;
    }
    rules.before_movement = phost_before;
    rules.after_movement = phost_after;
    rules.open_points = {Doubt::OrdersAfterPull, Doubt::JumpRounding, Doubt::AlchemyLots};
    rules.wrap = settings.wrap;
    rules.well = {.range = settings.wells ? settings.well_range : LightYears{0},
                  .round = settings.round_wells};
    rules.well_order = WellOrder::HighestId;
    rules.hardened_engines = true;
    rules.fuel_per_turn_for_100kt = game.host.is_phost_since('z', 'f') ? settings.fuel_per_turn_for_100kt : 0;
    rules.two_mineral_codes = true;
    rules.each_web_drains = true;
    rules.mine_odds_by_warp = true;
    rules.tow = {.contest = settings.alternative_towing ? TowContest::Strength : TowContest::Conditions,
                 .order_known = true,
                 .own_ships_cooperate = settings.towed_ships_cooperate,
                 .cloak_slips_away = !settings.tow_cloaked_ships,
                 .tie_holds = !game.host.is_phost_since('z', 'j'),
                 .towed_breaks_free = settings.towed_ships_break_free};
    rules.jump = {.exact_from_q = q_of(340),
                  .exact_to_q = q_of(360),
                  .fail_damage = settings.hyperjump_fail_damage,
                  .step = nearest_step,
                  .well = settings.hyperjump_wells ? rules.well : WellShape{}};
    rules.chunnel = {.least_fuel = 51_kt,
                     .least_q = q_of(settings.least_chunnel.value),
                     .fail_damage = settings.chunnel_fail_damage,
                     .towing_forbids = false};
    rules.scoop = {.measure = ScoopMeasure::DistanceFlown,
                   .while_intercepting = game.host.is_phost_since('i', 'f'),
                   .half_when_cloaked = game.host.is_phost_since('k', 'i')};
}

void set_nu(HostRules& rules, const Game& game) {
    rules.before_movement = nu_before;
    rules.after_movement = nu_after;
    rules.open_points = {Doubt::SeveralWells,   Doubt::NuSeam,           Doubt::CloakBoundary,
                         Doubt::InterceptOrder, Doubt::MovingSelfRepair, Doubt::CodeCase,
                         Doubt::AlchemyLots};
    rules.wrap = game.settings.wrap;
    rules.wells_at_once = true;
    rules.dry_ship_stops = true;
    rules.single_mineral_lot = 9;
    rules.tow = {.conditions_confirmed = true, .order_known = true};
    // 339.95 <= s <= 360.05
    rules.jump = {.least_q = q_of(20) + 1,
                  .exact_from_q = 115'567,
                  .exact_to_q = 129'636,
                  .short_jump_known = false,
                  .step = nu_step};
    rules.chunnel = {.least_q = q_of(100), .hull_limits_known = false};
    rules.scoop = {.measure = ScoopMeasure::WholeStepLength};
    set_host_and_nu_wells(rules, game.settings);
}

} // namespace

HostRules host_rules(const Game& game) {
    HostRules rules{.movement = movement_rules(game.host.kind,
                                               game.distances ? *game.distances : DistanceTable::built_in())};
    if (!game.settings.no_fuel_movement) {
        rules.movement.empty_tank = EmptyTank::Stays;
    }
    switch (game.host.kind) {
    case Host::THost:
        set_thost(rules, game);
        break;
    case Host::PHost:
    case Host::PHostAccurate:
        set_phost(rules, game);
        break;
    case Host::Nu:
        set_nu(rules, game);
        break;
    }
    return rules;
}

} // namespace warpline
