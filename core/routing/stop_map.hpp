#pragma once

#include "routing/problem.hpp"
#include <span>

namespace warpline::routing {

/// The places at which a route may take on fuel, and the least fuel that a leg between two of them needs.
class StopMap {
public:
    /// These two come before the stops.
    static constexpr int start = 0;
    static constexpr int destination = 1;

    struct Place {
        Position at;
        bool is_a_base = false; ///< that fills the tank, whether the ship wants that or not
        double from_start = 0;  ///< no flight there is shorter
        double rest = 0;        ///< nor one from there to the destination
    };

    /// Of the refuelling bases, and with `terms.refuel` the own planets with fuel, it has the `most` that lie
    /// nearest to the way.
    StopMap(Problem& problem, int most);

    const std::vector<Place>& places() const { return places_; }
    int size() const { return static_cast<int>(places_.size()); }
    bool has_stops() const { return size() > destination + 1; }

    /// No flight by a stop that was left out is shorter. None if all are here.
    std::optional<double> way_by_others() const { return way_by_others_; }

    /// The same for the flights by any refuelling base.
    std::optional<double> way_by_a_base() const { return way_by_a_base_; }

    /// No flight between the two is shorter.
    double way(int from, int to);

    /// The least load with which a ship can fly so far and finish so, setting out in `turn`. None if its tank
    /// does not hold that.
    std::optional<Kilotons> least_load(double way, int turn, int turns, Finish finish);

    /// The least that a ship must have there: what the terms want at the destination, and elsewhere 1 kt.
    Finish least_finish(int place) const;

    /// Each amount that is to be left takes tables of its own. True once these have had their share of the
    /// budget.
    bool has_enough_tables() const;

    /// The least that a ship burns on that way if it sets out with `load`. None if that does not get it
    /// there.
    std::optional<Kilotons> least_burn(double way, int turn, int turns, Kilotons load);

    /// False if no flight gets to any stop, those that were left out included.
    bool can_reach_a_stop(int most_turns, Kilotons most_load);

    /// A guess at the least load for a leg with leaps.
    struct Leaping {
        Kilotons load;
        bool has_chunnel = false;
    };
    std::optional<Leaping> load_with_leaps(int from, int to, int turn, int turns);

private:
    /// One way of leaping between two places.
    struct Shortcut {
        int turns = 0; ///< at the least
        int paid_leaps = 0;
        double flown = 0;
        bool has_chunnel = false;
    };

    std::vector<Shortcut> shortcuts(Position from, Position to) const;
    int turns_to_fly(double distance) const;

    Problem& problem_;
    const Leaps& leaps_;
    std::vector<Place> places_;
    std::vector<Position> landmarks_; ///< the places, and then all other planets
    std::map<int, std::span<const double>>
        ways_; ///< from each place to each landmark, as the model keeps them
    std::map<std::pair<int, int>, std::vector<Shortcut>> shortcuts_;
    double way_to_the_nearest_ = std::numeric_limits<double>::infinity();
    std::optional<double> way_by_others_;
    std::optional<double> way_by_a_base_;
    std::map<Finish, DistanceBound> by_finish_;
    std::map<std::pair<int, Kilotons>, DistanceBound> by_load_; ///< and by stage
    std::int64_t spent_on_tables_ = 0;
};

} // namespace warpline::routing
