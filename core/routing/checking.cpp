#include "routing/checking.hpp"

#include "trips/what_if.hpp"
#include "turn/minefields.hpp"

namespace warpline::routing {
namespace {

bool is_as_modelled(Problem& problem, const Course& course, const Trip& trip) {
    bool alike = true;
    problem.model().follow(
        problem.setting_out(course.load), course.turns(), [&](int turn) { return course.steering[turn]; },
        [&](int turn, Position /*from*/, const Landing& landing) {
            return alike = landing.at == trip.turns[turn].end && landing.fuel == trip.turns[turn].fuel_left;
        });
    return alike;
}

} // namespace

std::optional<Course> checked(Problem& problem, const std::vector<Steering>& steering, Kilotons load) {
    const World& world = problem.world();
    const RouteRequest& request = problem.request();
    const int turns = static_cast<int>(steering.size());
    std::optional<Course> course;
    double risk = 0;
    const auto check = [&](int turn, Position /*from*/, const Landing& landing) {
        if (!problem.allows(landing, turn, turn + 1 == turns)) {
            return false;
        }
        risk = request.max_risk ? either(risk, mine_risk(world, problem.model().fields(), landing)) : 0;
        if (turn + 1 == turns && !request.is_too_risky(risk)) {
            course = {steering, load, request.fixed_fuel ? load - landing.fuel : load};
        }
        return true;
    };
    problem.model().follow(
        problem.setting_out(load), turns, [&](int turn) { return steering[turn]; }, check);
    return course;
}

std::optional<Course> cheapest_with(Problem& problem, const std::vector<Steering>& steering,
                                    MassRange costs) {
    const Kilotons aboard = problem.model().ship().fuel;
    const MassRange loads = problem.request().fixed_fuel ? MassRange{aboard, aboard} : costs;
    for (Kilotons load = loads.low; load <= loads.high; load += 1_kt) {
        if (std::optional<Course> course = checked(problem, steering, load)) {
            return course->cost <= costs.high ? course : std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<std::vector<Steering>> constant_course(ShipModel& model, Origin from, Steering order,
                                                     int most_turns) {
    const Kilotons tank = model.ship().design.tank;
    std::optional<std::vector<Steering>> course;
    const World& world = model.world();
    const double per_turn =
        full_reach(order.warp, model.ship().can(Ability::Gravitonic)).value + step_beyond_permitted;
    // A well or two on the way may save a few light years, but hardly a turn's flight at full speed.
    if (length(world.space().way(from.at, order.waypoint)) >
        most_turns * per_turn + std::min(most_turns * world.longest_pull(), model.moves().longest())) {
        return course;
    }
    model.follow(
        {from.at, tank, model.usual_state(from.turn)}, most_turns, [&](int) { return order; },
        [&](int turn, Position /*from*/, Landing& landing) {
            if (landing.at == order.waypoint) {
                course.emplace(turn + 1, order);
            }
            landing.fuel = tank;
            return !course;
        });
    return course;
}

std::optional<Route> replayed(Problem& problem, const Course& course, std::span<const Kilotons> top_ups) {
    Party party = problem.model().party();
    party.leader().fuel = course.load;
    Route route{orders_by_turn(party.leader(), course.steering), course.load};
    for (std::size_t turn = 1; turn < top_ups.size(); ++turn) {
        route.orders[turn].take_on = {top_ups[turn]};
    }
    const Trip& trip = route.trip = replay(problem.world(), party, route.orders);
    if (top_ups.empty() && !is_as_modelled(problem, course, trip)) {
        problem.model().note_misprediction();
    }
    for (const TurnRecord& turn : trip.turns) {
        if (!problem.allows({passage_of(turn), turn.end, turn.fuel_left, turn.events, turn.set_out},
                            static_cast<int>(&turn - trip.turns.data()), &turn == &trip.last()) ||
            turn.events.has(Event::TransferFailed)) {
            return std::nullopt;
        }
    }
    route.cost =
        course.load + route.taken_on() - (problem.request().fixed_fuel ? trip.last().fuel_left : 0_kt);
    return problem.request().is_too_risky(trip.mine_risk()) ? std::nullopt : std::optional(std::move(route));
}

} // namespace warpline::routing
