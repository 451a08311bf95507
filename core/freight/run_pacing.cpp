#include "freight/run_pacing.hpp"

#include "advice/wishes.hpp"
#include "freight/exchange.hpp"
#include "trips/what_if.hpp"
#include "turn/starbases.hpp"

#include <algorithm>
#include <utility>

namespace warpline::freight {
namespace {

/// Storms and minefields are forecast for fewer turns, so from this one on a leg is the same in all.
constexpr int first_calm_turn = 15;

const LegFlight* cheapest_of(const std::vector<LegFlight>& flights, int turns) {
    const LegFlight* cheapest = nullptr;
    for (const LegFlight& flight : flights) {
        if (flight.turns() == turns && (cheapest == nullptr || flight.burn < cheapest->burn)) {
            cheapest = &flight;
        }
    }
    return cheapest;
}

/// Of those with the fewest turns above these. Null if there are none.
const LegFlight* next_after(const std::vector<LegFlight>& flights, int turns) {
    const auto next = std::ranges::upper_bound(flights, turns, {}, &LegFlight::turns);
    return next != flights.end() ? cheapest_of(flights, next->turns()) : nullptr;
}

Kilotons nothing(Position /*at*/) {
    return 0_kt;
}

} // namespace

Goods goods_to_be_had(const Dispatcher& dispatcher, const RunTerms& terms, Position at, int turn,
                      const Goods& taken) {
    Goods goods;
    for (const Commodity good : commodities) {
        // The account has set the last clan aside, which is one of those that are kept.
        const Kilotons kept =
            terms.leaves_keeps
                ? std::max(0_kt, dispatcher.kept_at(at, good) - (good == Commodity::Clans ? 1_kt : 0_kt))
                : 0_kt;
        goods[good] = std::max(0_kt, dispatcher.account().spare(at, good, turn) - taken[good] - kept);
    }
    return dispatcher.account().has_planet_at(at) ? goods : Goods{};
}

RunPacer::RunPacer(Dispatcher& dispatcher, const Ship& ship, const RunRequest& request)
    : dispatcher_(dispatcher), world_(dispatcher.world()), request_(request),
      party_(
          own_course(world_, with_fuel(ship, dispatcher.account().aboard(ship)), GivesUp::InterceptAndJump)),
      at_the_start_(party_.leader().fuel) {
    party_.leader().fuel_unsettled = {};
    if (request.borrows) {
        at_the_start_ += dispatcher.account().at_hand(ship).in_ships;
    }
    load_the_cargo();
}

routing::ShipModel& RunPacer::model_with(const Ship& laden) {
    for (const std::unique_ptr<routing::ShipModel>& model : models_) {
        if (model->ship().cargo == laden.cargo) {
            return *model;
        }
    }
    return *models_.emplace_back(std::make_unique<routing::ShipModel>(
        world_, laden, Warp{limits::warp}, Perils::Avoids::Harm, limits::coordinate, &dispatcher_.moves()));
}

/// The cargo of each leg depends on the stocks alone, and not on how fast the ship is.
void RunPacer::load_the_cargo() {
    const RunTerms& terms = request_.run.terms;
    Ship laden = party_.leader();
    Position from = laden.position;
    std::map<Position, Goods> taken;
    std::map<Position, Kilotons> fuel_taken;
    for (const Visit& visit : request_.visits) {
        Leg& leg = legs_.emplace_back(Leg{.model = visit.at != from ? &model_with(laden) : nullptr,
                                          .from = std::exchange(from, visit.at),
                                          .least_turns = visit.turns.value_or(terms.more_turns < 0 ? 1 : 0),
                                          .fixed = visit.known});
        if (leg.model != nullptr && is_unloaded_at(world_, laden, visit.at)) {
            laden.cargo = {.ammunition = laden.cargo.ammunition};
        }
        const Goods there = goods_to_be_had(dispatcher_, terms, visit.at, 0, taken[visit.at]);
        const Goods moved = exchange(visit.orders, laden, there);
        const Ship arriving = laden;
        Ship unloaded = laden;
        for (const Commodity good : commodities) {
            carried(unloaded, good) += std::min(moved[good], 0_kt);
            carried(laden, good) += moved[good];
            taken[visit.at][good] += moved[good];
        }
        fuel_taken[visit.at] += std::min(fuel_ordered(visit.orders, true), there[Commodity::Fuel]);
        // A planet that is not the player's may be somebody else's by then, and the cargo has to stay aboard.
        const Ship& leaving = leg.model != nullptr && !dispatcher_.account().has_planet_at(visit.at)
                                  ? arriving
                              : &visit == &request_.visits.back() ? laden
                                                                  : unloaded;
        leg.way_on = !world_.has_fuel() ? 1_kt
                     : terms.reserve    ? std::max(1_kt, *terms.reserve)
                                        : dispatcher_.way_on(leaving, visit.at, fuel_taken).fuel;
    }
}

std::optional<LegFlight> RunPacer::choose_flight(const Leg& leg, Warp warp_before) const {
    if (std::optional<LegFlight> fixed = leg.fixed.empty() ? std::nullopt : leg.ways->flown(leg.fixed)) {
        return fixed;
    }
    const std::vector<LegFlight>& flights = leg.ways->flights();
    if (flights.empty()) {
        return std::nullopt;
    }
    const LegFlight* cheapest = next_after(flights, std::min(leg.least_turns, flights.back().turns()) - 1);
    for (const LegFlight* slower = next_after(flights, cheapest->turns());
         leg.least_turns == 0 && slower != nullptr &&
         cheapest->burn - slower->burn >= saving_worth(slower->turns() - cheapest->turns(), cheapest->burn);
         slower = next_after(flights, slower->turns())) {
        cheapest = slower;
    }
    // The warp that the ship has takes no order, and that of its engine is likely to serve the next leg too.
    for (const Warp warp : {warp_before, usual_warp(party_.leader())}) {
        for (const LegFlight& flight : flights) {
            if (!leg.is_thrifty && flight.turns() == cheapest->turns() &&
                flight.burn <= most_for_plain_orders(cheapest->burn) &&
                std::ranges::all_of(flight.steering, [&](Steering order) {
                    return order == Steering{warp, flight.ends.back()};
                })) {
                return flight;
            }
        }
    }
    return *cheapest;
}

std::optional<std::size_t> RunPacer::lay_out() {
    const RunTerms& terms = request_.run.terms;
    LegTerms leg_terms{terms.max_risk, request_.takes_the_least_risk, request_.searches};
    if (terms.shuns_enemies) {
        leg_terms.bars_an_end = [this](Position at) { return dispatcher_.is_exposed(at); };
    }
    turns_.clear();
    for (std::size_t i = 0; i < legs_.size(); ++i) {
        Leg& leg = legs_[i];
        if (leg.model != nullptr) {
            const int first = std::min(static_cast<int>(turns_.size()), first_calm_turn);
            leg.ways = &ways_
                            .try_emplace({i, first}, *leg.model, routing::Origin{leg.from, first},
                                         request_.visits[i].at, leg_terms, dispatcher_.control())
                            .first->second;
            std::optional<LegFlight> flight = choose_flight(
                leg, turns_.empty() ? party_.leader().orders.warp : turns_.back().steering.warp);
            if (!flight || std::ssize(turns_) + flight->turns() > request_.max_turns) {
                return i;
            }
            leg.flight = std::move(*flight);
        }
        for (int turn = 0; turn < leg.flight.turns(); ++turn) {
            turns_.push_back({leg.model, turn == 0 ? leg.from : leg.flight.ends[turn - 1],
                              leg.flight.steering[turn], leg.flight.ends[turn], i});
        }
        leg.arrival = static_cast<int>(turns_.size());
    }
    return std::nullopt;
}

FuelNeeds RunPacer::needs(Need need, const std::function<Kilotons(Position)>& floor, bool next_lap) const {
    const Kilotons tank = party_.leader().design.tank;
    std::vector<Kilotons> left(turns_.size(), 1_kt);
    std::vector<Kilotons> unloaded(turns_.size());
    for (std::size_t i = 0; i < legs_.size(); ++i) {
        if (const Leg& leg = legs_[i]; leg.arrival > 0) {
            const bool is_last_and_needed =
                i + 1 == legs_.size() && (request_.needs_its_way_on || need == Need::LastWayOn);
            left[leg.arrival - 1] =
                need <= Need::WayOn || request_.run.terms.reserve || is_last_and_needed ? leg.way_on : 1_kt;
            // Who is to unload all has to bring none.
            const Kilotons ordered = fuel_ordered(request_.visits[i].orders, false);
            unloaded[leg.arrival - 1] =
                need == Need::Deliveries && ordered.value < limits::mass ? std::min(ordered, tank) : 0_kt;
        }
    }
    const auto supply = [&](Position at, int turn) {
        return dispatcher_.account().on_planet(at, turn) - floor(at);
    };
    FuelNeeds found = fuel_needs(turns_, left, unloaded, supply, at_the_start_);
    if (next_lap && request_.run.repeats && !turns_.empty() &&
        request_.visits.back().at == request_.visits.front().at) {
        left.back() = std::max(left.back(), found.arriving[legs_.front().arrival] -
                                                (legs_.front().arrival > 0 ? unloaded.back() : 0_kt));
        found = fuel_needs(turns_, left, unloaded, supply, at_the_start_);
    }
    return found;
}

/// One of these legs, which saves the most for each turn that it takes longer.
bool RunPacer::slow_down(std::size_t first, std::size_t last, int last_turn) {
    std::optional<std::tuple<double, std::size_t, int>> best;
    for (std::size_t i = first; i <= last; ++i) {
        const Leg& leg = legs_[i];
        for (const LegFlight& flight : leg.model != nullptr && !leg.is_settled
                                           ? std::span(leg.ways->flights())
                                           : std::span<const LegFlight>()) {
            const int more = flight.turns() - leg.flight.turns();
            if (more >= 0 && flight.burn < leg.flight.burn && std::ssize(turns_) + more <= last_turn) {
                // What takes no turn more comes before all that does.
                const double saving = (leg.flight.burn - flight.burn).value /
                                      std::max(static_cast<double>(more), 1.0 / limits::mass);
                best = std::max(best, std::optional(std::tuple(saving, i, flight.turns())));
            }
        }
    }
    if (best) {
        Leg& leg = legs_[std::get<1>(*best)];
        leg.least_turns = std::get<2>(*best);
        leg.is_thrifty = true;
        leg.fixed.clear();
    }
    return best.has_value();
}

/// On one of these legs, if that takes at most a turn more.
bool RunPacer::stop_for_fuel(std::size_t first, std::size_t last, const FuelNeeds& lack, int last_turn) {
    const Kilotons tank = party_.leader().design.tank;
    Kilotons most =
        lack.lacking_in == 0
            ? std::min(tank, at_the_start_ + dispatcher_.account().on_planet(party_.leader().position))
            : tank;
    for (std::size_t i = first; i <= last && request_.searches && most > 0_kt;
         most -= legs_[i++].flight.burn) {
        Leg& leg = legs_[i];
        for (int more = 0;
             more <= 1 && leg.model != nullptr && !leg.is_settled && std::ssize(turns_) + more <= last_turn;
             ++more) {
            if (const std::optional<LegFlight> flight = leg.ways->with_stops_for_fuel(
                    std::max(2, leg.flight.turns() + more), most, std::min(tank, lack.arriving[leg.arrival]),
                    dispatcher_.account())) {
                leg.fixed = flight->steering;
                leg.is_settled = true;
                return true;
            }
        }
    }
    return false;
}

bool RunPacer::make_do(Need need, int last_turn) {
    constexpr int most_looks_for_stops = 4;
    for (int round = 0; !lay_out() && round < limits::route_turns; ++round) {
        const FuelNeeds lack = needs(need, nothing);
        if (lack.lacking == 0_kt) {
            return true;
        }
        // The fuel has to last from there until a planet has all that is needed for the rest.
        std::size_t end = lack.lacking_in + 1;
        while (end < turns_.size() && lack.arriving[end] > legs_[turns_[end - 1].leg].way_on) {
            ++end;
        }
        const std::size_t first = turns_[lack.lacking_in].leg;
        const std::size_t last = turns_[end - 1].leg;
        if (!slow_down(first, last, static_cast<int>(turns_.size())) &&
            !(round < most_looks_for_stops && stop_for_fuel(first, last, lack, last_turn)) &&
            !slow_down(first, last, last_turn)) {
            return false;
        }
    }
    return false;
}

std::optional<RunResult> RunPacer::settle() {
    if (const std::optional<std::size_t> visit = lay_out()) {
        return RunResult{{}, {RunTrouble::Kind::NoWay, request_.visits[*visit].at}, *visit};
    }
    const int last_turn =
        std::min(request_.max_turns, static_cast<int>(turns_.size()) + request_.run.terms.more_turns);
    while (std::ssize(turns_) < last_turn && slow_down(0, legs_.size() - 1, last_turn)) {
        if (const std::optional<std::size_t> visit = lay_out()) {
            return RunResult{{}, {RunTrouble::Kind::NoWay, request_.visits[*visit].at}, *visit};
        }
    }
    const std::vector<Leg> recommended = legs_;
    const int turns = static_cast<int>(turns_.size());
    const FuelNeeds lack = needs(Need::Bare, nothing);
    const RunTurn lacking = turns > 0 ? turns_[lack.lacking_in] : RunTurn{};
    if (turns > 0) {
        legs_[turns_.front().leg].is_settled = request_.is_sent_off;
    }
    if (make_do(Need::LastWayOn, std::min(request_.max_turns, turns + turns_given_for_safety))) {
        return std::nullopt;
    }
    legs_ = recommended;
    if (make_do(Need::Bare, std::min(request_.max_turns, 2 * turns + turns_given_for_safety))) {
        return std::nullopt;
    }
    return RunResult{
        {}, {RunTrouble::Kind::NoFuel, lacking.from, Commodity::Fuel, lack.lacking}, lacking.leg};
}

} // namespace warpline::freight
