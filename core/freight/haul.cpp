#include "freight/haul.hpp"

#include "base/error.hpp"
#include "freight/haul_bound.hpp"
#include "freight/planet_outlook.hpp"
#include "freight/tour_choice.hpp"
#include "trips/what_if.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <tuple>
#include <utility>

// Tours are chosen in the rough, and each is then worked out as a run, on one account. A ship whose run turns
// out late or impossible learns that of the leg, and chooses again among what the others have left.

namespace warpline {
namespace freight {
namespace {

constexpr int most_rounds = 6;

StockLevels with_lacking_fuel(const World& world, StockLevels levels) {
    for (const PlanetOutlook& outlook : planet_outlooks(world, levels)) {
        if (outlook.fuel_lacking > 0_kt) {
            levels.wants[{outlook.planet->id, Commodity::Fuel}] = outlook.wanted[Commodity::Fuel];
        }
    }
    return levels;
}

CargoOrders orders_for(const Goods& moved) {
    CargoOrders orders;
    for (const Commodity good : commodities) {
        // Fuel that is to be delivered is loaded wherever there is some to spare, as that for the flight is.
        if (moved[good] < 0_kt || (moved[good] > 0_kt && good != Commodity::Fuel)) {
            orders.push_back({good, moved[good] > 0_kt, Kilotons{std::abs(moved[good].value)}});
        }
    }
    return orders;
}

/// Or so nearly that this is why it brings nothing.
bool has_a_full_hold(const Ship& ship) {
    return 2 * ship.free_hold() < ship.design.hold;
}

bool fails(const Trip& trip) {
    return trip.how != Trip::End::Arrived || trip.events().has_any({Event::TransferFailed, Event::RanDry});
}

class Hauler {
public:
    Hauler(const World& world, const HaulWish& wish, const std::vector<const Ship*>& ships,
           const SearchControl& control)
        : world_(world), ships_(ships), control_(control), turns_(wish.turns),
          least_fuel_(wish.least_fuel), terms_{.reserve = wish.reserve,
                                               .max_risk = wish.max_risk,
                                               .shuns_enemies = !wish.is_unsafe,
                                               .leaves_keeps = true},
          dispatcher_(world, ids_of(ships), with_lacking_fuel(world, wish.levels), control),
          market_(dispatcher_, ships, terms_.shuns_enemies), at_first_(market_) {}

    void plan(Haul& haul) {
        haul.upper_bound = most_that_can_be_brought(world_, market_, ships_, turns_);
        std::vector<Carrier> waiting = carriers();
        for (int round = 0; round < most_rounds && !waiting.empty() && !haul.interrupted; ++round) {
            const std::vector<Tour> tours = choose_tours(waiting, market_, turns_, [&](double share) {
                if (control_.progress) {
                    constexpr double share_of_the_first_round = 0.9;
                    control_.progress(share_of_the_first_round * (round == 0 ? share : 1));
                }
                return !(haul.interrupted = control_.cancelled && control_.cancelled());
            });
            bool tries_again = false;
            std::vector<Carrier> left;
            for (std::size_t i = 0; i < tours.size(); ++i) {
                std::optional<Option> run =
                    tours[i].stops.empty() ? std::nullopt : run_for(tours[i], waiting[i]);
                const bool has_found_nothing =
                    tours[i].stops.empty() && !std::exchange(waiting[i].is_stuck, true);
                tries_again = tries_again || has_found_nothing || (!run && !tours[i].stops.empty());
                if (run) {
                    dispatcher_.book(*run);
                    haul.runs.push_back(std::move(*run));
                } else {
                    left.push_back(std::move(waiting[i]));
                }
            }
            waiting = tries_again ? std::move(left) : std::vector<Carrier>();
            market_.read_the_account();
        }
        std::ranges::sort(haul.runs, {}, &Option::subject);
        play_them_together(haul);
        draw_the_balance(haul);
    }

private:
    static std::set<int> ids_of(const std::vector<const Ship*>& ships) {
        std::set<int> ids;
        std::ranges::transform(ships, std::inserter(ids, ids.end()), &Ship::id);
        return ids;
    }

    /// The largest holds choose first.
    std::vector<Carrier> carriers() {
        std::vector<Carrier> all;
        for (const Ship* ship : ships_) {
            const Design& design = ship->design;
            std::unique_ptr<Hops>& hops = hops_[{design.hull_id, design.engine_id, ship->damage}];
            if (!hops) {
                hops = std::make_unique<Hops>(dispatcher_, market_, *ship, terms_, turns_);
            }
            all.push_back({ship, market_.depot_at(ship->position), hops.get(), terms_.reserve});
        }
        std::ranges::stable_sort(all, std::greater{},
                                 [](const Carrier& carrier) { return carrier.ship->free_hold(); });
        return all;
    }

    std::optional<Option> run_for(const Tour& tour, Carrier& carrier) {
        const std::size_t first = tour.stops.front().moved.empty() ? 1 : 0;
        RunRequest request{.run = {.terms = terms_},
                           .max_turns = turns_,
                           .needs_its_way_on = true,
                           .loads_the_least = least_fuel_};
        for (const TourStop& stop : std::span(tour.stops).subspan(first)) {
            const Depot& depot = market_.depots[stop.depot()];
            request.run.stops.push_back(
                {depot.at, orders_for(stop.moved), depot.planet != nullptr ? depot.planet->owner : 0});
        }
        request.visits = visits_of(request.run);
        for (std::size_t i = 0; i < request.visits.size(); ++i) {
            request.visits[i].turns = tour.stops[first + i].hop.straight_turns;
        }
        RunResult result = dispatcher_.plan(*carrier.ship, request);
        if (result.option && !Terms{.max_risk = terms_.max_risk}.is_too_risky(result.option->mine_risk()) &&
            promise_what_it_brings(*result.option)) {
            return std::move(result.option);
        }
        learn_from(result, request, tour, first, carrier);
        return std::nullopt;
    }

    /// The fuel may have come out otherwise than in the rough. False if nothing is left to bring.
    static bool promise_what_it_brings(Option& option) {
        Run& run = option.proposal.ships.at(option.subject).course.value().run.value();
        bool brings_some = false;
        for (const Call& call : run.calls) {
            CargoOrders& orders = run.stops[call.stop.value()].orders;
            for (CargoOrder& order : orders) {
                order.amount =
                    std::min(*order.amount, (order.loads ? 1 : -1) * call.moved[order.good.value()]);
                brings_some = brings_some || (!order.loads && order.amount > 0_kt);
            }
            std::erase_if(orders, [](const CargoOrder& order) { return order.amount <= 0_kt; });
        }
        return brings_some;
    }

    void learn_from(const RunResult& failure, RunRequest request, const Tour& tour, std::size_t first,
                    Carrier& carrier) {
        const auto leg_to = [&](std::size_t stop) {
            return std::pair(tour.stops[stop - (stop > 0 ? 1 : 0)].depot(), tour.stops[stop].depot());
        };
        const std::size_t failing = failure.option ? tour.stops.size() - 1 : first + failure.failing_visit;
        if (failure.option || failure.trouble.kind != RunTrouble::Kind::NoWay) {
            carrier.barred.insert(leg_to(failing));
            return;
        }
        // It may be an earlier leg that has taken longer than was thought.
        request.max_turns = limits::route_turns;
        request.needs_its_way_on = false;
        const RunResult unhurried = dispatcher_.plan(*carrier.ship, request);
        bool has_learnt = false;
        for (std::size_t i = 0; unhurried.option && i < request.visits.size(); ++i) {
            const std::vector<Call>& calls = unhurried.option->course().run->calls;
            if (const int turns = calls[i].turn - (i > 0 ? calls[i - 1].turn : 0);
                turns > tour.stops[first + i].hop.turns) {
                carrier.hops->learn(leg_to(first + i).first, leg_to(first + i).second, turns);
                has_learnt = true;
            }
        }
        if (!has_learnt) {
            const std::pair leg = leg_to(unhurried.option ? failing : first + unhurried.failing_visit);
            carrier.hops->learn(leg.first, leg.second, limits::route_turns);
        }
    }

    /// Each run was played without the others, though a base serves all that come. One that fails among them,
    /// or that harms another ship, is left out.
    void play_them_together(Haul& haul) const {
        const std::set<int> asked = ids_of(ships_);
        const auto harms = [](const std::vector<SideEffect>& effects) {
            return std::ranges::any_of(effects, &SideEffect::is_harmed);
        };
        if (const Proposal all = haul.proposal();
            !haul.runs.empty() && harms(effects_of(world_, {&all}, asked).front())) {
            Answer each{.options = std::move(haul.runs)};
            note_side_effects(world_, each, asked);
            std::erase_if(each.options, [&](const Option& run) { return harms(run.affects); });
            haul.runs = std::move(each.options);
        }
        while (!haul.runs.empty()) {
            std::vector<int> ids;
            std::ranges::transform(haul.runs, std::back_inserter(ids), &Option::subject);
            const std::map<int, Trip> trips =
                predict_trips(world_, Party(world_, haul.proposal()), ids, traced);
            if (std::erase_if(haul.runs, [&](const Option& run) { return fails(trips.at(run.subject)); }) ==
                0) {
                break;
            }
        }
    }

    UnmetWant::Cause cause_of(const Haul& haul, const Market& left, const Depot& depot,
                              Commodity good) const {
        using enum UnmetWant::Cause;
        if (!depot.is_open) {
            return depot.is_own || depot.planet->owner == 0 ? Enemies : NotYours;
        }
        std::vector<const Depot*> sources;
        for (const Depot& source : left.depots) {
            sources.insert(sources.end(), source.supply[good] > 0_kt ? 1 : 0, &source);
        }
        if (sources.empty() || ships_.empty()) {
            return sources.empty() ? NoSurplus : NoFreighter;
        }
        UnmetWant::Cause cause = TooFar;
        for (const Ship* ship : ships_) {
            const auto is_in_reach = [&](const Depot* source) {
                return (source->is_open || source->at == ship->position) &&
                       fewest_turns_between(world_, *ship, ship->position, source->at) +
                               fewest_turns_between(world_, *ship, source->at, depot.at) <=
                           turns_;
            };
            if (fewest_turns_between(world_, *ship, ship->position, depot.at) <= turns_ &&
                std::ranges::any_of(sources, is_in_reach)) {
                cause = std::max(cause, haul.brought.contains(ship->id)                  ? Busy
                                        : fills_the_hold(good) && has_a_full_hold(*ship) ? HoldsFull
                                                                                         : NoWay);
            }
        }
        return cause;
    }

    Idleness idleness_of(const Ship& ship, const Market& left) const {
        if (std::ranges::all_of(left.depots, [](const Depot& depot) { return depot.demand.empty(); })) {
            return Idleness::NothingWanted;
        }
        if (has_a_full_hold(ship)) {
            return Idleness::HoldIsFull;
        }
        return world_.has_fuel() && ship.fuel + dispatcher_.account().on_planet(ship.position) <= WayOn::least
                   ? Idleness::NoFuel
                   : Idleness::NothingInReach;
    }

    void draw_the_balance(Haul& haul) const {
        Market left = at_first_;
        for (const Option& run : haul.runs) {
            Goods& brought = haul.brought[run.subject];
            for (const Call& call : run.course().run->calls) {
                Depot& depot = left.depots[left.depot_at(call.at)];
                for (const Commodity good : commodities) {
                    const Kilotons wanted = std::clamp(0_kt - call.moved[good], 0_kt, depot.demand[good]);
                    brought[good] += wanted;
                    depot.demand[good] -= wanted;
                    depot.supply[good] -= std::max(call.moved[good], 0_kt);
                }
            }
        }
        for (const Depot& depot : left.depots) {
            for (const Commodity good : commodities) {
                if (depot.demand[good] > 0_kt) {
                    haul.unmet.push_back(
                        {depot.planet->id, good, depot.demand[good], cause_of(haul, left, depot, good)});
                }
            }
        }
        for (const Ship* ship : ships_) {
            if (!haul.brought.contains(ship->id)) {
                haul.idle[ship->id] = idleness_of(*ship, left);
            }
        }
    }

    const World& world_;
    const std::vector<const Ship*>& ships_;
    const SearchControl& control_;
    int turns_;
    bool least_fuel_;
    RunTerms terms_;
    Dispatcher dispatcher_;
    Market market_;
    Market at_first_;
    std::map<std::tuple<int, int, int>, std::unique_ptr<Hops>> hops_; ///< by hull, engine and damage
};

} // namespace
} // namespace freight

Kilotons Haul::delivered() const {
    Kilotons sum;
    for (const auto& [id, goods] : brought) {
        sum += goods.mass();
    }
    return sum;
}

Kilotons Haul::money_delivered() const {
    Kilotons sum;
    for (const auto& [id, goods] : brought) {
        sum += goods[Commodity::Money];
    }
    return sum;
}

Kilotons Haul::fuel_used() const {
    Kilotons sum;
    for (const Option& run : runs) {
        sum += run.burn();
    }
    return sum;
}

Proposal Haul::proposal() const {
    Proposal all;
    for (const Option& run : runs) {
        all.ships.insert(run.proposal.ships.begin(), run.proposal.ships.end());
    }
    return all;
}

Haul plan_haul(const World& world, const HaulWish& wish, const SearchControl& control) {
    const Game& game = world.game();
    if (game.map_missing || game.planets.empty()) {
        reject("a haul needs a game with its map");
    }
    Haul haul{.turns = wish.turns};
    std::vector<const Ship*> ships;
    for (const int id : std::set(wish.ships.begin(), wish.ships.end())) {
        const Ship& ship = *find_id(game.ships, id);
        if (ship.has_orders_set_aside || game.convoy_of(id) != nullptr) {
            haul.idle[id] = ship.has_orders_set_aside ? Idleness::HasOrdersSetAside : Idleness::InAConvoy;
        } else {
            ships.push_back(&ship);
        }
    }
    freight::Hauler(world, wish, ships, control).plan(haul);
    if (control.progress) {
        control.progress(1);
    }
    return haul;
}

} // namespace warpline
