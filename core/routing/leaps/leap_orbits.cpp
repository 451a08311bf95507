#include "routing/leaps/leap_orbits.hpp"

namespace warpline::routing {
namespace {

/// A search by breadth over the planets, each of them before and after the leap that is asked for.
class PlanetChains {
public:
    PlanetChains(const Problem& problem, bool passes_a_gate)
        : problem_(problem), pull_(problem_.world().longest_pull() + 1e-6),
          passes_a_gate_(passes_a_gate), places_{problem_.destination()} {
        for (const Planet& planet : problem_.world().game().planets) {
            places_.push_back(planet.position);
        }
        seen_.resize(places_.size());
    }

    int fewest_turns() {
        next_.emplace_back(problem_.start(), false);
        for (int turns = 1; !next_.empty(); ++turns) {
            for (const auto& [at, has_leapt] : std::exchange(next_, {})) {
                move_from(at, has_leapt);
                if (passes_a_gate_) {
                    pass_gates_from(at);
                }
            }
            if (seen_.front()[1]) {
                return turns;
            }
        }
        return limits::route_turns + 1;
    }

private:
    bool may_fly(double distance, double margin) const {
        return distance <= problem_.moves().longest() + margin;
    }
    bool may_jump(double distance, double margin) const {
        return problem_.leaps().jumps() && problem_.leaps().ring.gap(distance, 1) <= margin;
    }

    void arrive(std::size_t place, bool has_leapt) {
        if (!std::exchange(seen_[place][has_leapt ? 1 : 0], true)) {
            next_.emplace_back(places_[place], has_leapt);
        }
    }

    void move_from(Position at, bool has_leapt) {
        for (std::size_t place = 0; place < places_.size(); ++place) {
            const double distance = problem_.distance(at, places_[place]);
            if (may_fly(distance, pull_)) {
                arrive(place, has_leapt);
            }
            if (may_jump(distance, pull_)) {
                arrive(place, has_leapt || !passes_a_gate_);
            }
        }
    }

    void pass_gates_from(Position at) {
        for (const Gate& gate : problem_.leaps().gates) {
            const double distance = problem_.distance(at, gate.entrance);
            const double margin = pull_ + gate.radius;
            if ((gate.kind == Gate::Kind::Opens || may_fly(distance, margin) || may_jump(distance, margin)) &&
                exits_.insert(gate.exit).second) {
                for (std::size_t place = 0; place < places_.size(); ++place) {
                    if (problem_.distance(gate.exit, places_[place]) <= pull_) {
                        arrive(place, true);
                    }
                }
            }
        }
    }

    const Problem& problem_;
    double pull_;
    bool passes_a_gate_;
    std::vector<Position> places_; ///< the destination comes first
    std::vector<std::array<bool, 2>> seen_;
    std::set<Position> exits_; ///< that have been come out of
    std::vector<std::pair<Position, bool>> next_;
};

} // namespace

int fewest_turns_in_orbit(const Problem& problem, bool passes_a_gate) {
    return PlanetChains(problem, passes_a_gate).fewest_turns();
}

} // namespace warpline::routing
