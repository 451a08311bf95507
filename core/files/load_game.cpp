#include "files/load_game.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "files/classic/classic_game.hpp"
#include "files/classic/file_names.hpp"
#include "files/disk.hpp"
#include "files/gzip.hpp"
#include "files/near_misses.hpp"
#include "files/nu/nu_game.hpp"

#include <algorithm>
#include <fstream>

namespace warpline {
namespace {

namespace fs = std::filesystem;

ClassicSource classic_source(const fs::path& folder, const LoadOptions& options) {
    ClassicSource source{.folders = {Folder::on_disk(folder)}};
    std::error_code error;
    if (!options.spec_dir.empty()) {
        if (!fs::is_directory(options.spec_dir, error)) {
            reject("{}: not a folder (--spec-dir)", shown(options.spec_dir));
        }
        source.folders.push_back(Folder::on_disk(options.spec_dir));
    }
    source.parent = Folder::on_disk(fs::canonical(folder, error).parent_path());
    return source;
}

Game load_nu(const File& file, const LoadOptions& options) {
    Game game = read_nu_game(file);
    if (options.player && *options.player != game.player) {
        reject("{}: this is the turn of player {}, not of player {}", file.name, game.player,
               *options.player);
    }
    return game;
}

std::string first_bytes(const fs::path& path) {
    std::string bytes(256, '\0');
    std::ifstream in(path, std::ios::binary);
    in.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    bytes.resize(static_cast<std::size_t>(in.gcount()));
    return bytes;
}

fs::path only_turn_file(const fs::path& folder) {
    std::vector<fs::path> turns;
    std::vector<fs::path> quoted;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code unknown;
        const std::string start = entry->is_regular_file(unknown) ? first_bytes(*entry) : "";
        if (looks_like_json(start) || is_gzip(start)) {
            turns.push_back(*entry);
        } else if (is_quoted_json(start)) {
            quoted.push_back(*entry);
        }
    }
    if (turns.empty()) {
        turns = quoted; // opening one says what is wrong with it
    }
    if (error) {
        reject("{}: cannot read: {}", shown(folder), error.message());
    }
    if (turns.empty()) {
        reject("{}: no game here: expected playerN.rst, genN.dat with shipN.dat, or a Planets.nu turn",
               shown(folder));
    }
    if (turns.size() > 1) {
        reject("{}: holds {} files that may be Planets.nu turns: name one, such as {}", shown(folder),
               turns.size(), shown(*std::max_element(turns.begin(), turns.end())));
    }
    return turns.front();
}

Game load_file(const fs::path& path, const LoadOptions& options) {
    std::string bytes = read_file(path, limits::json_bytes);
    File file = gunzipped({shown(path), std::move(bytes)}, limits::json_bytes);
    if (file.bytes.empty()) {
        reject("{}: the file is empty", file.name);
    }
    if (looks_like_json(file.bytes)) {
        return load_nu(file, options);
    }
    if (const auto cause = near_miss(file.bytes); cause && !looks_like_result(file)) {
        reject("{}: {}", file.name, *cause);
    }
    ClassicSource source = classic_source(folder_of(path), options);
    const std::string name = lower_case(shown(path.filename()));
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
    return read_classic_game(source, options);
}

} // namespace

Game load_game(const fs::path& path, const LoadOptions& options) {
    if (std::error_code unknown; !fs::is_directory(path, unknown)) {
        return load_file(path, options);
    }
    const ClassicSource source = classic_source(path, options);
    if (players_in(source.folders.front()).empty()) {
        return load_file(only_turn_file(path), options);
    }
    return read_classic_game(source, options);
}

} // namespace warpline
