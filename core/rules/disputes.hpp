#pragma once

#include "rules/doubt.hpp"
#include "rules/movement.hpp"

#include <span>

namespace warpline {

/// Another reading of a disputed rule.
struct RivalReading {
    Doubt doubt;
    Flags<Host> hosts;
    void (*adopt)(MovementRules&);
};

std::span<const RivalReading> rival_readings();

/// The unknown rules that this move rests on, and the disputed ones whose other reading would change it.
Doubts doubts_about(const MovementRules& rules, const Flight& flight, const Move& move);

} // namespace warpline
