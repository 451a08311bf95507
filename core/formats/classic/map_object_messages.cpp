#include "formats/classic/map_object_messages.hpp"

#include <algorithm>
#include <cmath>

namespace warpline {
namespace {

/// Hosts and versions break and pad their lines differently, so phrases are sought in a single line.
Message on_one_line(Message message) {
    std::string& text = message.text;
    std::replace_if(
        text.begin(), text.end(), [](char c) { return c == '\r' || c == '\n'; }, ' ');
    text.erase(std::unique(text.begin(), text.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
               text.end());
    return message;
}

std::optional<int> mine_units_in(const Message& message) {
    // A scan ends with what the sweep has left.
    if (const std::size_t end = message.text.rfind(" mines remain"); end != std::string::npos) {
        const std::string_view before = std::string_view(message.text).substr(0, end);
        if (const std::vector<int> numbers = numbers_in(before.substr(before.rfind(' ') + 1));
            !numbers.empty()) {
            return numbers.back();
        }
    }
    if (const std::optional<int> own = message.number_after("contains")) {
        return std::max(0, *own - message.number_after("gathered up").value_or(0));
    }
    return message.number_after("there are");
}

/// 0 if the adjective is nobody's.
int minefield_owner_in(const Message& message, const RaceNames& races, int player) {
    if (!message.says("they are") && !message.says("enemy")) {
        return player;
    }
    for (const auto& [owner, adjective] : races.adjectives) {
        if (message.says(fmt::format("they are {} style", adjective))) {
            return owner;
        }
    }
    return 0;
}

} // namespace

LightYears minefield_radius(int units) {
    return {std::min(static_cast<int>(std::sqrt(units)), limits::radius)};
}

std::optional<Minefield> minefield_in_message(const Message& report, const RaceNames& races, int player) {
    constexpr int crystals = 7;
    if ((report.kind != 'm' && report.kind != 'l') || !valid::id.holds(report.number)) {
        return std::nullopt;
    }
    const Message message = on_one_line(report);
    const std::optional<Position> centre = message.position_after(message.says("at(") ? "at(" : "at (");
    const std::optional<int> units = mine_units_in(message);
    if (!centre || !units) {
        return std::nullopt;
    }
    const int owner = minefield_owner_in(message, races, player);
    return Minefield{.id = message.number,
                     .owner = owner,
                     .centre = *centre,
                     .radius = minefield_radius(*units),
                     // HOST words the scan of a web like any other, so the worse case is assumed.
                     .web = message.says(" web ") || (owner == crystals && owner != player),
                     .age = message.old ? 1 : 0,
                     .units = units};
}

std::optional<Storm> storm_in_message(const Message& message) {
    const std::optional<Position> centre = message.position_after("centered at");
    if (message.kind != 'i' || message.old || !centre || !valid::id.holds(message.number)) {
        return std::nullopt;
    }
    const auto field = [&](std::string_view label, Range range) {
        return std::min(message.number_after(label).value_or(0), range.high);
    };
    return Storm{.id = message.number,
                 .centre = *centre,
                 .radius = {field("\rradius", valid::radius)},
                 .voltage = field("\rvoltage", valid::voltage),
                 .warp = {field("\rspeed", valid::warp)},
                 .heading = field("\rheading", valid::heading)};
}

std::optional<Wormhole> wormhole_in_message(const Message& message) {
    const std::optional<Position> centre = message.position_after("a wormhole\rat location");
    const std::optional<int> id = message.number_after("(id #");
    if (message.kind != 'h' || !centre || !id) {
        return std::nullopt;
    }
    return Wormhole{.id = *id, .at = *centre};
}

} // namespace warpline
