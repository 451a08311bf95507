#pragma once

#include "rules/doubt.hpp"
#include "rules/movement.hpp"

namespace warpline {

/// What a client says of a move. It need not say everything.
struct Claim {
    std::optional<int> end_dx;
    std::optional<int> end_dy;
    std::optional<Kilotons> fuel_left;
    std::optional<Kilotons> fuel_used;

    bool fits(const Flight& flight, const Move& move) const;
};

enum class Mistake {
    Overflow,
    NoShortageRule,
    ExactRoot,
    TowDropped,
    TowRounding,
    ShortageTwice,
    OtherHost,
    DisputedRule,
    Unexplained
};

struct Diagnosis {
    Mistake mistake = Mistake::Unexplained;
    Host host = Host::THost;              ///< for OtherHost
    Doubt dispute = Doubt::JustPastReach; ///< for DisputedRule
    bool also_no_shortage_rule = false;
};

/// The first known mistake that turns the right answer into `claim`.
Diagnosis diagnose(const MovementRules& rules, const Flight& flight, const Claim& claim);

} // namespace warpline
