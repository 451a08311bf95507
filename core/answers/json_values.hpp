#pragma once

#include "answers/json_fwd.hpp"
#include "plans/ship_state.hpp"
#include "turn/danger.hpp"
#include "turn/world.hpp"

#include <optional>
#include <vector>

#include <nlohmann/json.hpp>

// The JSON of the values that many replies have.
namespace warpline {

void to_json(Json& json, Kilotons mass);
void to_json(Json& json, LightYears distance);
void to_json(Json& json, Warp warp);
void to_json(Json& json, Position at);
void to_json(Json& json, Offset by);
void to_json(Json& json, MassRange range);
void to_json(Json& json, Outcome outcome);
void to_json(Json& json, Host host);

template <typename Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

Json field_value_json(const FieldValue& value);

/// Adds `confidence`, `reasons` and `doubts`.
Json with_confidence(Json json, const Doubts& doubts);

Json dangers_json(const World& world, const std::vector<Danger>& dangers);

} // namespace warpline
