#pragma once

#include "groups/least_fuel.hpp"
#include "groups/trial.hpp"

#include <functional>

// A meeting in one number of turns: who flies alone, who stops for fuel, and who helps whom.

namespace warpline::groups {

/// A member that no engine of the group gets there in time.
std::optional<int> member_too_far(const Group& group, const Task& task);

struct BestMeeting {
    Trial trial;
    Trial each_alone; ///< how it fails if no ship helps another and none stops; empty if that works
    std::optional<Obstacle> obstacle; ///< the most telling of all that were met
};

/// `earlier` are the transits of the plan with a turn less.
BestMeeting best_meeting(const Group& group, const Task& task, Pilot& pilot, const Transits& earlier,
                         const std::function<LeastFuel&()>& least);

} // namespace warpline::groups
