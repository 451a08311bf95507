#include "answers/arrival_reply.hpp"

#include "answers/json_values.hpp"
#include "answers/orders_json.hpp"
#include "base/limits.hpp"
#include "trips/what_if.hpp"

#include <algorithm>
#include <utility>

namespace warpline {

Ship under_way(const AskedShip& asked, const ShipDescription& described) {
    const bool standing = !described.warp && !asked.ship.course && asked.ship.orders.warp.value == 0;
    return standing ? at_warp(asked.ship, {limits::warp}) : asked.ship;
}

Json with_arrivals(Json json, const ArrivalReply& reply) {
    const Ship& ship = reply.ship;
    const ArrivalSets& sets = reply.sets;
    json.update({{"host", reply.world->game().host.kind},
                 {"warp", ship.orders.warp},
                 {"arrives_fuelled", sets.fuelled},
                 {"arrives_empty", sets.empty},
                 {"arrives", sets.either},
                 {"summary", reply.sentences.front()},
                 {"notes", reply.notes},
                 {"changes", sets.changes},
                 {"dangers", dangers_json(*reply.world, sets.dangers)}});
    if (!ship.victims.empty() && ship.orders.mission == Mission::Rob) {
        json["largest_draining_load"] = std::max(0_kt, largest_draining_load(ship));
    }
    return with_confidence(std::move(json), sets.doubts);
}

} // namespace warpline
