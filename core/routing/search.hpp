#pragma once

#include "routing/layer.hpp"
#include "routing/problem.hpp"

namespace warpline::routing {

enum class Fuel {
    MayBeDumped, ///< more is then never worse, so one node stands for each place
    Exact,
};

struct SearchResult {
    std::optional<std::vector<TurnOrder>> orders;
    bool finished = false; ///< every move of the strategy was tried, or ruled out by a bound
};

/// Goes forward turn by turn, and drops each node from which the bounds say the destination is out of reach.
/// A strategy says which moves to try before the last turn; in that one, every way to arrive is tried.
class Search {
public:
    Search(Problem& problem, const Attempt& attempt, Fuel fuel);
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;
    virtual ~Search() = default;

    /// Stops unfinished when the effort spent reaches `limit`.
    SearchResult run(std::int64_t limit);

protected:
    /// Offers the nodes that can follow `from` in the current turn.
    virtual void expand(const Node& from) = 0;
    /// Offers the nodes that end the last turn at the destination.
    virtual void finish(const std::vector<Node>& nodes, std::int64_t limit);
    /// Decides under which key a node competes, and with what merit. By default: its place, and its fuel.
    virtual void keep(Node node);

    bool is_last_turn() const { return turn_ + 1 == attempt_.turns; }

    /// The node after this hop, or none if it breaks a rule of the request.
    std::optional<Node> hop_from(const Node& from, const Hop& hop);
    /// The same for any order.
    std::optional<Node> order_from(const Node& from, TurnOrder order);
    /// Keeps a node in the last turn if it has arrived, and before that if the bounds let it.
    void offer(const std::optional<Node>& node);

    /// Calls `visit(node)` for each hop that ends at `goal`.
    template <typename Visit>
    void each_landing(const Node& from, Position goal, Visit&& visit) {
        if (length(space_.way(from.at, goal)) >
            moves().longest() + length(space_.way(goal, problem_.entrances(goal).back()))) {
            return;
        }
        for (const Position cell : problem_.entrances(goal)) {
            for (const Hop* hop : moves().making(space_.way(from.at, cell))) {
                if (const std::optional<Node> node = hop_from(from, *hop); node && node->at == goal) {
                    visit(*node);
                }
            }
        }
    }

    const MoveSet& moves() const { return table_->moves(); }
    /// The prices of each ring for this node.
    const std::vector<FuelTable::Entry>& prices(const Node& from) { return table_->row(turn_, from.fuel); }
    /// The most that can be flown after this turn with this fuel.
    double still_flyable(Kilotons fuel) const {
        return fuel < 1_kt ? DistanceBound::nowhere : (*flyable_)[fuel.value];
    }
    /// 0 to 4, by how much of the allowed risk this is.
    std::uint32_t risk_band(double risk) const;
    double risk_of(Position from, Offset step, Warp warp) const;

    Problem& problem_;
    const Space& space_;
    Attempt attempt_;
    Fuel fuel_;
    FuelTable* table_;
    std::vector<Stop> stops_; ///< the destination, and the planets that a route within the bounds can visit
    std::vector<Layer> layers_;
    int turn_ = 0;
    bool cut_short_ = false;
    bool tells_all_risks_apart_ = false; ///< needed for a proof, but each way to a place is then a node

private:
    void begin_turn();
    std::optional<Node> node_after(const Node& from, TurnOrder order, const Passage& passage,
                                   std::optional<Kilotons> left);
    bool is_within_bounds(const Node& node);
    void arrive_by_running_dry(const Node& from);
    std::vector<TurnOrder> orders_leading_to(const Node& last) const;

    const std::vector<double>* flyable_ = nullptr;
    const std::vector<double>* flyable_along_ = nullptr;
    std::vector<Minefield> webs_; ///< that a route within the bounds can touch
    double pulled_at_most_ = 0;
    bool one_heading_ = false;
    bool rings_have_one_price_ = false;
    bool cloaked_ = false;
};

} // namespace warpline::routing
