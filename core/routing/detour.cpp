#include "base/limits.hpp"
#include "routing/guide.hpp"
#include "turn/minefields.hpp"

#include <numbers>

namespace warpline::routing {
namespace {

/// 1 for a way that meets an obstacle.
double risk_between(const World& world, const Shunned& shunned, Position from, Position to) {
    const Path path{from, world.space().way(from, to)};
    const bool is_barred =
        std::any_of(shunned.obstacles.begin(), shunned.obstacles.end(), [&](const Circle& obstacle) {
            return touches(world.space(), path, obstacle.centre, obstacle.radius.value);
        });
    return is_barred ? 1 : mine_risk(world, shunned.fields, path, {limits::warp}, shunned.cloaked);
}

/// Paths between the corners of polygons drawn around the obstacles and fields.
class CornerGraph {
public:
    CornerGraph(const World& world, Position start, Position destination, const Shunned& shunned)
        : world_(world), space_(world.space()), shunned_(shunned), corners_{destination, start} {
        const double longest = 2 * distance(start, destination) + 300;
        std::vector<Circle> circles = shunned.obstacles;
        for (const MinedArea& field : shunned.fields) {
            if (distance(start, field.centre) + distance(field.centre, destination) - 2 * field.radius <=
                longest + 1) {
                circles.push_back(circle_around(field.centre, field.radius));
                fields_.push_back(field);
            }
        }
        shunned_.fields = fields_;
        for (const Circle& circle : circles) {
            constexpr int sides = 16;
            const double radius = (circle.radius.value + 2) / std::cos(std::numbers::pi / sides);
            for (int i = 0; i < sides; ++i) {
                const double angle = 2 * std::numbers::pi * i / sides;
                const Position corner = space_.fold(
                    circle.centre + Offset{static_cast<int>(std::lround(radius * std::cos(angle))),
                                           static_cast<int>(std::lround(radius * std::sin(angle)))});
                if (distance(start, corner) + distance(corner, destination) <= longest &&
                    !any_holds(space_, circles, corner)) {
                    corners_.push_back(corner);
                }
            }
        }
    }

    /// A*, for the least length plus `aversion` light years for each expected hit.
    Itinerary cheapest(double aversion) {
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
                    const double unhurt = 1 - risk_of_edge(at, i);
                    const double risky = unhurt > 0 ? plain - aversion * std::log(unhurt)
                                                    : std::numeric_limits<double>::infinity();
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
    double risk(Position a, Position b) const { return risk_between(world_, shunned_, a, b); }

    double risk_of_edge(std::size_t from, std::size_t to) {
        constexpr double unknown = -1;
        edge_risks_.resize(corners_.size());
        edge_risks_[from].resize(corners_.size(), unknown);
        double& known = edge_risks_[from][to];
        return known = known == unknown ? risk(corners_[from], corners_[to]) : known;
    }

    Itinerary itinerary(const std::vector<std::size_t>& previous) const {
        Itinerary landmarks{
            {.at = corners_[0],
             .pull = space_.planet_at(corners_[0]) != nullptr ? world_.rules().well.radius() : 0,
             .next = {0}}};
        for (std::size_t at = 0; at != 1;) {
            at = previous[at];
            const Landmark ahead = landmarks.back();
            landmarks.push_back({.at = corners_[at],
                                 .rest = to_go(space_, corners_[at], ahead),
                                 .risk_ahead = either(ahead.risk_ahead, risk(corners_[at], ahead.at)),
                                 .passed_by = true,
                                 .next = {static_cast<int>(landmarks.size()) - 1}});
        }
        return landmarks;
    }

    const World& world_;
    const Space& space_;
    MinedAreas fields_; ///< that a way between the corners can touch
    Shunned shunned_;
    std::vector<Position> corners_;
    std::vector<std::vector<double>> edge_risks_;
};

} // namespace

std::optional<Itinerary> detour(const World& world, Position start, Position destination, Shunned shunned,
                                KnownDetours* shared) {
    // An end that lies in an obstacle is left, or reached, without going deeper in.
    for (Circle& obstacle : shunned.obstacles) {
        for (const Position end : {start, destination}) {
            obstacle.radius =
                std::min(obstacle.radius,
                         LightYears{exact_distance(world.space().way(obstacle.centre, end)).value - 3});
        }
    }
    std::erase_if(shunned.obstacles, [](const Circle& obstacle) { return obstacle.radius.value <= 0; });
    const auto will_do = [&](double risk) { return risk < 1 && risk <= shunned.max_risk; };
    if (will_do(risk_between(world, shunned, start, destination))) {
        return std::nullopt;
    }
    constexpr std::array aversions{30.0, 100.0, 300.0, 3'000.0, 1e9};
    KnownDetours own;
    KnownDetours& known = shared != nullptr ? *shared : own;
    std::optional<CornerGraph> graph;
    for (std::size_t i = 0; i < aversions.size(); ++i) {
        if (i == known.size()) {
            known.push_back((graph ? *graph : graph.emplace(world, start, destination, shunned))
                                .cheapest(aversions.at(i)));
        }
        if (will_do(known[i].back().risk_ahead)) {
            return known[i];
        }
    }
    return std::nullopt;
}

} // namespace warpline::routing
