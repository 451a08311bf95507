#include "turn/paths.hpp"

namespace warpline {
namespace {

/// Across a seam, the copy of a place that counts is the one nearest to the middle of the path.
Offset seen_from_start(const Space& space, Path path, Position place) {
    const Offset half{path.step.dx / 2, path.step.dy / 2};
    const Offset from_middle = space.way(path.from + half, place);
    return {half.dx + from_middle.dx, half.dy + from_middle.dy};
}

bool is_far_off(Path path, Offset to_centre, double radius) {
    const double near = radius + std::abs(path.step.dx) + std::abs(path.step.dy);
    return std::abs(to_centre.dx) > near || std::abs(to_centre.dy) > near;
}

double projected(Offset to_centre, Offset step) {
    return (1.0 * to_centre.dx * step.dx + 1.0 * to_centre.dy * step.dy) / length(step);
}

} // namespace

Stretch stretch_inside(const Space& space, Path path, Position centre, double radius) {
    const Offset to_centre = seen_from_start(space, path, centre);
    if (path.step == Offset{} || is_far_off(path, to_centre, radius)) {
        return {};
    }
    // Most circles that are near still lie to one side, which shows without a root.
    if (const double cross = 1.0 * to_centre.dx * path.step.dy - 1.0 * to_centre.dy * path.step.dx;
        cross * cross > (radius * radius + 1) * static_cast<double>(squared_length(path.step))) {
        return {};
    }
    const double along = projected(to_centre, path.step);
    const double aside_squared = static_cast<double>(squared_length(to_centre)) - along * along;
    const double half_chord = std::sqrt(std::max(0.0, radius * radius - aside_squared));
    return {std::max(0.0, along - half_chord), std::min(length(path.step), along + half_chord)};
}

double nearest_along(const Space& space, Path path, Position centre) {
    return path.step == Offset{} ? 0
                                 : std::clamp(projected(seen_from_start(space, path, centre), path.step), 0.0,
                                              length(path.step));
}

double distance_at(const Space& space, Path path, double along, Position centre) {
    const Offset to_centre = seen_from_start(space, path, centre);
    const double share = along > 0 ? along / length(path.step) : 0;
    const double dx = to_centre.dx - share * path.step.dx;
    const double dy = to_centre.dy - share * path.step.dy;
    return std::sqrt(dx * dx + dy * dy);
}

bool touches(const Space& space, Path path, Position centre, double radius) {
    constexpr double rounding_error = 1e-9;
    return !is_far_off(path, seen_from_start(space, path, centre), radius) &&
           closest_approach(space, path, centre) <= radius + rounding_error;
}

} // namespace warpline
