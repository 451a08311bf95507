#include "parsing/commands.hpp"

#include "answers/bounds.hpp"
#include "commands/groups.hpp"
#include "parsing/shared_options.hpp"
#include "parsing/typed_options.hpp"
#include "parsing/value_syntax.hpp"

namespace warpline::cli {
namespace {

void add_group_terms(CLI::App& command, SearchTerms& terms, GameOptions& game) {
    add_number(command, "--max-turns", terms.max_turns, bounds::group_turns, "N",
               "Default: a few more than the fastest plan");
    add_mass(command, "--reserve", terms.reserve, "Fuel for each ship to have left; default 1");
    add_decimal(command, "--max-risk", terms.max_risk, bounds::percent, "PERCENT",
                "The highest chance of a mine hit, for each ship");
    add_number(command, "--take", terms.take, bounds::route_turns, "TURNS",
               "Show and save the plan of this many turns; default: the fastest");
    add_save(command, game, "Add these orders to this plan");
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

} // namespace

void add_group_commands(Commands& commands) {
    add_meet(commands);
    add_rescue(commands);
}

} // namespace warpline::cli
