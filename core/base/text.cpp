#include "base/text.hpp"

#include "base/error.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <sstream>

#include <boost/locale/utf.hpp>

namespace warpline {
namespace {

constexpr std::string_view no_break_space = "\xC2\xA0";
constexpr std::string_view typographic_minus = "\xE2\x88\x92";

bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}
bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool steers_terminal(char32_t c) {
    const bool control = c < 0x20 || (c >= 0x7F && c < 0xA0);
    const bool reorders_text = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return control || reorders_text;
}

bool is_noncharacter(char32_t c) {
    return (c & 0xFFFE) == 0xFFFE || (c >= 0xFDD0 && c <= 0xFDEF);
}

/// "1,000" and "1.000" mean one in some countries and a thousand in others.
bool may_group_thousands(std::string_view text) {
    const std::size_t mark = text.find_first_of(".,");
    return mark != std::string_view::npos && mark > 0 && text.size() - mark == 4 &&
           is_digit(text[mark - 1]) && std::all_of(text.end() - 3, text.end(), is_digit) &&
           text.substr(0, mark) != "0";
}

} // namespace

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        if (c >= 'A' && c <= 'Z') {
            c = static_cast<char>(c - 'A' + 'a');
        }
    }
    return result;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && (is_blank(text.front()) || text.starts_with(no_break_space))) {
        text.remove_prefix(is_blank(text.front()) ? 1 : no_break_space.size());
    }
    while (!text.empty() && (is_blank(text.back()) || text.ends_with(no_break_space))) {
        text.remove_suffix(is_blank(text.back()) ? 1 : no_break_space.size());
    }
    return text;
}

std::string folded(std::string_view text) {
    std::string result = lower_case(trimmed(text));
    std::erase_if(result, [](char c) {
        const bool ascii = static_cast<unsigned char>(c) < 0x80;
        return ascii && !is_digit(c) && (c < 'a' || c > 'z');
    });
    return result;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string result;
    for (const std::string& part : parts) {
        result += &part == parts.data() ? std::string_view() : separator;
        result += part;
    }
    return result;
}

std::optional<std::int64_t> whole_number(std::string_view text) {
    std::string plain(trimmed(text));
    if (may_group_thousands(plain)) {
        return std::nullopt;
    }
    if (plain.starts_with(typographic_minus)) {
        plain = '-' + plain.substr(typographic_minus.size());
    } else if (plain.size() > 1 && plain[0] == '+' && is_digit(plain[1])) {
        plain.erase(0, 1);
    }
    constexpr std::int64_t largest = 1'000'000'000'000'000;
    std::int64_t whole = 0;
    const char* end = plain.data() + plain.size();
    if (const auto parsed = std::from_chars(plain.data(), end, whole);
        parsed.ec == std::errc() && parsed.ptr == end) {
        return whole >= -largest && whole <= largest ? std::optional(whole) : std::nullopt;
    }
    if (plain.find_first_not_of("0123456789.,eE+-") != std::string::npos) {
        return std::nullopt;
    }
    // A stream, since the browser's library has from_chars only for integers.
    std::ranges::replace(plain, ',', '.');
    std::istringstream stream(plain);
    double value = 0;
    if (!(stream >> value) || !stream.eof() || value != std::floor(value) || std::abs(value) > largest) {
        return std::nullopt;
    }
    return static_cast<std::int64_t>(value);
}

int number_between(std::string_view text, int low, int high, std::string_view place) {
    const std::optional<std::int64_t> value = whole_number(text);
    if (!value || *value < low || *value > high) {
        reject("{}: {} is not a whole number from {} to {}{}", place, quoted_value(text), low, high,
               may_group_thousands(trimmed(text)) ? " (write it without a thousands or decimal mark)" : "");
    }
    return static_cast<int>(*value);
}

std::string printable(std::string_view text) {
    using Utf8 = boost::locale::utf::utf_traits<char>;
    std::string result;
    for (auto next = text.begin(); next != text.end();) {
        const auto start = next;
        const char32_t c = Utf8::decode(next, text.end());
        if (!boost::locale::utf::is_valid_codepoint(c)) {
            next = start + 1;
            result += '?';
        } else if (steers_terminal(c)) {
            result += '?';
        } else if (is_noncharacter(c)) {
            result += replacement_character;
        } else {
            result.append(start, next);
        }
    }
    return result;
}

std::string quoted_value(std::string_view text) {
    constexpr std::size_t longest = 60;
    return fmt::format("'{}{}'", printable(text.substr(0, longest)), text.size() > longest ? "..." : "");
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace warpline
