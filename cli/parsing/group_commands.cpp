#include "commands/groups.hpp"
#include "parsing/declaration.hpp"

namespace warpline::cli {

void declare_group_commands(Commands& commands) {
    Options& options = commands.options;
    const auto add = [&](const std::string& name, Command action, const std::string& help) {
        return commands.add(commands.app, name, action, help)
            .path_argument("GAME", "A game folder, result file, Planets.nu turn or plan, or demo");
    };
    const auto with_terms = [&](Declaration& command) {
        command.value("--max-turns", options.search.turns, "N", "Default: a few more than the fastest plan")
            .value("--reserve", options.search.reserve, "KT", "Fuel for each ship to have left; default 1")
            .value("--max-risk", options.search.max_risk, "PERCENT",
                   "The highest chance of a mine hit, for each ship")
            .value("--take", options.take, "TURNS",
                   "Show and save the plan of this many turns; default: the fastest")
            .save("Add these orders to this plan")
            .game();
    };
    with_terms(
        add("meet", run_meet, "Bring several ships to one place in the same turn")
            .value("--ships", options.ships, "A,B,C", "Ids or names", true)
            .value("--to", options.goal, "PLACE", "A point, a planet, or an own ship as ship:84", true));
    with_terms(add("rescue", run_rescue, "Find an own ship that can bring fuel to a stranded one, or tow it")
                   .value("--ship", options.ship.ship, "ID", "The stranded ship; id or name", true)
                   .value("--to", options.goal, "PLACE", "Default: any own planet"));
}

} // namespace warpline::cli
