#include "parsing/commands.hpp"

#include "answers/bounds.hpp"
#include "commands/fleet.hpp"
#include "commands/threats.hpp"
#include "parsing/shared_options.hpp"
#include "parsing/typed_options.hpp"

namespace warpline::cli {
namespace {

void add_fleet(Commands& commands) {
    auto [command, options] =
        commands.add(commands.app, "fleet", run_fleet,
                     "Predict next turn for every own ship, and say which need attention");
    add_game_argument(command, "PATH", options.game);
    command.add_flag("--all", options.all, "List the idle ships too");
    add_csv(command, options.csv, "Print the ships as CSV");
    add_save(command, options.game, "Add the first fix of each warning to this plan");
    add_prefer_plan(command, options.game);
    add_game_group(command, options.game);
}

void add_threats(Commands& commands) {
    auto [command, options] = commands.add(commands.app, "threats", run_threats,
                                           "List the own planets and ships that visible enemies can get to");
    add_game_argument(command, "GAME", options.game);
    add_number(command, "--turns", options.question.turns, bounds::threat_turns, "N",
               "Look 1 to 3 turns ahead; default 1");
    command.add_flag("--all", options.question.all, "Count the ships of friends too");
    add_game_group(command, options.game);
}

} // namespace

void add_fleet_commands(Commands& commands) {
    add_fleet(commands);
    add_threats(commands);
}

} // namespace warpline::cli
