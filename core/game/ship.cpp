#include "game/ship.hpp"

namespace warpline {

void Design::set_hull(const Hull& hull) {
    hull_id = hull.id;
    hull_mass = hull.mass;
    tank = hull.tank;
    hold = hull.hold;
    hull_tech = hull.tech;
    engines = hull.engines;
    abilities = hull.abilities;
}

void Design::set_engine(const Engine& engine) {
    engine_id = engine.id;
    engine_tech = engine.tech;
    factors = engine.factors;
}

} // namespace warpline
