#include "commands/route.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "commands/opening.hpp"
#include "commands/options_output.hpp"
#include "commands/saving.hpp"
#include "commands/situation.hpp"
#include "io/json_output.hpp"
#include "io/option_names.hpp"
#include "io/progress.hpp"
#include "io/table.hpp"
#include "plans/adopting.hpp"
#include "plots/plots.hpp"
#include "text/advice_words.hpp"
#include "text/group_words.hpp"
#include "text/leap_words.hpp"
#include "text/route_words.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace warpline::cli {
namespace {

void print_orders(const Console& console, const World& world, const Option& route) {
    const Trip& trip = route.trip();
    const std::vector<Step>& steps = route.course().steps;
    console.line("\nIn {}{}{}:", counted(route.turns(), "turn"),
                 if_fuel(world, fmt::format(", starting with {} kt", trip.load().value)),
                 route.missing > 0_kt ? fmt::format(" ({} kt missing)", route.missing.value) : "");
    Table table({"turn", "warp", "waypoint", "left", "ends at", ""});
    for (int i = 0; i < route.turns(); ++i) {
        const Steering& order = steps[i].steering;
        const TurnRecord& turn = trip.turns[i];
        std::vector<std::string> words = event_words(turn);
        if (const std::string entry = orders_to_enter(steps[i]); !entry.empty()) {
            words.insert(words.begin(), "set " + entry);
        }
        if (i + 1 < route.turns() && trip.taken_on(i + 1) > 0_kt) {
            words.push_back(fmt::format("take on {} kt there", trip.taken_on(i + 1).value));
        }
        const bool same_waypoint = i > 0 && order.waypoint == steps[i - 1].steering.waypoint;
        table.add({std::to_string(i + 1), cell(order.warp),
                   same_waypoint ? "same" : point_text(order.waypoint), cell(turn.fuel_left),
                   place_name(world, turn.end), joined(words, ", ")});
    }
    console.write(table.for_a_game(world.has_fuel()).aligned());
    if (route.with_surplus) {
        console.lines({surplus_note(route)});
    }
    console.lines(chunnel_lines(world, route));
    console.lines(warning_lines(world, route));
}

void print_reply(const Console& console, const RouteReply& reply) {
    const World& world = *reply.world;
    const Answer& found = reply.found;
    const Option* shown = reply.taken ? &found.options[*reply.taken] : nullptr;
    const bool loads_the_least = !found.options.empty() && found.options.back().cost_is_a_load;
    console.lines({reply.taken == found.recommended ? reply.summary(option_for)
                                                    : route_text(world, reply.wishes, *shown),
                   situation(world, reply.ship,
                             !loads_the_least && (reply.wishes.terms.fixed_fuel || found.fuel_there))});
    console.lines(reply.notes(option_for));
    if (shown != nullptr) {
        print_orders(console, world, *shown);
        console.estimate(shown->trip().doubts().without_endings());
    }
    print_other_options(console, world, found, shown, true);
    print_proofs(console, world, found, shown,
                 world.has_fuel() ? unproven_notes(found) : std::vector<std::string>());
}

void check_route_can_be_saved(const RouteOptions& options) {
    const GameOptions& game = options.game;
    if (game.save && game.save == options.plot) {
        reject("--save: a plan needs a file of its own");
    }
    if (game.save && (game.race || !fits_in_a_plan(options.question.ship))) {
        reject("--save: a plan holds a game's ship or one with a --hull, and neither --tank, --gravitonic, "
               "--race nor a victim");
    }
    check_plan_to_save(game);
}

void save_route(const GameOptions& options, const Console& console, const RouteReply& reply) {
    if (!reply.taken) {
        warn_that_nothing_is_saved(console, reply.found);
        return;
    }
    const Option& route = reply.found.options[*reply.taken];
    check_can_be_saved(route);
    add_to_plan(options, console, [&](FittedPlan& fitted) {
        fitted.plan.selected = route.subject;
        adopt(fitted.plan, fitted.game, route.proposal);
        return "the route of " + counted(route.turns(), "turn");
    });
}

RouteReply search_routes(const World& world, const RouteQuestion& question, const Console& console) {
    ProgressBar bar(console);
    return answer(world, question, {.progress = [&](double share) { bar.show(share); }});
}

} // namespace

Exit run_route(const RouteOptions& options, const Console& terminal) {
    check_route_can_be_saved(options);
    const Console console = ready_to_save(terminal, options.plot, options.game);
    const OpenGame game(options.game, console);
    const World& world = game.world;
    const RouteReply reply = search_routes(world, options.question, console);
    const std::vector<Option>& routes = reply.found.options;
    if (reply.found.interrupted) {
        console.warn("the time limit stopped the search, so slower routes may be missing");
    }
    if (options.game.save) {
        save_route(options.game, console, reply);
    }
    if (options.plot && !routes.empty()) {
        console.save(
            *options.plot,
            plot_routes(world, routes, "Routes to " + place_name(world, reply.wishes.terms.destination)));
    }
    if (options.json) {
        print_json(console, reply);
    } else if (!reply.convoy.empty()) {
        print_group_answer(console, *reply.world, reply.wishes, reply.found, reply.taken,
                           reply.summary(option_for));
    } else {
        print_reply(console, reply);
    }
    return (options.game.save ? reply.taken.has_value() : reply.is_solved()) ? Exit::Answered : Exit::Differs;
}

} // namespace warpline::cli
