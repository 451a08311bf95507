#include "solvers/free_moves.hpp"

#include "base/limits.hpp"
#include "solvers/reach.hpp"
#include "solvers/spread.hpp"
#include "solvers/waypoints.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

Departure free_departure(const World& world, Abilities abilities, const char* friendly_code) {
    Ship ship = worst_case_ship(world, {});
    ship.design.abilities = abilities;
    ship.orders.friendly_code = friendly_code;
    return departure_of(world, ShipTurn(ship));
}

/// Only the jumps of a ship that is ready for one, and never a step that leads nowhere.
CellSet steps_of(const World& world, const Departure& ship, Warp warp) {
    CellSet steps;
    each_waypoint(world, ship, warp, [&](Offset waypoint) {
        const Passage passage = travel(world, ship, warp, waypoint);
        if (passage.jumped == ship.ready_to_jump && passage.move.step != Offset{}) {
            steps.add(Position{} + passage.move.step);
        }
    });
    return steps;
}

} // namespace

WellMap::WellMap(const World& world, const Passage& move) {
    const int range = std::max(world.rules().well.range, world.rules().jump.well.range).value;
    CellSet near_planets;
    for (const Planet& planet : world.game().planets) {
        near_planets.add(CellSet::square(planet.position, range));
    }
    folded_into(world.space(), std::move(near_planets)).each_run([&](int y, CellRun run) {
        for (Position at{run.low, y}; at.x <= run.high; ++at.x) {
            const Position end = pulled_to(world, at, move);
            if (end == at) {
                continue;
            }
            pulled_.add(at);
            if (!pulls_.empty() && pulls_.back().y == y && pulls_.back().from.high + 1 == at.x &&
                pulls_.back().to == end) {
                ++pulls_.back().from.high;
            } else {
                pulls_.push_back({y, {at.x, at.x}, end});
            }
        }
    });
}

CellSet WellMap::ends_of(const CellSet& stops) const {
    CellSet ends = stops.without(pulled_);
    auto pull = std::partition_point(pulls_.begin(), pulls_.end(),
                                     [&](const Pull& each) { return each.y < stops.first_row(); });
    for (; pull != pulls_.end() && pull->y <= stops.last_row(); ++pull) {
        if (stops.row(pull->y).meets(pull->from)) {
            ends.add(pull->to);
        }
    }
    return ends;
}

FreeMoves::FreeMoves(const World& world, Abilities abilities, Warp top_warp, std::vector<Zone> zones)
    : world_(world), top_warp_(top_warp), zones_(std::move(zones)),
      flier_(free_departure(world, abilities, "")), flights_(steps_of(world, flier_, top_warp)),
      creeps_(steps_of(world, flier_, std::min(top_warp, Warp{1}))),
      wells_(world, travel(world, flier_, top_warp, {1, 0})) {
    creeps_.add(Position{});
    if (const Departure jumper = free_departure(world, abilities, "HYP"); jumper.ready_to_jump) {
        jumps_ = steps_of(world, jumper, top_warp);
        jump_wells_.emplace(world, travel(world, jumper, top_warp, {farthest_exact_jump, 0}));
    }
    find_boosts();
}

void FreeMoves::find_boosts() {
    CellSet near_stars;
    for (const Star& star : world_.game().sky.stars) {
        if (star.is_neutron_star()) {
            near_stars.add(CellSet::square(star.centre, static_cast<int>(star.halo())));
        }
    }
    const Ship probe = worst_case_ship(world_, {});
    Turn turn(world_, {&probe, 1});
    ShipTurn& each = turn.ships().front();
    Departure boosted = flier_;
    for (const Position at : folded_into(world_.space(), std::move(near_stars)).cells()) {
        each.ship.position = at;
        phases::neutron_halo.run(turn, each);
        boosted.boost_permille = each.progress.boost_permille;
        if (const LightYears reach = boosted.reach(top_warp_); reach > flier_.reach(top_warp_)) {
            boosts_[reach].starts.add(at);
            boosts_[reach].permille = boosted.boost_permille;
            haloes_.add(at);
        }
    }
}

CellSet FreeMoves::stops_from(const CellSet& from) const {
    return spread(world_.space(), from, flights_, zones_);
}

CellSet FreeMoves::by_flight(const CellSet& from) const {
    CellSet stops = stops_from(boosts_.empty() ? from : from.without(haloes_));
    for (const auto& entry : boosts_) {
        const Boost& boost = entry.second;
        if (!from.meets(boost.starts)) {
            continue;
        }
        std::call_once(boost.is_known, [&] {
            Departure boosted = flier_;
            boosted.boost_permille = boost.permille;
            boost.steps = steps_of(world_, boosted, top_warp_);
        });
        stops.add(spread(world_.space(), boost.starts.within(from), boost.steps, zones_));
    }
    CellSet ends = wells_.ends_of(stops);
    ends.add(spread(world_.space(), from, creeps_, zones_));
    return ends;
}

CellSet FreeMoves::by_jump(const CellSet& from) const {
    return jump_wells_ ? jump_wells_->ends_of(spread(world_.space(), from, jumps_, zones_)) : CellSet();
}

} // namespace warpline
