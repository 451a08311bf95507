// The installed headers' functions: they check their arguments, which the rules themselves only assert.
#include <warpline/distance.hpp>
#include <warpline/movement.hpp>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "data/standard_list.hpp"
#include "rules/disputes.hpp"
#include "solvers/towing.hpp"
#include "text/doubt_words.hpp"
#include "trips/what_if.hpp"

#include <stdexcept>

#include <fmt/core.h>

namespace warpline {
namespace {

void require(std::string_view name, int value, int low, int high) {
    if (value < low || value > high) {
        throw std::invalid_argument(
            fmt::format("{} is {}, and must be from {} to {}", name, value, low, high));
    }
}

Offset checked(Offset offset) {
    require("dx", offset.dx, -limits::coordinate, limits::coordinate);
    require("dy", offset.dy, -limits::coordinate, limits::coordinate);
    return offset;
}

Host checked(Host host) {
    require("host", static_cast<int>(host), 0, static_cast<int>(all_hosts.size()) - 1);
    return host;
}

Flight checked(const Flight& flight) {
    require("fuel_factor", flight.fuel_factor, 0, limits::fuel_factor);
    require("warp", flight.warp.value, 0, limits::warp);
    require("mass", flight.mass.value, 0, limits::mass);
    require("fuel", flight.fuel.value, 0, flight.mass.value);
    require("towed", flight.towed.value, 0, limits::mass);
    checked(flight.waypoint);
    return flight;
}

Ship ship_of(const Flight& flight, Kilotons tank) {
    Engine engine;
    engine.factors.by_warp.fill(flight.fuel_factor);
    Ship ship = with_fuel(towing(at_warp(blank_ship(engine), flight.warp), flight.towed), flight.fuel);
    ship.design.fittings = flight.mass - flight.fuel;
    ship.design.tank = tank;
    ship.design.abilities.add_if(flight.gravitonic, Ability::Gravitonic);
    ship.orders.waypoint = ship.position + flight.waypoint;
    return ship;
}

template <typename Solve>
Arrivals arrivals(Host host, const Solve& solve) {
    try {
        ArrivalSets sets = solve(World({.host = {checked(host)}}));
        return {std::move(sets.fuelled), std::move(sets.empty)};
    } catch (const InputError& beyond_a_limit) {
        throw std::invalid_argument(beyond_a_limit.what());
    }
}

} // namespace

LightYears whole_distance(Offset offset) {
    return exact_distance(checked(offset));
}

LightYears host_distance(Offset offset) {
    return DistanceTable::built_in().distance(checked(offset));
}

int standard_fuel_factor(int engine, Warp warp) {
    const std::vector<Engine>& engines = standard_ship_list().engines;
    require("engine", engine, 1, static_cast<int>(engines.size()));
    require("warp", warp.value, 0, limits::warp);
    return engines[engine - 1].factors.at(warp);
}

Move predict_move(Host host, const Flight& flight) {
    return fly(movement_rules(checked(host)), checked(flight));
}

std::vector<std::string> estimate_reasons(Host host, const Flight& flight) {
    const Move move = predict_move(host, flight);
    return reasons(doubts_about(movement_rules(host), flight, move));
}

Arrivals find_tow_masses(Host host, const Flight& flight) {
    return arrivals(
        host, [&](const World& world) { return tow_masses(world, ship_of(checked(flight), flight.fuel)); });
}

Arrivals find_fuel_loads(Host host, const Flight& flight, Kilotons tank) {
    require("tank", tank.value, 0, limits::mass);
    return arrivals(host,
                    [&](const World& world) { return fuel_loads(world, ship_of(checked(flight), tank)); });
}

} // namespace warpline
