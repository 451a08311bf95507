#include "routing/strategies.hpp"

namespace warpline::routing {
namespace {

class AimedSearch final : public Search {
public:
    AimedSearch(Problem& problem, const Attempt& attempt, Fuel fuel, std::span<const Position> aims,
                std::optional<int> most_changes)
        : Search(problem, attempt, fuel), aims_(aims), most_changes_(most_changes) {}

private:
    void expand(const Node& from) override {
        for (const Position aim : aims_) {
            for (Warp warp = problem_.repertoire.top_warp(); warp.value > 0; --warp.value) {
                const TurnOrder order{warp, aim};
                if (!most_changes_ || turn_ == 0 ||
                    from.changes + changes_between(from.order, order) <= *most_changes_) {
                    offer(order_from(from, order));
                }
            }
        }
    }

    void finish(const std::vector<Node>& nodes, std::int64_t limit) override {
        if (!most_changes_) {
            Search::finish(nodes, limit);
            return;
        }
        for (const Node& from : nodes) {
            expand(from);
        }
    }

    void keep(Node node) override {
        if (problem_.request.orbit && space_.planet_at(node.at) == nullptr) {
            return;
        }
        if (!most_changes_) {
            Search::keep(node);
            return;
        }
        // What the next turn can leave unchanged is part of the state.
        const std::uint64_t aim = std::find(aims_.begin(), aims_.end(), node.order.waypoint) - aims_.begin();
        const std::uint64_t fuel = node.fuel.value;
        layers_.back().offer({node.at, fuel << 32 | aim << 16 | node.changes << 4 | node.order.warp.value},
                             node);
    }

    std::span<const Position> aims_;
    std::optional<int> most_changes_;
};

} // namespace

SearchResult search_aimed(Problem& problem, const Attempt& attempt, Fuel fuel, std::int64_t limit,
                          std::span<const Position> aims, std::optional<int> most_changes) {
    return AimedSearch(problem, attempt, fuel, aims, most_changes).run(limit);
}

} // namespace warpline::routing
