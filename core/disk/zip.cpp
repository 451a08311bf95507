#include "disk/zip.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "disk/disk.hpp"
#include "disk/platform.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include <zip.h>

namespace warpline {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, void (*)(zip_source_t*)>;

/// The archive takes over `source`.
zip_t* open_zip(zip_source_t* source, int flags, const std::string& name) {
    zip_error_t error;
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, void (*)(zip_error_t*)> finisher(&error, zip_error_fini);
    zip_t* archive = source != nullptr ? zip_open_from_source(source, flags, &error) : nullptr;
    if (archive == nullptr) {
        zip_source_free(source);
        reject("{}: the ZIP archive is cut off or damaged ({})", name, zip_error_strerror(&error));
    }
    return archive;
}

} // namespace

bool is_zip(std::string_view bytes) {
    return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

bool is_zip_file(const std::filesystem::path& path) {
    std::array<char, 4> mark{};
    // A look into a pipe would take its first bytes away.
    if (std::error_code unknown; std::filesystem::is_regular_file(path, unknown)) {
        open_to_read(path).read(mark.data(), mark.size());
    }
    return is_zip({mark.data(), mark.size()});
}

ZipReader::ZipReader(const std::filesystem::path& path, std::string name)
    : file_{std::move(name), {}}, zip_(nullptr, zip_discard) {
    std::error_code error;
    const std::size_t size = std::filesystem::file_size(path, error);
    if (error) {
        reject("{}: cannot read: {}", file_.name, error.message());
    }
    if (size > limits::archive_bytes) {
        reject("{}: larger than the limit of {} bytes", file_.name, limits::archive_bytes);
    }
    zip_.reset(
        open_zip(zip_source_file_create(utf8_of(path).c_str(), 0, -1, nullptr), ZIP_RDONLY, file_.name));
    list_members(size);
}

ZipReader::ZipReader(File file) : file_(std::move(file)), zip_(nullptr, zip_discard) {
    zip_.reset(open_zip(zip_source_buffer_create(file_.bytes.data(), file_.bytes.size(), 0, nullptr),
                        ZIP_RDONLY, file_.name));
    list_members(file_.bytes.size());
}

void ZipReader::list_members(std::size_t packed_bytes) {
    const auto count = static_cast<std::size_t>(zip_get_num_entries(zip_.get(), 0));
    if (count > limits::archive_members) {
        reject("{}: holds more than the limit of {} files", name(), limits::archive_members);
    }
    std::size_t total = 0;
    for (std::size_t member = 0; member < count; ++member) {
        zip_stat_t stat;
        if (zip_stat_index(zip_.get(), member, 0, &stat) != 0) {
            reject("{}: the ZIP archive is damaged ({})", name(), zip_strerror(zip_.get()));
        }
        std::string& path = members_.emplace_back(printable(stat.name));
        std::replace(path.begin(), path.end(), '\\', '/');
        sizes_.push_back(stat.size);
        total += stat.size <= limits::json_bytes ? stat.size : 0; // a larger one is never inflated
    }
    if (const std::size_t most = std::max(limits::inflated_bytes, limits::inflation * packed_bytes);
        total > most) {
        reject("{}: inflates to more than the limit of {} bytes", name(), most);
    }
}

std::string ZipReader::title_of(std::size_t member) const {
    constexpr std::size_t longest = 200;
    return fmt::format("{}/{}", name(), printable(members_[member].substr(0, longest)));
}

void ZipReader::check_name(std::size_t member) const {
    const std::string& path = members_[member];
    if (path.starts_with('/') || path.find(":/") == 1 ||
        ('/' + path + '/').find("/../") != std::string::npos) {
        reject("{}: the name of this member leads out of the ZIP archive, so it is not read",
               title_of(member));
    }
}

void ZipReader::check_names() const {
    for (std::size_t member = 0; member < members_.size(); ++member) {
        check_name(member);
    }
}

std::string ZipReader::inflate(std::size_t member, std::size_t count) const {
    std::string bytes(count, '\0');
    const std::lock_guard alone(reading_);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip_.get(), member, 0),
                                                                 zip_fclose);
    if (!file) {
        reject("{}: cannot be unpacked ({})", title_of(member), zip_strerror(zip_.get()));
    }
    // The checksum is tested only by a read that finds the end.
    std::size_t filled = 0;
    for (zip_int64_t got = 1; got > 0 && filled < count; filled += got) {
        got = zip_fread(file.get(), bytes.data() + filled, count - filled);
        if (got < 0) {
            reject("{}: is cut off or damaged ({})", title_of(member), zip_file_strerror(file.get()));
        }
    }
    bytes.resize(filled);
    return bytes;
}

File ZipReader::read(std::size_t member, std::size_t most) const {
    check_name(member);
    if (sizes_[member] > most) {
        reject("{}: inflates to more than the limit of {} bytes", title_of(member), most);
    }
    std::string bytes = inflate(member, sizes_[member] + 1);
    if (bytes.size() != sizes_[member]) {
        reject("{}: is damaged: it does not have the size that the ZIP archive states", title_of(member));
    }
    return {title_of(member), std::move(bytes)};
}

std::string ZipReader::first_bytes(std::size_t member, std::size_t count) const {
    try {
        return inflate(member, count);
    } catch (const InputError&) {
        return {};
    }
}

std::string zipped(const FileSet& files) {
    const ZipSource buffer(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_source_keep(buffer.get());
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive(open_zip(buffer.get(), ZIP_TRUNCATE, "a new file"),
                                                     zip_discard);
    const auto require = [&](bool done) {
        if (!done) {
            reject("cannot make a ZIP archive: {}", zip_strerror(archive.get()));
        }
    };
    for (const auto& [name, bytes] : files) {
        zip_source_t* content = zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0);
        const zip_int64_t member = zip_file_add(archive.get(), name.c_str(), content, ZIP_FL_ENC_UTF_8);
        if (member < 0) {
            zip_source_free(content);
        }
        constexpr int quick_level = 3; // libzip's own choice takes many times as long
        require(member >= 0 &&
                zip_set_file_compression(archive.get(), member, ZIP_CM_DEFLATE, quick_level) == 0);
    }
    require(zip_close(archive.get()) == 0);
    static_cast<void>(archive.release()); // NOLINT(bugprone-unused-return-value): closing has freed it

    zip_stat_t stat;
    if (zip_source_stat(buffer.get(), &stat) != 0 || zip_source_open(buffer.get()) != 0) {
        reject("cannot make a ZIP archive without files");
    }
    std::string bytes(stat.size, '\0');
    zip_source_read(buffer.get(), bytes.data(), bytes.size());
    zip_source_close(buffer.get());
    return bytes;
}

} // namespace warpline
