#include "advice/appraising.hpp"

#include "groups/groups.hpp"
#include "turn/open_points.hpp"
#include "turn/steps.hpp"

#include <ranges>

namespace warpline {
namespace {

void add_bother(Bother& bother, std::set<std::ptrdiff_t>& turns_with_orders, const Course& course,
                const Ship* in_game) {
    const std::vector<Position> places = places_of(course);
    Steering before =
        in_game != nullptr ? Steering{in_game->orders.warp, in_game->orders.waypoint} : Steering{};
    for (const Step& step : course.steps) {
        const Position waypoint = step.steering.waypoint;
        const bool has_a_new_waypoint = waypoint != before.waypoint;
        const auto orders = static_cast<int>(step.handovers.size()) +
                            (step.steering.warp != before.warp ? 1 : 0) + (has_a_new_waypoint ? 1 : 0) +
                            (step.mission ? 1 : 0) + (step.friendly_code ? 1 : 0);
        const bool is_an_exact_cell =
            waypoint != step.start && std::ranges::find(places, waypoint) == places.end();
        bother.turns += orders > 0 && &step != course.steps.data() ? 1 : 0;
        bother.orders += orders;
        turns_with_orders.insert(orders > 0 ? &step - course.steps.data() : 0);
        bother.exact_cells +=
            is_an_exact_cell && (has_a_new_waypoint || &step == course.steps.data()) ? 1 : 0;
        before = step.steering;
    }
}

void try_other_readings(Option& option, const World& world) {
    option.may_fail = false;
    std::vector<int> ids;
    std::ranges::copy(option.trips | std::views::keys, std::back_inserter(ids));
    for (const auto& [doubt, rival] : world.rivals()) {
        for (const auto& [id, trip] : predict_trips(*rival, Party(*rival, option.proposal), ids, traced)) {
            const Trip& meant = option.trips.at(id);
            option.may_fail = option.may_fail || trip.outcome() != meant.outcome() ||
                              trip.last().end != meant.last().end ||
                              hangs_on_the_step(world, landing_of(meant.last()));
            option.burn_in_doubt = std::max(option.burn_in_doubt, trip.fuel_used() - meant.fuel_used());
        }
    }
}

} // namespace

std::map<Position, Kilotons> fuel_drawn_by(const Option& option) {
    std::map<Position, Kilotons> drawn;
    for (const auto& [id, trip] : option.trips) {
        for (const Step& step : option.proposal.ships.at(id).course.value().steps) {
            for (const Handover& handover : step.handovers) {
                if (handover.moves_fuel() && handover.other_ship == 0 && step.start) {
                    drawn[*step.start] += handover.amount;
                }
            }
        }
    }
    return drawn;
}

Terms surer_than(const Option& option, Terms terms) {
    terms.sure_moves = true;
    // A ship that ran dry would have burned more still.
    terms.reserve += terms.arrive_empty ? 0_kt : 2 * option.burn_in_doubt;
    terms.max_turns =
        std::min(terms.max_turns.value_or(limits::route_turns), option.turns() + turns_given_to_be_sure);
    return terms;
}

void forget_bounds(std::span<Option> options) {
    for (Option& option : options) {
        option.lower_bound = std::min(option.lower_bound, 0_kt);
        option.unproven.budget = true;
    }
}

void appraise(Option& option, const World& world, const FuelAccount& account, bool keeps_way_on) {
    const std::map<Position, Kilotons> drawn = fuel_drawn_by(option);
    option.bother = {};
    std::set<std::ptrdiff_t> turns_with_orders{0};
    for (const auto& [id, trip] : option.trips) {
        const Ship& ship = option.proposal.ships.at(id);
        const Ship* in_game = find_id(world.game().ships, id);
        add_bother(option.bother, turns_with_orders, ship.course.value(), in_game);
        if (keeps_way_on && (id == option.helper || !option.proposal.called_on.contains(id))) {
            option.ways_on[id] = account.way_on(ship, trip.last().end, drawn);
        }
    }
    try_other_readings(option, world);
    option.turns_with_orders = static_cast<int>(turns_with_orders.size());
    option.has_a_busy_helper =
        option.helper != 0 && is_busy(world, *find_id(world.game().ships, option.helper));
}

} // namespace warpline
