#pragma once

#include "fleet/audit.hpp"

#include <string>
#include <string_view>

namespace warpline {

/// As JSON and CSV spell it: "tow-lost".
std::string_view mismatch_key(Mismatch cause);
/// For any number of ships.
std::string mismatch_words(Mismatch cause);

/// All that the comparison took from the later turn, if anything.
std::string later_turn_note(const AuditEntry& entry);

/// "Ships whose position and fuel are as predicted: 3 of 4."
std::string audit_headline(const std::vector<AuditEntry>& entries);

/// Why a turn that was just kept will tell little. Empty if it holds orders.
std::string_view kept_turn_caveat(const Game& game);

} // namespace warpline
