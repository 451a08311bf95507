#include "files/classic/order_commands.hpp"

#include "base/text.hpp"
#include "trips/what_if.hpp"

namespace warpline {
namespace {

constexpr int longest_waypoint_side = 3'000;
constexpr Range planet_amount{0, 1'000'000'000};

struct CommodityCodes {
    int ship;
    int planet;
    int pending; ///< its place among the six amounts of an unload or a transfer
};

CommodityCodes codes_of(Commodity commodity) {
    constexpr std::array<CommodityCodes, commodities.size()> codes{
        {{11, 25, 0}, {12, 26, 1}, {13, 27, 2}, {14, 28, 3}, {15, 30, 5}, {16, 29, 4}}};
    return codes.at(static_cast<std::size_t>(commodity));
}

int offset_of(int code) {
    return unit_field(code)->offset;
}

/// A standard mission wins over a race's special one with the same effect, as Cloak does over Super Spy.
std::optional<int> number_of_mission(Mission mission, const MissionNumbers& numbers) {
    const int special = numbers.explore_is_special ? 1 : MissionNumbers::special;
    std::vector<int> candidates{0};
    for (int number = 2; number <= MissionNumbers::last_standard; ++number) {
        if (number != MissionNumbers::special) {
            candidates.push_back(number);
        }
    }
    candidates.push_back(special);
    // The other extended missions take parameters, which a plan does not have.
    if (numbers.extended_from && mission == Mission::BuildTorpedoes) {
        candidates.push_back(*numbers.extended_from);
    }
    for (const int number : candidates) {
        if (mission != Mission::Unmodelled && number <= 10'000 && numbers.resolve(number, false) == mission) {
            return number;
        }
    }
    return std::nullopt;
}

std::string checked_code(const Ship& ship, Host host) {
    const std::string& code = ship.orders.friendly_code;
    const char last = host == Host::THost ? 'z' : '~';
    if (code.size() != 3 ||
        std::any_of(code.begin(), code.end(), [&](char c) { return c < ' ' || c > last; })) {
        reject("ship {}: the friendly code {} is not three ASCII characters from the blank to '{}'", ship.id,
               quoted_value(code), last);
    }
    return code;
}

std::string checked_waypoint(const Ship& ship, const Space& space) {
    const Offset way = space.way(ship.position, ship.orders.waypoint);
    if (std::max(std::abs(way.dx), std::abs(way.dy)) > longest_waypoint_side) {
        reject("ship {}: its waypoint is more than {} ly away in X or Y", ship.id, longest_waypoint_side);
    }
    return little_endian(way.dx, 2) + little_endian(way.dy, 2);
}

void add_ship_commands(const ShipEntry& entry, const ClassicGame& classic, const Space& space,
                       std::vector<TurnCommand>& commands) {
    const Ship& ship = entry.after;
    const Orders& was = entry.before.orders;
    const Orders& now = ship.orders;
    const auto add_number = [&](int code, int value) {
        if (!Range{0, 10'000}.holds(value)) {
            reject("ship {}: {} is more than a turn file may give a ship", ship.id, value);
        }
        commands.push_back({code, ship.id, little_endian(value, 2)});
    };
    if (now.friendly_code != was.friendly_code) {
        commands.push_back(
            {command_code::friendly_code, ship.id, checked_code(ship, classic.game.host.kind)});
    }
    if (now.warp != was.warp) {
        add_number(command_code::warp, now.warp.value);
    }
    if (now.waypoint != was.waypoint) {
        commands.push_back({command_code::waypoint, ship.id, checked_waypoint(ship, space)});
    }
    if ((now.mission != was.mission || now.target != was.target) && classic.game.host.kind != Host::THost &&
        mission_order(classic.turn.message_orders, ship.id) != nullptr) {
        reject("ship {}: a message to PHost sets its mission, and would override the plan's: delete that "
               "command in the client",
               ship.id);
    }
    if (now.mission != was.mission) {
        const std::optional<int> number = number_of_mission(now.mission, classic.missions);
        if (!number) {
            reject("ship {}: this player has no mission {} that can be written without more details: set it "
                   "in the client",
                   ship.id, mission_key(now.mission));
        }
        add_number(command_code::mission, *number);
    }
    // An argument is cleared with the mission that used it, and otherwise left alone.
    for (const auto& [mission, code] : {std::pair(Mission::Tow, command_code::tow_target),
                                        std::pair(Mission::Intercept, command_code::intercept_target)}) {
        if ((now.mission != was.mission || now.target != was.target) &&
            (now.mission == mission || was.mission == mission)) {
            add_number(code, now.mission == mission ? now.target : 0);
        }
    }
    for (const Commodity commodity : commodities) {
        if (carried(ship, commodity) != carried(entry.before, commodity)) {
            add_number(codes_of(commodity).ship, carried(ship, commodity).value);
        }
    }
}

/// From the record, since the game caps a planet's stock.
TurnCommand planet_command(const StockChange& change, const Units& units) {
    const int code = codes_of(change.commodity).planet;
    const std::int64_t before = find_unit(units, UnitKind::Planet, change.planet)->i32(offset_of(code));
    const std::int64_t after = before + change.gain.value;
    if (!planet_amount.holds(static_cast<double>(after))) {
        reject("planet {} has {} {}, and cannot {} {}", change.planet, before,
               commodity_key(change.commodity), after < 0 ? "give" : "take", std::abs(change.gain.value));
    }
    if (after == 0 && change.commodity == Commodity::Clans) {
        reject("planet {} would lose its last clan: if that is meant, do it in the client", change.planet);
    }
    return {code, change.planet, little_endian(after, 4)};
}

} // namespace

std::vector<TurnCommand> commands_for(const Checklist& list, const ClassicGame& classic, const Space& space) {
    std::vector<TurnCommand> commands;
    for (const ShipEntry& entry : list.ships) {
        add_ship_commands(entry, classic, space, commands);
    }
    for (const StockChange& change : list.planets) {
        commands.push_back(planet_command(change, classic.turn.units()));
    }
    return commands;
}

std::vector<Position> unbalanced_places(const Units& before, const Units& after, const Game& game,
                                        Commodity commodity) {
    const CommodityCodes codes = codes_of(commodity);
    std::map<Position, std::int64_t> gains;
    const auto count = [&](const Units& units, int sign) {
        for (const ByteReader& ship : units.ships) {
            gains[ship.position(13)] +=
                sign * (ship.i16(offset_of(codes.ship)) +
                        ship.i16(offset_of(command_code::unload) + 2 * codes.pending) +
                        ship.i16(offset_of(command_code::transfer) + 2 * codes.pending));
        }
        for (const ByteReader& record : units.planets) {
            const Planet* planet = find_id(game.planets, unit_id(UnitKind::Planet, record));
            if (planet != nullptr && planet->owner == game.player) {
                gains[planet->position] += sign * std::int64_t{record.i32(offset_of(codes.planet))};
            }
        }
    };
    count(after, 1);
    count(before, -1);
    std::vector<Position> places;
    for (const auto& [place, gain] : gains) {
        if (gain != 0) {
            places.push_back(place);
        }
    }
    return places;
}

} // namespace warpline
