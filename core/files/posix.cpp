#include "files/posix.hpp"

#include "base/text.hpp"

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace warpline {
namespace {

std::error_code open_and_flush(const std::filesystem::path& path, int mode) {
    const int descriptor = ::open(path.c_str(), mode | O_CLOEXEC);
    if (descriptor < 0) {
        return {errno, std::generic_category()};
    }
    // EINVAL comes from a file system that has no such thing as flushing.
    const int error = ::fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
    ::close(descriptor);
    return {error, std::generic_category()};
}

} // namespace

std::error_code flush_to_disk(const std::filesystem::path& file) {
    return open_and_flush(file, O_WRONLY);
}

std::error_code flush_folder(const std::filesystem::path& folder) {
    return open_and_flush(folder, O_RDONLY);
}

FolderLock::FolderLock(const std::filesystem::path& folder)
    : descriptor_(::open(folder.c_str(), O_RDONLY | O_CLOEXEC)),
      taken_by_another_(descriptor_ >= 0 && ::flock(descriptor_, LOCK_EX | LOCK_NB) != 0 &&
                        errno == EWOULDBLOCK) {}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
}

std::error_code write_access(const std::filesystem::path& path) {
    return {::access(path.c_str(), W_OK) == 0 ? 0 : errno, std::generic_category()};
}

std::optional<int> descriptor_named(const std::filesystem::path& path) {
    if (path == "/dev/stdout") {
        return STDOUT_FILENO;
    }
    if (std::error_code unknown; !std::filesystem::equivalent(path.parent_path(), "/dev/fd", unknown)) {
        return std::nullopt;
    }
    const std::optional<std::int64_t> number = whole_number(path.filename().string());
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

} // namespace warpline
