#pragma once

#include "routing/route.hpp"
#include "support/dice.hpp"
#include "support/ships.hpp"

namespace warpline::testing {

/// So slow and thirsty a ship that every order can be tried, and more fuel is often worse.
struct SmallGame {
    Game game;
    Terms terms;

    /// It has id 2, so that others come before it and after it.
    Ship& ship() { return *find_id(game.ships, 2); }
    const Ship& ship() const { return *find_id(game.ships, 2); }
};

inline Ship small_ship(Dice& dice, int id) {
    Ship ship = at_warp(ship_weighing(dice.mass(5, 30), 0_kt, {}), {0});
    ship.id = id;
    ship.design.factors.by_warp = {dice.between(0, 4'000), dice.between(3'000, 14'000),
                                   dice.between(9'000, 25'000)};
    ship.design.hull_mass = 10_kt;
    ship.design.tank = 18_kt;
    ship.design.hold = 60_kt;
    ship.design.engine_tech = dice.between(1, 4);
    return ship;
}

inline Ship& add_ship(SmallGame& made, Dice& dice, int id) {
    std::vector<Ship>& ships = made.game.ships;
    if (find_id(ships, id) == nullptr) {
        ships.push_back(with_fuel(small_ship(dice, id), dice.mass(26, 34)));
        std::sort(ships.begin(), ships.end(), [](const Ship& a, const Ship& b) { return a.id < b.id; });
    }
    return *find_id(ships, id);
}

inline Planet& own_planet_at(SmallGame& made, Position at) {
    std::vector<Planet>& planets = made.game.planets;
    std::erase_if(planets, [&](const Planet& planet) { return planet.position == at; });
    const int id = planets.empty() ? 1 : planets.back().id + 1;
    return planets.emplace_back(Planet{id, "Own", at, 1, Stock{4_kt, 9_kt, 9_kt, 9_kt, 9_kt}});
}

inline Position half_way(const SmallGame& made) {
    return {made.terms.destination.x / 2, made.terms.destination.y / 2};
}

inline Ship& tow_own_ship(SmallGame& made, Dice& dice) {
    made.ship().orders.set_mission(Mission::Tow, 3);
    return add_ship(made, dice, 3);
}

inline Ship& arm(Ship& ship, Kilotons torpedoes) {
    ship.design.beams = ship.design.launchers = ship.design.torpedo_type = 1;
    ship.cargo.ammunition = torpedoes;
    return ship;
}

using Feature = void (*)(SmallGame&, Dice&);

/// Between them these put every phase to work.
inline const std::vector<Feature> small_game_features{
    [](SmallGame& made, Dice&) { made.ship().orders.set_mission(Mission::Cloak); },
    [](SmallGame& made, Dice& dice) { made.ship() = towing(made.ship(), dice.mass(5, 30)); },
    [](SmallGame& made, Dice& dice) {
        made.game.settings.cloak_fuel_burn = 6;
        tow_own_ship(made, dice).orders.set_mission(Mission::Cloak);
    },
    [](SmallGame& made, Dice& dice) {
        made.game.settings.towed_ships_cooperate = false;
        made.game.settings.alternative_towing = dice.one_in(2);
        made.ship().design.engine_tech = 4;
        Ship& runner = tow_own_ship(made, dice);
        runner.design.engine_tech = 2;
        runner.orders = {.warp = {dice.between(1, 2)}, .waypoint = {-40, 0}};
    },
    [](SmallGame& made, Dice& dice) {
        Ship& towed = tow_own_ship(made, dice);
        towed.design.abilities.add(Ability::Alchemy);
        towed.cargo.supplies = 27_kt;
    },
    [](SmallGame& made, Dice&) { made.ship().design.abilities.add(Ability::Ramscoop); },
    [](SmallGame& made, Dice&) { made.game.settings.fuel_per_turn_for_100kt = 12; },
    [](SmallGame& made, Dice&) {
        made.ship().design.abilities.add(Ability::Alchemy);
        made.ship().cargo.supplies += 18_kt;
    },
    [](SmallGame& made, Dice& dice) {
        made.ship().design.abilities.add(Ability::Refinery);
        made.ship().cargo = {.tritanium = dice.mass(2, 25), .supplies = 25_kt};
    },
    [](SmallGame& made, Dice& dice) {
        made.game.settings.web_drain = dice.mass(2, 5);
        made.game.minefields = {{1, 7, half_way(made) + dice.offset(1), {dice.between(2, 5)}, true}};
    },
    [](SmallGame& made, Dice& dice) {
        made.game.settings.web_drain = dice.mass(1, 3);
        made.game.minefields = {{1, 7, Position{} + dice.offset(1), {dice.between(2, 5)}, true}};
    },
    [](SmallGame& made, Dice& dice) {
        made.game.minefields = {{1, 7, half_way(made), {dice.between(1, 3)}}};
        made.terms.max_risk = dice.between(0, 3) / 100.0;
    },
    [](SmallGame& made, Dice& dice) {
        made.ship().damage = dice.between(1, 12);
        made.ship().orders.set_mission(Mission::SelfRepair);
    },
    [](SmallGame& made, Dice& dice) {
        made.ship().orders.set_mission(Mission::Cloak);
        Ship& loki = add_ship(made, dice, 6);
        loki.position = {0, 9};
        loki.design.abilities.add(Ability::AntiCloak);
        loki.orders = {.warp = {dice.between(0, 2)}, .waypoint = {-30, 9}};
    },
    [](SmallGame& made, Dice& dice) {
        made.ship().orders.set_mission(Mission::Cloak);
        made.game.ship_list.hulls = {{.id = 7, .abilities = {Ability::AntiCloak}}};
        made.game.contacts = {
            {.id = 9, .owner = 3, .position = half_way(made) + Offset{dice.between(9, 12), 0}, .hull_id = 7}};
    },
    [](SmallGame& made, Dice& dice) {
        made.game.settings.own_mines.most_units = dice.between(10, 60);
        made.game.minefields = {{1, 1, half_way(made), {2}, false, false}};
        arm(made.ship(), 40_kt).orders.set_mission(Mission::LayMines);
    },
    [](SmallGame& made, Dice& dice) {
        made.game.minefields = {{1, 1, dice.one_in(2) ? Position{} : Position{1, 1}, {5}, false, false}};
        made.ship() = with_code(on_mission(arm(made.ship(), 0_kt), Mission::Sweep), "msc");
    },
    [](SmallGame& made, Dice&) {
        made.game.race = Race::Robot;
        made.ship().design.bays = 1;
        made.ship().cargo = {3_kt, 0_kt, 2_kt};
        made.ship().orders.friendly_code = "lfm";
        own_planet_at(made, {}).surface = Stock{.tritanium = 40_kt, .molybdenum = 40_kt, .supplies = 40_kt};
    },
    [](SmallGame& made, Dice&) {
        made.ship().damage = 92;
        made.ship().cargo.supplies += 15_kt;
    },
    [](SmallGame& made, Dice&) {
        made.ship().damage = 95;
        own_planet_at(made, {}).base = Starbase{.repairs_ship = 2};
    },
    [](SmallGame& made, Dice& dice) {
        made.ship().orders.set_mission(dice.one_in(2) ? Mission::BeamUpFuel : Mission::BeamUpDuranium);
        own_planet_at(made, half_way(made));
    },
    [](SmallGame& made, Dice& dice) {
        made.ship().orders.set_mission(dice.one_in(2) ? Mission::BeamUpFuel : Mission::BeamUpDuranium);
        own_planet_at(made, {});
    },
    [](SmallGame& made, Dice&) {
        arm(made.ship(), 40_kt);
        made.ship() = with_code(on_mission(made.ship(), Mission::LayMines), "mdq");
        made.terms.max_turns = 2; // each way leaves other fields, which are too many to try for longer
    },
    [](SmallGame& made, Dice&) {
        made.ship().design.launchers = 1;
        made.ship().cargo = {6_kt, 6_kt, 6_kt};
        made.ship().orders.friendly_code = "mkt";
    },
    [](SmallGame& made, Dice&) {
        made.game.race = Race::Rebel;
        made.ship().design.bays = 1;
        made.ship().cargo = {6_kt, 0_kt, 4_kt, 10_kt};
    },
    [](SmallGame& made, Dice& dice) {
        add_ship(made, dice, 1).transfer = {2, 3_kt, {.clans = 12_kt}};
    },
    [](SmallGame& made, Dice& dice) {
        for (const int id : {4, 5}) {
            Ship& end = add_ship(made, dice, id);
            end = with_code(placed(with_fuel(end, 120_kt), id == 4
                                                               ? Position{std::clamp(half_way(made).x, -2, 2),
                                                                          std::clamp(half_way(made).y, -2, 2)}
                                                               : Position{300, 0}),
                            id == 4 ? "005" : "");
            end.design.abilities = {Ability::ChunnelSelf, Ability::ChunnelOthers, Ability::ChunnelTarget};
        }
    },
    [](SmallGame& made, Dice& dice) {
        made.ship().design.beams = 1;
        made.ship().orders.set_mission(Mission::Rob);
        const Kilotons fuel = dice.mass(3, 9);
        made.ship().victims = {{0, {fuel, fuel}, {.clans = 12_kt}, {.clans = 12_kt}}};
    },
    [](SmallGame& made, Dice&) {
        arm(made.ship(), 20_kt).orders.friendly_code = "btt";
        made.game.contacts = {{.id = 9, .owner = 3, .armament = Armament{1, 0, 15_kt}}};
    },
    [](SmallGame& made, Dice& dice) {
        const bool on_nu = made.game.host.kind == Host::Nu;
        Ship& giver = add_ship(made, dice, 1);
        giver.design.bays = 1;
        giver.cargo.ammunition = 25_kt;
        giver.orders.set_mission(on_nu ? Mission::SendFighters : Mission::GiveFighters, 2);
        made.ship().design.bays = 1;
        made.ship().orders.set_mission(on_nu ? Mission::ReceiveFighters : Mission::Other);
    },
    [](SmallGame& made, Dice& dice) {
        made.ship().damage = 30;
        Ship& repairer = add_ship(made, dice, 1);
        repairer.design.abilities.add(Ability::Repairs);
        repairer.orders.set_mission(Mission::RepairShip, 2);
    },
    [](SmallGame& made, Dice&) {
        arm(made.ship(), 0_kt)
            .orders.set_mission(made.game.host.kind == Host::Nu ? Mission::BuildRobots
                                                                : Mission::GatherTorpedoes);
        made.ship().cargo = {.tritanium = 12_kt, .supplies = 12_kt};
        own_planet_at(made, {}).surface = Stock{0_kt, 12_kt, 12_kt, 12_kt, 0_kt, 0_kt, 99_kt};
    },
    [](SmallGame& made, Dice& dice) {
        own_planet_at(made, dice.one_in(2) ? Position{1, 1} : Position{}).base = Starbase{.refuels = true};
        made.ship().fuel = 9_kt;
    },
    [](SmallGame& made, Dice& dice) {
        (dice.one_in(3) ? tow_own_ship(made, dice) : made.ship()).cargo.clans = 20_kt;
        made.ship().cargo.clans += 10_kt;
        own_planet_at(made, {2, 0}).base = Starbase{.unloads = true};
    },
    [](SmallGame& made, Dice& dice) {
        made.game.sky.storms = {{1, Position{} + dice.offset(3), {300}, 161, {2}, dice.between(0, 359)}};
        made.ship().design.fittings += 20_kt;
        made.ship().experience = 400;
        made.game.settings.experience_levels = 1;
        made.terms.through_hazards = true;
    },
    [](SmallGame& made, Dice&) {
        made.game.sky.storms = {{1, {}, {300}, 40, {2}, 0}};
        made.ship().orders.set_mission(Mission::Cloak);
    },
    [](SmallGame& made, Dice&) {
        made.game.sky.wormholes = {{1, {2, 1}, Position{-20, 9}, true, 100}};
        made.ship() = with_code(on_mission(made.ship(), Mission::EnterWormhole), "WRT");
    },
    [](SmallGame& made, Dice& dice) {
        made.ship().orders.set_mission(Mission::Cloak);
        made.game.ship_list.hulls = {{.id = 7, .abilities = {Ability::AntiCloak}}};
        made.game.contacts = {{.id = 9, .owner = 3, .position = {12, dice.between(-1, 1)}, .hull_id = 7}};
    },
    [](SmallGame& made, Dice& dice) {
        made.game.settings.sweeping.mine_range = {dice.between(0, 2)};
        made.game.minefields = {{1, 7, half_way(made), {dice.between(2, 4)}}};
        made.terms.max_risk = dice.between(0, 2) / 100.0;
        Ship& sweeper = dice.one_in(2) ? made.ship() : add_ship(made, dice, 3);
        sweeper.design.beams = sweeper.design.beam_type = 1;
        sweeper.orders.set_mission(Mission::Sweep);
    },
    [](SmallGame& made, Dice& dice) {
        made.game.settings.web_drain = dice.mass(2, 4);
        made.game.minefields = {{1, 7, Position{} + dice.offset(1), {dice.between(3, 4)}, true}};
        Ship& sweeper = dice.one_in(2) ? made.ship() : add_ship(made, dice, 1);
        sweeper.design.beams = dice.between(2, 5);
        sweeper.design.beam_type = 1;
        sweeper.orders.set_mission(Mission::Sweep);
    },
    [](SmallGame& made, Dice& dice) {
        arm(made.ship(), 0_kt);
        own_planet_at(made, dice.one_in(2) ? Position{1, 0} : Position{}).base =
            Starbase{.loads_torpedoes = true, .store = {.torpedoes = {{1, 25}}}};
    },
    [](SmallGame& made, Dice& dice) {
        made.game.ship_list.beams = {{.id = 1, .mass = 1_kt}, {.id = 2, .mass = 11_kt}};
        made.ship().design.beams = made.ship().design.beam_type = 1;
        made.ship().orders.set_mission(Mission::Refit);
        own_planet_at(made, dice.one_in(3) ? half_way(made) : Position{}).base =
            Starbase{.store = {.beams = {{2, 1}}}};
    },
    [](SmallGame& made, Dice& dice) {
        tow_own_ship(made, dice);
        own_planet_at(made, {}).base = Starbase{.recycles_ship = 3};
    },
    [](SmallGame& made, Dice& dice) {
        add_ship(made, dice, 1).drop = {own_planet_at(made, {}).id, {}, {.duranium = 20_kt}};
        made.ship().orders.set_mission(Mission::BeamUpDuranium);
    },
    [](SmallGame& made, Dice&) {
        own_planet_at(made, {1, 1});
        made.ship().orders.set_mission(Mission::Colonize);
    },
    [](SmallGame& made, Dice& dice) {
        own_planet_at(made, dice.one_in(2) ? half_way(made) : Position{}).base =
            Starbase{.tech = {10, 10, 10, 10}};
        made.ship().orders.friendly_code = "cln";
    },
    [](SmallGame& made, Dice& dice) {
        own_planet_at(made, dice.one_in(2) ? half_way(made) : Position{}).owner = 3;
        made.ship().orders.friendly_code = "gs3";
    },
    // From here on, those of Planets.nu.
    [](SmallGame& made, Dice& dice) {
        made.game.sky.stars = {{1, "", {3, dice.between(-2, 2)}, {1}}};
    },
    [](SmallGame& made, Dice& dice) {
        made.game.sky.stars = {{1, "", {dice.between(-2, 2), 4}, {0}, 9, 3'000}};
        made.ship().cargo.clans = 20_kt;
        made.terms.through_hazards = dice.one_in(2);
    },
    [](SmallGame& made, Dice& dice) {
        made.game.sky.stars = {{1, "", {dice.between(-2, 2), -30}, {5}, 34 * 34, 900'000}};
    },
    [](SmallGame& made, Dice&) {
        made.game.sky.black_holes = {{1, "", {-7, -7}, {1}, {3}}};
        made.ship().design.fittings += 40_kt;
        made.terms.through_hazards = true;
    },
    [](SmallGame& made, Dice& dice) {
        made.game.sky.nebulas = {{1, "", {1, 0}, {3}}};
        made.game.minefields = {{1, 7, {}, {9}}};
        made.terms.max_risk = dice.between(3, 9) / 100.0;
        made.ship().orders.set_mission(Mission::Cloak);
    },
    [](SmallGame& made, Dice&) {
        made.game.sky.nebulas = {{1, "", {3, 0}, {3}}};
        made.ship().design.abilities.add(Ability::Ramscoop);
        made.ship().fuel = 6_kt;
    },
    [](SmallGame& made, Dice&) { made.game.settings.fuel_percent = 70; },
    [](SmallGame& made, Dice&) {
        made.game.settings.own_field_fuel_percent = 50;
        made.game.minefields = {{1, 1, {}, {7}, false, false}};
    },
    [](SmallGame& made, Dice&) {
        made.ship().design.abilities.add(Ability::CommandShip);
        arm(made.ship(), 40_kt).orders.set_mission(Mission::LayMines);
    },
    [](SmallGame& made, Dice&) {
        made.game.contacts = {{.id = 9, .owner = 12, .position = {1, 1}, .hull_id = 201}};
        made.ship().fuel = 9_kt;
    },
};

inline std::size_t feature_count(Host host) {
    constexpr std::size_t only_on_nu = 10;
    return small_game_features.size() - (host == Host::Nu ? 0 : only_on_nu);
}

/// Game number `index` has that feature, and often a second one.
inline SmallGame small_game(Dice& dice, Host host, std::size_t index) {
    const Warp top{dice.one_in(6) ? 3 : 2};
    const int turns = top.value == 3 ? 2 : dice.between(2, 3);
    const Position to = Position{} + dice.offset(top.value * top.value * turns * 2 / 3);
    const Position aside = Position{to.x / 2, to.y / 2} + dice.offset(3);
    const Position near_goal = dice.one_in(2) ? to : to + dice.offset(6);
    const bool has_map = dice.one_in(2) && aside != near_goal;
    SmallGame made{has_map ? game_under(host, {aside, near_goal}) : game_under(host),
                   {.destination = to, .max_turns = turns, .top_warp = top}};
    made.game.settings.cloak_fuel_burn = 2;
    if (dice.one_in(6) && std::min({to.y, aside.y, near_goal.y}) >= -4) {
        made.game.settings.wrap = WrapRectangle{{-400, -4}, {400, 60}};
    }
    made.game.ships = {small_ship(dice, 2)};
    made.terms.orbit = has_map && dice.one_in(5);
    made.terms.fixed_fuel = dice.one_in(3);
    made.terms.arrive_empty = dice.one_in(5);
    made.terms.reserve = dice.one_in(2) ? 1_kt : dice.mass(0, 3);
    made.ship().fuel = dice.mass(5, 18);
    const int count = static_cast<int>(feature_count(host));
    if (dice.one_in(std::cmp_less(index, count) ? 4 : 2)) {
        small_game_features[dice.between(0, count - 1)](made, dice);
    }
    small_game_features[index % count](made, dice);
    return made;
}

} // namespace warpline::testing
