#pragma once

#include "fleet/field_reports.hpp"

namespace warpline {

/// In whole light years, as the host reports it.
int shown_radius(const World& world, const Field& field);

/// "Web 12", "Mines 7" or "New mines".
std::string field_title(const Field& field);

/// "swept by ship 4 (1200) and the base at Tallow (300)"; "ship 9 lays 3600". Empty if the field only decays.
std::string field_work_text(const World& world, const FieldReport& report);

/// "gone next turn", "gone in 4 turns", or "lasts".
std::string field_end_text(const FieldReport& report);

/// All that is known of the field, in one line.
std::string field_text(const World& world, const FieldReport& report);

std::string fields_sentence(const std::vector<FieldReport>& reports);
std::string sweeping_sentence(const World& world, const Ship& ship, const std::vector<Sweep>& sweeps);
std::string laying_sentence(const World& world, const Ship& ship, LightYears radius, const LayingNeed& need);

} // namespace warpline
