#pragma once

#include "io/console.hpp"
#include "text/danger_words.hpp"
#include "text/words.hpp"
#include "trips/missions.hpp"
#include "trips/what_if.hpp"

#include <nlohmann/json.hpp>

namespace warpline {

using Json = nlohmann::ordered_json;

inline void to_json(Json& json, Kilotons mass) {
    json = mass.value;
}
inline void to_json(Json& json, LightYears distance) {
    json = distance.value;
}
inline void to_json(Json& json, Warp warp) {
    json = warp.value;
}
inline void to_json(Json& json, Position at) {
    json = Json::array({at.x, at.y});
}
inline void to_json(Json& json, Offset by) {
    json = Json::array({by.dx, by.dy});
}
inline void to_json(Json& json, MassRange range) {
    json = Json::array({range.low, range.high});
}
inline void to_json(Json& json, Outcome outcome) {
    json = outcome_key(outcome);
}
inline void to_json(Json& json, Host host) {
    json = host_key(host);
}

/// Only what changes.
inline void to_json(Json& json, const OrderChange& change) {
    json = {{"ship", change.ship}};
    const auto put = [&](const char* key, const auto& value) {
        if (value) {
            json[key] = *value;
        }
    };
    put("warp", change.warp);
    put("waypoint", change.waypoint);
    put("later_waypoints", change.later_waypoints);
    put("mission", change.mission ? std::optional(mission_key(*change.mission)) : std::nullopt);
    put("target", change.target != 0 ? std::optional(change.target) : std::nullopt);
    put("friendly_code", change.friendly_code);
    put("more_fuel", change.more_fuel != 0_kt ? std::optional(change.more_fuel) : std::nullopt);
    put("more_supplies", change.more_supplies != 0_kt ? std::optional(change.more_supplies) : std::nullopt);
}

namespace cli {

template <typename Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

inline Json with_confidence(Json json, const Doubts& doubts) {
    json["confidence"] = confidence_key(doubts);
    json["reasons"] = reasons(doubts);
    Json& list = json["doubts"] = Json::array();
    for (const Remark& remark : doubts.remarks()) {
        list.push_back({{"kind", kind_key(remark.doubt)}, {"text", remark_text(remark)}});
        if (const std::optional<Ending>& other = remark.otherwise) {
            list.back()["otherwise"] = {{"turn", other->turn},
                                        {"end", other->at},
                                        {"fuel_left", other->fuel_left},
                                        {"lost", other->is_lost}};
        }
    }
    return json;
}

inline Json dangers_json(const World& world, const std::vector<Danger>& dangers) {
    Json list = Json::array();
    for (const Danger& danger : dangers) {
        list.push_back({{"kind", danger_key(danger.kind)},
                        {"turn", danger.turn},
                        {"fatal", danger.fatal},
                        {"text", danger_text(world, danger)}});
        if (danger.chance) {
            list.back()["chance"] = *danger.chance;
        }
    }
    return list;
}

/// An order has its friendly code only where that has to change.
inline Json with_code(Json json, const std::optional<std::string>& friendly_code) {
    if (friendly_code) {
        json["friendly_code"] = *friendly_code;
    }
    return json;
}

inline std::string json_text(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

inline void print_json(const Console& console, const Json& json) {
    console.line("{}", json_text(json));
}

} // namespace cli
} // namespace warpline
