#pragma once

#include <span>

#include "fleet/patient.hpp"
#include "trips/fleet_future.hpp"

namespace warpline {

/// A fix is tried with only the ships that it is known to get at. This plays it with the whole fleet, for any
/// others.
class WholePlan {
public:
    struct Entry {
        const Patient* patient = nullptr;
        Fix* fix = nullptr;
    };

    explicit WholePlan(const World& world);

    /// Each fix that changes the turns of further ships is played again with them.
    void check(std::span<const Entry> entries);

private:
    void check_together(std::span<const Entry> entries) const;

    const World& world_;
    int turns_;
    std::vector<int> everyone_;
    std::optional<FleetFuture> as_planned_; ///< once it is needed
};

} // namespace warpline
