#pragma once

#include "base/json_value.hpp"
#include "formats/records.hpp"

// The members that many objects from Planets.nu have in common.
namespace warpline {

int nu_id(const JsonValue& entry);
Position nu_position(const JsonValue& entry);
/// 0 if missing.
Kilotons nu_amount(const JsonValue& entry, std::string_view key);
/// Printable, of a bounded length, and empty if missing.
std::string nu_text(const JsonValue& entry, std::string_view key);

/// Those whose value is not 0, false or empty.
std::vector<std::string_view> keys_in_use(const JsonValue& entry);

/// Makes a feature of each that has no rule. `bearer` has all but the name.
void note_unplayed_keys(const JsonValue& entry, Feature bearer, Game& game);

} // namespace warpline
