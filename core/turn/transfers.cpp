#include "turn/phases.hpp"

namespace warpline {
namespace {

constexpr LightYears fighter_transfer_range{200};

bool is_overfull(const Ship& ship) {
    return ship.fuel > ship.design.tank || ship.cargo.total() > ship.design.hold;
}

const Footprint* transfer_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint hands_over{.changes = {Effect::OtherShips}};
    static constexpr Footprint may_get_it_back{
        .changes = {Effect::GainsFuel, Effect::Load, Effect::OtherShips}};
    const int receiver = each.ship.transfer.to_ship;
    return only_if(receiver != 0, turn.find(receiver) != nullptr ? hands_over : may_get_it_back);
}

/// The most that a foreign ship can take. Of one that is not an ally's, that is what its hull holds.
Armament room_in(const World& world, const Contact* receiver) {
    if (receiver != nullptr && receiver->armament) {
        return *receiver->armament;
    }
    const Hull* hull = receiver != nullptr ? world.hull_of(*receiver) : nullptr;
    constexpr Kilotons any{limits::mass};
    return {.free_hold = hull != nullptr ? hull->hold : any, .free_tank = hull != nullptr ? hull->tank : any};
}

/// Each good is cut by hold / load.
void cut_overload(Ship& ship) {
    if (const std::int64_t load = ship.cargo.total().value; load > ship.design.hold.value) {
        for (const auto kind : cargo_kinds) {
            ship.cargo.*kind = {
                static_cast<int>((ship.cargo.*kind).value * std::int64_t{ship.design.hold.value} / load)};
        }
    }
}

/// What the receiver has no room for comes back, and all of it if the receiver cloaks.
void send_to_foreigner(Turn& turn, ShipTurn& sender, Transfer sent) {
    const World& world = turn.world();
    const Contact* receiver = find_id(world.game().contacts, sent.to_ship);
    const Hull* hull = receiver != nullptr ? world.hull_of(*receiver) : nullptr;
    const bool is_seen = hull != nullptr && receiver->armament && !hull->abilities.has(Ability::Cloak);
    Armament room = is_seen || !turn.goes_otherwise(Doubt::Receivers) ? room_in(world, receiver) : Armament{};
    Kilotons& taken = turn.map().sent_to_contacts[sent.to_ship];
    const auto hand_in = [&](Kilotons& offered, Kilotons& free) {
        const Kilotons moved = std::min(offered, free);
        offered -= moved;
        free -= moved;
        taken += moved;
    };
    hand_in(sent.fuel, room.free_tank);
    for (const auto kind : cargo_kinds) {
        hand_in(sent.cargo.*kind, room.free_hold);
    }
    Ship& ship = sender.ship;
    take_aboard(ship, sent.fuel, sent.cargo);
    if (turn.rules().overload_is_cut && sent.cargo.total() > 0_kt) {
        cut_overload(ship);
    }
    sender.doubt_if(sent.fuel + sent.cargo.total() > 0_kt && is_overfull(ship), Doubt::Overfilled);
}

/// The goods have already left the sender's hold.
void complete_transfer(Turn& turn, ShipTurn& sender) {
    const Transfer sent = std::exchange(sender.ship.transfer, {});
    if (ShipTurn* receiver = turn.find(sent.to_ship)) {
        take_aboard(receiver->ship, sent.fuel, sent.cargo);
        receiver->doubt_if(is_overfull(receiver->ship), Doubt::Overfilled);
    } else {
        send_to_foreigner(turn, sender, sent);
    }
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

void take_aboard(Ship& ship, Kilotons fuel, const Cargo& cargo) {
    ship.fuel += fuel;
    for (const auto kind : cargo_kinds) {
        ship.cargo.*kind += cargo.*kind;
    }
}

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
