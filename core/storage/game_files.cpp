#include "storage/game_files.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "disk/disk.hpp"
#include "disk/gzip.hpp"
#include "disk/platform.hpp"
#include "formats/classic/file_names.hpp"
#include "formats/near_misses.hpp"
#include "formats/nu/nu_game.hpp"
#include "formats/plans/plan_file.hpp"
#include "storage/history/nu_copy.hpp"

#include <algorithm>

namespace warpline {
namespace {

namespace fs = std::filesystem;

ClassicSource source_from(const Folder& folder, const Folder& parent, const LoadOptions& options) {
    ClassicSource source{.folders = {folder}, .parent = parent};
    if (!options.spec_dir.empty()) {
        if (std::error_code unknown; !fs::is_directory(options.spec_dir, unknown)) {
            reject("{}: not a folder ({})", shown(options.spec_dir), "spec_dir"_field);
        }
        source.folders.push_back(Folder::on_disk(options.spec_dir));
    }
    return source;
}

ClassicSource source_on_disk(const fs::path& folder, const LoadOptions& options) {
    return source_from(Folder::on_disk(folder), Folder::on_disk(real_path(folder).parent_path()), options);
}

std::vector<fs::path> regular_files_in(const fs::path& folder, std::error_code& error) {
    std::vector<fs::path> files;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (std::error_code unknown; entry->is_regular_file(unknown)) {
            files.push_back(*entry);
        }
    }
    return files;
}

bool may_start_a_turn(std::string_view start) {
    // A turn is an object, whereas desktop.ini starts like a list.
    const bool is_object = looks_like_json(start) && start[start.find_first_of("{[")] == '{';
    return (is_object && !names_plan_format(start)) || is_gzip(start);
}

/// Of several files that start like a turn, those that are one, and the wanted player's if there is such.
template <typename Entry, typename Read>
void narrow_down(std::vector<Entry>& turns, std::optional<int> player, const Read& read) {
    const auto keep = [&](const auto& is_wanted) {
        std::vector<Entry> wanted;
        for (const Entry& entry : turns.size() > 1 ? turns : std::vector<Entry>()) {
            Warnings not_a_turn;
            attempt(not_a_turn, "",
                    [&] { wanted.insert(wanted.end(), is_wanted(read(entry)) ? 1 : 0, entry); });
        }
        turns = wanted.empty() ? turns : wanted;
    };
    keep([](const File& file) {
        return is_gzip(file.bytes) || looks_like_result(file) ||
               file.bytes.find("\"settings\"") != std::string::npos;
    });
    if (player) {
        keep([&](const File& file) {
            return (looks_like_result(file) ? read_result_file(file).stamp.player
                                            : identify_nu_turn(file).player) == *player;
        });
    }
}

/// Without a turn, the files whose opening says what is wrong with them, or else the ZIPs.
std::vector<fs::path> turn_files_in(const fs::path& folder, std::error_code& error) {
    std::array<std::vector<fs::path>, 3> ranks;
    for (const fs::path& file : regular_files_in(folder, error)) {
        if (shown(file.filename()).starts_with('.') || file.extension() == ".warpline") {
            continue;
        }
        if (const std::string start = first_bytes_of(file); may_start_a_turn(start)) {
            ranks[0].push_back(file);
        } else if (is_quoted_json(start)) {
            ranks[1].push_back(file);
        } else if (is_zip(start) && lower_case(shown(file.extension())) == ".zip") {
            ranks[2].push_back(file);
        }
    }
    return !ranks[0].empty() ? ranks[0] : !ranks[1].empty() ? ranks[1] : ranks[2];
}

[[noreturn]] void reject_for_no_game(const std::string& place) {
    reject("{}: no game here: expected playerN.rst, genN.dat with shipN.dat, or a Planets.nu turn", place);
}

fs::path only_turn_file(const fs::path& folder, std::optional<int> player) {
    std::error_code error;
    std::vector<fs::path> turns = turn_files_in(folder, error);
    narrow_down(turns, player, [](const fs::path& file) { return file_on_disk(file, limits::json_bytes); });
    if (error) {
        reject("{}: cannot read: {}", shown(folder), error.message());
    }
    if (turns.empty()) {
        reject_for_no_game(shown(folder));
    }
    if (turns.size() > 1) {
        reject("{}: holds {} files that may be {}turns: name one, such as {}", shown(folder), turns.size(),
               is_zip_file(turns.front()) ? "" : "Planets.nu ",
               shown(*std::max_element(turns.begin(), turns.end())));
    }
    return turns.front();
}

/// The game that one file stands for. `its_folder` is asked only for a classic game.
GameFiles named_file(File packed, const std::string& file_name,
                     const std::function<ClassicSource()>& its_folder) {
    File file = gunzipped(std::move(packed), limits::json_bytes);
    if (file.bytes.empty()) {
        reject("{}: the file is empty", file.name);
    }
    if (looks_like_json(file.bytes)) {
        return file;
    }
    if (const auto cause = near_miss(file.bytes); cause && !looks_like_result(file)) {
        reject("{}: {}", file.name, *cause);
    }
    ClassicSource source = its_folder();
    const std::string name = lower_case(file_name);
    const std::optional<PlayerFile> known = player_file(name);
    if (known && known->kind != PlayerFile::Kind::Result) {
        source.named_player = known->player;
        source.unpacked_named = known->kind == PlayerFile::Kind::Unpacked;
    } else if (name.ends_with(".rst") || looks_like_result(file)) {
        source.named_result = std::move(file);
    } else {
        reject("{}: not a result file, a player's unpacked file or a Planets.nu turn (JSON in UTF-8)",
               file.name);
    }
    return source;
}

GameFiles file_at(const fs::path& path, const LoadOptions& options) {
    if (is_zip_file(path)) {
        return game_files_in(std::make_shared<ZipReader>(path, shown(path)), Folder::on_disk(folder_of(path)),
                             options);
    }
    return named_file(file_on_disk(path, limits::json_bytes), shown(path.filename()),
                      [&] { return source_on_disk(folder_of(path), options); });
}

/// A member that cannot be read counts, so that opening it says why.
bool may_be_a_game(const FileTree::Member& member) {
    const std::string name = lower_case(member.name);
    return !name.ends_with(".warpline") &&
           (name.ends_with(".rst") || name.ends_with(".json") || may_start_a_turn(member.first_bytes()));
}

} // namespace

ClassicSource classic_source_in(const FileTree& tree, const std::string& folder, const LoadOptions& options) {
    return source_from(tree.folders().at(folder), tree.parent_of(folder), options);
}

GameFiles game_files_in(const std::shared_ptr<const ZipReader>& zip, const Folder& beside,
                        const LoadOptions& options) {
    zip->check_names();
    const FileTree tree(zip, beside);
    std::vector<std::string> game_folders;
    for (const auto& [path, folder] : tree.folders()) {
        if (!players_in(folder).empty()) {
            game_folders.push_back(path);
        }
    }
    const auto lacks_the_player = [&](const std::string& path) {
        const std::vector<int> players = players_in(tree.folders().at(path));
        return options.player && std::ranges::find(players, *options.player) == players.end();
    };
    if (!std::ranges::all_of(game_folders, lacks_the_player)) {
        std::erase_if(game_folders, lacks_the_player);
    }
    if (game_folders.size() == 1) {
        return classic_source_in(tree, game_folders.front(), options);
    }
    std::vector<FileTree::Member> turns;
    std::copy_if(tree.members().begin(), tree.members().end(), std::back_inserter(turns), may_be_a_game);
    if (game_folders.empty()) {
        narrow_down(turns, options.player,
                    [](const FileTree::Member& member) { return member.read(limits::json_bytes); });
    }
    if (const std::size_t count = game_folders.empty() ? turns.size() : game_folders.size(); count > 1) {
        reject("{}: holds {} turns: choose one with {}, unpack it, or give the ZIP archive to the "
               "command audit",
               tree.name(), count, "player"_field);
    }
    if (turns.empty() && tree.members().size() != 1) {
        reject_for_no_game(tree.name());
    }
    const FileTree::Member& turn = turns.empty() ? tree.members().front() : turns.front();
    return named_file(turn.read(limits::json_bytes), turn.name,
                      [&] { return classic_source_in(tree, turn.folder, options); });
}

GameFiles game_files_in(const FileTree& tree, const FileTree::Member& member, const LoadOptions& options) {
    File file = member.read(limits::json_bytes);
    if (is_zip(file.bytes)) {
        return game_files_in(std::make_shared<ZipReader>(std::move(file)), tree.folders().at(member.folder),
                             options);
    }
    return named_file(std::move(file), member.name,
                      [&] { return classic_source_in(tree, member.folder, options); });
}

GameFiles find_game_files(const fs::path& path, const LoadOptions& options) {
    if (std::error_code unknown; !fs::is_directory(path, unknown)) {
        return file_at(path, options);
    }
    ClassicSource source = source_on_disk(path, options);
    if (players_in(source.folders.front()).empty()) {
        return file_at(only_turn_file(path, options.player), options);
    }
    return source;
}

bool holds_a_game(const fs::path& folder) {
    std::error_code unknown;
    return !players_in(Folder::on_disk(folder)).empty() || !turn_files_in(folder, unknown).empty();
}

Game read_game(const GameFiles& files, const LoadOptions& options) {
    if (const auto* source = std::get_if<ClassicSource>(&files)) {
        return read_classic_game(*source, options);
    }
    const File& file = std::get<File>(files);
    Game game = read_nu_game(file);
    if (options.player && *options.player != game.player) {
        reject("{}: this is the turn of player {}, not of player {}", file.name, game.player,
               *options.player);
    }
    return game;
}

std::vector<fs::path> files_behind(const fs::path& path, const LoadOptions& options) {
    std::error_code unknown;
    const bool is_folder = fs::is_directory(path, unknown);
    if (is_folder && players_in(Folder::on_disk(path)).empty()) {
        return turn_files_in(path, unknown);
    }
    std::vector<fs::path> files;
    if (!is_folder) {
        files.push_back(path);
        if (is_zip_file(path) || looks_like_json(first_bytes_of(path))) {
            return files;
        }
    }
    for (const fs::path& folder : {is_folder ? path : folder_of(path), options.spec_dir}) {
        for (const fs::path& file : regular_files_in(folder, unknown)) {
            const std::string name = lower_case(shown(file.filename()));
            const std::optional<PlayerFile> owned = player_file(name);
            if (owned ? owned->player == options.player.value_or(owned->player) : is_game_file_name(name)) {
                files.push_back(file);
            }
        }
    }
    return files;
}

} // namespace warpline
