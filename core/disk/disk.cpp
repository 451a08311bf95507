#include "disk/disk.hpp"

#include "base/error.hpp"
#include "disk/draft.hpp"
#include "disk/platform.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

namespace warpline {
namespace {

namespace fs = std::filesystem;

void append_to_stream(const fs::path& path, std::string_view bytes) {
    errno = 0;
    std::ofstream out(path, std::ios::binary | std::ios::app);
    out.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    out.close();
    if (!out) {
        reject_if_unwritten(path, last_stream_error());
    }
}

/// A device, a pipe or a file that the shell has opened, none of which may be renamed over.
bool is_stream(const fs::path& path) {
    const std::vector<fs::path> names = link_chain(path);
    return is_device_or_pipe(path) || std::any_of(names.begin(), names.end(), descriptor_named);
}

std::error_code obstacle_to_writing(const fs::path& path) {
    if (is_stream(path)) {
        return access_error(path, Access::Write);
    }
    const fs::path target = link_chain(path).back();
    std::error_code error;
    const fs::file_status status = fs::status(target, error);
    if (fs::is_directory(status)) {
        return std::make_error_code(std::errc::is_a_directory);
    }
    if (fs::exists(status)) {
        error = access_error(target, Access::Write);
    } else if (error == std::errc::no_such_file_or_directory && target.has_filename()) {
        error.clear();
    }
    if (std::error_code unknown; !error && fs::is_regular_file(folder_of(target), unknown)) {
        return std::make_error_code(std::errc::not_a_directory); // which Windows reports as a missing file
    }
    return error ? error : access_error(folder_of(target), Access::Write);
}

} // namespace

std::error_code last_stream_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

void reject_if_unwritten(const fs::path& path, std::error_code error) {
    if (error) {
        reject("{}: cannot write: {}", shown(path), error.message());
    }
}

void reject_as_unread(const fs::path& path) {
    const std::error_code failure = last_stream_error();
    const std::error_code obstacle = access_error(path, Access::Read);
    reject("{}: cannot read: {}", shown(path), (obstacle ? obstacle : failure).message());
}

std::string read_file(const fs::path& path, std::size_t most) {
    errno = 0;
    std::ifstream in = open_to_read(path);
    std::string bytes;
    std::array<char, 1 << 16> block{};
    while (in && bytes.size() <= most) {
        in.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(in.gcount()));
    }
    if (bytes.size() > most) {
        reject("{}: larger than the limit of {} bytes", shown(path), most);
    }
    if (!in.eof()) {
        reject_as_unread(path);
    }
    return bytes;
}

std::optional<std::string> read_file_if_any(const fs::path& path) {
    std::error_code unknown;
    return fs::is_regular_file(path, unknown) ? std::optional(read_file(path)) : std::nullopt;
}

std::vector<fs::path> link_chain(const fs::path& path) {
    constexpr std::size_t most_links = 40; // they can form a circle
    std::vector<fs::path> names{path};
    while (names.size() <= most_links) {
        const std::optional<fs::path> next = link_target(names.back());
        if (!next) {
            break;
        }
        names.push_back(names.back().parent_path() / *next);
    }
    return names;
}

fs::path folder_of(const fs::path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

bool names_standard_output(const fs::path& path) {
    const std::vector<fs::path> names = link_chain(path);
    return path == "-" || std::any_of(names.begin(), names.end(),
                                      [](const fs::path& name) { return descriptor_named(name) == 1; });
}

void check_writable(const fs::path& path) {
    // Neither a rename nor an administrator is stopped by the file's own permissions.
    constexpr fs::perms write_bits =
        fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    std::error_code unknown;
    if (const fs::file_status status = fs::status(path, unknown);
        fs::is_regular_file(status) && (status.permissions() & write_bits) == fs::perms::none) {
        reject("{}: cannot write: the file is read-only", shown(path));
    }
    reject_if_unwritten(path, obstacle_to_writing(path));
}

void replace_file(const fs::path& path, std::string_view bytes, const fs::path& like) {
    check_writable(path);
    if (is_stream(path)) {
        append_to_stream(path, bytes);
        return;
    }
    Draft draft(path);
    draft.append(bytes);
    draft.finish(like);
    draft.replace_target();
}

void replace_private_file(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    // The folder is closed first, so that not even the draft is ever open to others.
    if (!error) {
        fs::permissions(path.parent_path(), fs::perms::owner_all, error);
    }
    if (!error) {
        replace_file(path, bytes);
        fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write, error);
    }
    reject_if_unwritten(path, error);
}

} // namespace warpline
