#pragma once

#include "groups/courses.hpp"

namespace warpline::groups {

/// What has come of some legs.
struct Trial {
    Legs legs;
    std::optional<GroupPlan> plan;      ///< which the whole turn has borne out
    std::vector<Kilotons> missing;      ///< by member
    std::vector<Pilot::Burden> burdens; ///< by leg
    int failing_member = Leg::nobody;   ///< in the replay

    Kilotons all_missing() const;

    /// A plan beats none, and a small shortage a large one.
    bool is_better_than(const Trial& other) const;
    std::optional<Hindrance> hindrance(const Group& group, int turns) const;
};

/// Shares out the fuel for legs that have their courses, and replays the orders.
Trial try_legs(const Group& group, const Venture& venture, Legs legs);

/// The same legs on the route search's courses, if that is better.
Trial refined(const Group& group, const Venture& venture, Pilot& pilot, Trial trial);

/// Keeps the one that tells the player more.
void note_hindrance(std::optional<Hindrance>& kept, const std::optional<Hindrance>& next);

} // namespace warpline::groups
