#pragma once

#include "routing/navigator.hpp"
#include "routing/row_steps.hpp"

namespace warpline::routing {

/// For some rows, the first cell that will do.
struct Edge {
    int first_row = 0;
    std::vector<Coordinate> along;
    std::vector<float> from_start; ///< the least that has to be flown to get there
    float nearest = 0;             ///< the least of those

    /// By how many light years the cell is past the edge. Negative if it is not.
    int lead(Cell cell) const {
        const auto row = static_cast<std::size_t>(cell.row - first_row);
        return row < along.size() ? cell.along - along[row] : -1;
    }
};

/// For each turn, amount of fuel and row of the map, how far back along that row a ship can be and still
/// finish the attempt.
///
/// The table is worked out backward from the destination, with the real steps and warp wells, and errs only
/// by letting the ship dump fuel and slide back along its row. That gains next to nothing, so a search inside
/// the corridor seldom has to turn back.
class Corridor {
public:
    /// None if the map wraps too tightly for one heading, or if the effort reaches `limit`.
    static std::optional<Corridor> of(Problem& problem, const Navigator& navigator, std::int64_t limit);

    /// A smaller load flies in the same corridor.
    bool holds_for(const Attempt& other) const {
        return other.turns == attempt_.turns && other.finish == attempt_.finish &&
               other.load <= attempt_.load;
    }

    /// A node of the first turn is judged by its hops.
    bool admits(const Node& node) const {
        const Edge* edge = find(places_, node.turn, node.fuel);
        return node.turn == 0 || (edge != nullptr && edge->lead(in_frame(node.at)) >= 0);
    }

    /// Calls `visit(hop, lead)` for each hop of the ring that stays inside, if it leaves this fuel.
    template <typename Visit>
    void each_hop(const Node& from, std::size_t ring, Kilotons left, Visit&& visit) const {
        const Edge* edge = find(stops_, from.turn + 1, left);
        const Cell at = in_frame(from.at);
        if (edge != nullptr && gets_to(*edge, at, ring)) {
            for (const Hop& hop : hops_of(ring)) {
                const Cell step = steps_->turned(hop.step);
                if (const int lead = edge->lead({at.along + step.along, at.row + step.row}); lead >= 0) {
                    visit(hop, lead);
                }
            }
        }
    }

private:
    using Edges = std::vector<std::vector<Edge>>; ///< by turn and fuel

    class Builder;

    Corridor(Problem& problem, const Attempt& attempt);

    /// Counted from the start.
    Cell in_frame(Position at) const;
    std::span<const Hop> hops_of(std::size_t ring) const;
    bool gets_to(const Edge& edge, Cell from, std::size_t ring) const;

    static const Edge* find(const Edges& edges, int turn, Kilotons fuel) {
        const std::vector<Edge>& by_fuel = edges[turn];
        const auto index = static_cast<std::size_t>(fuel.value);
        return index < by_fuel.size() && !by_fuel[index].along.empty() ? &by_fuel[index] : nullptr;
    }

    Problem* problem_;
    RowSteps* steps_;
    Attempt attempt_;
    Edges places_; ///< where a turn may begin
    Edges stops_;  ///< where the move before it may end, ahead of the warp wells
};

} // namespace warpline::routing
