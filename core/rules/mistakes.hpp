#pragma once

#include "rules/movement.hpp"

#include <string>

namespace warpline {

/// What a client says of a move. It need not say everything.
struct Claim {
    std::optional<int> end_dx;
    std::optional<int> end_dy;
    std::optional<Kilotons> fuel_left;
    std::optional<Kilotons> fuel_used;

    bool fits(const Flight& flight, const Move& move) const;
};

struct Diagnosis {
    std::string_view cause; ///< a fixed key, for counting
    std::string explanation;
};

/// The first known mistake that turns the right answer into `claim`, or the cause "unexplained".
Diagnosis diagnose(const MovementRules& rules, const Flight& flight, const Claim& claim);

} // namespace warpline
