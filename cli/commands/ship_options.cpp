#include "commands/ship_options.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "trips/goal.hpp"
#include "trips/missions.hpp"
#include "trips/what_if.hpp"

namespace warpline::cli {
namespace {

void set_mass(Kilotons& mass, const Typed& text, std::string_view option) {
    if (text) {
        mass = {number_between(*text, 0, limits::mass, option)};
    }
}

struct Battery {
    int count = 0;
    const Weapon* type = nullptr;

    Kilotons mass() const { return type != nullptr ? count * type->mass : 0_kt; }
};

Battery battery(const Typed& text, const std::vector<Weapon>& types, std::string_view kind,
                std::string_view option) {
    if (!text) {
        return {};
    }
    const auto parts = split(*text, ',');
    if (parts.size() != 2) {
        reject("{}: {} is not a number and a type, such as 4,{}", option, quoted_value(*text),
               types.empty() ? 1 : types.back().id);
    }
    return {number_between(parts[0], 0, 100, option), &resolve_item(parts[1], types, kind, option)};
}

void apply_design(Design& design, const ShipOptions& options, const ShipList& list) {
    if (options.hull) {
        design.set_hull(resolve_item(*options.hull, list.hulls, "hull", "--hull"));
    }
    if (options.engine) {
        design.set_engine(resolve_item(*options.engine, list.engines, "engine", "--engine"));
    }
    if (options.beams || options.launchers) {
        const Battery launchers = battery(options.launchers, list.launchers, "launcher", "--launchers");
        const Battery beams = battery(options.beams, list.beams, "beam", "--beams");
        design.fittings = beams.mass() + launchers.mass();
        design.beams = beams.count;
        design.torpedo_type = launchers.type != nullptr ? launchers.type->id : 0;
        design.launchers = launchers.count;
        design.torpedo_cost = launchers.type != nullptr ? launchers.type->torpedo_cost : 0;
    }
    design.abilities.add_if(options.gravitonic, Ability::Gravitonic);
    set_mass(design.tank, options.tank, "--tank");
}

void apply_load(Ship& ship, const ShipOptions& options) {
    Cargo& cargo = ship.cargo;
    if (options.cargo) {
        cargo = {.supplies = cargo.supplies, .ammunition = cargo.ammunition};
    }
    set_mass(cargo.clans, options.cargo, "--cargo");
    set_mass(cargo.clans, options.clans, "--clans");
    set_mass(cargo.supplies, options.supplies, "--supplies");
    set_mass(cargo.ammunition, options.torpedoes, "--torpedoes");
    if (options.minerals) {
        const auto parts = split(*options.minerals, ',');
        if (parts.size() != 3) {
            reject("--minerals: {} is not three amounts, such as 30,0,20", quoted_value(*options.minerals));
        }
        set_mass(cargo.tritanium, std::string(parts[0]), "--minerals");
        set_mass(cargo.duranium, std::string(parts[1]), "--minerals");
        set_mass(cargo.molybdenum, std::string(parts[2]), "--minerals");
    }
    if ((options.cargo || options.clans || options.supplies || options.torpedoes || options.minerals) &&
        cargo.total() > ship.design.hold) {
        reject("{}: {} kt in all is more than the hold's {} kt", options.clans ? "--clans" : "--cargo",
               cargo.total().value, ship.design.hold.value);
    }
    set_mass(ship.fuel, options.fuel, "--fuel");
    if (ship.design.hull_id == 0 && !options.tank) {
        ship.design.tank = std::max(ship.design.tank, ship.fuel);
    }
    if ((options.fuel || options.tank) && ship.fuel > ship.design.tank) {
        reject("--fuel: {} kt is more than the tank's {} kt{}", ship.fuel.value, ship.design.tank.value,
               options.ship ? "" : " (see --tank)");
    }
    if (options.damage) {
        ship.damage = number_between(*options.damage, 0, limits::damage, "--damage");
    }
}

void apply_total_mass(Ship& ship, const ShipOptions& options) {
    if (options.mass && options.dry_mass) {
        reject("--mass and --dry-mass exclude each other");
    }
    if (options.mass || options.dry_mass) {
        const std::string_view option = options.mass ? "--mass" : "--dry-mass";
        const Kilotons fuel = options.mass ? ship.fuel : 0_kt;
        Kilotons total;
        set_mass(total, options.mass ? options.mass : options.dry_mass, option);
        if (total < fuel + ship.cargo.total()) {
            reject("{}: {} kt is less than the {} kt of {}cargo that it includes", option, total.value,
                   (fuel + ship.cargo.total()).value, options.mass ? "fuel and " : "");
        }
        ship.design.fittings = total - fuel - ship.cargo.total() - ship.design.hull_mass;
    }
    if (ship.mass().value > limits::mass) {
        reject("--mass: the ship weighs {} kt in all, and the limit is {} kt", ship.mass().value,
               limits::mass);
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
    reject("--mission: {} is not one of {}", quoted_value(text),
           joined(find_id(game.ships, ship.id) != nullptr ? keys : mission_keys(), ", "));
}

std::array<int, 2> typed_parameters(std::string_view text) {
    constexpr int largest = 10'000;
    const auto parts = split(text, ',');
    if (parts.size() > 2) {
        reject("--parameters: {} is not one or two numbers, such as 20,0", quoted_value(text));
    }
    return {number_between(parts.front(), 0, largest, "--parameters"),
            parts.size() == 2 ? number_between(parts.back(), 0, largest, "--parameters") : 0};
}

int enemy_named(std::string_view text, const Game& game) {
    if (whole_number(text) || game.player_names.empty()) {
        return number_between(text, 0, limits::player_number, "--enemy");
    }
    std::vector<NamedId> players{{0, "none"}};
    for (const auto& [id, name] : game.player_names) {
        players.push_back({id, name});
    }
    return resolve_name(text, players, "player", "--enemy");
}

void apply_mission(Ship& ship, const ShipOptions& options, const Game& game) {
    Orders& orders = ship.orders;
    if (options.mission || options.target || options.parameters) {
        give_mission(ship, game,
                     {options.mission ? mission_named(*options.mission, ship, game) : "",
                      options.target ? number_between(*options.target, 1, limits::mass, "--target") : 0,
                      options.parameters ? typed_parameters(*options.parameters) : std::array{0, 0}});
    }
    if (options.parameters && mission_of(orders).parameters != typed_parameters(*options.parameters) &&
        !options.target) {
        const MissionType* type = find_mission(mission_of(orders).name, ship, game);
        const std::size_t count = type != nullptr ? parameter_names(*type).size() : 0;
        if (count < 2) {
            reject("--parameters: the mission {} takes {}", mission_of(orders).name,
                   count == 0 ? "none" : "only one");
        }
    }
    if (options.enemy) {
        orders.enemy = enemy_named(*options.enemy, game);
    }
    if (options.friendly_code) {
        if (options.friendly_code->size() > 3) {
            reject("--fcode: {} has more than three characters", quoted_value(*options.friendly_code));
        }
        orders.friendly_code = *options.friendly_code;
    }
    if (options.target && !acts_on_a_ship(orders.mission)) {
        reject("--target needs --mission tow or --mission intercept, or another that acts on a ship");
    }
    if (options.mission && ship.orders.intercepts() && orders.target == 0) {
        reject("--mission: an intercept needs {}--target", options.ship ? "" : "--game and ");
    }
    if (!options.ship) {
        // A described ship is taken to have what its orders call for.
        if (!options.launchers) {
            ship.design.launchers = 1;
        }
        if (!options.beams) {
            ship.design.beams = 1;
        }
        ship.design.bays = orders.mission == Mission::BuildFighters ? 1 : 0;
        ship.money = limits::mass;
    }
}

void apply_course(Ship& ship, const ShipOptions& options, const World& world) {
    if (options.warp) {
        ship.orders.warp = {number_between(*options.warp, 0, limits::warp, "--warp")};
    }
    if (options.from) {
        ship.position = world.space().fold(parse_goal(world, *options.from, "--from").at);
        if (!options.ship) {
            ship.orders.waypoint = ship.position;
        }
    }
    if (options.to.size() > limits::legs) {
        reject("--to: {} legs are more than the limit of {}", options.to.size(), limits::legs);
    }
    std::vector<Position> legs;
    legs.reserve(options.to.size());
    for (const std::string& leg : options.to) {
        legs.push_back(parse_goal(world, leg, "--to").at);
    }
    if (!legs.empty()) {
        set_course(ship, legs);
    }
}

} // namespace

Ship described_ship(const ShipOptions& options, bool only_geometry) {
    if (!only_geometry && !options.engine) {
        reject("--engine is missing: give an id from 1 to 9, or a name such as transwarp");
    }
    if (!only_geometry && !options.hull && !options.mass && !options.dry_mass) {
        reject("the ship's mass is missing: give --hull, --mass or --dry-mass");
    }
    return at_warp(blank_ship(Engine{}), {limits::warp});
}

void apply_ship_options(Ship& ship, const ShipOptions& options, const World& world) {
    apply_design(ship.design, options, world.game().ship_list);
    apply_load(ship, options);
    apply_total_mass(ship, options);
    apply_course(ship, options, world);
    apply_mission(ship, options, world.game());
}

} // namespace warpline::cli
