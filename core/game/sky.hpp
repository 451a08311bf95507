#pragma once

#include "warpline/units.hpp"

#include <cmath>
#include <optional>
#include <string>
#include <vector>

namespace warpline {

struct Circle {
    Position centre;
    LightYears radius;
    bool has_rim = true;

    bool operator==(const Circle&) const = default;
};

struct Storm {
    int id = 0;
    Position centre;
    LightYears radius;
    int voltage = 0; ///< odd while it grows
    Warp warp;
    int heading = 0; ///< degrees clockwise from north
    int parent = 0;  ///< the storm that this is a further cloud of
};

/// One end of a wormhole.
struct Wormhole {
    int id = 0;
    Position at;
    std::optional<Position> exit; ///< if it has been seen
    bool is_entrance = true;
    std::optional<int> mass; ///< this and the next: PHost only
    int instability = 0;     ///< percent, at most
};

struct Star {
    int id = 0;
    std::string name;
    Position centre;
    LightYears core;
    int mass = 0;
    int temperature = 0;

    double halo() const { return std::sqrt(mass); }
    bool is_neutron_star() const { return core.value >= 5 && core.value <= 10; }
};

struct BlackHole {
    int id = 0;
    std::string name;
    Position centre;
    LightYears core;
    LightYears band; ///< the width of each

    static constexpr int bands = 9;
    LightYears outer_radius() const { return {core.value + bands * band.value}; }
};

/// A debris disk, or one of the circles of a nebula.
struct Region {
    int id = 0;
    std::string name;
    Position centre;
    LightYears radius;
};

/// What is on the map besides planets, ships and minefields. Each list is sorted by id.
struct Sky {
    std::vector<Storm> storms;
    std::vector<Wormhole> wormholes;
    std::vector<Star> stars;
    std::vector<BlackHole> black_holes;
    std::vector<Region> nebulas;
    std::vector<Region> debris_disks;
};

} // namespace warpline
