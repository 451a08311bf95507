#pragma once

#include "groups/groups.hpp"
#include "routing/terms.hpp"
#include "solvers/mines_ahead.hpp"
#include "solvers/perils.hpp"
#include "trips/account.hpp"
#include "trips/goal.hpp"

namespace warpline::groups {

/// A ship that has given up the orders which a course of its own would be at odds with.
struct Member {
    enum class Keeps {
        Nothing,
        Duties, ///< its fuel, its cloak, and a mission that lets it fly
        DutiesAndTow,
    };

    Member(const World& world, const Ship& in_game, const FuelAccount& account, Keeps what = Keeps::Nothing);

    Keeps keeps;
    OrderChanges changes; ///< that make it so, and that let go of it
    Ship ship;
    Departure departure; ///< of the first turn, without fuel
    bool can_tow;
    Perils perils;
    MinesAhead mines; ///< as the fleet should clear them
    MinesAhead uncleared_mines;
    bool stays_in_tow = false; ///< of another member

    /// The ship that it goes on towing, or 0.
    int kept_tow() const { return ship.orders.mission == Mission::Tow ? ship.orders.target : 0; }
    Kilotons mass_with_its_tow() const { return departure.mass + departure.towed; }
    bool keeps_its_cloak() const { return keeps != Keeps::Nothing && flies_cloaked(ship); }
    bool may_tow() const { return can_tow && kept_tow() == 0 && !keeps_its_cloak(); }
};

/// What a place has for the members that start there, besides their own fuel.
struct Supply {
    std::optional<Kilotons>
        on_the_planet; ///< none without an own planet, which also takes what they put down
    Kilotons in_ships;

    Kilotons total() const { return on_the_planet.value_or(0_kt) + in_ships; }
};

struct Group {
    const World& world;
    const FuelAccount& account;
    Terms terms;
    std::vector<const Member*> members; ///< by rising id
    std::map<Position, Supply> supplies;
    mutable std::map<std::pair<int, Position>, Kilotons> ways_on; ///< as far as they have been asked for

    int size() const { return static_cast<int>(members.size()); }
    const Ship& ship(int member) const { return members[member]->ship; }

    /// With that member's own limit of risk.
    Terms terms_for(int member) const;
    /// What the member is to arrive with there if there is fuel enough: its way on, where the terms want
    /// that.
    Kilotons wanted_at(int member, Position at) const;
    /// What the place and the members there have.
    Kilotons fuel_at(Position at) const;
    /// For a group of one: it puts no fuel down.
    bool is_stuck_with_its_fuel() const { return terms.fixed_fuel || !has_planet_at(ship(0).position); }
    bool has_planet_at(Position at) const { return supplies.contains(at) && supplies.at(at).on_the_planet; }
};

/// Ships alongside give fuel only to the members in `borrowers`.
Group group_of(const World& world, const FuelAccount& account, const Terms& terms,
               std::vector<const Member*> members, const std::vector<const Member*>& borrowers);

/// The changes of all members, each once.
OrderChanges changes_for(const Group& group);

/// Whether giving the ship other orders may change where the goal is.
bool bears_on_goal(const World& world, const Ship& ship, const Goal& goal);

/// Where a member has to end, and with how much.
struct Arrival {
    Position goal;
    Kilotons reserve;
    bool may_come_early = false;
};

/// Who has to be where after how many turns.
struct Task {
    int turns = 0;
    std::vector<Arrival> arrivals; ///< one for each member
};

/// A member's flight between two places. It sets out as late as it can. Outside its transits a member waits.
struct Transit {
    static constexpr int nobody = -1;

    int member = 0;
    Position from;
    Position to;
    int first_turn = 0; ///< from 0; the members that are at `from` can then share their fuel
    int turns = 0;
    int towed = nobody;
    std::vector<Steering> steering; ///< for up to `turns`, once it is found
    bool is_from_a_stop = false;    ///< where it loads from the own planet
};

using Transits = std::vector<Transit>;

/// The price of this move for a million kilotons, by which moves compare whatever the ship weighs.
int carrying_cost(const MovementRules& rules, Flight flight);

} // namespace warpline::groups
