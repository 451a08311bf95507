#include "answers/given_values.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace warpline {

int given_number(const JsonValue& value, Range allowed) {
    return value.number(allowed);
}

Kilotons given_mass(const JsonValue& value) {
    return {value.number(bounds::mass)};
}

IdOrName given_id_or_name(const JsonValue& value) {
    value.expect(value.is_text() || value.is_number(), "an id or a name");
    return value.is_text() ? value.text() : std::to_string(value.number(any_int));
}

MassRange given_mass_range(const JsonValue& value) {
    if (!value.is_list()) {
        return {given_mass(value), given_mass(value)};
    }
    const auto [low, high] = value.pair(bounds::mass.low, bounds::mass.high);
    value.expect(low <= high, "written with the lower mass first");
    return {{low}, {high}};
}

PointOrName given_place(const JsonValue& value) {
    value.expect(value.is_text() || value.is_list(), "a name, or a point such as [25, 0]");
    return value.is_text() ? PointOrName(value.text()) : value.point();
}

std::vector<PointOrName> given_places(const JsonValue& value) {
    const std::vector<JsonValue> entries = value.is_list() ? value.list(0, limits::legs) : std::vector{value};
    if (!entries.empty() && entries.front().is_number()) {
        return {given_place(value)};
    }
    std::vector<PointOrName> places;
    std::ranges::transform(entries, std::back_inserter(places), given_place);
    return places;
}

void refuse_other_keys(const JsonValue& question) {
    if (const auto unknown = question.unknown_keys(); !unknown.empty()) {
        reject("{} is not one of this question's keys: {}", quoted_value(unknown.front().second),
               joined(question.asked_keys(), ", "));
    }
}

} // namespace warpline
