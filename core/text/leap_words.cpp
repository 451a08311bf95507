#include "text/leap_words.hpp"

#include "base/text.hpp"
#include "text/field_hint.hpp"
#include "text/order_words.hpp"
#include "text/words.hpp"
#include "turn/chunnel.hpp"

#include <fmt/core.h>

namespace warpline {
namespace {

int turns_with(const Route& route, Event event) {
    return static_cast<int>(std::ranges::count_if(
        route.trip.turns, [&](const TurnRecord& turn) { return turn.events.has(event); }));
}

std::string end_line(const World& world, const Assignment& end, const Route& route) {
    const int turn = static_cast<int>(end.orders.size());
    const Orders& first = end.orders.front();
    const bool opens = route.companions.size() > 1 && &end == &route.companions.front();
    std::vector<std::string> steps{fmt::format("keep it at warp 0 at {} {}",
                                               place_name(world, end.ship.position),
                                               turn == 1 ? "this turn" : fmt::format("for {} turns", turn))};
    if (const Ship* in_game = find_id(world.game().ships, end.ship.id);
        in_game != nullptr && in_game->fuel < end.ship.fuel) {
        steps.push_back(fmt::format("load {} kt more fuel now", (end.ship.fuel - in_game->fuel).value));
    }
    if (first.mission != end.ship.orders.mission) {
        steps.emplace_back(end.ship.orders.intercepts() ? "call off its intercept" : "call off its tow");
    }
    if (first.friendly_code != end.ship.orders.friendly_code && !(opens && turn == 1)) {
        steps.push_back(fmt::format("give it the code {} now", first.friendly_code));
    }
    if (opens) {
        steps.push_back(fmt::format("give it the code {}{}", end.orders.back().friendly_code,
                                    turn == 1 ? "" : fmt::format(" in turn {}", turn)));
    }
    const std::string line = fmt::format("Ship {} {}: {}.", end.ship.id,
                                         opens ? "opens the chunnel" : "is the far end", joined(steps, "; "));
    return opens ? fmt::format("{} It pays {} kt, and takes along every own ship that is there.", line,
                               chunnel_cost.value)
                 : line;
}

} // namespace

bool has_leaps(const Route& route) {
    return route.trip.events().has_any({Event::Jumped, Event::Chunnelled, Event::PassedWormhole});
}

std::string orders_to_enter(const Ship& ship, const Route& route, std::size_t turn) {
    std::vector<std::string> words;
    if (const auto code = route.code_to_enter(ship, turn)) {
        words.push_back("code " + *code);
    }
    if (route.mission_to_enter(turn)) {
        const std::string title = mission_title(route.orders[turn]);
        words.push_back(title.empty() ? "another mission" : "mission " + title);
    }
    return joined(words, ", ");
}

std::vector<std::string> chunnel_lines(const World& world, const Route& route) {
    std::vector<std::string> lines;
    lines.reserve(route.companions.size());
    for (const Assignment& end : route.companions) {
        lines.push_back(end_line(world, end, route));
    }
    return lines;
}

std::string shortcut_note(const Route& shortcut, FieldSpelling spelling) {
    const int jumps = turns_with(shortcut, Event::Jumped);
    const int wormholes = turns_with(shortcut, Event::PassedWormhole);
    std::vector<std::string> means;
    std::vector<std::string> options;
    if (jumps > 0) {
        means.push_back(jumps == 1 ? "one jump" : fmt::format("{} jumps", jumps));
        options.push_back("jumps" + field_hint("jumps", spelling));
    }
    if (!shortcut.companions.empty()) {
        const std::vector<Assignment>& ends = shortcut.companions;
        means.push_back(fmt::format("a chunnel {}to ship {}",
                                    ends.size() > 1 ? fmt::format("from ship {} ", ends.front().ship.id) : "",
                                    ends.back().ship.id));
    }
    if (wormholes > 0) {
        means.push_back(wormholes == 1 ? "a wormhole" : fmt::format("{} wormholes", wormholes));
    }
    if (wormholes > 0 || !shortcut.companions.empty()) {
        options.push_back("chunnels" + field_hint("chunnels", spelling));
    }
    return fmt::format("With {} it takes {} and burns {} kt. Allow {} for the orders.",
                       joined(means, " and "), counted(shortcut.trip.turn_count(), "turn"),
                       shortcut.trip.fuel_used().value, joined(options, " and "));
}

} // namespace warpline
