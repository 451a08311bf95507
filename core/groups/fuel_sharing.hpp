#pragma once

#include "groups/pilot.hpp"

namespace warpline::groups {

/// Who carries which fuel on given courses: the loads at the start, and the handovers on the way.
class FuelSharing {
public:
    /// Each transit has its moves.
    FuelSharing(const Group& group, const Task& task, const Transits& transits);

    /// What each member lacks, if the fuel that there is will not do.
    const std::vector<Kilotons>& missing() const { return missing_; }
    bool suffices() const;

    /// Each member with its course and its handovers. None if a ship alongside cannot give after all.
    std::optional<Proposal> proposal() const;
    /// What each member takes from own planets on the way.
    std::vector<std::map<Position, Kilotons>> taken_at_stops() const;
    std::vector<Pilot::Burden> burdens(const Transits& transits) const;

    /// Allows for the first turn that has cost more than was reckoned. False if none has.
    bool learn_from(const std::map<int, Trip>& trips);

    /// Whether that member's cloak fails in that turn whatever its fuel.
    bool cannot_cloak(int member, int turn) const { return turns_[member][turn].cloak_fails; }

private:
    /// One member's turn.
    struct MemberTurn {
        Position at;
        Flight flight; ///< with the masses that the ships have without fuel
        int fuel_percent = 100;
        int towed = Transit::nobody;
        bool flies = false;
        bool cloak_fails = false;
        bool shares = false;      ///< fuel with the others there, beforehand
        bool stops = false;       ///< and loads from the planet too
        Kilotons lacking;         ///< of what it should have then
        Kilotons before;          ///< lost to other things than the move
        Kilotons after;           ///< the same, or gained
        Kilotons burn;            ///< the most that the move has cost so far
        Kilotons fuel;            ///< aboard as the turn begins
        Kilotons beyond_the_tank; ///< that it should have besides
        Kilotons least_kept;      ///< after it has given some
        Kilotons intake;          ///< from others just before, or in the first turn all of it

        Kilotons net() const { return before + burn + after; }
    };

    void plot(const Transits& transits);
    Proposal with_courses() const;
    bool add_handovers_at(Position at, int turn, Proposal& proposal) const;
    void survey();
    void excuse_the_stranded();
    Kilotons given_by(int member, int turn) const;
    bool keep_enough(int member, int turn);
    void settle();
    void share_out();
    void spread_surplus();
    Kilotons burn_of(int member, int turn, Kilotons lighter_by = {}) const;
    double price_of_carrying(int member, int turn) const;
    Kilotons least_to_begin(int member, int turn, Kilotons left) const;
    Kilotons least_left(int member, int turn) const;
    std::optional<Kilotons> play_intakes();

    const Group& group_;
    const Task& task_;
    std::vector<Course> courses_;                ///< by member, without handovers
    std::vector<std::vector<MemberTurn>> turns_; ///< by member and turn
    std::vector<Kilotons> missing_;
    bool has_shared_ = false;
};

} // namespace warpline::groups
