#include "formats/classic/turn_faults.hpp"

#include "base/text.hpp"
#include "formats/classic/unit_commands.hpp"

namespace warpline {
namespace {

constexpr Range ship_value{0, 10'000};
constexpr Range planet_value{0, 1'000'000'000};
constexpr Range waypoint_side{-3'000, 3'000};
constexpr Range classic_ship_id{1, 999};
constexpr int tow_mission = 7;
constexpr int intercept_mission = 8;

/// Where the records have the amount of one good.
struct Good {
    std::string_view name;
    int in_ship = 0;
    int on_planet = 0;
    int pending = -1; ///< its place among the six amounts of an unload or a transfer
    bool can_be_spent = true;
};

constexpr Good supplies{"supplies", 73, 33, 5};
constexpr Good money{"megacredits", 105, 37};
constexpr std::array goods{Good{"fuel", 65, 13, 0, false},
                           Good{"tritanium", 67, 17, 1},
                           Good{"duranium", 69, 21, 2},
                           Good{"molybdenum", 71, 25, 3},
                           Good{"clans", 43, 29, 4, false},
                           supplies,
                           money};

int offset_of_command(int code) {
    return unit_field(code)->offset;
}

std::array<int, 2> pending_offsets(const Good& good) {
    return {offset_of_command(command_code::unload) + 2 * good.pending,
            offset_of_command(command_code::transfer) + 2 * good.pending};
}

int load_of_hold(const ByteReader& ship) {
    return ship.i16(67) + ship.i16(69) + ship.i16(71) + ship.i16(73) + ship.i16(43) + ship.i16(29);
}

std::vector<std::string> faults_of_ship(const ByteReader& was, const ByteReader& now, const Game& game) {
    std::vector<std::string> faults;
    const auto check = [&](std::string_view what, int old_value, int value, Range range) {
        if (value != old_value && !range.holds(value)) {
            faults.push_back(
                fmt::format("its {} is {}, and must be from {} to {}", what, value, range.low, range.high));
        }
    };
    const auto check_at = [&](std::string_view what, int offset, Range range) {
        check(what, was.i16(offset), now.i16(offset), range);
    };
    const Ship* ship = find_id(game.ships, unit_id(UnitKind::Ship, now));
    const bool knows_hull = ship != nullptr && !game.wrong_ship_list;
    check_at("warp", 7, valid::warp);
    check_at("waypoint in X", 9, waypoint_side);
    check_at("waypoint in Y", 11, waypoint_side);
    check_at("mission", 33, ship_value);
    for (const auto& [mission, offset] : {std::pair(tow_mission, 37), std::pair(intercept_mission, 103)}) {
        // A client clears the target of a mission that has lost it.
        const bool names_a_ship = now.i16(33) == mission && now.i16(offset) != 0;
        check_at("mission's argument", offset, names_a_ship ? classic_ship_id : ship_value);
    }
    for (const Good& good : goods) {
        const bool is_fuel = &good == &goods.front();
        check_at(fmt::format("amount of {}", good.name), good.in_ship,
                 is_fuel && knows_hull ? Range{0, ship->design.tank.value} : ship_value);
        if (good.pending >= 0) {
            for (const int offset : pending_offsets(good)) {
                check_at(fmt::format("transfer of {}", good.name), offset, ship_value);
            }
        }
    }
    check_at("ammunition", 29, ship_value);
    if (knows_hull) {
        check("cargo", load_of_hold(was), load_of_hold(now), {0, ship->design.hold.value});
    }
    const std::string_view code = now.raw(4, 3);
    if (game.host.kind == Host::THost && code != was.raw(4, 3) &&
        std::ranges::any_of(code, [](char c) { return c < ' ' || c > 'z'; })) {
        faults.push_back(
            fmt::format("its friendly code {} has a character that HOST does not take", quoted_value(code)));
    }
    return faults;
}

void add_range_faults(const Units& before, const Units& after, const Game& game,
                      std::vector<TurnFault>& faults) {
    for (const ByteReader& now : after.ships) {
        const int id = unit_id(UnitKind::Ship, now);
        const ByteReader* was = find_unit(before, UnitKind::Ship, id);
        for (const std::string& fault : was != nullptr ? faults_of_ship(*was, now, game) : Warnings()) {
            faults.push_back({now.position(13), id, fmt::format("ship {}: {}", id, fault)});
        }
    }
    for (const ByteReader& now : after.planets) {
        const int id = unit_id(UnitKind::Planet, now);
        const ByteReader* was = find_unit(before, UnitKind::Planet, id);
        const Planet* planet = find_id(game.planets, id);
        for (const Good& good : goods) {
            const int amount = now.i32(good.on_planet);
            if (was != nullptr && amount != was->i32(good.on_planet) && !planet_value.holds(amount)) {
                faults.push_back({planet != nullptr ? planet->position : Position{}, 0,
                                  fmt::format("planet {}: its amount of {} is {}", id, good.name, amount)});
            }
        }
    }
}

/// A place and an owner: ships under remote control keep an account of their own.
using Account = std::pair<Position, int>;

std::map<Account, std::int64_t> gains_of(const Good& good, const Units& before, const Units& after,
                                         const Game& game) {
    std::map<Account, std::int64_t> gains;
    for (const auto& [units, sign] : {std::pair(&after, 1), std::pair(&before, -1)}) {
        for (const ByteReader& ship : units->ships) {
            std::int64_t& gain = gains[{ship.position(13), ship.i16(2)}];
            gain += std::int64_t{sign} * ship.i16(good.in_ship);
            if (good.pending >= 0) {
                const auto [unload, transfer] = pending_offsets(good);
                gain += std::int64_t{sign} * (ship.i16(unload) + ship.i16(transfer));
            }
        }
        for (const ByteReader& record : units->planets) {
            const Planet* planet = find_id(game.planets, unit_id(UnitKind::Planet, record));
            if (planet != nullptr && planet->owner == game.player) {
                gains[{planet->position, game.player}] += std::int64_t{sign} * record.i32(good.on_planet);
            }
        }
    }
    return gains;
}

TurnFault imbalance_at(Position place, std::string_view good, std::int64_t gain, const Game& game) {
    const auto planet = std::ranges::find(game.planets, place, &Planet::position);
    const auto ship = std::ranges::find(game.ships, place, &Ship::position);
    return {place, ship != game.ships.end() ? ship->id : 0,
            fmt::format("the {} at {}({},{}) {} not add up: there {} {} {} than the host sent", good,
                        planet != game.planets.end() ? planet->name + " " : "", place.x, place.y,
                        good.ends_with('s') ? "do" : "does", std::abs(gain) == 1 ? "is" : "are",
                        std::abs(gain), gain > 0 ? "more" : "less")};
}

void add_balance_faults(const Units& before, const Units& after, const Game& game,
                        std::vector<TurnFault>& faults) {
    // Supplies can be sold for a megacredit each.
    std::map<Account, std::int64_t> sold = gains_of(supplies, before, after, game);
    for (const Good& good : goods) {
        for (auto [account, gain] : gains_of(good, before, after, game)) {
            gain += good.name == money.name ? std::min<std::int64_t>(sold[account], 0) : 0;
            if (gain > 0 || (gain < 0 && !good.can_be_spent)) {
                faults.push_back(imbalance_at(account.first, good.name, gain, game));
            }
        }
    }
}

} // namespace

std::vector<TurnFault> faults_of(const TurnRecords& turn, const Units& after, const Game& game) {
    // An unpacker may mend the result, and a client's turn file starts from that.
    const Units& before = turn.as_unpacked ? *turn.as_unpacked
                          : turn.received  ? *turn.received
                                           : turn.units();
    std::vector<TurnFault> faults;
    if (!game.map_missing && !game.wrong_map) {
        add_balance_faults(before, after, game, faults);
    }
    add_range_faults(before, after, game, faults);
    return faults;
}

} // namespace warpline
