#include "answers/distance.hpp"

#include "answers/bounds.hpp"
#include "answers/json_values.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "distance/isqrt.hpp"
#include "rules/fuel.hpp"

#include <array>
#include <cstddef>
#include <string>

namespace warpline {
namespace {

/// In the order of Arithmetic.
constexpr std::array<std::string_view, 3> arithmetic_keys{"emulated", "exact", "x87"};

} // namespace

void read_fields(const JsonValue& given, DistanceQuestion& question) {
    question.offset = {given["dx"].number(bounds::coordinate), given["dy"].number(bounds::coordinate)};
    if (const std::optional<std::string> name = given.get("arithmetic", &JsonValue::text)) {
        question.arithmetic = arithmetic_named(*name);
    }
}

DistanceReply answer(const World& world, const DistanceQuestion& question) {
    const Offset offset = question.offset;
    return {length(offset), exact_distance(offset),
            question.arithmetic ? distance_function(*question.arithmetic)(offset)
                                : measured_distance(world.rules().movement, offset)};
}

void to_json(Json& json, const DistanceReply& reply) {
    json = {{"exact", reply.exact}, {"host", reply.billed}, {"true_distance", reply.length}};
}

std::string_view arithmetic_key(Arithmetic arithmetic) {
    return arithmetic_keys.at(static_cast<std::size_t>(arithmetic));
}

Arithmetic arithmetic_named(std::string_view text) {
    for (std::size_t i = 0; i < arithmetic_keys.size(); ++i) {
        if (folded(text) == arithmetic_keys[i]) {
            return static_cast<Arithmetic>(i);
        }
    }
    reject("{}: {} is not one of emulated, exact, x87", "arithmetic"_field, quoted_value(text));
}

} // namespace warpline
