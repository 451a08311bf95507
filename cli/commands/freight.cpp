#include "commands/freight.hpp"

#include "base/text.hpp"
#include "commands/opening.hpp"
#include "commands/options_output.hpp"
#include "commands/saving.hpp"
#include "commands/situation.hpp"
#include "io/json_output.hpp"
#include "io/option_names.hpp"
#include "io/progress.hpp"
#include "io/table.hpp"
#include "text/advice_words.hpp"
#include "text/freight_words.hpp"
#include "text/group_words.hpp"
#include "text/words.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace warpline::cli {
namespace {

/// A row for each turn, and one for what is unloaded after the last.
void print_run(const Console& console, const World& world, const Option& run) {
    const std::vector<Call>& calls = run.course().run.value().calls;
    Table table({"turn", "at", "first", "warp", "to", "left"});
    for (int turn = 0; turn <= calls.back().turn; ++turn) {
        const auto call = std::ranges::find(calls, turn, &Call::turn);
        if (turn == calls.back().turn) {
            if (!call->moved.empty()) {
                table.add(
                    {cell(turn + 1), short_place_name(world, call->at), moved_text(call->moved), "", "", ""});
            }
            continue;
        }
        const Step& step = run.course().steps[turn];
        const Goods moved = call != calls.end() ? call->moved : moved_in(step);
        table.add({cell(turn + 1), short_place_name(world, step.start.value()),
                   moved.empty() ? "" : moved_text(moved), cell(step.steering.warp),
                   short_place_name(world, step.steering.waypoint), cell(run.trip().turns[turn].fuel_left)});
    }
    console.write("\n" + table.for_a_game(world.has_fuel()).aligned());
    console.lines(group_notes(world, run));
    console.lines(warning_lines(world, run));
    console.estimate(run.doubts);
}

void print_run_reply(const Console& console, const RunReply& reply) {
    const World& world = reply.basis.world();
    const Answer& found = reply.advice.answer;
    const Option* shown = reply.taken ? &found.options[*reply.taken] : nullptr;
    console.lines(
        {reply.taken == found.recommended ? reply.summary(option_for) : run_text(world, reply.wishes, *shown),
         host_text(world.game())});
    if (shown != nullptr) {
        print_run(console, world, *shown);
    }
    print_other_options(console, world, found, shown, false);
}

void print_haul(const Console& console, const HaulReply& reply) {
    const World& world = reply.basis.world();
    const Haul& haul = reply.haul;
    console.lines({haul_sentence(haul), host_text(world.game())});
    Doubts doubts;
    for (const Option& run : haul.runs) {
        console.line("\n{}{}:", as_a_start(named_ship(world.game(), run.subject)),
                     if_fuel(world, fmt::format(", for {} kt of fuel", run.burn().value)));
        for (const std::vector<std::string>& lines :
             {call_lines(world, run), group_notes(world, run), warning_lines(world, run)}) {
            console.lines(lines, "  ");
        }
        doubts.merge(run.doubts);
    }
    for (const std::vector<std::string>& lines : {idle_lines(haul), unmet_lines(world, haul)}) {
        console.write(lines.empty() ? "" : "\n");
        console.lines(lines);
    }
    console.estimate(doubts);
}

} // namespace

Exit run_run(const RunOptions& options, const Console& console) {
    check_plan_to_save(options.game);
    const OpenGame game(options.game, console);
    const RunReply reply = answer(game.world, options.question, game.fitted.plan, game.fitted.game);
    if (options.game.save && !reply.taken) {
        warn_that_nothing_is_saved(console, reply.advice.answer);
    } else if (options.game.save) {
        const Option& run = reply.advice.answer.options[*reply.taken];
        check_can_be_saved(run);
        add_to_plan(options.game, console, [&](FittedPlan& fitted) {
            fitted.plan.selected = run.subject;
            reply.basis.adopt_runs(fitted.plan, fitted.game, run.proposal);
            return options.question.repeat ? "the standing run" : "the run";
        });
    }
    if (options.json) {
        print_json(console, reply);
    } else {
        print_run_reply(console, reply);
    }
    return reply.taken ? Exit::Answered : Exit::Differs;
}

Exit run_haul(const HaulOptions& options, const Console& console) {
    check_plan_to_save(options.game);
    const OpenGame game(options.game, console);
    const HaulReply reply = [&] {
        ProgressBar bar(console);
        return answer(game.world, options.question, game.fitted.plan, game.fitted.game,
                      {.progress = [&](double share) { bar.show(share); }});
    }();
    if (options.game.save) {
        add_to_plan(options.game, console, [&](FittedPlan& fitted) {
            reply.adopt_into(fitted.plan, fitted.game);
            return counted(std::ssize(reply.haul.runs), "run");
        });
    }
    if (options.json) {
        print_json(console, reply);
    } else {
        print_haul(console, reply);
    }
    return Exit::Answered;
}

} // namespace warpline::cli
