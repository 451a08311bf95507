#include "commands/audit.hpp"

#include "answers/audit.hpp"
#include "base/text.hpp"
#include "commands/moves_csv.hpp"
#include "commands/opening.hpp"
#include "commands/situation.hpp"
#include "io/json_output.hpp"
#include "io/table.hpp"
#include "text/audit_words.hpp"
#include "text/scorecard_words.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

namespace warpline::cli {
namespace {

constexpr std::string_view bare_result_note =
    "OLD is a bare result without the orders that were sent, so a difference says nothing about the host. "
    "Give the unpacked folder instead.";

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

Game later_turn(const AuditOptions& options, const Console& console) {
    GameOptions later = options.game;
    later.path = options.later_turn;
    const FittedPlan fitted = opened_plan(later, /*as_received=*/true);
    for (const std::string& warning : fitted.game.warnings) {
        console.warn("in the later turn, " + warning);
    }
    return with_chosen_rules(with_plan(fitted.game, fitted.plan), later);
}

} // namespace

Exit run_audit(const AuditOptions& options, const Console& console) {
    if (!options.later_turn) {
        return run_archive_audit(options, console);
    }
    const OpenGame game(options.game, console);
    const Game& before = game.world.game();
    const AuditReply reply = answer(game.world, AuditQuestion{later_turn(options, console)});
    if ((options.json || options.csv) && before.bare_result) {
        console.warn(bare_result_note);
    }
    if (options.json) {
        print_json(console, reply);
    } else if (options.csv) {
        console.write(moves_csv_header());
        for (const AuditEntry& entry : reply.entries) {
            console.write(moves_csv_row(before, entry));
        }
    } else {
        print_audit(console, before, reply.entries, options.all);
    }
    return reply.has_mismatch() ? Exit::Differs : Exit::Answered;
}

} // namespace warpline::cli
