#pragma once

#include "groups/courses.hpp"

namespace warpline::groups {

/// Who carries which fuel on given courses: the loads at the start, and the handovers on the way.
class Fuelling {
public:
    /// Each leg has its course.
    Fuelling(const Group& group, const Venture& venture, const Legs& legs);

    /// What each member lacks, if the fuel that there is will not do.
    const std::vector<Kilotons>& missing() const { return missing_; }
    bool suffices() const;

    std::vector<Assignment> assignments() const;
    std::vector<Pilot::Burden> burdens(const Legs& legs) const;

    /// Allows for the first turn that has cost more than was reckoned. False if none has.
    bool learn_from(const std::vector<Trip>& trips);

    /// Whether that member's cloak fails in that turn whatever its fuel.
    bool cannot_cloak(int member, int turn) const { return tolls_[member][turn].cloak_fails; }

private:
    /// One member's turn.
    struct Toll {
        Position at;
        Flight flight; ///< with the masses that the ships have without fuel
        int fuel_percent = 100;
        int towed = Leg::nobody;
        bool flies = false;
        bool cloak_fails = false;
        bool shares = false; ///< fuel with the others there, beforehand
        Kilotons before;     ///< lost to other things than the move
        Kilotons after;      ///< the same, or gained
        Kilotons burn;       ///< the most that the move has cost so far
        Kilotons fuel;       ///< aboard as the turn begins
        Kilotons intake;     ///< from others just before, or in the first turn all of it

        Kilotons net() const { return before + burn + after; }
    };

    void survey();
    void excuse_the_stranded();
    void settle();
    void share_out();
    void spread_surplus();
    Kilotons burn_of(int member, int turn) const;
    double price_of_carrying(int member, int turn) const;
    Kilotons least_to_begin(int member, int turn, Kilotons left) const;
    Kilotons least_left(int member, int turn) const;
    std::optional<Kilotons> play_intakes();

    const Group& group_;
    const Venture& venture_;
    std::vector<std::vector<Orders>> orders_; ///< this and the next: by member and turn
    std::vector<std::vector<Toll>> tolls_;
    std::vector<Kilotons> missing_;
};

} // namespace warpline::groups
