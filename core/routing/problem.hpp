#pragma once

#include "routing/bound.hpp"
#include "routing/effort.hpp"
#include "routing/guide.hpp"

namespace warpline::routing {

/// A ship's moves and their prices, which do not depend on where it is going. Built as they are needed.
class Repertoire {
public:
    Repertoire(const World& world, const Ship& ship, Warp top_warp,
               Vessel::FuelWeighs weighs = Vessel::FuelWeighs::AsUsual);

    Vessel& vessel() { return vessel_; }
    Warp top_warp() const { return top_warp_; }
    FuelTable& table(MoveSet::Choice choice);

private:
    struct PricedMoves {
        PricedMoves(Vessel& vessel, Warp top_warp, MoveSet::Choice choice)
            : moves(vessel.world(), vessel.ship(), top_warp, choice), table(vessel, moves) {}
        MoveSet moves;
        FuelTable table;
    };

    Vessel vessel_;
    Warp top_warp_;
    std::map<MoveSet::Choice, PricedMoves> priced_;
};

/// One decision: is there a route of exactly these turns that starts with this load and finishes so?
struct Attempt {
    int turns = 0;
    Kilotons load;
    Finish finish;
};

/// One request, with all that the searches for it share.
struct Problem {
    Problem(Repertoire& its_repertoire, const RouteRequest& its_request, Effort& its_effort);

    /// The attempt for routes that cost no more than `cost`.
    Attempt attempt(int turns, Kilotons cost) const;
    /// The range of costs that there can be.
    MassRange costs() const;
    /// No route of these turns costs less. None if the bounds rule out every cost up to `most`.
    std::optional<Kilotons> lower_bound(int turns, Kilotons most);

    /// Whether a route of this length can only arrive by the shorter way round, so that `along` holds for it.
    bool has_one_heading(double length) const;
    /// The part of the way from `at` to the destination that lies along the way from the start.
    double along_to_go(Position at) const;

    /// A ramscoop leaves only freak ways to arrive empty, which are not worth a long search.
    bool is_nearly_hopeless() const {
        return request.arrive_empty && vessel.ship().can(Ability::Ramscoop) &&
               world.settings().ramscoop_fuel_per_ly > 0;
    }
    bool is_cloaked();
    bool straight_is_too_risky();
    /// Whether leaving the fields around the start, and entering those around the destination, is too much
    /// already.
    bool every_way_is_too_risky();

    /// The cells from which a ship may end up at `goal`.
    const std::vector<Position>& entrances(Position goal);

    Repertoire& repertoire;
    Vessel& vessel;
    const World& world;
    RouteRequest request;
    Effort& effort;
    Position start;
    Offset way;
    /// Where a dearer order for the same step can be the better one, this has them all.
    FuelTable& table;
    DistanceBound lengths;
    DistanceBound along;
    WellGuide wells;

private:
    bool passes_bounds(const Attempt& attempt);

    std::map<Position, std::vector<Position>> entrances_;
};

} // namespace warpline::routing
