#pragma once

#include "turn/record.hpp"
#include "turn/world.hpp"

namespace warpline {

/// The likely cause of a difference between a prediction and what the host did.
enum class Mismatch {
    Gone,
    OrdersChanged,
    OrdersNotKnown,
    Damaged,
    OtherHost,
    NotPulled,
    NotJumped,
    TowLost,
    NotMoved,
    UnseenWell,
    FuelMovedLater,
    CloakFailed,
    CargoMovedLater,
    Estimate,
    Unexplained,
};

struct AuditEntry {
    Ship ship; ///< as it was ordered
    TurnRecord predicted;
    std::optional<Ship> actual;       ///< none if the player no longer has it
    std::optional<Mismatch> mismatch; ///< none if position and fuel are as predicted
    Host agreeing_host = Host::THost; ///< for Mismatch::OtherHost
    Kilotons beamed_up;               ///< what the prediction took from the later turn
};

/// Predicts from `before` and compares with `after`. An InputError unless they are one player's consecutive
/// turns.
std::vector<AuditEntry> audit(Game before, const Game& after);

} // namespace warpline
