#include "text/leap_words.hpp"

#include "base/text.hpp"
#include "text/field_hint.hpp"
#include "text/order_words.hpp"
#include "text/words.hpp"
#include "turn/chunnel.hpp"
#include "turn/missions.hpp"

#include <fmt/core.h>

namespace warpline {
namespace {

int turns_with(const Option& route, Event event) {
    return static_cast<int>(std::ranges::count_if(
        route.trip().turns, [&](const TurnRecord& turn) { return turn.events.has(event); }));
}

std::string end_line(const World& world, const Ship& end, bool opens) {
    const std::vector<Step>& course = end.course.value().steps;
    const int turn = static_cast<int>(course.size());
    const Step& first = course.front();
    std::vector<std::string> steps{fmt::format("keep it at warp 0 at {} {}", place_name(world, end.position),
                                               turn == 1 ? "this turn" : fmt::format("for {} turns", turn))};
    for (const Handover& handover : first.handovers) {
        steps.push_back(fmt::format("load {} kt more fuel now", handover.amount.value));
    }
    if (first.mission) {
        steps.emplace_back(find_id(world.game().ships, end.id)->orders.intercepts() ? "call off its intercept"
                                                                                    : "call off its tow");
    }
    if (first.friendly_code && !(opens && turn == 1)) {
        steps.push_back(fmt::format("give it the code {} now", *first.friendly_code));
    }
    if (opens) {
        steps.push_back(fmt::format("give it the code {}{}", course.back().friendly_code.value_or(""),
                                    turn == 1 ? "" : fmt::format(" in turn {}", turn)));
    }
    const std::string line = fmt::format("Ship {} {}: {}.", end.id,
                                         opens ? "opens the chunnel" : "is the far end", joined(steps, "; "));
    return opens ? fmt::format("{} It {}takes along every own ship that is there.", line,
                               if_fuel(world, fmt::format("pays {} kt, and ", world.rules().leap_cost.value)))
                 : line;
}

} // namespace

bool has_leaps(const Option& route) {
    return route.trip().events().has_any({Event::Jumped, Event::Chunnelled, Event::PassedWormhole});
}

std::string orders_to_enter(const Step& step) {
    std::vector<std::string> words;
    if (step.friendly_code) {
        words.push_back("code " + *step.friendly_code);
    }
    if (step.mission) {
        const auto type = std::ranges::find(mission_types(), step.mission->name,
                                            [](const MissionType& each) { return mission_key(each); });
        words.push_back(type != mission_types().end() && step.mission->name != mission_key(Mission::Other)
                            ? fmt::format("mission {}", type->title)
                            : "another mission");
    }
    return joined(words, ", ");
}

std::vector<const Ship*> chunnel_ends_of(const Option& route) {
    std::vector<const Ship*> ends;
    ends.reserve(route.proposal.called_on.size());
    for (const int id : route.proposal.called_on) {
        ends.push_back(&route.proposal.ships.at(id));
    }
    const auto opens = [&](const Ship* end) {
        return ends.size() > 1 && end->course.value().steps.back().friendly_code ==
                                      chunnel_code(ends[end == ends.front() ? 1 : 0]->id);
    };
    if (!ends.empty() && opens(ends.back())) {
        std::ranges::reverse(ends);
    }
    return ends;
}

std::vector<std::string> chunnel_lines(const World& world, const Option& route) {
    const std::vector<const Ship*> ends = chunnel_ends_of(route);
    std::vector<std::string> lines;
    lines.reserve(ends.size());
    for (const Ship* end : ends) {
        lines.push_back(end_line(world, *end, end != ends.back()));
    }
    return lines;
}

std::string shortcut_note(const Option& shortcut, FieldSpelling spelling) {
    const int jumps = turns_with(shortcut, Event::Jumped);
    const int wormholes = turns_with(shortcut, Event::PassedWormhole);
    std::vector<std::string> means;
    std::vector<std::string> options;
    if (jumps > 0) {
        means.push_back(jumps == 1 ? "one jump" : fmt::format("{} jumps", jumps));
        options.push_back("jumps" + field_hint("jumps", spelling));
    }
    const std::vector<const Ship*> ends = chunnel_ends_of(shortcut);
    if (!ends.empty()) {
        means.push_back(fmt::format("a chunnel {}to ship {}",
                                    ends.size() > 1 ? fmt::format("from ship {} ", ends.front()->id) : "",
                                    ends.back()->id));
    }
    if (wormholes > 0) {
        means.push_back(wormholes == 1 ? "a wormhole" : fmt::format("{} wormholes", wormholes));
    }
    if (wormholes > 0 || !ends.empty()) {
        options.push_back("chunnels" + field_hint("chunnels", spelling));
    }
    return fmt::format("With {} it takes {} and burns {} kt. Allow {} for the orders.",
                       joined(means, " and "), counted(shortcut.turns(), "turn"),
                       shortcut.trip().fuel_used().value, joined(options, " and "));
}

} // namespace warpline
