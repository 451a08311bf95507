#include "files/posix.hpp"

#include "base/text.hpp"

#include <cerrno>

#include <fcntl.h>
#include <unistd.h>

namespace warpline {

std::error_code flush_to_disk(const std::filesystem::path& file) {
    const int descriptor = ::open(file.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return {errno, std::generic_category()};
    }
    // EINVAL comes from a file system that has no such thing as flushing.
    const int error = ::fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
    ::close(descriptor);
    return {error, std::generic_category()};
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
