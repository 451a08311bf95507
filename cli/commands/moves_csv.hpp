#pragma once

#include "fleet/audit.hpp"

#include <string>

// An audit as CSV. It holds no names, so that a player can pass it on.
namespace warpline::cli {

std::string moves_csv_header();

/// Empty for a ship that is gone.
std::string moves_csv_row(const Game& before, const AuditEntry& entry);

} // namespace warpline::cli
