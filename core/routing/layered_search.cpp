#include "routing/layered_search.hpp"

namespace warpline::routing {
namespace {

/// Holds the memory of one search to about 100 MiB.
constexpr std::size_t most_nodes = 1'000'000;

} // namespace

SearchResult LayeredSearch::run(std::int64_t limit, std::size_t widest) {
    const int turns = navigator_.attempt().turns;
    layers_.reserve(turns + 1);
    layers_.emplace_back().offer({}, navigator_.first_node());
    std::size_t kept = 0;
    for (int turn = 0; turn < turns && !layers_.back().nodes().empty(); ++turn) {
        layers_.back().close(widest);
        layers_.emplace_back();
        const std::vector<Node>& nodes = layers_[turn].nodes();
        kept += nodes.size();
        for (expanding_ = 0; expanding_ < std::ssize(nodes); ++expanding_) {
            if (problem_.effort().must_stop(limit) || kept + layers_.back().nodes().size() > most_nodes) {
                break;
            }
            if (turn + 1 < turns) {
                expand(nodes[expanding_]);
            } else if (std::optional<Node> arrived = finish(nodes[expanding_])) {
                arrived->merit = arrived->fuel.value;
                keep({}, *arrived);
            }
        }
        if (expanding_ < std::ssize(nodes) && (turn + 1 < turns || layers_.back().nodes().empty())) {
            return {.was_hindered = navigator_.was_hindered()};
        }
    }
    const std::vector<Node>& arrived = layers_.back().nodes();
    return {arrived.empty() ? std::nullopt : std::optional(strides_leading_to(arrived.front())), true,
            navigator_.was_hindered()};
}

std::uint32_t LayeredSearch::risk_band(double risk) const {
    return static_cast<std::uint32_t>(
        std::ceil(4 * risk / std::max(1e-9, problem_.terms().max_risk.value_or(1))));
}

std::vector<Stride> LayeredSearch::strides_leading_to(const Node& last) const {
    std::vector<Stride> strides(last.turn);
    for (const Node* node = &last; node->turn > 0; node = &layers_[node->turn - 1].nodes()[node->parent]) {
        strides[node->turn - 1] = node->stride;
    }
    return strides;
}

} // namespace warpline::routing
