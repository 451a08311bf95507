#include "fleet/audit.hpp"
#include "base/text.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "commands/moves_csv.hpp"
#include "commands/scenario.hpp"
#include "commands/turn_commands.hpp"
#include "io/table.hpp"
#include "text/audit_words.hpp"
#include "text/scorecard_words.hpp"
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
             {"blind_matches", entry.blind.matches},
             {"predicted", with_confidence({{"end", predicted.end}, {"fuel_left", predicted.fuel_left}},
                                           predicted.doubts)},
             {"actual", entry.actual
                            ? Json{{"end", entry.actual->position}, {"fuel_left", entry.actual->fuel}}
                            : Json()},
             {"cause", entry.mismatch ? Json(cause_text(entry)) : Json()},
             {"note", later_turn_note(entry)}});
    }
    return json;
}

void print_audit(const Console& console, const Game& before, std::vector<AuditEntry> entries,
                 bool with_idle) {
    console.line("{}", audit_headline(entries));
    console.line("Player {}, turn {} to {}; {}", before.player, before.turn, before.turn + 1,
                 host_text(before));
    if (before.bare_result) {
        console.line("{}", bare_result_note);
    }
    std::stable_partition(entries.begin(), entries.end(),
                          [](const AuditEntry& entry) { return entry.mismatch.has_value(); });
    const auto is_idle = [](const AuditEntry& entry) { return !entry.mismatch && entry.predicted.stays(); };
    std::stable_partition(entries.begin(), entries.end(), std::not_fn(is_idle));
    const auto idle = with_idle ? 0 : std::erase_if(entries, is_idle);
    Table table({"id", "name", "predicted", "fuel", "actual", "fuel", ""});
    for (const AuditEntry& entry : entries) {
        const std::string note = later_turn_note(entry);
        table.add({cell(entry.ship.id), entry.ship.name, point_text(entry.predicted.end),
                   cell(entry.predicted.fuel_left), entry.actual ? point_text(entry.actual->position) : "",
                   entry.actual ? cell(entry.actual->fuel) : "",
                   (entry.mismatch ? cause_text(entry) : "matches") + (note.empty() ? "" : "; " + note)});
    }
    console.write(entries.empty() ? "" : "\n" + table.aligned());
    if (idle > 0) {
        console.line("\n{} stayed as predicted. --all lists every ship.",
                     counted(static_cast<int>(idle), "idle ship"));
    }
}

} // namespace

Exit run_audit(const Options& options, const Console& console) {
    if (!options.turns.later_turn) {
        return run_archive_audit(options, console);
    }
    const Game before = open_game(options.game, options.path, console);
    const std::vector<AuditEntry> entries =
        audit(before, open_game(options.game, options.turns.later_turn, console, true));
    if ((options.json || options.csv) && before.bare_result) {
        console.warn(bare_result_note);
    }
    if (options.json) {
        print_json(console, audit_json(before, entries));
    } else if (options.csv) {
        console.write(moves_csv_header());
        for (const AuditEntry& entry : entries) {
            console.write(moves_csv_row(before, entry));
        }
    } else {
        print_audit(console, before, entries, options.all);
    }
    const bool differs =
        std::any_of(entries.begin(), entries.end(), [](const AuditEntry& entry) { return entry.mismatch; });
    return differs ? Exit::Differs : Exit::Answered;
}

} // namespace warpline::cli
