#include "freight/run_advice.hpp"

#include "advice/risk.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "freight/dispatcher.hpp"
#include "freight/exchange.hpp"
#include "freight/stop_order.hpp"

#include <algorithm>
#include <utility>

namespace warpline {
namespace {

using freight::Dispatcher;

std::string stop_name(const World& world, Position at) {
    const Planet* planet = world.space().planet_at(at);
    return planet != nullptr && !planet->name.empty() ? printable(planet->name)
                                                      : fmt::format("({},{})", at.x, at.y);
}

void check_place(const World& world, const RunStop& stop, std::string_view field) {
    const Planet* planet = world.space().planet_at(stop.at);
    for (const CargoOrder& order :
         world.game().is_own(planet) ? std::span<const CargoOrder>() : stop.orders) {
        if (planet == nullptr) {
            reject("{}: there is no planet at {} to load from or unload to", field,
                   stop_name(world, stop.at));
        }
        if (order.loads) {
            reject("{}: {} is not your planet, so nothing can be loaded there", field,
                   stop_name(world, stop.at));
        }
        if (order.good == Commodity::Money) {
            reject("{}: {} is not your planet, and money is unloaded only at your own", field,
                   stop_name(world, stop.at));
        }
    }
}

/// Only amounts count, since `all` is no more than fits.
void check_room(const World& world, const Ship& ship, const std::vector<RunStop>& stops,
                std::string_view field) {
    Goods plenty;
    plenty.amounts.fill({limits::mass});
    Ship laden = ship;
    laden.design.hold = {limits::mass};
    for (const RunStop& stop : stops) {
        CargoOrders orders = stop.orders;
        std::erase_if(orders, [](const CargoOrder& order) { return order.loads && !order.amount; });
        const Kilotons before = laden.cargo.total();
        const Goods moved = freight::exchange(orders, laden, plenty);
        for (const Commodity good : commodities) {
            carried(laden, good) += moved[good];
        }
        const std::string there = stop_name(world, stop.at);
        if (laden.cargo.total() > std::max(before, ship.design.hold)) {
            reject("{}: at {} the ship would have {} kt of cargo, and its hold takes {}", field, there,
                   laden.cargo.total().value, ship.design.hold.value);
        }
        for (const CargoOrder& order : orders) {
            if (order.good == Commodity::Fuel && order.amount > ship.design.tank) {
                reject("{}: {} kt of fuel at {} are more than the tank of {} takes", field,
                       order.amount->value, there, ship.design.tank.value);
            }
            if (order.good == Commodity::Money && order.amount > most_money_aboard) {
                reject("{}: {} megacredits at {} are more than the {} that a ship holds", field,
                       order.amount->value, there, most_money_aboard.value);
            }
        }
    }
}

/// A ship calls at a place once, however many stops in a row name it.
void join_stops(std::vector<RunStop>& stops, bool repeats) {
    const auto join = [](RunStop& first, const RunStop& second) {
        first.orders.insert(first.orders.end(), second.orders.begin(), second.orders.end());
    };
    for (std::size_t i = stops.size(); i-- > 1;) {
        if (stops[i].at == stops[i - 1].at) {
            join(stops[i - 1], stops[i]);
            stops.erase(stops.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
    if (repeats && stops.size() > 1 && stops.back().at == stops.front().at) {
        join(stops.front(), stops.back());
        stops.pop_back();
    }
}

Run run_for(const Dispatcher& dispatcher, const Ship& ship, RunWish wish, std::string_view field) {
    const World& world = dispatcher.world();
    if (wish.stops.empty() || std::ssize(wish.stops) > limits::route_stops) {
        reject("{}: a run has 1 to {} stops, not {}", field, limits::route_stops, wish.stops.size());
    }
    for (RunStop& stop : wish.stops) {
        stop.at = world.space().fold(stop.at);
        const Planet* planet = world.space().planet_at(stop.at);
        stop.owner = planet != nullptr ? planet->owner : 0;
        check_place(world, stop, field);
    }
    if (wish.any_order) {
        wish.stops = freight::in_the_best_order(dispatcher, ship, std::move(wish.stops), wish.repeats);
    }
    check_room(world, ship, wish.stops, field);
    join_stops(wish.stops, wish.repeats);
    if (std::ranges::any_of(
            wish.stops, [](const RunStop& stop) { return std::ssize(stop.orders) > limits::cargo_orders; })) {
        reject("{}: a stop takes up to {} amounts", field, limits::cargo_orders);
    }
    if (wish.repeats && wish.stops.size() < 2) {
        reject("{}: a run that repeats needs stops at two places", field);
    }
    const Terms& terms = wish.wishes.terms;
    return {std::move(wish.stops),
            wish.repeats,
            {terms.keeps_way_on ? std::nullopt : std::optional(terms.reserve), terms.max_risk.value_or(0)}};
}

void note_what_is_unmet(Option& option, const Wishes& wishes) {
    option.is_too_risky =
        Terms{.max_risk = wishes.terms.max_risk.value_or(grave_chance)}.is_too_risky(option.mine_risk());
    if (std::ranges::any_of(option.affects, &SideEffect::is_harmed)) {
        option.unmet = Term::OtherShips;
    } else if (option.is_too_risky) {
        option.unmet = Term::Mines;
    }
    // Later turns go on with the risk that the player has taken.
    RunTerms& terms = option.proposal.ships.at(option.subject).course.value().run.value().terms;
    terms.max_risk = std::max(terms.max_risk, option.mine_risk());
}

} // namespace

RunAdvice advise_run(const World& world, const Ship& ship, RunWish wish, const StockLevels& levels,
                     std::string_view field, const SearchControl& control) {
    if (world.game().map_missing || world.game().planets.empty()) {
        reject("a run needs a game with its map");
    }
    const Wishes wishes = wish.wishes;
    Dispatcher dispatcher(world, {ship.id}, levels, control);
    freight::RunRequest request{.run = run_for(dispatcher, ship, std::move(wish), field),
                                .max_turns = wishes.terms.max_turns.value_or(limits::route_turns),
                                .takes_the_least_risk = !wishes.terms.max_risk,
                                .searches = true,
                                .borrows = true,
                                .loads_the_least = wishes.least_fuel};
    request.visits = freight::visits_of(request.run);

    RunAdvice advice{{.max_turns = request.max_turns}};
    std::vector<Option>& options = advice.answer.options;
    std::optional<int> recommended_turns;
    for (const int more_turns : {0, -1, 1, 2}) {
        request.run.terms.more_turns = more_turns;
        freight::RunResult result = dispatcher.plan(ship, request);
        if (!result.option) {
            advice.trouble = advice.trouble.value_or(result.trouble);
            continue;
        }
        const auto is_as_good = [&](const Option& other) {
            return other.turns() <= result.option->turns() &&
                   other.burn() <= most_for_plain_orders(result.option->burn());
        };
        if (std::ranges::none_of(options, [&](const Option& other) {
                return is_as_good(other) || other.turns() == result.option->turns();
            })) {
            recommended_turns = recommended_turns.value_or(result.option->turns());
            options.push_back(std::move(*result.option));
        }
    }
    advice.answer.interrupted = control.cancelled && control.cancelled();
    if (options.empty()) {
        advice.answer.verdict = Verdict::GaveUp;
        return advice;
    }
    advice.trouble.reset();
    std::ranges::sort(options, {}, &Option::turns);
    note_side_effects(world, advice.answer, {ship.id});
    for (Option& option : options) {
        note_what_is_unmet(option, wishes);
    }
    const auto best = std::ranges::find(options, *recommended_turns, &Option::turns);
    if (best->unmet) {
        advice.answer.nearest = *best;
    } else {
        advice.answer.recommended = best - options.begin();
    }
    return advice;
}

} // namespace warpline
