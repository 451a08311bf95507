#pragma once

#include "disk/platform.hpp"

#include <fstream>

namespace warpline {

/// The one way in which Warpline replaces a file. The new content grows in a hidden file beside the target,
/// is flushed to the disk, and only then takes the target's name, so the target is always whole.
///
/// A draft that is not used is removed. A process that is killed cannot do so, so each new draft first
/// removes those in its folder that no process holds. Each function throws InputError.
class Draft {
public:
    /// If `target` is a link, the draft replaces the file that it leads to.
    explicit Draft(const std::filesystem::path& target);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    const std::filesystem::path& path() const { return path_; }

    void append(std::string_view bytes);
    /// Afterwards the bytes are on the disk, and can be read at `path`. The draft gets the permissions of
    /// `like` or, without that, of the target.
    void finish(const std::filesystem::path& like = {});

    /// After an error the target is as it was.
    void replace_target();
    /// The same, and returns what the target held at that very moment, if it existed. For a file that other
    /// programs write too.
    std::optional<std::string> exchange_with_target();

private:
    void check_stream() const;

    std::filesystem::path named_; ///< the target as the caller knows it, for messages
    std::filesystem::path target_;
    std::filesystem::path path_;
    FolderLock held_;
    std::ofstream out_;
};

void remove_abandoned_drafts(const std::filesystem::path& folder);

} // namespace warpline
