#include "advice/appraising.hpp"

#include "groups/groups.hpp"
#include "turn/steps.hpp"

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

} // namespace

std::map<Position, Kilotons> fuel_drawn_by(const Option& option) {
    std::map<Position, Kilotons> drawn;
    for (const auto& [id, trip] : option.trips) {
        for (const Step& step : option.proposal.ships.at(id).course.value().steps) {
            for (const Handover& handover : step.handovers) {
                if (handover.other_ship == 0 && step.start) {
                    drawn[*step.start] += handover.amount;
                }
            }
        }
    }
    return drawn;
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
    option.turns_with_orders = static_cast<int>(turns_with_orders.size());
    option.has_a_busy_helper =
        option.helper != 0 && is_busy(world, *find_id(world.game().ships, option.helper));
}

} // namespace warpline
