#include "base/text.hpp"
#include "turn/phases.hpp"

namespace warpline {

namespace {

/// A family is two first letters, and those that may come third.
bool is_among(std::string_view code,
              std::initializer_list<std::pair<std::string_view, std::string_view>> families) {
    return code.size() == 3 && std::ranges::any_of(families, [&](const auto& family) {
               return code.starts_with(family.first) &&
                      family.second.find(code.back()) != std::string_view::npos;
           });
}

constexpr std::string_view player_letters = "123456789ab";

bool needs_a_registered_key(std::string_view code) {
    return is_among(code, {{"al", "tdm"},
                           {"na", "tdm"},
                           {"md", "0123456789hq"},
                           {"mi", player_letters},
                           {"mk", "t"},
                           {"ms", "c"}});
}

bool is_special(std::string_view code) {
    constexpr auto others = std::to_array<std::string_view>({"ATT", "HYP", "NAL", "NTP", "NUK", "WRS", "WRT",
                                                             "bdm", "btf", "btm", "btt", "bum", "cln", "con",
                                                             "dmp", "lfm", "nbr", "noc", "pop", "trg"});
    return needs_a_registered_key(code) || std::ranges::count(others, code) > 0 || code.starts_with("mf") ||
           is_among(code, {{"gs", player_letters}, {"PB", "123456789"}});
}

/// Where two codes must match, the letter case counts under every host.
bool has_matching_code(const HostRules& rules, const Planet& planet, const Ship& ship) {
    return !planet.friendly_code.empty() && planet.friendly_code == ship.orders.friendly_code &&
           (rules.special_codes_match || !is_special(planet.friendly_code));
}

} // namespace

std::string special_code(const HostRules& rules, const Ship& ship) {
    if (!rules.codes_ignore_case) {
        const std::string& code = ship.orders.friendly_code;
        return rules.has_shareware_key && needs_a_registered_key(code) ? "" : code;
    }
    std::string code = lower_case(ship.orders.friendly_code);
    if (code == "hyp") {
        return "HYP";
    }
    return code == "nal" ? "NAL" : code;
}

bool is_a_friends(const World& world, const Planet& planet, const Ship& ship) {
    return planet.owner == world.game().player || has_matching_code(world.rules(), planet, ship) ||
           (planet.owner != 0 && world.game().neighbour(planet.owner).shares_planets);
}

int named_player(std::string_view code, std::string_view prefix) {
    return is_among(code, {{prefix, player_letters}}) ? static_cast<int>(player_letters.find(code.back())) + 1
                                                      : 0;
}

} // namespace warpline
