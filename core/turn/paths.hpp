#pragma once

#include "game/sky.hpp"
#include "turn/space.hpp"

namespace warpline {

/// A straight flight.
struct Path {
    Position from;
    Offset step;
};

/// The part of a path that lies inside a circle, in light years from its start.
struct Stretch {
    double enters = 0;
    double leaves = 0;

    /// Less than this is the rounding error of a path that only touches.
    double length() const { return leaves - enters > 1e-4 ? leaves - enters : 0; }
};

Stretch stretch_inside(const Space& space, Path path, Position centre, double radius);

inline Stretch stretch_inside(const Space& space, Path path, const Circle& circle) {
    return stretch_inside(space, path, circle.centre, circle.radius.value);
}

inline bool is_within(const Space& space, Position centre, double radius, Position at) {
    constexpr double rounding_error = 1e-6; // of a radius that is a root
    return static_cast<double>(squared_length(space.way(centre, at))) <= radius * radius + rounding_error;
}

/// The path's point that is nearest to `centre`, in light years from its start.
double nearest_along(const Space& space, Path path, Position centre);

/// From the point that lies so far along the path.
double distance_at(const Space& space, Path path, double along, Position centre);

/// Whether any point of the path is within `radius` of `centre`.
bool touches(const Space& space, Path path, Position centre, double radius);

inline double closest_approach(const Space& space, Path path, Position centre) {
    return distance_at(space, path, nearest_along(space, path, centre), centre);
}

inline bool holds(const Space& space, const Circle& circle, Position at) {
    if (circle.radius.value == 0 && !space.wrap()) {
        return circle.centre == at;
    }
    return squared_length(space.way(circle.centre, at)) <
           squared_length({circle.radius.value, 0}) + (circle.has_rim ? 1 : 0);
}

inline bool any_holds(const Space& space, const std::vector<Circle>& circles, Position at) {
    return std::any_of(circles.begin(), circles.end(),
                       [&](const Circle& circle) { return holds(space, circle, at); });
}

inline Circle circle_around(Position centre, double radius) {
    return {centre, {static_cast<int>(std::ceil(radius))}};
}

} // namespace warpline
