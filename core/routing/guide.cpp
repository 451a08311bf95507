#include "routing/guide.hpp"

namespace warpline::routing {
namespace {

/// Dijkstra's algorithm on a complete graph. `via(a, b)` is b's figure by way of a, whose own is final.
template <typename Via>
void settle_all(std::vector<Stop>& stops, double Stop::*figure, Via via) {
    std::vector<Stop*> open;
    open.reserve(stops.size());
    for (Stop& stop : stops) {
        open.push_back(&stop);
    }
    while (!open.empty()) {
        std::iter_swap(std::min_element(open.begin(), open.end(),
                                        [&](auto* a, auto* b) { return a->*figure < b->*figure; }),
                       open.end() - 1);
        const Stop& settled = *open.back();
        open.pop_back();
        for (Stop* other : open) {
            other->*figure = std::min(other->*figure, via(settled, *other));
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

double through(const Stop& stop) {
    return stop.from_start + stop.rest;
}

} // namespace

WellGuide::WellGuide(const World& world, Position start, Position destination)
    : space_(world.space()), start_(start) {
    const double pull = world.rules().well.radius();
    stops_.push_back({.at = destination, .pull = space_.planet_at(destination) != nullptr ? pull : 0});
    for (const Planet& planet : world.game().planets) {
        if (planet.position != destination) {
            stops_.push_back({.at = planet.position,
                              .pull = pull,
                              .rest = to_go(space_, planet.position, stops_.front())});
        }
    }
    const auto flown_to = [&](Position from, const Stop& stop) {
        return to_go(space_, from, stop) - stop.rest;
    };
    settle_all(stops_, &Stop::rest,
               [&](const Stop& settled, const Stop& other) { return to_go(space_, other.at, settled); });
    for (Stop& stop : stops_) {
        stop.from_start = flown_to(start, stop);
    }
    settle_all(stops_, &Stop::from_start, [&](const Stop& settled, const Stop& other) {
        return settled.from_start + flown_to(settled.at, other);
    });
    std::stable_sort(stops_.begin() + 1, stops_.end(),
                     [](const Stop& a, const Stop& b) { return through(a) < through(b); });
    shortest_ = stops_.front().from_start;
}

void WellGuide::go_round(std::span<const Zone> zones) {
    const double without_wells = way_round(space_, zones, start_, stops_.front().at);
    std::vector<Stop> stops = within(without_wells);
    const auto flown_to = [&](Position from, const Stop& stop) {
        return std::max(0.0, way_round(space_, zones, from, stop.at) - stop.pull);
    };
    // A planet inside a zone would let a way through it.
    stops.erase(std::remove_if(stops.begin() + 1, stops.end(),
                               [&](const Stop& stop) {
                                   return std::any_of(zones.begin(), zones.end(), [&](const Zone& zone) {
                                       return length(space_.way(zone.centre, stop.at)) <= zone.radius;
                                   });
                               }),
                stops.end());
    for (Stop& stop : stops) {
        stop.from_start = flown_to(start_, stop);
    }
    settle_all(stops, &Stop::from_start, [&](const Stop& settled, const Stop& other) {
        return settled.from_start + flown_to(settled.at, other);
    });
    shortest_ = std::max(shortest_, stops.front().from_start);
}

std::map<Position, double> WellGuide::ways_from_start() const {
    std::map<Position, double> ways;
    for (const Stop& stop : stops_) {
        ways.emplace(stop.at, stop.from_start);
    }
    return ways;
}

std::vector<Stop> WellGuide::within(double length) const {
    return {stops_.begin(), std::partition_point(stops_.begin() + 1, stops_.end(), [&](const Stop& stop) {
                return through(stop) <= length + 1e-6;
            })};
}

Itinerary WellGuide::promising() const {
    constexpr std::size_t most_planets = 8;
    constexpr std::size_t most_choices = 3;
    Itinerary stops = within(to_go(space_, start_, stops_.front()) - 0.1);
    stops.erase(
        std::remove_if(stops.begin() + 1, stops.end(), [&](const Stop& stop) { return stop.at == start_; }),
        stops.end());
    stops.resize(std::min(stops.size(), most_planets + 1));
    const int planets = static_cast<int>(stops.size());
    stops.push_back({.at = start_, .rest = shortest_ + 1});
    for (Stop& from : stops) {
        const double direct = to_go(space_, from.at, stops.front());
        for (int i = 1; i < planets; ++i) {
            if (stops[i].rest < from.rest && to_go(space_, from.at, stops[i]) < direct) {
                from.next.push_back(i);
            }
        }
        std::stable_sort(from.next.begin(), from.next.end(), [&](int a, int b) {
            return to_go(space_, from.at, stops[a]) < to_go(space_, from.at, stops[b]);
        });
        from.next.resize(std::min(from.next.size(), most_choices));
        from.next.push_back(0);
    }
    return stops;
}

} // namespace warpline::routing
