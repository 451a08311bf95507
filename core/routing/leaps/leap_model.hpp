#pragma once

#include "routing/leaps/leaps.hpp"
#include "routing/problem.hpp"

namespace warpline::routing {

/// Where some strides leave the ship.
struct Underway {
    Position at;
    Kilotons fuel;
    State state = State::First;
    int turn = 0; ///< that begins here
    double risk = 0;
    bool has_leapt = false;
    bool has_chunnelled = false;
};

/// The distances at which a jump can end, before any warp well.
struct JumpRing {
    double inner = 0;
    double outer = 0; ///< 0 for a ship that does not jump

    /// The least that has to be flown besides exactly so many jumps, to end this far away.
    double gap(double distance, int jumps) const {
        return std::max({0.0, distance - jumps * outer, jumps == 1 ? inner - distance : 0});
    }
};

/// On a small wrapped map a jump may end near its start.
JumpRing ring_of(const World& world, const Leaps& leaps);

/// A problem whose ship may leap. Flights and jumps come from a Stepper each, and gates from the whole turn.
class LeapModel {
public:
    LeapModel(Problem& problem, const Leaps& leaps);

    Problem& problem() const { return problem_; }
    const Leaps& leaps() const { return leaps_; }
    const JumpRing& ring() const { return ring_; }
    bool opens() const { return opens_; }
    double distance(Position a, Position b) const { return length(problem_.space().way(a, b)); }

    /// Whether a jump to this waypoint lands on it.
    bool is_on_ring(Offset waypoint) const;

    /// The turns that it takes to fly so far at full speed.
    int turns_to_fly(double distance) const;

    Underway setting_out(Kilotons load) const { return {problem_.start(), load, problem_.usual_state(0)}; }

    enum class Ending {
        NotYet,
        AsRequested,
        WithFuelToSpare, ///< even if the ship is to arrive empty
    };

    /// None if the stride fails, or breaks a rule of the request.
    std::optional<Underway> after(const Underway& from, const Stride& stride, Ending ending);

    /// How many strides so far were refused although the ship had the fuel: by a hazard, say, or for their
    /// risk.
    std::int64_t hindrances() const { return hindrances_; }

    /// The most that a jump, or a chunnel of the ship's own, can leave of this fuel. Negative if neither
    /// works.
    Kilotons left_by_leap(int turn, Kilotons fuel);

    /// Whether the ship's own friendly code does nothing in these turns, so that a leap may replace it.
    bool code_is_idle(int turns);

private:
    State jumping_state(int turn);

    Problem& problem_;
    const Leaps& leaps_;
    JumpRing ring_;
    bool opens_;
    Stepper jumper_; ///< for the party with the code of a jump
    std::vector<State> jumping_states_{State::First};
    std::int64_t hindrances_ = 0;
};

} // namespace warpline::routing
