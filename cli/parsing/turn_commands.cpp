#include "commands/turn_commands.hpp"
#include "parsing/declaration.hpp"

namespace warpline::cli {
namespace {

void declare_nu_commands(Commands& commands) {
    TurnOptions& turns = commands.options.turns;
    CLI::App& nu = *commands.app.add_subcommand("nu", "Download turns from Planets.nu");
    const auto add = [&](const std::string& name, Command action, const std::string& help) {
        return commands.add(nu, name, action, help)
            .value("--server", turns.server, "URL", "In place of Planets.nu: an https or a loopback address");
    };
    const auto add_call = [&](const std::string& name, Command action, const std::string& help) {
        return add(name, action, help)
            .value("--timeout", turns.timeout, "SECONDS",
                   "For the whole reply; default 60, and 600 for an archive");
    };
    const std::string game_help = "The number in the game's address";
    add_call("login", run_nu_login, "Ask for the password, and store the API key")
        .value("--user", turns.user, "NAME", "The account; default: ask");
    add("logout", run_nu_logout, "Forget the API key; without --server, those of all servers");
    add_call("games", run_nu_games, "List your games");
    add_call("get", run_nu_get, "Download a turn, and keep it")
        .number_argument("GAMEID", game_help)
        .value("--turn", turns.turn, "N", "A past turn; default: the current one")
        .value("--player", commands.options.game.player, "N", "The slot, in a finished game")
        .value("-o,--output", turns.file, "FILE", "Save it here too, or - for standard output");
    add_call("archive", run_nu_archive, "Download all turns of a finished game")
        .number_argument("GAMEID", game_help)
        .value("-o,--output", turns.file, "FILE.zip", "The archive to write", true);
}

} // namespace

void declare_turn_commands(Commands& commands) {
    GameOptions& game = commands.options.game;
    commands
        .add(commands.app, "audit", run_audit,
             "Compare predictions with what the host did, for two turns or an archive")
        .path_argument("OLD", "A turn with the orders that were sent; alone, a ZIP or a folder of turns")
        .value("NEW", commands.options.turns.later_turn, "", "The turn after it")
        .flag("--all", commands.options.all, "For two turns, list the idle ships too")
        .csv("Print the moves as CSV, as evidence of the host's rules")
        .game();
    commands.add(commands.app, "keep", run_keep, "Keep a copy of a turn, to compare with the next")
        .path_argument("PATH", "A game folder, result file or Planets.nu turn")
        .value("--player", game.player, "N", "The player, if the folder holds several")
        .value("--spec-dir", game.spec_dir, "DIR", "Where to look for the ship list and map")
        .value("--charset", game.charset, "NAME", "Of the names in HOST and PHost files; default CP1252");
    declare_nu_commands(commands);
}

} // namespace warpline::cli
