#include "formats/near_misses.hpp"

#include "base/text.hpp"

namespace warpline {
namespace {

std::string_view visible_text(std::string_view bytes) {
    return trimmed(bytes.substr(bytes.starts_with(utf8_byte_order_mark) ? utf8_byte_order_mark.size() : 0));
}

bool is_other_archive(std::string_view bytes) {
    constexpr std::size_t tar_mark = 257;
    for (const std::string_view mark : {"7z\xBC\xAF", "Rar!", "BZh", "\3757zXZ", "\x28\xB5\x2F\xFD"}) {
        if (bytes.starts_with(mark)) {
            return true;
        }
    }
    return bytes.size() > tar_mark && bytes.substr(tar_mark).starts_with("ustar");
}

} // namespace

bool is_quoted_json(std::string_view bytes) {
    const std::string_view text = visible_text(bytes);
    return text.find_first_of("\"'`") == 0 && trimmed(text.substr(1)).starts_with('{');
}

std::optional<std::string_view> near_miss(std::string_view bytes) {
    if (bytes.starts_with("PK\3\4")) {
        return "this is a ZIP archive: unpack it first";
    }
    if (is_other_archive(bytes)) {
        return "this is an archive: unpack it first";
    }
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return "this is UTF-16 text: save the turn as UTF-8";
    }
    // Consoles differ in what they escape and cut off, so the quotation marks cannot just be dropped.
    if (is_quoted_json(bytes)) {
        return "the JSON is inside quotation marks, as a browser's console shows it: take it with the "
               "console's "
               "copy(...) instead, so that it starts with {";
    }
    if (visible_text(bytes).starts_with("Error:")) {
        return "this is a failed reply from Planets.nu, without a turn: download it again";
    }
    if (const std::string start = lower_case(visible_text(bytes).substr(0, 16));
        start.starts_with("<!doctype html") || start.starts_with("<html")) {
        return "this is a web page, not a turn: save the server's reply itself";
    }
    return std::nullopt;
}

} // namespace warpline
