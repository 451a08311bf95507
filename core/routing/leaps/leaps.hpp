#pragma once

#include "routing/terms.hpp"
#include "trips/account.hpp"
#include "trips/party.hpp"
#include "turn/passage.hpp"

// A leap is a hyperjump, or the passing of a gate: a chunnel or a wormhole.
namespace warpline::routing {

struct Gate {
    enum class Kind {
        Opens, ///< the ship's own chunnel, from wherever it is
        Rides, ///< the chunnel of another own ship, for all that end their move at its place
        Wormhole,
    };

    Kind kind = Kind::Wormhole;
    Position entrance;
    Position exit;
    double radius = 0; ///< of a wormhole's entrance
    int opener = 0;    ///< unless it is the ship itself
    int mate = 0;
    OrderChanges
        standing_by; ///< for a chunnel's ends, the opener first, with the fuel that they take from below
    /// The ships that play its turn. Only the most promising gates have been tried, and have any.
    std::vector<Ship> company;

    bool is_chunnel() const { return kind != Kind::Wormhole; }
};

/// The distances at which a jump can end, before any warp well.
struct JumpRing {
    double inner = 0; ///< 0 on a wrapped map so small that a jump may end near its start
    double outer = 0; ///< 0 for a ship that does not jump

    /// The least that has to be flown besides exactly so many jumps, to end this far away.
    double gap(double distance, int jumps) const {
        return std::max({0.0, distance - jumps * outer, jumps == 1 ? inner - distance : 0});
    }
};

/// The leaps that a request allows a ship. The ends of a chunnel stay where they are, and take any fuel
/// that they lack from the planet below.
struct Leaps {
    JumpRing ring;
    std::vector<Gate> gates; ///< the most promising first

    bool jumps() const { return ring.outer > 0; }
    bool empty() const { return !jumps() && gates.empty(); }
    bool has(Gate::Kind kind) const {
        return std::any_of(gates.begin(), gates.end(), [&](const Gate& gate) { return gate.kind == kind; });
    }
};

inline const Leaps no_leaps;

Leaps leaps_for(const World& world, const Ship& ship, const Terms& terms, const FuelAccount& account,
                const std::function<bool(const Gate&)>& is_left_out = {});

/// The orders with the friendly code or the mission that the leaps demand.
Orders leaping(const World& world, Orders orders, bool jumps, const Gate* gate);

/// Whether a jump to this waypoint lands on it. Routes make no other jumps, since those end on the ring too.
bool is_on_the_ring(const World& world, Offset waypoint);

/// A chunnel's ends with their courses, which wait for it until that turn, counted from 0.
std::vector<Ship> chunnel_ends(const World& world, const Gate& gate, int turn, const OrderChanges& changes);

/// Plays that turn with the gate's company, for `ship` at its new place.
TurnRecord play_at_gate(const World& world, const Gate& gate, const Ship& ship, int turn);

/// The end of a turn in which the ship has passed the gate, without the events that no other turn may have.
/// None if it has not come out where the gate leads.
std::optional<Landing> landing_beyond(const Gate& gate, const TurnRecord& turn);

} // namespace warpline::routing
