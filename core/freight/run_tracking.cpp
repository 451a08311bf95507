#include "freight/run_tracking.hpp"

#include "base/limits.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <tuple>

namespace warpline::freight {
namespace {

/// The steps that lead to that call.
std::span<const Step> leg_to(const Course& course, const Call& call) {
    const std::vector<Call>& calls = course.run.value().calls;
    const int first = &call == calls.data() ? 0 : (&call - 1)->turn;
    return std::span(course.steps).subspan(first, call.turn - first);
}

int cargo_between(const Goods& a, const Goods& b) {
    int sum = 0;
    for (const Commodity good : commodities) {
        sum += good != Commodity::Fuel ? std::abs((a[good] - b[good]).value) : 0;
    }
    return sum;
}

Goods after(const Call& call) {
    Goods goods = call.aboard;
    for (const Commodity good : commodities) {
        goods[good] = std::max(0_kt, goods[good] + call.moved[good]);
    }
    return goods;
}

class RunTracker {
public:
    RunTracker(const Course& course, int turns, const Ship& ship, const Space& space)
        : course_(course), run_(course.run.value()), turns_(turns), ship_(ship), space_(space),
          aboard_(goods_in(ship)) {}

    RunPlace place() const {
        std::vector<Guess> guesses;
        guesses.reserve(run_.stops.size() + run_.calls.size());
        for (int stop = 0; stop < std::ssize(run_.stops); ++stop) {
            guesses.push_back(guess(stop, nullptr));
        }
        for (const Call& call : run_.calls) {
            if (call.stop) {
                guesses.push_back(guess(*call.stop, &call));
            }
        }
        const Guess best = std::ranges::min(guesses, {}, &Guess::rank);
        RunPlace place{kind_of(best), best.stop, best.call, run_.stops[best.stop].orders};
        if (best.call != nullptr && is_at(best.stop)) {
            std::erase_if(place.open, [&](const CargoOrder& order) { return is_entered(order, *best.call); });
        }
        if (best.call != nullptr && !run_.repeats) {
            place.loads_ahead = loads_from(*best.call, best.stop);
        }
        return place;
    }

private:
    /// How well the game bears out that the ship is at a stop, or on its way there. The best comes first.
    enum class Sign { Place, Waypoint, Vicinity, PlaceButOtherWaypoint, None };

    struct Guess {
        int stop = 0;
        const Call* call = nullptr;
        Sign sign = Sign::None;
        int turns_late = 0; ///< negative if it would be early
        int other_cargo = limits::mass;
        double detour = 0;

        std::tuple<Sign, bool, bool, int, int, double> rank() const {
            return {sign, turns_late != 0, turns_late < 0, other_cargo, std::abs(turns_late), detour};
        }
    };

    double distance(Position a, Position b) const { return length(space_.way(a, b)); }
    bool is_at(int stop) const { return run_.stops[stop].at == ship_.position; }
    int last_turn() const { return run_.calls.empty() ? 0 : run_.calls.back().turn; }

    /// Against the turn that the course has for it, or the same turn of a later lap.
    int lateness(int planned) const {
        const int lap =
            run_.repeats && run_.calls.size() > 1 && run_.calls.back().stop == run_.calls.front().stop
                ? last_turn() - run_.calls.front().turn
                : 0;
        return lap > 0 && turns_ > planned ? (turns_ - planned) % lap : turns_ - planned;
    }

    /// Or no waypoint at all. A stop may have been left out for its new owner, so any will do.
    bool has_a_waypoint_of_the_run() const {
        const auto is_its_aim = [&](Position place) { return heads_for(ship_, place, space_); };
        return !is_under_orders(ship_, space_) || std::ranges::any_of(run_.stops, is_its_aim, &RunStop::at) ||
               std::ranges::any_of(course_.steps,
                                   [&](const Step& step) { return is_its_aim(step.steering.waypoint); });
    }

    /// Whether the waypoint is what the run has for leaving that stop.
    bool sets_out_from(int stop) const {
        const int next = (stop + 1) % static_cast<int>(run_.stops.size());
        if (next == 0 && !run_.repeats) {
            return true; // the run is over, and the ship is the player's again
        }
        const std::vector<Steering> known = steering_between(course_, ship_.position, next);
        return !is_under_orders(ship_, space_) || heads_for(ship_, run_.stops[next].at, space_) ||
               (!known.empty() && heads_for(ship_, known.front().waypoint, space_));
    }

    Guess guess(int stop, const Call* call) const {
        const Position at = run_.stops[stop].at;
        const Position before = stop > 0 || run_.repeats
                                    ? run_.stops[(stop + run_.stops.size() - 1) % run_.stops.size()].at
                                    : course_.steps.front().start.value_or(at);
        Guess found{.stop = stop,
                    .call = call,
                    .turns_late = limits::trip_turns,
                    .detour = distance(before, ship_.position) + distance(ship_.position, at) -
                              distance(before, at)};
        if (call != nullptr) {
            found.other_cargo = std::min(cargo_between(aboard_, call->aboard),
                                         is_at(stop) ? cargo_between(aboard_, after(*call)) : limits::mass);
        }
        if (is_at(stop)) {
            found.sign = sets_out_from(stop) ? Sign::Place : Sign::PlaceButOtherWaypoint;
            // A leg that was worked out anew may end a turn at an earlier stop, which the cargo then shows.
            if (found.sign == Sign::Place && !run_.repeats && is_under_orders(ship_, space_) &&
                found.other_cargo > 0 && !has_been_loaded(ship_)) {
                found.sign = Sign::Waypoint;
            }
            found.turns_late = call != nullptr ? lateness(call->turn) : found.turns_late;
            return found;
        }
        const bool is_aimed_at = is_under_orders(ship_, space_) && heads_for(ship_, at, space_);
        for (const Step& step : call != nullptr ? leg_to(course_, *call) : std::span<const Step>()) {
            if (step.start == ship_.position && (is_aimed_at || !is_under_orders(ship_, space_) ||
                                                 heads_for(ship_, step.steering.waypoint, space_))) {
                found.sign = Sign::Place;
                found.turns_late = lateness(static_cast<int>(&step - course_.steps.data()));
                // The first step of a leg starts at the stop before, which has to be served first.
                if (&step == leg_to(course_, *call).data() && call != run_.calls.data()) {
                    found.sign = Sign::Waypoint;
                }
                return found;
            }
        }
        // A leg that was worked out anew, and not saved, may have gone round something.
        const bool is_near_the_way =
            space_.planet_at(ship_.position) == nullptr && found.detour <= distance(before, at);
        found.sign = is_aimed_at ? Sign::Waypoint : is_near_the_way ? Sign::Vicinity : Sign::None;
        return found;
    }

    RunPlace::Kind kind_of(const Guess& best) const {
        using enum RunPlace::Kind;
        const bool is_at_the_end =
            !run_.repeats && is_at(best.stop) && best.stop + 1 == std::ssize(run_.stops);
        if (!run_.repeats && !run_.trouble && turns_ > last_turn()) {
            // Ships come back to planets. One that has waited all along still has what it had.
            const bool is_as_it_was =
                best.call != nullptr && best.other_cargo == 0 &&
                (!is_at(best.stop) || aboard_[Commodity::Fuel] == best.call->aboard[Commodity::Fuel] ||
                 cargo_between(aboard_, {}) > 0);
            const bool is_only_late =
                turns_ <= 2 * last_turn() + 2 && (best.sign == Sign::Waypoint || is_at_the_end);
            if (best.sign > Sign::Waypoint || !(is_as_it_was || is_only_late)) {
                return Flown;
            }
        }
        if (best.sign == Sign::None) {
            return has_a_waypoint_of_the_run() ? Elsewhere : Diverted;
        }
        if (best.sign == Sign::PlaceButOtherWaypoint ||
            (best.sign == Sign::Vicinity && is_under_orders(ship_, space_) &&
             space_.planet_at(space_.fold(ship_.orders.waypoint)) != nullptr)) {
            return Diverted;
        }
        return !is_at(best.stop) && is_under_orders(ship_, space_) && ship_.orders.warp.value == 0 ? Halted
                                                                                                   : OnItsWay;
    }

    std::map<Position, Goods> loads_from(const Call& next, int stop) const {
        const std::span<const Step> leg = leg_to(course_, next);
        const auto here = std::ranges::find(leg, ship_.position, &Step::start);
        const int now = is_at(stop) ? next.turn : next.turn - static_cast<int>(leg.end() - here);
        std::map<Position, Goods> loads;
        for (int turn = now + (has_been_loaded(ship_) ? 1 : 0); turn < std::ssize(course_.steps); ++turn) {
            const Step& step = course_.steps[turn];
            const auto call = std::ranges::find(run_.calls, turn, &Call::turn);
            const Goods moved = call != run_.calls.end() ? call->moved : moved_in(step);
            for (const Commodity good : commodities) {
                loads[step.start.value_or(ship_.position)][good] += std::max(moved[good], 0_kt);
            }
        }
        return loads;
    }

    /// An order for all can be given twice without harm, but one with an amount cannot. The host's figure for
    /// the mass shows whether the player has loaded anything, and the call's amounts show what.
    bool is_entered(const CargoOrder& order, const Call& call) const {
        Kilotons aboard;
        Kilotons on_arrival;
        Kilotons afterwards;
        for (const Commodity good : order.goods()) {
            aboard += aboard_[good];
            on_arrival += call.aboard[good];
            afterwards += after(call)[good];
        }
        const CargoOrders& orders = run_.stops[call.stop.value()].orders;
        const bool has_an_amount = std::ranges::any_of(
            orders, [&](const CargoOrder& other) { return other.amount && other.good == order.good; });
        if (!has_an_amount) {
            return false;
        }
        const bool is_sent_on = is_under_orders(ship_, space_);
        if (has_been_loaded(ship_)) {
            return (is_sent_on && run_.repeats) || aboard != on_arrival;
        }
        Kilotons change_of_mass;
        for (const Commodity good : commodities) {
            change_of_mass += fills_the_hold(good) ? call.moved[good] : 0_kt;
        }
        const bool mass_may_hide_it = !ship_.reported_mass || change_of_mass == 0_kt ||
                                      order.good == Commodity::Money || is_sent_on ||
                                      (!run_.repeats && turns_ > call.turn);
        return mass_may_hide_it && afterwards != on_arrival &&
               (afterwards > on_arrival ? aboard >= afterwards : aboard <= afterwards);
    }

    const Course& course_;
    const Run& run_;
    int turns_;
    const Ship& ship_;
    const Space& space_;
    Goods aboard_;
};

} // namespace

bool has_been_loaded(const Ship& ship) {
    return !ship.drop.empty() || (ship.reported_mass && ship.reported_mass != ship.mass());
}

bool heads_for(const Ship& ship, Position place, const Space& space) {
    return length(space.way(ship.orders.waypoint, place)) <= within_a_well;
}

bool is_under_orders(const Ship& ship, const Space& space) {
    return space.planet_at(ship.position) != nullptr ? !heads_for(ship, ship.position, space)
                                                     : space.fold(ship.orders.waypoint) != ship.position;
}

std::vector<Steering> steering_between(const Course& course, Position from, int stop) {
    for (const Call& call : course.run.value().calls) {
        const std::span<const Step> leg = call.stop == stop ? leg_to(course, call) : std::span<const Step>();
        // A ship that has waited there for a storm to pass need not wait again.
        if (const auto start = std::ranges::find(leg.rbegin(), leg.rend(), from, &Step::start);
            start != leg.rend()) {
            std::vector<Steering> steering;
            std::ranges::transform(std::prev(start.base()), leg.end(), std::back_inserter(steering),
                                   &Step::steering);
            return steering;
        }
    }
    return {};
}

RunPlace place_in_run(const Course& course, int turns, const Ship& ship, const Space& space) {
    return RunTracker(course, turns, ship, space).place();
}

} // namespace warpline::freight
