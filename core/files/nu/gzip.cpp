#include "files/nu/gzip.hpp"

#include "base/error.hpp"

#include <array>
#include <memory>

#define ZLIB_CONST
#include <zlib.h>

namespace warpline {

bool is_gzip(std::string_view bytes) {
    return bytes.starts_with("\x1F\x8B");
}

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
    }
    return text;
}

} // namespace warpline
