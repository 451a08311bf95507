#include "formats/classic/order_commands.hpp"

namespace warpline {
namespace {

constexpr Range planet_amount{0, 1'000'000'000};

struct CommodityCodes {
    int ship;
    int planet;
};

CommodityCodes codes_of(Commodity commodity) {
    constexpr std::array<CommodityCodes, commodities.size()> codes{
        {{11, 25}, {12, 26}, {13, 27}, {14, 28}, {15, 30}, {16, 29}, {18, 31}}};
    return codes.at(static_cast<std::size_t>(commodity));
}

int offset_of(int code) {
    return unit_field(code)->offset;
}

/// What the record has where it keeps whom to intercept, and whom to tow.
std::array<int, 2> arguments_of(const Orders& orders) {
    if (orders.has_target()) {
        return orders.mission == Mission::Tow ? std::array{0, orders.target} : std::array{orders.target, 0};
    }
    return mission_of(orders).parameters;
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
        commands.push_back({command_code::friendly_code, ship.id, now.friendly_code});
    }
    if (now.warp != was.warp) {
        add_number(command_code::warp, now.warp.value);
    }
    if (now.waypoint != was.waypoint) {
        const Offset way = space.way(ship.position, now.waypoint);
        commands.push_back(
            {command_code::waypoint, ship.id, little_endian(way.dx, 2) + little_endian(way.dy, 2)});
    }
    if (now.enemy != was.enemy) {
        add_number(command_code::enemy, now.enemy);
    }
    if (mission_of(now) != mission_of(was)) {
        if (classic.game.host.kind != Host::THost &&
            mission_order(classic.turn.client.commands, ship.id) != nullptr) {
            reject("ship {}: a message to PHost sets its mission, and would override the plan's: delete that "
                   "command in the client",
                   ship.id);
        }
        // The checklist has refused a mission without a number.
        add_number(command_code::mission,
                   now.mission_in_game.value_or(NumberedMission{}).number.value_or(-1));
        // An argument is cleared with the mission that used it, and otherwise left alone.
        const MissionType* type = find_mission(mission_of(now).name, ship, classic.game);
        for (const auto& [index, code] :
             {std::pair(0, command_code::intercept_target), std::pair(1, command_code::tow_target)}) {
            if (type == nullptr || type->parameters.at(index) != MissionType::Parameter::None ||
                arguments_of(was).at(index) != 0) {
                add_number(code, arguments_of(now).at(index));
            }
        }
    }
    for (const Commodity commodity : commodities) {
        if (carried(ship, commodity) != carried(entry.before, commodity)) {
            add_number(codes_of(commodity).ship, carried(ship, commodity).value);
        }
    }
    if (ship.drop != entry.before.drop) {
        const Cargo& cargo = ship.drop.cargo;
        std::string amounts;
        for (const Kilotons amount : {ship.drop.fuel, cargo.tritanium, cargo.duranium, cargo.molybdenum,
                                      cargo.clans, cargo.supplies}) {
            amounts += little_endian(amount.value, 2);
        }
        commands.push_back({command_code::unload, ship.id, amounts + little_endian(ship.drop.planet, 2)});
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

} // namespace warpline
