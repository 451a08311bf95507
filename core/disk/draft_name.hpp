#pragma once

#include "disk/platform.hpp"

namespace warpline {

/// An empty hidden file, to be filled and renamed. If it is still there at the end, it is removed. A process
/// that is killed cannot do so, so making one first removes those in the folder that nobody holds.
class DraftName {
public:
    explicit DraftName(const std::filesystem::path& folder);
    DraftName(const DraftName&) = delete;
    DraftName& operator=(const DraftName&) = delete;
    ~DraftName();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    FolderLock held_;
};

void remove_abandoned_drafts(const std::filesystem::path& folder);

} // namespace warpline
