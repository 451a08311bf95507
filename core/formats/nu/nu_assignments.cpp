#include "formats/nu/nu_assignments.hpp"

#include "formats/nu/nu_sections.hpp"
#include "turn/missions.hpp"

#include <nlohmann/json.hpp>

namespace warpline {
namespace {

void assign_drop(Json& members, const Drop& drop) {
    members["transfertargettype"] = drop.empty()       ? 0
                                    : drop.planet != 0 ? transfer_to_planet
                                                       : transfer_overboard;
    members["transfertargetid"] = drop.empty() ? 0 : drop.planet;
    for (const Commodity commodity : commodities) {
        if (commodity != Commodity::Money) {
            members["transfer" + nu_key(commodity)] = goods_in(drop)[commodity].value;
        }
    }
}

} // namespace

std::string nu_key(Commodity commodity) {
    return std::string(commodity == Commodity::Fuel    ? "neutronium"
                       : commodity == Commodity::Money ? "megacredits"
                                                       : commodity_key(commodity));
}

Json nu_assignments(const Ship& before, const Ship& after, const Space& space) {
    Json members = Json::object();
    for (const Commodity commodity : commodities) {
        if (carried(after, commodity) != carried(before, commodity)) {
            members[nu_key(commodity)] = carried(after, commodity).value;
        }
    }
    if (after.drop != before.drop) {
        assign_drop(members, after.drop);
    }
    const Orders& was = before.orders;
    const Orders& now = after.orders;
    if (space.fold(now.waypoint) != space.fold(was.waypoint)) {
        // Across the seam of a wrapped map, the client has a waypoint beyond the edge.
        const Position target = after.position + space.way(after.position, now.waypoint);
        members["targetx"] = target.x;
        members["targety"] = target.y;
    }
    if (now.warp != was.warp) {
        members["warp"] = now.warp.value;
    }
    if (mission_of(now) != mission_of(was)) {
        members["mission"] = now.mission_in_game.value().number.value();
        members["mission1target"] = mission_of(now).target;
        members["mission2target"] = 0;
    }
    if (now.friendly_code != was.friendly_code) {
        members["friendlycode"] = now.friendly_code;
    }
    return members;
}

} // namespace warpline
