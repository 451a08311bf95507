#pragma once

#include "routing/leaps/leap_bound.hpp"
#include "routing/navigator.hpp"

#include <set>

namespace warpline::routing {

/// A place that the search for a route with leaps heads for.
struct Aim {
    Position at;
    double pull = 0;
    const Gate* gate = nullptr;
    std::vector<double> onward; ///< still to be flown from there, or from the gate's exit, by paid leaps
    int turns_onward = 0;
};

/// Says where to head for, and how promising a ship is that does so. It guesses, and proves nothing.
class LeapGuide {
public:
    static constexpr int destination = 0;
    static constexpr double hopeless = -0.01;

    /// For schedules of that kind, so it has gates only for `By::Gates`.
    LeapGuide(Problem& problem, By by);

    const Aim& aim(int index) const { return aims_[index]; }

    /// The aims for a ship that has none.
    const std::vector<int>& choices(Position at);

    /// The light years to spare for a ship that is this far from its aim.
    double slack(const Node& ship, const Aim& aim, double distance, const Attempt& attempt);

    /// The same for a ship that has got to its aim.
    double slack_beyond(const Node& ship, const Aim& aim, const Attempt& attempt);

    /// Makes the search do without a gate that the whole turn does not bear out.
    void shun(const Gate* gate) { shunned_.insert(gate); }
    bool shuns(const Gate* gate) const { return shunned_.contains(gate); }

private:
    double by_way_of(const Aim& aim, Position from, int leaps) const;
    void look_onward(Aim& aim);
    int aim_at_planet(Position at);
    std::vector<int> wells_toward(Position from, const Aim& aim);

    Problem& problem_;
    LeapBound& bound_;
    int most_leaps_;
    std::deque<Aim> aims_; ///< the destination, the gates, and then planets as they come up
    int gates_ = 0;
    std::map<Position, int> planets_;
    std::map<Position, std::vector<int>> choices_;
    std::set<const Gate*> shunned_;
};

} // namespace warpline::routing
