#include "rules/shortage.hpp"

#include "rules/fuel.hpp"
#include "rules/rounding.hpp"
#include "rules/step.hpp"

namespace warpline {
namespace {

Shortfall cut_to(const MovementRules& rules, const Flight& flight, std::int64_t reach) {
    return {static_cast<double>(reach), rules.step(flight.waypoint, {static_cast<int>(reach)})};
}

} // namespace

Shortfall host_shortfall(const MovementRules& rules, const Flight& flight, Kilotons needed) {
    const std::int64_t fuel = flight.fuel.value;
    return cut_to(rules, flight, round_half_even(full_reach(flight).value * fuel, needed.value));
}

Shortfall phost_shortfall(const MovementRules& rules, const Flight& flight, Kilotons /*needed*/) {
    const std::int64_t one_more = flight.fuel.value + 1;
    const std::int64_t per_light_year =
        flight.fuel_factor * rules.mass_in_tens(flight.mass, mass_in_tow(flight));
    return cut_to(rules, flight, divide_up(one_more * fuel_divisor(flight), per_light_year));
}

Shortfall accurate_shortfall(const MovementRules& /*rules*/, const Flight& flight, Kilotons /*needed*/) {
    const double mass = (flight.mass + mass_in_tow(flight)).value;
    const double reach =
        100'000.0 * full_reach(flight).value / flight.fuel_factor * -std::log1p(-flight.fuel.value / mass);
    return {reach, phost_fractional_step(flight.waypoint, reach)};
}

Shortfall nu_shortfall(const MovementRules& /*rules*/, const Flight& flight, Kilotons needed) {
    return {flown_distance(flight) * flight.fuel.value / needed.value,
            nu_partial_step(flight.waypoint, full_reach(flight), flight.fuel, needed)};
}

} // namespace warpline
