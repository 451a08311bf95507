#include "routing/budget.hpp"
#include "routing/leaps/leap_bound.hpp"
#include "routing/orbit_graph.hpp"
#include "routing/strategies.hpp"
#include "turn/minefields.hpp"

#include <boost/container_hash/hash.hpp>

namespace warpline::routing {
namespace {

/// Holds the memory of one search to about 100 MiB.
constexpr std::size_t most_dead_ends = 1'000'000;

/// The nodes that have been tried. As the search is still on, none led to the destination.
class DeadEnds {
public:
    explicit DeadEnds(Dumping dumping) : dumping_(dumping) {}

    std::size_t size() const { return tried_.size(); }

    /// False if a node that was at least as well off has been tried.
    bool add(const Node& node) {
        const Key key{node.at.x, node.at.y, 2 * node.turn + (node.has_leapt ? 1 : 0),
                      static_cast<int>(node.state), dumping_ == Dumping::Barred ? node.fuel.value : 0};
        for (auto [known, end] = tried_.equal_range(key); known != end; ++known) {
            if (known->second.first >= node.fuel && known->second.second <= node.risk) {
                return false;
            }
        }
        tried_.emplace(key, std::pair(node.fuel, node.risk));
        return true;
    }

private:
    using Key = std::array<int, 5>;

    Dumping dumping_;
    std::unordered_multimap<Key, std::pair<Kilotons, double>, boost::hash<Key>> tried_;
};

/// A corridor for such a ship would be as wide as the map.
bool has_fuel_to_spare(Problem& problem, const Attempt& attempt) {
    return problem.wastes_fuel() && problem.flyable(attempt, 0, attempt.load) >
                                        problem.wells().shortest() + problem.moves().longest() / 2;
}

/// Whether hops and jumps toward the destination are all the moves that could finish an attempt with leaps.
bool has_only_hops_and_jumps(const Problem& problem, const Attempt& attempt) {
    const JumpRing& ring = problem.leaps().ring;
    const auto& wrap = problem.space().wrap();
    const double farthest = attempt.turns * (ring.outer + problem.world().longest_pull());
    const bool may_go_the_other_way = wrap && (ring.inner == 0 || std::min(wrap->width(), wrap->height()) <=
                                                                      farthest + length(problem.way()));
    // A ramscoop ship that sets out empty makes a move that is no hop.
    return attempt.by == By::Jumps && !may_go_the_other_way && !problem.model().scoops();
}

class DepthFirstSearch {
public:
    DepthFirstSearch(Problem& problem, Navigator& navigator, const Corridor* corridor, std::int64_t limit)
        : problem_(problem), navigator_(navigator), attempt_(navigator.attempt()), corridor_(corridor),
          limit_(limit), dead_ends_(navigator.dumping()),
          wastes_fuel_(problem.wastes_fuel() && navigator.dumping() == Dumping::Barred) {}

    SearchResult run() {
        const Node first = navigator_.first_node();
        if (may_finish(first) && descend(first)) {
            return {std::vector(strides_.rbegin(), strides_.rend()), true};
        }
        return {std::nullopt, !cut_short_};
    }

private:
    struct Candidate {
        double promise = 0;
        const Hop* hop = nullptr; ///< null for a jump
        Offset jump;

        bool operator<(const Candidate& other) const {
            return std::tie(promise, other.hop, other.jump) < std::tie(other.promise, hop, jump);
        }
    };

    bool may_finish(const Node& node) {
        if (corridor_ != nullptr && !corridor_->admits(node)) {
            return false;
        }
        if (problem_.terms().orbit && attempt_.by == By::Flight) {
            const auto place = problem_.orbits().index_of(node.at);
            const auto need = place ? problem_.orbits().need(*place, node.turn, attempt_) : std::nullopt;
            if (!need || need->fuel > node.fuel || navigator_.is_too_risky(either(node.risk, need->risk))) {
                return false;
            }
        }
        return navigator_.is_within_bounds(node);
    }

    bool descend(const Node& from) {
        if (navigator_.is_last_turn(from)) {
            const std::optional<Node> arrived = navigator_.arrival(from);
            if (arrived) {
                strides_.push_back(arrived->stride);
            }
            return arrived.has_value();
        }
        std::vector<Candidate> candidates = candidates_for(from);
        std::make_heap(candidates.begin(), candidates.end());
        for (auto end = candidates.end(); end != candidates.begin(); --end) {
            cut_short_ =
                cut_short_ || problem_.effort().must_stop(limit_) || dead_ends_.size() > most_dead_ends;
            if (cut_short_) {
                return false;
            }
            std::pop_heap(candidates.begin(), end);
            problem_.effort().spend(budget::visited_node);
            const Candidate& next = *std::prev(end);
            const std::optional<Node> node =
                next.hop != nullptr ? navigator_.after(from, *next.hop)
                                    : navigator_.after(from, navigator_.jump_by(from, next.jump));
            if (node && may_finish(*node) && dead_ends_.add(*node) && descend(*node)) {
                strides_.push_back(node->stride);
                return true;
            }
        }
        return false;
    }

    std::vector<Candidate> candidates_for(const Node& from) {
        std::vector<Candidate> candidates;
        const std::span<const FuelTable::Entry> prices = navigator_.prices(from);
        const auto propose = [&](const Hop& hop, double lead) {
            // A ship that has to empty its tank burns what it can, and keeps near the destination.
            candidates.push_back({wastes_fuel_ ? lead / 1e4 - prices[hop.ring].left.value : lead, &hop});
        };
        if (attempt_.by == By::Jumps) {
            propose_into_bands(from, candidates, propose);
        } else if (problem_.terms().orbit) {
            propose_links(from, propose);
        } else {
            problem_.effort().spend(std::ssize(prices) / budget::rings_per_node);
            for (std::size_t ring = 0; ring < prices.size(); ++ring) {
                if (corridor_ != nullptr) {
                    corridor_->each_hop(from, ring, prices[ring].left, propose);
                } else if (prices[ring].left >= 0_kt) {
                    propose_toward_landmarks(from, problem_.moves().rings()[ring], prices[ring].left,
                                             propose);
                }
            }
        }
        problem_.effort().spend(std::ssize(candidates) / budget::candidates_per_node);
        return candidates;
    }

    /// Every jump and every hop that ends at a distance from which the ship may still arrive.
    template <typename Propose>
    void propose_into_bands(const Node& from, std::vector<Candidate>& candidates, const Propose& propose) {
        LeapBound& bound = problem_.leap_bound();
        const auto bands_with = [&](Kilotons left, bool has_jumped) {
            return bound.bands(attempt_, from.turn + 1, left, has_jumped, problem_.world().longest_pull());
        };
        if (const Kilotons left = bound.range().left_by_leap(from.turn, from.fuel); left > 0_kt) {
            navigator_.each_jump(from, bands_with(left, true), [&](Offset waypoint, double lead) {
                candidates.push_back({lead, nullptr, waypoint});
            });
        }
        const Offset way = problem_.space().way(from.at, problem_.destination());
        const std::vector<Ring>& rings = problem_.moves().rings();
        for (std::size_t ring = 0; ring < rings.size(); ++ring) {
            const Bands ahead = bands_with(navigator_.prices(from)[ring].left, from.has_leapt);
            double limit = ahead.outer * ahead.outer;
            const auto visit = [&](const Hop& hop, double q) {
                if (const double lead = ahead.lead(std::sqrt(q)); lead >= 0) {
                    propose(hop, lead);
                }
            };
            const int visited = ahead.outer < 0 ? 0 : rings[ring].each_near(way, angle_of(way), limit, visit);
            problem_.effort().spend(budget::step + visited / budget::hops_per_node);
        }
    }

    template <typename Propose>
    void propose_links(const Node& from, const Propose& propose) {
        OrbitGraph& graph = problem_.orbits();
        for (const OrbitGraph::Link& link : graph.links_from(graph.index_of(from.at).value())) {
            const auto need = graph.need(link.to, from.turn + 1, attempt_);
            for (const Hop* hop : need ? std::span(link.hops) : std::span<const Hop* const>()) {
                if (const Kilotons spare = navigator_.prices(from)[hop->ring].left - need->fuel;
                    spare >= 0_kt) {
                    propose(*hop, spare.value);
                }
            }
        }
    }

    /// Every hop that leaves the ship near enough to a landmark to go on by way of it.
    template <typename Propose>
    void propose_toward_landmarks(const Node& from, const Ring& ring, Kilotons left, const Propose& propose) {
        const Space& space = problem_.space();
        const double flyable = navigator_.flyable(from.turn + 1, left);
        const auto spare_by = [&](const Landmark& landmark, const Hop& hop) {
            return flyable - to_go(space, from.at + hop.step, landmark);
        };
        near_.clear();
        for (const Landmark& landmark : navigator_.landmarks()) {
            if (std::max(0.0, length(space.way(from.at, landmark.at)) - ring.longest - landmark.pull) +
                    landmark.rest <=
                flyable) {
                near_.push_back(&landmark);
            }
        }
        problem_.effort().spend(std::ssize(navigator_.landmarks()) / budget::hops_per_node);
        for (const Hop& hop : near_.empty() ? std::span<const Hop>() : ring.hops) {
            const auto by = std::find_if(near_.begin(), near_.end(), [&](const Landmark* landmark) {
                return spare_by(*landmark, hop) >= 0;
            });
            looked_at_ += by - near_.begin() + 1;
            if (by != near_.end()) {
                propose(hop, spare_by(**by, hop));
            }
        }
        problem_.effort().spend(std::exchange(looked_at_, 0) / budget::hops_per_node);
    }

    Problem& problem_;
    Navigator& navigator_;
    Attempt attempt_;
    const Corridor* corridor_;
    std::int64_t limit_;
    DeadEnds dead_ends_;
    bool wastes_fuel_;
    bool cut_short_ = false;
    std::vector<Stride> strides_; ///< the last first
    std::vector<const Landmark*> near_;
    std::int64_t looked_at_ = 0;
};

} // namespace

SearchResult ExhaustiveSearch::run(const Attempt& attempt, Dumping dumping) {
    Navigator navigator(problem_, attempt, dumping);
    if (attempt.by != By::Flight) {
        return has_only_hops_and_jumps(problem_, attempt)
                   ? DepthFirstSearch(problem_, navigator, nullptr, limit_).run()
                   : SearchResult{};
    }
    if (attempt.turns > 1 && !problem_.terms().orbit && !(corridor_ && corridor_->holds_for(attempt)) &&
        !has_fuel_to_spare(problem_, attempt)) {
        corridor_ = Corridor::of(problem_, navigator, limit_);
    }
    return DepthFirstSearch(problem_, navigator,
                            corridor_ && corridor_->holds_for(attempt) ? &*corridor_ : nullptr, limit_)
        .run();
}

} // namespace warpline::routing
