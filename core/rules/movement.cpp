#include "rules/movement.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "rules/fuel.hpp"
#include "rules/shortage.hpp"
#include "rules/step.hpp"

#include <cassert>

namespace warpline {
namespace {

LightYears drift(const MovementRules& rules) {
    return {rules.empty_tank == EmptyTank::CreepsOneLightYear ? 1 : 0};
}

} // namespace

Move fly(const MovementRules& rules, const Flight& flight) {
    assert(flight.fuel >= 0_kt && flight.mass >= 0_kt && flight.towed >= 0_kt && flight.fuel_factor >= 0);
    if (flight.warp.value == 0) {
        return {.fuel_left = flight.fuel};
    }
    const Kilotons needed = rules.fuel_needed(rules, flight);
    if (is_adrift(rules, flight)) {
        return {.step = rules.step(flight.waypoint, drift(rules)), .needed = needed};
    }
    if (needed > flight.fuel) {
        return {.step = rules.run_short(rules, flight, needed).step, .needed = needed};
    }
    return {.step = rules.step(flight.waypoint, full_reach(flight)),
            .needed = needed,
            .fuel_left = flight.fuel - needed};
}

double permitted_reach(const MovementRules& rules, const Flight& flight, const Move& move) {
    if (flight.warp.value > 0 && is_adrift(rules, flight)) {
        return drift(rules).value;
    }
    return move.needed > flight.fuel ? rules.run_short(rules, flight, move.needed).reach
                                     : full_reach(flight).value;
}

MovementRules movement_rules(Host host, const DistanceTable& table) {
    switch (host) {
    case Host::THost:
        return {host,      &table,         tens_of_each,           truncated_fuel,
                host_step, host_shortfall, EmptyTank::MovesAsUsual};
    case Host::PHost:
        return {host,       nullptr,         nearest_tens_of_sum,          truncated_fuel,
                phost_step, phost_shortfall, EmptyTank::CreepsOneLightYear};
    case Host::PHostAccurate:
        return {host,
                nullptr,
                nullptr,
                accurate_fuel,
                phost_step,
                accurate_shortfall,
                EmptyTank::CreepsOneLightYear};
    case Host::Nu:
        return {host, nullptr, tens_of_sum, truncated_fuel, host_step, nu_shortfall, EmptyTank::MovesAsUsual};
    }
    reject("there is no host number {}", static_cast<int>(host));
}

std::string_view host_key(Host host) {
    static constexpr std::array<std::string_view, 4> keys{"thost", "phost", "phost-accurate", "nu"};
    return keys.at(static_cast<std::size_t>(host));
}

std::string_view host_title(Host host) {
    static constexpr std::array<std::string_view, 4> titles{"HOST", "PHost", "PHost (accurate fuel)",
                                                            "Planets.nu"};
    return titles.at(static_cast<std::size_t>(host));
}

Host parse_host(std::string_view text, std::string_view place) {
    const std::string typed = folded(text);
    for (const Host host : all_hosts) {
        if (typed == folded(host_key(host)) || typed == folded(host_title(host))) {
            return host;
        }
    }
    reject("{}: {} is not one of thost, phost, phost-accurate, nu", place, quoted_value(text));
}

} // namespace warpline
