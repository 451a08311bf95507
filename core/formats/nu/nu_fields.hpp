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

} // namespace warpline
