#include "groups/fuelling.hpp"
#include "groups/flow.hpp"
#include "trips/what_if.hpp"

#include <algorithm>

namespace warpline::groups {
namespace {

// What a kiloton costs in the flow, in the unit of carrying_cost.
constexpr double cost_of_loading = 1;
constexpr double cost_of_a_handover = 3'000;
constexpr double cost_of_missing = 1e12;

/// Those who wait get their waypoints when their places are known.
std::vector<std::vector<Orders>> orders_of(const Group& group, const Legs& legs, int turns) {
    std::vector<std::vector<Orders>> orders;
    orders.reserve(group.members.size());
    for (const Member* member : group.members) {
        orders.emplace_back(turns, at_warp(member->ship, std::max(member->ship.orders.warp, Warp{1})).orders);
    }
    for (const Leg& leg : legs) {
        int turn = leg.first_turn + leg.turns - static_cast<int>(leg.course.size());
        for (const Steering& steering : leg.course) {
            Orders& own = orders[leg.member][turn];
            own.warp = steering.warp;
            own.waypoint = steering.waypoint;
            if (leg.towed != Leg::nobody) {
                own.set_mission(Mission::Tow, group.ship(leg.towed).id);
                orders[leg.towed][turn].warp = {0};
            }
            ++turn;
        }
    }
    return orders;
}

Kilotons capacity_of(const Ship& ship) {
    return std::max(ship.design.tank, ship.fuel);
}

} // namespace

Fuelling::Fuelling(const Group& group, const Venture& venture, const Legs& legs)
    : group_(group), venture_(venture), orders_(orders_of(group, legs, venture.turns)),
      tolls_(group.size(), std::vector<Toll>(venture.turns)) {
    for (const Leg& leg : legs) {
        const int end = leg.first_turn + leg.turns;
        for (int turn = end - static_cast<int>(leg.course.size()); turn < end; ++turn) {
            tolls_[leg.member][turn].flies = true;
            tolls_[leg.member][turn].towed = leg.towed;
        }
    }
    survey();
    for (int member = 0; member < group.size(); ++member) {
        for (int turn = 0; turn < venture.turns; ++turn) {
            Toll& toll = tolls_[member][turn];
            const auto begins_here = [&](const Leg& leg) {
                return leg.first_turn == turn && leg.from == toll.at;
            };
            toll.shares = turn == 0 || toll.towed != Leg::nobody || orders_[member][turn].warp.value == 0 ||
                          std::any_of(legs.begin(), legs.end(), begins_here);
        }
    }
    excuse_the_stranded();
    settle();
}

/// Plays the orders with engines that burn nothing, and tanks that are half full each turn, to see all else.
void Fuelling::survey() {
    std::vector<Ship> ships;
    ships.reserve(group_.members.size());
    for (const Member* member : group_.members) {
        ships.push_back(with_free_flight(member->ship));
    }
    Turn turn(group_.world, ships);
    for (int index = 0; index < venture_.turns; ++index) {
        for (int member = 0; member < group_.size(); ++member) {
            Ship& ship = turn.ships()[member].ship;
            Orders& orders = orders_[member][index];
            if (!tolls_[member][index].flies) {
                orders.waypoint = ship.position;
            }
            ship.orders = orders;
            ship.fuel = ship.design.tank / 2 + 1_kt;
        }
        turn.play();
        for (int member = 0; member < group_.size(); ++member) {
            const TurnRecord& record = turn.ships()[member].record;
            Toll& toll = tolls_[member][index];
            toll.at = record.start;
            toll.flight = record.flight;
            toll.flight.fuel_factor = group_.ship(member).design.factors.at(record.flight.warp);
            toll.flight.mass -= record.start_fuel;
            toll.flight.towed -=
                toll.towed != Leg::nobody ? turn.ships()[toll.towed].record.start_fuel : 0_kt;
            toll.fuel_percent = record.fuel_percent;
            toll.cloak_fails = record.events.has(Event::CloakFailed);
            toll.before = std::max(0_kt, record.start_fuel - record.flight.fuel);
            toll.after = record.move.fuel_left - record.fuel_left;
        }
    }
}

/// A ship that waits for help pays for its cloak, its upkeep and a web only as long as there is fuel.
void Fuelling::excuse_the_stranded() {
    for (int member = 0; member < group_.size(); ++member) {
        const Position start = group_.ship(member).position;
        Kilotons there = group_.fuel_at(start);
        for (auto toll = tolls_[member].begin();
             toll != tolls_[member].end() && toll->at == start && !toll->flies; ++toll) {
            there -= toll->before = std::min(toll->before, there);
            there -= toll->after = std::min(toll->after, there);
        }
    }
}

Kilotons Fuelling::burn_of(int member, int turn) const {
    const Toll& toll = tolls_[member][turn];
    if (!toll.flies) {
        return 0_kt;
    }
    Flight flight = toll.flight;
    flight.mass = std::max(0_kt, flight.mass + toll.fuel);
    flight.towed =
        std::max(0_kt, flight.towed + (toll.towed != Leg::nobody ? tolls_[toll.towed][turn].fuel : 0_kt));
    flight.fuel = {limits::mass};
    return fly(with_discount(group_.world.rules().movement, toll.fuel_percent), flight).needed;
}

/// No ship runs dry by a move before its last.
Kilotons Fuelling::least_left(int member, int turn) const {
    if (turn + 1 == venture_.turns) {
        return venture_.aims[member].reserve;
    }
    return tolls_[member][turn].flies ? 1_kt : 0_kt;
}

Kilotons Fuelling::least_to_begin(int member, int turn, Kilotons left) const {
    const Toll& toll = tolls_[member][turn];
    left = std::max(left, least_left(member, turn));
    const Kilotons to_move =
        toll.flies ? toll.before + std::max(1_kt, toll.burn + std::min(left, 1_kt)) : 0_kt;
    return std::max(left + toll.net(), to_move);
}

/// Fuel is mass, so the burns grow with the loads until they have caught up.
void Fuelling::settle() {
    constexpr int most_rounds = 100;
    for (int round = 0; round < most_rounds; ++round) {
        bool has_grown = round == 0;
        for (int member = 0; member < group_.size(); ++member) {
            for (int turn = 0; turn < venture_.turns; ++turn) {
                Kilotons& burn = tolls_[member][turn].burn;
                const Kilotons before = std::exchange(burn, std::max(burn, burn_of(member, turn)));
                has_grown = has_grown || burn > before;
            }
        }
        if (!has_grown) {
            break;
        }
        share_out();
    }
    if (suffices()) {
        spread_surplus();
    }
}

/// A flow through the stretches that members fly between the turns in which they can share. Each carries its
/// own need, and what is beyond that goes where it is cheapest to carry.
void Fuelling::share_out() {
    struct Stretch {
        int member;
        int first;
        int end;
        Kilotons need;
        int extra_arc;
        int missing_arc;
    };
    std::vector<Stretch> stretches;
    MinCostFlow flow;
    const int outside = flow.add_node();
    std::map<std::pair<int, Position>, int> pools;
    for (const auto& [at, stock] : group_.stocks) {
        flow.add_arc(pools[{0, at}] = flow.add_node(stock.value), outside, MinCostFlow::unlimited, 0);
    }
    missing_.assign(group_.size(), 0_kt);
    for (int member = 0; member < group_.size(); ++member) {
        const Ship& ship = group_.ship(member);
        int next = outside;
        Kilotons need;
        Kilotons net;
        double cost = 0;
        for (int end = venture_.turns, turn = end - 1; turn >= 0; --turn) {
            const Toll& toll = tolls_[member][turn];
            need = least_to_begin(member, turn, need);
            net += toll.net();
            cost += price_of_carrying(member, turn);
            if (!toll.shares) {
                continue;
            }
            const int node = flow.add_node((turn == 0 ? ship.fuel.value : 0) - need.value);
            flow.add_supply(next, (need - net).value);
            const Kilotons room = capacity_of(ship) - need;
            missing_[member] = std::max(missing_[member], 0_kt - room);
            stretches.push_back({member, turn, end, need,
                                 flow.add_arc(node, next, std::max(room.value, 0), cost),
                                 flow.add_arc(outside, node, MinCostFlow::unlimited, cost_of_missing)});
            const auto [pool, is_new] = pools.try_emplace({turn, toll.at});
            if (is_new) {
                pool->second = flow.add_node();
            }
            // The earlier the cheaper, so that a tower gets its fuel all at once.
            const double for_moving = turn == 0 ? cost_of_loading : cost_of_a_handover + turn;
            flow.add_arc(node, pool->second, MinCostFlow::unlimited, for_moving);
            flow.add_arc(pool->second, node, MinCostFlow::unlimited, for_moving);
            next = node;
            end = turn;
            need = net = 0_kt;
            cost = 0;
        }
    }
    const std::vector<int> flows = flow.solve(outside);
    std::vector<Kilotons> lacking(group_.size());
    Kilotons left;
    std::reverse(stretches.begin(), stretches.end());
    for (const auto& stretch : stretches) {
        const Kilotons load = stretch.need + Kilotons{flows[stretch.extra_arc]};
        const int member = stretch.member;
        missing_[member] =
            std::max(missing_[member], lacking[member] += Kilotons{flows[stretch.missing_arc]});
        tolls_[member][stretch.first].intake = load - (stretch.first == 0 ? 0_kt : left);
        left = load;
        for (int turn = stretch.first; turn < stretch.end; ++turn) {
            tolls_[member][turn].fuel = std::min(left, capacity_of(group_.ship(member)));
            left -= tolls_[member][turn].net();
        }
    }
}

double Fuelling::price_of_carrying(int member, int turn) const {
    for (const std::vector<Toll>& flier : tolls_) {
        if (const Toll& toll = flier[turn];
            toll.flies && (&flier == &tolls_[member] || toll.towed == member)) {
            return carrying_cost(group_.world.rules().movement, toll.flight);
        }
    }
    return 0;
}

/// Sets each turn's fuel and burn by the intakes. Returns the burns' sum, unless a tank then overflows or
/// runs short.
std::optional<Kilotons> Fuelling::play_intakes() {
    Kilotons burned;
    bool works = true;
    for (int turn = 0; turn < venture_.turns; ++turn) {
        for (std::vector<Toll>& own : tolls_) {
            own[turn].fuel = own[turn].intake + (turn == 0 ? 0_kt : own[turn - 1].fuel - own[turn - 1].net());
        }
        for (int member = 0; member < group_.size(); ++member) {
            Toll& toll = tolls_[member][turn];
            burned += toll.burn = burn_of(member, turn);
            works = works && toll.fuel >= least_to_begin(member, turn, 0_kt) &&
                    toll.fuel <= capacity_of(group_.ship(member));
        }
    }
    return works ? std::optional(burned) : std::nullopt;
}

/// Hosts round, so the cheapest carrier by the kiloton need not be the cheapest for the last few. Away from
/// own planets, this tries other shares of the start's fuel for a while.
void Fuelling::spread_surplus() {
    const std::vector<std::vector<Toll>> as_shared = tolls_;
    std::optional<Kilotons> best = play_intakes();
    if (!best) {
        tolls_ = as_shared;
        return;
    }
    int trials = 40'000 / (group_.size() * venture_.turns);
    for (int giver = 0; giver < group_.size(); ++giver) {
        for (int taker = 0; taker < group_.size(); ++taker) {
            Toll& from = tolls_[giver].front();
            Toll& to = tolls_[taker].front();
            if (giver == taker || from.at != to.at || group_.stocks.contains(from.at)) {
                continue;
            }
            const Kilotons both = from.intake + to.intake;
            Kilotons best_share = from.intake;
            while (from.intake > 0_kt && to.intake < group_.ship(taker).design.tank && --trials > 0) {
                to.intake = both - (from.intake -= 1_kt);
                if (const std::optional<Kilotons> burned = play_intakes(); burned && burned < best) {
                    best = burned;
                    best_share = from.intake;
                }
            }
            to.intake = both - (from.intake = best_share);
        }
    }
    play_intakes();
}

bool Fuelling::suffices() const {
    return std::all_of(missing_.begin(), missing_.end(), [](Kilotons amount) { return amount == 0_kt; });
}

bool Fuelling::learn_from(const std::vector<Trip>& trips) {
    for (int turn = 0; turn < venture_.turns; ++turn) {
        bool has_learnt = false;
        for (int member = 0; member < group_.size(); ++member) {
            if (turn >= trips[member].turn_count()) {
                return false;
            }
            Toll& toll = tolls_[member][turn];
            const TurnRecord& record = trips[member].turns[turn];
            const Kilotons unpaid = std::max(0_kt, record.move.needed - record.flight.fuel);
            if (const Kilotons more = record.start_fuel - record.fuel_left + unpaid - toll.net();
                more > 0_kt) {
                toll.before += more;
                has_learnt = true;
            }
        }
        if (has_learnt) {
            settle();
            return true;
        }
    }
    return false;
}

/// A ship has one order a turn for moving fuel, so each handover is the order of the one whose part it
/// completes.
std::vector<Assignment> Fuelling::assignments() const {
    std::vector<Assignment> all;
    all.reserve(group_.size());
    for (int member = 0; member < group_.size(); ++member) {
        all.push_back({with_fuel(group_.ship(member), tolls_[member].front().intake), orders_[member]});
    }
    for (int turn = 1; turn < venture_.turns; ++turn) {
        std::vector<Kilotons> open;
        open.reserve(tolls_.size());
        for (const std::vector<Toll>& own : tolls_) {
            open.push_back(own[turn].intake);
        }
        for (int taker = 0; taker < group_.size(); ++taker) {
            for (int giver = 0; giver < group_.size() && open[taker] > 0_kt; ++giver) {
                if (open[giver] >= 0_kt || tolls_[giver][turn].at != tolls_[taker][turn].at) {
                    continue;
                }
                const Kilotons moved = std::min(open[taker], 0_kt - open[giver]);
                open[giver] += moved;
                if ((open[taker] -= moved) == 0_kt) {
                    all[taker].orders[turn].take_on = {moved, group_.ship(giver).id};
                } else {
                    all[giver].orders[turn].take_on = {0_kt - moved, group_.ship(taker).id};
                }
            }
        }
    }
    return all;
}

std::vector<Pilot::Burden> Fuelling::burdens(const Legs& legs) const {
    std::vector<Pilot::Burden> all;
    for (const Leg& leg : legs) {
        Pilot::Burden& burden = all.emplace_back();
        for (const int member : {leg.member, leg.towed}) {
            if (member != Leg::nobody && leg.turns > 0) {
                burden.at_start += tolls_[member][leg.first_turn].fuel;
                burden.at_end += tolls_[member][leg.first_turn].fuel;
            }
        }
        for (int turn = leg.first_turn; turn < leg.first_turn + leg.turns; ++turn) {
            burden.at_end -= tolls_[leg.member][turn].net();
        }
    }
    return all;
}

} // namespace warpline::groups
