#pragma once

#include "turn/passage.hpp"

namespace warpline {

/// A hostile field as one ship meets it.
struct MinedArea {
    int id = 0;
    Position centre;
    double radius = 0;
    bool web = false;
    MineOdds odds;
    MineOdds cloaked_odds;
};

using MinedAreas = std::vector<MinedArea>;

/// Whether the ship has the field's friendly code, and so passes safely.
bool has_the_code_of(const Settings& settings, const Field& field, const Ship& ship);

/// Those of the fields that the ship can hit.
MinedAreas areas_against(const World& world, std::span<const Field> fields, const Ship& ship);

/// Those that a move of this length can touch.
MinedAreas areas_within(const Space& space, std::span<const MinedArea> areas, Position from, double move);

/// 0 to 1.
double hit_chance_per_light_year(const MinedArea& area, Warp warp, bool cloaked);

/// The chance, 0 to 1, of at least one hit. Overlapping fields count each on its own.
double mine_risk(const World& world, std::span<const MinedArea> areas, Path path, Warp warp, bool cloaked);

/// The risk of one move. A ship that jumps or drifts meets no mines.
inline double mine_risk(const World& world, std::span<const MinedArea> areas, const Landing& ship) {
    const Passage& passage = ship.passage;
    return passage.jumped || is_adrift(world.rules().movement, passage.flight)
               ? 0
               : mine_risk(world, areas, ship.path(), passage.flight.warp, ship.events.has(Event::Cloaked));
}

/// The chance that at least one of two independent things happens.
constexpr double either(double a, double b) {
    return 1 - (1 - a) * (1 - b);
}

} // namespace warpline
