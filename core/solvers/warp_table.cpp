#include "solvers/warp_table.hpp"

#include "base/limits.hpp"
#include "solvers/stepper.hpp"
#include "solvers/towing.hpp"
#include "trips/what_if.hpp"

#include <tuple>

namespace warpline {
namespace {

std::optional<LightYears> range_on_fuel_aboard(const World& world, Ship ship) {
    const Position start = ship.position;
    const Position beyond =
        start + Offset{full_reach(ship.orders.warp, ship.can(Ability::Gravitonic)).value + 1, 0};
    set_waypoints(ship, {{beyond}});
    Turn turn(world, own_course(world, ship, GivesUp::InterceptAndJump).ships());
    const ShipTurn& each = *turn.find(ship.id);
    LightYears range;
    bool has_an_end = false;
    // The ship flies its first turn over and over, so that nothing on the map gets in its way.
    play(turn, traced, [&](int /*played*/) {
        const TurnRecord& record = each.record;
        range.value += record.move.step.dx;
        has_an_end = (record.outcome == Outcome::StopsShort && !each.had(Event::Destroyed)) ||
                     record.move.step.dx == 0 || each.had(Event::RanDry);
        for (ShipTurn& member : turn.ships()) {
            if (member.had(Event::Towed) || &member == &each) {
                member.ship.position = start;
            }
        }
        turn.find(ship.id)->ship.orders.waypoint = beyond;
        const bool flies_for_free = record.fuel_left == record.start_fuel && record.before_move.empty();
        return !has_an_end && !flies_for_free;
    });
    return has_an_end ? std::optional(range) : std::nullopt;
}

WarpOption option_for(const World& world, const Ship& ship) {
    const Trip trip = predict_trip(world, own_course(world, ship));
    return {.warp = ship.orders.warp,
            .load = ship.fuel,
            .outcome = trip.outcome(),
            .how = trip.how,
            .turns = trip.turn_count(),
            .end = trip.last().end,
            .fuel_used = trip.fuel_used(),
            .fuel_left = trip.last().fuel_left,
            .range = range_on_fuel_aboard(world, ship),
            .doubts = trip.doubts().without_endings(),
            .alarm = alarm_on(trip)};
}

template <typename Cost>
std::optional<Warp> best_arriving(const std::vector<WarpOption>& options, Cost cost) {
    const auto best =
        std::min_element(options.begin(), options.end(), [&](const WarpOption& a, const WarpOption& b) {
            return std::pair(a.outcome, cost(a)) < std::pair(b.outcome, cost(b));
        });
    return best->outcome == Outcome::StopsShort ? std::nullopt : std::optional(best->warp);
}

} // namespace

Ship fuelled(const World& world, Ship ship, Fuelling fuelling) {
    if (fuelling == Fuelling::Aboard) {
        return ship;
    }
    const bool same_mass = fuelling == Fuelling::LeastWithinMass;
    const Kilotons load =
        least_load(world, own_course(world, ship), same_mass).value_or(largest_load(ship, same_mass));
    return with_load(std::move(ship), load, same_mass);
}

WarpTable warp_table(const World& world, const Ship& ship, Fuelling fuelling) {
    WarpTable table;
    for (int warp = 1; warp <= limits::warp; ++warp) {
        table.options.push_back(option_for(world, fuelled(world, at_warp(ship, {warp}), fuelling)));
    }
    table.cheapest =
        best_arriving(table.options, [](const WarpOption& o) { return std::pair(o.fuel_used, o.turns); });
    table.fastest =
        best_arriving(table.options, [](const WarpOption& o) { return std::pair(o.turns, o.fuel_used); });
    return table;
}

std::vector<CurvePoint> distance_curve(const World& world, const Ship& ship) {
    Stepper stepper(world, own_course(world, ship, GivesUp::InterceptAndJump));
    const Stepper::Ready& ready =
        stepper.ready(Stepper::State::First, ship.position, ship.fuel, ship.orders.warp);
    const Offset course =
        world.space().way(ship.position, ship.course ? ship.destination() : ship.orders.waypoint);
    const Offset heading = course == Offset{} ? Offset{1, 0} : course;
    const int farthest = full_reach(ship.orders.warp, ready.departure.gravitonic).value * 5 / 4 + 2;
    std::vector<CurvePoint> curve;
    for (int distance = 0; distance <= farthest; ++distance) {
        const auto side = [&](int x) {
            return static_cast<int>(std::lround(distance * x / length(heading)));
        };
        const Offset waypoint{side(heading.dx), side(heading.dy)};
        const Landing landing = stepper.step(ready, ship.position, ship.orders.warp, waypoint).landing;
        curve.push_back({length(waypoint), length(landing.passage.move.step), landing.fuel,
                         landing.passage.flight.towed});
    }
    return curve;
}

} // namespace warpline
