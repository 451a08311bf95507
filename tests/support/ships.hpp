#pragma once

#include "data/standard_list.hpp"
#include "support/printing.hpp"
#include "trips/trip.hpp"
#include "trips/what_if.hpp"
#include "turn/steps.hpp"

// Ships and games for the tests of rules and solvers. Unless changed: Transwarp, warp 9, at (0,0).
namespace warpline::testing {

namespace hulls {
inline constexpr int loki = 7;
inline constexpr int small_freighter = 15;
inline constexpr int large_freighter = 17;
inline constexpr int lizard_cruiser = 22;
inline constexpr int dark_wing = 29;
inline constexpr int coldpain = 36;
inline constexpr int meteor = 46;
inline constexpr int firecloud = 56;
inline constexpr int falcon = 87;
inline constexpr int cobol = 96;
inline constexpr int aries = 97;
inline constexpr int refinery = 104;
inline constexpr int merlin = 105;
} // namespace hulls

inline const Engine& standard_engine(int id) {
    return *find_id(standard_ship_list().engines, id);
}

inline Ship ship_weighing(Kilotons mass, Kilotons fuel, Position to, int engine = 9) {
    Ship ship = with_fuel(at_warp(blank_ship(standard_engine(engine)), {9}), fuel);
    ship.design.fittings = mass - fuel;
    ship.orders.waypoint = to;
    return ship;
}

inline Ship ship_of_hull(int hull, Kilotons fuel, Position to = {}, int id = 1) {
    Ship ship = with_fuel(
        at_warp(new_ship(*find_id(standard_ship_list().hulls, hull), standard_engine(9)), {9}), fuel);
    ship.id = id;
    ship.orders.waypoint = to;
    return ship;
}

inline Ship gravitonic(Ship ship) {
    ship.design.abilities.add(Ability::Gravitonic);
    return ship;
}

/// Without what only a plan knows of it.
inline Ship as_entered(Ship ship) {
    ship.course.reset();
    ship.loaded.clear();
    ship.fuel_unsettled = {};
    ship.has_orders_set_aside = false;
    return ship;
}

inline Ship on_mission(Ship ship, Mission mission, int target = 0) {
    ship.orders.set_mission(mission, target);
    return ship;
}

inline Ship with_code(Ship ship, std::string code) {
    ship.orders.friendly_code = std::move(code);
    return ship;
}

inline Ship placed(Ship ship, Position at) {
    if (ship.orders.waypoint == ship.position) {
        ship.orders.waypoint = at;
    }
    ship.position = at;
    return ship;
}

/// Player 1's game, with planets 1, 2, ... at these places.
inline Game game_under(Host host, const std::vector<Position>& planets = {}) {
    Game game{.turn = 1, .player = 1, .host = {host}};
    for (const Position at : planets) {
        const int id = static_cast<int>(game.planets.size()) + 1;
        game.planets.push_back({.id = id, .name = "Planet " + std::to_string(id), .position = at});
    }
    return game;
}

inline void stop_decay(Game& game) {
    game.settings.own_mines.decay_percent = game.settings.own_webs.decay_percent = 0;
}

inline Game with_ships(Game game, std::vector<Ship> ships) {
    game.ships = std::move(ships);
    return game;
}

/// To where the last order aims.
inline Course course_by(const std::vector<Steering>& steering) {
    Course course{.destination = steering.back().waypoint};
    for (const Steering& order : steering) {
        course.steps.push_back({order});
    }
    return course;
}

/// The ship flies these orders, one a turn, and no own ship tows it.
inline Trip flown(const World& world, const Ship& ship, const std::vector<Steering>& steering) {
    Party party = own_course(world, ship);
    set_course(party.leader(), course_by(steering), world.game());
    return predict_trip(world, party);
}

inline TurnRecord first_turn(const Game& game, const Ship& ship) {
    return predict_trip(World(game), ship).turns.front();
}

inline TurnRecord first_turn(Host host, const Ship& ship) {
    return first_turn(game_under(host), ship);
}

} // namespace warpline::testing
