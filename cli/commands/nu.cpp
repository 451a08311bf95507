#include "base/text.hpp"
#include "commands/json.hpp"
#include "commands/turn_commands.hpp"
#include "disk/disk.hpp"
#include "io/held_signals.hpp"
#include "io/progress.hpp"
#include "io/table.hpp"
#include "online/nu_downloads.hpp"
#include "online/nu_keys.hpp"

namespace warpline::cli {
namespace {

std::optional<int> typed_number(const Typed& text, int low, int high, std::string_view place) {
    return text ? std::optional(number_between(*text, low, high, place)) : std::nullopt;
}

Server typed_server(const Options& options) {
    return Server(options.turns.server.value_or(std::string(planets_nu_url)));
}

int typed_game_id(const Options& options) {
    return number_between(options.first, 1, limits::nu_game_id, "GAMEID");
}

/// What `call` gets from the server, with a progress bar. Ctrl-C cancels it and leaves no draft behind.
template <typename Call>
auto from_server(const Options& options, const Console& console, const Call& call) {
    constexpr int day = 86'400;
    const HeldSignals held;
    ProgressBar bar(console, "downloading");
    const auto watch = [&bar](std::int64_t received, std::int64_t total) {
        bar.show_bytes(received, total);
        return !HeldSignals::any();
    };
    return call(
        NuClient(typed_server(options), watch, typed_number(options.turns.timeout, 1, day, "--timeout")));
}

void warn_of_key_variable(const Console& console) {
    if (nu_key_in_environment()) {
        console.warn(fmt::format("{} is set, and wins over any stored key", nu_key_variable));
    }
}

DownloadedTurn download_turn(const Options& options, const Console& console, const TurnRequest& request) {
    try {
        return from_server(options, console, [&](const NuClient& client) { return client.turn(request); });
    } catch (const ServerRefusal& refusal) {
        if (nu_key_for(typed_server(options))) {
            throw;
        }
        reject("{} (a running game needs nu login, and a finished one --player)", refusal.what());
    }
}

/// Returns the file that the player is told of.
std::filesystem::path save_turn(const Server& server, const DownloadedTurn& turn, const TypedPath& file,
                                const Console& console) {
    const HeldSignals held;
    if (!file) {
        return keep_download(server, turn);
    }
    try {
        keep_before_replacing(server, *file);
        keep_download(server, turn);
    } catch (const InputError& error) {
        console.warn(fmt::format("{}; the turn is not among the kept ones", error.what()));
    }
    if (names_standard_output(*file)) {
        console.write(turn.json);
    } else {
        replace_file(*file, turn.json);
    }
    return *file;
}

} // namespace

Exit run_nu_login(const Options& options, const Console& console) {
    const Server server = typed_server(options);
    const std::string user(
        trimmed(options.turns.user ? *options.turns.user : console.ask("User name", Echo::On)));
    const std::string password = console.ask("Password", Echo::Off);
    const std::filesystem::path file =
        from_server(options, console, [&](const NuClient& client) { return client.log_in(user, password); });
    if (options.json) {
        print_json(console, {{"server", server.url()}, {"file", utf8_of(file)}});
    } else {
        console.line("Logged in to {}. The key is stored in {}", server.host(), shown(file));
    }
    warn_of_key_variable(console);
    return Exit::Answered;
}

Exit run_nu_logout(const Options& options, const Console& console) {
    const bool forgotten =
        forget_nu_keys(options.turns.server ? std::optional(typed_server(options)) : std::nullopt);
    if (options.json) {
        print_json(console, {{"forgotten", forgotten}});
    } else {
        console.line("{}", forgotten ? "Logged out: the key is forgotten." : "No key was stored.");
    }
    warn_of_key_variable(console);
    return Exit::Answered;
}

Exit run_nu_games(const Options& options, const Console& console) {
    const std::vector<NuGameEntry> games =
        from_server(options, console, [](const NuClient& client) { return client.games(); });
    Json list = Json::array();
    Table table({"id", "turn", "name"});
    for (const NuGameEntry& game : games) {
        list.push_back({{"id", game.id},
                        {"name", game.name},
                        {"turn", game.turn > 0 ? Json(game.turn) : Json()},
                        {"player", game.player > 0 ? Json(game.player) : Json()}});
        table.add({cell(game.id), game.turn > 0 ? cell(game.turn) : "", game.name});
    }
    if (options.json) {
        print_json(console, {{"games", list}});
    } else {
        console.write(games.empty() ? "You are in no game.\n" : table.aligned());
    }
    return Exit::Answered;
}

Exit run_nu_get(const Options& options, const Console& console) {
    const Server server = typed_server(options);
    const TurnRequest request{.game = typed_game_id(options),
                              .player =
                                  typed_number(options.game.player, 1, limits::player_number, "--player"),
                              .turn = typed_number(options.turns.turn, 1, limits::id, "--turn")};
    const TypedPath& chosen = options.turns.file;
    const bool to_output = chosen && names_standard_output(*chosen);
    if (chosen && !to_output) {
        check_turn_output(*chosen, request.game);
    }
    const DownloadedTurn turn = download_turn(options, console, request);
    if (const std::string surprise = surprise_in(turn, request); !surprise.empty()) {
        console.warn(surprise);
    }
    const std::filesystem::path file = save_turn(server, turn, chosen, console);
    const Console report = to_output ? console.with_file_on_output() : console;
    const NuTurnId& id = turn.id;
    if (options.json) {
        print_json(report,
                   {{"file", utf8_of(file)}, {"game", id.game}, {"turn", id.turn}, {"player", id.player}});
    } else {
        report.line("Turn {} of player {} in game {} is saved as {}", id.turn, id.player, id.game,
                    shown(file));
    }
    return Exit::Answered;
}

Exit run_nu_archive(const Options& options, const Console& console) {
    const int game = typed_game_id(options);
    const std::filesystem::path file = options.turns.file.value_or("");
    check_archive_output(file, game);
    const std::size_t bytes = from_server(
        options, console, [&](const NuClient& client) { return client.save_archive(game, file); });
    if (options.json) {
        print_json(console, {{"file", utf8_of(file)}, {"bytes", bytes}});
    } else {
        console.line("The archive of game {}, {} bytes, is saved as {}", game, bytes, shown(file));
    }
    return Exit::Answered;
}

} // namespace warpline::cli
