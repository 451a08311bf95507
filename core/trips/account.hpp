#pragma once

#include "trips/way_on.hpp"

#include <map>
#include <set>

namespace warpline {

/// What a ship can load where it is, if its tank has the room.
struct FuelAtHand {
    Kilotons on_the_planet;
    Kilotons in_ships;
};

/// The fuel that own planets and ships can spare, turn by turn, with every course and order played as it
/// stands. This alone chooses who gives and who takes. Where the map is not known there is no end to the
/// fuel. It keeps the planets' other goods too, so that no two ships count on the same kiloton of anything.
///
/// Threads may use one account at different places that have ships.
class FuelAccount {
public:
    /// The `replanned` ships are getting new orders, so what their old ones would take is free, and they give
    /// nothing.
    explicit FuelAccount(const World& world, const std::set<int>& replanned = {});

    /// The same account, with all that is booked and withheld, once the ship's course is given up.
    FuelAccount without_course_of(int ship) const;

    /// The ship keeps its orders, but gives nothing.
    void withhold(int ship) { withheld_.insert(ship); }

    /// What a replanned ship really has: without fuel that a plan lacks, or that came by a void course.
    Kilotons aboard(const Ship& in_game) const;

    bool has_planet_at(Position at) const { return !place_at(at).balances.empty(); }

    /// What can be taken from the own planet there as that turn's orders are given, counted from 0, so that
    /// no ship lacks it then or later.
    Kilotons on_planet(Position at, int turn = 0) const;

    /// The most of that, in any turn but the first.
    Kilotons most_on_planet(Position at) const;

    /// What that planet has at the least, at any time.
    Kilotons always_on_planet(Position at) const;

    /// From this turn on no planet's figure changes.
    int steady_from() const { return steady_from_; }

    /// What can be loaded there of any good. Cargo is not counted on before it has come, and the last clan
    /// stays.
    Kilotons spare(Position at, Commodity good, int turn = 0) const;
    /// What the planet there has once all courses are flown, and all that is booked or announced.
    Kilotons in_the_end(Position at, Commodity good) const;

    FuelAtHand at_hand(const Ship& taker) const;

    /// For a ship that ends at `from`, once the `drawn` amounts have gone from the planets at those places.
    WayOn way_on(const Ship& ship, Position from, const std::map<Position, Kilotons>& drawn = {}) const;

    struct Draft {
        std::vector<Handover> handovers;
        Kilotons open; ///< of the amount: nobody there has it, or has room for it
    };

    /// From the planet as far as it goes, and then from the ships that stand idle and have the most. Each of
    /// them keeps its own trip and its way on, and an armed one half its fuel. A ship that cloaks, or is an
    /// end of a chunnel, gives nothing.
    Draft draft(const Ship& taker, Kilotons amount) const;

    /// From the ships alone.
    Draft draft_from_ships(const Ship& taker, Kilotons amount) const;

    enum class Takers { Planet, IdleShipsToo };

    /// Back to the ships that the plan has it from, and then down.
    Draft draft_unloading(const Ship& giver, Kilotons amount, Takers takers) const;

    /// Later drafts do without what these handovers take. `turn` counts from 0.
    void book(Position at, const std::vector<Handover>& handovers, int turn = 0);
    /// Goods that a ship is to unload there.
    void announce(Position at, Commodity good, Kilotons amount) { places_[at].coming[good] += amount; }
    /// Takes such a booking back.
    void release(Position at, std::vector<Handover> handovers);

private:
    bool is_free(const Ship& ship) const {
        return !ship.course && !ship.has_orders_set_aside && !withheld_.contains(ship.id);
    }
    /// An own planet's fuel in one turn.
    struct Balance {
        Kilotons at_start;
        std::optional<Kilotons>
            slack; ///< what is left beyond the needs of the ships that count on it, if any do
    };

    struct Berth {
        const Ship* ship = nullptr;
        Kilotons given;
        mutable std::optional<Kilotons> spare; ///< found when it is first asked for
    };

    struct Place {
        std::vector<Berth> berths;     ///< in the order in which they give
        std::vector<Balance> balances; ///< by turn; none without an own planet
        Kilotons taken;
        std::vector<std::pair<Handover, int>> booked; ///< with the turn
        Goods least;  ///< that the planet has in any turn, less the cargo that is booked
        Goods last;   ///< after the last turn, less the same
        Goods coming; ///< beyond that
    };

    bool is_endless() const { return world_.game().player == 0 || world_.game().map_missing; }
    void play_the_fleet(const std::set<int>& replanned);
    void announce_what_is_not_played(const Ship& ship);
    void allow_for_beaming_up(Place& place, const std::set<int>& replanned) const;
    Kilotons spare_of(const Berth& berth, Kilotons wanted) const;
    const Place& place_at(Position at) const;

    const World& world_;
    std::set<int> dependants_;
    std::set<int> withheld_;
    std::set<int> chunnel_ends_;
    std::map<Position, Place> places_;
    std::map<Position, Kilotons> homes_; ///< with what they can spare before anything is booked
    int steady_from_ = 0;
};

/// The ship's handovers of this turn, which a course has in its first step too.
void add_handovers(Ship& ship, const std::vector<Handover>& handovers);

} // namespace warpline
