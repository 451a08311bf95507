#include "files/history/kept_turns.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "files/disk.hpp"
#include "files/game_files.hpp"
#include "files/history/classic_copy.hpp"
#include "files/platform.hpp"

#include <zlib.h>

namespace warpline {
namespace {

namespace fs = std::filesystem;

fs::path kept_turns_folder() {
    return user_data_folder() / "turns";
}

std::string kept_name(int player, int turn, bool is_nu) {
    return fmt::format("player{}-turn{}.{}", player, turn, is_nu ? "json" : "zip");
}

/// Where the turns of the game at `path` are kept.
fs::path kept_folder_of(const fs::path& path, const GameFiles& files, const Game& game) {
    constexpr std::size_t longest_title = 40;
    std::error_code unknown;
    fs::path folder = real_path(fs::is_directory(path, unknown) ? path : folder_of(path));
    if (fs::equivalent(folder.parent_path(), kept_turns_folder(), unknown)) {
        return folder;
    }
    if (const File* turn = std::get_if<File>(&files)) {
        const int id = identify_nu_turn(*turn).game;
        return id != 0 ? kept_nu_folder(id)
                       : kept_turns_folder() / path_of("nu-" + folded(game.name).substr(0, longest_title));
    }
    const std::string place = shown(folder);
    const std::string title = folded(game.name.empty() ? shown(folder.filename()) : game.name);
    return kept_turns_folder() /
           path_of(fmt::format("{}-{:08x}", title.empty() ? "game" : title.substr(0, longest_title),
                               crc32_z(0, reinterpret_cast<const Bytef*>(place.data()), place.size())));
}

bool holds_orders(const fs::path& kept) {
    try {
        return !load_game(kept).bare_result;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

fs::path kept_nu_folder(int game, const std::string& server) {
    return kept_turns_folder() / path_of(fmt::format("nu-{}{}{}", game, server.empty() ? "" : "-", server));
}

fs::path kept_nu_file(const fs::path& folder, const NuTurnId& id) {
    return folder / kept_name(id.player, id.turn, true);
}

KeptTurn keep_turn(const fs::path& path, const LoadOptions& options) {
    const GameFiles files = find_game_files(path, options);
    Game game = read_game(files, options);
    const File* turn = std::get_if<File>(&files);
    const fs::path file =
        kept_folder_of(path, files, game) / kept_name(game.player, game.turn, turn != nullptr);
    if (game.bare_result && holds_orders(file)) {
        reject(
            "{}: this turn is kept with its orders, which a bare result would lose: remove that file first",
            shown(file));
    }
    replace_private_file(file, turn != nullptr ? nu_turn_without_private_data(*turn)
                                               : zipped(classic_turn_without_private_data(
                                                     std::get<ClassicSource>(files), options)));
    return {file, std::move(game)};
}

std::optional<LastTurn> last_turn(const fs::path& path, LoadOptions options, std::optional<Host> host) {
    options.as_received = true;
    const GameFiles files = find_game_files(path, options);
    const Game after = read_game(files, options);
    const fs::path file = kept_folder_of(path, files, after) /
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
