#include "commands/groups.hpp"

#include "base/text.hpp"
#include "commands/opening.hpp"
#include "commands/saving.hpp"
#include "commands/situation.hpp"
#include "io/json_output.hpp"
#include "io/progress.hpp"
#include "io/table.hpp"
#include "plans/adopting.hpp"
#include "text/danger_words.hpp"
#include "text/effect_words.hpp"
#include "text/group_words.hpp"
#include "text/words.hpp"

#include <cstddef>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

namespace warpline::cli {
namespace {

void print_group_plans(const Console& console, const World& world, const std::vector<Option>& plans,
                       const Option& chosen) {
    const bool is_rescue = chosen.helper != 0;
    Table table({"turns", "burns", is_rescue ? "to" : "saves", "help", "proof"});
    const std::vector<std::string> choices = choices_of(plans);
    for (const Option& plan : plans) {
        const GroupRow row = group_row(plan);
        table.add({choices[&plan - plans.data()], row.burns,
                   is_rescue ? place_name(world, plan.course().destination) : row.saves, row.help,
                   row.proof + (plan.doubts.empty() ? "" : ", estimate")});
    }
    console.write("\n" + table.aligned());
    console.line("\nIn {}{}:", counted(chosen.turns(), "turn"),
                 plans.size() > 1 ? " (--take shows another)" : "");
    console.lines(group_notes(world, chosen));
    console.lines(effect_lines(world, chosen.affects));
    for (const auto& [ship, trip] : chosen.trips) {
        const std::vector<std::string> lines = part_lines(world, chosen, ship);
        console.lines({lines.front()});
        console.lines({lines.begin() + 1, lines.end()}, "  ");
        console.lines(danger_lines(world, trip.dangers()), "  ");
    }
    console.estimate(chosen.doubts);
}

void save_group_plan(const GameOptions& options, const Console& console, const GroupReply& reply) {
    if (!reply.taken) {
        console.warn("there is no plan to save");
        return;
    }
    const Option& taken = reply.found.options[*reply.taken];
    add_to_plan(options, console, [&](FittedPlan& fitted) {
        adopt(fitted.plan, fitted.game, taken.proposal);
        return "the orders for " + counted(taken.turns(), "turn");
    });
}

template <typename Options>
Exit run_for_group(const Options& options, const Console& console) {
    check_plan_to_save(options.game);
    const OpenGame game(options.game, console);
    const GroupReply reply = [&] {
        ProgressBar bar(console);
        return answer(game.world, options.question, {.progress = [&](double share) { bar.show(share); }});
    }();
    if (options.game.save) {
        save_group_plan(options.game, console, reply);
    }
    if (options.json) {
        print_json(console, reply);
    } else {
        console.lines({reply.summary, host_text(game.world.game())});
        if (reply.taken) {
            print_group_plans(console, game.world, reply.found.options, reply.found.options[*reply.taken]);
        }
    }
    return reply.is_solved() ? Exit::Answered : Exit::Differs;
}

} // namespace

Exit run_meet(const MeetOptions& options, const Console& console) {
    return run_for_group(options, console);
}

Exit run_rescue(const RescueOptions& options, const Console& console) {
    return run_for_group(options, console);
}

} // namespace warpline::cli
