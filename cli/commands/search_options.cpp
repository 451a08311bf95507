#include "commands/search_options.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <charconv>

namespace warpline::cli {

double decimal_between(std::string_view text, double low, double high, std::string_view option) {
    std::string plain(trimmed(text.substr(0, text.size() - (text.ends_with('%') ? 1 : 0))));
    std::replace(plain.begin(), plain.end(), ',', '.');
    double value = 0;
    const auto parsed = std::from_chars(plain.data(), plain.data() + plain.size(), value);
    if (parsed.ec != std::errc() || parsed.ptr != plain.data() + plain.size() ||
        !(value >= low && value <= high)) {
        reject("{}: {} is not a number from {} to {}", option, quoted_value(text), low, high);
    }
    return value;
}

} // namespace warpline::cli
