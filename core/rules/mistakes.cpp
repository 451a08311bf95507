#include "rules/mistakes.hpp"

#include "rules/disputes.hpp"
#include "rules/fuel.hpp"
#include "rules/rounding.hpp"
#include "rules/shortage.hpp"

namespace warpline {
namespace {

/// A client's way of computing a move.
struct Suspect {
    Diagnosis diagnosis;
    MovementRules rules;
    Flight flight;
};

Kilotons overflowing_fuel(const MovementRules& rules, const Flight& flight) {
    return {static_cast<std::int32_t>(fuel_product(rules, flight)) / fuel_divisor(flight)};
}

/// VPA takes the smallest load that would arrive as the price, although that load already uses the rule.
Shortfall shortfall_twice(const MovementRules& rules, const Flight& flight, Kilotons needed) {
    const std::int64_t reach = full_reach(flight).value;
    const int distance = measured_distance(rules, flight.waypoint).value;
    if (distance > reach) {
        return host_shortfall(rules, flight, needed);
    }
    std::int64_t least =
        std::max<std::int64_t>(1, needed.value * (2 * std::int64_t{distance} - 1) / (2 * reach));
    while (round_half_even(reach * least, needed.value) < distance) {
        ++least;
    }
    return host_shortfall(rules, flight, std::max(flight.fuel, Kilotons{static_cast<int>(least)}));
}

std::vector<Suspect> suspects(const MovementRules& rules, const Flight& flight) {
    std::vector<Suspect> found;
    const auto suspect = [&](const Diagnosis& diagnosis) -> Suspect& {
        return found.emplace_back(Suspect{diagnosis, rules, flight});
    };
    if (!rules.is_accurate()) {
        suspect({Mistake::Overflow}).rules.fuel_needed = overflowing_fuel;
    }
    suspect({Mistake::ExactRoot}).rules.distances = nullptr;
    if (flight.towed > 0_kt) {
        suspect({Mistake::TowDropped}).flight.towed = 0_kt;
    }
    if (flight.towed > 0_kt && !rules.is_accurate()) {
        for (const auto tens : {tens_of_each, tens_of_sum}) {
            suspect({Mistake::TowRounding}).rules.mass_in_tens = tens;
        }
    }
    if (rules.run_short == host_shortfall) {
        suspect({Mistake::ShortageTwice}).rules.run_short = shortfall_twice;
    }
    for (const Host host : all_hosts) {
        suspect({Mistake::OtherHost, host}).rules = movement_rules(host);
    }
    for (const RivalReading& reading : rival_readings()) {
        if (reading.hosts.has(rules.host)) {
            reading.adopt(suspect({.mistake = Mistake::DisputedRule, .dispute = reading.doubt}).rules);
        }
    }
    return found;
}

/// Such a client moves the ship in full, and shows either an empty tank or a debt.
bool fits_without_shortage_rule(const MovementRules& rules, const Flight& flight, const Claim& claim) {
    if (flight.warp.value == 0) {
        return false;
    }
    const Kilotons needed = rules.fuel_needed(rules, flight);
    const Offset step = rules.step(flight.waypoint, full_reach(flight));
    const Kilotons balance = flight.fuel - needed;
    const auto shows = [&](const std::optional<Kilotons>& figure, Kilotons in_debt, Kilotons emptied) {
        return !figure || *figure == in_debt || (balance < 0_kt && *figure == emptied);
    };
    return Claim{claim.end_dx, claim.end_dy}.fits(flight, {.step = step}) &&
           shows(claim.fuel_left, balance, 0_kt) && shows(claim.fuel_used, needed, flight.fuel);
}

} // namespace

bool Claim::fits(const Flight& flight, const Move& move) const {
    const auto agrees = [](const auto& claimed, auto actual) { return !claimed || *claimed == actual; };
    return agrees(end_dx, move.step.dx) && agrees(end_dy, move.step.dy) &&
           agrees(fuel_left, move.fuel_left) && agrees(fuel_used, flight.fuel - move.fuel_left);
}

Diagnosis diagnose(const MovementRules& rules, const Flight& flight, const Claim& claim) {
    const std::vector<Suspect> known = suspects(rules, flight);
    const auto alone = std::find_if(known.begin(), known.end(), [&](const Suspect& suspect) {
        return claim.fits(flight, fly(suspect.rules, suspect.flight));
    });
    // A full move can be explained in many ways. Only a wrapped product is more telling than the plain lack.
    const bool overflowed = alone != known.end() && alone->diagnosis.mistake == Mistake::Overflow;
    if (!overflowed && fits_without_shortage_rule(rules, flight, claim)) {
        return {Mistake::NoShortageRule};
    }
    if (alone != known.end()) {
        return alone->diagnosis;
    }
    for (const Suspect& suspect : known) {
        if (fits_without_shortage_rule(suspect.rules, suspect.flight, claim)) {
            Diagnosis both = suspect.diagnosis;
            both.also_no_shortage_rule = true;
            return both;
        }
    }
    return {Mistake::Unexplained};
}

} // namespace warpline
