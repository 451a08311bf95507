#pragma once

#include "routing/route.hpp"
#include "trips/goal.hpp"
#include <map>

namespace warpline {

/// What holds for each ship of a group.
struct GroupTerms {
    std::optional<int> max_turns; ///< by default a few more than the fastest plan takes
    Kilotons reserve{1};
    std::optional<double> max_risk; ///< of a mine hit, 0 to 1
};

enum class Aid { Fuel, Tow };

/// Orders for several ships, which have been played through together.
struct GroupPlan {
    std::vector<Assignment> ships; ///< by rising id
    std::vector<Trip> trips;       ///< one for each
    OrderChanges changes;          ///< to be made besides; the ships' orders have their own
    Position destination;
    Kilotons fuel_used;
    Kilotons lower_bound;                      ///< no plan of this many turns uses less
    std::optional<Kilotons> at_constant_warps; ///< what the ships use, each at its best one
    Doubts doubts;
    int helper = 0; ///< this and the next: in a rescue
    Aid by = Aid::Fuel;

    int turns() const { return trips.front().turn_count(); }
    bool is_optimal() const { return fuel_used == lower_bound; }

    /// What that ship of the plan gets from the others before that turn, counted from 0, or gives them.
    Kilotons taken_on(std::size_t ship, int turn) const {
        const std::vector<TurnRecord>& records = trips[ship].turns;
        return turn == 0 ? 0_kt : records[turn].start_fuel - records[turn - 1].fuel_left;
    }
};

/// What stands in the way of a plan.
struct Hindrance {
    /// The later ones say more.
    enum class Kind { NoHelper, TooFar, NoSafeWay, Short };
    Kind kind = Kind::NoHelper;
    int ship = 0;
    Kilotons missing;
    int turns = 0; ///< of the plan that came nearest
};

struct GroupAnswer {
    enum class Verdict { Found, NoneExists, GaveUp, NotNeeded };

    std::vector<GroupPlan> plans; ///< fastest first
    Verdict verdict = Verdict::Found;
    std::optional<Hindrance> hindrance;
    int max_turns = 0;                ///< how far the search went
    std::optional<int> turns_unaided; ///< in which a ship that is to be rescued gets there by itself
};

/// Orders with which the ships arrive in the same turn and none before, for each number of turns. They give
/// up their tows, intercepts, jumps and the beaming up of fuel. An InputError for a group that this game
/// rules out.
GroupAnswer find_meetings(const World& world, std::vector<int> ship_ids, const Goal& goal,
                          const GroupTerms& terms, const SearchControl& control = {});

/// Ways in which another own ship gets this one to the goal, or without one to an own planet. A plan is
/// listed if it is cheaper than the faster ones of its kind.
GroupAnswer find_rescues(const World& world, int ship_id, const std::optional<Goal>& goal,
                         const GroupTerms& terms, const SearchControl& control = {});

/// The fastest rescue by one of these helpers, on straight courses alone. Each comes with what its planet has
/// for it.
std::optional<GroupPlan> quick_rescue(const World& world, const Ship& stranded,
                                      const std::map<int, Kilotons>& helpers);

} // namespace warpline
