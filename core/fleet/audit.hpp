#pragma once

#include "turn/record.hpp"
#include "turn/world.hpp"

namespace warpline {

struct AuditEntry {
    Ship ship; ///< as it was ordered
    TurnRecord predicted;
    std::optional<Ship> actual; ///< none if the player no longer has it
    bool matches = false;       ///< in position and fuel
    std::string cause;          ///< of a difference, or "unexplained"
    std::string note;           ///< what the prediction took from the later turn
};

/// Predicts from `before` and compares with `after`. An InputError unless they are one player's consecutive
/// turns.
std::vector<AuditEntry> audit(Game before, const Game& after);

} // namespace warpline
