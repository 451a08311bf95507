#include "files/classic/charset.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <cstdint>

#include <iconv.h>

namespace warpline {

Charset::Charset(const std::string& name) {
    iconv_t converter = iconv_open("UTF-8", name.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        reject("--charset: {} is not a known character set: try CP1252, CP437, CP866 or CP1251",
               quoted_value(name));
    }
    converter_ = {converter, iconv_close};
}

std::string Charset::decode(std::string_view bytes) const {
    std::string in(bytes);
    std::string out(4 * in.size() + 1, '\0');
    char* from = in.data();
    char* to = out.data();
    std::size_t left = in.size();
    std::size_t room = out.size() - 1;
    while (left > 0) {
        iconv(converter_.get(), &from, &left, &to, &room);
        // Flushes a letter that is held back in case an accent follows.
        iconv(converter_.get(), nullptr, nullptr, &to, &room);
        if (left > 0) {
            const std::size_t written = replacement_character.copy(to, room);
            to += written;
            room -= written;
            ++from;
            --left;
        }
    }
    return printable(out.c_str());
}

} // namespace warpline
