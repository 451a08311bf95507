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

    /// For the plans that stop for fuel, if this one does, and otherwise for those that do not.
    Kilotons below(const Option& plan, const Task& task, Pilot& pilot, bool others_have_stops = false);

    /// Whether the ships cannot get there on the fuel that there is.
    bool rules_out(const Task& task, Pilot& pilot);

    /// In one turn no ships meet on the way, so that each tow's saving is known exactly.
    struct OneTurn {
        Matching tows;
        double burn = 0; ///< at the least, and absurdly much if a ship cannot get there
    };
    OneTurn in_one_turn(const Task& task, Pilot& pilot, bool is_careful) const;

private:
    struct Models;

    /// `most` or more if it is at least that much. None if a member is too far away.
    std::optional<Kilotons> of(const Task& task, Pilot& pilot, Kilotons most);
    bool covers(const Task& task);
    Kilotons fuel_on_the_way(const Task& task, bool at_bases_only) const;
    std::optional<Kilotons> weightless(int member, const Task& task, Kilotons most);

    const Group& group_;
    std::vector<std::unique_ptr<Models>> models_; ///< by member
    int most_tows_ = 0;
};

} // namespace warpline::groups
