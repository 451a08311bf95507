#pragma once

#include "routing/problem.hpp"

namespace warpline::routing {

struct Bands;

/// Where some orders leave the ship.
struct Node {
    Position at;
    Kilotons fuel;
    State state = State::First;
    int turn = 0;  ///< that begins here
    Stride stride; ///< that led here
    int changes = 0;
    int parent = 0;         ///< in the layer before
    int landmark = 0;       ///< of the itinerary, that the ship is heading for
    bool has_leapt = false; ///< in the way that the attempt asks for
    bool has_chunnelled = false;
    double risk = 0;
    double merit = 0;
};

/// A new warp and a new waypoint count one each.
inline int changes_between(const Steering& a, const Steering& b) {
    return (a.warp != b.warp ? 1 : 0) + (a.waypoint != b.waypoint ? 1 : 0);
}

enum class Dumping {
    Allowed, ///< more fuel is then never worse, so what a search rules out is ruled out for all smaller loads
    Barred,
};

struct SearchResult {
    std::optional<std::vector<Stride>> strides;
    bool finished = false;     ///< every move of the strategy was tried, or ruled out by a bound
    bool was_hindered = false; ///< a move that had the fuel was refused: by a hazard, say, or for its risk
};

/// The moves that one attempt allows, for every kind of search.
class Navigator {
public:
    Navigator(Problem& problem, const Attempt& attempt, Dumping dumping);

    const Attempt& attempt() const { return attempt_; }
    Dumping dumping() const { return dumping_; }
    Node first_node() const { return {problem_.start(), attempt_.load, problem_.usual_state(0)}; }
    bool is_last_turn(const Node& from) const { return from.turn + 1 == attempt_.turns; }

    /// The destination, and the planets that a flight within the bounds can visit.
    const std::vector<Landmark>& landmarks() const { return landmarks_; }

    /// For a ship that sets out with `kept` of its fuel. None if the stride breaks a rule of the request.
    std::optional<Node> after(const Node& from, const Stride& stride, Kilotons kept);

    /// The same with what is best kept, if the ship may dump fuel.
    std::optional<Node> after(const Node& from, const Stride& stride);
    std::optional<Node> after(const Node& from, const Hop& hop);

    bool was_hindered() const { return was_hindered_; }

    Stride flight_by(const Node& from, const Hop& hop) const {
        return {{problem_.moves().rings()[hop.ring].warp, from.at + hop.waypoint}};
    }
    Stride jump_by(const Node& from, Offset waypoint) const {
        return {.steering = {problem_.model().top_warp(), from.at + waypoint}, .jumps = true};
    }

    /// The ring's hop that ends nearest to `target`, which lies at `angle`.
    const Hop& nearest_hop(const Ring& ring, Offset target, float angle) const;

    /// Calls `visit(waypoint, lead)` for each jump that ends in one of the bands.
    void each_jump(const Node& from, const Bands& bands,
                   const std::function<void(Offset, double)>& visit) const;

    /// Some orders that end the last turn as requested, with the most fuel if that is to be kept.
    std::optional<Node> arrival(const Node& from);

    /// Calls `visit(node)` for each hop that ends at `goal`.
    template <typename Visit>
    void each_landing(const Node& from, Position goal, Visit&& visit) {
        const Space& space = problem_.space();
        if (length(space.way(from.at, goal)) > problem_.moves().longest() + problem_.world().longest_pull()) {
            return;
        }
        for (const Position cell : problem_.entrances(goal)) {
            for (const Hop* hop : problem_.moves().making(space.way(from.at, cell))) {
                if (const std::optional<Node> node = after(from, *hop); node && node->at == goal) {
                    visit(*node);
                }
            }
        }
    }

    std::span<const FuelTable::Entry> prices(const Node& from);

    /// The most that can be flown from the start of a turn after the first.
    double flyable(int turn, Kilotons fuel) const {
        const std::vector<double>& row = *flyable_[turn];
        return fuel < 0_kt ? DistanceBound::nowhere : row[std::min<std::size_t>(fuel.value, row.size() - 1)];
    }

    /// Whether the destination may still be in reach, and the tank may still be emptied if it has to be.
    bool is_within_bounds(const Node& node) const;

    double risk_of(const Node& from, Offset step, Warp warp) const;
    bool is_too_risky(double risk) const { return problem_.terms().is_too_risky(risk); }

private:
    void look_up_flight_bounds();
    const MinedAreas& fields_in(int turn) const;
    const MinedAreas& fields_near(const Node& from);
    std::optional<Node> arrival_by_aiming_farther(const Node& from);

    Problem& problem_;
    Attempt attempt_;
    Dumping dumping_;
    std::vector<Landmark> landmarks_;
    std::vector<const std::vector<double>*> flyable_; ///< by turn and fuel
    std::vector<Kilotons> most_fuel_;                 ///< by turn
    std::vector<MinedAreas>
        fields_; ///< by turn, that a route within the bounds can touch; empty if there are none
    std::optional<std::pair<Position, const MinedAreas*>> looked_from_;
    MinedAreas near_fields_; ///< those of them that one move from there can
    std::pair<int, Kilotons> priced_{-1, {}};
    const FuelTable::Row* prices_ = nullptr;
    bool was_hindered_ = false;
};

} // namespace warpline::routing
