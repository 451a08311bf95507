#include "groups/fuel_sharing.hpp"
#include "groups/flow.hpp"
#include "trips/trip.hpp"
#include "trips/what_if.hpp"
#include "turn/missions.hpp"
#include "turn/steps.hpp"

#include <algorithm>

namespace warpline::groups {
namespace {

// What a kiloton costs in the flow, in the unit of carrying_cost.
constexpr double cost_of_loading = 1;
constexpr double cost_of_a_handover = 3'000;
constexpr double cost_of_giving = 1e8;    ///< for a ship that keeps its fuel: more than any carrying
constexpr double cost_of_borrowing = 3e8; ///< from a ship alongside
constexpr double cost_of_no_way_on = 1e10;
constexpr double cost_of_missing = 1e12;

Kilotons capacity_of(const Ship& ship) {
    return std::max(ship.design.tank, ship.fuel);
}

} // namespace

FuelSharing::FuelSharing(const Group& group, const Task& task, const Transits& transits)
    : group_(group), task_(task), turns_(group.size(), std::vector<MemberTurn>(task.turns)) {
    plot(transits);
    survey();
    for (int member = 0; member < group.size(); ++member) {
        for (int turn = 0; turn < task.turns; ++turn) {
            MemberTurn& own = turns_[member][turn];
            const auto begins_here = [&](const Transit& transit) {
                return transit.first_turn == turn && transit.from == own.at;
            };
            own.shares = turn == 0 || own.towed != Transit::nobody ||
                         courses_[member].steps[turn].steering.warp.value == 0 ||
                         std::ranges::any_of(transits, begins_here);
        }
    }
    excuse_the_stranded();
    settle();
}

/// Those who wait get their waypoints from the survey, when their places are known.
void FuelSharing::plot(const Transits& transits) {
    const int venture = group_.size() > 1 ? group_.ship(0).id : 0;
    for (int member = 0; member < group_.size(); ++member) {
        const Ship& ship = group_.ship(member);
        const Step waiting{
            {group_.members[member]->stays_in_tow ? Warp{0} : std::max(ship.orders.warp, Warp{1}),
             ship.position}};
        courses_.push_back({std::vector(task_.turns, waiting), task_.arrivals[member].goal, venture});
        courses_.back().steps.front().friendly_code = new_code(group_.members[member]->changes, ship.id);
    }
    std::set<int> towers;
    for (const Transit& transit : transits) {
        int turn = transit.first_turn + transit.turns - static_cast<int>(transit.steering.size());
        for (const Steering& steering : transit.steering) {
            Step& step = courses_[transit.member].steps[turn];
            step.steering = steering;
            turns_[transit.member][turn].flies = true;
            turns_[transit.member][turn].towed = transit.towed;
            if (transit.towed != Transit::nobody) {
                courses_[transit.towed].steps[turn].steering.warp = {0};
                if (towers.insert(transit.member).second) { // a tow lasts to the end
                    step.mission = {std::string(mission_key(Mission::Tow)), group_.ship(transit.towed).id};
                }
            }
            ++turn;
        }
        if (transit.is_from_a_stop) {
            turns_[transit.member][transit.first_turn].stops = true;
        }
    }
}

Proposal FuelSharing::with_courses() const {
    Proposal proposal;
    const OrderChanges changes = changes_for(group_);
    for (int member = 0; member < group_.size(); ++member) {
        Ship& ship = proposal.ships[group_.ship(member).id] = changed(group_.ship(member), changes);
        set_course(ship, courses_[member], group_.world.game());
    }
    add_changed_ships(proposal, group_.world.game(), changes);
    return proposal;
}

/// Plays the courses with engines that burn nothing, and tanks that are half full each turn, to see all else.
void FuelSharing::survey() {
    Proposal proposal = with_courses();
    const auto half_a_tank = [](const Ship& ship) { return ship.design.tank / 2 + 1_kt; };
    for (const Member* member : group_.members) {
        Ship& ship = proposal.ships.at(member->ship.id);
        ship.design.factors = {};
        ship.fuel = half_a_tank(ship);
    }
    Turn turn(group_.world, Party(group_.world, proposal).ships());
    play(turn, {.assessed_turns = 0, .most_turns = task_.turns, .watches = false}, [&](int played) {
        for (int member = 0; member < group_.size(); ++member) {
            ShipTurn& each = *turn.find(group_.ship(member).id);
            const TurnRecord& record = each.record;
            MemberTurn& own = turns_[member][played - 1];
            own.at = record.start;
            own.flight = record.flight;
            own.flight.fuel_factor = group_.ship(member).design.factors.at(record.flight.warp);
            own.flight.mass -= record.start_fuel;
            own.flight.towed -=
                own.towed != Transit::nobody ? turn.find(group_.ship(own.towed).id)->record.start_fuel : 0_kt;
            own.fuel_percent = record.fuel_percent;
            own.cloak_fails = record.events.has(Event::CloakFailed);
            own.before = std::max(0_kt, record.start_fuel - record.flight.fuel);
            // What a base gives depends on the room in the tank, and is not counted on.
            own.after = record.move.fuel_left - record.fuel_left + record.fuel_from_base;
            each.ship.fuel = half_a_tank(each.ship);
            if (played < task_.turns && !turns_[member][played].flies) {
                each.ship.orders.waypoint = each.ship.position;
                courses_[member].steps[played].steering.waypoint = each.ship.position;
            }
        }
        return true;
    });
}

/// A ship that waits for help pays for its cloak, its upkeep and a web only as long as there is fuel.
void FuelSharing::excuse_the_stranded() {
    for (int member = 0; member < group_.size(); ++member) {
        const Position start = group_.ship(member).position;
        Kilotons there = group_.fuel_at(start);
        for (auto own = turns_[member].begin();
             own != turns_[member].end() && own->at == start && !own->flies; ++own) {
            own->before = std::min(own->before, there);
            own->after = std::min(own->after, there - own->before);
            there -= own->before + own->after;
        }
    }
}

Kilotons FuelSharing::burn_of(int member, int turn, Kilotons lighter_by) const {
    const MemberTurn& own = turns_[member][turn];
    if (!own.flies) {
        return 0_kt;
    }
    Flight flight = own.flight;
    flight.mass = std::max(0_kt, flight.mass + std::max(0_kt, own.fuel - lighter_by));
    flight.towed =
        std::max(0_kt, flight.towed + (own.towed != Transit::nobody ? turns_[own.towed][turn].fuel : 0_kt));
    flight.fuel = {limits::mass};
    return fly(with_discount(group_.world.rules().movement, own.fuel_percent), flight).needed;
}

/// No ship runs dry by a move before its last.
Kilotons FuelSharing::least_left(int member, int turn) const {
    if (turn + 1 == task_.turns) {
        return task_.arrivals[member].reserve;
    }
    return turns_[member][turn].flies ? 1_kt : 0_kt;
}

Kilotons FuelSharing::least_to_begin(int member, int turn, Kilotons left) const {
    const MemberTurn& own = turns_[member][turn];
    left = std::max(left, least_left(member, turn));
    const Kilotons to_move = own.flies ? own.before + std::max(1_kt, own.burn + std::min(left, 1_kt)) : 0_kt;
    return std::max(left + own.net(), to_move);
}

Kilotons FuelSharing::given_by(int member, int turn) const {
    return std::max(0_kt, (turn == 0 ? group_.ship(member).fuel : 0_kt) - turns_[member][turn].intake);
}

/// A ship that keeps its duties gives nothing of its way on, and an armed one no more than half in all.
/// Returns whether it has to keep more for that.
bool FuelSharing::keep_enough(int member, int turn) {
    MemberTurn& own = turns_[member][turn];
    const Kilotons given = given_by(member, turn);
    // One kiloton is always spared, since it saves a dry ship in tow from arriving empty.
    if (!has_shared_ || group_.members[member]->keeps == Member::Keeps::Nothing || given <= 1_kt) {
        return false;
    }
    const MemberTurn& last = turns_[member].back();
    const Kilotons wanted = group_.wanted_at(member, task_.arrivals[member].goal);
    Kilotons kept = own.fuel + wanted - (last.fuel - last.net());
    if (group_.ship(member).design.is_armed()) {
        Kilotons with_all_it_gave = own.fuel;
        for (int each = 0; each <= turn; ++each) {
            with_all_it_gave += given_by(member, each);
        }
        kept = std::max(kept, (with_all_it_gave + 1_kt) / 2);
    }
    kept = std::min(kept, own.fuel + given);
    if (kept <= std::max(own.fuel, own.least_kept)) {
        return false;
    }
    own.least_kept = kept;
    return true;
}

/// Fuel is mass, so the burns grow with the loads until they have caught up. No burn shrinks again, so none
/// is reckoned with fuel that an earlier turn has just been found to use.
void FuelSharing::settle() {
    constexpr int most_rounds = 100;
    for (int round = 0; round < most_rounds; ++round) {
        bool has_grown = round == 0;
        for (int member = 0; member < group_.size(); ++member) {
            Kilotons used_more;
            for (int turn = 0; turn < task_.turns; ++turn) {
                Kilotons& burn = turns_[member][turn].burn;
                const Kilotons before = std::exchange(burn, std::max(burn, burn_of(member, turn, used_more)));
                used_more += burn - before;
                const bool is_to_keep_more = keep_enough(member, turn);
                has_grown = has_grown || burn > before || is_to_keep_more;
            }
        }
        if (!has_grown) {
            break;
        }
        share_out();
        has_shared_ = true;
    }
    if (suffices() && !group_.terms.fixed_fuel) {
        spread_surplus();
    }
}

/// A flow through the stretches that members fly between the turns in which they can share. Each carries its
/// own need, and what is beyond that goes where it is cheapest to carry.
void FuelSharing::share_out() {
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
    std::map<Position, int> planets;
    const auto add_source = [&](Kilotons amount) {
        const int node = flow.add_node(amount.value);
        flow.add_arc(node, outside, MinCostFlow::unlimited, 0);
        return node;
    };
    for (const auto& [at, supply] : group_.supplies) {
        const int pool = supply.on_the_planet ? add_source(*supply.on_the_planet) : flow.add_node();
        pools[{0, at}] = pool;
        if (supply.on_the_planet) {
            planets[at] = pool;
        }
        if (supply.in_ships > 0_kt) {
            flow.add_arc(add_source(supply.in_ships), pool, MinCostFlow::unlimited, cost_of_borrowing);
        }
    }
    missing_.assign(group_.size(), 0_kt);
    for (int member = 0; member < group_.size(); ++member) {
        const Ship& ship = group_.ship(member);
        const Member::Keeps keeps = group_.members[member]->keeps;
        int next = outside;
        if (const Kilotons wanted = group_.wanted_at(member, task_.arrivals[member].goal); wanted > 0_kt) {
            next = flow.add_node(-wanted.value);
            flow.add_arc(next, outside, MinCostFlow::unlimited, 0);
            flow.add_arc(outside, next, wanted.value, cost_of_no_way_on);
        }
        Kilotons need;
        Kilotons net;
        double cost = 0;
        for (int end = task_.turns, turn = end - 1; turn >= 0; --turn) {
            const MemberTurn& own = turns_[member][turn];
            need = least_to_begin(member, turn, need);
            net += own.net();
            cost += price_of_carrying(member, turn);
            if (!own.shares) {
                continue;
            }
            need = std::max(need, own.least_kept);
            const int node = flow.add_node((turn == 0 ? ship.fuel.value : 0) - need.value);
            flow.add_supply(next, (need - net).value);
            const Kilotons room = capacity_of(ship) - need;
            missing_[member] = std::max(missing_[member], 0_kt - room);
            stretches.push_back({member, turn, end, need,
                                 flow.add_arc(node, next, std::max(room.value, 0), cost),
                                 flow.add_arc(outside, node, MinCostFlow::unlimited, cost_of_missing)});
            const auto [pool, is_new] = pools.try_emplace({turn, own.at});
            if (is_new) {
                pool->second = flow.add_node();
            }
            if (own.stops) {
                const Kilotons stock = group_.account.on_planet(own.at, turn);
                if (!planets.contains(own.at)) {
                    planets[own.at] = add_source(stock);
                }
                flow.add_arc(planets[own.at], pool->second, stock.value, 0);
            }
            // The earlier the cheaper, so that a tower gets its fuel all at once.
            const double for_moving = turn == 0 ? cost_of_loading : cost_of_a_handover + turn;
            flow.add_arc(node, pool->second,
                         group_.members[member]->keeps_its_cloak() ? 0 : MinCostFlow::unlimited,
                         for_moving + (keeps != Member::Keeps::Nothing ? cost_of_giving : 0));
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
        const Kilotons not_there{flows[stretch.missing_arc]};
        lacking[member] += not_there;
        missing_[member] = std::max(missing_[member], lacking[member]);
        turns_[member][stretch.first].lacking = not_there;
        turns_[member][stretch.first].intake = load - (stretch.first == 0 ? 0_kt : left);
        left = load;
        for (int turn = stretch.first; turn < stretch.end; ++turn) {
            turns_[member][turn].fuel = std::min(left, capacity_of(group_.ship(member)));
            turns_[member][turn].beyond_the_tank = left - turns_[member][turn].fuel;
            left -= turns_[member][turn].net();
        }
    }
}

double FuelSharing::price_of_carrying(int member, int turn) const {
    for (const std::vector<MemberTurn>& flier : turns_) {
        if (const MemberTurn& own = flier[turn];
            own.flies && (&flier == &turns_[member] || own.towed == member)) {
            return carrying_cost(group_.world.rules().movement, own.flight);
        }
    }
    return 0;
}

/// Sets each turn's fuel and burn by the intakes. Returns the burns' sum, unless a tank then overflows or
/// runs short.
std::optional<Kilotons> FuelSharing::play_intakes() {
    Kilotons burned;
    bool works = true;
    for (int turn = 0; turn < task_.turns; ++turn) {
        for (std::vector<MemberTurn>& others : turns_) {
            others[turn].fuel =
                others[turn].intake + (turn == 0 ? 0_kt : others[turn - 1].fuel - others[turn - 1].net());
        }
        for (int member = 0; member < group_.size(); ++member) {
            MemberTurn& own = turns_[member][turn];
            own.burn = burn_of(member, turn);
            burned += own.burn;
            works = works && own.fuel >= least_to_begin(member, turn, 0_kt) &&
                    own.fuel <= capacity_of(group_.ship(member));
        }
    }
    return works ? std::optional(burned) : std::nullopt;
}

/// Hosts round, so the cheapest carrier by the kiloton need not be the cheapest for the last few. Away from
/// own planets, this tries other shares of the start's fuel for a while.
void FuelSharing::spread_surplus() {
    const std::vector<std::vector<MemberTurn>> as_shared = turns_;
    std::optional<Kilotons> best = play_intakes();
    if (!best) {
        turns_ = as_shared;
        return;
    }
    constexpr int member_turns_to_play = 40'000; // a few milliseconds
    int trials = member_turns_to_play / (group_.size() * task_.turns);
    for (int giver = 0; giver < group_.size(); ++giver) {
        for (int taker = 0; taker < group_.size(); ++taker) {
            MemberTurn& from = turns_[giver].front();
            MemberTurn& to = turns_[taker].front();
            if (giver == taker || from.at != to.at || group_.has_planet_at(from.at)) {
                continue;
            }
            const Kilotons both = from.intake + to.intake;
            Kilotons best_share = from.intake;
            while (from.intake > 0_kt && to.intake < group_.ship(taker).design.tank && --trials > 0) {
                from.intake -= 1_kt;
                to.intake += 1_kt;
                if (const std::optional<Kilotons> burned = play_intakes(); burned && burned < best) {
                    best = burned;
                    best_share = from.intake;
                }
            }
            from.intake = best_share;
            to.intake = both - best_share;
        }
    }
    play_intakes();
}

bool FuelSharing::suffices() const {
    return std::all_of(missing_.begin(), missing_.end(), [](Kilotons amount) { return amount == 0_kt; });
}

bool FuelSharing::learn_from(const std::map<int, Trip>& trips) {
    for (int turn = 0; turn < task_.turns; ++turn) {
        bool has_learnt = false;
        for (int member = 0; member < group_.size(); ++member) {
            const Trip& trip = trips.at(group_.ship(member).id);
            if (turn >= trip.turn_count()) {
                return false;
            }
            MemberTurn& own = turns_[member][turn];
            const TurnRecord& record = trip.turns[turn];
            const Kilotons unpaid = std::max(0_kt, record.move.needed - record.flight.fuel);
            if (const Kilotons more =
                    record.start_fuel - record.fuel_left + record.fuel_from_base + unpaid - own.net();
                more > 0_kt) {
                own.before += more;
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

/// The members there serve each other first. Whatever is then open is the planet's, and then that of ships
/// alongside.
bool FuelSharing::add_handovers_at(Position at, int turn, Proposal& proposal) const {
    std::map<int, Kilotons> wanted; // by ship
    for (int member = 0; member < group_.size(); ++member) {
        if (const MemberTurn& own = turns_[member][turn]; own.at == at) {
            wanted[group_.ship(member).id] = own.intake - (turn == 0 ? group_.ship(member).fuel : 0_kt);
        }
    }
    const auto hand_over = [&](int id, Kilotons amount, int other) {
        Ship& ship = proposal.ships.at(id);
        if (amount != 0_kt && turn == 0) {
            add_handovers(ship, {{id, Commodity::Fuel, amount, other}});
        } else if (amount != 0_kt) {
            ship.course.value().steps[turn].handovers.push_back({id, Commodity::Fuel, amount, other});
        }
        wanted[id] -= amount;
    };
    for (auto& [taker, open] : wanted) {
        for (auto& [giver, surplus] : wanted) {
            const Kilotons moved = std::max(0_kt, std::min(open, 0_kt - surplus));
            hand_over(taker, moved, giver);
            surplus += moved;
        }
    }
    Kilotons on_the_planet =
        turn == 0 ? group_.supplies.at(at).on_the_planet.value_or(0_kt) : Kilotons{limits::mass};
    std::optional<FuelAccount> account;
    for (auto& [id, open] : wanted) {
        const Kilotons from_the_planet = std::min(open, on_the_planet);
        hand_over(id, from_the_planet, 0);
        on_the_planet -= from_the_planet;
        if (open > 0_kt) {
            FuelAccount& ships = account ? *account : account.emplace(group_.account);
            const FuelAccount::Draft draft = ships.draft_from_ships(proposal.ships.at(id), open);
            ships.book(at, draft.handovers);
            for (const Handover& handover : draft.handovers) {
                hand_over(id, handover.amount, handover.other_ship);
            }
        }
    }
    return std::ranges::all_of(wanted, [](const auto& entry) { return entry.second == 0_kt; });
}

std::optional<Proposal> FuelSharing::proposal() const {
    Proposal proposal = with_courses();
    for (int turn = 0; turn < task_.turns; ++turn) {
        std::set<Position> places;
        for (int member = 0; member < group_.size(); ++member) {
            const MemberTurn& own = turns_[member][turn];
            proposal.ships.at(group_.ship(member).id).course.value().steps[turn].start = own.at;
            if ((turn == 0 || own.intake != 0_kt) && places.insert(own.at).second &&
                !add_handovers_at(own.at, turn, proposal)) {
                return std::nullopt;
            }
        }
    }
    return proposal;
}

std::vector<std::map<Position, Kilotons>> FuelSharing::taken_at_stops() const {
    std::vector<std::map<Position, Kilotons>> taken(group_.size());
    for (int member = 0; member < group_.size(); ++member) {
        for (const MemberTurn& own : turns_[member]) {
            if (own.stops) {
                taken[member][own.at] += std::max(0_kt, own.intake - own.lacking);
            }
        }
    }
    return taken;
}

std::vector<Pilot::Burden> FuelSharing::burdens(const Transits& transits) const {
    std::vector<Pilot::Burden> all;
    for (const Transit& transit : transits) {
        Pilot::Burden& burden = all.emplace_back();
        const int end = transit.first_turn + transit.turns;
        for (const int member : {transit.member, transit.towed}) {
            for (int turn = transit.first_turn; member != Transit::nobody && turn < end; ++turn) {
                const MemberTurn& own = turns_[member][turn];
                const bool is_first = turn == transit.first_turn;
                burden.at_start += is_first ? own.fuel : 0_kt;
                burden.beyond_the_tank += is_first ? own.beyond_the_tank : 0_kt;
                burden.at_end += (is_first ? own.fuel + own.beyond_the_tank : own.lacking) -
                                 (member == transit.member ? own.net() : 0_kt);
                burden.lacking += own.lacking;
            }
        }
    }
    return all;
}

} // namespace warpline::groups
