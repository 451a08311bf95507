#pragma once

#include "distance/table.hpp"

#include <warpline/movement.hpp>

#include <array>
#include <optional>
#include <string_view>

namespace warpline {

inline constexpr std::array all_hosts{Host::THost, Host::PHost, Host::PHostAccurate, Host::Nu};

/// As options and files spell it: "thost".
std::string_view host_key(Host host);
/// As people say it: "HOST".
std::string_view host_title(Host host);
/// The host with this key, in any case. Otherwise an InputError that starts with `place`.
Host parse_host(std::string_view text, std::string_view place);

/// What a ship does when it cannot pay for its move.
struct Shortfall {
    double reach = 0; ///< the distance permitted, in light years
    Offset step;
};

enum class EmptyTank { MovesAsUsual, CreepsOneLightYear, Stays };

/// One host's arithmetic for a move. Rules read these fields and never ask which host it is.
struct MovementRules {
    Host host = Host::THost;
    const DistanceTable* distances = nullptr; ///< null where the host's distance is exact
    std::int64_t (*mass_in_tens)(Kilotons ship, Kilotons towed) = nullptr; ///< null in the accurate model
    Kilotons (*fuel_needed)(const MovementRules&, const Flight&) = nullptr;
    Offset (*step)(Offset waypoint, LightYears reach) = nullptr;
    Shortfall (*run_short)(const MovementRules&, const Flight&, Kilotons needed) = nullptr;
    EmptyTank empty_tank = EmptyTank::MovesAsUsual;
    int fuel_percent = 100; ///< by the discounts of Planets.nu

    /// PHost's accurate model bills the real distance and the whole mass.
    bool is_accurate() const { return host == Host::PHostAccurate; }
};

/// `table` must outlive the rules. Only HOST uses it.
MovementRules movement_rules(Host host, const DistanceTable& table = DistanceTable::built_in());

/// W: how far a full turn goes.
constexpr LightYears full_reach(Warp warp, bool gravitonic) {
    return {warp.value * warp.value * (gravitonic ? 2 : 1)};
}
constexpr LightYears full_reach(const Flight& flight) {
    return full_reach(flight.warp, flight.gravitonic);
}

/// A ship without fuel cannot tow.
constexpr Kilotons mass_in_tow(const Flight& flight) {
    return flight.fuel > 0_kt ? flight.towed : 0_kt;
}

/// Whether the ship has no fuel, under a host that does not let it fly then.
constexpr bool is_adrift(const MovementRules& rules, const Flight& flight) {
    return flight.fuel == 0_kt && rules.empty_tank != EmptyTank::MovesAsUsual;
}

/// The turn rule. Every prediction of a move, anywhere in Warpline, is a call of this function.
Move fly(const MovementRules& rules, const Flight& flight);

/// R: the distance that the step of this move was taken with.
double permitted_reach(const MovementRules& rules, const Flight& flight, const Move& move);

} // namespace warpline
