#include "routing/small_load.hpp"

#include "base/error.hpp"
#include "routing/leap_front.hpp"

namespace warpline::routing {
namespace {

/// A base that fills the tank after a move is left out: a route that can get to one proves nothing anyway.
bool may_gain_fuel(ShipModel& model) {
    return std::ranges::any_of(model.stepper().influences(State::First), [](const Influence& influence) {
        return influence.footprint.changes.has(Effect::GainsFuel) &&
               !(influence.sites && influence.after_move);
    });
}

} // namespace

/// A ship that gains no fuel flies the same with a smaller tank.
Findings one_load_front(Problem& problem) {
    const RouteRequest& request = problem.request();
    Ship ship = problem.model().ship();
    if (request.fixed_fuel || request.most_load.value_or(ship.design.tank) >= ship.design.tank) {
        return one_tank_front(problem);
    }
    const Kilotons most = request.most_load.value_or(0_kt);
    if (may_gain_fuel(problem.model())) {
        Findings findings = one_tank_front(problem);
        if (std::erase_if(findings.found, [&](const Finding& each) { return each.course.load > most; }) > 0) {
            findings.unproven.budget = true;
            findings.faster_is_ruled_out = false;
        }
        return findings;
    }
    ship.design.tank = most;
    ship.fuel = std::min(ship.fuel, most);
    try {
        ShipModel model = model_for(problem.world(), ship, request, {});
        Problem smaller(model, problem.origin(), request, problem.effort());
        return one_tank_front(smaller);
    } catch (const InputError&) {
        // The full tank holds the ship's tow, and so little does not.
        return {.max_turns = request.max_turns.value_or(limits::route_turns)};
    }
}

} // namespace warpline::routing
