#include "base/limits.hpp"
#include "routing/guide.hpp"
#include "turn/minefields.hpp"

#include <numbers>

namespace warpline::routing {
namespace {

/// Paths between the corners of polygons drawn around the hostile fields.
class CornerGraph {
public:
    CornerGraph(const World& world, Position start, Position destination, bool cloaked)
        : world_(world), space_(world.space()), cloaked_(cloaked), corners_{destination, start} {
        const double longest = 2 * distance(start, destination) + 300;
        const auto& fields = world.hostile_fields();
        for (const Minefield& field : fields) {
            constexpr int sides = 16;
            const double radius = (field.radius.value + 2) / std::cos(std::numbers::pi / sides);
            for (int i = 0; i < sides; ++i) {
                const double angle = 2 * std::numbers::pi * i / sides;
                const Position corner = space_.fold(
                    field.centre + Offset{static_cast<int>(std::lround(radius * std::cos(angle))),
                                          static_cast<int>(std::lround(radius * std::sin(angle)))});
                const auto covers = [&](const Minefield& other) { return is_inside(space_, other, corner); };
                if (distance(start, corner) + distance(corner, destination) <= longest &&
                    std::none_of(fields.begin(), fields.end(), covers)) {
                    corners_.push_back(corner);
                }
            }
        }
    }

    /// A*, for the least length plus `aversion` light years for each expected hit.
    Itinerary cheapest(double aversion) const {
        const std::size_t count = corners_.size();
        std::vector<double> cost(count, std::numeric_limits<double>::infinity());
        std::vector<std::size_t> previous(count, 1);
        std::vector<bool> settled(count);
        cost[1] = 0;
        for (std::size_t at = 1; at != 0;) {
            settled[at] = true;
            std::size_t best = 0;
            for (std::size_t i = 0; i < count; ++i) {
                const double plain = cost[at] + distance(corners_[at], corners_[i]);
                if (!settled[i] && plain < cost[i] && plain + distance(corners_[i], corners_[0]) <= cost[0]) {
                    const double risky =
                        plain - aversion * std::log(std::max(1e-300, 1 - risk(corners_[at], corners_[i])));
                    if (risky < cost[i]) {
                        previous[i] = at;
                        cost[i] = risky;
                    }
                }
                const auto estimate = [&](std::size_t k) {
                    return cost[k] + distance(corners_[k], corners_[0]);
                };
                if (!settled[i] && estimate(i) < estimate(best)) {
                    best = i;
                }
            }
            at = best;
        }
        return itinerary(previous);
    }

private:
    double distance(Position a, Position b) const { return length(space_.way(a, b)); }
    double risk(Position a, Position b) const {
        return mine_risk(world_, {a, space_.way(a, b)}, {limits::warp}, cloaked_);
    }

    Itinerary itinerary(const std::vector<std::size_t>& previous) const {
        Itinerary stops{{.at = corners_[0],
                         .pull = space_.planet_at(corners_[0]) != nullptr ? world_.rules().well.radius() : 0,
                         .next = {0}}};
        for (std::size_t at = 0; at != 1;) {
            at = previous[at];
            const Stop ahead = stops.back();
            stops.push_back({.at = corners_[at],
                             .rest = to_go(space_, corners_[at], ahead),
                             .risk_ahead = either(ahead.risk_ahead, risk(corners_[at], ahead.at)),
                             .passed_by = true,
                             .next = {static_cast<int>(stops.size()) - 1}});
        }
        return stops;
    }

    const World& world_;
    const Space& space_;
    bool cloaked_;
    std::vector<Position> corners_;
};

} // namespace

std::optional<Itinerary> detour(const World& world, Position start, Position destination, double max_risk,
                                bool cloaked) {
    if (mine_risk(world, {start, world.space().way(start, destination)}, {limits::warp}, cloaked) <=
        max_risk) {
        return std::nullopt;
    }
    const CornerGraph graph(world, start, destination, cloaked);
    for (const double aversion : {30.0, 100.0, 300.0, 3'000.0, 1e9}) {
        if (Itinerary stops = graph.cheapest(aversion); stops.back().risk_ahead <= max_risk) {
            return stops;
        }
    }
    return std::nullopt;
}

} // namespace warpline::routing
