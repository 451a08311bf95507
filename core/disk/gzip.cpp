#include "disk/gzip.hpp"

#include "base/error.hpp"

#include <array>
#include <memory>

#define ZLIB_CONST
#include <zlib.h>

namespace warpline {
namespace {

std::string gunzip(const File& file, std::size_t most) {
    constexpr int gzip_window = 16 + MAX_WBITS;
    z_stream stream{};
    if (inflateInit2(&stream, gzip_window) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(file.bytes.data());
    stream.avail_in = static_cast<uInt>(file.bytes.size());

    std::string text;
    std::array<char, 1 << 16> block{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = static_cast<uInt>(block.size());
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            reject("{}: the gzip data is {}", file.name, status == Z_BUF_ERROR ? "cut short" : "damaged");
        }
        const std::size_t count = block.size() - stream.avail_out;
        if (text.size() + count > most) {
            reject("{}: inflates to more than the limit of {} bytes", file.name, most);
        }
        text.append(block.data(), count);
        // Like gzip itself, go on with a further member and pass over other trailing bytes.
        if (status == Z_STREAM_END &&
            is_gzip(std::string_view(file.bytes).substr(file.bytes.size() - stream.avail_in))) {
            status = inflateReset(&stream);
        }
    }
    return text;
}

} // namespace

bool is_gzip(std::string_view bytes) {
    return bytes.starts_with("\x1F\x8B\x08");
}

File gunzipped(File file, std::size_t most) {
    if (is_gzip(file.bytes)) {
        file.bytes = gunzip(file, most);
    }
    return file;
}

} // namespace warpline
