#include "storage/locked_folder.hpp"

#include <zlib.h>

namespace warpline {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_ending = ".warpline-draft";

std::optional<std::string> bytes_on_disk(const fs::path& path) {
    std::error_code unknown;
    return fs::is_regular_file(path, unknown) ? std::optional(read_file(path)) : std::nullopt;
}

} // namespace

std::uint32_t crc_of(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

std::optional<std::uint32_t> crc_on_disk(const fs::path& path) {
    const std::optional<std::string> bytes = bytes_on_disk(path);
    return bytes ? std::optional(crc_of(*bytes)) : std::nullopt;
}

LockedFolder::LockedFolder(const Path& folder, const StepWatcher& watcher)
    : folder_(folder), watcher_(watcher), lock_(folder) {
    if (lock_.is_taken_by_another()) {
        reject("{}: another Warpline is writing there", shown(folder));
    }
}

fs::path LockedFolder::draft(std::string_view name) const {
    return target(name) += draft_ending;
}

std::string LockedFolder::unused_backup_name(std::string_view label) const {
    for (int number = 1;; ++number) {
        std::string name = fmt::format("{}-{}", label, number);
        if (std::error_code unknown; !fs::exists(fs::symlink_status(backups() / name, unknown))) {
            return name;
        }
    }
}

void LockedFolder::step(std::string_view verb, const Path& path,
                        const std::function<void(std::error_code&)>& action) const {
    std::error_code error;
    try {
        if (watcher_) {
            watcher_(fmt::format("{} {}", verb, shown(path.filename())));
        }
        action(error);
    } catch (const std::system_error& failure) {
        error = failure.code();
    }
    if (error) {
        reject("{}: cannot {}: {}", shown(path), verb, error.message());
    }
}

void LockedFolder::write(const Path& path, std::string_view bytes, const Path& like) const {
    step("write", path, [&](std::error_code& error) { error = write_flushed(path, bytes, like); });
}

void LockedFolder::rename(const Path& from, const Path& to) const {
    step("replace", to, [&](std::error_code& error) { error = rename_over(from, to); });
}

void LockedFolder::flush(const Path& folder) const {
    step("flush", folder, [&](std::error_code& error) { error = flush_folder(folder); });
}

void LockedFolder::remove(const Path& file) const {
    step("remove", file, [&](std::error_code& error) { fs::remove(file, error); });
}

void LockedFolder::close_journal() const {
    flush(folder_);
    remove(journal());
}

std::optional<std::string> LockedFolder::put_in_place(std::string_view name) const {
    std::optional<std::string> displaced;
    step("replace", target(name), [&](std::error_code& error) {
        if (swap_files(draft(name), target(name))) {
            displaced = bytes_on_disk(draft(name));
            std::error_code ignored;
            fs::remove(draft(name), ignored);
        } else {
            displaced = bytes_on_disk(target(name));
            error = rename_over(draft(name), target(name));
        }
    });
    return displaced;
}

void LockedFolder::back_up(const FileSet& files, const Journal& receipt) const {
    const fs::path unfinished = backups() / draft_ending;
    step("create", unfinished, [&](std::error_code& error) { fs::create_directories(unfinished, error); });
    for (const auto& [file, bytes] : files) {
        write(unfinished / file, bytes, target(file));
    }
    if (!receipt.files.empty()) {
        write(unfinished / receipt_name, write_journal(receipt), {});
    }
    flush(unfinished);
    rename(unfinished, backups() / receipt.backup);
    flush(backups());
}

void LockedFolder::restore(const Journal& written) const {
    for (const Journal::Entry& entry : written.files) {
        const fs::path backup = backups() / written.backup / entry.name;
        if (crc_on_disk(target(entry.name)) == entry.old_crc) {
            continue;
        }
        if (crc_on_disk(backup) != entry.old_crc) {
            reject("{}: this backup is missing or damaged: unpack the turn again, and delete {}",
                   shown(backup), shown(journal()));
        }
        step("restore", target(entry.name), [&](std::error_code& error) {
            error = rename_over(backup, target(entry.name));
            if (error == std::errc::cross_device_link) {
                error.clear();
                replace_file(target(entry.name), read_file(backup));
            }
        });
    }
}

void LockedFolder::discard_backup(const std::string& name) const {
    std::error_code ignored;
    fs::remove_all(backups() / name, ignored);
    if (!fs::is_symlink(backups(), ignored) && fs::is_directory(backups(), ignored)) {
        fs::remove(backups(), ignored); // if it is empty
    }
}

void LockedFolder::discard_drafts() const {
    std::error_code ignored;
    std::vector<fs::path> drafts;
    for (fs::directory_iterator entry(folder_, ignored), end; entry != end; entry.increment(ignored)) {
        const fs::path& path = entry->path();
        drafts.push_back(path.extension() == draft_ending ? path : link_chain(path).back() += draft_ending);
    }
    for (const fs::path& path : drafts) {
        fs::remove(path, ignored);
    }
    discard_backup(std::string(draft_ending));
}

} // namespace warpline
