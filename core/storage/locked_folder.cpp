#include "storage/locked_folder.hpp"

#include <set>

#include <zlib.h>

namespace warpline {
namespace {

namespace fs = std::filesystem;

/// The folder among the backups that is being filled.
constexpr std::string_view unfinished_backup = ".warpline-draft";

} // namespace

std::uint32_t crc_of(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

std::optional<std::uint32_t> crc_on_disk(const fs::path& path) {
    const std::optional<std::string> bytes = read_file_if_any(path);
    return bytes ? std::optional(crc_of(*bytes)) : std::nullopt;
}

LockedFolder::LockedFolder(const Path& folder, const StepWatcher& watcher)
    : folder_(folder), watcher_(watcher), lock_(folder) {
    if (lock_.is_taken_by_another()) {
        reject("{}: another Warpline is writing there", shown(folder));
    }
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

std::unique_ptr<Draft> LockedFolder::draft(std::string_view name, std::string_view bytes) const {
    std::unique_ptr<Draft> finished;
    step("write", target(name), [&](std::error_code&) {
        finished = std::make_unique<Draft>(target(name));
        finished->append(bytes);
        finished->finish();
    });
    return finished;
}

std::optional<std::string> LockedFolder::put_in_place(std::string_view name, Draft& draft) const {
    std::optional<std::string> displaced;
    step("replace", target(name), [&](std::error_code&) { displaced = draft.exchange_with_target(); });
    return displaced;
}

void LockedFolder::write(const Path& path, std::string_view bytes, const Path& like) const {
    step("write", path, [&](std::error_code&) { replace_file(path, bytes, like); });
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

void LockedFolder::back_up(const FileSet& files, const Journal& receipt) const {
    const fs::path unfinished = backups() / unfinished_backup;
    step("create", unfinished, [&](std::error_code& error) { fs::create_directories(unfinished, error); });
    for (const auto& [file, bytes] : files) {
        write(unfinished / file, bytes, target(file));
    }
    if (!receipt.files.empty()) {
        write(unfinished / receipt_name, write_journal(receipt), {});
    }
    flush(unfinished);
    const fs::path finished = backups() / receipt.backup;
    step("replace", finished, [&](std::error_code& error) { error = rename_over(unfinished, finished); });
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

void LockedFolder::discard_leftovers() const {
    // The draft for a link lies beside the file that the link leads to.
    std::set<fs::path> folders{folder_};
    std::error_code ignored;
    for (fs::directory_iterator entry(folder_, ignored), end; entry != end; entry.increment(ignored)) {
        folders.insert(folder_of(link_chain(entry->path()).back()));
    }
    for (const fs::path& folder : folders) {
        remove_abandoned_drafts(folder);
    }
    discard_backup(std::string(unfinished_backup));
}

} // namespace warpline
