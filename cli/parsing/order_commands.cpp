#include "parsing/declaration.hpp"

namespace warpline::cli {

void declare_order_commands(Commands& commands) {
    Options& options = commands.options;
    ShipOptions& ship = options.ship;
    commands.add(commands.app, "set", run_set, "Give a ship plain orders, and save them in a plan")
        .path_argument("GAME", "A game folder, result file, Planets.nu turn or plan, or demo")
        .value("--ship", ship.ship, "ID", "An own ship; id or name", true)
        .value("--save", options.game.save, "PLAN", "The plan to start or to add to", true)
        .flag("--drop", options.drop, "Forget what the plan had for the ship, and its conflict")
        .orders()
        .value("--fuel", ship.fuel, "KT", "Fuel to have aboard")
        .value("--minerals", ship.minerals, "T,D,M", "Tritanium, duranium and molybdenum to have")
        .value("--supplies", ship.supplies, "KT", "Supplies to have")
        .value("--clans", ship.clans, "N", "Colonists to have")
        .game_files();
    commands
        .add(commands.app, "orders", run_orders,
             "List what to enter in the client for a plan, or write it into the game")
        .path_argument("PLAN", "A plan, as saved by fleet, route, set or the planner")
        .flag("--write", options.write, "Save the orders into the turn file or the unpacked files")
        .flag("--undo", options.undo, "Put back the files from before the last writing")
        .prefer_plan()
        .game_files();
}

} // namespace warpline::cli
