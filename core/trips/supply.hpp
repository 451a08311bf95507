#pragma once

#include "trips/order_change.hpp"
#include "turn/world.hpp"

#include <map>
#include <memory>
#include <set>

namespace warpline {

// Fuel is finite: what a place has, and what the orders there leave of it.

/// What an own planet has, less what the ships that beam up fuel there need. Nothing for another planet.
/// Those `excused` are getting other orders.
Kilotons stock_to_be_had(const World& world, const Planet& planet, const std::set<int>& excused = {});

/// The most that the ship can have aboard when this turn's orders are sent.
Kilotons fuel_to_be_had(const World& world, const Ship& ship);

/// What a ship can load where it is, if its tank has the room.
struct FuelAtHand {
    Kilotons on_the_planet;
    Kilotons in_ships;
};

FuelAtHand fuel_at_hand(const World& world, const Ship& ship);

/// The fuel at one place: the own planet's, and what own ships can give and still do as they are ordered.
/// Where the map is not known there is no end to it.
class FuelAccount {
public:
    /// `there` are the game's ships at that place, of which those `withheld` give nothing.
    FuelAccount(const World& world, Position at, std::vector<const Ship*> there,
                const std::set<int>& withheld = {});

    Kilotons on_the_planet() const { return stock_; }

    struct Draft {
        OrderChanges givers; ///< ships alongside, each with less fuel
        Kilotons missing;
    };
    /// From the planet as far as it goes, and then from the ships that stand idle and have the most.
    Draft draw(const Ship& taker, Kilotons amount);

private:
    Kilotons draw_from(const Ship& giver, Kilotons wanted);

    const World* world_;
    std::vector<const Ship*> givers_;
    Kilotons stock_;
    std::map<int, Kilotons> given_;
    std::shared_ptr<std::map<int, Kilotons>> spare_; ///< found when first needed, and the same for all copies
};

/// An account for each place. Threads may work at different places that have ships.
class FuelLedger {
public:
    FuelLedger(const World& world, const std::set<int>& withheld);

    FuelAccount& at(Position place);

private:
    const World& world_;
    std::map<Position, FuelAccount> accounts_;
};

} // namespace warpline
