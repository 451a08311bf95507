#include "text/plan_words.hpp"
#include "base/text.hpp"
#include "text/order_words.hpp"
#include "text/words.hpp"
#include "trips/what_if.hpp"

#include <fmt/core.h>

namespace warpline {
namespace {

std::string refit_note(const Refit& refit) {
    using enum Refit::Kind;
    const auto left_out = [&](std::string_view why) {
        return fmt::format("Ship {} is left out of the plan: {}.", refit.from, why);
    };
    switch (refit.kind) {
    case NewTurn:
        return fmt::format(
            "The plan is from turn {}, and the game is at turn {}. Only unfinished courses go on.",
            refit.from, refit.to);
    case IgnoredKey:
        return fmt::format("{}, and is ignored.", refit.text);
    case ShipGone:
        return left_out("it is no longer one of your ships");
    case NoHull:
        return left_out("the ship list has no such hull");
    case NoEngine:
        return left_out("the ship list has no such engine");
    case LikelyFlown:
        return left_out("its course was to end before this turn");
    case NotEntered:
        return left_out("its orders were for an earlier turn, and were not entered");
    case Late:
        return fmt::format("Ship {} is {} late, and goes on from where it is.", refit.from,
                           counted(refit.to, "turn"));
    case AmountKept:
        return fmt::format("Ship {} keeps the load that you have given it, in place of the plan's.",
                           refit.from);
    case AmountCut:
        return fmt::format("Ship {} loads or unloads less than planned, since no more can be moved there.",
                           refit.from);
    case Renumbered:
        break;
    }
    return fmt::format("What-if ship {} is now {}: the game has that id.", refit.from, refit.to);
}

std::vector<std::string> errands_of(const Step& step) {
    std::vector<std::string> errands;
    errands.reserve(step.handovers.size());
    for (const Handover& handover : step.handovers) {
        errands.push_back(handover_text(handover));
    }
    if (const std::optional<MissionOrder>& mission = step.mission) {
        errands.push_back(mission->target != 0 ? fmt::format("{} ship {}", mission->name, mission->target)
                                               : "mission " + mission->name);
    }
    if (step.friendly_code) {
        errands.push_back("friendly code " + *step.friendly_code);
    }
    return errands;
}

std::string value_text(const World& world, const Conflict& conflict, const FieldValue& value) {
    if (const auto* legs = std::get_if<std::vector<Position>>(&value)) {
        const bool is_none = *legs == std::vector{find_id(world.game().ships, conflict.ship)->position};
        std::vector<std::string> places;
        std::ranges::transform(*legs, std::back_inserter(places),
                               [&](Position leg) { return place_name(world, leg); });
        return is_none ? "none" : joined(places, " and then ");
    }
    if (const auto* pair = std::get_if<std::array<int, 2>>(&value)) {
        return fmt::format("{} and {}", pair->front(), pair->back());
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        return conflict.field == "mission" ? printable(*text) : quoted_value(*text);
    }
    const int number = std::get<int>(value);
    return number == 0 && conflict.field != "warp" ? "none" : std::to_string(number);
}

std::string conflict_text(const World& world, const Conflict& conflict) {
    if (conflict.field == "position") {
        return fmt::format("it should be at {}, but is at {}",
                           place_name(world, std::get<Position>(conflict.planned)),
                           place_name(world, std::get<Position>(conflict.found)));
    }
    if (conflict.field == displaced_route) {
        return fmt::format("it now helps another ship in place of its route to {}",
                           place_name(world, std::get<Position>(conflict.planned)));
    }
    if (conflict.field == "partner") {
        return fmt::format("they depend on those for ship {}", std::get<int>(conflict.planned));
    }
    const std::string_view field = conflict.field == "waypoints"       ? "waypoint"
                                   : conflict.field == "friendly_code" ? "friendly code"
                                   : conflict.field == "enemy"         ? "primary enemy"
                                                                       : conflict.field;
    return fmt::format("the {} {} now {}, where the plan has {}", field, field == "parameters" ? "are" : "is",
                       value_text(world, conflict, conflict.found),
                       value_text(world, conflict, conflict.planned));
}

} // namespace

std::vector<std::string> refit_notes(const std::vector<Refit>& refits) {
    std::vector<std::string> notes(refits.size());
    std::transform(refits.begin(), refits.end(), notes.begin(), refit_note);
    return notes;
}

std::string fault_sentence(const TurnFault& fault) {
    return fmt::format("The host would reject this turn: {}.", fault.text);
}

std::map<int, std::string> conflict_texts(const World& world, const std::vector<Conflict>& conflicts) {
    std::map<int, std::string> texts;
    for (const Conflict& conflict : conflicts) {
        std::string& text = texts[conflict.ship];
        text += (text.empty() ? "the plan's orders are set aside, since " : "; ") +
                conflict_text(world, conflict);
    }
    return texts;
}

std::string take_up_text(const World& world, const SetAside& aside) {
    return is_off_course(aside)
               ? fmt::format("Head for {} from here", place_name(world, aside.edit.waypoints.back()))
               : "Take up the plan's orders";
}

std::vector<std::string> course_lines(const World& world, const Course& course) {
    std::vector<std::string> lines;
    for (const Step& step : course.steps) {
        std::vector<std::string> parts = errands_of(step);
        parts.push_back(fmt::format("warp {} to {}", step.steering.warp.value,
                                    place_name(world, step.steering.waypoint)));
        lines.push_back(fmt::format("Turn {}: {}", lines.size() + 1, joined(parts, ", ")));
    }
    return lines;
}

} // namespace warpline
