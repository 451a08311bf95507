#include "files/disk.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <random>

namespace warpline {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

std::error_code write_bytes(const fs::path& path, std::string_view bytes) {
    errno = 0;
    std::ofstream out(path, std::ios::binary);
    out.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    out.close();
    return out ? std::error_code() : last_error();
}

std::error_code write_beside_and_rename(const fs::path& target, std::string_view bytes) {
    const fs::path draft = target.parent_path() / fmt::format(".warpline-{:08x}.tmp", std::random_device()());
    std::error_code error = write_bytes(draft, bytes);
    std::error_code ignored;
    if (!error) {
        if (const fs::file_status old = fs::status(target, ignored); fs::exists(old)) {
            fs::permissions(draft, old.permissions(), ignored);
        }
        fs::rename(draft, target, error);
    }
    fs::remove(draft, ignored);
    return error;
}

} // namespace

std::string shown(const fs::path& path) {
    const std::u8string text = path.u8string();
    return printable(std::string(text.begin(), text.end()));
}

std::string read_file(const fs::path& path, std::size_t most) {
    errno = 0;
    std::ifstream in(path, std::ios::binary);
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
        reject("{}: cannot read: {}", shown(path), last_error().message());
    }
    return bytes;
}

void replace_file(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        error = write_bytes(path, bytes); // a device or pipe must not be renamed over
    } else {
        const fs::path target = fs::weakly_canonical(path, error); // write through a link
        error = error ? error : write_beside_and_rename(target, bytes);
    }
    if (error) {
        reject("{}: cannot write: {}", shown(path), error.message());
    }
}

} // namespace warpline
