#pragma once

#include "rules/movement.hpp"

// N: the fuel that a move needs.
namespace warpline {

/// HOST: m div 10 + t div 10
std::int64_t tens_of_each(Kilotons ship, Kilotons towed);
/// PHost: ERnd((m + t) / 10)
std::int64_t nearest_tens_of_sum(Kilotons ship, Kilotons towed);
/// Nu: (m + t) div 10
std::int64_t tens_of_sum(Kilotons ship, Kilotons towed);

/// T for HOST, and isqrt for the others.
inline LightYears measured_distance(const MovementRules& rules, Offset waypoint) {
    return rules.distances != nullptr ? rules.distances->distance(waypoint) : exact_distance(waypoint);
}

/// min(T, W). What the rounded step or a warp well adds is free.
inline LightYears billed_distance(const MovementRules& rules, const Flight& flight) {
    return std::min(measured_distance(rules, flight.waypoint), full_reach(flight));
}

/// F * tens * min(T, W)
inline std::int64_t fuel_product(const MovementRules& rules, const Flight& flight) {
    return flight.fuel_factor * rules.mass_in_tens(flight.mass, mass_in_tow(flight)) *
           billed_distance(rules, flight).value;
}

/// 10000 * W
constexpr int fuel_divisor(const Flight& flight) {
    return 10'000 * full_reach(flight).value;
}

/// F * tens * min(T, W) div (10000 * W), with any discount taken before the truncation
Kilotons truncated_fuel(const MovementRules& rules, const Flight& flight);

/// min(s, W): the accurate model bills the real distance.
double flown_distance(const Flight& flight);

/// (m + t) * (1 - exp(-F * min(s, W) / (100000 * W)))
double unrounded_accurate_fuel(const Flight& flight);

/// That, to nearest.
Kilotons accurate_fuel(const MovementRules& rules, const Flight& flight);

/// Before PHost 3.4h and 4.0e a ship was short if it had less than the unrounded need.
Kilotons early_accurate_fuel(const MovementRules& rules, const Flight& flight);

} // namespace warpline
