#include "turn/host_rules.hpp"

#include "rules/fuel.hpp"
#include "rules/step.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

void order_as_host(HostRules& rules) {
    using namespace phases;
    rules.before_movement = {&tow_lock,  &anti_cloak,  &cloak,         &robbing,       &fighter_loading,
                             &fighters,  &self_repair, &dropping,      &transfers,     &beam_codes,
                             &beam_up,   &alchemy,     &refinery,      &mine_laying,   &torpedoes,
                             &storms,    &sweeping,    &mine_scooping, &web_drain,     &base_repair,
                             &recycling, &cloning,     &refit,         &supply_repair, &tow_contest};
    rules.after_movement = {&warp_well,       &glory_device,    &chunnel,
                            &late_anti_cloak, &colonizing,      &base_refuelling,
                            &base_unloading,  &torpedo_loading, &ramscoop};
}

void order_as_phost(HostRules& rules) {
    using namespace phases;
    rules.before_movement = {&gift,
                             &anti_cloak,
                             &robbing,
                             &dropping,
                             &transfers,
                             &beam_codes,
                             &handing_over,
                             &beam_up,
                             &mine_laying,
                             &sweeping,
                             &mine_scooping,
                             &web_drain,
                             &storms,
                             &refit,
                             &self_repair,
                             &ship_repair,
                             &fighter_loading,
                             &fighters,
                             &planet_torpedoes,
                             &torpedoes,
                             &alchemy,
                             &refinery,
                             &base_repair,
                             &recycling,
                             &torpedo_loading,
                             &cloning,
                             &supply_repair,
                             &tow_lock,
                             &cloak,
                             &tow_contest};
    rules.after_movement = {&ramscoop, &phost_wormhole, &warp_well,       &upkeep,          &glory_device,
                            &chunnel,  &colonizing,     &late_anti_cloak, &base_refuelling, &base_unloading};
}

void order_as_nu(HostRules& rules) {
    using namespace phases;
    rules.after_early_moves = {&mine_laying, &storms,        &sweeping,  &mine_scooping,
                               &web_drain,   &base_repair,   &recycling, &cloning,
                               &refit,       &supply_repair, &torpedoes, &fighter_transfer};
    rules.before_movement = {&tow_lock,        &anti_cloak,  &cloak,       &chameleon,   &robbing,
                             &fighter_loading, &fighters,    &self_repair, &ship_repair, &dropping,
                             &transfers,       &beam_codes,  &beam_up,     &alchemy,     &refinery,
                             &robots,          &command_ship};
    rules.before_movement.insert(rules.before_movement.end(), rules.after_early_moves.begin(),
                                 rules.after_early_moves.end());
    rules.before_movement.insert(rules.before_movement.end(),
                                 {&tow_contest, &fuel_economy, &own_field_economy});
    rules.with_each_move = {&warp_well};
    rules.after_movement = {&ramscoop,        &nu_wormhole, &glory_device,    &chunnel,
                            &late_anti_cloak, &colonizing,  &base_refuelling, &base_unloading,
                            &torpedo_loading, &recharging};
}

/// Only Planets.nu has these, but its map keeps them under another host's rules.
void add_cartography(HostRules& rules) {
    using namespace phases;
    rules.before_movement.insert(
        std::find(rules.before_movement.begin(), rules.before_movement.end(), &cloak) + 1, &nebula_cloak);
    rules.before_movement.insert(rules.before_movement.end(), {&black_hole_economy, &neutron_halo});
    rules.after_movement.insert(rules.after_movement.begin(), {&collision, &nebula, &radiation});
}

constexpr std::int64_t q_of(std::int64_t distance) {
    return distance * distance;
}

void set_host_and_nu_wells(HostRules& rules, const Settings& settings) {
    rules.well = {.range = {settings.wells ? 3 : 0}, .round = true};
    rules.jump.well = {.range = {settings.wells ? 2 : 0}, .round = false};
}

void set_thost(HostRules& rules, const Game& game) {
    const auto is_before = [&](HostVersion version) {
        return game.host.version && *game.host.version < version;
    };
    const bool short_chunnels = is_before({3, 22, 26});
    order_as_host(rules);
    rules.open_points = {Doubt::LizardDamage,   Doubt::OrdersAfterPull,    Doubt::InterceptOrder,
                         Doubt::JumpRounding,   Doubt::WorkWithoutFuel,    Doubt::FieldLimit,
                         Doubt::FighterLoading, Doubt::CloakedTarget,      Doubt::StormWaypoint,
                         Doubt::BaseQueue,      Doubt::UnloadedAmmunition, Doubt::DryUnloading,
                         Doubt::TorpedoLoading, Doubt::DryTowLock};
    rules.has_known_step = !is_before({3, 22, 26});
    rules.dry_ship_builds_torpedoes = true;
    rules.lizard_warp_base = 14;
    rules.alchemy.advanced_refinery_obeys_nal = false;
    rules.intercept_range = LightYears{200};
    rules.jump = {.least_q = q_of(20) + 1,
                  .exact_from_q = q_of(340) + 1,
                  .exact_to_q = q_of(360) - 1,
                  .step = nearest_step};
    if (is_before({3, 20})) {
        rules.jump.exact_from_q = rules.jump.exact_to_q = 0;
    }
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
    order_as_phost(rules);
    rules.open_points = {Doubt::JumpRounding, Doubt::FighterLoading, Doubt::AntiCloak, Doubt::StormWaypoint};
    rules.wrap = settings.wrap;
    rules.well = {.range = settings.wells ? settings.well_range : LightYears{0},
                  .round = settings.round_wells};
    rules.well_order = WellOrder::HighestId;
    rules.hardened_engines = true;
    rules.has_upkeep = game.host.is_phost_since('z', 'f');
    rules.dry_ship_unloads = false;
    rules.special_codes_match = false;
    rules.colonizes_after_the_move = true;
    rules.chunnels_take_allies = true;
    rules.alchemy = {.two_mineral_codes = true,
                     .refinery_obeys_codes = game.host.is_phost_since('m', 'k'),
                     .combines_with_refinery = game.host.is_phost_since('k', 'i')};
    rules.cloak = {.decided_at_start = true,
                   .anti_cloak_spares_itself = game.host.is_phost_since('k', 'i'),
                   .jump_drops_it = game.host.is_phost_since('k', 'i')};
    rules.mines = {.decay_comes_first = true,
                   .measure = FieldMeasure::Real,
                   .lowest_id_grows = true,
                   .scooping_known = true,
                   .scooping_needs_beams = true,
                   .scooping_removes_the_rest = true,
                   .decay_comes_before_drain = true,
                   .slowing = Slowing::TenLightYears};
    rules.storms = StormRules::PHost;
    rules.glory_needs_fuel = true;
    rules.ship_repair_is_known = true;
    rules.gives_fighters_to_own_ships =
        game.host.is_phost_since('b', 'a') || game.host.version >= HostVersion{4};
    rules.robbers_spare_friends = false;
    rules.robbing_order = {&Cargo::tritanium, &Cargo::duranium, &Cargo::molybdenum, &Cargo::clans,
                           &Cargo::supplies};
    rules.each_web_drains = true;
    rules.mine_odds_by_warp = true;
    rules.tow = {.contest = settings.alternative_towing ? TowContest::Strength : TowContest::Conditions,
                 .by_rising_id = false,
                 .own_ships_cooperate = settings.towed_ships_cooperate,
                 .only_towers_break_free = true,
                 .tie_holds = !game.host.is_phost_since('z', 'j'),
                 .level_2_outranks = !game.host.is_phost_since('z', 'j'),
                 .towed_breaks_free = settings.towed_ships_break_free};
    rules.jump = {.exact_from_q = q_of(340),
                  .exact_to_q = q_of(360),
                  .fail_damage = settings.hyperjump_fail_damage,
                  .step = nearest_step,
                  .well = settings.hyperjump_wells ? rules.well : WellShape{}};
    rules.chunnel = {.least_fuel = 51_kt,
                     .least_q = q_of(settings.least_chunnel.value),
                     .fail_damage = settings.chunnel_fail_damage,
                     .towing_forbids = false,
                     .allows_allied_mates = settings.allied_chunnels};
    rules.scoop = {.measure = ScoopMeasure::DistanceFlown,
                   .while_intercepting = game.host.is_phost_since('i', 'f'),
                   .half_when_cloaked = game.host.is_phost_since('k', 'i')};
}

void set_nu(HostRules& rules, const Game& game) {
    order_as_nu(rules);
    rules.open_points = {
        Doubt::SeveralWells,      Doubt::NuSeam,       Doubt::CloakBoundary, Doubt::AlchemyLots,
        Doubt::SuppliesForRepair, Doubt::FieldLimit,   Doubt::OwnAntiCloak,  Doubt::CloakedTarget,
        Doubt::InterceptLoop,     Doubt::LongWayRound, Doubt::BaseQueue,     Doubt::UnloadedAmmunition,
        Doubt::DryUnloading};
    rules.wrap = game.settings.wrap;
    rules.dry_ship_gathers_cargo = false;
    rules.dry_ship_locks_on = true;
    rules.overload_is_cut = true;
    rules.dry_ship_stops = !game.settings.unlimited_fuel;
    rules.storms = StormRules::Nu;
    rules.codes_ignore_case = true;
    rules.each_web_drains = true;
    rules.self_repair_stops_ship = false;
    rules.targets_move_first = game.settings.chained_intercept;
    rules.alchemy = {.single_mineral_lot = 9,
                     .two_mineral_codes = game.settings.extra_alchemy_codes,
                     .refining_order = {&Cargo::duranium, &Cargo::molybdenum, &Cargo::tritanium}};
    rules.mines = {.decay_rounds_half_up = true,
                   .measure = FieldMeasure::Whole,
                   .scooping_known = true,
                   .scooping_needs_beams = true,
                   .excess_stays_aboard = false,
                   .decay_comes_before_drain = true,
                   .only_crystal_webs_drain = true,
                   .slowing = Slowing::TenOfTheFullReach};
    rules.tow = {.conditions_confirmed = true};
    // 339.95 <= s <= 360.05
    rules.jump = {.least_q = q_of(20) + 1, .exact_from_q = 115'567, .exact_to_q = 129'636, .step = host_step};
    rules.chunnel = {.least_q = q_of(100), .any_tow_lock_forbids = true};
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
    rules.has_shareware_key = game.has_shareware_key;
    if (game.settings.unlimited_fuel) {
        rules.leap_cost = rules.chunnel.least_fuel = rules.fuel_to_break_free = 0_kt;
    }
    const Sky& sky = game.sky;
    if (game.host.kind == Host::Nu ||
        !(sky.stars.empty() && sky.black_holes.empty() && sky.nebulas.empty() && sky.debris_disks.empty())) {
        add_cartography(rules);
    }
    return rules;
}

HostRules without_idle_phases(HostRules rules, const Game& game) {
    using namespace phases;
    const Sky& sky = game.sky;
    const auto drop_if = [&](bool is_idle, const Phases& idle) {
        for (Phases* list : {&rules.before_movement, &rules.after_early_moves, &rules.after_movement}) {
            std::erase_if(*list, [&](const Phase* phase) {
                return is_idle && std::find(idle.begin(), idle.end(), phase) != idle.end();
            });
        }
    };
    drop_if(sky.storms.empty(), {&storms});
    drop_if(sky.wormholes.empty(), {&phost_wormhole, &nu_wormhole});
    drop_if(sky.stars.empty(), {&radiation, &neutron_halo});
    drop_if(sky.black_holes.empty(), {&black_hole_economy});
    drop_if(sky.nebulas.empty(), {&nebula_cloak, &nebula});
    drop_if(std::none_of(game.planets.begin(), game.planets.end(),
                         [](const Planet& planet) { return planet.base.has_value(); }),
            {&base_repair, &base_refuelling, &base_unloading, &recycling, &refit});
    drop_if(
        std::ranges::none_of(
            game.planets, [](const Planet& planet) { return planet.base && planet.base->loads_torpedoes; }),
        {&torpedo_loading});
    drop_if(game.minefields.empty(), {&sweeping});
    drop_if(game.contacts.empty(), {&beam_codes});
    return rules;
}

} // namespace warpline
