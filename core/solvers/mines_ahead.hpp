#pragma once

#include "turn/minefields.hpp"

namespace warpline {

/// The hostile fields that a search holds one ship's moves against, turn by turn.
class MinesAhead {
public:
    /// Without `counts_on_clearing`, the fields stay as they are now.
    MinesAhead(const World& world, const FieldForecast& fields, const Ship& ship, bool counts_on_clearing);

    /// Turns count from 0.
    const MinedAreas& in(int turn) const { return by_turn_[stage(turn)]; }

    /// From the last stage on the fields stay the same.
    int stage(int turn) const { return std::min(turn, static_cast<int>(by_turn_.size()) - 1); }

    /// Each as small as it ever gets, for a bound.
    const MinedAreas& least() const { return least_; }

    /// Each as it is when the ship could first get to it, for a guess at the way.
    const MinedAreas& when_met() const { return when_met_; }

private:
    std::vector<MinedAreas> by_turn_;
    MinedAreas least_;
    MinedAreas when_met_;
};

} // namespace warpline
