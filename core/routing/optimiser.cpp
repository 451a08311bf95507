#include "routing/optimiser.hpp"

#include "routing/checking.hpp"
#include "routing/strategies.hpp"

namespace warpline::routing {

void Optimiser::consider(const std::optional<Route>& route) {
    if (route && route->trip.turn_count() == turns_ && route->cost <= open_.high) {
        best_ = route;
        open_.high = route->cost - 1_kt;
    }
}

bool Optimiser::adopt(const SearchResult& result) {
    const std::optional<Route> route =
        result.orders ? cheapest_with(problem_, *result.orders, open_) : std::nullopt;
    consider(route);
    return route.has_value();
}

/// A search that may dump fuel is the quicker, and what it rules out stays ruled out. Only if its find does
/// not work as it stands is the exact one needed.
Optimiser::Answer Optimiser::try_cost(const Strategy& strategy, Kilotons cost) {
    const Attempt attempt = problem_.attempt(turns_, cost);
    const SearchResult relaxed = strategy(attempt, Fuel::MayBeDumped);
    if (!relaxed.orders) {
        return relaxed.finished ? Answer::None : Answer::Unknown;
    }
    if (adopt(relaxed) && open_.high < cost) {
        return Answer::Found;
    }
    const SearchResult exact = strategy(attempt, Fuel::Exact);
    if (adopt(exact) && open_.high < cost) {
        return Answer::Found;
    }
    if (exact.orders || !exact.finished) {
        return Answer::Unknown;
    }
    return problem_.request.fixed_fuel ? Answer::None : Answer::NoneAtThisCost;
}

/// Searches are smallest near the lower bound, so this gallops up from there, and bisects once it has a find.
Kilotons Optimiser::improve_from_below(const Strategy& strategy) {
    Kilotons floor = open_.low;
    bool bracketed = false;
    for (int stride = 0; floor <= open_.high && !is_done();) {
        const Kilotons cost =
            bracketed ? floor + (open_.high - floor) / 2 : std::min(floor + Kilotons{stride}, open_.high);
        const Answer answer = try_cost(strategy, cost);
        if (answer == Answer::Unknown) {
            break;
        }
        if (answer == Answer::NoneAtThisCost) {
            bracketed = false;
            floor += cost == floor ? 1_kt : 0_kt;
            stride = 0;
        } else if (answer == Answer::None) {
            floor = cost + 1_kt;
            stride = 2 * stride + 1;
        } else {
            bracketed = true;
        }
    }
    return floor;
}

Kilotons Optimiser::improve_from_above(const Strategy& strategy) {
    Answer answer = Answer::Found;
    while (answer == Answer::Found && !is_done()) {
        answer = try_cost(strategy, open_.high);
    }
    if (answer == Answer::NoneAtThisCost) {
        return improve_from_below(strategy);
    }
    return answer == Answer::None ? open_.high + 1_kt : open_.low;
}

void Optimiser::exhaust(std::int64_t limit) {
    const Strategy everything = [&](const Attempt& attempt, Fuel fuel) {
        return search_everything(problem_, attempt, fuel, limit);
    };
    if (!problem_.request.arrive_empty) {
        open_.low = problem_.request.orbit ? improve_from_above(everything) : improve_from_below(everything);
        return;
    }

    // Too much fuel is as bad as too little here, so each load has to be tried by itself.
    for (; !is_done(); open_.low += 1_kt) {
        const SearchResult result = everything(problem_.attempt(turns_, open_.low), Fuel::Exact);
        if (result.orders || !result.finished) {
            adopt(result);
            return;
        }
    }
}

void Optimiser::follow(std::span<const Itinerary> itineraries, std::int64_t nodes) {
    const std::int64_t begun = problem_.effort.spent();
    const auto guided = [this](const Itinerary& itinerary, double grain, std::int64_t limit) -> Strategy {
        return [this, &itinerary, grain, limit](const Attempt& attempt, Fuel fuel) {
            return search_guided(problem_, attempt, fuel, limit, itinerary, grain);
        };
    };
    const double coarse = std::max(1.0, problem_.table.moves().longest() / 5) * std::max(1.0, turns_ / 25.0);
    for (const Itinerary& itinerary : itineraries) {
        // Even the smallest budget gets a first route.
        improve_from_below(guided(itinerary, coarse,
                                  problem_.effort.spent() + std::max<std::int64_t>(nodes, 150'000 * turns_)));
    }
    for (const double grain : {coarse / 4, coarse / 16}) {
        for (const Itinerary& itinerary : itineraries) {
            improve_from_above(guided(itinerary, grain, begun + nodes));
        }
    }
}

void Optimiser::run(std::span<const Itinerary> itineraries, std::int64_t nodes) {
    const RouteRequest& request = problem_.request;
    const auto in = [&](std::int64_t more) { return problem_.effort.spent() + more; };
    // What is promised whatever the budget still has a limit, so that no input can make it run for ever.
    const bool fills_itself = problem_.is_nearly_hopeless() ||
                              (request.arrive_empty && turns_ > 1 && problem_.vessel.depends_on_history());
    const std::int64_t promised = fills_itself ? nodes : std::max<std::int64_t>(500'000'000, nodes);
    const bool wastes_fuel = request.fixed_fuel && request.arrive_empty;
    const bool orbit_is_exhausted =
        request.orbit && !request.arrive_empty && request.max_risk.value_or(0) == 0;
    if (request.orbit && !orbit_is_exhausted) {
        const std::int64_t limit = in(wastes_fuel ? nodes : 10 * nodes);
        improve_from_above([&](const Attempt& attempt, Fuel fuel) {
            return search_everything(problem_, attempt, fuel, limit, Risks::Banded);
        });
    }
    if (turns_ > 1 && !request.orbit) {
        follow(problem_.is_nearly_hopeless() ? std::span<const Itinerary>() : itineraries, nodes);
        const std::array destination{request.destination};
        const std::int64_t limit = in(wastes_fuel || problem_.straight_is_too_risky() ? nodes / 4 : promised);
        improve_from_above([&](const Attempt& attempt, Fuel fuel) {
            return search_aimed(problem_, attempt, fuel, limit, destination);
        });
    }
    if (!is_done()) {
        // Proofs get rarer with each turn, so long routes leave most of their share to those that follow.
        const std::int64_t for_proof = nodes * (turns_ <= 5 ? 3 : 1) / (turns_ <= 10 ? 1 : 4);
        exhaust(in(turns_ <= 2 || orbit_is_exhausted ? promised : for_proof));
    }
}

bool Optimiser::is_settled() const {
    return open_.low > open_.high && (turns_ == 1 || !problem_.vessel.depends_on_history());
}

std::optional<Route> Optimiser::best() const {
    if (!best_) {
        return std::nullopt;
    }
    Route route = tidied(problem_, *best_);
    const bool bounds_hold = turns_ == 1 || !problem_.vessel.depends_on_history();
    route.lower_bound = std::min(route.cost, bounds_hold ? open_.low : problem_.costs().low);
    route.proof = route.lower_bound == route.cost ? Proof::Optimal : Proof::BestFound;
    return route;
}

} // namespace warpline::routing
