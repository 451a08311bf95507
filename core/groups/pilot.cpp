#include "groups/pilot.hpp"

#include "base/parallel.hpp"
#include "groups/straight_flights.hpp"
#include "routing/checking.hpp"
#include "routing/stop_search.hpp"
#include "routing/tidying.hpp"

#include <numeric>

namespace warpline::groups {
namespace {

/// What all the looks for a way round that find none may spend together.
constexpr std::int64_t nodes_in_vain = 2'000'000;

/// Setting up a search for stops, with the tables of a ship's fuel.
constexpr std::int64_t nodes_for_a_stop_search = 150'000;

int towed_id(const Group& group, const Transit& transit) {
    return transit.towed != Transit::nobody ? group.ship(transit.towed).id : 0;
}

/// A tow is flown as one ship, with the fuel of both.
Ship flier_of(const Group& group, const Transit& transit) {
    Ship ship = group.ship(transit.member);
    if (transit.towed != Transit::nobody) {
        ship.orders.set_mission(Mission::Other);
        ship.orders.tow_mass = group.members[transit.towed]->departure.mass;
        ship.design.tank += group.ship(transit.towed).design.tank;
    }
    ship.design.tank = std::min(ship.design.tank, Kilotons{limits::route_fuel});
    return ship;
}

/// A transit waits before it sets out, and not at its end.
std::vector<Steering> without_waiting(routing::ShipModel& model, const Transit& transit,
                                      const std::vector<routing::Stride>& flights) {
    return steering_of(
        until_arrival(model, {transit.from, transit.first_turn}, transit.to, flights).value_or(flights));
}

} // namespace

/// A transit as a leg of the route search.
struct TransitLeg {
    TransitLeg(routing::ShipModel& model, const Transit& transit, const Terms& terms,
               const SearchControl& control)
        : effort(control), leg(model, {transit.from, transit.first_turn}, terms, effort) {}

    std::vector<Steering> look(const Transit& transit, Kilotons load, Kilotons left) {
        return without_waiting(leg.problem().model(), transit,
                               leg.look({transit.turns, load, {.reserve = left}}));
    }

    routing::Effort effort;
    routing::Leg leg;
};

/// The same with stops.
struct TransitStops {
    TransitStops(routing::ShipModel& model, const Transit& transit, const Terms& terms,
                 const SearchControl& control, FuelAccount its_account, std::int64_t nodes)
        : account(std::move(its_account)), whole(model, transit, terms, control),
          search(whole.leg.problem(), account, routing::Care::Quick, nodes) {}

    FuelAccount account;
    TransitLeg whole;
    routing::StopSearch search;
};

/// One ship's searches, alone and with its latest tow. Their tables serve every number of turns.
class Pilot::ShipSearches {
public:
    ShipSearches(Pilot& pilot, FlierModels::OfShip& models)
        : pilot_(pilot), alone_{models.alone}, towing_{models.towing} {}

    routing::ShipModel& model_for(const Group& group, const Transit& transit) {
        return *cache_for(group, transit).flier.model;
    }

    TransitLeg& leg_for(const Group& group, const Transit& transit) {
        constexpr std::size_t most_kept = 2;
        Cache& cache = cache_for(group, transit);
        const Way way(transit.from, transit.to, transit.first_turn);
        if (cache.legs.size() == most_kept && !cache.legs.contains(way)) {
            cache.legs.clear();
        }
        const Terms terms{.destination = transit.to, .max_risk = group.terms_for(transit.member).max_risk};
        return cache.legs.try_emplace(way, *cache.flier.model, transit, terms, pilot_.control_).first->second;
    }

    routing::StopSearch& stops_for(const Group& group, const Transit& transit, Kilotons left,
                                   const std::map<Position, Kilotons>& taken) {
        Cache& cache = cache_for(group, transit);
        if (const std::tuple question(Way(transit.from, transit.to, transit.first_turn), left, taken);
            !cache.stops || cache.stops_question != question) {
            FuelAccount account = group.account;
            for (const auto& [at, amount] : taken) {
                account.book(at, {{.amount = amount}});
            }
            const Terms terms{.destination = transit.to,
                              .reserve = left,
                              .max_risk = group.terms_for(transit.member).max_risk,
                              .refuel = true};
            cache.stops = std::make_unique<TransitStops>(*cache.flier.model, transit, terms, pilot_.control_,
                                                         std::move(account), pilot_.nodes_for_stops_);
            cache.stops_question = question;
            pilot_.nodes_for_stops_ -= nodes_for_a_stop_search;
        }
        return cache.stops->search;
    }

private:
    using Way = std::tuple<Position, Position, int>;

    struct Cache {
        FlierModels::Model& flier;
        std::map<Way, TransitLeg> legs;
        std::tuple<Way, Kilotons, std::map<Position, Kilotons>> stops_question;
        std::unique_ptr<TransitStops> stops;
    };

    Cache& cache_for(const Group& group, const Transit& transit) {
        const int towed = towed_id(group, transit);
        Cache& cache = towed == 0 ? alone_ : towing_;
        if (cache.flier.towed != towed || !cache.flier.model) {
            cache.legs.clear();
            cache.stops.reset();
            cache.flier.towed = towed;
            cache.flier.model = std::make_unique<routing::ShipModel>(group.world, flier_of(group, transit),
                                                                     Warp{limits::warp}, Perils::Avoids::Harm,
                                                                     limits::coordinate, &pilot_.move_sets());
        }
        return cache;
    }

    Pilot& pilot_;
    Cache alone_;
    Cache towing_;
};

Pilot::Pilot(const SearchControl& control, std::int64_t nodes_for_stops, FlierModels* models)
    : control_{.node_budget = control.node_budget,
               .cancelled = control.cancelled,
               .is_brief = control.is_brief},
      nodes_for_stops_(nodes_for_stops), models_(models != nullptr ? *models : own_models_) {}

Pilot::~Pilot() = default;

Pilot::ShipSearches& Pilot::searches_of(const Ship& ship) {
    std::unique_ptr<ShipSearches>& searches = searches_[ship.id];
    if (!searches) {
        searches = std::make_unique<ShipSearches>(*this, models_.by_ship[ship.id]);
    }
    return *searches;
}

const routing::MoveSet& Pilot::moves_of(const Group& group, int member) {
    return *move_sets().of(group.world, group.members[member]->departure.gravitonic, {limits::warp});
}

const Transit* Pilot::steer(const Group& group, Transits& transits, Steers how) {
    for (Transit& transit : transits) {
        if (transit.from == transit.to) {
            continue;
        }
        transit.steering =
            straight_flight(group, transit, how == Steers::OneWarp ? Straight::OneWarp : Straight::TwoWarps);
        if (how == Steers::GoesRound && transit.turns == 1) {
            const std::optional<Steering> hop =
                cheapest_hop(group, transit, moves_of(group, transit.member), true);
            transit.steering.assign(hop ? 1 : 0, hop.value_or(Steering{}));
        } else if (how == Steers::GoesRound && transit.steering.empty()) {
            transit.steering = any_flight(group, transit);
        }
        if (transit.steering.empty()) {
            return &transit;
        }
    }
    return nullptr;
}

/// With more and more fuel, since the search is the narrower the less there is.
std::vector<Steering> Pilot::any_flight(const Group& group, const Transit& transit) {
    const Ship& ship = group.ship(transit.member);
    const auto [known, is_new] = ways_round_.try_emplace(
        {ship.id, towed_id(group, transit), transit.from, transit.to, transit.first_turn, transit.turns});
    if (!is_new || spent_in_vain_ > nodes_in_vain) {
        return known->second;
    }
    TransitLeg& search = searches_of(ship).leg_for(group, transit);
    routing::Problem& problem = search.leg.problem();
    const std::int64_t spent = search.effort.spent();
    const Kilotons tank = problem.model().ship().design.tank;
    const std::optional<Kilotons> least = problem.model().perils().zone_around(transit.to) == nullptr
                                              ? problem.lower_bound(transit.turns, tank)
                                              : std::nullopt;
    constexpr Kilotons for_short_ways{5};
    for (const int percent_of_the_bound : {150, 300}) {
        if (least && known->second.empty()) {
            known->second = search.look(
                transit, std::min(tank, percent_of_the_bound * *least / 100 + for_short_ways), 1_kt);
        }
    }
    spent_in_vain_ += known->second.empty() ? search.effort.spent() - spent : 0;
    return known->second;
}

std::int64_t Pilot::refine(const Group& group, Transits& transits, std::span<const Burden> burdens) {
    std::vector<ShipSearches*> searches;
    searches.reserve(group.size());
    for (const Member* member : group.members) {
        searches.push_back(&searches_of(member->ship));
    }
    std::vector<std::int64_t> spent(searches.size());
    in_parallel(searches.size(), [&](std::size_t member, unsigned /*worker*/) {
        for (std::size_t i = 0; i < transits.size(); ++i) {
            Transit& transit = transits[i];
            const Burden& burden = burdens[i];
            if (transit.member != static_cast<int>(member) || transit.from == transit.to ||
                transit.turns < 2 || burden.at_end >= burden.at_start) {
                continue;
            }
            TransitLeg& search = searches[member]->leg_for(group, transit);
            const std::int64_t before = search.effort.spent();
            std::vector<Steering> cheaper =
                search.look(transit, burden.at_start, std::max(1_kt, burden.at_end) + 1_kt);
            spent[member] += search.effort.spent() - before;
            if (!cheaper.empty()) {
                transit.steering = std::move(cheaper);
            }
        }
    });
    return std::accumulate(spent.begin(), spent.end(), std::int64_t{0});
}

std::vector<std::vector<Steering>> Pilot::plainer_moves(const Group& group, const Transit& transit) {
    const auto bother_of = [&](const std::vector<Steering>& moves) {
        const int waits = std::ssize(moves) < transit.turns ? 1 : 0;
        return std::pair(routing::bother_of(moves, transit.to).first + waits,
                         std::ranges::count(moves, transit.to, &Steering::waypoint) < std::ssize(moves));
    };
    std::vector<std::vector<Steering>> all;
    const auto offer = [&](std::vector<Steering> moves, bool may_be_as_plain) {
        const bool is_plainer = may_be_as_plain ? bother_of(moves) <= bother_of(transit.steering)
                                                : bother_of(moves) < bother_of(transit.steering);
        if (!moves.empty() && is_plainer && moves != transit.steering &&
            std::ranges::find(all, moves) == all.end()) {
            all.push_back(std::move(moves));
        }
    };
    offer(straight_flight(group, transit, Straight::FewestOrders), true);
    offer(straight_flight(group, transit, Straight::OneWarp), false);
    offer(straight_flight(group, transit, Straight::TwoWarps), false);
    if (all.empty() && routing::bother_of(transit.steering, transit.to).first > 1) {
        routing::Problem& problem =
            searches_of(group.ship(transit.member)).leg_for(group, transit).leg.problem();
        std::vector<routing::Stride> strides;
        std::ranges::transform(transit.steering, std::back_inserter(strides),
                               [](Steering steering) { return routing::Stride{steering}; });
        if (const auto schedule = cheapest_with(problem, strides, problem.costs())) {
            offer(without_waiting(problem.model(), transit,
                                  plainest(problem, *schedule, group.account)->strides),
                  false);
        }
    }
    return all;
}

Transits Pilot::with_stops(const Group& group, const Transit& transit, Kilotons load, Kilotons left,
                           const std::map<Position, Kilotons>& taken) {
    if (nodes_for_stops_ <= 0 || is_cancelled()) {
        return {};
    }
    ShipSearches& searches = searches_of(group.ship(transit.member));
    routing::StopSearch& search = searches.stops_for(group, transit, left, taken);
    const std::int64_t spent = search.spent();
    const std::optional<routing::Schedule> schedule = search.find(
        transit.turns, {limits::mass}, load, [](const routing::Schedule& found) { return found.load; });
    nodes_for_stops_ -= search.spent() - spent;
    if (!schedule) {
        return {};
    }
    Transits parts{transit};
    for (const auto& [turn, stop] : schedule->stops) {
        Transit rest = transit;
        rest.from = stop.at;
        rest.first_turn += turn;
        rest.turns -= turn;
        rest.is_from_a_stop = true;
        parts.back().to = stop.at;
        parts.back().turns -= rest.turns;
        parts.push_back(rest);
    }
    for (Transit& part : parts) {
        const auto first = schedule->strides.begin() + (part.first_turn - transit.first_turn);
        part.steering =
            without_waiting(searches.model_for(group, transit), part, {first, first + part.turns});
    }
    return parts;
}

const routing::Front& Pilot::front_of(const Group& group, const Task& task) {
    const Ship& ship = group.ship(0);
    const Arrival& arrival = task.arrivals.front();
    // The same front serves the next numbers of turns too.
    const int most_turns =
        (task.turns + Terms::usual_more_turns - 1) / Terms::usual_more_turns * Terms::usual_more_turns;
    const auto [known, is_new] = fronts_.try_emplace({arrival.goal, most_turns});
    if (is_new) {
        const Terms terms{.destination = arrival.goal,
                          .max_turns = most_turns,
                          .reserve = arrival.reserve,
                          .fixed_fuel = group.is_stuck_with_its_fuel(),
                          .max_risk = group.terms_for(0).max_risk,
                          .most_load =
                              group.terms.fixed_fuel
                                  ? std::optional(std::min(ship.design.tank, group.fuel_at(ship.position)))
                                  : std::nullopt};
        TransitLeg whole(searches_of(ship).model_for(group, {}), {.from = ship.position}, terms, control_);
        routing::Front front = routing::front_of(whole.leg);
        for (auto& [turns, finding] : front.by_turns) {
            if (finding.best) {
                finding.best = tidied(whole.leg.problem(), std::move(*finding.best));
            }
        }
        known->second = whole.leg.problem().model().has_mispredicted() ? routing::Front{} : std::move(front);
    }
    return known->second;
}

} // namespace warpline::groups
