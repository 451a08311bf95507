#pragma once

#include <span>

#include "fleet/fix.hpp"
#include "fleet/forecast.hpp"
#include "trips/account.hpp"

namespace warpline {

/// A ship with warnings, on which fixes are tried.
class Patient {
public:
    /// `fleet` is by rising id, and `was` one of it. All must outlive this.
    Patient(const Lookout& lookout, std::span<const ShipForecast> fleet, const ShipForecast& was);

    const Lookout& lookout() const { return lookout_; }
    const World& world() const { return lookout_.world(); }
    const Ship& ship() const { return *was_.ship; }
    const ShipForecast& was() const { return was_; }
    /// How the ship would fly if fuel were no object.
    const Trip& as_meant() const { return as_meant_; }
    int turns_meant() const { return turns_meant_; }
    /// No fix but a rescue takes longer.
    int deadline() const { return 2 * turns_meant_ + 2; }

    /// It has somewhere to go.
    bool is_sent() const {
        return ship().destination() != ship().position || ship().orders.intercepts() ||
               !ship().orders.later_waypoints.empty();
    }
    bool is_in_tow() const { return was_.next.events.has(Event::Towed); }
    /// Which is steered as a whole. PCC2 would even put a ship of its fleets back on its leader's course.
    bool is_in_a_convoy() const { return world().game().convoy_of(ship().id) != nullptr; }
    bool may_be_steered() const { return !is_in_tow() && !is_in_a_convoy(); }

    /// Plays the fix's proposal with the ships that it can get at and these `others`, and notes all that
    /// comes of it.
    void play(Fix& fix, const std::vector<int>& others = {}) const;
    /// The fix as played, if it leaves the ship with much less at stake. `is_past` says that this turn's part
    /// of the warning is not held against it.
    std::optional<Fix> tried(Fix fix, const Warning& warning, bool is_past = false);
    /// The worst that came of a fix which would have cured the warning.
    std::optional<Warning> drawback_for(Concern concern) const;

private:
    bool keeps_the_intent(const Fix& fix) const;

    const Lookout& lookout_;
    std::span<const ShipForecast> fleet_;
    const ShipForecast& was_;
    Trip as_meant_;
    int turns_meant_ = 1;
    Position end_meant_;
    std::map<Concern, Warning> drawbacks_;
};

/// A fix of these changes, in which each load names its giver.
Fix fix_by(Fix::Way way, const OrderChanges& changes, const World& world, const FuelAccount& account);

/// A fix by what a search has found.
Fix fix_by(Fix::Way way, Option plan, const World& world);

} // namespace warpline
