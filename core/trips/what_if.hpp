#pragma once

#include "game/ship.hpp"
#include "turn/world.hpp"

#include <span>

namespace warpline {

/// A ship of no particular hull, which can tow, cloak and jump if so ordered. It weighs nothing yet.
Ship blank_ship(const Engine& engine);

/// An empty ship of this hull.
Ship new_ship(const Hull& hull, const Engine& engine);

/// The same ship with this load in tow, in place of any real one.
Ship towing(Ship ship, Kilotons load);
void tow_a_load(Ship& ship, Kilotons load);

Ship with_fuel(Ship ship, Kilotons fuel);
Ship with_goods(Ship ship, const Goods& goods);
/// The ship at that place without orders. It has no id, so no other ship's orders bear on it.
Ship by_itself_at(Ship ship, Position at);

/// That of its engine's number, beyond which a light year gets dear.
Warp usual_warp(const Ship& ship);

/// A ship with a course leaves it, and heads for its destination.
Ship at_warp(Ship ship, Warp warp);

/// Sets the waypoint and the later ones, and calls off an intercept or a course. `legs` is not empty.
void set_waypoints(Ship& ship, std::span<const Position> legs);

/// The ship with what a foreign one alongside is taken to carry: the one that it tows, or else the first
/// hostile one.
Ship with_victim(const World& world, Ship ship, MassRange fuel, MassRange cargo);

/// The mass that the ship is ordered to tow or, without such orders, that of the first hostile ship
/// alongside.
std::optional<Kilotons> mass_to_tow(const World& world, const Ship& ship);

/// The ship as if fuel were no object: its engine burns nothing, and its tank is full.
Ship with_free_flight(Ship ship);

/// What is left of a mission when its intercept is called off.
Mission without_intercept(Mission mission);

/// A friendly code that means nothing to any host.
inline constexpr std::string_view code_for_flying = "fly";

/// Replaces the friendly code HYP, in any letter case.
void call_off_jump(Ship& ship);

} // namespace warpline
