#include "solvers/towing.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "trips/what_if.hpp"

// These sets have gaps, because fuel is mass and mass counts in tens, so no bisection on the outcome finds
// them. Instead a range is split until each part is proven to have one outcome.
namespace warpline {
namespace {

/// Tells `report` the outcomes of each stretch of loads, in ascending order, until it returns false.
template <typename Report>
bool each_load(BoxJudge& judge, const Box& box, Report&& report) {
    if (const auto shared = judge.shared_outcomes(box)) {
        return report(box.fuel, *shared);
    }
    const auto [less, more] = halves(box.fuel);
    return each_load(judge, {less, box.towed}, report) && each_load(judge, {more, box.towed}, report);
}

template <typename Report>
void each_tow(BoxJudge& judge, Kilotons fuel, MassRange towed, Report&& report) {
    if (const auto only = judge.only_outcome({{fuel, fuel}, towed})) {
        report(towed, Outcomes{*only});
        return;
    }
    const auto [lighter, heavier] = halves(towed);
    each_tow(judge, fuel, lighter, report);
    each_tow(judge, fuel, heavier, report);
}

void extend(std::vector<MassRange>& ranges, MassRange next) {
    if (!ranges.empty() && ranges.back().high + 1_kt == next.low) {
        ranges.back().high = next.high;
    } else {
        ranges.push_back(next);
    }
}

void collect(ArrivalSets& sets, const BoxJudge& judge, MassRange range, Outcomes outcomes) {
    if (judge.met_too_long_a_trip()) {
        reject("the trip takes more than the limit of {} turns", limits::trip_turns);
    }
    if (!outcomes.has(Outcome::StopsShort)) {
        extend(sets.either, range);
    }
    if (outcomes == Outcomes{Outcome::Arrives}) {
        extend(sets.fuelled, range);
    }
    if (outcomes == Outcomes{Outcome::ArrivesEmpty}) {
        extend(sets.empty, range);
    }
}

/// The masses on both sides of each edge of the sets. A doubt anywhere else cannot move an edge, and one that
/// grows with the mass shows at the top.
std::set<Kilotons> edges(const ArrivalSets& sets, MassRange searched) {
    std::set<Kilotons> found;
    for (const auto* ranges : {&sets.fuelled, &sets.empty}) {
        for (const MassRange range : *ranges) {
            found.insert({std::max(range.low - 1_kt, searched.low), range.low, range.high,
                          std::min(range.high + 1_kt, searched.high)});
        }
    }
    return found;
}

/// The dangers are those of the trip that gets farthest.
void note_trip(ArrivalSets& sets, const World& world, const Party& party) {
    const Trip trip = predict_trip(world, party);
    sets.doubts.merge(trip.doubts().without_endings());
    if (trip.how == Trip::End::Arrived || sets.dangers.empty()) {
        sets.dangers = trip.dangers();
    }
}

ArrivalSets tows_for_one_victim(const World& world, const Ship& ship) {
    const MassRange searched{0_kt, {limits::mass}};
    Party party = own_course(world, towing(ship, 0_kt));
    ArrivalSets sets{.changes = party.changes()};
    BoxJudge judge(world, party);
    const auto report = [&](MassRange range, Outcomes outcomes) { collect(sets, judge, range, outcomes); };
    each_tow(judge, ship.fuel, {0_kt, 0_kt}, report);
    each_tow(judge, ship.fuel, {1_kt, searched.high}, report);
    sets.doubts.add_if(!judge.covers_all_phases(), Doubt::SetNotProven);
    for (const Kilotons mass : sets.either.empty() ? std::set{0_kt} : edges(sets, searched)) {
        party.leader().orders.tow_mass = mass;
        note_trip(sets, world, party);
    }
    return sets;
}

ArrivalSets loads_for_one_victim(const World& world, const Ship& ship, std::optional<MassRange> towed) {
    const MassRange searched{0_kt, ship.design.tank};
    const MassRange masses = towed.value_or(MassRange{ship.orders.tow_mass, ship.orders.tow_mass});
    Party party = own_course(world, towed ? towing(ship, towed->high) : ship);
    ArrivalSets sets{.changes = party.changes()};
    BoxJudge judge(world, party);
    const auto report = [&](MassRange range, Outcomes outcomes) {
        collect(sets, judge, range, outcomes);
        return true;
    };
    // Many phases leave out a ship without any fuel, so it lies between no others.
    each_load(judge, {{0_kt, 0_kt}, towed}, report);
    if (searched.high > 0_kt) {
        each_load(judge, {{1_kt, searched.high}, towed}, report);
    }
    sets.doubts.add_if(!judge.covers_all_phases() && masses.low != masses.high, Doubt::SetNotProven);
    for (const Kilotons fuel : sets.either.empty() ? std::set{searched.high} : edges(sets, searched)) {
        for (const Kilotons mass : std::set{masses.low, masses.high}) {
            party.leader().fuel = fuel;
            party.leader().orders.tow_mass = mass;
            note_trip(sets, world, party);
        }
    }
    return sets;
}

std::vector<MassRange> common_to(const std::vector<MassRange>& these, const std::vector<MassRange>& those) {
    std::vector<MassRange> common;
    for (const MassRange a : these) {
        for (const MassRange b : those) {
            if (const MassRange both{std::max(a.low, b.low), std::min(a.high, b.high)};
                both.low <= both.high) {
                common.push_back(both);
            }
        }
    }
    return common;
}

/// Mass counts in tens, so the worst case for any edge lies within ten of an end.
std::set<Kilotons> near_the_ends(MassRange range) {
    std::set<Kilotons> amounts;
    for (Kilotons step; step < 10_kt && step <= range.high - range.low; step += 1_kt) {
        amounts.insert({range.low + step, range.high - step});
    }
    return amounts;
}

/// What holds whatever the victim carries. Its fuel and its cargo are varied one at a time.
template <typename Solve>
ArrivalSets for_every_victim(const World& world, const Ship& ship, const Solve& solve) {
    ArrivalSets sets = solve(ship);
    if (ship.victims.size() != 1) {
        return sets;
    }
    const MassRange fuel = ship.victims.front().fuel;
    const MassRange cargo{ship.victims.front().least_cargo.total(), ship.victims.front().most_cargo.total()};
    std::set<std::pair<Kilotons, Kilotons>> loads;
    for (const Kilotons its_fuel : near_the_ends(fuel)) {
        loads.insert({{its_fuel, cargo.low}, {its_fuel, cargo.high}});
    }
    for (const Kilotons its_cargo : near_the_ends(cargo)) {
        loads.insert({{fuel.low, its_cargo}, {fuel.high, its_cargo}});
    }
    loads.erase({fuel.low, cargo.high});
    for (const auto& [its_fuel, its_cargo] : loads) {
        const ArrivalSets other =
            solve(with_victim(world, ship, {its_fuel, its_fuel}, {its_cargo, its_cargo}));
        for (const auto ranges : {&ArrivalSets::fuelled, &ArrivalSets::empty, &ArrivalSets::either}) {
            sets.*ranges = common_to(sets.*ranges, other.*ranges);
        }
        sets.doubts.merge(other.doubts);
    }
    return sets;
}

} // namespace

ArrivalSets tow_masses(const World& world, const Ship& ship) {
    return for_every_victim(world, ship,
                            [&](const Ship& robber) { return tows_for_one_victim(world, robber); });
}

ArrivalSets fuel_loads(const World& world, const Ship& ship, std::optional<MassRange> towed) {
    return for_every_victim(world, ship,
                            [&](const Ship& robber) { return loads_for_one_victim(world, robber, towed); });
}

Kilotons largest_draining_load(const Ship& robber) {
    Kilotons load = robber.design.tank;
    for (const Victim& victim : robber.victims) {
        load -= victim.fuel.high;
    }
    return load;
}

Ship with_load(Ship ship, Kilotons load, bool same_mass) {
    ship.design.fittings -= same_mass ? load - ship.fuel : 0_kt;
    ship.fuel = load;
    return ship;
}

Kilotons largest_load(const Ship& ship, bool same_mass) {
    return same_mass ? std::min(ship.design.tank, ship.fuel + ship.design.fittings) : ship.design.tank;
}

std::optional<Kilotons> least_load(const World& world, Party party, bool same_mass, Kilotons from,
                                   Kilotons to) {
    const Ship ship = party.leader();
    const Kilotons most = largest_load(ship, same_mass);
    BoxJudge judge(world, party, same_mass);
    const auto events_with = [&](Kilotons load) {
        party.leader() = with_load(ship, load, same_mass);
        return trace_trip(world, party).events();
    };
    const Events avoidable = Events{Event::CloakFailed, Event::JumpFailed}.without(events_with(most));
    std::optional<Kilotons> least;
    const auto take_first_that_works = [&](MassRange range, Outcomes outcomes) {
        for (Kilotons load = range.low; outcomes.has(Outcome::Arrives) && load <= range.high; load += 1_kt) {
            if (!events_with(load).has_any(avoidable)) {
                least = load;
                return false;
            }
        }
        return true;
    };
    const bool goes_on = from > 0_kt || each_load(judge, {{0_kt, 0_kt}}, take_first_that_works);
    if (from = std::max(from, 1_kt); goes_on && from <= std::min(most, to)) {
        each_load(judge, {{from, std::min(most, to)}}, take_first_that_works);
    }
    return least;
}

} // namespace warpline
