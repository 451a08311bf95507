#include "formats/classic/host_config.hpp"

namespace warpline {
namespace {

/// Small enough to be multiplied by a mass.
constexpr Range setting_rate{0, 1000};
constexpr Range setting_level{0, 32767};

void resolve_fuel(const HostConfig& config, Settings& s) {
    s.no_fuel_movement = config.flag("AllowNoFuelMovement", s.no_fuel_movement);
    s.alchemy = config.flag("AllowAlchemy", s.alchemy);
    s.advanced_refinery = config.flag("AllowAdvancedRefinery", s.advanced_refinery);
    s.ramscoop_fuel_per_ly = config.number("RamScoopFuelPerLY", s.ramscoop_fuel_per_ly, setting_rate);
    s.fuel_per_turn_for_100kt =
        config.number("FuelUsagePerTurnFor100KT", s.fuel_per_turn_for_100kt, setting_rate);
    s.cloak_fuel_burn = config.number("CloakFuelBurn", s.cloak_fuel_burn, setting_rate);
    s.cloak_fail_damage = config.number("DamageLevelForCloakFail", s.cloak_fail_damage, setting_level);
    s.cloak_failure_percent = config.number("CloakFailureRate", s.cloak_failure_percent, valid::percent);
    s.anti_cloak = config.flag("AllowAntiCloakShips", s.anti_cloak);
    s.anti_cloak_spares_own_ships = config.flag("AlternativeAntiCloak", s.anti_cloak_spares_own_ships);
    s.anti_cloak_fail_damage =
        config.number("DamageLevelForAntiCloakFail", s.anti_cloak_fail_damage, setting_level);
}

void resolve_towing(const HostConfig& config, Settings& s) {
    s.one_engine_towing = config.flag("AllowOneEngineTowing", s.one_engine_towing);
    s.alternative_towing = config.flag("AllowAlternativeTowing", s.alternative_towing);
    s.towed_ships_break_free = config.flag("TowedShipsBreakFree", s.towed_ships_break_free);
    s.tow_engine_scale = config.number("TowStrengthEngineScale", s.tow_engine_scale, setting_rate);
    s.tow_distance_scale = config.number("TowStrengthDistanceScale", s.tow_distance_scale, setting_level);
}

WrapRectangle wrap_rectangle(const HostConfig& config) {
    constexpr std::string_view name = "WraparoundRectangle";
    if (const std::vector<int> edges = config.list(name, valid::coordinate, 4); !edges.empty()) {
        const WrapRectangle given{{edges[0], edges[1]}, {edges[2], edges[3]}};
        if (valid::map_side.holds(given.width()) && valid::map_side.holds(given.height())) {
            return given;
        }
        config.warn(name, fmt::format("must be {} to {} ly wide and high", valid::map_side.low,
                                      valid::map_side.high));
    }
    return {{1000, 1000}, {3000, 3000}};
}

void resolve_map(const HostConfig& config, Settings& s) {
    s.wells = config.flag("AllowGravityWells", s.wells);
    s.round_wells = config.flag("RoundGravityWells", s.round_wells);
    s.hyperjump_wells = config.flag("AllowHyperjumpGravWells", s.wells);
    s.well_range = {config.number("GravityWellRange", s.well_range.value, {0, 100})};
    if (config.flag("AllowWraparoundMap", false)) {
        s.wrap = wrap_rectangle(config);
    }
}

void resolve_jumps(const HostConfig& config, Settings& s) {
    s.hyperjumps = config.flag("AllowHyperWarps", s.hyperjumps);
    s.hyperjump_fail_damage =
        config.number("DamageLevelForHyperjumpFail", s.hyperjump_fail_damage, setting_level);
    s.chunnels = config.flag("AllowChunneling", s.chunnels);
    s.chunnel_fail_damage = config.number("DamageLevelForChunnelFail", s.chunnel_fail_damage, setting_level);
    s.least_chunnel = {config.number("MinimumChunnelDistance", s.least_chunnel.value, setting_level)};
}

void resolve_mines(const HostConfig& config, Settings& s, bool phost) {
    s.minefields = config.flag("AllowMinefields", s.minefields);
    s.webs = config.flag("AllowWebMines", phost ? s.minefields : s.webs);
    s.web_drain = {config.number("WebDrainFuelLoss", s.web_drain.value, setting_level)};
    const int safe_warp = config.number("MineTravelSafeWarp", 0, valid::warp);
    s.mine_odds = {1.0 * config.number("MineHitOdds", 1, valid::percent),
                   config.number("MineOddsWarpBonusX100", 0, setting_level), Warp{safe_warp}};
    s.cloaked_mine_odds = {config.number("MineHitOddsWhenCloakedX10", 5, {0, 1000}) / 10.0,
                           config.number("CloakMineOddsWarpBonusX100", 0, setting_level),
                           Warp{config.number("CloakedMineTravelSafeWarp", safe_warp, valid::warp)}};
    s.web_odds = {1.0 * config.number("WebMineHitOdds", 5, valid::percent),
                  config.number("WebMineOddsWarpBonusX100", 0, setting_level),
                  Warp{config.number("WebMineTravelSafeWarp", safe_warp, valid::warp)}};
}

void resolve_hazards(const HostConfig& config, Settings& s) {
    s.rob_failure_percent = config.number("RobFailureOdds", s.rob_failure_percent, valid::percent);
    s.glory_devices = config.flag("AllowGloryDevice", s.glory_devices);
    s.allied_chunnels = config.flag("AllowAlliedChunneling", s.allied_chunnels);
    s.mine_damage_for_100kt = config.number("MineHitDamageFor100KT", s.mine_damage_for_100kt, setting_level);
    s.web_damage_for_100kt = config.number("WebHitDamageFor100KT", s.web_damage_for_100kt, setting_level);
    s.web_hit_loss = {config.number("WebHitFuelLoss", s.web_hit_loss.value, setting_level)};
    s.hull_tech_not_slowed = config.number("HullTechNotSlowedByMines", s.hull_tech_not_slowed, setting_level);
    s.experience_levels = config.number("NumExperienceLevels", s.experience_levels, valid::percent);
    WormholeSettings& holes = s.wormholes;
    holes = {.voluntary = config.flag("WrmVoluntaryTravel", holes.voluntary),
             .keeps_cloak = config.flag("WrmTravelCloaked", holes.keeps_cloak),
             .entry_power_x100 = config.number("WrmEntryPowerX100", holes.entry_power_x100, setting_rate),
             .distance_divisor =
                 config.number("WrmTravelDistDivisor", holes.distance_divisor, {1, setting_level.high}),
             .warp = {config.number("WrmTravelWarpSpeed", holes.warp.value, {1, limits::warp})},
             .drift = config.number("WrmDisplacement", 1, setting_rate) +
                      config.number("WrmRandDisplacement", 0, setting_rate)};
}

void resolve_own_fields(const HostConfig& config, Settings& s, bool phost) {
    const int radius = config.number("MaximumMinefieldRadius", 150, valid::radius);
    const int web_radius = config.number("MaximumWebMinefieldRadius", radius, valid::radius);
    const int decay = config.number("MineDecayRate", s.own_mines.decay_percent, valid::percent);
    s.own_webs = {.most_units = web_radius * web_radius,
                  .decay_percent = config.number("WebMineDecayRate", phost ? decay : s.own_webs.decay_percent,
                                                 valid::percent)};
    s.own_mines = {.most_units = radius * radius, .decay_percent = decay};
    s.most_fields = config.number("MaximumMinefieldsPerPlayer", s.most_fields, setting_level);
    s.own_mines.decay_by_owner = config.sound_list("MineDecayRate", valid::percent);
    s.own_webs.decay_by_owner = config.sound_list(
        config.text("WebMineDecayRate").empty() && phost ? "MineDecayRate" : "WebMineDecayRate",
        valid::percent);
}

void resolve_sweeping(const HostConfig& config, Settings& s, bool phost) {
    const auto range = [&](std::string_view name, int usual) {
        return LightYears{config.number(name, usual, setting_level)};
    };
    SweepSettings& sweeping = s.sweeping;
    sweeping.mine_rate = config.number("MineSweepRate", sweeping.mine_rate, setting_level);
    sweeping.web_rate = config.number("WebMineSweepRate", sweeping.web_rate, setting_level);
    sweeping.mine_range = range("MineSweepRange", phost ? 10 : sweeping.mine_range.value);
    sweeping.web_range = range("WebMineSweepRange", phost ? 5 : sweeping.web_range.value);
    sweeping.fighter_range = range("FighterSweepRange", sweeping.fighter_range.value);
    sweeping.scan_range = range("MineScanRange", range("SensorRange", sweeping.scan_range.value).value);
    sweeping.storms_hide_fields = config.flag("IonStormsHideMines", sweeping.storms_hide_fields);
    s.countermining = {config.flag("AllowMinesDestroyMines", true),
                       config.flag("AllowMinesDestroyWebs", false),
                       config.flag("AlternativeMinesDestroyMines", false)};
}

} // namespace

bool race_builds_fighters(const HostConfig& config, int race) {
    static const std::map<int, std::string_view> switches{
        {9, "RobotsBuildFighters"}, {10, "RebelsBuildFighters"}, {11, "ColoniesBuildFighters"}};
    return switches.contains(race) && config.flag(switches.at(race), true);
}

void resolve_fighter_sweeping(const HostConfig& config, bool are_the_colonies, bool have_their_rate,
                              Settings& s) {
    const int usual = have_their_rate
                          ? config.number("ColonialFighterSweepRate", usual_fighter_sweep_rate, setting_rate)
                          : 0;
    s.sweeping.fighter_rate = config.number("FighterSweepRate", usual, setting_rate);
    s.sweeping.fighters_sweep_webs = are_the_colonies && config.flag("AllowColoniesSweepWebs", false);
}

void resolve_phost_player(const HostConfig& config, int special_race, Game& game) {
    constexpr int robots = 9;
    constexpr int rebels = 10;
    Settings& s = game.settings;
    s.towed_ships_cooperate = config.flag("TowedShipsCooperate", game.host.is_phost_since('z', 'e'));
    s.may_build_fighters = config.flag("AllowBuildFighters", race_builds_fighters(config, game.player));
    s.gifts = !game.host.is_phost_since('z', 'j') || config.flag("CPEnableGive", true);
    s.cloning = config.flag("AllowShipCloning", true);
    s.beam_up_clans = config.flag("AllowBeamUpClans", true);
    s.beam_up_multiple = config.flag("AllowBeamUpMultiple", true);
    s.always_builds_fighters = special_race == rebels;
    s.fighter_cost = config.cost("ShipFighterCost", s.fighter_cost);
    const int rate = config.number("UnitsPerTorpRate", game.player == robots ? 400 : 100, setting_level);
    s.own_mines.units_rate = rate;
    s.own_webs.units_rate = config.number("UnitsPerWebRate", rate, setting_level);
}

Settings resolve_settings(const HostConfig& config, bool phost) {
    Settings settings;
    settings.cloak_failure_percent = phost ? 1 : 0;
    resolve_fuel(config, settings);
    resolve_towing(config, settings);
    resolve_map(config, settings);
    resolve_jumps(config, settings);
    resolve_mines(config, settings, phost);
    resolve_own_fields(config, settings, phost);
    resolve_sweeping(config, settings, phost);
    resolve_hazards(config, settings);
    return settings;
}

} // namespace warpline
