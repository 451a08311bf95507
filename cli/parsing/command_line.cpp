#include "parsing/command_line.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "commands/commands.hpp"
#include "files/disk.hpp"

#include <CLI/CLI.hpp>

namespace warpline::cli {
namespace {

/// Declares one command's options. Values stay text here, so that commands can name what is allowed.
class Declaration {
public:
    Declaration(CLI::App& app, Options& options) : app_(app), options_(options) {}

    Declaration& value(const std::string& name, Typed& into, const std::string& kind, const std::string& help,
                       bool required = false) {
        app_.add_option_function<std::string>(
                name, [&into](const std::string& text) { into = text; }, help)
            ->type_name(kind)
            ->group(group_)
            ->required(required);
        return *this;
    }

    Declaration& flag(const std::string& name, bool& into, const std::string& help) {
        app_.add_flag_callback(
                name, [&into] { into = true; }, help)
            ->group(group_);
        return *this;
    }

    Declaration& argument(const std::string& name, const std::string& help) {
        app_.add_option(name, arguments_++ == 0 ? options_.first : options_.second, help)
            ->type_name("")
            ->required();
        return *this;
    }

    Declaration& csv(const std::string& help) {
        app_.add_flag_callback(
                "--csv", [&into = options_.csv] { into = true; }, help)
            ->excludes("--json");
        return *this;
    }

    Declaration& plot(const std::string& help) { return value("--plot", options_.plot, "FILE.svg", help); }

    Declaration& output(const std::string& help) {
        return value("-o,--output", options_.output, "FILE", help, true);
    }

    Declaration& arithmetic() {
        return value("--arithmetic", options_.arithmetic, "NAME",
                     "emulated (HOST's, the default), exact, or x87 (this processor's)");
    }

    Declaration& rules() {
        return value("--host", options_.game.host, "NAME",
                     "thost, phost, phost-accurate or nu; default: the game's, else thost")
            .value("--table", options_.game.table, "FILE", "Use this disttabl.dat");
    }

    Declaration& game() {
        GameOptions& game = options_.game;
        group_ = "Game";
        return rules()
            .value("--player", game.player, "N", "The player, if the folder holds several")
            .value("--spec-dir", game.spec_dir, "DIR", "Where to look for the ship list and map")
            .value("--charset", game.charset, "NAME", "Of the names in HOST and PHost files; default CP1252");
    }

    Declaration& ship() {
        ShipOptions& ship = options_.ship;
        game()
            .value("--game", options_.game.game, "PATH", "A game folder, result file or Planets.nu turn")
            .value("--ship", ship.ship, "ID", "Take the ship and its orders from the game; id or name");
        group_ = "Ship";
        value("--hull", ship.hull, "NAME", "Id, or part of the name: meteor")
            .value("--engine", ship.engine, "NAME", "Id, or part of the name: transwarp")
            .value("--mass", ship.mass, "KT", "Everything, including fuel")
            .value("--dry-mass", ship.dry_mass, "KT", "Everything except fuel")
            .value("--fuel", ship.fuel, "KT", "Fuel aboard")
            .value("--tank", ship.tank, "KT", "Size of the tank")
            .value("--cargo", ship.cargo, "KT", "Cargo, apart from the next three")
            .value("--supplies", ship.supplies, "KT", "Supplies, which repair damage")
            .value("--minerals", ship.minerals, "T,D,M", "Tritanium, duranium and molybdenum")
            .value("--torpedoes", ship.torpedoes, "N", "Torpedoes or fighters")
            .value("--beams", ship.beams, "N,TYPE", "Beams: 4,blaster")
            .value("--launchers", ship.launchers, "N,TYPE", "Torpedo launchers: 4,mark7")
            .value("--damage", ship.damage, "PERCENT", "Damage")
            .flag("--gravitonic", ship.gravitonic, "The ship flies twice as far")
            .value("--race", ship.race, "NAME",
                   "Id or name; Lizards, Robots, Rebels and Colonies have own rules");
        return orders();
    }

private:
    Declaration& orders() {
        ShipOptions& ship = options_.ship;
        group_ = "Orders";
        value("--warp", ship.warp, "N", "0 to 9")
            .value("--from", ship.from, "X,Y", "The start, or a planet; default 0,0");
        app_.add_option("--to", ship.to, "The waypoint, or a planet; repeat it for more legs")
            ->type_name("X,Y")
            ->allow_extra_args(false)
            ->group(group_);
        return value("--tow-mass", ship.tow_mass, "KT", "Mass in tow; LOW..HIGH in load and reach")
            .value("--mission", ship.mission, "NAME", "Such as cloak, tow, intercept, lay-mines")
            .value("--target", ship.target, "ID", "The game's ship to tow or intercept")
            .value("--fcode", ship.friendly_code, "XYZ", "Friendly code, such as HYP");
    }

    CLI::App& app_;
    Options& options_;
    std::string group_ = "Options";
    int arguments_ = 0;
};

class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version", "warpline " WARPLINE_VERSION);
        app_.footer("Example: warpline fuel --engine transwarp --warp 9 --mass 370 --fuel 3 --to 25,0\n"
                    "Exit status: 0 answered, 1 differences or no solution, 2 bad input.");
        declare_ship_commands();
        declare_file_commands();
        declare_table_commands();
    }

    Exit run(std::vector<std::string> arguments, const Console& console) {
        require_known_command(arguments);
        std::reverse(arguments.begin(), arguments.end());
        try {
            app_.parse(arguments);
        } catch (const CLI::Success& request) {
            app_.exit(request, console.out, console.err);
            return Exit::Answered;
        } catch (const CLI::ParseError& error) {
            reject("{} (see --help)", error.what());
        }
        if (chosen_ == nullptr) {
            reject("name a command, such as fuel or table generate (see --help)");
        }
        return run_chosen(console);
    }

private:
    /// The output file is checked first, so that no search ends in a refusal.
    Exit run_chosen(const Console& console) const {
        const Typed& file = options_.plot ? options_.plot : options_.output;
        if (file && names_standard_output(*file)) {
            return chosen_(options_, console.with_file_on_output());
        }
        if (file) {
            const GameOptions& game = options_.game;
            check_output(*file,
                         chosen_ == run_table_generate ? OutputKind::DistanceTable : OutputKind::Picture,
                         {game.game.value_or(""), game.table.value_or(""), game.spec_dir.value_or("")});
        }
        return chosen_(options_, console);
    }

    Declaration command(CLI::App& parent, const std::string& name, Command action, const std::string& help) {
        CLI::App& app = *parent.require_subcommand(0, 1)->add_subcommand(name, help);
        app.callback([this, action] { chosen_ = action; });
        app.get_formatter()->column_width(28);
        return Declaration(app, options_).flag("--json", options_.json, "Print the result as JSON");
    }

    void declare_ship_commands() {
        SearchOptions& search = options_.search;
        command(app_, "fuel", run_fuel, "Predict a trip turn by turn; without --warp, compare all warps")
            .flag("--explain", options_.explain, "Show the host's arithmetic")
            .plot("Draw distance moved and fuel left against waypoint distance")
            .ship();
        command(app_, "tow", run_tow, "Find the towed masses that reach the waypoint").ship();
        command(app_, "load", run_load, "Find the fuel loads that reach the waypoint").ship();
        command(app_, "reach", run_reach, "Find where a ship can end next turn")
            .value("--turns", search.turns, "N", "In a game, list the planets in reach within N turns")
            .flag("--arrive-empty", search.arrive_empty,
                  "Only cells that the ship can end in with an empty tank")
            .csv("Print every cell as CSV")
            .plot("Draw the cells")
            .ship();
        command(app_, "route", run_route, "Find the cheapest orders for each number of turns")
            .value("--max-turns", search.turns, "N", "Default: eight more than the fastest route")
            .value("--reserve", search.reserve, "KT", "Fuel to have left; default 1")
            .flag("--arrive-empty", search.arrive_empty, "Arrive with an empty tank")
            .value("--max-risk", search.max_risk, "PERCENT", "The highest chance of a mine hit to accept")
            .flag("--orbit", search.orbit, "End every turn at a planet")
            .flag("--refuel", search.refuel, "Stop at own planets if one tank will not do")
            .value("--budget", search.budget, "MILLIONS", "Of moves to try; more finds and proves more")
            .value("--time-limit", search.time_limit, "SECONDS", "Stop then, with the best found so far")
            .plot("Draw the routes")
            .ship();
    }

    void declare_file_commands() {
        const std::string table_help = "A CSV file, or - for standard input";
        command(app_, "fleet", run_fleet,
                "Predict next turn for every own ship, and say which need attention")
            .argument("PATH", "A game folder, result file or Planets.nu turn")
            .csv("Print the ships as CSV")
            .game();
        command(app_, "audit", run_audit, "Compare the prediction from one turn with what the host did")
            .argument("OLD", "A turn with the orders that were sent")
            .argument("NEW", "The turn after it")
            .csv("Print the moves as CSV, as evidence of the host's rules")
            .game();
        command(app_, "batch", run_batch, "Predict one turn for each row of a CSV file")
            .argument("FILE", table_help)
            .flag("--confidence", options_.confidence, "Add the columns confidence and reasons")
            .rules();
        command(app_, "validate", run_validate,
                "Check a client's predictions in a CSV file, and name its mistakes")
            .argument("FILE", table_help)
            .rules();
    }

    void declare_table_commands() {
        command(app_, "distance", run_distance, "Show the true distance and the one that the host bills")
            .argument("DX", "Light years to the east")
            .argument("DY", "Light years to the north")
            .rules()
            .arithmetic();
        CLI::App& table = *app_.add_subcommand("table", "Work with HOST's distance table, disttabl.dat");
        command(table, "generate", run_table_generate, "Compute the table")
            .output("The table to write, or - for standard output")
            .arithmetic();
        command(table, "verify", run_table_verify, "Compare a table with a computed one")
            .argument("FILE", "A disttabl.dat")
            .arithmetic();
        command(table, "diff", run_table_diff, "Compare two tables")
            .argument("A", "A disttabl.dat")
            .argument("B", "Another");
        command(table, "plot", run_table_plot, "Draw the distances that come out too low")
            .output("The SVG file to write, or - for standard output")
            .value("--size", options_.size, "LY", "Side of the square to draw; default 1000")
            .arithmetic();
    }

    void require_known_command(const std::vector<std::string>& arguments) {
        std::vector<std::string> names;
        for (const CLI::App* known : app_.get_subcommands({})) {
            names.push_back(known->get_name());
        }
        if (!arguments.empty() && !arguments.front().starts_with('-') &&
            std::find(names.begin(), names.end(), arguments.front()) == names.end()) {
            reject("{} is not one of the commands {}", quoted_value(arguments.front()), joined(names, ", "));
        }
    }

    CLI::App app_{"Exact movement and fuel for VGA Planets.", "warpline"};
    Options options_;
    Command chosen_ = nullptr;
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
