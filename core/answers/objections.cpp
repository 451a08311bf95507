#include "answers/objections.hpp"

#include "answers/json_values.hpp"

#include <algorithm>

namespace warpline {

Objections objections_to(const Plan& plan, const Game& unplanned) {
    return {
        unplanned.faults, conflicts_of(plan, unplanned),
        std::ranges::any_of(plan.set_aside, [](const auto& entry) { return !is_displaced(entry.second); })};
}

void add_objections(Json& json, const Objections& objections) {
    json["faults"] = Json::array();
    for (const TurnFault& fault : objections.faults) {
        json["faults"].push_back({{"ship", fault.ship != 0 ? Json(fault.ship) : Json()},
                                  {"position", fault.at},
                                  {"text", fault.text}});
    }
    json["conflicts"] = Json::array();
    for (const Conflict& conflict : objections.conflicts) {
        json["conflicts"].push_back({{"ship", conflict.ship},
                                     {"field", conflict.field},
                                     {"planned", field_value_json(conflict.planned)},
                                     {"found", field_value_json(conflict.found)}});
    }
}

} // namespace warpline
