#include "parsing/commands.hpp"

#include "commands/orders.hpp"
#include "commands/set.hpp"
#include "parsing/shared_options.hpp"
#include "parsing/typed_options.hpp"
#include "parsing/value_syntax.hpp"

namespace warpline::cli {
namespace {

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

} // namespace

void add_order_commands(Commands& commands) {
    add_set(commands);
    add_orders(commands);
}

} // namespace warpline::cli
