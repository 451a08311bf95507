#pragma once

#include "commands/commands.hpp"
#include "disk/platform.hpp"

#include <CLI/CLI.hpp>

namespace warpline::cli {

/// Declares one command's options. Values stay text here, so that commands can name what is allowed.
class Declaration {
public:
    Declaration(CLI::App& app, Options& options) : app_(app), options_(options) {}

    Declaration& value(const std::string& name, Typed& into, const std::string& kind, const std::string& help,
                       bool required = false) {
        return option(
            name, [&into](const std::string& text) { into = text; }, kind, help, required);
    }

    Declaration& value(const std::string& name, TypedPath& into, const std::string& kind,
                       const std::string& help, bool required = false) {
        return option(
            name, [&into](const std::string& text) { into = path_of(text); }, kind, help, required);
    }

    Declaration& flag(const std::string& name, bool& into, const std::string& help) {
        app_.add_flag_callback(
                name, [&into] { into = true; }, help)
            ->group(group_);
        return *this;
    }

    Declaration& number_argument(const std::string& name, const std::string& help) {
        std::string& into = arguments_++ == 0 ? options_.first : options_.second;
        return option(
            name, [&into](const std::string& text) { into = text; }, "", help, true);
    }

    Declaration& path_argument(const std::string& name, const std::string& help) {
        std::filesystem::path& into = arguments_++ == 0 ? options_.path : options_.second_path;
        return option(
            name, [&into](const std::string& text) { into = path_of(text); }, "", help, true);
    }

    Declaration& csv(const std::string& help) {
        app_.add_flag_callback(
                "--csv", [&into = options_.csv] { into = true; }, help)
            ->excludes("--json");
        return *this;
    }

    Declaration& plot(const std::string& help) { return value("--plot", options_.plot, "FILE.svg", help); }

    Declaration& save(const std::string& help) { return value("--save", options_.game.save, "PLAN", help); }

    Declaration& prefer_plan() {
        return flag("--prefer-plan", options_.game.prefer_plan,
                    "In a conflict, take the plan's orders over your later ones");
    }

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
        group_ = "Game";
        return rules().game_files();
    }

    Declaration& game_files() {
        GameOptions& game = options_.game;
        group_ = "Game";
        return value("--player", game.player, "N", "The player, if the folder holds several")
            .value("--spec-dir", game.spec_dir, "DIR", "Where to look for the ship list and map")
            .value("--charset", game.charset, "NAME", "Of the names in HOST and PHost files; default CP1252");
    }

    Declaration& ship() {
        ShipOptions& ship = options_.ship;
        game()
            .value("--game", options_.game.game, "PATH",
                   "A game folder, result file, Planets.nu turn or plan, or demo")
            .value("--ship", ship.ship, "ID", "Take the ship and its orders from the game; id or name");
        group_ = "Ship";
        value("--hull", ship.hull, "NAME", "Id, or part of the name: meteor")
            .value("--engine", ship.engine, "NAME", "Id, or part of the name: transwarp")
            .value("--mass", ship.mass, "KT", "Everything, including fuel")
            .value("--dry-mass", ship.dry_mass, "KT", "Everything except fuel")
            .value("--fuel", ship.fuel, "KT", "Fuel aboard")
            .value("--tank", ship.tank, "KT", "Size of the tank")
            .value("--cargo", ship.cargo, "KT", "Cargo, apart from supplies and torpedoes")
            .value("--clans", ship.clans, "N", "Colonists")
            .value("--supplies", ship.supplies, "KT", "Supplies, which repair damage")
            .value("--minerals", ship.minerals, "T,D,M", "Tritanium, duranium and molybdenum")
            .value("--torpedoes", ship.torpedoes, "N", "Torpedoes or fighters")
            .value("--beams", ship.beams, "N,TYPE", "Beams: 4,blaster")
            .value("--launchers", ship.launchers, "N,TYPE", "Torpedo launchers: 4,mark7")
            .value("--damage", ship.damage, "PERCENT", "Damage")
            .flag("--gravitonic", ship.gravitonic, "The ship flies twice as far")
            .value("--race", ship.race, "NAME",
                   "Id or name; Lizards, Robots, Rebels and Colonies have own rules");
        return orders()
            .value("--from", ship.from, "X,Y", "The start, or a planet; default 0,0")
            .value("--tow-mass", ship.tow_mass, "KT", "Mass in tow; LOW..HIGH in load and reach")
            .value("--victim-fuel", ship.victim_fuel, "KT", "Fuel of the ship that is robbed, or LOW..HIGH")
            .value("--victim-cargo", ship.victim_cargo, "KT", "Its cargo, or LOW..HIGH");
    }

    Declaration& orders() {
        ShipOptions& ship = options_.ship;
        group_ = "Orders";
        value("--warp", ship.warp, "N", "0 to 9");
        app_.add_option("--to", ship.to, "The waypoint, or a planet; repeat it for more legs")
            ->type_name("X,Y")
            ->allow_extra_args(false)
            ->group(group_);
        return value("--mission", ship.mission, "NAME", "Such as kill, cloak, tow, intercept, lay-mines")
            .value("--target", ship.target, "ID", "The game's ship to tow, intercept or act on")
            .value("--parameters", ship.parameters, "A,B", "Of one of PHost's extended missions")
            .value("--enemy", ship.enemy, "PLAYER", "The primary enemy, by number or race; 0 for none")
            .value("--fcode", ship.friendly_code, "XYZ", "Friendly code, such as HYP");
    }

private:
    Declaration& option(const std::string& name, const std::function<void(const std::string&)>& take,
                        const std::string& kind, const std::string& help, bool required) {
        app_.add_option_function<std::string>(name, take, help)
            ->type_name(kind)
            ->group(group_)
            ->required(required);
        return *this;
    }

    CLI::App& app_;
    Options& options_;
    std::string group_ = "Options";
    int arguments_ = 0;
};

/// The commands, and what was typed for the chosen one.
struct Commands {
    CLI::App app{"Exact movement and fuel for VGA Planets.", "warpline"};
    Options options;
    Command chosen = nullptr;

    Declaration add(CLI::App& parent, const std::string& name, Command action, const std::string& help) {
        CLI::App& command = *parent.require_subcommand(0, 1)->add_subcommand(name, help);
        command.allow_windows_style_options(false); // a path may start with a slash
        command.callback([this, action] { chosen = action; });
        command.get_formatter()->column_width(28);
        return Declaration(command, options).flag("--json", options.json, "Print the result as JSON");
    }
};

/// Those that fetch turns, or compare them.
void declare_turn_commands(Commands& commands);

/// Those that give orders, and list or write them.
void declare_order_commands(Commands& commands);

/// Those that plan for several ships.
void declare_group_commands(Commands& commands);

} // namespace warpline::cli
