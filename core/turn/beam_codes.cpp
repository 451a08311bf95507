#include "turn/phases.hpp"

namespace warpline {
namespace {

bool beams_fighters(const Turn& turn, const Ship& ship) {
    return ship.design.bays > 0 && has_code(turn.rules(), ship, "btf");
}

const Footprint* beam_code_footprint(const Turn& turn, const ShipTurn& each) {
    const Ship& ship = each.ship;
    if (ship.cargo.ammunition == 0_kt || turn.age_of_view() > 0) {
        return nullptr;
    }
    return only_if(beams_fighters(turn, ship) ||
                       (ship.design.launchers > 0 && has_code(turn.rules(), ship, "btt")),
                   changes_own_load);
}

/// In equal shares to the foreign ships here that have the same tubes, or bays, as far as their holds allow.
void beam_ammunition(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    const bool fighters = beams_fighters(turn, ship);
    std::vector<std::pair<int, Kilotons>> rooms;
    bool has_unseen = false;
    for (const Contact* other : turn.world().contacts_at(ship.position)) {
        const std::optional<Armament>& armament = other->armament;
        has_unseen = has_unseen || !armament;
        if (armament &&
            (fighters ? armament->bays > 0 : armament->torpedo_type == ship.design.torpedo_type)) {
            rooms.emplace_back(other->id, armament->free_hold);
        }
    }
    const Kilotons stock = ship.cargo.ammunition;
    for (const auto& [id, room] : rooms) {
        const Kilotons given = std::min(stock / static_cast<int>(rooms.size()), room);
        ship.cargo.ammunition -= given;
        turn.map().sent_to_contacts[id] += given;
    }
    // A receiver's owner may change its load too.
    if ((has_unseen || !rooms.empty()) && turn.goes_otherwise(Doubt::Receivers)) {
        ship.cargo.ammunition = ship.cargo.ammunition < stock ? stock : 0_kt;
    } else if (rooms.size() > 1 && turn.goes_otherwise(Doubt::Remainder)) {
        ship.cargo.ammunition -=
            std::min(ship.cargo.ammunition, Kilotons{stock.value % static_cast<int>(rooms.size())});
    }
}

} // namespace

const Phase phases::beam_codes{"beaming ammunition over", beam_ammunition, beam_code_footprint};

} // namespace warpline
