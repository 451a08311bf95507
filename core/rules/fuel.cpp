#include "rules/fuel.hpp"

#include "rules/rounding.hpp"

namespace warpline {

std::int64_t tens_of_each(Kilotons ship, Kilotons towed) {
    return ship.value / 10 + towed.value / 10;
}

std::int64_t nearest_tens_of_sum(Kilotons ship, Kilotons towed) {
    return round_half_even((ship + towed).value, 10);
}

std::int64_t tens_of_sum(Kilotons ship, Kilotons towed) {
    return (ship + towed).value / 10;
}

Kilotons truncated_fuel(const MovementRules& rules, const Flight& flight) {
    if (rules.fuel_percent != 100) {
        return {
            static_cast<int>(fuel_product(rules, flight) * rules.fuel_percent / 100 / fuel_divisor(flight))};
    }
    return {static_cast<int>(fuel_product(rules, flight) / fuel_divisor(flight))};
}

double flown_distance(const Flight& flight) {
    return std::min<double>(length(flight.waypoint), full_reach(flight).value);
}

double unrounded_accurate_fuel(const Flight& flight) {
    const double exponent =
        flight.fuel_factor * flown_distance(flight) / (100'000.0 * full_reach(flight).value);
    return (flight.mass + mass_in_tow(flight)).value * -std::expm1(-exponent);
}

Kilotons accurate_fuel(const MovementRules& /*rules*/, const Flight& flight) {
    return {static_cast<int>(std::lround(unrounded_accurate_fuel(flight)))};
}

Kilotons early_accurate_fuel(const MovementRules& rules, const Flight& flight) {
    const bool is_short = unrounded_accurate_fuel(flight) > flight.fuel.value;
    return std::max(accurate_fuel(rules, flight), is_short ? flight.fuel + 1_kt : 0_kt);
}

} // namespace warpline
