#include "formats/classic/charset.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace warpline {

Charset::Charset(const std::string& name) : decoder_(decoder_for(name)) {
    if (!decoder_) {
        reject("{}: {} is not a known character set: try CP1252, CP437, CP866 or CP1251", "charset"_field,
               quoted_value(name));
    }
}

std::string Charset::decode(std::string_view bytes) const {
    const std::string text = decoder_(bytes);
    return printable(text.substr(0, text.find('\0')));
}

} // namespace warpline
