#include "parsing/commands.hpp"

#include "base/limits.hpp"
#include "commands/audit.hpp"
#include "commands/keep.hpp"
#include "commands/nu.hpp"
#include "parsing/shared_options.hpp"
#include "parsing/typed_options.hpp"

namespace warpline::cli {
namespace {

void add_audit(Commands& commands) {
    auto [command, options] =
        commands.add(commands.app, "audit", run_audit,
                     "Compare predictions with what the host did, for two turns or an archive");
    add_path(command, "OLD", options.game.path, "",
             "A turn with the orders that were sent; alone, a ZIP or a folder of turns")
        ->required();
    add_path(command, "NEW", options.later_turn, "", "The turn after it");
    command.add_flag("--all", options.all, "For two turns, list the idle ships too");
    add_csv(command, options.csv, "Print the moves as CSV, as evidence of the host's rules");
    add_game_group(command, options.game);
}

void add_keep(Commands& commands) {
    auto [command, options] =
        commands.add(commands.app, "keep", run_keep, "Keep a copy of a turn, to compare with the next");
    add_path(command, "PATH", options.game.path, "", "A game folder, result file or Planets.nu turn")
        ->required();
    add_game_files(command, options.game);
}

void add_server(CLI::App& command, NuOptions& options) {
    add_text(command, "--server", options.server, "URL",
             "In place of Planets.nu: an https or a loopback address");
}

void add_connection(CLI::App& command, NuOptions& options) {
    constexpr Bounds up_to_a_day{1, 86'400};
    add_server(command, options);
    add_number(command, "--timeout", options.timeout, up_to_a_day, "SECONDS",
               "For the whole reply; default 60, and 600 for an archive");
}

void add_download(CLI::App& command, NuOptions& options) {
    add_connection(command, options);
    add_number(command, "GAMEID", options.game, {1, limits::nu_game_id}, "",
               "The number in the game's address")
        ->required();
}

void add_nu(Commands& commands) {
    CLI::App& nu = *commands.app.add_subcommand("nu", "Download turns from Planets.nu");

    auto [login, of_login] =
        commands.add(nu, "login", run_nu_login, "Ask for the password, and store the API key");
    add_connection(login, of_login);
    add_text(login, "--user", of_login.user, "NAME", "The account; default: ask");

    auto [logout, of_logout] = commands.add(nu, "logout", run_nu_logout,
                                            "Forget the API key; without --server, those of all servers");
    add_server(logout, of_logout);

    auto [games, of_games] = commands.add(nu, "games", run_nu_games, "List your games");
    add_connection(games, of_games);

    auto [get, of_get] = commands.add(nu, "get", run_nu_get, "Download a turn, and keep it");
    add_download(get, of_get);
    add_number(get, "--turn", of_get.turn, {1, limits::id}, "N", "A past turn; default: the current one");
    add_number(get, "--player", of_get.player, player_numbers, "N", "The slot, in a finished game");
    add_path(get, "-o,--output", of_get.file, "FILE", "Save it here too, or - for standard output");

    auto [archive, of_archive] =
        commands.add(nu, "archive", run_nu_archive, "Download all turns of a finished game");
    add_download(archive, of_archive);
    add_path(archive, "-o,--output", of_archive.file, "FILE.zip", "The archive to write")->required();
}

} // namespace

void add_turn_commands(Commands& commands) {
    add_audit(commands);
    add_keep(commands);
    add_nu(commands);
}

} // namespace warpline::cli
