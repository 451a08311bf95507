#pragma once

#include "groups/group.hpp"
#include "routing/front.hpp"

#include <array>
#include <memory>
#include <tuple>

namespace warpline::groups {

/// Finds the courses of legs, and remembers what its searches need. For one thread.
class Pilot {
public:
    enum class Care {
        OneWarp,   ///< aimed at the goal
        Straight,  ///< the same, with a change of warp
        GoesRound, ///< the same, or a search where that will not do
    };

    explicit Pilot(const SearchControl& control);
    ~Pilot();

    /// Gives each leg its course. Returns the first that has none, or null.
    const Leg* steer(const Group& group, Legs& legs, Care care);

    /// A leg's fuel on its present course, with that of a ship in tow.
    struct Burden {
        Kilotons at_start;
        Kilotons at_end;
    };
    /// Looks briefly for cheaper courses, by warp wells and by rounding. One burden for each leg.
    void refine(const Group& group, Legs& legs, std::span<const Burden> burdens);

    routing::MoveSets& move_sets() { return moves_; }
    const routing::MoveSet& moves_of(const Group& group, int member);

    /// The route search's whole answer for a group of one.
    const routing::Findings& front_of(const Group& group, const Venture& venture);

    bool is_cancelled() const { return control_.cancelled && control_.cancelled(); }

private:
    class Desk;

    Desk& desk_of(const Ship& ship);
    std::vector<Steering> any_course(const Group& group, const Leg& leg);
    static void refine_leg(const Group& group, Leg& leg, const Burden& burden, Desk& desk);

    SearchControl control_;
    routing::MoveSets moves_;
    std::map<int, std::unique_ptr<Desk>> desks_; ///< by ship
    std::int64_t spent_in_vain_ = 0;
    std::map<std::tuple<int, int, Position, Position, int, int>, std::vector<Steering>> ways_round_;
    std::map<std::pair<Position, int>, routing::Findings> fronts_; ///< by goal and most turns
};

} // namespace warpline::groups
