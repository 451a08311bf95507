#pragma once

#include "trips/party.hpp"
#include "turn/collision.hpp"
#include "turn/passage.hpp"

#include <set>

namespace warpline {

/// What a solver keeps a party's leader, and the own ship in its tow, away from.
class Perils {
public:
    enum class Avoids {
        Death,
        Harm, ///< too: radiation, dangerous storms and the like, but for what the ship is in already
    };

    /// `farthest` is how far from its start the ship may get.
    Perils(const World& world, const Party& party, Avoids avoids, double farthest);

    const World& world() const { return world_; }
    const Space& space() const { return world_.space(); }
    bool has_storms() const { return !storms_.empty(); }
    bool empty() const { return zones_.empty() && !has_storms() && !has_radiation_; }

    /// Whether no move can be irradiated.
    bool shuns_radiation() const { return shuns_radiation_; }

    /// Whether the path touches something that does not move.
    bool bars(Path path, bool jumped = false) const;

    /// For the move of that turn, counted from 1, and the storms that then find the ship.
    bool bars(const Landing& landing, int turn) const;

    /// Whether a storm bars ending that turn there, however the ship comes.
    bool has_a_storm_at(Position at, int turn) const { return is_in_a_storm({.at = at, .fuel = 1_kt}, turn); }

    const std::vector<Zone>& zones() const { return zones_; }

    /// Something that does not move, and that no way to this place can keep clear of.
    const Zone* zone_around(Position at) const;

    /// What a detour should go round: those things, and the storms that the ship could meet.
    const std::vector<Circle>& obstacles() const { return obstacles_; }

    /// Whether staying there may rule a route out.
    bool may_bar_waiting_at(Position at) const;

    /// Whether a base there would take the cargo, or the mission break the ship up.
    bool bars_a_stop_at(Position at) const;

    /// Whether a base there would fill a tank.
    bool refuels_at(Position at) const;

private:
    /// A cloud of a storm that may be dangerous.
    struct Storm {
        int turn = 0; ///< after whose move it finds ships, counted from 1
        Circle reach;
        const Weather* weather = nullptr;
    };

    void add_harmful_zones(const Ship& ship, Position start);
    void add_storms(const Ship& leader, Avoids avoids, double farthest);
    void add_storm_obstacle(const Weather& weather, Circle around);
    bool is_in_a_storm(const Landing& landing, int turn) const;

    const World& world_;
    std::vector<Ship> ships_; ///< the leader has 1 kt of fuel
    std::vector<Zone> zones_;
    std::vector<Circle> obstacles_;
    std::vector<Storm> storms_;
    std::set<int> avoided_storms_; ///< even where they do not kill
    bool has_radiation_ = false;
    bool shuns_radiation_ = false;
};

} // namespace warpline
