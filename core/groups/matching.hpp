#pragma once

#include <vector>

namespace warpline::groups {

/// What it saves if one ship serves another.
struct Offer {
    int lead = 0;
    int follower = 0;
    double gain = 0; ///< a whole number
};

struct Matching {
    std::vector<Offer> taken; ///< no ship is in two
    double most_gain = 0;     ///< of any matching; that of `taken`, unless the search was cut short
};

/// Ships are numbered below `count`.
Matching best_matching(int count, std::vector<Offer> offers);

} // namespace warpline::groups
