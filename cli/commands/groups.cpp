#include "commands/groups.hpp"

#include "base/text.hpp"
#include "commands/opening.hpp"
#include "commands/options_output.hpp"
#include "commands/saving.hpp"
#include "commands/situation.hpp"
#include "io/json_output.hpp"
#include "io/option_names.hpp"
#include "io/progress.hpp"
#include "plans/adopting.hpp"
#include "text/advice_words.hpp"
#include "text/group_words.hpp"
#include "text/words.hpp"

#include <cstddef>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

namespace warpline::cli {
namespace {

void save_group_plan(const GameOptions& options, const Console& console, const GroupReply& reply) {
    if (!reply.taken) {
        warn_that_nothing_is_saved(console, reply.found);
        return;
    }
    const Option& taken = reply.found.options[*reply.taken];
    check_can_be_saved(taken);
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
        print_group_answer(console, *reply.world, reply.wishes, reply.found, reply.taken,
                           reply.summary(option_for));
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
