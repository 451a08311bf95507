#include "commands/route.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "commands/opening.hpp"
#include "commands/saving.hpp"
#include "commands/situation.hpp"
#include "io/json_output.hpp"
#include "io/option_names.hpp"
#include "io/progress.hpp"
#include "io/table.hpp"
#include "plans/adopting.hpp"
#include "plots/plots.hpp"
#include "text/danger_words.hpp"
#include "text/effect_words.hpp"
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
    console.line("\nIn {}, starting with {} kt{}:", counted(route.turns(), "turn"), trip.load().value,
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
    console.write(table.aligned());
    if (route.with_surplus) {
        console.lines({surplus_note(route)});
    }
    console.lines(chunnel_lines(world, route));
    console.lines(effect_lines(world, route.affects));
    console.lines(danger_lines(world, route.trip().dangers()));
}

void print_routes(const Console& console, const World& world, const std::vector<Option>& routes) {
    const bool lacks_fuel =
        std::ranges::any_of(routes, [](const Option& route) { return route.missing > 0_kt; });
    const auto with_missing = [&](std::vector<std::string> cells, const std::string& missing) {
        if (lacks_fuel) {
            cells.insert(cells.begin() + 2, missing);
        }
        return cells;
    };
    Table table(
        with_missing({"turns", "load", "burns", "saves", "against", "mine risk", "proof"}, "missing"));
    Doubts doubts;
    const std::vector<std::string> choices = choices_of(routes);
    for (const Option& route : routes) {
        const RouteRow row = route_row(route);
        table.add(with_missing({choices[&route - routes.data()], row.load, row.burns, row.saves, row.against,
                                row.mine_risk, row.proof},
                               row.missing));
        doubts.merge(route.trip().doubts().without_endings());
    }
    console.write("\n" + table.aligned());
    console.estimate(doubts);
    for (const Option& route : routes) {
        print_orders(console, world, route);
    }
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
        console.warn("there is no route to save");
        return;
    }
    const Option& route = reply.found.options[*reply.taken];
    add_to_plan(options, console, [&](FittedPlan& fitted) {
        fitted.plan.selected = route.subject;
        adopt(fitted.plan, fitted.game, route.proposal);
        return "the route of " + counted(route.turns(), "turn");
    });
}

RouteReply search_routes(const World& world, const RouteQuestion& question, const Console& console) {
    ProgressBar bar(console);
    RouteReply reply = answer(world, question, {.progress = [&](double share) { bar.show(share); }});
    // Here, advice to allow jumps or hazards can say which option does that.
    reply.notes = route_notes(reply.ship, reply.found, option_for);
    return reply;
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
        console.save(*options.plot,
                     plot_routes(world, routes, "Routes to " + place_name(world, reply.terms.destination)));
    }
    if (options.json) {
        print_json(console, reply);
    } else {
        console.lines({reply.summary, situation(world, reply.ship, reply.terms.fixed_fuel)});
        console.lines(reply.notes);
        if (!routes.empty()) {
            print_routes(console, world, routes);
        }
    }
    return routes.empty() ? Exit::Differs : Exit::Answered;
}

} // namespace warpline::cli
