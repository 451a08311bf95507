#include "storage/history/kept_turns.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "disk/disk.hpp"
#include "formats/classic/file_names.hpp"
#include "formats/classic/unit_commands.hpp"
#include "game/identity.hpp"
#include "storage/game_files.hpp"
#include "storage/history/classic_copy.hpp"
#include "storage/locked_folder.hpp"

namespace warpline {
namespace {

namespace fs = std::filesystem;

fs::path kept_turns_folder() {
    return user_data_folder() / "turns";
}

std::string kept_name(int player, int turn, bool is_nu) {
    return fmt::format("player{}-turn{}.{}", player, turn, is_nu ? "json" : "zip");
}

/// The player's files in the folder, by their turns.
std::map<int, fs::path> kept_files_in(const fs::path& folder, int player, bool is_nu) {
    const std::string start = fmt::format("player{}-turn", player);
    std::map<int, fs::path> files;
    std::error_code unknown;
    for (fs::directory_iterator entry(folder, unknown), end; entry != end; entry.increment(unknown)) {
        const std::string stem = shown(entry->path().stem());
        const auto turn = static_cast<int>(
            stem.starts_with(start) ? whole_number(stem.substr(start.size())).value_or(0) : 0);
        if (shown(entry->path().filename()) == kept_name(player, turn, is_nu)) {
            files[turn] = entry->path();
        }
    }
    return files;
}

/// Asks the kept turn that is nearest in time.
bool keeps_another_game(const fs::path& folder, const Game& game) {
    const std::map<int, fs::path> files = kept_files_in(folder, game.player, game.missions.are_of_nu);
    const auto nearest = std::ranges::min_element(
        files, {}, [&](const auto& file) { return std::abs(file.first - game.turn); });
    try {
        return nearest != files.end() &&
               !sign_of_another_game(identity_of(load_game(nearest->second)), game).empty();
    } catch (const InputError&) {
        return false; // a damaged file tells nothing
    }
}

/// Games without a number can share a name, and be played in one folder.
fs::path folder_of_its_own(const std::string& name, const Game& game) {
    fs::path folder = kept_turns_folder() / path_of(name);
    for (int number = 2; keeps_another_game(folder, game); ++number) {
        folder = kept_turns_folder() / path_of(fmt::format("{}-{}", name, number));
    }
    return folder;
}

/// Where the turns of the game at `path` are kept.
fs::path kept_folder_of(const fs::path& path, const Game& game) {
    constexpr std::size_t longest_title = 40;
    std::error_code unknown;
    fs::path folder = real_path(fs::is_directory(path, unknown) ? path : folder_of(path));
    if (fs::equivalent(folder.parent_path(), kept_turns_folder(), unknown)) {
        return folder;
    }
    if (game.missions.are_of_nu) {
        return game.number != 0 ? kept_nu_folder(game.number)
                                : folder_of_its_own("nu-" + folded(game.name).substr(0, longest_title), game);
    }
    const std::string title = folded(game.name.empty() ? shown(folder.filename()) : game.name);
    return folder_of_its_own(fmt::format("{}-{:08x}", title.empty() ? "game" : title.substr(0, longest_title),
                                         crc_of(shown(folder))),
                             game);
}

/// Of a HOST or PHost turn.
struct Fullness {
    std::string host_run;
    bool is_played = false; ///< and no bare result
    bool has_orders = false;
    bool has_result = false;
    bool has_map = false;
    bool has_ship_list = false;
};

Fullness fullness_of(const ClassicSource& source, const LoadOptions& options) {
    const auto [game, turn, digests] = read_classic_files(source, options);
    const std::optional<Units>& unedited = turn.as_unpacked ? turn.as_unpacked : turn.received;
    return {turn.stamp.timestamp,
            turn.edited.has_value(),
            turn.edited &&
                (!unedited || !same_orders(*unedited, *turn.edited) || !turn.client.commands.empty()),
            source.named_result || source.folders.front().has(result_name(game.player)),
            !game.map_missing && !game.wrong_map,
            !game.wrong_ship_list};
}

/// Returns whether the new files are a later state of all that is kept.
bool check_not_fuller(const fs::path& kept_file, const ClassicSource& source, const LoadOptions& options) {
    Fullness kept;
    Warnings damage;
    attempt(damage, "", [&] {
        const GameFiles files = find_game_files(kept_file, {});
        kept = std::holds_alternative<ClassicSource>(files) ? fullness_of(std::get<ClassicSource>(files), {})
                                                            : kept;
    });
    const Fullness fresh = fullness_of(source, options);
    for (const auto& [has, what] :
         {std::pair(&Fullness::has_orders, "orders"), std::pair(&Fullness::is_played, "orders"),
          std::pair(&Fullness::has_map, "map"), std::pair(&Fullness::has_ship_list, "ship list")}) {
        if (kept.host_run == fresh.host_run && kept.*has && !(fresh.*has)) {
            reject("{}: this turn is kept with its {}, which these files lack: remove that file first",
                   shown(kept_file), what);
        }
    }
    return kept.host_run == fresh.host_run && (fresh.has_result || !kept.has_result);
}

/// For a file of which nothing tells whether it is the better one. It goes beside the game's folder, so that
/// an audit of that does not find the turn twice.
void keep_as_replaced(const fs::path& file) {
    const fs::path folder = file.parent_path() += "-replaced";
    fs::path copy;
    std::error_code unknown;
    for (int number = 1; copy.empty() || fs::exists(copy, unknown); ++number) {
        copy = folder / path_of(fmt::format("{}-{}", number, utf8_of(file.filename())));
    }
    replace_private_file(copy, read_file(file));
}

} // namespace

fs::path kept_nu_folder(int game, const std::string& server) {
    return kept_turns_folder() / path_of(fmt::format("nu-{}{}{}", game, server.empty() ? "" : "-", server));
}

fs::path kept_nu_file(const fs::path& folder, const NuTurnId& id) {
    return folder / kept_name(id.player, id.turn, true);
}

fs::path latest_download_after(const fs::path& file) {
    const std::string name = shown(file.filename());
    constexpr std::string_view start = "player";
    const fs::path folder = file.parent_path();
    if (!name.starts_with(start) || !shown(folder.filename()).starts_with("nu-") ||
        folder.parent_path().filename() != "turns") {
        return file;
    }
    const auto player = whole_number(name.substr(start.size(), name.find('-') - start.size()));
    const std::map<int, fs::path> files = kept_files_in(folder, static_cast<int>(player.value_or(0)), true);
    return files.empty() || file.extension() != ".json" ? file : files.rbegin()->second;
}

KeptTurn keep_turn(const fs::path& path, const LoadOptions& options) {
    const GameFiles files = find_game_files(path, options);
    Game game = read_game(files, options);
    const File* turn = std::get_if<File>(&files);
    const fs::path file = kept_folder_of(path, game) / kept_name(game.player, game.turn, turn != nullptr);
    const std::string bytes =
        turn != nullptr ? nu_turn_without_private_data(*turn)
                        : zipped(classic_turn_without_private_data(std::get<ClassicSource>(files), options));
    if (std::error_code unknown;
        fs::exists(file, unknown) && read_file(file) != bytes &&
        (turn != nullptr || !check_not_fuller(file, std::get<ClassicSource>(files), options))) {
        keep_as_replaced(file);
    }
    replace_private_file(file, bytes);
    return {file, std::move(game)};
}

std::optional<LastTurn> last_turn(const fs::path& path, LoadOptions options, std::optional<Host> host) {
    options.as_received = true;
    const GameFiles files = find_game_files(path, options);
    const Game after = read_game(files, options);
    const fs::path file = kept_folder_of(path, after) /
                          kept_name(after.player, after.turn - 1, std::holds_alternative<File>(files));
    if (std::error_code unknown; !fs::exists(file, unknown)) {
        return std::nullopt;
    }
    options.as_received = false;
    Game before = load_game(file, options);
    if (host) {
        before = with_host(std::move(before), *host, "chosen by the player");
    }
    std::vector<AuditEntry> entries = audit(before, after);
    return LastTurn{std::move(before), std::move(entries)};
}

} // namespace warpline
