#include "formats/nu/nu_parsing.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace warpline {
namespace {

/// Just past the quotation mark that closes the string at `start`.
std::size_t end_of_string(std::string_view text, std::size_t start) {
    std::size_t at = start + 1;
    while (at < text.size() && text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(at + 1, text.size());
}

/// Planets.nu wrote `"ships": ]` for an empty list until 2014, and `"history":1510,2620:1480,2600:` without
/// quotation marks. Both become empty lists, since the order of such a history is not known.
std::string with_old_defects_mended(std::string_view text) {
    std::string mended;
    std::size_t copied = 0;
    std::string_view key;
    for (std::size_t at = 0; at < text.size();) {
        if (text[at] == '"') {
            key = text.substr(at, end_of_string(text, at) - at);
            at += key.size();
        } else if (text[at++] == ':') {
            at = std::min(text.find_first_not_of(' ', at), text.size());
            const std::string_view rest = text.substr(at);
            std::size_t length = rest.starts_with(']') ? 1 : 0;
            if (key == "\"history\"" && !rest.empty() && rest[0] >= '0' && rest[0] <= '9') {
                length = std::min(rest.find_first_not_of("0123456789,:"), rest.size());
                length -= rest[length - 1] == ',' ? 1 : 0;
            }
            if (length > 0) {
                mended.append(text.substr(copied, at - copied)).append(fmt::format("{:{}}", "[]", length));
                copied = at += length;
            }
        }
    }
    return mended.append(text.substr(copied));
}

/// The parser has no limits of its own, so they are checked before it takes any memory.
void check_json_limits(std::string_view text, std::string_view source) {
    int depth = 0;
    int values = 1;
    char previous = ' ';
    for (std::size_t at = 0; at < text.size(); at = text[at] == '"' ? end_of_string(text, at) : at + 1) {
        const char mark = text[at];
        if (mark == ' ') {
            continue;
        }
        const bool closes = mark == ']' || mark == '}';
        // A container's first value follows its bracket, and each other a comma. An empty object counts as if
        // it held one, since it takes as much memory.
        if (previous == '{' || (!closes && (previous == '[' || previous == ','))) {
            ++values;
        }
        if (mark == '[' || mark == '{') {
            ++depth;
        } else if (closes) {
            --depth;
        }
        if (depth > limits::json_depth) {
            reject("{}: the JSON is nested deeper than the limit of {} levels", source, limits::json_depth);
        }
        if (values > limits::json_values) {
            reject("{}: holds more than the limit of {} JSON values", source, limits::json_values);
        }
        previous = mark;
    }
}

/// For an error message the parser spells out each line end since the last token, which takes seconds and
/// gigabytes after millions of them. Spaces it only copies.
std::string on_one_line(std::string text) {
    std::ranges::replace_if(
        text, [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
    return text;
}

} // namespace

nlohmann::json parse_nu_json(const File& file) {
    const std::string text = with_old_defects_mended(on_one_line(file.bytes));
    check_json_limits(text, file.name);
    try {
        return nlohmann::json::parse(text);
    } catch (const nlohmann::json::parse_error& error) {
        if (error.byte > text.size()) {
            reject("{}: the JSON is cut short: its end was cut off", file.name);
        }
        const std::string_view read = std::string_view(file.bytes).substr(0, error.byte);
        const bool encoding =
            std::string_view(error.what()).find("ill-formed UTF-8") != std::string_view::npos;
        reject("{}: not valid {} at line {}, byte {} of the file", file.name, encoding ? "UTF-8" : "JSON",
               std::ranges::count(read, '\n') + 1, error.byte);
    } catch (const nlohmann::json::out_of_range&) {
        reject("{}: not valid JSON: a number in it is too large", file.name);
    }
}

} // namespace warpline
