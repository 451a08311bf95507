#pragma once

#include "answers/asked_ship.hpp"
#include "answers/json_fwd.hpp"
#include "solvers/towing.hpp"

#include <string>
#include <vector>

namespace warpline {

/// What the replies about tows and about loads share: the masses with which the ship arrives.
struct ArrivalReply {
    const World* world = nullptr;
    Ship ship;
    ArrivalSets sets;
    std::vector<std::string> sentences; ///< the first is the summary
    std::vector<std::string> notes;
};

/// A game's ship that was standing gets the top warp, unless it is given one.
Ship under_way(const AskedShip& asked, const ShipDescription& described);

/// Adds all of the reply to `json`.
Json with_arrivals(Json json, const ArrivalReply& reply);

} // namespace warpline
