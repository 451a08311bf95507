#include "routing/front.hpp"

#include "base/limits.hpp"
#include "routing/checking.hpp"
#include "routing/optimiser.hpp"

namespace warpline::routing {
namespace {

std::vector<Itinerary> itineraries_for(Problem& problem) {
    const RouteRequest& request = problem.request;
    std::vector<Itinerary> itineraries{problem.wells.promising()};
    if (request.max_risk && !request.orbit) {
        if (auto around = detour(problem.world, problem.start, request.destination, *request.max_risk,
                                 problem.is_cloaked())) {
            itineraries.insert(itineraries.begin(), std::move(*around));
        }
    }
    return itineraries;
}

/// What players do by hand: one warp, aimed at the destination.
class ConstantWarps {
public:
    explicit ConstantWarps(Problem& problem) : problem_(problem) {
        for (Warp warp{1}; warp <= problem.repertoire.top_warp(); ++warp.value) {
            if (auto orders = constant_orders(problem.vessel, problem.start,
                                              {warp, problem.request.destination}, limits::route_turns)) {
                orders_.push_back(std::move(*orders));
            }
        }
    }

    /// The routes of exactly these turns. Ask for each number of turns in order.
    std::vector<Route> advance_to(int turns, Kilotons least) {
        std::vector<Route> routes;
        for (const auto& orders : orders_) {
            if (auto route = std::ssize(orders) == turns
                                 ? cheapest_with(problem_, orders, {least, problem_.costs().high})
                                 : std::nullopt) {
                best_ = best_ && best_->cost <= route->cost ? best_
                                                            : ConstantWarp{orders.front().warp, route->cost};
                routes.push_back(std::move(*route));
            }
        }
        return routes;
    }

    std::optional<ConstantWarp> best_so_far() const { return best_; }

private:
    Problem& problem_;
    std::vector<std::vector<TurnOrder>> orders_;
    std::optional<ConstantWarp> best_;
};

class FrontSearch {
public:
    explicit FrontSearch(Problem& problem)
        : problem_(problem), itineraries_(itineraries_for(problem)), constant_(problem),
          most_(problem.costs().high), last_turns_(problem.request.max_turns.value_or(limits::route_turns)) {}

    RouteFront run() {
        const double per_turn = problem_.table.moves().longest() + 1e-6;
        const double fewest = std::ceil(problem_.wells.shortest() / per_turn);
        for (int turns = static_cast<int>(std::clamp(fewest, 1.0, limits::route_turns + 1.0));
             turns <= last_turns_ && !stopped(); ++turns) {
            // The bounds leave out a ship that moves with an empty tank, which it can only do for one turn.
            const std::optional<Kilotons> least =
                turns == 1 && problem_.request.reserve == 0_kt &&
                        problem_.attempt(1, problem_.costs().low).load == 0_kt
                    ? std::optional(problem_.costs().low)
                    : problem_.lower_bound(turns, most_);
            problem_.effort.spend(20'000);
            if (least) {
                optimise(turns, *least);
            } else {
                all_settled_ = all_settled_ && (turns == 1 || !problem_.vessel.depends_on_history());
            }
        }
        front_.max_turns = last_turns_;
        front_.interrupted = problem_.effort.interrupted();
        if (front_.routes.empty()) {
            front_.verdict = all_settled_ && !front_.interrupted ? RouteFront::Verdict::NoneExists
                                                                 : RouteFront::Verdict::GaveUp;
        }
        return std::move(front_);
    }

private:
    bool stopped() {
        return problem_.effort.must_stop(std::numeric_limits<std::int64_t>::max()) ||
               (problem_.request.fastest_only && !front_.routes.empty());
    }

    /// Planets and detours can make the fastest route much slower than the `fewest` turns that the bounds
    /// allow.
    int give_up_after(int fewest) {
        if (problem_.request.orbit) {
            return 3 * fewest + 20;
        }
        const Itinerary& around = itineraries_.front();
        if (around.back().passed_by) {
            return std::max(fewest, static_cast<int>(around.back().rest / problem_.table.moves().longest())) +
                   20;
        }
        return fewest + (problem_.straight_is_too_risky() || problem_.is_nearly_hopeless() ? 2 : 20);
    }

    void optimise(int turns, Kilotons least) {
        const RouteRequest& request = problem_.request;
        if (first_tried_ == 0) {
            first_tried_ = turns;
            last_turns_ = request.max_turns.value_or(std::min(limits::route_turns, give_up_after(turns)));
        }
        const int ahead = std::min(last_turns_ - turns,
                                   front_.routes.empty() ? turns_beyond_fastest : limits::route_turns) +
                          1;
        const double span = turns - first_tried_ + ahead;
        const std::int64_t nodes =
            std::max(problem_.effort.budget() - problem_.effort.spent(), problem_.effort.budget() / 8) /
            ahead;
        problem_.effort.begin_stretch((turns - first_tried_) / span, (turns - first_tried_ + 1) / span,
                                      nodes);

        Optimiser optimiser(problem_, turns, {least, most_});
        for (const Route& route : constant_.advance_to(turns, least)) {
            optimiser.consider(route);
        }
        optimiser.run(itineraries_, nodes);
        all_settled_ = all_settled_ && optimiser.is_settled();
        if (std::optional<Route> route = optimiser.best()) {
            if (front_.routes.empty() && !request.max_turns) {
                last_turns_ = std::min(limits::route_turns, turns + turns_beyond_fastest);
            }
            route->constant_warp = constant_.best_so_far();
            most_ = route->cost - 1_kt;
            front_.routes.push_back(std::move(*route));
        }
    }

    Problem& problem_;
    std::vector<Itinerary> itineraries_;
    ConstantWarps constant_;
    Kilotons most_; ///< that a slower route may cost
    int last_turns_;
    int first_tried_ = 0;
    bool all_settled_ = true;
    RouteFront front_;
};

} // namespace

RouteFront one_tank_front(Problem& problem) {
    if (problem.request.max_risk && problem.every_way_is_too_risky()) {
        return {.verdict = RouteFront::Verdict::NoneExists,
                .max_turns = problem.request.max_turns.value_or(limits::route_turns)};
    }
    return FrontSearch(problem).run();
}

} // namespace warpline::routing
