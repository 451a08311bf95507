#include "commands/scenario.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "commands/plan_options.hpp"
#include "commands/ship_options.hpp"
#include "disk/disk.hpp"
#include "solvers/reach.hpp"
#include "text/order_words.hpp"
#include "text/words.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"

namespace warpline::cli {
namespace {

Race race_named(std::string_view text) {
    const std::vector<NamedId> races{{1, "Federation"}, {2, "Lizards"}, {3, "Birds"},    {4, "Fascists"},
                                     {5, "Privateers"}, {6, "Cyborgs"}, {7, "Crystals"}, {8, "Empire"},
                                     {9, "Robots"},     {10, "Rebels"}, {11, "Colonies"}};
    return race_numbered(resolve_name(text, races, "race", "--race"));
}

Game game_for_ship(const Options& options, const Console& console) {
    if (options.ship.ship && !options.game.game) {
        reject("--ship needs --game");
    }
    Game game = open_game(options.game, options.game.game, console);
    if (options.ship.race) {
        game.race = race_named(*options.ship.race);
    }
    return game;
}

int ship_id(const Game& game, std::string_view text) {
    std::vector<NamedId> ships;
    ships.reserve(game.ships.size() + game.contacts.size());
    for (const Ship& ship : game.ships) {
        ships.push_back({ship.id, ship.name});
    }
    for (const Contact& contact : game.contacts) {
        ships.push_back({contact.id, contact.name});
    }
    const auto id = whole_number(text);
    if (id && std::none_of(ships.begin(), ships.end(), [&](const NamedId& ship) { return ship.id == *id; })) {
        reject("--ship: player {} neither has nor sees a ship {}; the command fleet lists the own ones",
               game.player, *id);
    }
    return resolve_name(text, ships, "ship", "--ship");
}

MassRange mass_range(std::string_view text, std::string_view option) {
    const std::size_t dots = text.find("..");
    const auto mass = [&](std::string_view part) {
        return Kilotons{number_between(part, 0, limits::mass, option)};
    };
    const MassRange range{mass(text.substr(0, dots)),
                          mass(dots == std::string_view::npos ? text : text.substr(dots + 2))};
    if (range.low > range.high) {
        reject("{}: {} runs backward; write the lower mass first", option, quoted_value(text));
    }
    return range;
}

/// A described ship that has no other mission is the robber.
Ship beside_victim(const World& world, Ship ship, const ShipOptions& typed) {
    if (!typed.ship && !typed.mission) {
        ship.orders.set_mission(Mission::Rob);
    }
    const auto robs = [&](const Ship& member) {
        return member.position == ship.position && is_ordered_to_rob(member);
    };
    if (const Party party(world, ship); std::none_of(party.ships().begin(), party.ships().end(), robs)) {
        reject("--victim-fuel and --victim-cargo need a robber: --mission rob on a ship with beams, or one "
               "that robs what this ship tows");
    }
    return with_victim(world, std::move(ship), mass_range(typed.victim_fuel.value_or("0"), "--victim-fuel"),
                       mass_range(typed.victim_cargo.value_or("0"), "--victim-cargo"));
}

} // namespace

DistanceTable read_table(const std::filesystem::path& path) {
    return DistanceTable::unpack(read_file(path), shown(path));
}

Game planned_game(const FittedPlan& fitted, const GameOptions& options) {
    Game game = with_plan(fitted.game, fitted.plan);
    if (options.host) {
        return with_host(std::move(game), parse_host(*options.host, "--host"), "chosen with --host");
    }
    return game;
}

Game open_game(const GameOptions& options, const TypedPath& path, const Console& console, bool as_received) {
    const FittedPlan fitted = opened_plan(options, path, as_received);
    for (const std::string& warning : fitted.game.warnings) {
        console.warn(as_received ? "in the later turn, " + warning : warning);
    }
    Game game = planned_game(fitted, options);
    if (!fitted.plan.set_aside.empty()) {
        for (const std::string& warning : conflict_warnings(fitted, World(game))) {
            console.warn(warning);
        }
    }
    return game;
}

std::string host_text(const Game& game) {
    const std::string_view title = host_title(game.host.kind);
    return game.player == 0 ? std::string(title) : fmt::format("{} ({})", title, game.host.reason);
}

Scenario::Scenario(const Options& options, const Console& console, Flags<Need> needs)
    : world(game_for_ship(options, console)) {
    const ShipOptions& typed = options.ship;
    const Game& game = world.game();
    if (typed.ship) {
        const int id = ship_id(game, *typed.ship);
        const Ship* own = find_id(game.ships, id);
        foreign = own == nullptr ? find_id(game.contacts, id) : nullptr;
        if (foreign != nullptr && !needs.has(Need::OnlyGeometry)) {
            reject("--ship: {} is a foreign ship, whose engine and fuel are not known; only reach takes one",
                   id);
        }
        const bool described = typed.hull || typed.engine || typed.mass || typed.dry_mass || typed.fuel ||
                               typed.damage || typed.from || typed.tow_mass || typed.victim_fuel ||
                               typed.victim_cargo || typed.mission || typed.friendly_code || typed.gravitonic;
        if (foreign != nullptr && described) {
            reject("--ship: {} is a foreign ship, which takes only --warp and --to; to assume more, describe "
                   "it with --from and without --ship",
                   id);
        }
        ship = own != nullptr ? *own : worst_case_ship(world, *foreign);
    } else {
        ship = described_ship(typed, needs.has(Need::OnlyGeometry) && !typed.fuel);
        fuelling = typed.fuel   ? Fuelling::Aboard
                   : typed.mass ? Fuelling::LeastWithinMass
                                : Fuelling::LeastAdded;
    }
    apply_ship_options(ship, typed, world);
    warp = typed.warp ? std::optional(ship.orders.warp) : std::nullopt;
    if (needs.has(Need::OnePlace) && typed.to.size() > 1) {
        reject("--to: this command takes one destination, not a course of several legs");
    }
    if (needs.has(Need::Waypoint) && typed.to.empty() && !typed.ship) {
        reject("--to is missing: give the waypoint as X,Y");
    }
    if (typed.victim_fuel || typed.victim_cargo) {
        ship = beside_victim(world, ship, typed);
    }
    if (typed.tow_mass) {
        towed = mass_range(*typed.tow_mass, "--tow-mass");
        tows_a_range = typed.tow_mass->find("..") != std::string::npos;
        if (tows_a_range && !needs.has(Need::TowRange)) {
            reject("--tow-mass: {} is a range, which only load and reach take",
                   quoted_value(*typed.tow_mass));
        }
        ship = towing(ship, towed->high);
    }
}

std::string situation(const World& world, const Ship& ship, bool with_fuel) {
    const ShipList& list = world.game().ship_list;
    std::vector parts{host_text(world.game())};
    if (ship.id != 0) {
        parts.push_back(fmt::format("ship {} {}", ship.id, ship.name));
    }
    if (const Hull* hull = find_id(list.hulls, ship.design.hull_id)) {
        parts.push_back(hull->name);
    }
    if (const Engine* engine = find_id(list.engines, ship.design.engine_id)) {
        parts.push_back(engine->name + (ship.can(Ability::Gravitonic) ? ", gravitonic" : ""));
    }
    parts.push_back(with_fuel ? fmt::format("{} kt with {} kt of fuel", ship.mass().value, ship.fuel.value)
                              : fmt::format("{} kt without fuel", ship.dry_mass().value));
    if (ship.damage > 0) {
        parts.push_back(fmt::format("{}% damage", ship.damage));
    }
    if (const std::string mission = mission_title(ship.orders); !mission.empty()) {
        parts.push_back("mission " + mission);
    }
    parts.push_back("from " + place_name(world, ship.position));
    return joined(parts, "; ");
}

} // namespace warpline::cli
