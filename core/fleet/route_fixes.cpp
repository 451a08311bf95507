#include "fleet/route_fixes.hpp"

#include <algorithm>

#include "advice/route_advice.hpp"
#include "base/error.hpp"
#include "fleet/concerns.hpp"
#include "fleet/stranding.hpp"
#include "solvers/reach.hpp"
#include "trips/alarm.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"
#include "turn/steps.hpp"

namespace warpline {

namespace {

constexpr std::size_t most_refuges_tried = 3;

/// The planets that take so many turns at full speed, that are not an enemy's and that are `clear`: the own
/// ones first, and then the nearest.
std::vector<Position> refuges(const World& world, const Ship& ship, int turns,
                              const std::function<bool(Position)>& is_clear) {
    const Game& game = world.game();
    const int per_turn = full_reach({limits::warp}, ship.can(Ability::Gravitonic)).value;
    const double pull = world.rules().well.radius() + 1;
    const double nearest = turns > 1 ? (turns - 1) * per_turn + pull : 0;
    const double usual = turns * full_reach(usual_warp(ship), ship.can(Ability::Gravitonic)).value +
                         world.rules().well.radius();
    std::vector<std::tuple<bool, bool, double, Position>> ranked;
    for (const Planet& planet : game.planets) {
        const double distance = length(world.space().way(ship.position, planet.position));
        const bool is_own = planet.owner == game.player;
        if (distance > nearest && distance <= turns * per_turn + pull && !game.is_an_enemys(planet)) {
            ranked.emplace_back(!is_own, distance > usual, distance, planet.position);
        }
    }
    std::ranges::sort(ranked);
    std::vector<Position> places;
    for (const auto& entry : ranked) {
        if (places.size() < most_refuges_tried && is_clear(std::get<Position>(entry))) {
            places.push_back(std::get<Position>(entry));
        }
    }
    return places;
}

/// Where no planet is clear of the enemies: the cell out of their reach that is nearest to an own planet
/// which is.
std::optional<Position> refuge_in_space(const Lookout& lookout, const Ship& ship) {
    const World& world = lookout.world();
    Position home = ship.position;
    for (const Planet* planet : nearest_own_fuel(world, ship.position, world.game().planets.size())) {
        if (!lookout.enemies().can_be_at(planet->position)) {
            home = planet->position;
            break;
        }
    }
    for (Warp warp = usual_warp(ship); warp.value <= limits::warp; ++warp.value) {
        std::optional<std::pair<std::int64_t, Position>> best;
        const Reach cells = reach(world, ship, {.warp = warp});
        for (const ReachCell& cell : cells.cells()) {
            const std::pair candidate(squared_length(world.space().way(cell.at, home)), cell.at);
            if (cell.outcome == Outcome::Arrives && !lookout.enemies().can_be_at(cell.at) &&
                (!best || candidate < *best)) {
                best = candidate;
            }
        }
        if (best) {
            return best->second;
        }
    }
    return std::nullopt;
}

/// Whether the ship would meet with that trouble in the turn after the next, if it lay there.
bool would_go_on_at(Position place, const World& world, const Ship& ship, Concern concern) {
    Ship lying = ship;
    lying.position = place;
    lying.fuel = ship.design.tank;
    const Step waiting{{Warp{0}, place}};
    set_course(lying, {{waiting, waiting}, place}, world.game());
    Trip trip = predict_trip(world, Party(world, lying), watched);
    trip.turns.erase(trip.turns.begin(), trip.turns.end() - 1);
    trip.turns.front().dangers =
        predict_trip(world, Party(world, lying), {.assessed_turns = 0, .most_turns = 1}).dangers();
    std::erase_if(trip.turns.front().dangers, [](const Danger& danger) {
        return danger.kind == Danger::Kind::Storm && danger.turn == 1;
    });
    return concerns_about(world, lying, trip).has(concern);
}

} // namespace

const FuelAccount& RouteFixes::account() {
    if (patient_.ship().course && !without_its_course_) {
        without_its_course_.emplace(shared_.without_course_of(patient_.ship().id));
    }
    return without_its_course_ ? *without_its_course_ : shared_;
}

std::optional<Option> RouteFixes::route_for(Wishes wishes, int most_turns) {
    wishes.terms.max_turns = std::min(most_turns, most_turns_foreseen);
    // A tow that does not hold would only stand in the search's way.
    const bool has_a_void_tow =
        patient_.ship().orders.mission == Mission::Tow && !patient_.as_meant().events().has(Event::Towing);
    const OrderChanges changes(has_a_void_tow ? 1 : 0,
                               {.ship = patient_.ship().id, .mission = Mission::Other});
    try {
        std::optional<Option> route =
            first_choice(patient_.world(), changed(patient_.ship(), changes), wishes, account(), control_);
        if (route) {
            route->changes.insert(route->changes.end(), changes.begin(), changes.end());
        }
        return route;
    } catch (const InputError&) {
        return std::nullopt; // the search refuses this ship, and the other cards are still wanted
    }
}

bool RouteFixes::can_be_routed() const {
    const Ship& ship = patient_.ship();
    // A route would lose the cargo orders of a run, which finds its own way in each turn.
    return patient_.is_sent() && patient_.may_be_steered() && ship.run() == nullptr &&
           !ship.orders.intercepts() && patient_.turns_meant() <= most_turns_foreseen &&
           !patient_.as_meant().stays();
}

std::optional<Fix> RouteFixes::another_way(const Warning& warning) {
    const Ship& ship = patient_.ship();
    if (can_be_routed() && !std::exchange(has_searched_, true)) {
        Wishes wishes = along_the_course({}, patient_.world(), ship, true);
        const Events meant = patient_.as_meant().events();
        wishes.terms.jumps = wants_to_jump(patient_.world(), ship) || meant.has(Event::Jumped);
        wishes.terms.chunnels = ship.course && meant.has_any({Event::Chunnelled, Event::PassedWormhole});
        // The engine is driven no harder than the player has.
        wishes.terms.top_warp =
            ship.course ? Warp{limits::warp} : std::max(ship.orders.warp, usual_warp(ship));
        route_ = route_for(wishes, patient_.deadline());
    }
    return route_ ? patient_.tried(fix_by(Fix::Way::Route, *route_, patient_.world()), warning)
                  : std::nullopt;
}

std::optional<Fix> RouteFixes::run_to_one_of(const std::vector<Position>& places, int most_turns,
                                             const Warning& warning, bool is_past) {
    for (const Position place : places) {
        Wishes wishes;
        wishes.terms.destination = place;
        const std::optional<Option> route = route_for(wishes, most_turns);
        // An armed ship has no warning to tell whether it is caught on the way.
        const bool is_caught =
            route && warning.concern == Concern::Threatened &&
            !patient_.lookout().attackers_of(patient_.ship(), route->trip().turns.front()).empty();
        std::optional<Fix> fix =
            route && !is_caught && route->mine_risk() <= grave_chance
                ? patient_.tried(fix_by(Fix::Way::Run, *route, patient_.world()), warning, is_past)
                : std::nullopt;
        if (fix) {
            return fix;
        }
    }
    return std::nullopt;
}

std::optional<Fix> RouteFixes::run_from_enemies(const Warning& warning) {
    const Lookout& lookout = patient_.lookout();
    const auto is_clear = [&](Position place) { return !lookout.enemies().can_be_at(place); };
    if (std::optional<Fix> fix =
            run_to_one_of(refuges(lookout.world(), patient_.ship(), 1, is_clear), 1, warning)) {
        return fix;
    }
    // The first turn of a longer way may be clear too.
    if (std::optional<Fix> fix =
            run_to_one_of(refuges(lookout.world(), patient_.ship(), 2, is_clear), 2, warning)) {
        return fix;
    }
    const std::optional<Position> cell = refuge_in_space(lookout, patient_.ship());
    return cell ? run_to_one_of({*cell}, 1, warning) : std::nullopt;
}

std::optional<Fix> RouteFixes::run_from_the_place(const Warning& warning) {
    constexpr int most_turns = 2;
    const World& world = patient_.world();
    const Ship& ship = patient_.ship();
    const auto is_clear = [&](Position place) {
        return !would_go_on_at(place, world, ship, warning.concern);
    };
    return is_clear(ship.position)
               ? std::nullopt
               : run_to_one_of(refuges(world, ship, 1, is_clear), most_turns, warning, true);
}

std::optional<Fix> RouteFixes::make_up_for_the_drag(const Warning& warning) {
    const Ship& ship = patient_.ship();
    if (!patient_.was().next.events.has(Event::Dragged) || ship.orders.intercepts() ||
        ship.run() != nullptr || !ship.orders.later_waypoints.empty() ||
        patient_.turns_meant() > most_turns_foreseen) {
        return std::nullopt;
    }
    const std::optional<Option> route =
        route_for(along_the_course({}, patient_.world(), ship, true), patient_.deadline());
    return route && route->trip().last().end != patient_.was().end
               ? patient_.tried(fix_by(Fix::Way::Route, *route, patient_.world()), warning, true)
               : std::nullopt;
}

std::optional<Fix> RouteFixes::turn_back(const Warning& warning) {
    std::vector<Position> places;
    for (const Planet* planet : nearest_own_fuel(patient_.world(), patient_.ship().position, 1)) {
        places.push_back(planet->position);
    }
    return run_to_one_of(
        places, patient_.is_sent() ? std::min(patient_.deadline(), most_turns_to_fuel) : most_turns_to_fuel,
        warning);
}

} // namespace warpline
