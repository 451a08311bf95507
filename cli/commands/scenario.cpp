#include "commands/scenario.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "commands/plan_options.hpp"
#include "commands/ship_options.hpp"
#include "files/disk.hpp"
#include "solvers/reach.hpp"
#include "text/order_words.hpp"
#include "text/words.hpp"
#include "trips/what_if.hpp"

namespace warpline::cli {
namespace {

Race race_named(std::string_view text) {
    const std::vector<NamedId> races{{1, "Federation"}, {2, "Lizards"}, {3, "Birds"},    {4, "Fascists"},
                                     {5, "Privateers"}, {6, "Cyborgs"}, {7, "Crystals"}, {8, "Empire"},
                                     {9, "Robots"},     {10, "Rebels"}, {11, "Colonies"}};
    const std::map<int, Race> with_own_rules{
        {2, Race::Lizard}, {9, Race::Robot}, {10, Race::Rebel}, {11, Race::Colonies}};
    const auto found = with_own_rules.find(resolve_name(text, races, "race", "--race"));
    return found != with_own_rules.end() ? found->second : Race::Other;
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

MassRange mass_range(std::string_view text) {
    const std::size_t dots = text.find("..");
    const auto mass = [](std::string_view part) {
        return Kilotons{number_between(part, 0, limits::mass, "--tow-mass")};
    };
    const MassRange range{mass(text.substr(0, dots)),
                          mass(dots == std::string_view::npos ? text : text.substr(dots + 2))};
    if (range.low > range.high) {
        reject("--tow-mass: {} runs backward; write the lower mass first", quoted_value(text));
    }
    return range;
}

} // namespace

DistanceTable read_table(const std::string& path) {
    return DistanceTable::unpack(read_file(path), shown(path));
}

Game open_game(const GameOptions& options, const Typed& path, const Console& console, bool as_received) {
    Game game = planned_game(options, path, as_received);
    for (const std::string& warning : game.warnings) {
        console.warn(as_received ? "in the later turn, " + warning : warning);
    }
    if (options.table) {
        game.distances = std::make_shared<DistanceTable>(read_table(*options.table));
    }
    if (options.host) {
        return with_host(std::move(game), parse_host(*options.host, "--host"), "chosen with --host");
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
                               typed.damage || typed.from || typed.tow_mass || typed.mission ||
                               typed.friendly_code || typed.gravitonic;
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
    if (typed.tow_mass) {
        towed = mass_range(*typed.tow_mass);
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
