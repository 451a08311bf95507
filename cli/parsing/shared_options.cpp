#include "parsing/shared_options.hpp"

#include "answers/bounds.hpp"
#include "parsing/typed_options.hpp"
#include "parsing/value_syntax.hpp"

#include <vector>

namespace warpline::cli {
namespace {

constexpr const char* game_help = "A game folder, result file, Planets.nu turn or plan, or demo";

void add_design_and_load(CLI::App& command, ShipDescription& ship) {
    add_text(command, "--hull", ship.hull, "NAME", "Id, or part of the name: meteor");
    add_text(command, "--engine", ship.engine, "NAME", "Id, or part of the name: transwarp");
    add_mass(command, "--mass", ship.mass, "Everything, including fuel");
    add_mass(command, "--dry-mass", ship.dry_mass, "Everything except fuel");
    add_mass(command, "--fuel", ship.fuel, "Fuel aboard");
    add_mass(command, "--tank", ship.tank, "Size of the tank");
    add_mass(command, "--cargo", ship.cargo, "Cargo, apart from supplies and torpedoes");
    add_mass(command, "--clans", ship.clans, "Colonists")->type_name("N");
    add_mass(command, "--supplies", ship.supplies, "Supplies, which repair damage");
    add_parsed(command, "--minerals", ship.minerals, parse_minerals, "T,D,M",
               "Tritanium, duranium and molybdenum");
    add_mass(command, "--torpedoes", ship.torpedoes, "Torpedoes or fighters")->type_name("N");
    add_parsed(command, "--beams", ship.beams, parse_weaponry, "N,TYPE", "Beams: 4,blaster");
    add_parsed(command, "--launchers", ship.launchers, parse_weaponry, "N,TYPE",
               "Torpedo launchers: 4,mark7");
    add_number(command, "--damage", ship.damage, bounds::damage, "PERCENT", "Damage");
    command.add_flag("--gravitonic", ship.gravitonic, "The ship flies twice as far");
}

} // namespace

void start_group(CLI::App& command, const std::string& heading) {
    command.option_defaults()->group(heading);
}

void add_csv(CLI::App& command, bool& csv, const std::string& help) {
    command.add_flag("--csv", csv, help)->excludes("--json");
}

CLI::Option* add_save(CLI::App& command, GameOptions& game, const std::string& help) {
    return add_path(command, "--save", game.save, "PLAN", help);
}

CLI::Option* add_prefer_plan(CLI::App& command, GameOptions& game) {
    return command.add_flag("--prefer-plan", game.prefer_plan,
                            "In a conflict, take the plan's orders over your later ones");
}

void add_game_argument(CLI::App& command, const std::string& name, GameOptions& game) {
    add_path(command, name, game.path, "", game_help)->required();
}

void add_rules(CLI::App& command, GameOptions& game) {
    add_parsed(command, "--host", game.host, parse_host, "NAME",
               "thost, phost, phost-accurate or nu; default: the game's, else thost");
    add_path(command, "--table", game.table, "FILE", "Use this disttabl.dat");
}

void add_game_files(CLI::App& command, GameOptions& game) {
    add_number(command, "--player", game.player, player_numbers, "N",
               "The player, if the folder holds several");
    add_path(command, "--spec-dir", game.spec_dir, "DIR", "Where to look for the ship list and map");
    add_text(command, "--charset", game.charset, "NAME",
             "Of the names in HOST and PHost files; default CP1252");
}

void add_game_group(CLI::App& command, GameOptions& game) {
    start_group(command, "Game");
    add_rules(command, game);
    add_game_files(command, game);
}

void add_orders_group(CLI::App& command, ShipDescription& ship) {
    start_group(command, "Orders");
    add_number<Warp>(command, "--warp", ship.warp, bounds::warp, "N", "0 to 9");
    const auto store_legs = [&ship](const std::vector<std::string>& legs) {
        ship.to.assign(legs.begin(), legs.end());
    };
    command
        .add_option_function<std::vector<std::string>>("--to", store_legs,
                                                       "The waypoint, or a planet; repeat it for more legs")
        ->type_name("X,Y")
        ->allow_extra_args(false);
    add_text(command, "--mission", ship.mission, "NAME", "Such as kill, cloak, tow, intercept, lay-mines");
    add_number(command, "--target", ship.target, bounds::ship_id, "ID",
               "The game's ship to tow, intercept or act on");
    add_parsed(command, "--parameters", ship.parameters, parse_parameters, "A,B",
               "Of one of PHost's extended missions");
    add_text(command, "--enemy", ship.enemy, "PLAYER", "The primary enemy, by number or race; 0 for none");
    add_text(command, "--fcode", ship.fcode, "XYZ", "Friendly code, such as HYP");
}

void add_ship_groups(CLI::App& command, GameOptions& game, ShipDescription& ship) {
    add_game_group(command, game);
    CLI::Option* game_path = add_path(command, "--game", game.path, "PATH", game_help);
    add_text(command, "--ship", ship.ship, "ID", "Take the ship and its orders from the game; id or name");
    for (const char* name : {"--player", "--spec-dir", "--charset", "--ship"}) {
        command.get_option(name)->needs(game_path);
    }

    start_group(command, "Ship");
    add_design_and_load(command, ship);
    add_text(command, "--race", game.race, "NAME",
             "Id or name; Lizards, Robots, Rebels and Colonies have own rules");

    add_orders_group(command, ship);
    add_text(command, "--from", ship.from, "X,Y", "The start, or a planet; default 0,0");
    add_parsed(command, "--tow-mass", ship.tow_mass, parse_tow, "KT",
               "Mass in tow; LOW..HIGH in load and reach");
    add_parsed(command, "--victim-fuel", ship.victim_fuel, parse_mass_range, "KT",
               "Fuel of the ship that is robbed, or LOW..HIGH");
    add_parsed(command, "--victim-cargo", ship.victim_cargo, parse_mass_range, "KT",
               "Its cargo, or LOW..HIGH");
}

} // namespace warpline::cli
