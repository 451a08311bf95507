#pragma once

#include "routing/problem.hpp"

namespace warpline::routing {

/// How far a ship can fly at most, when some of its turns go to leaps that it pays for. Like `DistanceBound`
/// it lets the ship dump fuel, so no real route flies farther.
class LeapRange {
public:
    explicit LeapRange(Problem& problem);

    /// What all later questions are about. True if the tables have to be made anew.
    bool finish_with(Finish finish);

    /// From the start of `turn`, with exactly so many leaps. Negative if the ship cannot finish.
    double farthest(int turn, int turns_left, int leaps, Kilotons fuel);

    /// The most that a jump, or a chunnel of the ship's own, can leave of this fuel. Negative if neither
    /// works.
    Kilotons left_by_leap(int turn, Kilotons fuel);

    DistanceBound& without_leaps() { return flights_; }

private:
    double work_out(int turn, int turns_left, int leaps, Kilotons fuel);

    Problem& problem_;
    DistanceBound flights_;
    Finish finish_;
    std::vector<std::vector<std::vector<double>>> rows_; ///< by stage and turns left, by leaps, and by fuel
};

} // namespace warpline::routing
