#pragma once

#include "base/error.hpp"
#include "disk/disk.hpp"
#include "disk/platform.hpp"
#include "storage/replacement.hpp"

namespace warpline {

std::uint32_t crc_of(std::string_view bytes);
/// Nothing if there is no such file.
std::optional<std::uint32_t> crc_on_disk(const std::filesystem::path& path);

/// The steps of a replacement in one folder, which no other Warpline works in meanwhile. Each throws
/// InputError.
class LockedFolder {
public:
    using Path = std::filesystem::path;

    LockedFolder(const Path& folder, const StepWatcher& watcher);

    Path journal() const { return folder_ / journal_name; }
    Path backups() const { return folder_ / backups_name; }
    /// A link is written through.
    Path target(std::string_view name) const { return link_chain(folder_ / name).back(); }
    Path draft(std::string_view name) const;
    std::string unused_backup_name(std::string_view label) const;

    void step(std::string_view verb, const Path& path,
              const std::function<void(std::error_code&)>& action) const;
    void write(const Path& path, std::string_view bytes, const Path& like) const;
    void rename(const Path& from, const Path& to) const;
    void flush(const Path& folder) const;
    void remove(const Path& file) const;
    void close_journal() const;

    /// Gives the file its draft's content, and returns what it held at that very moment.
    std::optional<std::string> put_in_place(std::string_view name) const;
    /// The backups get their folder's name only when they are whole.
    void back_up(const FileSet& files, const Journal& receipt) const;
    /// By renaming where it can, which works on a full disk too.
    void restore(const Journal& written) const;
    void discard_backup(const std::string& name) const;
    void discard_drafts() const;

private:
    Path folder_;
    const StepWatcher& watcher_;
    FolderLock lock_;
};

} // namespace warpline
