#include "routing/guide.hpp"

#include <utility>

namespace warpline::routing {
namespace {

/// Dijkstra's algorithm on a complete graph. `via(a, b)` is b's figure by way of a, whose own is final. It
/// adds no less than their distance, but for one pull.
template <typename Via>
void settle_all(const Space& space, std::vector<Landmark>& landmarks, double Landmark::*figure, Via via) {
    struct Open {
        Position at;
        double figure = 0;
        Landmark* landmark = nullptr;
    };
    std::vector<Open> open;
    double pull = 0;
    for (Landmark& landmark : landmarks) {
        open.push_back({landmark.at, landmark.*figure, &landmark});
        pull = std::max(pull, landmark.pull);
    }
    for (auto nearest = std::ranges::min_element(open, {}, &Open::figure); !open.empty();) {
        const Open settled = std::exchange(*nearest, open.back());
        open.pop_back();
        settled.landmark->*figure = settled.figure;
        nearest = open.begin();
        double least = std::numeric_limits<double>::infinity();
        for (auto other = open.begin(); other != open.end(); ++other) {
            // Only a place almost straight behind the settled one can gain, and this spares the others a
            // root.
            const double room = other->figure - settled.figure + pull;
            if (static_cast<double>(squared_length(space.way(settled.at, other->at))) < room * room) {
                other->figure = std::min(other->figure, via(*settled.landmark, *other->landmark));
            }
            if (other->figure < least) {
                least = other->figure;
                nearest = other;
            }
        }
    }
}

/// Along two tangents and the arc between them, round the zone that makes the most of it.
double way_round(const Space& space, std::span<const Zone> zones, Position from, Position to) {
    const Offset way = space.way(from, to);
    const double straight = length(way);
    double longest = straight;
    for (const Zone& zone : zones) {
        // A warp well may pull a ship across the very rim.
        const double radius = zone.radius - 1;
        const Offset to_centre = space.way(from, zone.centre);
        const double a = length(to_centre);
        const double b = length({to_centre.dx - way.dx, to_centre.dy - way.dy});
        if (radius > 0 && std::min(a, b) > radius && std::max(a, b) < straight + radius) {
            const double apart =
                std::acos(std::clamp((a * a + b * b - straight * straight) / (2 * a * b), -1.0, 1.0));
            const double arc = apart - std::acos(radius / a) - std::acos(radius / b);
            longest = arc <= 0 ? longest
                               : std::max(longest, std::sqrt(a * a - radius * radius) +
                                                       std::sqrt(b * b - radius * radius) + radius * arc);
        }
    }
    const auto& wrap = space.wrap();
    return wrap ? std::clamp(std::min(wrap->width(), wrap->height()) - straight, straight, longest) : longest;
}

double through(const Landmark& landmark) {
    return landmark.from_start + landmark.rest;
}

} // namespace

void shorten_rests(const Space& space, std::vector<Landmark>& landmarks) {
    settle_all(space, landmarks, &Landmark::rest, [&](const Landmark& settled, const Landmark& other) {
        return to_go(space, other.at, settled);
    });
}

void shorten_ways_from_start(const Space& space, std::vector<Landmark>& landmarks, double longest_hop) {
    settle_all(space, landmarks, &Landmark::from_start, [&](const Landmark& settled, const Landmark& other) {
        const double hop = flown_to(space, settled.at, other);
        return hop <= longest_hop ? settled.from_start + hop : std::numeric_limits<double>::infinity();
    });
}

WellGuide::WellGuide(const World& world, Position start, Position destination, double longest)
    : space_(world.space()), start_(start) {
    const double pull = world.rules().well.radius();
    landmarks_.push_back({.at = destination, .pull = space_.planet_at(destination) != nullptr ? pull : 0});
    for (const Planet& planet : world.game().planets) {
        const double way =
            length(space_.way(start, planet.position)) + length(space_.way(planet.position, destination));
        if (planet.position != destination && way <= longest) {
            landmarks_.push_back({.at = planet.position,
                                  .pull = pull,
                                  .rest = to_go(space_, planet.position, landmarks_.front())});
        }
    }
    shorten_rests(space_, landmarks_);
    for (Landmark& landmark : landmarks_) {
        landmark.from_start = flown_to(space_, start, landmark);
    }
    shorten_ways_from_start(space_, landmarks_);
    std::stable_sort(landmarks_.begin() + 1, landmarks_.end(),
                     [](const Landmark& a, const Landmark& b) { return through(a) < through(b); });
    shortest_ = landmarks_.front().from_start;
}

void WellGuide::go_round(std::span<const Zone> zones) {
    const double without_wells = way_round(space_, zones, start_, landmarks_.front().at);
    std::vector<Landmark> landmarks = within(without_wells);
    const auto flown_round = [&](Position from, const Landmark& landmark) {
        return std::max(0.0, way_round(space_, zones, from, landmark.at) - landmark.pull);
    };
    // A planet inside a zone would let a way through it.
    landmarks.erase(std::remove_if(landmarks.begin() + 1, landmarks.end(),
                                   [&](const Landmark& landmark) {
                                       return std::any_of(zones.begin(), zones.end(), [&](const Zone& zone) {
                                           return length(space_.way(zone.centre, landmark.at)) <= zone.radius;
                                       });
                                   }),
                    landmarks.end());
    for (Landmark& landmark : landmarks) {
        landmark.from_start = flown_round(start_, landmark);
    }
    settle_all(space_, landmarks, &Landmark::from_start, [&](const Landmark& settled, const Landmark& other) {
        return settled.from_start + flown_round(settled.at, other);
    });
    shortest_ = std::max(shortest_, landmarks.front().from_start);
}

std::vector<double> ways_from(const World& world, Position start, std::span<const Position> places,
                              double longest_hop) {
    const Space& space = world.space();
    std::vector<Landmark> landmarks;
    landmarks.reserve(places.size());
    for (const Position at : places) {
        landmarks.push_back({at, space.planet_at(at) != nullptr ? world.rules().well.radius() : 0});
        landmarks.back().from_start = at == start ? 0 : std::numeric_limits<double>::infinity();
    }
    shorten_ways_from_start(space, landmarks, longest_hop);
    std::vector<double> ways;
    std::ranges::transform(landmarks, std::back_inserter(ways), &Landmark::from_start);
    return ways;
}

std::vector<Landmark> WellGuide::within(double length) const {
    return {landmarks_.begin(),
            std::partition_point(landmarks_.begin() + 1, landmarks_.end(), [&](const Landmark& landmark) {
                return through(landmark) <= length + 1e-6;
            })};
}

Itinerary WellGuide::promising() const {
    constexpr std::size_t most_planets = 8;
    constexpr std::size_t most_choices = 3;
    Itinerary landmarks = within(to_go(space_, start_, landmarks_.front()) - 0.1);
    landmarks.erase(std::remove_if(landmarks.begin() + 1, landmarks.end(),
                                   [&](const Landmark& landmark) { return landmark.at == start_; }),
                    landmarks.end());
    landmarks.resize(std::min(landmarks.size(), most_planets + 1));
    const int planets = static_cast<int>(landmarks.size());
    landmarks.push_back({.at = start_, .rest = shortest_ + 1});
    for (Landmark& from : landmarks) {
        const double direct = to_go(space_, from.at, landmarks.front());
        for (int i = 1; i < planets; ++i) {
            if (landmarks[i].rest < from.rest && to_go(space_, from.at, landmarks[i]) < direct) {
                from.next.push_back(i);
            }
        }
        std::stable_sort(from.next.begin(), from.next.end(), [&](int a, int b) {
            return to_go(space_, from.at, landmarks[a]) < to_go(space_, from.at, landmarks[b]);
        });
        from.next.resize(std::min(from.next.size(), most_choices));
        from.next.push_back(0);
    }
    return landmarks;
}

} // namespace warpline::routing
