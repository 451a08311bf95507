#include "storage/load_game.hpp"

#include "base/error.hpp"
#include "disk/disk.hpp"
#include "storage/game_files.hpp"

namespace warpline {

Game load_game(const std::filesystem::path& path, const LoadOptions& options) {
    return read_game(find_game_files(path, options), options);
}

std::optional<std::filesystem::path> zip_behind(const std::filesystem::path& path) {
    const std::vector<std::filesystem::path> files = files_behind(path, {});
    return files.size() == 1 && is_zip_file(files.front()) ? std::optional(files.front()) : std::nullopt;
}

void refuse_zipped_game(const std::filesystem::path& path) {
    if (const auto zip = zip_behind(path)) {
        reject("{}: orders cannot be written into a ZIP archive: unpack it into the game's folder, and open "
               "that",
               shown(*zip));
    }
}

} // namespace warpline
