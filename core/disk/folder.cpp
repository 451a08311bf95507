#include "disk/folder.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "disk/disk.hpp"

namespace warpline {

File file_on_disk(const std::filesystem::path& path, std::size_t most) {
    std::string bytes = read_file(path, most);
    return {shown(path), std::move(bytes)};
}

Folder Folder::on_disk(const std::filesystem::path& path) {
    Folder folder(shown(path));
    std::error_code error;
    for (std::filesystem::directory_iterator entry(path, error), end; !error && entry != end;
         entry.increment(error)) {
        if (std::error_code unknown; entry->is_regular_file(unknown)) {
            folder.add(shown(entry->path().filename()),
                       [file = path == "." ? entry->path().filename() : entry->path()](std::size_t most) {
                           return file_on_disk(file, most);
                       });
        }
    }
    return folder;
}

Folder Folder::in_memory(const FileSet& files) {
    Folder folder("the game folder");
    for (const auto& [name, bytes] : files) {
        folder.add(name, [file = File{name, bytes}](std::size_t /*most*/) { return file; });
    }
    return folder;
}

void Folder::add(const std::string& name, Reader reader) {
    files_.emplace(lower_case(name), std::move(reader));
}

std::optional<File> Folder::read(const std::string& name, std::size_t most) const {
    std::optional<File> found;
    for (auto [entry, end] = files_.equal_range(name); entry != end; ++entry) {
        File file = entry->second(most);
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
