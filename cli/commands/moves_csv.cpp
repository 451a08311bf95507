#include "commands/moves_csv.hpp"

#include "io/table.hpp"
#include "text/audit_words.hpp"
#include "text/doubt_words.hpp"
#include "text/scorecard_words.hpp"
#include "turn/missions.hpp"

namespace warpline::cli {
namespace {

std::vector<std::string> move_cells(const Game& before, const AuditEntry& entry, const Ship& actual) {
    const Ship& ship = entry.ship;
    const TurnRecord& predicted = entry.predicted;
    return {std::string(host_key(before.host.kind)),
            cell(before.turn),
            cell(ship.id),
            cell(ship.position.x),
            cell(ship.position.y),
            cell(predicted.aim.x),
            cell(predicted.aim.y),
            cell(ship.orders.warp),
            cell(ship.design.hull_id),
            cell(ship.design.engine_id),
            cell(ship.design.factors.at(ship.orders.warp)),
            cell(ship.can(Ability::Gravitonic) ? 1 : 0),
            cell(ship.mass()),
            cell(ship.fuel),
            cell(predicted.flight.towed),
            std::string(mission_key(ship.orders.mission)),
            cell(ship.damage),
            cell(actual.position.x),
            cell(actual.position.y),
            cell(actual.fuel),
            cell(predicted.end.x),
            cell(predicted.end.y),
            cell(predicted.fuel_left),
            cell(before.bare_result ? 0 : 1),
            entry.mismatch ? cause_text(entry) : later_turn_note(entry),
            cell(before.player),
            std::string(confidence_key(predicted.doubts)),
            cell(entry.mismatch ? 0 : 1),
            cell(entry.blind.matches ? 1 : 0),
            std::string(entry.mismatch ? mismatch_key(*entry.mismatch) : "")};
}

} // namespace

std::string moves_csv_header() {
    return csv_line({"host",
                     "turn",
                     "ship",
                     "x",
                     "y",
                     "waypoint_x",
                     "waypoint_y",
                     "warp",
                     "hull",
                     "engine",
                     "fuel_factor",
                     "gravitonic",
                     "mass",
                     "fuel",
                     "tow_mass",
                     "mission",
                     "damage",
                     "observed_x",
                     "observed_y",
                     "observed_fuel",
                     "predicted_x",
                     "predicted_y",
                     "predicted_fuel",
                     "orders_known",
                     "notes",
                     "player",
                     "confidence",
                     "matches",
                     "blind_matches",
                     "cause"});
}

std::string moves_csv_row(const Game& before, const AuditEntry& entry) {
    return entry.actual ? csv_line(move_cells(before, entry, *entry.actual)) : "";
}

} // namespace warpline::cli
