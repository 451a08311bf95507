#include "files/folder.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "files/disk.hpp"

namespace warpline {
namespace {

File file_on_disk(const std::filesystem::path& path, std::size_t most) {
    std::string bytes = read_file(path, most);
    return {shown(path), std::move(bytes)};
}

} // namespace

Folder Folder::on_disk(const std::filesystem::path& path) {
    Folder folder;
    folder.name_ = shown(path);
    std::error_code error;
    for (std::filesystem::directory_iterator entry(path, error), end; !error && entry != end;
         entry.increment(error)) {
        if (std::error_code unknown; entry->is_regular_file(unknown)) {
            folder.files_.emplace(lower_case(shown(entry->path().filename())),
                                  entry->path().lexically_normal());
        }
    }
    return folder;
}

Folder Folder::in_memory(const FileSet& files) {
    Folder folder;
    folder.name_ = "the game folder";
    for (const auto& [name, bytes] : files) {
        folder.files_.emplace(lower_case(name), File{name, bytes});
    }
    return folder;
}

std::optional<File> Folder::read(const std::string& name, std::size_t most) const {
    std::optional<File> found;
    for (auto [entry, end] = files_.equal_range(name); entry != end; ++entry) {
        const auto* path = std::get_if<std::filesystem::path>(&entry->second);
        File file = path != nullptr ? file_on_disk(*path, most) : std::get<File>(entry->second);
        if (found && found->bytes != file.bytes) {
            reject("{} and {} are different files of the same name: remove one", found->name, file.name);
        }
        found = std::move(file);
    }
    return found;
}

std::optional<File> read_first(std::span<const Folder> folders, const std::string& name, std::size_t most) {
    for (const Folder& folder : folders) {
        if (folder.has(name)) {
            return folder.read(name, most);
        }
    }
    return std::nullopt;
}

} // namespace warpline
