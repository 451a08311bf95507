#pragma once

#include "routing/schedule.hpp"

#include <functional>

namespace warpline::routing {

/// Closes in on the cheapest schedule of one number of turns: from above by finding schedules, and from below
/// by exhausting the costs at which there is none. Flights and leaps bring their own ways of trying a cost.
class CostBracket {
public:
    /// `costs` runs from a lower bound to the most that is of interest.
    CostBracket(MassRange costs, bool any_will_do) : open_(costs), any_will_do_(any_will_do) {}

    enum class Result { Found, NoneUpToThisCost, NoneAtThisCost, Unknown };

    /// Looks for a schedule of no more than that cost, and passes a find to `consider`.
    using Probe = std::function<Result(Kilotons)>;

    void consider(const std::optional<Schedule>& schedule);

    /// How fast the costs that are tried rise from the bound.
    struct Gallop {
        Kilotons first_stride;
        bool is_steep = false; ///< for a probe whose misses take as long as its finds
    };

    /// These two are for a probe that may overlook a schedule.
    void search_from_below(const Probe& probe, Gallop gallop) { least_not_missed(probe, gallop); }
    void search_from_above(const Probe& probe);

    /// For a probe that overlooks none, so that each miss raises the bound.
    void prove_from_below(const Probe& probe, Kilotons first_stride = {}) {
        open_.low = least_not_missed(probe, {first_stride});
    }

    /// The costs that would be an improvement, and are not ruled out.
    MassRange open() const { return open_; }
    const std::optional<Schedule>& best() const { return best_; }
    bool is_settled() const { return open_.low > open_.high; }
    bool is_done() const { return is_settled() || (best_ && any_will_do_); }

private:
    Kilotons least_not_missed(const Probe& probe, Gallop gallop);

    MassRange open_;
    bool any_will_do_;
    std::optional<Schedule> best_;
};

} // namespace warpline::routing
