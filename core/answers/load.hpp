#pragma once

#include "answers/arrival_reply.hpp"
#include "answers/given_values.hpp"
#include "answers/json_fwd.hpp"
#include "answers/ship_description.hpp"

namespace warpline {

/// The fuel loads with which a ship reaches its waypoint, whichever of its towed masses it pulls.
struct LoadQuestion {
    ShipDescription ship;
};

struct LoadReply : ArrivalReply {};

void read_fields(const JsonValue& given, LoadQuestion& question);
LoadReply answer(const World& world, const LoadQuestion& question);
void to_json(Json& json, const LoadReply& reply);

} // namespace warpline
