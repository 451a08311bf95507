#include "files/replacement.hpp"

#include "base/error.hpp"
#include "files/disk.hpp"
#include "files/platform.hpp"

#include <zlib.h>

#include <tuple>

namespace warpline {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_ending = ".warpline-draft";
constexpr std::size_t largest_journal_bytes = 65'536;

std::uint32_t crc_of(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

std::optional<std::uint32_t> crc_on_disk(const fs::path& path) {
    std::error_code unknown;
    return fs::is_regular_file(path, unknown) ? std::optional(crc_of(read_file(path))) : std::nullopt;
}

/// The steps in one folder, which no other Warpline works in meanwhile.
class LockedFolder {
public:
    LockedFolder(const fs::path& folder, const StepWatcher& watcher)
        : folder_(folder), watcher_(watcher), lock_(folder) {
        if (lock_.is_taken_by_another()) {
            reject("{}: another Warpline is writing there", shown(folder));
        }
    }

    fs::path journal() const { return folder_ / journal_name; }
    fs::path backups() const { return folder_ / backups_name; }
    /// A link is written through.
    fs::path target(std::string_view name) const { return link_chain(folder_ / name).back(); }
    fs::path draft(std::string_view name) const { return target(name) += draft_ending; }

    template <typename Action>
    void step(std::string_view verb, const fs::path& path, const Action& action) const {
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

    void write(const fs::path& path, std::string_view bytes, const fs::path& like) const {
        step("write", path, [&](std::error_code& error) { error = write_flushed(path, bytes, like); });
    }

    void rename(const fs::path& from, const fs::path& to) const {
        step("replace", to, [&](std::error_code& error) { error = rename_over(from, to); });
    }

    void flush(const fs::path& folder) const {
        step("flush", folder, [&](std::error_code& error) { error = flush_folder(folder); });
    }

    void close_journal() const {
        flush(folder_);
        step("remove", journal(), [&](std::error_code& error) { fs::remove(journal(), error); });
    }

    /// The backups get their folder's name only when they are whole.
    void back_up(const Replacement& replacement, const std::string& name) const {
        const fs::path unfinished = backups() / draft_ending;
        step("create", unfinished,
             [&](std::error_code& error) { fs::create_directories(unfinished, error); });
        for (const auto& [file, bytes] : replacement.old_files) {
            write(unfinished / file, bytes, target(file));
        }
        flush(unfinished);
        rename(unfinished, backups() / name);
        flush(backups());
    }

    /// By renaming where it can, which works on a full disk too.
    void restore(const Journal& written) const {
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

    void discard_backup(const std::string& name) const {
        std::error_code ignored;
        fs::remove_all(backups() / name, ignored);
        if (!fs::is_symlink(backups(), ignored) && fs::is_directory(backups(), ignored)) {
            fs::remove(backups(), ignored); // if it is empty
        }
    }

    void discard_drafts() const {
        std::error_code ignored;
        std::vector<fs::path> drafts;
        for (fs::directory_iterator entry(folder_, ignored), end; entry != end; entry.increment(ignored)) {
            const fs::path& path = entry->path();
            drafts.push_back(path.extension() == draft_ending ? path
                                                              : link_chain(path).back() += draft_ending);
        }
        for (const fs::path& path : drafts) {
            fs::remove(path, ignored);
        }
        discard_backup(std::string(draft_ending));
    }

private:
    fs::path folder_;
    const StepWatcher& watcher_;
    FolderLock lock_;
};

std::string unused_backup_name(const fs::path& backups, std::string_view label) {
    for (int number = 1;; ++number) {
        std::string name = fmt::format("{}-{}", label, number);
        if (std::error_code unknown; !fs::exists(fs::symlink_status(backups / name, unknown))) {
            return name;
        }
    }
}

/// All that needs room on the disk, and nothing that touches the game's files.
void stage_replacement(const LockedFolder& folder, const Replacement& replacement, const Journal& journal) {
    if (!replacement.old_files.empty()) {
        folder.back_up(replacement, journal.backup);
    }
    for (const auto& [name, bytes] : replacement.new_files) {
        folder.write(folder.draft(name), bytes, folder.target(name));
    }
    if (!journal.files.empty()) {
        folder.write(folder.draft(journal_name), write_journal(journal), {});
    }
    FileSet read_back;
    for (const auto& entry : replacement.new_files) {
        const fs::path draft = folder.draft(entry.first);
        folder.step("read back", draft, [&](std::error_code&) { read_back[entry.first] = read_file(draft); });
    }
    if (read_back != replacement.new_files) {
        reject("{}: the disk did not keep what was written", shown(replacement.folder));
    }
    replacement.last_check(read_back);
}

void commit_replacement(const LockedFolder& folder, const Replacement& replacement, const Journal& journal) {
    if (!journal.files.empty()) {
        folder.rename(folder.draft(journal_name), folder.journal());
        folder.flush(replacement.folder);
    }
    for (const auto& entry : replacement.new_files) {
        folder.rename(folder.draft(entry.first), folder.target(entry.first));
    }
    if (!journal.files.empty()) {
        folder.close_journal();
    }
    std::ignore = flush_folder(replacement.folder); // if this fails, a power cut still leaves a whole turn
}

/// Whether the folder is as it was.
bool undo_replacement(const LockedFolder& folder, const Journal& journal) {
    try {
        if (std::error_code unknown; fs::exists(folder.journal(), unknown)) {
            folder.restore(journal);
            folder.close_journal();
        }
    } catch (const InputError&) {
        return false;
    }
    folder.discard_backup(journal.backup);
    folder.discard_drafts();
    return true;
}

Repair repair_needed(const LockedFolder& folder, const Journal& journal) {
    std::size_t replaced = 0;
    std::size_t waiting = 0;
    for (const Journal::Entry& entry : journal.files) {
        const std::optional<std::uint32_t> crc = crc_on_disk(folder.target(entry.name));
        replaced += crc == entry.new_crc ? 1 : 0;
        waiting += crc == entry.old_crc ? 1 : 0;
    }
    if (replaced == journal.files.size()) {
        return Repair::KeptNew;
    }
    if (replaced + waiting == journal.files.size()) {
        return Repair::RestoredOld;
    }
    if (replaced > 0 && waiting > 0) {
        reject("{}: the writing of orders was cut off, and another program has changed the files since: copy "
               "back those in {} or unpack the turn again, and then delete this file",
               shown(folder.journal()), shown(folder.backups() / journal.backup));
    }
    return Repair::Superseded;
}

} // namespace

Replaced replace_together(const Replacement& replacement, const StepWatcher& watcher) {
    const LockedFolder folder(replacement.folder, watcher);
    if (std::error_code unknown; fs::exists(folder.journal(), unknown)) {
        reject("{}: an earlier writing was cut off, and has to be repaired first", shown(folder.journal()));
    }
    folder.discard_drafts();
    Journal journal{unused_backup_name(folder.backups(), replacement.backup_label)};
    Replaced replaced;
    for (const auto& [name, bytes] : replacement.new_files) {
        check_writable(replacement.folder / name);
        replaced.written.push_back(replacement.folder / name);
        // One file is replaced in one step, and needs no journal.
        if (replacement.new_files.size() > 1) {
            journal.files.push_back({name, crc_of(replacement.old_files.at(name)), crc_of(bytes)});
        }
    }
    for (const auto& entry : replacement.old_files) {
        replaced.backups.push_back(folder.backups() / journal.backup / entry.first);
    }
    try {
        stage_replacement(folder, replacement, journal);
        commit_replacement(folder, replacement, journal);
    } catch (const InputError& error) {
        reject("{}; {}", error.what(),
               undo_replacement(folder, journal)
                   ? "nothing was written"
                   : "the files may not fit together now: write the orders again, which repairs them");
    }
    return replaced;
}

Repair repair_replacement(const fs::path& path, const StepWatcher& watcher) {
    if (std::error_code unknown; !fs::is_regular_file(path / journal_name, unknown)) {
        return Repair::NotNeeded;
    }
    const LockedFolder folder(path, watcher);
    std::string bytes = read_file(folder.journal(), largest_journal_bytes);
    const Journal journal = read_journal({shown(folder.journal()), std::move(bytes)});
    const Repair repair = repair_needed(folder, journal);
    if (repair == Repair::RestoredOld) {
        folder.restore(journal);
    }
    folder.close_journal();
    if (repair == Repair::RestoredOld) {
        folder.discard_backup(journal.backup);
    }
    folder.discard_drafts();
    return repair;
}

} // namespace warpline
