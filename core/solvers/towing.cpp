#include "solvers/towing.hpp"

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

bool collect(ArrivalSets& sets, MassRange range, Outcomes outcomes) {
    if (!outcomes.has(Outcome::StopsShort)) {
        extend(sets.either, range);
    }
    if (outcomes == Outcomes{Outcome::Arrives}) {
        extend(sets.fuelled, range);
    }
    if (outcomes == Outcomes{Outcome::ArrivesEmpty}) {
        extend(sets.empty, range);
    }
    return true;
}

/// The masses on both sides of each edge of the sets. A doubt anywhere else cannot move an edge.
std::set<Kilotons> edges(const ArrivalSets& sets, MassRange searched) {
    std::set<Kilotons> found;
    for (const auto* ranges : {&sets.fuelled, &sets.empty}) {
        for (const MassRange range : *ranges) {
            found.insert({std::max(range.low - 1_kt, searched.low), range.low});
            if (range.high < searched.high) {
                found.insert({range.high, range.high + 1_kt});
            }
        }
    }
    return found;
}

} // namespace

ArrivalSets tow_masses(const World& world, const Ship& ship) {
    const MassRange searched{0_kt, {limits::mass}};
    ArrivalSets sets;
    BoxJudge judge(world, ship);
    const auto report = [&](MassRange range, Outcomes outcomes) { collect(sets, range, outcomes); };
    each_tow(judge, ship.fuel, {0_kt, 0_kt}, report);
    each_tow(judge, ship.fuel, {1_kt, searched.high}, report);
    for (const Kilotons mass : sets.either.empty() ? std::set{0_kt} : edges(sets, searched)) {
        sets.doubts.merge(predict_trip(world, towing(ship, mass)).doubts());
    }
    return sets;
}

ArrivalSets fuel_loads(const World& world, const Ship& ship, std::optional<MassRange> towed) {
    const MassRange searched{0_kt, ship.design.tank};
    ArrivalSets sets;
    BoxJudge judge(world, ship);
    each_load(judge, {searched, towed},
              [&](MassRange range, Outcomes outcomes) { return collect(sets, range, outcomes); });
    for (const Kilotons fuel : sets.either.empty() ? std::set{searched.high} : edges(sets, searched)) {
        const Ship loaded = with_fuel(ship, fuel);
        sets.doubts.merge(predict_trip(world, towed ? towing(loaded, towed->high) : loaded).doubts());
        if (towed && towed->low != towed->high) {
            sets.doubts.merge(predict_trip(world, towing(loaded, towed->low)).doubts());
        }
    }
    return sets;
}

Ship with_load(Ship ship, Kilotons load, bool same_mass) {
    ship.design.fittings -= same_mass ? load - ship.fuel : 0_kt;
    ship.fuel = load;
    return ship;
}

Kilotons largest_load(const Ship& ship, bool same_mass) {
    return same_mass ? std::min(ship.design.tank, ship.fuel + ship.design.fittings) : ship.design.tank;
}

std::optional<Kilotons> least_load(const World& world, const Ship& ship, bool same_mass, Kilotons from) {
    const Kilotons most = largest_load(ship, same_mass);
    const auto failures = [&](Kilotons load) {
        const Events events = trace_trip(world, with_load(ship, load, same_mass)).events();
        return std::pair(events.has(Event::CloakFailed), events.has(Event::JumpFailed));
    };
    const auto unavoidable = failures(most);
    std::optional<Kilotons> least;
    BoxJudge judge(world, ship, same_mass);
    const auto take_first_that_works = [&](MassRange range, Outcomes outcomes) {
        for (Kilotons load = range.low; outcomes.has(Outcome::Arrives) && load <= range.high && !least;
             load += 1_kt) {
            const auto [cloak, jump] = failures(load);
            least =
                cloak <= unavoidable.first && jump <= unavoidable.second ? std::optional(load) : std::nullopt;
        }
        return !least;
    };
    if (from <= most) {
        each_load(judge, {{from, most}}, take_first_that_works);
    }
    return least;
}

} // namespace warpline
