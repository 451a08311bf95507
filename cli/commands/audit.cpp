#include "fleet/audit.hpp"
#include "base/text.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "commands/scenario.hpp"
#include "io/table.hpp"
#include "text/audit_words.hpp"
#include "trips/what_if.hpp"

namespace warpline::cli {
namespace {

constexpr std::string_view bare_result_note =
    "OLD is a bare result without the orders that were sent, so a difference says nothing about the host. "
    "Give the unpacked folder instead.";

Json audit_json(const Game& before, const std::vector<AuditEntry>& entries) {
    Json json{{"host", before.host.kind},
              {"player", before.player},
              {"turn", before.turn},
              {"bare_result", before.bare_result},
              {"ships", Json::array()}};
    for (const AuditEntry& entry : entries) {
        const TurnRecord& predicted = entry.predicted;
        json["ships"].push_back(
            {{"id", entry.ship.id},
             {"name", entry.ship.name},
             {"matches", !entry.mismatch},
             {"predicted", with_confidence({{"end", predicted.end}, {"fuel_left", predicted.fuel_left}},
                                           predicted.doubts)},
             {"actual", entry.actual
                            ? Json{{"end", entry.actual->position}, {"fuel_left", entry.actual->fuel}}
                            : Json()},
             {"cause", entry.mismatch ? Json(cause_text(entry)) : Json()},
             {"note", note_text(entry)}});
    }
    return json;
}

/// Holds no names, so that a player can pass it on.
std::string moves_csv(const Game& before, const std::vector<AuditEntry>& entries) {
    Table table({"host",        "turn",        "ship",           "x",
                 "y",           "waypoint_x",  "waypoint_y",     "warp",
                 "hull",        "engine",      "fuel_factor",    "gravitonic",
                 "mass",        "fuel",        "tow_mass",       "mission",
                 "damage",      "observed_x",  "observed_y",     "observed_fuel",
                 "predicted_x", "predicted_y", "predicted_fuel", "orders_known",
                 "notes"});
    for (const AuditEntry& entry : entries) {
        const Ship& ship = entry.ship;
        const TurnRecord& predicted = entry.predicted;
        if (const auto& actual = entry.actual) {
            table.add({std::string(host_key(before.host.kind)),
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
                       cell(actual->position.x),
                       cell(actual->position.y),
                       cell(actual->fuel),
                       cell(predicted.end.x),
                       cell(predicted.end.y),
                       cell(predicted.fuel_left),
                       cell(before.bare_result ? 0 : 1),
                       entry.mismatch ? cause_text(entry) : note_text(entry)});
        }
    }
    return table.csv();
}

void print_audit(const Console& console, const Game& before, std::vector<AuditEntry> entries,
                 std::ptrdiff_t matching) {
    console.line("Ships whose position and fuel are as predicted: {} of {}.", matching, entries.size());
    console.line("Player {}, turn {} to {}; {}", before.player, before.turn, before.turn + 1,
                 host_text(before));
    if (before.bare_result) {
        console.line("{}", bare_result_note);
    }
    std::stable_partition(entries.begin(), entries.end(),
                          [](const AuditEntry& entry) { return entry.mismatch.has_value(); });
    Table table({"id", "name", "predicted", "fuel", "actual", "fuel", ""});
    for (const AuditEntry& entry : entries) {
        const std::string note = note_text(entry);
        table.add({cell(entry.ship.id), entry.ship.name, point_text(entry.predicted.end),
                   cell(entry.predicted.fuel_left), entry.actual ? point_text(entry.actual->position) : "",
                   entry.actual ? cell(entry.actual->fuel) : "",
                   (entry.mismatch ? cause_text(entry) : "matches") + (note.empty() ? "" : "; " + note)});
    }
    console.write(entries.empty() ? "" : "\n" + table.aligned());
}

} // namespace

Exit run_audit(const Options& options, const Console& console) {
    const Game before = open_game(options.game, options.first, console);
    const std::vector<AuditEntry> entries =
        audit(before, open_game(options.game, options.second, console, true));
    const auto matching = std::count_if(entries.begin(), entries.end(),
                                        [](const AuditEntry& entry) { return !entry.mismatch; });
    if ((options.json || options.csv) && before.bare_result) {
        console.warn(bare_result_note);
    }
    if (options.json) {
        print_json(console, audit_json(before, entries));
    } else if (options.csv) {
        console.write(moves_csv(before, entries));
    } else {
        print_audit(console, before, entries, matching);
    }
    return matching == std::ssize(entries) ? Exit::Answered : Exit::Differs;
}

} // namespace warpline::cli
