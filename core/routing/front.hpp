#pragma once

#include "routing/problem.hpp"

namespace warpline::routing {

/// By default the front goes on for this many turns after its fastest route.
inline constexpr int turns_beyond_fastest = 8;

/// A course, and what is known of it.
struct Finding {
    Course course;
    Kilotons lower_bound;
    Unproven unproven;
    std::optional<ConstantWarp> constant_warp;
};

struct Findings {
    std::vector<Finding> found; ///< each slower and cheaper than the one before
    Unproven unproven;          ///< why there may be courses at numbers of turns that have none
    bool faster_is_ruled_out = false;
    int max_turns = 0;
    std::optional<int> enemies_arrive_in;
};

/// A way round what is to be avoided, if that is needed, and the way by the best wells.
std::vector<Itinerary> itineraries_for(const Problem& problem);

/// The courses that need no more than one tank.
Findings one_tank_front(Problem& problem);

/// The routes that stop for fuel at own planets, of up to `most_turns`, fastest first.
std::vector<Route> refuelling_routes(Problem& problem, int most_turns);

} // namespace warpline::routing
