#include "storage/replacement.hpp"

#include "base/text.hpp"
#include "storage/locked_folder.hpp"

#include <tuple>

namespace warpline {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_journal_bytes = 65'536;

Journal journal_at(const fs::path& path) {
    return read_journal(file_on_disk(path, largest_journal_bytes));
}

/// One file is replaced in one step.
bool needs_journal(const Journal& journal) {
    return journal.files.size() > 1;
}

/// All that needs room on the disk, and nothing that touches the game's files.
void stage_replacement(const LockedFolder& folder, const Replacement& replacement, const Journal& journal) {
    folder.back_up(replacement.old_files, journal);
    for (const auto& [name, bytes] : replacement.new_files) {
        folder.write(folder.draft(name), bytes, folder.target(name));
    }
    if (needs_journal(journal)) {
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

/// Returns what other programs have saved since the last check.
FileSet commit_replacement(const LockedFolder& folder, const Replacement& replacement,
                           const Journal& journal) {
    if (needs_journal(journal)) {
        folder.rename(folder.draft(journal_name), folder.journal());
        folder.flush(replacement.folder);
    }
    FileSet displaced;
    for (const Journal::Entry& entry : journal.files) {
        if (auto bytes = folder.put_in_place(entry.name); bytes && crc_of(*bytes) != entry.old_crc) {
            displaced[entry.name] = std::move(*bytes);
        }
    }
    if (needs_journal(journal)) {
        folder.close_journal();
    }
    std::ignore = flush_folder(replacement.folder); // if this fails, a power cut still leaves a whole turn
    return displaced;
}

/// Whether the folder is as it was.
bool roll_back(const LockedFolder& folder, const Journal& journal) {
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

Replaced replace_in(const LockedFolder& folder, const Replacement& replacement) {
    if (std::error_code unknown; fs::exists(folder.journal(), unknown)) {
        reject("{}: an earlier writing was cut off, and has to be repaired first", shown(folder.journal()));
    }
    folder.discard_drafts();
    Journal journal{folder.unused_backup_name(replacement.backup_label)};
    Replaced replaced;
    for (const auto& [name, bytes] : replacement.new_files) {
        check_writable(replacement.folder / name);
        replaced.written.push_back(replacement.folder / name);
        const auto old = replacement.old_files.find(name);
        journal.files.push_back(
            {name, old != replacement.old_files.end() ? std::optional(crc_of(old->second)) : std::nullopt,
             crc_of(bytes)});
    }
    for (const auto& entry : replacement.old_files) {
        replaced.backups.push_back(folder.backups() / journal.backup / entry.first);
    }
    FileSet displaced;
    try {
        stage_replacement(folder, replacement, journal);
        displaced = commit_replacement(folder, replacement, journal);
    } catch (const InputError& error) {
        reject("{}; {}", error.what(),
               roll_back(folder, journal)
                   ? "nothing was written"
                   : "the files may not fit together now: write the orders again, which repairs them");
    }
    for (const auto& [name, bytes] : displaced) {
        replaced.displaced.push_back(folder.backups() / journal.backup / ("meanwhile-" + name));
        folder.write(replaced.displaced.back(), bytes, folder.target(name));
    }
    return replaced;
}

/// One whose files are all the old ones again was cut off, or has been taken back.
std::optional<Journal> latest_receipt(const LockedFolder& folder, const std::string& label,
                                      const std::function<bool(const std::string&)>& is_own) {
    std::map<int, fs::path, std::greater<>> receipts;
    std::error_code unknown;
    for (fs::directory_iterator entry(folder.backups(), unknown), end; entry != end;
         entry.increment(unknown)) {
        const std::string name = shown(entry->path().filename());
        const auto number =
            name.starts_with(label + '-') ? whole_number(name.substr(label.size() + 1)) : std::nullopt;
        if (std::error_code missing; number && fs::exists(entry->path() / receipt_name, missing)) {
            receipts[static_cast<int>(*number)] = entry->path() / receipt_name;
        }
    }
    for (const auto& [number, path] : receipts) {
        Journal receipt = journal_at(path);
        receipt.backup = shown(path.parent_path().filename());
        const auto is_old = [&](const Journal::Entry& file) {
            return crc_on_disk(folder.target(file.name)) == file.old_crc;
        };
        if (std::ranges::any_of(receipt.files, is_own, &Journal::Entry::name) &&
            !std::ranges::all_of(receipt.files, is_old)) {
            return receipt;
        }
    }
    return std::nullopt;
}

Replaced remove_new_file(const LockedFolder& folder, const Replacement& undoing) {
    const std::string& name = undoing.old_files.begin()->first;
    const Journal without_receipt{folder.unused_backup_name(undoing.backup_label)};
    try {
        folder.back_up(undoing.old_files, without_receipt);
        undoing.last_check({});
        folder.remove(folder.target(name));
    } catch (const InputError& error) {
        roll_back(folder, without_receipt);
        reject("{}; nothing was written", error.what());
    }
    return {{undoing.folder / name}, {folder.backups() / without_receipt.backup / name}};
}

} // namespace

Replaced replace_together(const Replacement& replacement, const StepWatcher& watcher) {
    return replace_in(LockedFolder(replacement.folder, watcher), replacement);
}

Replaced undo_replacement(const fs::path& path, const std::string& backup_label,
                          const std::function<bool(const std::string&)>& is_own, const StepWatcher& watcher) {
    const LockedFolder folder(path, watcher);
    const std::optional<Journal> receipt = latest_receipt(folder, backup_label, is_own);
    if (!receipt) {
        reject("{}: there is no writing of this turn to undo", shown(path));
    }
    const fs::path backup = folder.backups() / receipt->backup;
    const auto check_unchanged = [&](const FileSet&) {
        for (const Journal::Entry& file : receipt->files) {
            if (crc_on_disk(folder.target(file.name)) != file.new_crc) {
                reject("{}: has changed since the orders were written, and an undo would lose that; the "
                       "files from before are in {}",
                       shown(path / file.name), shown(backup));
            }
        }
    };
    check_unchanged({});
    Replacement undoing{
        .folder = path, .backup_label = "undone-" + backup_label, .last_check = check_unchanged};
    for (const Journal::Entry& file : receipt->files) {
        if (crc_on_disk(backup / file.name) != file.old_crc) {
            reject("{}: this backup is missing or damaged", shown(backup / file.name));
        }
        undoing.old_files[file.name] = read_file(folder.target(file.name));
        if (file.old_crc) {
            undoing.new_files[file.name] = read_file(backup / file.name);
        }
    }
    Replaced undone =
        undoing.new_files.empty() ? remove_new_file(folder, undoing) : replace_in(folder, undoing);
    std::error_code ignored;
    fs::remove(backup / receipt_name, ignored);
    return undone;
}

Repair repair_replacement(const fs::path& path, const StepWatcher& watcher) {
    std::error_code unknown;
    if (!fs::is_regular_file(path / journal_name, unknown)) {
        if (fs::is_directory(path, unknown) && !FolderLock(path).is_taken_by_another()) {
            LockedFolder(path, watcher).discard_drafts();
        }
        return Repair::NotNeeded;
    }
    const LockedFolder folder(path, watcher);
    const Journal journal = journal_at(folder.journal());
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
