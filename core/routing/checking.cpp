#include "routing/checking.hpp"

#include "turn/minefields.hpp"

namespace warpline::routing {

std::optional<Schedule> checked(Problem& problem, const std::vector<Steering>& steering, Kilotons load) {
    const World& world = problem.world();
    const Terms& terms = problem.terms();
    const int turns = static_cast<int>(steering.size());
    std::optional<Schedule> schedule;
    double risk = 0;
    const auto check = [&](int turn, Position /*from*/, const Landing& landing) {
        if (!problem.allows(landing, turn, turn + 1 == turns)) {
            return false;
        }
        risk = terms.max_risk ? either(risk, mine_risk(world, problem.model().fields(), landing)) : 0;
        if (turn + 1 == turns && !terms.is_too_risky(risk)) {
            schedule = {{}, load, terms.fixed_fuel ? load - landing.fuel : load};
            for (const Steering& order : steering) {
                schedule->strides.push_back({order});
            }
        }
        return true;
    };
    problem.model().follow(
        problem.setting_out(load), turns, [&](int turn) { return steering[turn]; }, check);
    return schedule;
}

std::optional<Schedule> cheapest_with(Problem& problem, const std::vector<Steering>& steering,
                                      MassRange costs) {
    const Kilotons aboard = problem.model().ship().fuel;
    const MassRange loads = problem.terms().fixed_fuel ? MassRange{aboard, aboard} : costs;
    for (Kilotons load = loads.low; load <= loads.high; load += 1_kt) {
        if (std::optional<Schedule> schedule = checked(problem, steering, load)) {
            return schedule->cost <= costs.high ? schedule : std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<std::vector<Steering>> at_constant_warp(Problem& problem, Warp warp) {
    ShipModel& model = problem.model();
    const Origin from = problem.origin();
    const Steering order{warp, problem.destination()};
    const int most_turns = problem.terms().max_turns.value_or(limits::route_turns);
    const Kilotons tank = model.ship().design.tank;
    std::optional<std::vector<Steering>> schedule;
    const World& world = model.world();
    const double per_turn =
        full_reach(order.warp, model.ship().can(Ability::Gravitonic)).value + step_beyond_permitted;
    // A well or two on the way may save a few light years, but hardly a turn's flight at full speed.
    if (length(world.space().way(from.at, order.waypoint)) >
        most_turns * per_turn + std::min(most_turns * world.longest_pull(), model.moves().longest())) {
        return schedule;
    }
    model.follow(
        {from.at, tank, model.usual_state(from.turn)}, most_turns, [&](int) { return order; },
        [&](int turn, Position /*from*/, Landing& landing) {
            if (landing.at == order.waypoint) {
                schedule.emplace(turn + 1, order);
            }
            landing.fuel = tank;
            return !schedule;
        });
    return schedule;
}

} // namespace warpline::routing
