#include "parsing/command_line.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "commands/plan_options.hpp"
#include "disk/disk.hpp"
#include "parsing/declaration.hpp"

namespace warpline::cli {
namespace {

class CommandLine : Commands {
public:
    CommandLine() {
        app.set_version_flag("--version", "warpline " WARPLINE_VERSION);
        app.footer("Example: warpline fuel --engine transwarp --warp 9 --mass 370 --fuel 3 --to 25,0\n"
                   "Exit status: 0 answered, 1 differences or no solution, 2 bad input.");
        declare_ship_commands();
        declare_file_commands();
        declare_group_commands(*this);
        declare_order_commands(*this);
        declare_turn_commands(*this);
        declare_table_commands();
    }

    Exit run(std::vector<std::string> arguments, const Console& console) {
        require_known_command(arguments);
        // An argument too many may be the password.
        const bool logs_in = std::ranges::find(arguments, "login") != arguments.end();
        std::reverse(arguments.begin(), arguments.end());
        try {
            app.parse(arguments);
        } catch (const CLI::Success& request) {
            app.exit(request, console.out, console.err);
            return Exit::Answered;
        } catch (const CLI::ParseError& error) {
            reject("{} (see --help)",
                   logs_in ? "nu login takes only --user, --server, --timeout and --json, and asks "
                             "for the password itself"
                           : error.what());
        }
        if (chosen == nullptr) {
            reject("name a command, such as fuel or table generate (see --help)");
        }
        return run_chosen(console);
    }

private:
    /// The output file is checked first, so that no search ends in a refusal.
    Exit run_chosen(const Console& console) const {
        check_saving(options);
        const TypedPath& file = options.plot ? options.plot : options.output;
        if (file && names_standard_output(*file)) {
            return chosen(options, console.with_file_on_output());
        }
        if (file) {
            const GameOptions& game = options.game;
            check_output(*file,
                         chosen == run_table_generate ? OutputKind::DistanceTable : OutputKind::Picture,
                         {game.game.value_or(""), game.table.value_or(""), game.spec_dir.value_or("")});
        }
        return chosen(options, console);
    }

    void declare_ship_commands() {
        SearchOptions& search = options.search;
        add(app, "fuel", run_fuel, "Predict a trip turn by turn; without --warp, compare all warps")
            .flag("--explain", options.explain, "Show the host's arithmetic")
            .plot("Draw distance moved and fuel left against waypoint distance")
            .ship();
        add(app, "tow", run_tow, "Find the towed masses that reach the waypoint").ship();
        add(app, "load", run_load, "Find the fuel loads that reach the waypoint").ship();
        add(app, "reach", run_reach, "Find where a ship can end next turn")
            .value("--turns", search.turns, "N", "In a game, list the planets in reach within N turns")
            .flag("--arrive-empty", search.arrive_empty,
                  "Only cells that the ship can end in with an empty tank")
            .csv("Print every cell as CSV")
            .plot("Draw the cells")
            .ship();
        add(app, "route", run_route, "Find the cheapest orders for each number of turns")
            .value("--max-turns", search.turns, "N", "Default: eight more than the fastest route")
            .value("--reserve", search.reserve, "KT", "Fuel to have left; default 1")
            .flag("--arrive-empty", search.arrive_empty, "Arrive with an empty tank")
            .value("--max-risk", search.max_risk, "PERCENT", "The highest chance of a mine hit to accept")
            .flag("--orbit", search.orbit, "End every turn at a planet")
            .flag("--refuel", search.refuel, "Stop at own planets if one tank will not do")
            .flag("--through-hazards", search.through_hazards, "Allow storms and radiation that do not kill")
            .flag("--safe", search.safe, "End no turn where a visible enemy could be by then")
            .flag("--jumps", search.jumps, "Use the hyperdrive where that helps")
            .flag("--chunnels", search.chunnels, "Use chunnels and known wormholes where that helps")
            .value("--budget", search.budget, "MILLIONS", "Of moves to try; more finds and proves more")
            .value("--time-limit", search.time_limit, "SECONDS", "Stop then, with the best found so far")
            .plot("Draw the routes")
            .save("Add the fastest route to this plan")
            .value("--take", options.take, "TURNS", "Save the route of this many turns instead")
            .ship();
    }

    void declare_file_commands() {
        const std::string table_help = "A CSV file, or - for standard input";
        add(app, "fleet", run_fleet, "Predict next turn for every own ship, and say which need attention")
            .path_argument("PATH", "A game folder, result file, Planets.nu turn or plan, or demo")
            .flag("--all", options.all, "List the idle ships too")
            .csv("Print the ships as CSV")
            .save("Add the first fix of each warning to this plan")
            .prefer_plan()
            .game();
        add(app, "threats", run_threats, "List the own planets and ships that visible enemies can get to")
            .path_argument("GAME", "A game folder, result file, Planets.nu turn or plan, or demo")
            .value("--turns", options.search.turns, "N", "Look 1 to 3 turns ahead; default 1")
            .flag("--all", options.all, "Count the ships of friends too")
            .game();
        add(app, "batch", run_batch, "Predict one turn for each row of a CSV file")
            .path_argument("FILE", table_help)
            .flag("--confidence", options.confidence, "Add the columns confidence and reasons")
            .rules();
        add(app, "validate", run_validate,
            "Check a client's predictions in a CSV file, and name its mistakes")
            .path_argument("FILE", table_help)
            .rules();
    }

    void declare_table_commands() {
        add(app, "distance", run_distance, "Show the true distance and the one that the host bills")
            .number_argument("DX", "Light years to the east")
            .number_argument("DY", "Light years to the north")
            .rules()
            .arithmetic();
        CLI::App& table = *app.add_subcommand("table", "Work with HOST's distance table, disttabl.dat");
        add(table, "generate", run_table_generate, "Compute the table")
            .output("The table to write, or - for standard output")
            .arithmetic();
        add(table, "verify", run_table_verify, "Compare a table with a computed one")
            .path_argument("FILE", "A disttabl.dat")
            .arithmetic();
        add(table, "diff", run_table_diff, "Compare two tables")
            .path_argument("A", "A disttabl.dat")
            .path_argument("B", "Another");
        add(table, "plot", run_table_plot, "Draw the distances that come out too low")
            .output("The SVG file to write, or - for standard output")
            .value("--size", options.size, "LY", "Side of the square to draw; default 1000")
            .arithmetic();
    }

    void require_known_command(const std::vector<std::string>& arguments) {
        std::vector<std::string> names;
        for (const CLI::App* known : app.get_subcommands({})) {
            names.push_back(known->get_name());
        }
        if (!arguments.empty() && !arguments.front().starts_with('-') &&
            std::find(names.begin(), names.end(), arguments.front()) == names.end()) {
            reject("{} is not one of the commands {}", quoted_value(arguments.front()), joined(names, ", "));
        }
    }
};

} // namespace

Exit run(std::vector<std::string> arguments, const Console& console) {
    try {
        const Exit status = CommandLine().run(std::move(arguments), console);
        if (!console.out.flush()) {
            reject("cannot write the output");
        }
        return status;
    } catch (const std::exception& error) {
        console.out.flush();
        console.err << "warpline: " << printable(error.what()) << '\n';
        return Exit::BadInput;
    }
}

} // namespace warpline::cli
