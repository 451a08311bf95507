#pragma once

#include "groups/pilot.hpp"
#include "trips/answer.hpp"

namespace warpline::groups {

/// What has come of some transits.
struct Trial {
    Transits transits;
    std::optional<Option> plan;                               ///< which the whole turn has borne out
    std::vector<Kilotons> missing;                            ///< by member
    std::vector<Pilot::Burden> burdens;                       ///< by transit
    std::vector<std::map<Position, Kilotons>> taken_at_stops; ///< by member
    int failing_member = Transit::nobody;                     ///< in the replay
    int new_tows = 0;                                         ///< where the terms want none
    int without_way_on = 0;                                   ///< members

    Kilotons all_missing() const;

    /// A plan beats none, and a small shortage a large one.
    bool is_better_than(const Trial& other) const;
    std::optional<Obstacle> obstacle(const Group& group, int turns) const;
};

/// Shares out the fuel for transits that have their moves, and replays the orders.
Trial try_transits(const Group& group, const Task& task, Transits transits);

/// The same transits with the route search's moves, if that is better.
Trial refined(const Group& group, const Task& task, Pilot& pilot, Trial trial);

/// For a trial that lacks fuel: the same with stops at own planets, if that lacks less.
Trial refuelled(const Group& group, const Task& task, Pilot& pilot, Trial trial);

/// For a trial with a plan: one that takes fewer orders, at a cost that a player would pay for that.
std::optional<Trial> plainer(const Group& group, const Task& task, Pilot& pilot, const Trial& trial);

/// Adds the plan and its plainer `twin`, fully played. The twin takes the plan's place, unless that is
/// proven the cheaper.
void list_with_twin(const World& world, Option plan, std::optional<Trial> twin, Doubts doubts_of_goal,
                    std::vector<Option>& options);

/// The obstacle for a ship that is lost even if it waits.
std::optional<Obstacle> doom_of(const Group& group, int member);

/// Keeps the one that tells the player more.
void note_obstacle(std::optional<Obstacle>& kept, const std::optional<Obstacle>& next);

} // namespace warpline::groups
