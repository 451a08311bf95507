#include "parsing/commands.hpp"

#include "answers/bounds.hpp"
#include "commands/fuel.hpp"
#include "commands/reach.hpp"
#include "commands/route.hpp"
#include "commands/tow_and_load.hpp"
#include "parsing/shared_options.hpp"
#include "parsing/typed_options.hpp"

#include <string>

namespace warpline::cli {
namespace {

void add_plot(CLI::App& command, OptionalPath& plot, const std::string& help) {
    add_path(command, "--plot", plot, "FILE.svg", help);
}

void add_fuel(Commands& commands) {
    auto [command, options] = commands.add(commands.app, "fuel", run_fuel,
                                           "Predict a trip turn by turn; without --warp, compare all warps");
    command.add_flag("--explain", options.question.explain, "Show the host's arithmetic");
    add_plot(command, options.plot, "Draw distance moved and fuel left against waypoint distance");
    add_ship_groups(command, options.game, options.question.ship);
}

void add_tow(Commands& commands) {
    auto [command, options] =
        commands.add(commands.app, "tow", run_tow, "Find the towed masses that reach the waypoint");
    add_ship_groups(command, options.game, options.question.ship);
}

void add_load(Commands& commands) {
    auto [command, options] =
        commands.add(commands.app, "load", run_load, "Find the fuel loads that reach the waypoint");
    add_ship_groups(command, options.game, options.question.ship);
}

void add_reach(Commands& commands) {
    auto [command, options] =
        commands.add(commands.app, "reach", run_reach, "Find where a ship can end next turn");
    ShipReachQuestion& question = options.question;
    add_number(command, "--turns", question.turns, bounds::reach_turns, "N",
               "In a game, list the planets in reach within N turns");
    command.add_flag("--arrive-empty", question.arrive_empty,
                     "Only cells that the ship can end in with an empty tank");
    add_csv(command, options.csv, "Print every cell as CSV");
    add_plot(command, options.plot, "Draw the cells");
    add_ship_groups(command, options.game, question.ship);
}

void add_route(Commands& commands) {
    auto [command, options] =
        commands.add(commands.app, "route", run_route, "Find the cheapest orders for each number of turns");
    RouteQuestion& question = options.question;
    SearchTerms& terms = question.terms;
    add_number(command, "--max-turns", terms.max_turns, bounds::route_turns, "N",
               "Default: eight more than the fastest route");
    add_mass(command, "--reserve", terms.reserve, "Fuel to have left; default 1");
    command.add_flag("--arrive-empty", question.arrive_empty, "Arrive with an empty tank");
    add_decimal(command, "--max-risk", terms.max_risk, bounds::percent, "PERCENT",
                "The highest chance of a mine hit to accept");
    command.add_flag("--orbit", question.orbit, "End every turn at a planet");
    command.add_flag("--refuel", question.refuel, "Stop at own planets if one tank will not do");
    command.add_flag("--through-hazards", question.through_hazards,
                     "Allow storms and radiation that do not kill");
    command.add_flag("--safe", question.safe, "End no turn where a visible enemy could be by then");
    command.add_flag("--jumps", question.jumps, "Use the hyperdrive where that helps");
    command.add_flag("--chunnels", question.chunnels, "Use chunnels and known wormholes where that helps");
    add_decimal(command, "--budget", question.budget, bounds::millions_of_moves, "MILLIONS",
                "Of moves to try; more finds and proves more");
    add_decimal(command, "--time-limit", question.time_limit, bounds::search_seconds, "SECONDS",
                "Stop then, with the best found so far");
    add_plot(command, options.plot, "Draw the routes");
    CLI::Option* save = add_save(command, options.game, "Add the fastest route to this plan");
    add_number(command, "--take", terms.take, bounds::route_turns, "TURNS",
               "Save the route of this many turns instead")
        ->needs(save);
    add_ship_groups(command, options.game, question.ship);
}

} // namespace

void add_ship_commands(Commands& commands) {
    add_fuel(commands);
    add_tow(commands);
    add_load(commands);
    add_reach(commands);
    add_route(commands);
}

} // namespace warpline::cli
