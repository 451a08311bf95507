#include "turn/phases.hpp"

namespace warpline {
namespace {

constexpr LightYears fighter_transfer_range{200};

const Footprint* transfer_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    static constexpr Footprint hands_over{.changes = {Effect::OtherShips}};
    return only_if(each.ship.transfer.to_ship != 0, hands_over);
}

/// The goods have already left the sender's hold, so only the receiver changes.
void complete_transfer(Turn& turn, ShipTurn& sender) {
    const Transfer sent = std::exchange(sender.ship.transfer, {});
    ShipTurn* receiver = turn.find(sent.to_ship);
    if (receiver == nullptr) {
        turn.map().sent_to_contacts[sent.to_ship] += sent.fuel + sent.cargo.total();
        return;
    }
    Ship& ship = receiver->ship;
    ship.fuel += sent.fuel;
    for (const auto kind : {&Cargo::tritanium, &Cargo::duranium, &Cargo::molybdenum, &Cargo::supplies,
                            &Cargo::clans, &Cargo::ammunition}) {
        ship.cargo.*kind += sent.cargo.*kind;
    }
    receiver->doubt_if(ship.fuel > ship.design.tank || ship.cargo.total() > ship.design.hold,
                       Doubt::Overfilled);
}

constexpr Footprint gives_ammunition{{Input::Place, Input::ExactPlace, Input::OtherShips},
                                     {Effect::Load, Effect::OtherShips}};

/// What the receiver's hold cannot take stays.
void move_ammunition(Ship& from, Ship& to, Kilotons most) {
    const Kilotons moved = std::min({from.cargo.ammunition, most, to.free_hold()});
    from.cargo.ammunition -= moved;
    to.cargo.ammunition += moved;
}

const Footprint* handing_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    const Ship& ship = each.ship;
    return only_if(ship.cargo.ammunition > 0_kt &&
                       (ship.orders.mission == Mission::GiveFighters
                            ? ship.design.bays > 0
                            : ship.orders.mission == Mission::GiveTorpedoes && ship.design.launchers > 0),
                   gives_ammunition);
}

void hand_over(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    const bool fighters = ship.orders.mission == Mission::GiveFighters;

    const Kilotons offered =
        std::min(ship.cargo.ammunition, ship.orders.terms.value_or(MissionTerms{}).limit());
    if (ShipTurn* receiver = turn.find(ship.orders.target); receiver != nullptr) {
        const Design& design = receiver->ship.design;
        const bool fits = fighters ? design.bays > 0
                                   : design.launchers > 0 && design.torpedo_type == ship.design.torpedo_type;
        const bool works = fits && turn.rules().gives_fighters_to_own_ships;
        // The conditions for torpedoes are taken to be those for fighters.
        if (receiver != &each && receiver->ship.position == ship.position &&
            works != (!fighters && turn.goes_otherwise(Doubt::MissionAmount))) {
            move_ammunition(ship, receiver->ship, offered);
        }
    } else if (const Contact* other = find_id(turn.world().game().contacts, ship.orders.target);
               other != nullptr && other->position == ship.position &&
               turn.goes_otherwise(Doubt::Receivers)) {
        ship.cargo.ammunition -= offered;
    }
}

const Footprint* fighter_transfer_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    const Ship& ship = each.ship;
    if (ship.orders.mission == Mission::SendFighters && ship.design.bays > 0 &&
        ship.cargo.ammunition > 0_kt) {
        return &gives_ammunition;
    }
    return only_if(ship.orders.mission == Mission::ReceiveFighters, changes_nothing);
}

/// Starbases send and receive too, and how the fighters are shared out is not known.
void send_fighters(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    each.progress.about_mass.add(Doubt::MissionAmount);
    for (ShipTurn& other : turn.ships()) {
        if (ship.orders.mission == Mission::SendFighters &&
            other.ship.orders.mission == Mission::ReceiveFighters && other.ship.design.bays > 0 &&
            (ship.orders.target == 0 || ship.orders.target == other.ship.id) &&
            holds(turn.world().space(), {ship.position, fighter_transfer_range}, other.ship.position)) {
            move_ammunition(ship, other.ship, ship.cargo.ammunition);
        }
    }
}

} // namespace

int receiver_id(const Orders& orders) {
    const Mission mission = orders.mission;
    return mission == Mission::GiveFighters || mission == Mission::GiveTorpedoes ||
                   mission == Mission::RepairShip
               ? orders.target
               : 0;
}

const Phase phases::transfers{"transfer", complete_transfer, transfer_footprint};
const Phase phases::handing_over{"handing over ammunition", hand_over, handing_footprint};
const Phase phases::fighter_transfer{"sending fighters", send_fighters, fighter_transfer_footprint};

} // namespace warpline
