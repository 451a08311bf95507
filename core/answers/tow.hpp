#pragma once

#include "answers/arrival_reply.hpp"
#include "answers/given_values.hpp"
#include "answers/json_fwd.hpp"
#include "answers/ship_description.hpp"

namespace warpline {

/// The towed masses with which a ship reaches its waypoint.
struct TowQuestion {
    ShipDescription ship;
};

struct TowReply : ArrivalReply {};

void read_fields(const JsonValue& given, TowQuestion& question);
TowReply answer(const World& world, const TowQuestion& question);
void to_json(Json& json, const TowReply& reply);

} // namespace warpline
