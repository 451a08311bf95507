#pragma once

#include "routing/burn_bound.hpp"
#include "routing/leaps/leap_range.hpp"
#include "routing/leaps/leap_ways.hpp"

namespace warpline::routing {

/// The distances from the destination at which a ship can begin a turn, and still arrive by flying and
/// jumping.
struct Bands {
    std::vector<std::pair<double, double>> by_jumps; ///< from and to
    double outer = -1;

    /// By how many light years the distance lies inside a band. Negative if it is in none.
    double lead(double distance) const {
        double most = -1;
        for (const auto& [from, to] : by_jumps) {
            most = std::max(most, std::min(distance - from, to - distance));
        }
        return most;
    }
};

/// What routes with leaps cost at the least, as far as their coverage holds.
class LeapBound {
public:
    explicit LeapBound(Problem& problem);

    /// False if the way is too long for these turns, or barred, whatever the fuel.
    bool fits(By kind, int turns);

    /// No route on one tank costs less. None if every cost up to `most` is ruled out.
    std::optional<Kilotons> least(By kind, int turns, Kilotons most);

    /// The same for a route that takes on fuel.
    std::optional<Kilotons> least_with_stops(By kind, int turns, Kilotons most, BurnBound& burns);

    LeapRange& range() { return range_; }
    LeapWays& to_destination() { return to_destination_; }

    /// For a ship that has this fuel as that turn begins, each widened by `margin`. `range()` has the
    /// attempt's finish.
    Bands bands(const Attempt& attempt, int turn, Kilotons fuel, bool has_jumped, double margin);

    /// The most that the warp wells can add to the last turns of a route.
    double pulls(int turns) const;

private:
    /// What is flown at the least before the first gate, and after the last.
    struct Way {
        double before = 0;
        double after = 0;
        bool opens = false;
        bool has_several_gates = false;
    };

    /// Says how far a ship with so many paid leaps can fly.
    using Range = std::function<double(int leaps)>;
    /// Says whether the ship can end a turn at the gate, and fly on from there.
    using Split = std::function<bool(const Way&)>;

    const std::vector<Way>& ways(int jumps_before, int jumps_after);
    bool has_way(By kind, int turns, const Range& range, const Split& split = {});
    bool has_way_by_gates(int turns, int before, int after, const Range& range, const Split& split);
    bool can_split(const Way& way, const Attempt& attempt);

    Problem& problem_;
    LeapRange range_;
    LeapWays from_start_;
    LeapWays to_destination_;
    std::map<std::pair<int, int>, std::vector<Way>> ways_;
    std::map<By, int> fewest_allowed_; ///< turns
    std::int64_t spent_on_splits_ = 0;
};

} // namespace warpline::routing
