#include "answers/asked_ship.hpp"

#include "answers/what_if_ship.hpp"
#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "solvers/reach.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"

#include <algorithm>
#include <utility>
#include <variant>
#include <vector>

namespace warpline {
namespace {

int id_of_ship_in_sight(const Game& game, const IdOrName& name) {
    std::vector<NamedId> ships;
    ships.reserve(game.ships.size() + game.contacts.size());
    for (const Ship& ship : game.ships) {
        ships.push_back({ship.id, ship.name});
    }
    for (const Contact& contact : game.contacts) {
        ships.push_back({contact.id, contact.name});
    }
    const auto id = whole_number(name);
    if (id && std::ranges::find(ships, *id, &NamedId::id) == ships.end()) {
        reject("{}: player {} neither has nor sees a ship {}; the command fleet lists the own ones",
               "ship"_field, game.player, *id);
    }
    return resolve_name(name, ships, "ship", "ship"_field);
}

AskedShip ship_from_game(const World& world, const ShipDescription& described, Flags<ShipRule> rules) {
    const Game& game = world.game();
    const int id = id_of_ship_in_sight(game, *described.ship);
    if (const Ship* own = find_id(game.ships, id)) {
        return {*own};
    }
    if (!rules.has(ShipRule::NeedsNoFuelFigures)) {
        reject("{}: {} is a foreign ship, whose engine and fuel are not known; only reach takes one",
               "ship"_field, id);
    }
    if (described.hull || described.engine || described.mass || described.dry_mass || described.fuel ||
        described.damage || described.from || described.tow_mass || described.victim_fuel ||
        described.victim_cargo || described.mission || described.fcode || described.gravitonic) {
        reject(
            "{0}: {1} is a foreign ship, which takes only {2} and {3}; to assume more, describe it with {4} "
            "and without {0}",
            "ship"_field, id, "warp"_field, "to"_field, "from"_field);
    }
    const Contact* foreign = find_id(game.contacts, id);
    return {worst_case_ship(world, *foreign), foreign};
}

AskedShip made_up_ship(const ShipDescription& described, Flags<ShipRule> rules) {
    const bool burns_fuel = described.fuel || !rules.has(ShipRule::NeedsNoFuelFigures);
    if (burns_fuel && !described.engine) {
        reject("{} is missing: give an id from 1 to 9, or a name such as transwarp", "engine"_field);
    }
    if (burns_fuel && !described.hull && !described.mass && !described.dry_mass) {
        reject("the ship's mass is missing: give {}, {} or {}", "hull"_field, "mass"_field, "dry_mass"_field);
    }
    AskedShip asked{at_warp(blank_ship(Engine{}), {limits::warp})};
    if (!described.fuel) {
        asked.fuelling = described.mass ? Fuelling::LeastWithinMass : Fuelling::LeastAdded;
    }
    return asked;
}

/// A made-up ship that has no other mission is the robber.
Ship beside_victim(const World& world, Ship ship, const ShipDescription& described) {
    if (!described.ship && !described.mission) {
        ship.orders.set_mission(Mission::Rob);
    }
    const auto robs = [&](const Ship& member) {
        return member.position == ship.position && is_ordered_to_rob(member);
    };
    if (const Party party(world, ship); std::ranges::none_of(party.ships(), robs)) {
        reject("{} and {} need a robber: {} rob on a ship with beams, or one that robs what this ship tows",
               "victim_fuel"_field, "victim_cargo"_field, "mission"_field);
    }
    return with_victim(world, std::move(ship), described.victim_fuel.value_or(MassRange{}),
                       described.victim_cargo.value_or(MassRange{}));
}

void take_in_tow(AskedShip& asked, const std::variant<Kilotons, MassRange>& tow, Flags<ShipRule> rules) {
    const Kilotons* mass = std::get_if<Kilotons>(&tow);
    const MassRange towed = mass != nullptr ? MassRange{*mass, *mass} : std::get<MassRange>(tow);
    asked.tows_a_range = mass == nullptr;
    if (asked.tows_a_range && !rules.has(ShipRule::TakesTowRange)) {
        reject("{}: '{}..{}' is a range, which only load and reach take", "tow_mass"_field, towed.low.value,
               towed.high.value);
    }
    asked.towed = towed;
    asked.ship = towing(asked.ship, towed.high);
}

} // namespace

AskedShip asked_ship(const World& world, const ShipDescription& described, Flags<ShipRule> rules) {
    AskedShip asked =
        described.ship ? ship_from_game(world, described, rules) : made_up_ship(described, rules);
    apply_description(asked.ship, described, world);
    if (rules.has(ShipRule::OneLegOnly) && described.to.size() > 1) {
        reject("{}: this command takes one destination, not a course of several legs", "to"_field);
    }
    if (rules.has(ShipRule::NeedsWaypoint) && described.to.empty() && !described.ship) {
        reject("{} is missing: give the waypoint as X,Y", "to"_field);
    }
    if (described.victim_fuel || described.victim_cargo) {
        asked.ship = beside_victim(world, asked.ship, described);
    }
    if (described.tow_mass) {
        take_in_tow(asked, *described.tow_mass, rules);
    }
    return asked;
}

} // namespace warpline
