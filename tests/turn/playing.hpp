#pragma once

#include "fleet/forecast.hpp"
#include "support/ships.hpp"

#include <gmock/gmock.h>

namespace warpline::testing {

inline std::vector<TurnRecord> played(Game game, std::vector<Ship> ships) {
    return predict_fleet(World(with_ships(std::move(game), std::move(ships))));
}

inline Ship freighter(int id, Position to = {}, Kilotons fuel = 100_kt) {
    return ship_of_hull(hulls::large_freighter, fuel, to, id);
}

inline Ship prepared(const Game& game, const Ship& ship) {
    const World world(game);
    Turn turn(world, Party(world, ship).ships());
    turn.prepare();
    return turn.find(ship.id)->ship;
}

inline Ship carrying(Ship ship, Cargo cargo) {
    ship.cargo = cargo;
    return ship;
}

inline Ship damaged(Ship ship, int damage) {
    ship.damage = damage;
    return ship;
}

/// How the turn ends by the other side of this doubt, if that has been played and makes a difference.
inline std::optional<std::pair<Position, Kilotons>> otherwise(const Doubts& doubts, Doubt doubt) {
    for (const Remark& remark : doubts.remarks()) {
        if (remark.doubt == doubt && remark.otherwise) {
            return std::pair(remark.otherwise->at, remark.otherwise->fuel_left);
        }
    }
    return std::nullopt;
}

inline std::pair<Position, Kilotons> ending(const TurnRecord& turn) {
    return {turn.end, turn.fuel_left};
}

inline Planet& own_planet(Game& game, int index, Stock stock) {
    Planet& planet = game.planets.at(index);
    planet.owner = game.player;
    planet.surface = stock;
    return planet;
}

inline Ship with_tubes(Ship ship, int type, Kilotons torpedoes) {
    ship.design.beams = ship.design.launchers = 1;
    ship.design.torpedo_type = type;
    ship.cargo.ammunition = torpedoes;
    return ship;
}

inline Ship able(Ship ship, Ability ability) {
    ship.design.abilities.add(ability);
    return ship;
}

} // namespace warpline::testing
