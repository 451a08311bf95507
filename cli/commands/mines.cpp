#include "commands/mines.hpp"

#include "base/text.hpp"
#include "commands/opening.hpp"
#include "commands/situation.hpp"
#include "io/json_output.hpp"
#include "io/table.hpp"
#include "text/field_words.hpp"
#include "text/words.hpp"

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace warpline::cli {

Exit run_mines(const MinesOptions& options, const Console& console) {
    const OpenGame opened(options.game, console);
    const World& world = opened.world;
    const MinesReply reply = answer(world, options.question);
    if (options.json) {
        print_json(console, reply);
        return Exit::Answered;
    }
    const Game& game = world.game();
    console.line("{}", reply.summary);
    console.line("Player {}, turn {}; {}", game.player, game.turn, host_text(game));
    if (reply.fields.empty()) {
        return Exit::Answered;
    }
    std::vector<FieldReport> fields = reply.fields;
    std::ranges::stable_sort(fields, {}, [](const FieldReport& each) {
        return std::pair(each.sweeps.empty() && each.layings.empty(), !each.now.hostile);
    });
    Table table({"field", "owner", "at", "seen", "units", "ly", "then", "ly", "turns left", "next turn"});
    for (const FieldReport& report : fields) {
        const Field& now = report.now;
        table.add({field_title(now) + (now.hostile ? "" : " (safe)"), owner_text(game, now.owner),
                   point_text(now.centre), now.seen != nullptr ? cell(game.turn - now.seen->age) : "",
                   cell(now.units), cell(shown_radius(world, now)), cell(report.next.units),
                   cell(shown_radius(world, report.next)),
                   report.turns_until_gone ? cell(*report.turns_until_gone) : "",
                   field_work_text(world, report)});
    }
    console.write("\n" + table.aligned());
    console.line("\nEstimate: what other players lay and sweep is not known.");
    return Exit::Answered;
}

} // namespace warpline::cli
