#include "storage/folder_copy.hpp"

#include "base/text.hpp"
#include "disk/disk.hpp"
#include "disk/gzip.hpp"
#include "disk/platform.hpp"
#include "formats/classic/file_names.hpp"

namespace warpline {
namespace {

/// Other players' turn files count, since all have to carry the same id block.
bool bears_on_orders(const std::string& name, int player) {
    if (const std::optional<PlayerFile> file = player_file(name)) {
        return file->player == player || name == turn_file_name(file->player);
    }
    return is_game_file_name(name) && !name.ends_with(".rst") && !name.ends_with(".trn");
}

} // namespace

std::filesystem::path game_folder_at(const std::filesystem::path& path) {
    std::error_code unknown;
    return std::filesystem::is_directory(path, unknown) ? path : folder_of(path);
}

FolderCopy::FolderCopy(GameSource source, int player)
    : source_(std::move(source)), player_(player), folder_(game_folder_at(source_.path)),
      files_(read_files()) {
    const ClassicSource named = source_with();
    const Folder& folder = named.folders.front();
    const bool loose = named.named_result
                           ? looks_like_result(gunzipped(*named.named_result, limits::classic_file_bytes))
                           : folder.has(result_name(player)) || has_unpacked_files(folder, player);
    if (!loose) {
        reject(
            "{}: orders cannot be written into an archive: unpack it into the game's folder, and open that",
            shown(source_.path));
    }
}

FileSet FolderCopy::read_files() const {
    namespace fs = std::filesystem;
    FileSet files;
    std::error_code error;
    for (fs::directory_iterator entry(folder_, error), end; !error && entry != end; entry.increment(error)) {
        const std::string name = shown(entry->path().filename());
        const bool named = folder_ != source_.path && entry->path().filename() == source_.path.filename();
        if (std::error_code unknown;
            entry->is_regular_file(unknown) && (named || bears_on_orders(lower_case(name), player_))) {
            files[name] = read_file(*entry, limits::classic_file_bytes);
        }
    }
    if (error) {
        reject("{}: cannot read: {}", shown(folder_), error.message());
    }
    return files;
}

ClassicSource FolderCopy::source_with(FileSet replaced) const {
    replaced.insert(files_.begin(), files_.end());
    ClassicSource source{.folders = {Folder::in_memory(replaced)},
                         .parent = Folder::on_disk(real_path(folder_).parent_path())};
    if (!source_.spec_dir.empty()) {
        source.folders.push_back(Folder::on_disk(source_.spec_dir));
    }
    if (folder_ != source_.path) {
        const std::string name = shown(source_.path.filename());
        const std::optional<PlayerFile> known = player_file(lower_case(name));
        if (!known || known->kind == PlayerFile::Kind::Result) {
            source.named_result = File{name, replaced[name]};
        }
        source.unpacked_named = known && known->kind == PlayerFile::Kind::Unpacked;
    }
    return source;
}

void FolderCopy::check_unchanged() const {
    if (read_files() != files_) {
        reject("{}: the game's files have changed since they were read: close your client, and start again",
               shown(folder_));
    }
}

} // namespace warpline
