#include "answers/what_if_ship.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "trips/what_if.hpp"
#include "turn/missions.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

namespace warpline {
namespace {

struct Battery {
    int count = 0;
    const Weapon* type = nullptr;

    Kilotons mass() const { return type != nullptr ? count * type->mass : 0_kt; }
};

Battery battery(const std::optional<Weaponry>& weaponry, const std::vector<Weapon>& types,
                std::string_view kind, std::string_view field) {
    return weaponry ? Battery{weaponry->count, &resolve_item(weaponry->type, types, kind, field)} : Battery{};
}

void apply_design(Design& design, const ShipDescription& described, const ShipList& list) {
    if (described.hull) {
        design.set_hull(resolve_item(*described.hull, list.hulls, "hull", "hull"_field));
    }
    if (described.engine) {
        design.set_engine(resolve_item(*described.engine, list.engines, "engine", "engine"_field));
    }
    if (described.beams || described.launchers) {
        const Battery launchers = battery(described.launchers, list.launchers, "launcher", "launchers"_field);
        const Battery beams = battery(described.beams, list.beams, "beam", "beams"_field);
        design.fittings = beams.mass() + launchers.mass();
        design.beams = beams.count;
        design.beam_type = beams.type != nullptr ? beams.type->id : 0;
        design.torpedo_type = launchers.type != nullptr ? launchers.type->id : 0;
        design.launchers = launchers.count;
        design.torpedo_cost = launchers.type != nullptr ? launchers.type->torpedo_cost : 0;
    }
    design.abilities.add_if(described.gravitonic, Ability::Gravitonic);
    design.tank = described.tank.value_or(design.tank);
}

void apply_cargo(Ship& ship, const ShipDescription& described) {
    if (!described.cargo && !described.clans && !described.supplies && !described.torpedoes &&
        !described.minerals) {
        return;
    }
    Cargo& cargo = ship.cargo;
    if (described.cargo) {
        cargo = {.supplies = cargo.supplies, .ammunition = cargo.ammunition};
        cargo.clans = *described.cargo;
    }
    cargo.clans = described.clans.value_or(cargo.clans);
    cargo.supplies = described.supplies.value_or(cargo.supplies);
    cargo.ammunition = described.torpedoes.value_or(cargo.ammunition);
    if (const auto& minerals = described.minerals) {
        cargo.tritanium = (*minerals)[0];
        cargo.duranium = (*minerals)[1];
        cargo.molybdenum = (*minerals)[2];
    }
    if (cargo.total() > ship.design.hold) {
        reject("{}: {} kt in all is more than the hold's {} kt",
               described.clans ? "clans"_field : "cargo"_field, cargo.total().value, ship.design.hold.value);
    }
}

void apply_fuel(Ship& ship, const ShipDescription& described) {
    ship.fuel = described.fuel.value_or(ship.fuel);
    if (ship.design.hull_id == 0 && !described.tank) {
        ship.design.tank = std::max(ship.design.tank, ship.fuel);
    }
    if ((described.fuel || described.tank) && ship.fuel > ship.design.tank) {
        reject("{}: {} kt is more than the tank's {} kt{}", "fuel"_field, ship.fuel.value,
               ship.design.tank.value, described.ship ? "" : fmt::format(" (see {})", "tank"_field));
    }
}

void apply_total_mass(Ship& ship, const ShipDescription& described) {
    if (described.mass && described.dry_mass) {
        reject("{} and {} exclude each other", "mass"_field, "dry_mass"_field);
    }
    if (const std::optional<Kilotons> total = described.mass ? described.mass : described.dry_mass) {
        const Kilotons included = ship.cargo.total() + (described.mass ? ship.fuel : 0_kt);
        if (*total < included) {
            reject("{}: {} kt is less than the {} kt of {}cargo that it includes",
                   described.mass ? "mass"_field : "dry_mass"_field, total->value, included.value,
                   described.mass ? "fuel and " : "");
        }
        ship.design.fittings = *total - included - ship.design.hull_mass;
    }
    if (ship.mass().value > limits::mass) {
        reject("{}: the ship weighs {} kt in all, and the limit is {} kt", "mass"_field, ship.mass().value,
               limits::mass);
    }
}

void apply_course(Ship& ship, const ShipDescription& described, const World& world) {
    // A course holds only for its own warps and its own start.
    if (described.warp || described.from) {
        ship = at_warp(ship, described.warp.value_or(ship.orders.warp));
    }
    if (described.from) {
        ship.position = world.space().fold(goal_named(world, *described.from, "from"_field).at);
        if (!described.ship) {
            ship.orders.waypoint = ship.position;
        }
    }
    if (described.to.size() > limits::legs) {
        reject("{}: {} legs are more than the limit of {}", "to"_field, described.to.size(), limits::legs);
    }
    std::vector<Position> legs;
    legs.reserve(described.to.size());
    for (const PointOrName& leg : described.to) {
        legs.push_back(goal_named(world, leg, "to"_field).at);
    }
    if (!legs.empty()) {
        set_waypoints(ship, legs);
    }
}

std::string mission_named(std::string_view text, const Ship& ship, const Game& game) {
    if (std::string key = mission_key_for(text); !key.empty()) {
        return key;
    }
    std::vector<std::string> keys;
    for (const MissionType* type : missions_for(ship, game)) {
        keys.push_back(mission_key(*type));
    }
    reject("{}: {} is not one of {}", "mission"_field, quoted_value(text),
           joined(find_id(game.ships, ship.id) != nullptr ? keys : mission_keys(), ", "));
}

void apply_mission(Ship& ship, const ShipDescription& described, const Game& game) {
    if (!described.mission && !described.target && !described.parameters) {
        return;
    }
    give_mission(ship, game,
                 {described.mission ? mission_named(*described.mission, ship, game) : "",
                  described.target.value_or(0), described.parameters.value_or(std::array{0, 0})});
    const MissionOrder given = mission_of(ship.orders);
    if (described.parameters && given.parameters != *described.parameters && !described.target) {
        const MissionType* type = find_mission(given.name, ship, game);
        const std::size_t count = type != nullptr ? parameter_names(*type).size() : 0;
        if (count < 2) {
            reject("{}: the mission {} takes {}", "parameters"_field, given.name,
                   count == 0 ? "none" : "only one");
        }
    }
    if (described.target && !acts_on_a_ship(ship.orders.mission)) {
        reject("{0} needs {1} tow or {1} intercept, or another that acts on a ship", "target"_field,
               "mission"_field);
    }
    if (described.mission && ship.orders.intercepts() && ship.orders.target == 0) {
        reject("{}: an intercept needs {}{}", "mission"_field, game.player != 0 ? "" : "a game and ",
               "target"_field);
    }
}

int enemy_named(const IdOrName& enemy, const Game& game) {
    if (whole_number(enemy) || game.player_names.empty()) {
        return number_between(enemy, 0, limits::player_number, "enemy"_field);
    }
    std::vector<NamedId> players{{0, "none"}};
    for (const auto& [id, name] : game.player_names) {
        players.push_back({id, name});
    }
    return resolve_name(enemy, players, "player", "enemy"_field);
}

void apply_enemy_and_code(Orders& orders, const ShipDescription& described, const Game& game) {
    if (described.enemy) {
        orders.enemy = enemy_named(*described.enemy, game);
    }
    if (described.fcode) {
        if (described.fcode->size() > 3) {
            reject("{}: {} has more than three characters", "fcode"_field, quoted_value(*described.fcode));
        }
        orders.friendly_code = *described.fcode;
    }
}

/// A made-up ship is taken to have what its orders call for.
void equip_for_orders(Ship& ship, const ShipDescription& described) {
    if (!described.launchers) {
        ship.design.launchers = 1;
    }
    if (!described.beams) {
        ship.design.beams = 1;
    }
    ship.design.bays = ship.orders.mission == Mission::BuildFighters ? 1 : 0;
    ship.money = {limits::mass};
}

} // namespace

void apply_description(Ship& ship, const ShipDescription& described, const World& world) {
    apply_design(ship.design, described, world.game().ship_list);
    apply_cargo(ship, described);
    apply_fuel(ship, described);
    ship.damage = described.damage.value_or(ship.damage);
    apply_total_mass(ship, described);
    apply_course(ship, described, world);
    apply_mission(ship, described, world.game());
    apply_enemy_and_code(ship.orders, described, world.game());
    if (!described.ship) {
        equip_for_orders(ship, described);
    }
}

} // namespace warpline
