#include "commands/nu.hpp"

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "disk/disk.hpp"
#include "io/held_signals.hpp"
#include "io/json_output.hpp"
#include "io/progress.hpp"
#include "io/table.hpp"
#include "online/nu_downloads.hpp"
#include "online/nu_keys.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace warpline::cli {
namespace {

Server chosen_server(const NuOptions& options) {
    return Server(options.server.value_or(std::string(planets_nu_url)));
}

/// What `call` gets from the server, with a progress bar. Ctrl-C cancels it and leaves no draft behind.
template <typename Call>
auto from_server(const NuOptions& options, const Console& console, const Call& call) {
    const HeldSignals held;
    ProgressBar bar(console, "downloading");
    const auto watch = [&bar](std::int64_t received, std::int64_t total) {
        bar.show_bytes(received, total);
        return !HeldSignals::any();
    };
    return call(NuClient(chosen_server(options), watch, options.timeout));
}

void warn_of_key_variable(const Console& console) {
    if (nu_key_in_environment()) {
        console.warn(fmt::format("{} is set, and wins over any stored key", nu_key_variable));
    }
}

DownloadedTurn download_turn(const NuOptions& options, const Console& console, const TurnRequest& request) {
    try {
        return from_server(options, console, [&](const NuClient& client) { return client.turn(request); });
    } catch (const ServerRefusal& refusal) {
        if (nu_key_for(chosen_server(options))) {
            throw;
        }
        reject("{} (a running game needs nu login, and a finished one --player)", refusal.what());
    }
}

/// Returns the file that the player is told of.
std::filesystem::path save_turn(const Server& server, const DownloadedTurn& turn, const OptionalPath& file,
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

Exit run_nu_login(const NuOptions& options, const Console& console) {
    const Server server = chosen_server(options);
    const std::string user(trimmed(options.user ? *options.user : console.ask("User name", Echo::On)));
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

Exit run_nu_logout(const NuOptions& options, const Console& console) {
    const bool forgotten =
        forget_nu_keys(options.server ? std::optional(chosen_server(options)) : std::nullopt);
    if (options.json) {
        print_json(console, {{"forgotten", forgotten}});
    } else {
        console.line("{}", forgotten ? "Logged out: the key is forgotten." : "No key was stored.");
    }
    warn_of_key_variable(console);
    return Exit::Answered;
}

Exit run_nu_games(const NuOptions& options, const Console& console) {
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

Exit run_nu_get(const NuOptions& options, const Console& console) {
    const Server server = chosen_server(options);
    const TurnRequest request{.game = options.game, .player = options.player, .turn = options.turn};
    const OptionalPath& chosen = options.file;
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

Exit run_nu_archive(const NuOptions& options, const Console& console) {
    const int game = options.game;
    const std::filesystem::path file = options.file.value_or("");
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
