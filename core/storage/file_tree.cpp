#include "storage/file_tree.hpp"

#include "base/error.hpp"
#include "disk/disk.hpp"
#include "disk/platform.hpp"
#include "storage/replacement.hpp"

#include <fstream>

namespace warpline {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t telling_bytes = 256;

std::string folder_part(const std::string& path) {
    const std::size_t slash = path.rfind('/');
    return slash == std::string::npos ? "" : path.substr(0, slash);
}

} // namespace

std::string first_bytes_of(const fs::path& path) {
    std::string bytes(telling_bytes, '\0');
    std::ifstream in = open_to_read(path);
    in.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    bytes.resize(static_cast<std::size_t>(in.gcount()));
    return bytes;
}

FileTree::FileTree(const std::shared_ptr<const ZipReader>& zip, Folder beside)
    : FileTree(zip->name(), std::move(beside)) {
    for (std::size_t i = 0; i < zip->members().size(); ++i) {
        add(
            zip->members()[i], [zip, i](std::size_t most) { return zip->read(i, most); },
            [zip, i] { return zip->first_bytes(i, telling_bytes); });
    }
}

FileTree FileTree::at(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) {
        reject("{}: cannot read: {}", shown(path), error.message());
    }
    Folder beside = Folder::on_disk(real_path(path).parent_path());
    if (is_zip_file(path)) {
        return {std::make_shared<ZipReader>(path, shown(path)), std::move(beside)};
    }
    if (!fs::is_directory(status)) {
        reject("{}: neither a ZIP archive nor a folder", shown(path));
    }
    FileTree tree(shown(path.has_filename() ? path : path.parent_path()), std::move(beside));
    std::size_t seen = 0;
    for (fs::recursive_directory_iterator entry(path, fs::directory_options::skip_permission_denied, error),
         end;
         !error && entry != end; entry.increment(error)) {
        if (++seen > limits::archive_members) {
            reject("{}: holds more than the limit of {} files", shown(path), limits::archive_members);
        }
        const fs::path file = entry->path();
        if (shown(file.filename()).starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (std::error_code unknown; entry->is_regular_file(unknown)) {
            tree.add(
                shown(file.lexically_relative(path).generic_u8string()),
                [file](std::size_t most) { return file_on_disk(file, most); },
                [file] { return first_bytes_of(file); });
        }
    }
    if (error) {
        reject("{}: cannot read: {}", shown(path), error.message());
    }
    return tree;
}

void FileTree::add(const std::string& path, Folder::Reader read, std::function<std::string()> first_bytes) {
    const std::string folder = folder_part(path);
    const std::string name = path.substr(path.rfind('/') + 1);
    // macOS packs a hidden twin with each file, and a backup is only a part of a turn.
    if (name.empty() || name.starts_with('.') ||
        ('/' + folder + '/').find(fmt::format("/{}/", backups_name)) != std::string::npos) {
        return;
    }
    folders_.try_emplace(folder, folder.empty() ? name_ : name_ + '/' + folder).first->second.add(name, read);
    members_.push_back({folder, name, std::move(read), std::move(first_bytes)});
}

const Folder& FileTree::parent_of(const std::string& folder) const {
    const auto parent = folder.empty() ? folders_.end() : folders_.find(folder_part(folder));
    return parent != folders_.end() ? parent->second : beside_;
}

} // namespace warpline
