#pragma once

#include "routing/layer.hpp"

namespace warpline::routing {

/// Goes forward turn by turn, and drops each node from which the bounds say the destination is out of reach.
/// A strategy says which moves to try, and which nodes compete.
class LayeredSearch {
public:
    LayeredSearch(Problem& problem, const Attempt& attempt, Dumping dumping)
        : problem_(problem), space_(problem.space()), navigator_(problem, attempt, dumping) {}
    LayeredSearch(const LayeredSearch&) = delete;
    LayeredSearch& operator=(const LayeredSearch&) = delete;
    virtual ~LayeredSearch() = default;

    /// Stops unfinished when the effort spent reaches `limit`.
    /// Of a turn's nodes only the `widest` with the most merit are expanded.
    SearchResult run(std::int64_t limit, std::size_t widest = std::numeric_limits<std::size_t>::max());

protected:
    /// Keeps the nodes that can follow `from`.
    virtual void expand(const Node& from) = 0;

    /// The last turn's node. By default every way to arrive is tried.
    virtual std::optional<Node> finish(const Node& from) { return navigator_.arrival(from); }

    /// Of the nodes with one key, the one with the most merit stays.
    void keep(const Layer::Key& key, Node node) {
        node.parent = expanding_;
        layers_.back().offer(key, node);
    }
    const Node* rival(const Layer::Key& key) const { return layers_.back().find(key); }

    /// 0 to 4, by how much of the allowed risk this is.
    std::uint32_t risk_band(double risk) const;

    Problem& problem_;
    const Space& space_;
    Navigator navigator_;

private:
    std::vector<Stride> strides_leading_to(const Node& last) const;

    std::vector<Layer> layers_;
    int expanding_ = 0;
};

} // namespace warpline::routing
