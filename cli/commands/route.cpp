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

void print_orders(const Console& console, const World& world, const Ship& ship, const Route& route) {
    console.line("\nIn {}, starting with {} kt{}:", counted(route.trip.turn_count(), "turn"),
                 route.load.value,
                 route.missing > 0_kt ? fmt::format(" ({} kt missing)", route.missing.value) : "");
    Table table({"turn", "warp", "waypoint", "left", "ends at", ""});
    for (std::size_t i = 0; i < route.orders.size(); ++i) {
        const Orders& order = route.orders[i];
        const TurnRecord& turn = route.trip.turns[i];
        std::vector<std::string> words = event_words(turn);
        if (const std::string entry = orders_to_enter(ship, route, i); !entry.empty()) {
            words.insert(words.begin(), "set " + entry);
        }
        if (i + 1 < route.orders.size() && route.orders[i + 1].take_on.amount > 0_kt) {
            words.push_back(fmt::format("take on {} kt there", route.orders[i + 1].take_on.amount.value));
        }
        const bool same_waypoint = i > 0 && order.waypoint == route.orders[i - 1].waypoint;
        table.add({std::to_string(i + 1), cell(order.warp),
                   same_waypoint ? "same" : point_text(order.waypoint), cell(turn.fuel_left),
                   place_name(world, turn.end), joined(words, ", ")});
    }
    console.write(table.aligned());
    console.lines(chunnel_lines(world, route));
    console.lines(danger_lines(world, route.trip.dangers()));
}

void print_routes(const Console& console, const World& world, const Ship& ship,
                  const std::vector<Route>& routes) {
    const bool lacks_fuel =
        std::ranges::any_of(routes, [](const Route& route) { return route.missing > 0_kt; });
    const auto with_missing = [&](std::vector<std::string> cells, const std::string& missing) {
        if (lacks_fuel) {
            cells.insert(cells.begin() + 2, missing);
        }
        return cells;
    };
    Table table(
        with_missing({"turns", "load", "burns", "saves", "against", "mine risk", "proof"}, "missing"));
    Doubts doubts;
    for (const Route& route : routes) {
        const RouteRow row = route_row(route);
        table.add(with_missing(
            {row.turns, row.load, row.burns, row.saves, row.against, row.mine_risk, row.proof}, row.missing));
        doubts.merge(route.trip.doubts().without_endings());
    }
    console.write("\n" + table.aligned());
    console.estimate(doubts);
    for (const Route& route : routes) {
        print_orders(console, world, ship, route);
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
    const Route& route = reply.front.routes[*reply.taken];
    Kilotons kept;
    add_to_plan(options, console, [&](FittedPlan& fitted) {
        kept = adopt_route(fitted.plan, fitted.game, reply.ship, route, reply.front.changes);
        return "the route of " + counted(route.trip.turn_count(), "turn");
    });
    if (kept > 0_kt) {
        console.warn(fmt::format("the ship keeps {} kt beyond the route's load, since nobody there can take "
                                 "it; it flies the same course, and may burn more",
                                 kept.value));
    }
}

RouteReply search_routes(const World& world, const RouteQuestion& question, const Console& console) {
    ProgressBar bar(console);
    RouteReply reply = answer(world, question, {.progress = [&](double share) { bar.show(share); }});
    // Here, advice to allow jumps or hazards can say which option does that.
    reply.notes = route_notes(reply.ship, reply.front, option_for);
    return reply;
}

} // namespace

Exit run_route(const RouteOptions& options, const Console& terminal) {
    check_route_can_be_saved(options);
    const Console console = ready_to_save(terminal, options.plot, options.game);
    const OpenGame game(options.game, console);
    const World& world = game.world;
    const RouteReply reply = search_routes(world, options.question, console);
    const std::vector<Route>& routes = reply.front.routes;
    if (reply.front.interrupted) {
        console.warn("the time limit stopped the search, so slower routes may be missing");
    }
    if (options.game.save) {
        save_route(options.game, console, reply);
    }
    if (options.plot && !routes.empty()) {
        console.save(*options.plot,
                     plot_routes(world, routes, "Routes to " + place_name(world, reply.request.destination)));
    }
    if (options.json) {
        print_json(console, reply);
    } else {
        console.lines({reply.summary, situation(world, reply.ship, reply.request.fixed_fuel)});
        console.lines(reply.notes);
        if (!routes.empty()) {
            print_routes(console, world, reply.ship, routes);
        }
    }
    return routes.empty() ? Exit::Differs : Exit::Answered;
}

} // namespace warpline::cli
