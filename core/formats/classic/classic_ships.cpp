#include "base/text.hpp"
#include "formats/classic/classic_sections.hpp"
#include "formats/ship_parts.hpp"

#include <algorithm>

namespace warpline {
namespace {

ShipParts parts_in_record(const ByteReader& record) {
    return {.hull = record.i16(19),
            .engine = record.i16(17),
            .beam = record.i16(21),
            .beams = record.i16(23, valid::part_count, "number of beams"),
            .launcher = record.i16(27),
            .launchers = record.i16(31, valid::part_count, "number of launchers"),
            .bays = record.i16(25, valid::part_count, "number of bays")};
}

Cargo minerals_in_record(const ByteReader& record, int offset) {
    return {.tritanium = record.amount(offset, "tritanium"),
            .duranium = record.amount(offset + 2, "duranium"),
            .molybdenum = record.amount(offset + 4, "molybdenum")};
}

/// Six amounts and an id, as a pending unload and a pending transfer have them.
template <typename Pending>
Pending pending_in_record(const ByteReader& record, int offset) {
    Pending pending{record.i16(offset + 12), record.amount(offset, "fuel"),
                    minerals_in_record(record, offset + 2)};
    pending.cargo.clans = record.amount(offset + 8, "clans");
    pending.cargo.supplies = record.amount(offset + 10, "supplies");
    return pending;
}

/// All but the name, the orders and the host's mass.
Ship ship_in_record(const ByteReader& record, const ShipList& list) {
    Ship ship{.id = record.i16(0, {1, 999}, "id"),
              .position = record.position(13),
              .fuel = record.amount(65, "fuel"),
              .cargo = minerals_in_record(record, 67),
              .money = record.amount(105, "money"),
              .damage = record.i16(39, valid::damage, "damage"),
              .transfer = record.i16(101) > 0 ? pending_in_record<Transfer>(record, 89) : Transfer{},
              .drop = pending_in_record<Drop>(record, 75)};
    ship.cargo.supplies = record.amount(73, "supplies");
    ship.cargo.clans = record.amount(43, "clans");
    ship.cargo.ammunition = record.amount(29, "ammunition");
    fit_out(ship, parts_in_record(record), list, record.source());
    return ship;
}

Orders orders_in_record(const ByteReader& record, const Game& game, const Design& design) {
    // A badly damaged Lizard ship can have a negative warp.
    Orders orders{.warp = {record.i16(7) < 0 ? 0 : record.i16(7, valid::warp, "warp")},
                  .waypoint = record.position(13) + Offset{record.i16(9), record.i16(11)},
                  .friendly_code = printable(record.raw(4, 3)),
                  .enemy = record.i16(35)};
    game.missions_of(design).set(orders, record.i16(33),
                                 {std::max(0, record.i16(103)), std::max(0, record.i16(37))},
                                 design.true_owner != 0 ? design.true_owner : record.i16(2));
    return orders;
}

/// Only of a ship that is still where the record has it, and whose orders the player has changed.
void note_orders_as_received(const Records& received, Game& game) {
    for (const ByteReader& record : received) {
        const Ship* ship = find_id(game.ships, record.i16(0));
        Warnings given_already;
        attempt(given_already, "", [&] {
            if (ship != nullptr && ship->position == record.position(13)) {
                const Orders orders = orders_in_record(record, game, ship->design);
                if (orders != ship->orders) {
                    game.orders_as_received[ship->id] = orders;
                }
            }
        });
    }
}

std::optional<Kilotons> mass_in_positions(const Records& positions, int ship_id) {
    if (ship_id > std::ssize(positions) || positions[ship_id - 1].i16(4) == 0) {
        return std::nullopt;
    }
    return Kilotons{positions[ship_id - 1].u16(6)};
}

/// Only the records as the host sent them are evidence: players move cargo.
void check_ship_list(const Records& received, const Records& positions, Game& game) {
    int wrong = 0;
    std::string example;
    for (const ByteReader& record : received) {
        if (record.i16(19) > 0 && find_id(game.ship_list.hulls, record.i16(19)) == nullptr) {
            game.wrong_ship_list = true;
        }
        Warnings given_already;
        attempt(given_already, "", [&] {
            const Ship ship = ship_in_record(record, game.ship_list);
            const Kilotons reported = mass_in_positions(positions, ship.id).value_or(ship.mass());
            if (reported != ship.mass() && ++wrong == 1) {
                example = fmt::format("ship {} comes to {} kt, but the host says {}", ship.id,
                                      ship.mass().value, reported.value);
            }
        });
    }
    if (wrong > 0 || game.wrong_ship_list) {
        game.wrong_ship_list = true;
        game.warnings.push_back(
            fmt::format("the ship list seems to be the wrong one ({}): put the game's hullspec.dat, "
                        "engspec.dat, beamspec.dat "
                        "and torpspec.dat in its folder, or name the folder that has them",
                        wrong > 0 ? fmt::format("{} of {} masses differ; {}", wrong, received.size(), example)
                                  : "it lacks a ship's hull"));
    }
}

} // namespace

void read_classic_ships(const ClassicFiles& files, const std::map<int, int>& true_owners, Game& game) {
    const TurnRecords& turn = files.turn;
    game.ships = read_list(turn.units().ships, game.warnings, [&](const ByteReader& record) {
        Ship ship = ship_in_record(record, game.ship_list);
        ship.name = files.charset.decode(record.text(45, 20));
        ship.design.true_owner = true_owners.contains(ship.id) ? true_owners.at(ship.id) : 0;
        ship.orders = orders_in_record(record, game, ship.design);
        ship.reported_mass = mass_in_positions(turn.positions, ship.id);
        return ship;
    });
    if (turn.received) {
        check_ship_list(turn.received->ships, turn.positions, game);
        note_orders_as_received(turn.received->ships, game);
    }
}

} // namespace warpline
