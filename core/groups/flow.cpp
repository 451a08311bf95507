#include "groups/flow.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/push_relabel_max_flow.hpp>
#include <boost/graph/successive_shortest_path_nonnegative_weights.hpp>
#include <numeric>

namespace warpline::groups {
namespace {

using FlowEdge = boost::adjacency_list_traits<boost::vecS, boost::vecS, boost::directedS>::edge_descriptor;

// Costs are doubles, since the algorithm adds up the distances of nodes that it cannot reach.
using FlowGraph = boost::adjacency_list<
    boost::vecS, boost::vecS, boost::directedS, boost::no_property,
    boost::property<boost::edge_capacity_t, int,
                    boost::property<boost::edge_residual_capacity_t, int,
                                    boost::property<boost::edge_reverse_t, FlowEdge,
                                                    boost::property<boost::edge_weight_t, double>>>>>;

FlowEdge add_both_ways(FlowGraph& graph, std::size_t from, std::size_t to, int capacity, double cost) {
    const FlowEdge forward = add_edge(from, to, graph).first;
    const FlowEdge backward = add_edge(to, from, graph).first;
    put(boost::edge_capacity, graph, forward, capacity);
    put(boost::edge_weight, graph, forward, cost);
    put(boost::edge_weight, graph, backward, -cost);
    put(boost::edge_reverse, graph, forward, backward);
    put(boost::edge_reverse, graph, backward, forward);
    return forward;
}

} // namespace

int MinCostFlow::add_node(int supply) {
    supplies_.push_back(supply);
    return static_cast<int>(supplies_.size()) - 1;
}

int MinCostFlow::add_arc(int from, int to, int capacity, double cost) {
    arcs_.push_back({from, to, capacity, cost});
    return static_cast<int>(arcs_.size()) - 1;
}

std::int64_t MinCostFlow::most_between(int from, int to) const {
    FlowGraph graph(supplies_.size());
    for (const Arc& arc : arcs_) {
        add_both_ways(graph, arc.from, arc.to, arc.capacity, 0);
    }
    return boost::push_relabel_max_flow(graph, from, to);
}

std::vector<int> MinCostFlow::solve(int rest) const {
    const std::size_t source = supplies_.size();
    const std::size_t sink = source + 1;
    FlowGraph graph(sink + 1);
    std::vector<int> supplies = supplies_;
    supplies[rest] -= std::accumulate(supplies_.begin(), supplies_.end(), 0);
    for (std::size_t node = 0; node < source; ++node) {
        if (supplies[node] > 0) {
            add_both_ways(graph, source, node, supplies[node], 0);
        } else if (supplies[node] < 0) {
            add_both_ways(graph, node, sink, -supplies[node], 0);
        }
    }
    std::vector<FlowEdge> edges;
    edges.reserve(arcs_.size());
    for (const Arc& arc : arcs_) {
        edges.push_back(add_both_ways(graph, arc.from, arc.to, arc.capacity, arc.cost));
    }
    boost::successive_shortest_path_nonnegative_weights(graph, source, sink);
    std::vector<int> flows;
    flows.reserve(edges.size());
    for (const FlowEdge edge : edges) {
        flows.push_back(get(boost::edge_capacity, graph, edge) -
                        get(boost::edge_residual_capacity, graph, edge));
    }
    return flows;
}

} // namespace warpline::groups
