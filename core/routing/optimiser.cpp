#include "routing/optimiser.hpp"

#include "routing/budget.hpp"
#include "routing/checking.hpp"
#include "routing/mine_bound.hpp"
#include "routing/safe_ways.hpp"
#include "routing/strategies.hpp"

namespace warpline::routing {

void Optimiser::consider(const std::optional<Course>& course) {
    if (course && course->turns() == turns_ && course->cost <= open_.high) {
        best_ = course;
        open_.high = course->cost - 1_kt;
    }
}

bool Optimiser::adopt(const SearchResult& result) {
    const std::optional<Course> course =
        result.orders ? cheapest_with(problem_, *result.orders, open_) : std::nullopt;
    consider(course);
    return course.has_value();
}

/// A search that may dump fuel is the quicker, and what it rules out stays ruled out. Only if its find does
/// not work as it stands is the exact one needed.
Optimiser::Answer Optimiser::try_cost(const Strategy& strategy, Kilotons cost) {
    const Attempt attempt = problem_.attempt(turns_, cost);
    const SearchResult relaxed = strategy(attempt, Dumping::Allowed);
    if (!relaxed.orders) {
        return relaxed.finished ? Answer::None : Answer::Unknown;
    }
    if (adopt(relaxed) && open_.high < cost) {
        return Answer::Found;
    }
    const SearchResult exact = strategy(attempt, Dumping::Barred);
    if (adopt(exact) && open_.high < cost) {
        return Answer::Found;
    }
    if (exact.orders || !exact.finished) {
        return Answer::Unknown;
    }
    return problem_.request().fixed_fuel ? Answer::None : Answer::NoneAtThisCost;
}

/// Searches are smallest near the lower bound, so this gallops up from there. Once it has a find it tries
/// just below, and then bisects.
Kilotons Optimiser::improve_from_below(const Strategy& strategy, Kilotons first_stride) {
    Kilotons floor = open_.low;
    Kilotons stride = first_stride;
    for (int finds = 0, misses = 0; floor <= open_.high && !is_done();) {
        Kilotons cost = std::min(floor + stride, open_.high);
        if (finds > 0) {
            cost = finds == 1 ? open_.high : floor + (open_.high - floor) / 2;
        }
        const Answer answer = try_cost(strategy, cost);
        if (answer == Answer::Unknown) {
            break;
        }
        if (answer == Answer::NoneAtThisCost) {
            floor += cost == floor ? 1_kt : 0_kt;
            stride = {};
            finds = misses = 0;
        } else if (answer == Answer::None) {
            floor = cost + 1_kt;
            stride = ++misses == 1 ? 0_kt : stride + stride / 2 + 1_kt;
        } else {
            ++finds;
        }
    }
    return floor;
}

void Optimiser::improve_from_above(const Strategy& strategy) {
    Answer answer = Answer::Found;
    while (answer == Answer::Found && !is_done()) {
        answer = try_cost(strategy, open_.high);
    }
    if (answer == Answer::NoneAtThisCost) {
        improve_from_below(strategy);
    }
}

Optimiser::Strategy Optimiser::guided(const Itinerary& itinerary, double grain, std::int64_t limit) {
    return [this, &itinerary, grain, limit](const Attempt& attempt, Dumping dumping) {
        return search_guided(problem_, attempt, dumping, limit, itinerary, grain);
    };
}

double Optimiser::coarsest_grain() const {
    constexpr double grains_in_a_hop = 5;
    constexpr double turns_at_that_grain = 25;
    return std::max(1.0, problem_.moves().longest() / grains_in_a_hop) *
           std::max(1.0, turns_ / turns_at_that_grain);
}

void Optimiser::take_first_look(const Itinerary& itinerary) {
    if (!is_done()) {
        try_cost(guided(itinerary, coarsest_grain(), in(budget::first_look_per_turn * turns_)), open_.low);
    }
}

void Optimiser::follow(std::span<const Itinerary> itineraries, std::int64_t nodes) {
    const std::int64_t limit = in(nodes);
    for (const Itinerary& itinerary : itineraries) {
        improve_from_below(
            guided(itinerary, coarsest_grain(), in(std::max(nodes, budget::first_route_per_turn * turns_))));
    }
    for (const double finer : {4, 16}) {
        for (const Itinerary& itinerary : itineraries) {
            improve_from_above(guided(itinerary, coarsest_grain() / finer, limit));
        }
    }
}

Optimiser::Strategy Optimiser::aimed(std::int64_t limit) {
    return [this, limit](const Attempt& attempt, Dumping dumping) {
        return search_aimed(problem_, attempt, dumping, limit, {&problem_.request().destination, 1});
    };
}

void Optimiser::exhaust(std::int64_t nodes, Kilotons first_stride) {
    ExhaustiveSearch exhaustive(problem_, in(nodes));
    open_.low = improve_from_below(
        [&](const Attempt& attempt, Dumping dumping) { return exhaustive.run(attempt, dumping); },
        first_stride);
}

void Optimiser::search(std::span<const Itinerary> itineraries, std::int64_t nodes,
                       const Experience& experience) {
    const RouteRequest& request = problem_.request();
    const bool is_freak = request.arrive_empty && problem_.model().scoops();
    const bool is_covered = problem_.coverage(turns_).uncovered.empty();
    const bool is_promised = is_covered && !is_freak &&
                             ((turns_ <= 2 && (turns_ == 1 || !straight_meets_an_obstacle(problem_))) ||
                              (request.orbit && !request.max_risk && !request.arrive_empty));
    if (turns_ == 1 || request.orbit) {
        exhaust(is_promised ? budget::ceiling : nodes);
        return;
    }
    // The corridor knows nothing of mines, obstacles, enemies or wasting fuel. And proofs only get harder
    // with each turn.
    const bool finds_first = straight_is_barred(problem_) || straight_meets_an_obstacle(problem_) ||
                             problem_.safe_ways().is_straight_way_threatened(turns_) ||
                             problem_.wastes_fuel() || experience.proof_failed;
    if (finds_first) {
        follow(itineraries, nodes / 2);
    } else if (experience.above_bound == 0_kt) {
        take_first_look(itineraries.front());
    }
    const bool is_hopeless =
        experience.proof_failed && best_ && (best_->cost - open_.low).value > budget::widest_gap_to_prove;
    if (is_promised || !is_hopeless) {
        exhaust(is_promised ? budget::ceiling : nodes / (finds_first ? 3 : 1), experience.above_bound);
    }
    if (!finds_first) {
        follow(itineraries, nodes / 4);
    }
    if (!straight_is_barred(problem_)) {
        // Where the ship's state depends on its way, no two schedules meet, and there are far too many.
        improve_from_above(aimed(in(
            request.arrive_empty || !is_covered || straight_meets_an_obstacle(problem_) ? nodes / 4
                                                                                        : budget::ceiling)));
    }
}

void Optimiser::find_any(std::span<const Itinerary> itineraries, std::int64_t nodes) {
    const Kilotons most = open_.high;
    try_cost(guided(itineraries.front(), coarsest_grain(), in(budget::first_route_per_turn * turns_)), most);
    if (!best_) {
        try_cost(aimed(in(nodes)), most);
    }
    if (!best_ && !straight_is_barred(problem_)) {
        exhaust(nodes, most - open_.low);
    }
}

void Optimiser::run(std::span<const Itinerary> itineraries, std::int64_t nodes, Experience& experience) {
    const Kilotons bound = open_.low;
    search(itineraries, nodes, experience);
    experience.proof_failed = !is_settled();
    if (best_) {
        experience.above_bound = std::max(0_kt, best_->cost - bound);
    }
}

} // namespace warpline::routing
