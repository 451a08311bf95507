#include "freight/run_loading.hpp"

#include "advice/appraising.hpp"
#include "freight/exchange.hpp"

#include "trips/what_if.hpp"
#include "turn/steps.hpp"

#include <algorithm>
#include <utility>

namespace warpline::freight {
namespace {

class Loader {
public:
    Loader(const Dispatcher& dispatcher, const RunRequest& request, const RunPacer& pacer)
        : dispatcher_(dispatcher), world_(dispatcher.world()), request_(request), pacer_(pacer),
          turns_(pacer.turns()), run_(request.run),
          delivers_(std::ranges::any_of(
              request.visits, [](const Visit& visit) { return fuel_ordered(visit.orders, false) > 0_kt; })) {
        using enum RunPacer::Need;
        const auto kept = [this](Position at) {
            return std::max(dispatcher_.kept_at(at, Commodity::Fuel), StockLevels::fuel_left_by_a_flight);
        };
        const auto kept_of_cargo = [this](Position at) { return dispatcher_.kept_at(at, Commodity::Fuel); };
        add_wish(Deliveries, delivers_ ? Floor(kept_of_cargo) : Floor(kept), true);
        add_wish(
            WayOn, [](Position) { return StockLevels::fuel_left_by_a_flight; }, true);

        add_wish(
            LastWayOn, [](Position) { return 0_kt; }, false);
        add_wish(
            Bare, [](Position) { return 0_kt; }, false);
    }

    RunResult play_the_run() {
        const Ship& ship = pacer_.party().leader();
        Option option{.subject = ship.id, .changes = pacer_.party().changes()};
        Ship& proposed = option.proposal.ships[ship.id] = ship;
        set_course(proposed, bare_course(), world_.game());
        add_changed_ships(option.proposal, world_.game(), option.changes);

        std::vector<Step>& steps = proposed.course->steps;
        Turn turn(world_, Party(world_, option.proposal).ships());
        ShipTurn& flying = *turn.find(ship.id);
        const auto load = [&](int played) {
            std::vector<Handover> handovers = handovers_before(played, flying);
            if (played < std::ssize(steps)) {
                flying.ship.orders.handovers = handovers;
                steps[played].handovers = std::move(handovers);
            }
            return played < std::ssize(turns_) && flying.ship.course;
        };
        if (load(0)) {
            play(turn, traced, load);
        }
        proposed.orders.handovers = steps.front().handovers;
        proposed.course->run = run_;
        play_option(world_, option);
        if (const std::optional<std::size_t> visit = astray_before(option.trip())) {
            return {{}, {RunTrouble::Kind::NoWay, request_.visits[*visit].at}, *visit};
        }
        note_what_it_costs(option);
        return {std::move(option)};
    }

private:
    using Need = RunPacer::Need;
    using Floor = std::function<Kilotons(Position)>;

    /// A load to set out with in each turn, as far as the planet keeps its floor.
    struct Wish {
        Need need;
        Floor floor;
        Floor usual_floor; ///< without the share that the ship was given in an earlier turn
        std::vector<Kilotons> leaving;
    };

    const Wish& wish_for(Need need) const { return *std::ranges::find(wishes_, need, &Wish::need); }

    void add_wish(Need need, const Floor& usual_floor, bool next_lap) {
        // Other ships may have drawn the planet below that since this one was given its share.
        Floor floor = [this, usual_floor](Position at) {
            const auto granted = request_.granted.find(at);
            return granted == request_.granted.end()
                       ? usual_floor(at)
                       : std::clamp(dispatcher_.account().on_planet(at) - granted->second[Commodity::Fuel],
                                    0_kt, usual_floor(at));
        };
        std::vector<Kilotons> leaving = pacer_.needs(need, floor, next_lap).leaving;
        leaving.push_back(pacer_.way_on(request_.visits.size() - 1));
        wishes_.push_back({need, std::move(floor), usual_floor, std::move(leaving)});
    }

    Course bare_course() const {
        const Ship& ship = pacer_.party().leader();
        Course course{.destination = request_.visits.back().at};
        for (const RunTurn& turn : turns_) {
            course.steps.push_back({.steering = turn.steering, .start = turn.from});
        }
        for (std::size_t i = 0; i + 1 < request_.visits.size(); ++i) {
            if (pacer_.arrival(i) > 0) {
                course.steps[pacer_.arrival(i) - 1].stop = request_.visits[i].at;
            }
        }
        if (course.steps.empty()) {
            course.steps.push_back({.steering = {ship.orders.warp, ship.position}, .start = ship.position});
        }
        course.steps.front().friendly_code = new_code(pacer_.party().changes(), ship.id);
        return course;
    }

    Kilotons fuel_there(Position at, int turn) {
        const FuelAccount& account = dispatcher_.account();
        return account.has_planet_at(at)
                   ? std::max(0_kt, account.on_planet(at, turn) - taken_[at][Commodity::Fuel])
                   : 0_kt;
    }

    /// What a base has done to the ship as it arrived.
    Goods moved_by_the_base(int turn, ShipTurn& flying) {
        Goods moved;
        const Position at = flying.ship.position;
        // The ships that were booked before this one are not played here, and may have emptied it.
        moved[Commodity::Fuel] = std::min(flying.record.fuel_from_base, fuel_there(at, turn));
        flying.ship.fuel -= flying.record.fuel_from_base - moved[Commodity::Fuel];
        for (const Commodity good : commodities) {
            moved[good] -=
                flying.had(Event::Unloaded) && good != Commodity::Fuel ? set_out_with_[good] : 0_kt;
            taken_[at][good] += moved[good];
        }
        return moved;
    }

    /// That the ship is to have once the orders and the wishes are met.
    Kilotons fuel_to_leave_with(int turn, const Ship& ship, const CargoOrders& orders,
                                Kilotons from_the_base) {
        const Kilotons aboard = ship.fuel;
        const Kilotons most = std::max(aboard, ship.design.tank);
        const Kilotons ordered_off = fuel_ordered(orders, false);
        const bool unloads_an_amount = ordered_off > 0_kt && ordered_off.value < limits::mass;
        const Need highest = unloads_an_amount ? Need::WayOn : Need::Deliveries;
        Kilotons fuel = aboard;
        if (ordered_off > 0_kt) {
            const Kilotons for_the_rest = wish_for(highest).leaving[turn];
            fuel = std::max(aboard - ordered_off - from_the_base, std::min(aboard, for_the_rest));
        }
        const Kilotons for_cargo = goods_to_be_had(dispatcher_, run_.terms, ship.position, turn,
                                                   taken_[ship.position])[Commodity::Fuel];
        fuel = std::min(most, fuel + std::min(fuel_ordered(orders, true), for_cargo + aboard - fuel));
        const bool has_its_share = turn == 0 && request_.is_sent_off;
        for (const Wish& wish : wishes_) {
            if (wish.need < highest) {
                continue;
            }
            const Kilotons there =
                std::max(0_kt, fuel_there(ship.position, turn) -
                                   (has_its_share ? wish.usual_floor : wish.floor)(ship.position));
            const Kilotons wished =
                turn < std::ssize(turns_) ? std::min({wish.leaving[turn], aboard + there, most}) : 0_kt;
            // Others' orders, once entered, change the stocks a little. That must not reopen a finished
            // checklist.
            const bool is_promised = wish.need == Need::Deliveries && delivers_ && !run_.repeats &&
                                     wished > aboard + fuel_not_worth_a_word;
            const bool is_near_enough =
                has_its_share && wish.need < (run_.repeats ? Need::Bare : Need::LastWayOn) && !is_promised;
            fuel = is_near_enough ? fuel : std::max(fuel, wished);
        }
        return fuel;
    }

    std::vector<Handover> handovers_before(int turn, ShipTurn& flying) {
        const Goods by_the_base = moved_by_the_base(turn, flying);
        const Ship& ship = flying.ship;
        const Position at = ship.position;
        const bool is_a_call = next_visit_ < request_.visits.size() && pacer_.arrival(next_visit_) == turn;
        CargoOrders orders = is_a_call ? request_.visits[next_visit_].orders : CargoOrders();
        // A plan file may ask for what `run` would have refused.
        std::erase_if(orders, [&](const CargoOrder& order) {
            return world_.space().planet_at(at) == nullptr ||
                   (order.good == Commodity::Money && !dispatcher_.account().has_planet_at(at));
        });
        if (turn == 0 && request_.loads_the_least && dispatcher_.account().has_planet_at(at) &&
            fuel_ordered(orders, true) == 0_kt) {
            orders.push_back({Commodity::Fuel, false});
        }
        Goods moved = exchange(orders, ship, goods_to_be_had(dispatcher_, run_.terms, at, turn, taken_[at]));
        moved[Commodity::Fuel] =
            fuel_to_leave_with(turn, ship, orders, by_the_base[Commodity::Fuel]) - ship.fuel;

        std::vector<Handover> handovers;
        Goods all_moved;
        for (const Commodity good : commodities) {
            if (moved[good] != 0_kt) {
                handovers.push_back({.ship = ship.id,
                                     .commodity = good,
                                     .amount = moved[good],
                                     .is_pending = !dispatcher_.account().has_planet_at(at)});
            }
            taken_[at][good] += moved[good];
            set_out_with_[good] = carried(ship, good) + moved[good];
            all_moved[good] = moved[good] + by_the_base[good];
        }
        // A full hold has no room until it has been unloaded.
        std::ranges::stable_partition(handovers,
                                      [](const Handover& handover) { return handover.amount < 0_kt; });
        if (const Kilotons lack = wish_for(Need::LastWayOn).leaving[0] - set_out_with_[Commodity::Fuel];
            turn == 0 && request_.borrows && !turns_.empty() && lack > 0_kt) {
            std::ranges::copy(dispatcher_.account().draft_from_ships(ship, lack).handovers,
                              std::back_inserter(handovers));
        }
        if (is_a_call) {
            run_.calls.push_back({at, request_.visits[next_visit_++].stop, turn, goods_in(ship), all_moved});
        }
        return handovers;
    }

    /// The first visit that the ordinary turn does not get the ship to as planned.
    std::optional<std::size_t> astray_before(const Trip& trip) const {
        for (std::size_t i = 0; i < turns_.size(); ++i) {
            if (i >= trip.turns.size() || trip.turns[i].end != turns_[i].to ||
                trip.turns[i].events.has_any({Event::TransferFailed, Event::RanDry, Event::Destroyed})) {
                return turns_[i].leg;
            }
        }
        return std::nullopt;
    }

    void note_what_it_costs(Option& option) {
        appraise(option, world_, dispatcher_.account(), false);
        option.cost = option.trip().fuel_used();
        option.unproven.stops = true;
        if (!run_.terms.reserve && world_.has_fuel() && !turns_.empty()) {
            std::map<Position, Kilotons> drawn;
            for (const auto& [at, goods] : taken_) {
                drawn[at] = goods[Commodity::Fuel];
            }
            const Call& last = run_.calls.back();
            WayOn& way_on = option.ways_on[option.subject] =
                dispatcher_.way_on(with_goods(option.ship(), set_out_with_), last.at, drawn);
            // The trip ends before the last call's handovers.
            way_on.fuel += last.aboard[Commodity::Fuel] - set_out_with_[Commodity::Fuel];
        }
    }

    const Dispatcher& dispatcher_;
    const World& world_;
    const RunRequest& request_;
    const RunPacer& pacer_;
    const std::vector<RunTurn>& turns_;
    Run run_;
    bool delivers_;            ///< fuel
    std::vector<Wish> wishes_; ///< each is met as far as its floor allows, and the last has to be
    std::map<Position, Goods> taken_;
    Goods set_out_with_; ///< in the last turn
    std::size_t next_visit_ = 0;
};

} // namespace

RunResult load_and_play(const Dispatcher& dispatcher, const RunRequest& request, const RunPacer& pacer) {
    return Loader(dispatcher, request, pacer).play_the_run();
}

} // namespace warpline::freight
