#include "answers/json_values.hpp"

#include "text/danger_words.hpp"
#include "text/doubt_words.hpp"
#include "text/words.hpp"

#include <type_traits>
#include <variant>

namespace warpline {

void to_json(Json& json, Kilotons mass) {
    json = mass.value;
}
void to_json(Json& json, LightYears distance) {
    json = distance.value;
}
void to_json(Json& json, Warp warp) {
    json = warp.value;
}
void to_json(Json& json, Position at) {
    json = Json::array({at.x, at.y});
}
void to_json(Json& json, Offset by) {
    json = Json::array({by.dx, by.dy});
}
void to_json(Json& json, MassRange range) {
    json = Json::array({range.low, range.high});
}
void to_json(Json& json, Outcome outcome) {
    json = outcome_key(outcome);
}
void to_json(Json& json, Host host) {
    json = host_key(host);
}

Json field_value_json(const FieldValue& value) {
    return std::visit(
        []<typename Value>(const Value& plain) {
            if constexpr (std::is_same_v<Value, std::monostate>) {
                return Json();
            } else {
                return Json(plain);
            }
        },
        value);
}

Json with_confidence(Json json, const Doubts& doubts) {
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

Json dangers_json(const World& world, const std::vector<Danger>& dangers) {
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

} // namespace warpline
