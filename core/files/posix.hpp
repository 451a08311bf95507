#pragma once

#include <filesystem>
#include <optional>
#include <system_error>

// What the standard library cannot do with files. A port replaces posix.cpp.
namespace warpline {

/// Returns when the file's bytes are on the disk.
std::error_code flush_to_disk(const std::filesystem::path& file);

/// Returns when the names in the folder are on the disk.
std::error_code flush_folder(const std::filesystem::path& folder);

/// Keeps other holders of such a lock out of a folder, where the file system can. It ends with the process.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    bool is_taken_by_another() const { return taken_by_another_; }

private:
    int descriptor_;
    bool taken_by_another_;
};

/// Why this user may not write to the file or folder, if so.
std::error_code write_access(const std::filesystem::path& path);

/// The open descriptor that a name such as /dev/stdout or /dev/fd/3 stands for.
std::optional<int> descriptor_named(const std::filesystem::path& path);

} // namespace warpline
