#pragma once

#include "trips/alarm.hpp"

#include <functional>

// How much mine risk a ship takes where the player has set no limit.

namespace warpline {

/// Risks that differ by no more count as equal.
inline constexpr double risk_tolerance = 0.01;

/// The highest risk that is as good as the `least`. No risk at all has no equal, and one that needs the
/// player's leave is no equal of one that does not.
inline double risk_as_good_as(double least) {
    if (least == 0) {
        return 0;
    }
    return least <= grave_chance ? std::min(least + risk_tolerance, grave_chance) : least + risk_tolerance;
}

/// The least risk that `look` comes upon, given one that is `known` to be possible. That function gets a
/// limit, and returns the risk of what it has found within it.
inline double least_risk(double known, const std::function<std::optional<double>(double)>& look) {
    if (known == 0 || look(0)) {
        return 0;
    }
    // Mostly the known way is the best already, which one look just below it shows.
    double fails = 0;
    bool looks_just_below = true;
    // A risk that nobody is advised to take need not be known to the point.
    constexpr int most_looks_at_a_grave_risk = 4;
    for (int looks = 0;
         known - fails > risk_tolerance && (fails < grave_chance || looks < most_looks_at_a_grave_risk);
         ++looks) {
        const double middle =
            fails < grave_chance && known > grave_chance ? grave_chance : (known + fails) / 2;
        const double limit = looks_just_below ? known - risk_tolerance : middle;
        const std::optional<double> found = look(limit);
        if (!found && looks_just_below) {
            break;
        }
        (found ? known : fails) = std::min(found.value_or(limit), limit);
        looks_just_below = found && !looks_just_below;
    }
    return known;
}

} // namespace warpline
