#include "parsing/value_syntax.hpp"

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <charconv>
#include <cstddef>

namespace warpline::cli {
namespace {

int parse_number(std::string_view text, Range allowed, std::string_view option) {
    return number_between(text, allowed.low, allowed.high, option);
}

Kilotons parse_mass(std::string_view text, std::string_view option) {
    return {parse_number(text, bounds::mass, option)};
}

} // namespace

double parse_decimal(std::string_view text, Range allowed, std::string_view option) {
    std::string plain(trimmed(text.substr(0, text.size() - (text.ends_with('%') ? 1 : 0))));
    std::replace(plain.begin(), plain.end(), ',', '.');
    double value = 0;
    const auto parsed = std::from_chars(plain.data(), plain.data() + plain.size(), value);
    if (parsed.ec != std::errc() || parsed.ptr != plain.data() + plain.size() || !allowed.holds(value)) {
        reject("{}: {} is not a number from {} to {}", option, quoted_value(text), allowed.low, allowed.high);
    }
    return value;
}

MassRange parse_mass_range(std::string_view text, std::string_view option) {
    const std::size_t dots = text.find("..");
    const MassRange range{parse_mass(text.substr(0, dots), option),
                          parse_mass(dots == std::string_view::npos ? text : text.substr(dots + 2), option)};
    if (range.low > range.high) {
        reject("{}: {} runs backward; write the lower mass first", option, quoted_value(text));
    }
    return range;
}

std::variant<Kilotons, MassRange> parse_tow(std::string_view text, std::string_view option) {
    if (text.find("..") != std::string_view::npos) {
        return parse_mass_range(text, option);
    }
    return parse_mass(text, option);
}

std::array<Kilotons, 3> parse_minerals(std::string_view text, std::string_view option) {
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 3) {
        reject("{}: {} is not three amounts, such as 30,0,20", option, quoted_value(text));
    }
    return {parse_mass(parts[0], option), parse_mass(parts[1], option), parse_mass(parts[2], option)};
}

Weaponry parse_weaponry(std::string_view text, std::string_view option) {
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 2) {
        reject("{}: {} is not a number and a type, such as 4,10", option, quoted_value(text));
    }
    return {parse_number(parts[0], bounds::weapons, option), IdOrName(parts[1])};
}

std::array<int, 2> parse_parameters(std::string_view text, std::string_view option) {
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() > 2) {
        reject("{}: {} is not one or two numbers, such as 20,0", option, quoted_value(text));
    }
    return {parse_number(parts[0], bounds::mission_parameter, option),
            parts.size() == 2 ? parse_number(parts[1], bounds::mission_parameter, option) : 0};
}

int parse_game_number(std::string_view text, std::string_view option) {
    constexpr std::string_view label = "/sector/";
    if (const std::size_t start = lower_case(text).find(label); start != std::string::npos) {
        text.remove_prefix(start + label.size());
        text = text.substr(0, text.find_first_of("/?"));
    }
    return parse_number(text.substr(text.starts_with('#') ? 1 : 0), {1, limits::nu_game_id}, option);
}

std::vector<IdOrName> parse_ships(std::string_view text, std::string_view option) {
    std::vector<IdOrName> ships;
    for (const std::string_view name : split(text, ',')) {
        // A name can have blanks, so only ids are told apart by them.
        std::vector<std::string_view> words = split(name, ' ');
        std::erase(words, std::string_view());
        if (!words.empty() && std::ranges::all_of(words, [](std::string_view word) {
                return typed_id(word, "ship").has_value();
            })) {
            ships.insert(ships.end(), words.begin(), words.end());
            continue;
        }
        if (trimmed(name).empty()) {
            reject("{}: {} is not a list of ships, such as 3,12,40", option, quoted_value(text));
        }
        ships.emplace_back(trimmed(name));
    }
    return ships;
}

} // namespace warpline::cli
