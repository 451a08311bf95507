#pragma once

#include "turn/field_forecast.hpp"

namespace warpline {

class Turn;

/// The minefields for the ships that one Turn plays. The rest of the fleet works on them as the world's
/// forecast has it. Most turns never ask for the fields, and most others find that forecast true, so nothing
/// is worked out until it is needed.
class FieldBook {
public:
    /// Turns count from 1.
    FieldWork& work_in(int turn);
    const FieldTurn& in(const Turn& ships, int turn) const;

    FieldForecast forecast(const Turn& ships) const;

    /// From now on the fields are these, whatever the ships do. They must outlive the book.
    void fix(const FieldForecast& fields) { fixed_ = &fields; }

    /// For another world.
    void read_anew() { known_.clear(); }

private:
    FieldWork of_the_fleet(const Turn& ships, int turn) const;

    std::vector<FieldWork> work_;
    mutable std::vector<std::shared_ptr<const FieldTurn>> known_; ///< the next turn's first
    const FieldForecast* fixed_ = nullptr;
};

} // namespace warpline
