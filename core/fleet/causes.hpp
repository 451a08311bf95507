#pragma once

#include "fleet/audit.hpp"

namespace warpline {

/// Finds the likely cause where a ship did not do as predicted.
class Investigator {
public:
    explicit Investigator(const World& world) : world_(world) {}

    /// Also notes in the entry which other host agrees, if that is the cause.
    Mismatch cause(AuditEntry& entry);

private:
    std::optional<Mismatch> cause_of_position(const AuditEntry& entry) const;
    std::optional<Mismatch> cause_of_fuel(const AuditEntry& entry) const;
    std::optional<Host> host_that_agrees(const AuditEntry& entry);
    bool fits_orders_read_back(const AuditEntry& entry) const;
    /// Where the ship would have ended on its own, with nothing towing it.
    Position end_alone(const Ship& ship) const;

    Kilotons fuel_left_of(const Ship& ship) const;

    const World& world_;
    std::map<Host, std::vector<TurnRecord>> by_host_;
};

inline bool agrees(const TurnRecord& predicted, const Ship& actual) {
    return predicted.end == actual.position && predicted.fuel_left == actual.fuel;
}

} // namespace warpline
