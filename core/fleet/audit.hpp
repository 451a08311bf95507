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

/// Where a ship would have ended under the other reading of a disputed rule.
struct OtherReading {
    Doubt doubt;
    Position end;
    Kilotons fuel_left;
};

/// The prediction that the earlier turn alone gives.
struct BlindPrediction {
    bool is_exact = false;
    bool matches = false;
    bool differs = false; ///< from the one that used the later turn
};

struct AuditEntry {
    Ship ship; ///< as it was ordered
    TurnRecord predicted;
    std::optional<Ship> actual;         ///< with the fuel that the host left it; none if it is gone
    std::optional<Mismatch> mismatch;   ///< none if position and fuel are as predicted
    Host agreeing_host = Host::THost;   ///< for Mismatch::OtherHost
    Kilotons beamed_up;                 ///< what the prediction took from the later turn
    std::optional<Kilotons> fuel_shown; ///< in the later turn, where the host's mass gives another amount
    bool fuel_is_unsure = false;        ///< the later loading cannot be told from the host's work
    BlindPrediction blind;
    std::vector<OtherReading> other_readings;

    /// The ship is in both turns, and was ordered to move, was towed or did move.
    bool is_move() const;
};

/// Predicts from `before` and compares with `after`. An InputError unless they are one player's consecutive
/// turns.
std::vector<AuditEntry> audit(Game before, const Game& after);

} // namespace warpline
