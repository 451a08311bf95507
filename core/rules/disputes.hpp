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

/// The rules with the other reading of this point, if it is one about the move.
MovementRules other_side_of(Doubt doubt, MovementRules rules);

/// The unknown rules that this move rests on.
Doubts unknown_rules(const MovementRules& rules, const Flight& flight, const Move& move);

/// Those, and the disputed ones whose other reading would change it.
Doubts doubts_about(const MovementRules& rules, const Flight& flight, const Move& move);

} // namespace warpline
