#pragma once

// The values of a question in JSON. Each function throws an InputError that names the field.

#include "answers/bounds.hpp"
#include "answers/naming.hpp"
#include "base/json_value.hpp"

#include <vector>

namespace warpline {

int given_number(const JsonValue& value, Range allowed);
Kilotons given_mass(const JsonValue& value);
IdOrName given_id_or_name(const JsonValue& value);

/// [low, high], or one mass for both.
MassRange given_mass_range(const JsonValue& value);

/// [x, y], or text.
PointOrName given_place(const JsonValue& value);

/// A list of places, or one alone.
std::vector<PointOrName> given_places(const JsonValue& value);

/// An InputError for a key that nothing has asked for, since a misspelt one would change the answer.
void refuse_other_keys(const JsonValue& question);

} // namespace warpline
