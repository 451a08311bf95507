#include "routing/checking.hpp"

#include "turn/minefields.hpp"

namespace warpline::routing {

std::optional<Schedule> checked(Problem& problem, const std::vector<Stride>& strides, Kilotons load) {
    const Terms& terms = problem.terms();
    std::optional<Schedule> schedule;
    double risk = 0;
    problem.model().follow(problem.setting_out(load), strides, [&](int turn, const Landing& landing) {
        const bool is_last = turn + 1 == std::ssize(strides);
        problem.effort().spend(budget::step);
        if (!problem.allows(landing, turn, is_last)) {
            return false;
        }
        risk = terms.max_risk
                   ? either(risk, mine_risk(problem.world(), problem.mines().in(problem.origin().turn + turn),
                                            landing))
                   : 0;
        if (is_last && !terms.is_too_risky(risk)) {
            schedule = {strides, load, problem.cost_of(load, landing.fuel)};
        }
        return true;
    });
    return schedule;
}

std::optional<Schedule> cheapest_with(Problem& problem, const std::vector<Stride>& strides, MassRange costs) {
    for (Kilotons load = problem.load_for(costs.low); load <= problem.load_for(costs.high); load += 1_kt) {
        if (std::optional<Schedule> schedule = checked(problem, strides, load)) {
            return schedule->cost <= costs.high ? schedule : std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<std::vector<Stride>> at_constant_warp(Problem& problem, Warp warp) {
    ShipModel& model = problem.model();
    const int most_turns = problem.terms().max_turns.value_or(limits::route_turns);
    const double per_turn =
        full_reach(warp, model.ship().can(Ability::Gravitonic)).value + step_beyond_permitted;
    // A well or two on the way may save a few light years, but hardly a turn's flight at full speed.
    const double saved = std::min(most_turns * problem.world().longest_pull(), model.moves().longest());
    if (length(problem.way()) > most_turns * per_turn + saved) {
        return std::nullopt;
    }
    return until_arrival(model, problem.origin(), problem.destination(),
                         std::vector(most_turns, Stride{{warp, problem.destination()}}));
}

std::optional<std::vector<Stride>> until_arrival(ShipModel& model, Origin from, Position goal,
                                                 std::vector<Stride> flights) {
    const Kilotons tank = model.ship().design.tank;
    int turns = 0;
    model.follow(model.usual_start(from.at, tank, from.turn), flights, [&](int turn, Landing& landing) {
        landing.fuel = tank;
        turns = landing.at == goal ? turn + 1 : 0;
        return turns == 0;
    });
    flights.resize(turns);
    return turns > 0 ? std::optional(std::move(flights)) : std::nullopt;
}

} // namespace warpline::routing
