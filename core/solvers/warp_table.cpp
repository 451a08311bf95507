#include "solvers/warp_table.hpp"

#include "base/limits.hpp"
#include "solvers/towing.hpp"
#include "trips/what_if.hpp"
#include "turn/passage.hpp"

#include <tuple>

namespace warpline {
namespace {

std::optional<LightYears> range_on_fuel_aboard(const World& world, Ship ship) {
    const Position start = ship.position;
    const Position beyond =
        start + Offset{full_reach(ship.orders.warp, ship.can(Ability::Gravitonic)).value + 1, 0};
    set_course(ship, {{beyond}});
    call_off_jump(ship);
    Turn turn(world, world.party_with_own_tow(ship));
    const ShipTurn& each = *turn.find(ship.id);
    LightYears range;
    for (int turns = 0; turns < limits::trip_turns; ++turns) {
        for (ShipTurn& member : turn.ships()) {
            member.ship.position =
                member.had(Event::Towed) || &member == &each ? start : member.ship.position;
        }
        turn.find(ship.id)->ship.orders.waypoint = beyond;
        turn.play();
        const TurnRecord& record = each.record;
        range.value += record.move.step.dx;
        if (record.outcome == Outcome::StopsShort || record.move.step.dx == 0 || each.had(Event::RanDry)) {
            return range;
        }
        if (record.fuel_left == record.start_fuel && record.before_move.empty()) {
            break;
        }
    }
    return std::nullopt;
}

WarpOption option_for(const World& world, const Ship& ship) {
    const Trip trip = predict_trip(world, ship);
    return {.warp = ship.orders.warp,
            .load = ship.fuel,
            .outcome = trip.outcome(),
            .how = trip.how,
            .turns = trip.turn_count(),
            .end = trip.last().end,
            .fuel_used = trip.fuel_used(),
            .fuel_left = trip.last().fuel_left,
            .range = range_on_fuel_aboard(world, ship),
            .doubts = trip.doubts()};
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
    const Kilotons load = least_load(world, ship, same_mass).value_or(largest_load(ship, same_mass));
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
    Departure departure = prepare_departure(world, ship);
    departure.ready_to_jump = false;
    const Offset course = world.space().way(ship.position, ship.orders.waypoint);
    const Offset heading = course == Offset{} ? Offset{1, 0} : course;
    const int farthest = full_reach(ship.orders.warp, departure.gravitonic).value * 5 / 4 + 2;
    std::vector<CurvePoint> curve;
    for (int distance = 0; distance <= farthest; ++distance) {
        const auto side = [&](int x) {
            return static_cast<int>(std::lround(distance * x / length(heading)));
        };
        const Offset waypoint{side(heading.dx), side(heading.dy)};
        const Passage passage = travel(world, departure, ship.orders.warp, waypoint);
        curve.push_back({length(waypoint), length(passage.move.step), fuel_after(world, departure, passage)});
    }
    return curve;
}

} // namespace warpline
