#pragma once

#include "answers/given_values.hpp"
#include "answers/json_fwd.hpp"
#include "distance/emulation.hpp"
#include "turn/world.hpp"

#include <optional>
#include <string_view>

namespace warpline {

/// The true distance, and the one that the host bills.
struct DistanceQuestion {
    Offset offset;
    std::optional<Arithmetic> arithmetic; ///< in place of the host's way
};

struct DistanceReply {
    double length = 0;
    LightYears exact;
    LightYears billed;
};

void read_fields(const JsonValue& given, DistanceQuestion& question);
DistanceReply answer(const World& world, const DistanceQuestion& question);
void to_json(Json& json, const DistanceReply& reply);

/// "emulated", "exact" or "x87"
std::string_view arithmetic_key(Arithmetic arithmetic);
/// An InputError for any other text.
Arithmetic arithmetic_named(std::string_view text);

} // namespace warpline
