#pragma once

#include "turn/collision.hpp"
#include "turn/minefields.hpp"
#include "turn/world.hpp"

#include <limits>

namespace warpline::routing {

/// A place on the way to the destination.
struct Landmark {
    Position at;
    double pull = 0; ///< the most that its warp well saves
    double rest = 0; ///< to be flown from here, by way of the best landmarks that follow
    double from_start = 0;
    double risk_ahead = 0;
    bool passed_by = false; ///< a corner of a detour, where no turn has to end
    std::vector<int> next;  ///< the landmarks worth heading for from here
};

/// Landmarks that a heuristic search heads for. The first is the destination, and the last the start.
using Itinerary = std::vector<Landmark>;

/// What the warp wells can save between two places, if every turn could end in one at will.
class WellGuide {
public:
    /// Planets that no way of `longest` can pass are left out.
    WellGuide(const World& world, Position start, Position destination,
              double longest = std::numeric_limits<double>::infinity());

    /// Makes `shortest` allow for things that no route touches.
    void go_round(std::span<const Zone> zones);

    /// No route flies less than this.
    double shortest() const { return shortest_; }

    /// The destination, and the planets that a route of no more than this length can visit.
    std::vector<Landmark> within(double length) const;

    /// The few planets whose wells promise the most.
    Itinerary promising() const;

private:
    const Space& space_;
    Position start_;
    std::vector<Landmark> landmarks_; ///< the destination, then by the length of a route through them
    double shortest_ = 0;
};

/// Lowers each landmark's `rest` to what it is by way of the others, if a turn may end in the well of any at
/// will.
void shorten_rests(const Space& space, std::vector<Landmark>& landmarks);

/// The same for `from_start`, with no hop from one to the next that is longer than `longest_hop`.
void shorten_ways_from_start(const Space& space, std::vector<Landmark>& landmarks,
                             double longest_hop = std::numeric_limits<double>::infinity());

/// For each of the places, the least that is flown to get there from `start`, which is one of them, if a turn
/// may end in the well of any of them at will. No hop from one to the next is longer than `longest_hop`, and
/// it is infinite if none leads there.
std::vector<double> ways_from(const World& world, Position start, std::span<const Position> places,
                              double longest_hop = std::numeric_limits<double>::infinity());

/// The least that is flown to the landmark, whose well does the rest.
inline double flown_to(const Space& space, Position from, const Landmark& to) {
    return std::max(0.0, length(space.way(from, to.at)) - to.pull);
}

/// The least that remains to be flown from `at` by way of `stop`.
inline double to_go(const Space& space, Position at, const Landmark& landmark) {
    return flown_to(space, at, landmark) + landmark.rest;
}

/// What a detour keeps clear of.
struct Shunned {
    std::vector<Circle> obstacles;
    std::span<const MinedArea> fields;
    double max_risk = 1;
    bool cloaked = false;
};

/// The ways round between two places that have been worked out, each less risky than the one before.
using KnownDetours = std::vector<Itinerary>;

/// A short way around the obstacles, with no more than that risk in the minefields. None if the straight way
/// will do, or if there is no other. `shared` serves later calls that differ only in the risk.
std::optional<Itinerary> detour(const World& world, Position start, Position destination, Shunned shunned,
                                KnownDetours* shared = nullptr);

} // namespace warpline::routing
