#include "rules/disputes.hpp"

#include "rules/fuel.hpp"
#include "rules/shortage.hpp"
#include "rules/step.hpp"

#include <limits>

namespace warpline {
namespace {

/// A remark in VPA has HOST accept any waypoint nearer than about R + 0.56.
Offset generous_host_step(Offset waypoint, LightYears reach) {
    return reach.value > 0 && length(waypoint) < reach.value + 0.56 ? waypoint : host_step(waypoint, reach);
}

/// VPA counts at least 1 for each tens figure.
std::int64_t at_least_one_ten_each(Kilotons ship, Kilotons towed) {
    return tens_of_each(std::max(ship, 10_kt), towed == 0_kt ? towed : std::max(towed, 10_kt));
}

std::int64_t at_least_one_ten(Kilotons ship, Kilotons towed) {
    return std::max<std::int64_t>(1, nearest_tens_of_sum(ship, towed));
}

/// Players' scripts for Planets.nu divide first, in doubles.
Kilotons floating_fuel(const MovementRules& rules, const Flight& flight) {
    const double share = static_cast<double>(billed_distance(rules, flight).value) / full_reach(flight).value;
    const std::int64_t full_turn = flight.fuel_factor * rules.mass_in_tens(flight.mass, mass_in_tow(flight));
    return {
        static_cast<int>(static_cast<double>(full_turn) * (share / 10'000) * (rules.fuel_percent / 100.0))};
}

/// N * p div 100
Kilotons discount_after_truncating(const MovementRules& rules, const Flight& flight) {
    return {static_cast<int>(fuel_product(rules, flight) / fuel_divisor(flight) * rules.fuel_percent / 100)};
}

Shortfall truncated_nu_shortfall(const MovementRules& rules, const Flight& flight, Kilotons needed) {
    const int reach = static_cast<int>(nu_shortfall(rules, flight, needed).reach);
    return {1.0 * reach, host_step(flight.waypoint, {reach})};
}

/// A players' wiki scales PHost's distance by f / N.
Shortfall proportional_shortfall(const MovementRules& /*rules*/, const Flight& flight, Kilotons needed) {
    const double reach = flown_distance(flight) * flight.fuel.value / needed.value;
    return {reach, phost_fractional_step(flight.waypoint, reach)};
}

/// PHost scales by sine and cosine, which can land a hair above a whole number.
Offset trigonometric_step(Offset waypoint, LightYears reach) {
    if (waypoint.dx == 0 || waypoint.dy == 0 || reach.value == 0 || length(waypoint) <= reach.value) {
        return phost_step(waypoint, reach);
    }
    return phost_fractional_step(waypoint, reach.value + 1e-12);
}

bool passes_32_bits(const MovementRules& rules, const Flight& flight) {
    return fuel_product(rules, flight) > std::numeric_limits<std::int32_t>::max();
}

bool needs_a_half(const Flight& flight) {
    const double need = unrounded_accurate_fuel(flight);
    return std::abs(need - std::floor(need) - 0.5) < 1e-9;
}

} // namespace

Doubts unknown_rules(const MovementRules& rules, const Flight& flight, const Move& move) {
    if (flight.warp.value == 0 || flight.waypoint == Offset{}) {
        return {};
    }
    const bool empty = flight.fuel == 0_kt;
    Doubts doubts;
    doubts.add_if(rules.host == Host::THost && passes_32_bits(rules, flight), Doubt::Overflow);
    doubts.add_if(rules.host == Host::PHostAccurate && needs_a_half(flight), Doubt::HalfKiloton);
    doubts.add_if(rules.host == Host::Nu && !empty && move.needed > flight.fuel, Doubt::NuShortage);
    doubts.add_if(rules.host != Host::THost && empty && rules.empty_tank != EmptyTank::Stays,
                  Doubt::EmptyTankMove);
    return doubts;
}

std::span<const RivalReading> rival_readings() {
    using Rules = MovementRules;
    static const std::array<RivalReading, 9> readings{{
        {Doubt::JustPastReach, {Host::THost}, [](Rules& r) { r.step = generous_host_step; }},
        {Doubt::LightShip, {Host::THost}, [](Rules& r) { r.mass_in_tens = at_least_one_ten_each; }},
        {Doubt::LightShip, {Host::PHost}, [](Rules& r) { r.mass_in_tens = at_least_one_ten; }},
        {Doubt::WholeSide, {Host::PHost, Host::PHostAccurate}, [](Rules& r) { r.step = trigonometric_step; }},
        {Doubt::PHostShortage, {Host::PHost}, [](Rules& r) { r.run_short = proportional_shortfall; }},
        {Doubt::TowRounding, {Host::Nu}, [](Rules& r) { r.mass_in_tens = tens_of_each; }},
        {Doubt::WholeBurn, {Host::Nu}, [](Rules& r) { r.fuel_needed = floating_fuel; }},
        {Doubt::NuShortage, {Host::Nu}, [](Rules& r) { r.run_short = truncated_nu_shortfall; }},
        {Doubt::DiscountRounding, {Host::Nu}, [](Rules& r) { r.fuel_needed = discount_after_truncating; }},
    }};
    return readings;
}

MovementRules other_side_of(Doubt doubt, MovementRules rules) {
    for (const RivalReading& reading : rival_readings()) {
        if (reading.doubt == doubt && reading.hosts.has(rules.host)) {
            reading.adopt(rules);
        }
    }
    return rules;
}

Doubts doubts_about(const MovementRules& rules, const Flight& flight, const Move& move) {
    if (flight.warp.value == 0 || flight.waypoint == Offset{}) {
        return {};
    }
    Doubts doubts = unknown_rules(rules, flight, move);
    for (const RivalReading& reading : rival_readings()) {
        if (reading.hosts.has(rules.host)) {
            MovementRules rival = rules;
            reading.adopt(rival);
            const Move other = fly(rival, flight);
            doubts.add_if(other.step != move.step || other.fuel_left != move.fuel_left, reading.doubt);
        }
    }
    return doubts;
}

} // namespace warpline
