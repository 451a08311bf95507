#include "base/limits.hpp"
#include "routing/layered_search.hpp"
#include "routing/strategies.hpp"
#include "turn/minefields.hpp"

namespace warpline::routing {
namespace {

class GuidedSearch final : public LayeredSearch {
public:
    GuidedSearch(Problem& problem, const Attempt& attempt, Dumping dumping, const Itinerary& itinerary,
                 double grain)
        : LayeredSearch(problem, attempt, dumping), itinerary_(itinerary), grain_(grain),
          wastes_fuel_(attempt.finish.empty && dumping == Dumping::Barred) {}

private:
    void expand(const Node& from) override {
        const Landmark& landmark = from.turn == 0 ? itinerary_.back() : itinerary_[from.landmark];
        if (from.at != landmark.at && from.turn > 0) {
            head_for(from, from.landmark);
        }
        for (const Landmark* passed = &landmark; from.at == passed->at || passed->passed_by;) {
            for (const int next : passed->next) {
                if (from.at == passed->at || is_safe_shortcut(from, itinerary_[next])) {
                    head_for(from, next);
                }
            }
            if (!passed->passed_by) {
                break;
            }
            passed = &itinerary_[passed->next.front()];
        }
    }

    bool is_safe_shortcut(const Node& from, const Landmark& to) const {
        const double direct = navigator_.risk_of(from, space_.way(from.at, to.at), {limits::warp});
        return !problem_.model().perils().bars({from.at, space_.way(from.at, to.at)}) &&
               !navigator_.is_too_risky(either(either(from.risk, direct), to.risk_ahead));
    }

    void head_for(const Node& from, int index) {
        const Landmark& landmark = itinerary_[index];
        navigator_.each_landing(from, landmark.at, [&](const Node& node) { compete(node, index, -1); });

        const Offset target = space_.way(from.at, landmark.at);
        const double distance = length(target);
        const float angle = angle_of(target);
        const auto& entries = navigator_.prices(from);
        problem_.effort().spend(std::ssize(entries) / 2);
        for (std::size_t i = 0; i < entries.size(); ++i) {
            const Ring& ring = problem_.moves().rings()[i];
            if (ring.shortest <= distance || wastes_fuel_) {
                hop_along(from, index, ring, target, angle, entries[i].left);
            } else if (landmark.passed_by && distance > 0) {
                // Flying on past a corner keeps clear of the field, and wastes no turn.
                const double stretch = (ring.longest + 1) / distance;
                const Offset beyond{static_cast<int>(target.dx * stretch),
                                    static_cast<int>(target.dy * stretch)};
                if (const auto node = best_hop(from, ring, beyond, angle)) {
                    const int next = landmark.next.front();
                    compete(*node, next, band(to_go(space_, node->at, itinerary_[next])));
                }
            }
        }
    }

    void hop_along(const Node& from, int index, const Ring& ring, Offset target, float angle, Kilotons left) {
        const Landmark& landmark = itinerary_[index];
        const double least_to_go =
            std::max(0.0, std::max(length(target) - ring.longest, ring.shortest - length(target)) -
                              landmark.pull) +
            landmark.rest;
        const double most_spare = navigator_.flyable(from.turn + 1, left) - least_to_go;
        if (most_spare < 0) {
            return;
        }
        problem_.effort().spend(1);
        const Node* known = rival(key(index, band(least_to_go), from));
        if (known != nullptr && !wastes_fuel_ && known->merit >= most_spare - tolerance * grain_) {
            return;
        }
        if (const auto node = best_hop(from, ring, target, angle)) {
            compete(*node, index, band(least_to_go));
        }
    }

    std::optional<Node> best_hop(const Node& from, const Ring& ring, Offset target, float angle) {
        return navigator_.after(from, navigator_.nearest_hop(ring, target, angle));
    }

    void compete(Node node, int index, int its_band) {
        const double spare =
            navigator_.flyable(node.turn, node.fuel) - to_go(space_, node.at, itinerary_[index]);
        const bool too_risky = navigator_.is_too_risky(either(node.risk, itinerary_[index].risk_ahead));
        if (spare >= 0 && !too_risky) {
            node.landmark = index;
            node.merit = wastes_fuel_ ? -spare : spare;
            keep(key(index, its_band, node), node);
        }
    }

    int band(double to_go) const { return static_cast<int>(to_go / grain_); }

    Layer::Key key(int index, int its_band, const Node& node) const {
        return {{index, its_band}, risk_band(node.risk)};
    }

    /// Few hops are as long as their ring's longest, so one that could only just win is not worth looking
    /// for.
    static constexpr double tolerance = 0.01;

    const Itinerary& itinerary_;
    double grain_;
    bool wastes_fuel_;
};

} // namespace

SearchResult search_guided(Problem& problem, const Attempt& attempt, Dumping dumping, std::int64_t limit,
                           const Itinerary& itinerary, double grain) {
    return GuidedSearch(problem, attempt, dumping, itinerary, grain).run(limit);
}

} // namespace warpline::routing
