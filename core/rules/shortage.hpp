#pragma once

#include "rules/movement.hpp"

// Where a ship ends that has less fuel, f, than its move needs, N. Its tank is empty afterwards.
namespace warpline {

/// R = ERnd(W * f / N). The share scales the full reach although N is the price of the way to the waypoint,
/// so a ship arrives at a near waypoint that it cannot pay for.
Shortfall host_shortfall(const MovementRules& rules, const Flight& flight, Kilotons needed);

/// R = the least whole distance that costs more than f.
Shortfall phost_shortfall(const MovementRules& rules, const Flight& flight, Kilotons needed);

/// R = (100000 * W / F) * ln(M / (M - f))
Shortfall accurate_shortfall(const MovementRules& rules, const Flight& flight, Kilotons needed);

/// R = min(s, W) * f / N
Shortfall nu_shortfall(const MovementRules& rules, const Flight& flight, Kilotons needed);

} // namespace warpline
