#pragma once

#include "groups/matching.hpp"
#include "groups/pilot.hpp"

#include <memory>

namespace warpline::groups {

/// What no plan for a group can do better than.
///
/// No kiloton is carried more cheaply than by the best of the ship's own engine and those that could tow it,
/// and a tow never costs less than its two masses would apart. So each ship is flown alone with that engine
/// and with fuel that weighs nothing.
class LeastFuel {
public:
    LeastFuel(const Group& group, Pilot& pilot);
    ~LeastFuel();

    /// Nothing if the plan beats the bound, which shows that it does not hold here.
    Kilotons below(const GroupPlan& plan, const Venture& venture, Pilot& pilot);

    /// Whether the ships cannot get there on the fuel that there is.
    bool rules_out(const Venture& venture, Pilot& pilot);

    /// In one turn no ships meet on the way, so that each tow's saving is known exactly.
    struct OneTurn {
        Matching tows;
        double burn = 0; ///< at the least, and absurdly much if a ship cannot get there
    };
    OneTurn in_one_turn(const Venture& venture, Pilot& pilot, bool is_careful) const;

private:
    struct Models;

    /// `most` or more if it is at least that much.
    Kilotons of(const Venture& venture, Pilot& pilot, Kilotons most);
    bool covers(const Venture& venture);
    Kilotons weightless(int member, const Venture& venture, Kilotons most);

    const Group& group_;
    std::vector<std::unique_ptr<Models>> models_; ///< by member
    int most_tows_ = 0;
};

} // namespace warpline::groups
