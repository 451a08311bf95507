#include "turn/phases.hpp"

namespace warpline {
namespace {

/// 0 if the ship is not given away.
int receiver_of(const World& world, const Ship& ship) {
    const int named =
        ship.orders.given_to != 0 ? ship.orders.given_to : named_player(ship.orders.friendly_code, "gs");
    return named != world.game().player && world.settings().gifts && !ship.can(Ability::Ungiveable) ? named
                                                                                                    : 0;
}

const Footprint* gift_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint takes_it{{Input::Place}, {Effect::Exposure}};
    return only_if(receiver_of(turn.world(), each.ship) != 0, takes_it);
}

/// Where the receiver's ships will be after next turn is not known.
std::vector<Circle> receivers_places(const Turn& turn, const Ship& ship) {
    const Game& game = turn.world().game();
    const int receiver = receiver_of(turn.world(), ship);
    std::vector<Circle> sites;
    for (const Planet& planet : game.planets) {
        if (planet.owner == receiver) {
            sites.push_back({planet.position});
        }
    }
    for (const Contact& contact : game.contacts) {
        if (contact.owner == receiver && turn.age_of_view() == 0) {
            sites.push_back({contact.position});
        }
    }
    return sites;
}

void give_away(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    if (any_holds(turn.world().space(), receivers_places(turn, ship), ship.position) ||
        turn.goes_otherwise(Doubt::Gift)) {
        hold(each, Failure::Cause::Given, receiver_of(turn.world(), ship));
        end_orders(ship);
        each.progress.is_given_away = true;
    }
    ship.orders.given_to = 0; // a command is for one turn
}

} // namespace

const Phase phases::gift{.name = "giving the ship away",
                         .run = give_away,
                         .footprint = gift_footprint,
                         .sites = receivers_places,
                         .sign = Event::Held};

} // namespace warpline
