#include "routing/layered_search.hpp"
#include "routing/strategies.hpp"

namespace warpline::routing {
namespace {

class AimedSearch final : public LayeredSearch {
public:
    AimedSearch(Problem& problem, const Attempt& attempt, Dumping dumping, std::span<const Position> aims,
                std::optional<int> most_changes)
        : LayeredSearch(problem, attempt, dumping), aims_(aims), most_changes_(most_changes) {}

private:
    template <typename Visit>
    void each_move(const Node& from, const Visit& visit) {
        for (std::size_t aim = 0; aim < aims_.size(); ++aim) {
            for (Warp warp = problem_.model().top_warp(); warp.value > 0; --warp.value) {
                const Steering order{warp, aims_[aim]};
                if (most_changes_ && from.turn > 0 &&
                    from.changes + changes_between(from.stride.steering, order) > *most_changes_) {
                    continue;
                }
                if (const std::optional<Node> node = navigator_.after(from, Stride{order})) {
                    visit(*node, aim);
                }
            }
        }
    }

    void expand(const Node& from) override {
        each_move(from, [&](Node node, std::uint64_t aim) {
            if (!navigator_.is_within_bounds(node)) {
                return;
            }
            const std::uint64_t fuel = navigator_.dumping() == Dumping::Barred ? node.fuel.value : 0;
            // What the next turn can leave unchanged is part of the state.
            const std::uint64_t rest = most_changes_
                                           ? aim << 16 | node.changes << 4 | node.stride.steering.warp.value
                                           : risk_band(node.risk);
            node.merit = node.fuel.value;
            keep({node.at, fuel << 32 | rest}, node);
        });
    }

    std::optional<Node> finish(const Node& from) override {
        if (!most_changes_) {
            return LayeredSearch::finish(from);
        }
        std::optional<Node> best;
        each_move(from, [&](const Node& node, std::size_t /*aim*/) {
            if (!best || node.changes < best->changes) {
                best = node;
            }
        });
        return best;
    }

    std::span<const Position> aims_;
    std::optional<int> most_changes_;
};

} // namespace

SearchResult search_aimed(Problem& problem, const Attempt& attempt, Dumping dumping, std::int64_t limit,
                          std::span<const Position> aims, std::optional<int> most_changes) {
    return AimedSearch(problem, attempt, dumping, aims, most_changes).run(limit);
}

} // namespace warpline::routing
