#include "parsing/commands.hpp"

#include "answers/bounds.hpp"
#include "base/limits.hpp"
#include "commands/audit.hpp"
#include "commands/distance_table.hpp"
#include "commands/flight_commands.hpp"
#include "commands/keep.hpp"
#include "commands/nu.hpp"
#include "commands/orders.hpp"
#include "commands/set.hpp"
#include "parsing/shared_options.hpp"
#include "parsing/typed_options.hpp"
#include "parsing/value_syntax.hpp"

#include <string>
#include <string_view>

namespace warpline::cli {
namespace {

void add_flight_file(CLI::App& command, FlightOptions& options) {
    add_path(command, "FILE", options.file, "", "A CSV file, or - for standard input")->required();
}

void add_batch(Commands& commands) {
    auto [command, options] =
        commands.add(commands.app, "batch", run_batch, "Predict one turn for each row of a CSV file");
    add_flight_file(command, options);
    command.add_flag("--confidence", options.confidence, "Add the columns confidence and reasons");
    add_rules(command, options.rules);
}

void add_validate(Commands& commands) {
    auto [command, options] =
        commands.add(commands.app, "validate", run_validate,
                     "Check a client's predictions in a CSV file, and name its mistakes");
    add_flight_file(command, options);
    add_rules(command, options.rules);
}

void add_set(Commands& commands) {
    auto [command, options] =
        commands.add(commands.app, "set", run_set, "Give a ship plain orders, and save them in a plan");
    ShipDescription& ship = options.orders.ship;
    add_game_argument(command, "GAME", options.game);
    add_text(command, "--ship", ship.ship, "ID", "An own ship; id or name")->required();
    add_save(command, options.game, "The plan to start or to add to")->required();
    command.add_flag("--drop", options.orders.drop,
                     "Forget what the plan had for the ship, and its conflict");
    add_orders_group(command, ship);
    add_mass(command, "--fuel", ship.fuel, "Fuel to have aboard");
    add_parsed(command, "--minerals", ship.minerals, parse_minerals, "T,D,M",
               "Tritanium, duranium and molybdenum to have");
    add_mass(command, "--supplies", ship.supplies, "Supplies to have");
    add_mass(command, "--clans", ship.clans, "Colonists to have")->type_name("N");
    start_group(command, "Game");
    add_game_files(command, options.game);
}

void add_orders(Commands& commands) {
    auto [command, options] =
        commands.add(commands.app, "orders", run_orders,
                     "List what to enter in the client for a plan, or write it into the game");
    add_path(command, "PLAN", options.game.path, "", "A plan, as saved by fleet, route, set or the planner")
        ->required();
    CLI::Option* write = command.add_flag("--write", options.write,
                                          "Save the orders into the turn file or the unpacked files");
    CLI::Option* undo =
        command.add_flag("--undo", options.undo, "Put back the files from before the last writing");
    undo->excludes(write, add_prefer_plan(command, options.game));
    start_group(command, "Game");
    add_game_files(command, options.game);
}

void add_audit(Commands& commands) {
    auto [command, options] =
        commands.add(commands.app, "audit", run_audit,
                     "Compare predictions with what the host did, for two turns or an archive");
    add_path(command, "OLD", options.game.path, "",
             "A turn with the orders that were sent; alone, a ZIP or a folder of turns")
        ->required();
    add_path(command, "NEW", options.later_turn, "", "The turn after it");
    command.add_flag("--all", options.all, "For two turns, list the idle ships too");
    add_csv(command, options.csv, "Print the moves as CSV, as evidence of the host's rules");
    add_game_group(command, options.game);
}

void add_keep(Commands& commands) {
    auto [command, options] =
        commands.add(commands.app, "keep", run_keep, "Keep a copy of a turn, to compare with the next");
    add_path(command, "PATH", options.game.path, "", "A game folder, result file or Planets.nu turn")
        ->required();
    add_game_files(command, options.game);
}

void add_server(CLI::App& command, NuOptions& options) {
    add_text(command, "--server", options.server, "URL",
             "In place of Planets.nu: an https or a loopback address");
}

void add_connection(CLI::App& command, NuOptions& options) {
    constexpr Range up_to_a_day{1, 86'400};
    add_server(command, options);
    add_number(command, "--timeout", options.timeout, up_to_a_day, "SECONDS",
               "For the whole reply; default 60, and 600 for an archive");
}

void add_download(CLI::App& command, NuOptions& options) {
    add_connection(command, options);
    add_parsed(command, "GAMEID", options.game, parse_game_number, "",
               "The game's address, or the number in it")
        ->required();
}

void add_nu(Commands& commands) {
    CLI::App& nu = *commands.app.add_subcommand("nu", "Download turns from Planets.nu");

    auto [login, of_login] =
        commands.add(nu, "login", run_nu_login, "Ask for the password, and store the API key");
    add_connection(login, of_login);
    add_text(login, "--user", of_login.user, "NAME", "The account; default: ask");

    auto [logout, of_logout] = commands.add(nu, "logout", run_nu_logout,
                                            "Forget the API key; without --server, those of all servers");
    add_server(logout, of_logout);

    auto [games, of_games] = commands.add(nu, "games", run_nu_games, "List your games");
    add_connection(games, of_games);

    auto [get, of_get] = commands.add(nu, "get", run_nu_get, "Download a turn, and keep it");
    add_download(get, of_get);
    add_number(get, "--turn", of_get.turn, {1, limits::id}, "N", "A past turn; default: the current one");
    add_number(get, "--player", of_get.player, player_numbers, "N", "The slot, in a finished game");
    add_path(get, "-o,--output", of_get.file, "FILE", "Save it here too, or - for standard output");

    auto [archive, of_archive] =
        commands.add(nu, "archive", run_nu_archive, "Download all turns of a finished game");
    add_download(archive, of_archive);
    add_path(archive, "-o,--output", of_archive.file, "FILE.zip", "The archive to write")->required();
}

template <typename Target>
void add_arithmetic(CLI::App& command, Target& into) {
    const auto by_name = [](const std::string& text, std::string_view) { return arithmetic_named(text); };
    add_parsed(command, "--arithmetic", into, by_name, "NAME",
               "emulated (HOST's, the default), exact, or x87 (this processor's)");
}

void add_distance(Commands& commands) {
    auto [command, options] = commands.add(commands.app, "distance", run_distance,
                                           "Show the true distance and the one that the host bills");
    DistanceQuestion& question = options.question;
    add_number(command, "DX", question.offset.dx, bounds::coordinate, "", "Light years to the east")
        ->required();
    add_number(command, "DY", question.offset.dy, bounds::coordinate, "", "Light years to the north")
        ->required();
    add_rules(command, options.game);
    add_arithmetic(command, question.arithmetic);
}

void add_table(Commands& commands) {
    CLI::App& table = *commands.app.add_subcommand("table", "Work with HOST's distance table, disttabl.dat");

    auto [generate, of_generate] = commands.add(table, "generate", run_table_generate, "Compute the table");
    add_path(generate, "-o,--output", of_generate.output, "FILE",
             "The table to write, or - for standard output")
        ->required();
    add_arithmetic(generate, of_generate.arithmetic);

    auto [verify, of_verify] =
        commands.add(table, "verify", run_table_verify, "Compare a table with a computed one");
    add_path(verify, "FILE", of_verify.table, "", "A disttabl.dat")->required();
    add_arithmetic(verify, of_verify.arithmetic);

    auto [diff, of_diff] = commands.add(table, "diff", run_table_diff, "Compare two tables");
    add_path(diff, "A", of_diff.table, "", "A disttabl.dat")->required();
    add_path(diff, "B", of_diff.other_table, "", "Another")->required();

    auto [plot, of_plot] =
        commands.add(table, "plot", run_table_plot, "Draw the distances that come out too low");
    add_path(plot, "-o,--output", of_plot.output, "FILE", "The SVG file to write, or - for standard output")
        ->required();
    add_number(plot, "--size", of_plot.size, {1, 5000}, "LY", "Side of the square to draw; default 1000");
    add_arithmetic(plot, of_plot.arithmetic);
}

} // namespace

void add_flight_commands(Commands& commands) {
    add_batch(commands);
    add_validate(commands);
}

void add_order_commands(Commands& commands) {
    add_set(commands);
    add_orders(commands);
}

void add_turn_commands(Commands& commands) {
    add_audit(commands);
    add_keep(commands);
    add_nu(commands);
}

void add_distance_commands(Commands& commands) {
    add_distance(commands);
    add_table(commands);
}

} // namespace warpline::cli
