#pragma once

#include "answers/json_fwd.hpp"
#include "live/entering.hpp"
#include "live/live_turn.hpp"

#include <functional>

namespace warpline {

/// Gets the parts of a reply, each as soon as it is known.
using Tell = std::function<void(const Json&)>;

/// A live turn with its plan played, and what is still to be entered for that.
struct LiveView {
    explicit LiveView(const LiveTurn& opened);

    const LiveTurn& turn;
    World world; ///< with the plan
    Entering waiting;

    bool is_waiting(int ship_id) const;
};

/// `steps` and `entry` for the part that a click enters, and `by_hand` for the other.
Json entering_json(const LiveView& view, const Entering& entering);

/// Another plan that the player can take in place of the turn's.
struct Offer {
    std::string text;
    Plan plan;
    std::vector<std::string> notes;
    std::vector<std::string> risks; ///< that the player has to see a second time before they are entered
};

/// It has `orders` if one click may enter them: nothing else is waiting, and there is no such risk.
Json offer_json(const LiveView& view, const Offer& offer);

} // namespace warpline
