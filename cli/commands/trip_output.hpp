#pragma once

#include "commands/json.hpp"
#include "trips/trip.hpp"

namespace warpline::cli {

Json turn_json(const TurnRecord& turn);
Json robbery_json(const Robbery& robbery);

/// The trip turn by turn, in aligned columns.
std::string turn_table(const World& world, const Trip& trip);

} // namespace warpline::cli
