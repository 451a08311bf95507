#include "files/classic/charset.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <cstdint>

#include <iconv.h>

namespace warpline {

Charset::Charset(const std::string& name) {
    iconv_t converter = iconv_open("UTF-8//IGNORE", name.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        reject("--charset: {} is not a known character set: try CP1252, CP437, CP866 or CP1251",
               quoted_value(name));
    }
    converter_ = {converter, iconv_close};
}

std::string Charset::decode(std::string_view bytes) const {
    // The final NUL flushes a letter that is held back in case an accent follows.
    std::string in = std::string(bytes) + '\0';
    std::string out(4 * in.size() + 1, '\0');
    char* from = in.data();
    char* to = out.data();
    std::size_t left = in.size();
    std::size_t room = out.size() - 1;
    iconv(converter_.get(), &from, &left, &to, &room);
    return printable(out.c_str());
}

} // namespace warpline
