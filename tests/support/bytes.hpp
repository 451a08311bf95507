#pragma once

#include <cstdint>
#include <initializer_list>
#include <numeric>
#include <string>
#include <string_view>

// Little-endian fields for the files that tests build.
namespace warpline::testing {

inline std::string words(std::initializer_list<int> values) {
    std::string bytes;
    for (const int value : values) {
        bytes += {static_cast<char>(value), static_cast<char>(value >> 8)};
    }
    return bytes;
}

inline std::string word(std::size_t value) {
    return words({static_cast<int>(value)});
}

inline std::string long_word(std::int64_t value) {
    return words({static_cast<int>(value & 0xFFFF), static_cast<int>(value >> 16)});
}

inline std::string zeros(std::size_t count) {
    std::string bytes(count, '\0');
    return bytes;
}

inline std::string padded(std::string text, std::size_t length, char filler = ' ') {
    text.resize(length, filler);
    return text;
}

inline std::string patched(std::string bytes, std::size_t offset, std::string_view patch) {
    bytes.replace(offset, patch.size(), patch);
    return bytes;
}

inline int byte_sum(std::string_view bytes) {
    return std::accumulate(bytes.begin(), bytes.end(), 0,
                           [](int sum, char byte) { return sum + static_cast<unsigned char>(byte); });
}

} // namespace warpline::testing
