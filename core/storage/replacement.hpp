#pragma once

#include "disk/folder.hpp"
#include "formats/classic/file_names.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

// Replacing several files of a game's folder, all or none.
namespace warpline {

inline constexpr std::string_view backups_name = "warpline-backups";
/// In each backup folder: a Journal of the replacement that the backup was made for.
inline constexpr std::string_view receipt_name = "written.json";

/// Is told of each step on the disk before it is taken. If it throws, the step has failed.
using StepWatcher = std::function<void(std::string_view step)>;

struct Replacement {
    std::filesystem::path folder;
    std::string backup_label; ///< "turn12" gives the backup folders turn12-1, turn12-2 and so on
    FileSet old_files;        ///< by their names on the disk, like the next
    FileSet new_files;        ///< a single one need not have an old one
    /// Gets the new files as read back from the disk, just before they replace the old. It may throw.
    std::function<void(const FileSet&)> last_check;
};

struct Replaced {
    std::vector<std::filesystem::path> written;
    std::vector<std::filesystem::path> backups;
    /// What another program saved in the last moment, and where it has been put.
    std::vector<std::filesystem::path> displaced;
};

/// Afterwards the folder has all the new files or, with an InputError, all the old ones. After a kill it may
/// have some of each, and then the journal as well.
Replaced replace_together(const Replacement& replacement, const StepWatcher& watcher = {});

/// Takes back the latest replacement with this label that wrote a file for which `is_own` holds, and keeps
/// the files that it had written among the backups. `written` has a file that is removed too.
Replaced undo_replacement(const std::filesystem::path& folder, const std::string& backup_label,
                          const std::function<bool(const std::string&)>& is_own,
                          const StepWatcher& watcher = {});

enum class Repair {
    NotNeeded,
    KeptNew,     ///< only the journal was left
    RestoredOld, ///< from the backups
    Superseded,  ///< other programs have written the files since
};

/// Clears up after a kill. An InputError if that would undo what another program has written.
Repair repair_replacement(const std::filesystem::path& folder, const StepWatcher& watcher = {});

struct Journal {
    struct Entry {
        std::string name;
        std::optional<std::uint32_t> old_crc; ///< none for a new file
        std::uint32_t new_crc = 0;
    };

    std::string backup; ///< a folder among the backups
    std::vector<Entry> files;
};

/// An InputError unless it names only a game's files, and nothing outside their folder.
Journal read_journal(const File& file);
std::string write_journal(const Journal& journal);

} // namespace warpline
