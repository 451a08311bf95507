#pragma once

#include "turn/passage.hpp"

namespace warpline {

bool is_inside(const Space& space, const Minefield& field, Position at);

/// Those that a move of this length can touch.
std::vector<Minefield> fields_within(const Space& space, std::span<const Minefield> fields, Position from,
                                     double move);

/// 0 to 1, in a hostile field.
double hit_chance_per_light_year(const World& world, const Minefield& field, Warp warp, bool cloaked);

/// The chance, 0 to 1, of at least one hit in these hostile fields. Overlapping ones count each on its own.
double mine_risk(const World& world, std::span<const Minefield> fields, Path path, Warp warp, bool cloaked);

/// The risk of one move. A ship that jumps or drifts meets no mines.
inline double mine_risk(const World& world, std::span<const Minefield> fields, const Landing& ship) {
    const Passage& passage = ship.passage;
    return passage.jumped || is_adrift(world.rules().movement, passage.flight)
               ? 0
               : mine_risk(world, fields, ship.path(), passage.flight.warp, ship.events.has(Event::Cloaked));
}

/// The chance that at least one of two independent things happens.
constexpr double either(double a, double b) {
    return 1 - (1 - a) * (1 - b);
}

} // namespace warpline
