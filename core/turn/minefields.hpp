#pragma once

#include "turn/world.hpp"

namespace warpline {

/// A straight flight.
struct Path {
    Position from;
    Offset step;
};

/// How many light years of the path lie inside the circle.
double length_inside(const Space& space, Path path, Position centre, LightYears radius);

/// 0 to 1; nothing in a friendly field.
double hit_chance_per_light_year(const World& world, const Minefield& field, Warp warp, bool cloaked);

/// The chance, 0 to 1, of at least one hit in a hostile field. Overlapping fields count each on its own.
double mine_risk(const World& world, Path path, Warp warp, bool cloaked);

/// What a ship loses that starts its turn here.
Kilotons web_drain(const World& world, std::span<const Minefield> fields, Position at);

/// The chance that at least one of two independent things happens.
constexpr double either(double a, double b) {
    return 1 - (1 - a) * (1 - b);
}

} // namespace warpline
