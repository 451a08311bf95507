#include "disk/draft_file.hpp"

#include "base/error.hpp"
#include "disk/disk.hpp"
#include "disk/platform.hpp"

#include <cerrno>

namespace warpline {
namespace {

std::filesystem::path file_to_replace(const std::filesystem::path& target) {
    if (names_standard_output(target) || is_device_or_pipe(target)) {
        reject("{}: an archive can only be saved to a file", shown(target));
    }
    check_writable(target);
    return link_chain(target).back();
}

} // namespace

DraftFile::DraftFile(const std::filesystem::path& target)
    : target_(file_to_replace(target)), name_(folder_of(target_)), out_(path(), std::ios::binary) {
    check_stream();
}

void DraftFile::append(std::string_view bytes) {
    out_.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    check_stream();
}

void DraftFile::finish() {
    out_.close();
    check_stream();
    check(flush_to_disk(path()));
}

void DraftFile::replace_target() {
    std::error_code error;
    if (const auto old = std::filesystem::status(target_, error); std::filesystem::exists(old)) {
        std::filesystem::permissions(path(), old.permissions(), error);
    }
    check(rename_over(path(), target_));
}

void DraftFile::check(std::error_code error) const {
    if (error) {
        reject("{}: cannot write: {}", shown(target_), error.message());
    }
}

void DraftFile::check_stream() const {
    check(out_ ? std::error_code() : std::error_code(errno != 0 ? errno : EIO, std::generic_category()));
}

} // namespace warpline
