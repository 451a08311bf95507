#include "parsing/commands.hpp"

#include "answers/bounds.hpp"
#include "commands/fleet.hpp"
#include "commands/freight.hpp"
#include "commands/fuel.hpp"
#include "commands/groups.hpp"
#include "commands/mines.hpp"
#include "commands/planets.hpp"
#include "commands/reach.hpp"
#include "commands/route.hpp"
#include "commands/threats.hpp"
#include "commands/tow_and_load.hpp"
#include "parsing/shared_options.hpp"
#include "parsing/typed_options.hpp"
#include "parsing/value_syntax.hpp"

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

void add_take(CLI::App& command, SearchTerms& terms) {
    add_parsed(command, "--take", terms.take, parse_choice, "TURNS[:N]",
               "Show and save this option instead, as its first column names it");
}

void add_route(Commands& commands) {
    auto [command, options] = commands.add(commands.app, "route", run_route,
                                           "Recommend a route, and list the faster, cheaper and safer ones");
    RouteQuestion& question = options.question;
    SearchTerms& terms = question.terms;
    add_number(command, "--max-turns", terms.max_turns, bounds::route_turns, "N",
               "Default: eight more than the fastest route");
    add_mass(command, "--reserve", terms.reserve, "Fuel to have left; default: enough to fly on to own fuel");
    command.add_flag("--least-fuel", terms.least_fuel, "Load the least, and put the rest down");
    command.add_flag("--arrive-empty", question.arrive_empty, "Arrive with an empty tank");
    add_decimal(command, "--max-risk", terms.max_risk, bounds::percent, "PERCENT",
                "The highest chance of a mine hit; default: none, or the least up to 10");
    command.add_flag("--orbit", question.orbit, "End every turn at a planet");
    command.add_flag("--refuel", question.refuel, "Stop for fuel also where that is only cheaper");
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
    add_save(command, options.game, "Add the recommended route to this plan");
    add_take(command, terms);
    CLI::Option* ships = add_parsed(command, "--ships", question.ships, parse_ships, "A,B,C",
                                    "Route these ships of one place as a convoy");
    CLI::Option* convoy = add_text(command, "--convoy", question.convoy, "NAME",
                                   "Give them this name or, without --ships, route that convoy");
    add_ship_groups(command, options.game, question.ship);
    for (CLI::Option* option : {ships, convoy}) {
        option->needs("--game")->excludes("--ship");
    }
}

void add_fleet(Commands& commands) {
    auto [command, options] =
        commands.add(commands.app, "fleet", run_fleet,
                     "Predict next turn for every own ship, and say which need attention");
    add_game_argument(command, "PATH", options.game);
    command.add_flag("--all", options.all, "List the idle ships too");
    add_csv(command, options.csv, "Print the ships as CSV");
    CLI::Option* save =
        add_save(command, options.game, "Add the safe fixes to this plan, and show the fleet as it is then");
    command.add_option("--fix", options.fixes, "Add this fix too, as its card names it. It can be repeated.")
        ->type_name("SHIP[:N]")
        ->allow_extra_args(false)
        ->needs(save);
    add_prefer_plan(command, options.game);
    add_game_group(command, options.game);
}

void add_threats(Commands& commands) {
    auto [command, options] = commands.add(commands.app, "threats", run_threats,
                                           "List the own planets and ships that visible enemies can get to");
    add_game_argument(command, "GAME", options.game);
    add_number(command, "--turns", options.question.turns, bounds::threat_turns, "N",
               "Look 1 to 3 turns ahead; default 1");
    command.add_flag("--all", options.question.all, "Count friends too, and ships that can do no harm");
    add_game_group(command, options.game);
}

void add_mines(Commands& commands) {
    auto [command, options] = commands.add(
        commands.app, "mines", run_mines, "List the minefields as they are, and as sweeping will leave them");
    add_game_argument(command, "GAME", options.game);
    add_text(command, "--ship", options.question.ship, "ID", "Add what this own ship would sweep");
    add_number(command, "--radius", options.question.radius, bounds::field_radius, "LY",
               "Add the torpedoes that it needs for a field so wide");
    add_game_group(command, options.game);
}

void add_group_terms(CLI::App& command, SearchTerms& terms, GameOptions& game) {
    add_number(command, "--max-turns", terms.max_turns, bounds::group_turns, "N",
               "Default: a few more than the fastest plan");
    add_mass(command, "--reserve", terms.reserve,
             "Fuel for each ship to have left; default: enough to fly on to own fuel");
    command.add_flag("--least-fuel", terms.least_fuel, "Burn the least, by putting fuel down and by towing");
    add_decimal(command, "--max-risk", terms.max_risk, bounds::percent, "PERCENT",
                "The highest chance of a mine hit for each ship; default: none, or the least up to 10");
    add_save(command, game, "Add the recommended orders to this plan");
    add_take(command, terms);
    add_game_group(command, game);
}

void add_meet(Commands& commands) {
    auto [command, options] =
        commands.add(commands.app, "meet", run_meet, "Bring several ships to one place in the same turn");
    MeetQuestion& question = options.question;
    add_game_argument(command, "GAME", options.game);
    add_parsed(command, "--ships", question.ships, parse_ships, "A,B,C", "Ids or names")->required();
    add_text(command, "--to", question.to, "PLACE", "A point, a planet, or an own ship as ship:84")
        ->required();
    add_group_terms(command, question.terms, options.game);
}

void add_rescue(Commands& commands) {
    auto [command, options] =
        commands.add(commands.app, "rescue", run_rescue,
                     "Find an own ship that can bring fuel to a stranded one, or tow it");
    RescueQuestion& question = options.question;
    add_game_argument(command, "GAME", options.game);
    add_text(command, "--ship", question.ship, "ID", "The stranded ship; id or name")->required();
    add_text(command, "--to", question.to, "PLACE", "Default: any own planet");
    add_group_terms(command, question.terms, options.game);
}

void add_freight_terms(CLI::App& command, SearchTerms& terms) {
    add_mass(command, "--reserve", terms.reserve,
             "Fuel to have left at each stop; default: enough to fly on to own fuel");
    command.add_flag("--least-fuel", terms.least_fuel, "Load the least, and put the rest down at the start");
    add_decimal(command, "--max-risk", terms.max_risk, bounds::percent, "PERCENT",
                "The highest chance of a mine hit");
}

void add_run(Commands& commands) {
    auto [command, options] =
        commands.add(commands.app, "run", run_run, "Plan one ship's round, with what it loads and unloads");
    RunQuestion& question = options.question;
    add_game_argument(command, "GAME", options.game);
    add_text(command, "--ship", question.ship, "ID", "Id or name")->required();
    const auto store_stops = [&question](const std::vector<std::string>& stops) {
        question.stops.assign(stops.begin(), stops.end());
    };
    command
        .add_option_function<std::vector<std::string>>(
            "--stop", store_stops, "PLACE, or PLACE:clans=-400,duranium=+all to unload and load")
        ->type_name("STOP")
        ->required();
    command.add_flag("--repeat", question.repeat, "A standing run, fitted anew in each turn");
    command.add_flag("--any-order", question.any_order, "Let Warpline choose the order of the stops");
    add_number(command, "--max-turns", question.terms.max_turns, bounds::route_turns, "N",
               "For the whole run, or one lap");
    add_freight_terms(command, question.terms);
    add_save(command, options.game, "Add the recommended run to this plan");
    add_take(command, question.terms);
    add_game_group(command, options.game);
}

void add_haul(Commands& commands) {
    auto [command, options] = commands.add(commands.app, "haul", run_haul,
                                           "Give all idle freighters runs that bring what the planets want");
    HaulQuestion& question = options.question;
    add_game_argument(command, "GAME", options.game);
    add_parsed(command, "--ships", question.ships, parse_ships, "A,B,C", "In place of the idle freighters");
    add_number(command, "--turns,--max-turns", question.terms.max_turns, bounds::haul_turns, "N",
               "Within which the goods arrive; default 6");
    command
        .add_option("--want", question.wants,
                    "A stock to reach; default: 1000 kt of each mineral and 500 of fuel at a base")
        ->type_name("PLACE:GOOD=KT")
        ->allow_extra_args(false);
    command
        .add_option("--keep", question.keeps,
                    "A stock to leave. Both can be repeated, and =default takes one back.")
        ->type_name("PLACE:GOOD=KT")
        ->allow_extra_args(false);
    command.add_flag("--unsafe", question.unsafe, "Turns may end within a turn's flight of an armed enemy");
    add_freight_terms(command, question.terms);
    add_save(command, options.game, "Add the runs to this plan, and remember the wants and keeps");
    add_game_group(command, options.game);
}

void add_planets(Commands& commands) {
    auto [command, options] = commands.add(commands.app, "planets", run_planets,
                                           "List the own planets, with their stocks and what the plan draws");
    add_game_argument(command, "GAME", options.game);
    add_csv(command, options.csv, "Print them as CSV");
    add_game_group(command, options.game);
}

} // namespace

void add_ship_commands(Commands& commands) {
    add_fuel(commands);
    add_tow(commands);
    add_load(commands);
    add_reach(commands);
    add_route(commands);
}

void add_fleet_commands(Commands& commands) {
    add_fleet(commands);
    add_threats(commands);
    add_mines(commands);
}

void add_freight_commands(Commands& commands) {
    add_run(commands);
    add_haul(commands);
    add_planets(commands);
}

void add_group_commands(Commands& commands) {
    add_meet(commands);
    add_rescue(commands);
}

} // namespace warpline::cli
