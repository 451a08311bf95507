#pragma once

#include "routing/problem.hpp"

namespace warpline::routing {

/// The least that is flown between an anchor and any other place with up to so many jumps, if every turn
/// could end in a warp well at will.
class LeapWays {
public:
    enum class Anchor { Start, Destination };

    LeapWays(const Problem& problem, Anchor anchor);

    double flown(Position place, int jumps);

    /// The most that a warp well there saves.
    double pull_at(Position place) const;

private:
    double flown_between(const Landmark& nearer, const Landmark& farther, double distance, int jumps) const;
    double by_way_of_wells(const Landmark& place, int jumps, int least_in_last_leg) const;
    void add_layer();

    const Problem& problem_;
    Anchor anchor_;
    std::vector<Landmark> wells_;             ///< the anchor comes first
    std::vector<std::vector<double>> layers_; ///< by jumps, and then by well
    std::map<std::pair<Position, int>, double> known_;
};

} // namespace warpline::routing
