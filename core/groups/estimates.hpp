#pragma once

#include "groups/group.hpp"

#include <limits>

namespace warpline::groups {

// Rough costs, in fractions of a kiloton. They only choose which ships to pair, and where. No answer rests on
// them.

inline constexpr double out_of_reach = std::numeric_limits<double>::infinity();

/// What a ship's engine makes of a distance in some turns, with the best mix of warps.
class Pace {
public:
    Pace(const World& world, const Departure& departure);

    /// For a ship that arrives with this mass.
    double burn(double mass, double distance, int turns) const;

private:
    struct Speed {
        double reach = 0;
        double share = 0; ///< of the mass, that a full turn burns
    };
    std::vector<Speed> speeds_; ///< the lower convex hull, from standing still
    double pull_;
};

struct Traveller {
    const Member* member = nullptr;
    int index = 0; ///< in its group
    Pace pace;
    Arrival arrival;
    double most_fuel = 0; ///< that it can set out with
};

/// Fuel that a traveller would lack counts many times over.
double cost_alone(const Space& space, const Traveller& traveller, int turns);

/// Two ships come together, and one tows the other from there or hands it fuel.
struct Pairing {
    Position at;
    int turn = 0;
    Aid aid = Aid::Tow;
    double cost = out_of_reach;
};

Pairing best_pairing(const World& world, const Traveller& lead, const Traveller& follower, int turns,
                     Aid aid);

Transit transit_alone(const Traveller& traveller, int turns);
Transits transits_together(const Traveller& lead, const Traveller& follower, const Pairing& pairing,
                           int turns);

} // namespace warpline::groups
