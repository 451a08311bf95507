#pragma once

#include "routing/coverage.hpp"
#include "routing/distance_bound.hpp"
#include "routing/effort.hpp"
#include "routing/guide.hpp"
#include "routing/schedule.hpp"

namespace warpline::routing {

class LeapBound;
class LeapGuide;
class OrbitGraph;
class SafeWays;

/// The kinds of schedule. One search looks for them all, but each has bounds of its own.
enum class By {
    Flight,
    Jumps, ///< one or more, and no gate
    Gates, ///< one or more, and any jumps
};

/// One decision: is there a route of exactly these turns that starts with this load and finishes so?
struct Attempt {
    int turns = 0;
    Kilotons load;
    Finish finish;
    By by = By::Flight;
    bool operator==(const Attempt&) const = default;
};

/// Where a search begins. A leg of a longer route does so after some turns.
struct Origin {
    Position at;
    int turn = 0;
    std::optional<int>
        flight_turns; ///< if only flights of so many turns will be asked for, which spares work
};

/// A leg's terms, with all that the searches for it share. Turns count from the origin.
class Problem {
public:
    Problem(ShipModel& model, Origin origin, const Terms& terms, Effort& effort,
            const Leaps& leaps = no_leaps);
    ~Problem();

    ShipModel& model() const { return model_; }
    const World& world() const { return model_.world(); }
    const Space& space() const { return world().space(); }
    const MoveSet& moves() const { return model_.moves(); }
    const Terms& terms() const { return terms_; }
    const Leaps& leaps() const { return leaps_; }
    Effort& effort() const { return effort_; }
    const WellGuide& wells() const { return wells_; }

    Origin origin() const { return origin_; }
    Position start() const { return origin_.at; }
    Position destination() const { return terms_.destination; }
    Offset way() const { return space().way(start(), destination()); }
    double distance(Position a, Position b) const { return length(space().way(a, b)); }

    /// That any flight which will be asked for can make, with the pulls of the wells.
    double longest_way() const;

    /// Those that the leaps allow, the plainer first.
    std::vector<By> kinds_of_leap() const;

    /// The turns that it takes to fly so far at full speed.
    int turns_to_fly(double distance) const;

    TurnStart setting_out(Kilotons load) const { return model_.usual_start(start(), load, origin_.turn); }

    State usual_state(int turn) const { return model_.usual_state(origin_.turn + turn); }
    int stage(int turn) const { return model_.stage(origin_.turn + turn); }
    const FuelTable::Row& prices(int turn, Kilotons fuel) {
        return model_.prices().row(origin_.turn + turn, fuel);
    }

    /// The most that can be flown in the rest of the attempt, from the start of `turn`.
    double flyable(const Attempt& attempt, int turn, Kilotons fuel) {
        return lengths_.farthest(origin_.turn + turn, attempt.turns - turn, attempt.finish, fuel);
    }

    /// The same for each amount of fuel up to at least `most`.
    const std::vector<double>& flyable_by_fuel(const Attempt& attempt, int turn, Kilotons most) {
        return lengths_.row(origin_.turn + turn, attempt.turns - turn, attempt.finish, most);
    }

    /// The most that can have been flown by the start of `turn`, for each amount of fuel that can be left.
    const std::vector<double>& covered(const Attempt& attempt, int turn) {
        return lengths_.covered(origin_.turn, attempt.load, origin_.turn + turn);
    }

    /// What the ship may set out with.
    MassRange loads() const;
    /// The least of those with which a route can cost so much.
    Kilotons load_for(Kilotons cost) const;
    /// With fixed fuel it is the burn. All that a ship loads beyond its own counts as burned, but for the
    /// reserve, so that a smaller load is the cheaper even for a ship that gains fuel.
    Kilotons cost_of(Kilotons load, Kilotons left) const;

    /// The attempt for routes that cost no more than `cost`.
    Attempt attempt(int turns, Kilotons cost, By by = By::Flight) const;

    /// The range of costs that there can be.
    MassRange costs() const;

    /// No route of these turns costs less. None if the bounds rule out every cost up to `most`.
    std::optional<Kilotons> lower_bound(int turns, Kilotons most, By by = By::Flight);

    /// The same for the fuel aboard, and a way of that length.
    std::optional<Kilotons> least_burn(int turns, double way, Kilotons most);

    /// A weaker one that holds where a phase is not covered. It need not be exact above `most`.
    Kilotons bound_whatever_happens(int turns, Kilotons most, By by);

    /// The weakest, which holds even if a phase gives fuel or moves the ship.
    Kilotons bound_of_first_turn(int turns);

    /// A given load has to be burned to the last kiloton, so more fuel is no advantage.
    bool wastes_fuel() const { return terms_.fixed_fuel && terms_.arrive_empty; }

    /// With more fuel than this at the start of `turn`, the attempt cannot end with an empty tank.
    Kilotons most_fuel_to_get_rid_of(const Attempt& attempt, int turn);

    /// Whether a route of up to these turns makes one of exactly so many, by waiting at the destination.
    bool can_wait_for_free(int turns);

    /// Whether the map, the mines or the weather rule out every route of these turns, whatever its fuel and
    /// its stops.
    bool is_out_of_reach(int turns, By by);

    /// No flight takes fewer turns, whatever its fuel.
    int fewest_turns();

    const Coverage& coverage(int turns, By by = By::Flight);

    /// Whether the manual promises to search the routes in orbit to the end, whatever the budget.
    bool is_a_plain_orbit(int turns) {
        return terms_.orbit && !terms_.max_risk && !terms_.arrive_empty && coverage(turns).uncovered.empty();
    }

    /// Whether the request is for a safe route, and an enemy can be there after this many turns.
    bool is_unsafe(Position at, int turns) const {
        return terms_.safe && model_.enemies().can_be_at(at, origin_.turn + turns);
    }

    /// Whether a turn that ends so may be part of a route, leaving the mine risk aside.
    bool keeps_the_terms(const Landing& landing, int turn, bool is_last) const;

    /// The same for a leg. A base that fills the tank is a stop, and so can only be a leg's end.
    bool allows(const Landing& landing, int turn, bool is_last) const {
        return keeps_the_terms(landing, turn, is_last) &&
               (is_last || !model_.perils().refuels_at(landing.at));
    }

    const MinesAhead& mines() const { return model_.mines(!terms_.shuns_cleared_mines); }

    /// The cells from which a ship may end up at `goal`, the nearest first.
    const std::vector<Position>& entrances(Position goal);

    /// These are made when they are first needed.
    LeapBound& leap_bound();
    LeapGuide& leap_guide(By by);
    OrbitGraph& orbits();
    SafeWays& safe_ways();

private:
    std::optional<Kilotons> bound_on_length(int turns, Kilotons most, By by);

    ShipModel& model_;
    Origin origin_;
    Terms terms_;
    Effort& effort_;
    const Leaps& leaps_;
    DistanceBound lengths_;
    WellGuide wells_;
    double shortest_ = 0; ///< way, by the player's stops
    int fewest_turns_ = 0;
    std::map<Position, std::vector<Position>> entrances_;
    std::optional<bool> is_barred_; ///< by mines, whatever the flight
    std::map<std::pair<int, By>, Coverage> coverage_;
    std::map<std::pair<int, int>, Kilotons> most_to_get_rid_of_; ///< by stage and turns left
    std::unique_ptr<Problem> stripped_;                          ///< the same for the ship without its cargo
    std::unique_ptr<LeapBound> leap_bound_;
    std::map<By, std::unique_ptr<LeapGuide>> leap_guides_;
    std::unique_ptr<OrbitGraph> orbits_;
    std::unique_ptr<SafeWays> safe_ways_;
};

} // namespace warpline::routing
