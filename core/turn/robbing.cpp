#include "turn/phases.hpp"

namespace warpline {
namespace {

/// Any own ship at the place may hold what the player says of the victims there.
std::vector<Victim>* victims_at(Turn& turn, Position at) {
    for (ShipTurn& each : turn.ships()) {
        if (each.ship.position == at && !each.ship.victims.empty()) {
            return &each.ship.victims;
        }
    }
    return nullptr;
}

/// Where the foreign ships will be after next turn is not known.
const Footprint* robbing_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint loots{{Input::Fuel}, {Effect::GainsFuel, Effect::Load, Effect::OtherShips}};
    if (!is_ordered_to_rob(each.ship) || turn.age_of_view() > 0) {
        return nullptr;
    }
    const bool knows_victims = std::any_of(turn.ships().begin(), turn.ships().end(),
                                           [](const ShipTurn& other) { return !other.ship.victims.empty(); });
    return knows_victims ? &loots : &changes_nothing;
}

/// The least fuel with the most cargo is the worst for the robber.
void loot(Turn& turn, ShipTurn& each, Victim& victim) {
    Ship& robber = each.ship;
    const bool is_range = victim.fuel.low != victim.fuel.high || victim.least_cargo != victim.most_cargo;
    const bool is_best_case = is_range && turn.goes_otherwise(Doubt::Loot);
    const Kilotons mass_before = robber.mass();
    Robbery& robbery = each.record.robbery ? *each.record.robbery
                                           : each.record.robbery.emplace(Robbery{.room = robber.free_tank()});
    robbery.fuel_there = {robbery.fuel_there.low + victim.fuel.low,
                          robbery.fuel_there.high + victim.fuel.high};

    const Kilotons fuel = std::min(is_best_case ? victim.fuel.high : victim.fuel.low, robber.free_tank());
    robber.fuel += fuel;
    robbery.fuel += fuel;
    victim.fuel = {std::max(0_kt, victim.fuel.low - fuel), victim.fuel.high - fuel};
    for (const auto goods : turn.rules().robbing_order) {
        const Kilotons taken =
            std::min((is_best_case ? victim.least_cargo : victim.most_cargo).*goods, robber.free_hold());
        robber.cargo.*goods += taken;
        robbery.cargo += taken;
        victim.least_cargo.*goods -= std::min(taken, victim.least_cargo.*goods);
        victim.most_cargo.*goods -= taken;
    }
    if (victim.id != 0) {
        turn.map().sent_to_contacts[victim.id] -= robber.mass() - mass_before;
    }
}

/// Of a ship that the player has not described nothing is taken, or else all the fuel that it can have.
void loot_unknown(Turn& turn, ShipTurn& each, const Contact& contact) {
    Ship& robber = each.ship;
    each.doubt_mass_if(robber.free_hold() > 0_kt, Doubt::Loot);
    if (turn.goes_otherwise(Doubt::Loot)) {
        const Hull* hull = turn.world().hull_of(contact);
        robber.fuel += std::min(robber.free_tank(),
                                hull != nullptr ? std::clamp(contact.mass - hull->mass, 0_kt, hull->tank)
                                                : contact.mass);
    }
}

void rob(Turn& turn, ShipTurn& each) {
    if (each.ship.fuel == 0_kt) {
        return;
    }
    const World& world = turn.world();
    std::vector<Victim>* victims = victims_at(turn, each.ship.position);
    if (victims != nullptr &&
        (turn.settings().rob_failure_percent == 0 || !turn.goes_otherwise(Doubt::RobChance))) {
        for (Victim& victim : *victims) {
            loot(turn, each, victim);
        }
    }
    for (const Contact* contact : world.contacts_at(each.ship.position)) {
        if (victims != nullptr && find_id(*victims, contact->id) != nullptr) {
            const Hull* hull = world.hull_of(*contact);
            each.doubt_if(hull != nullptr && hull->abilities.has(Ability::Cloak), Doubt::ForeignTarget);
        } else if (!turn.rules().robbers_spare_friends || !world.game().neighbour(contact->owner).is_friend) {
            loot_unknown(turn, each, *contact);
        }
    }
}

} // namespace

bool is_ordered_to_rob(const Ship& ship) {
    return ship.orders.mission == Mission::Rob && ship.design.beams > 0;
}

const Phase phases::robbing{"robbing", rob, robbing_footprint};

} // namespace warpline
