#pragma once

#include "fleet/audit.hpp"

namespace warpline {

/// Empty for a ship that did as predicted.
std::string cause_text(const AuditEntry& entry);

/// What the prediction took from the later turn, if anything.
std::string note_text(const AuditEntry& entry);

} // namespace warpline
