#include "text/plan_words.hpp"
#include "base/text.hpp"
#include "text/order_words.hpp"
#include "text/words.hpp"
#include "trips/what_if.hpp"

#include <fmt/core.h>

namespace warpline {
namespace {

std::string refit_note(const Refit& refit) {
    const auto left_out = [&](std::string_view why) {
        return fmt::format("Ship {} is left out of the plan: {}.", refit.from, why);
    };
    switch (refit.kind) {
    case Refit::Kind::NewTurn:
        return fmt::format("The plan was made in turn {} and the game is at turn {}. Its orders are kept; "
                           "fuel, cargo and damage are now the game's.",
                           refit.from, refit.to);
    case Refit::Kind::ShipGone:
        return left_out("it is no longer one of your ships");
    case Refit::Kind::NoHull:
        return left_out("the ship list has no such hull");
    case Refit::Kind::NoEngine:
        return left_out("the ship list has no such engine");
    case Refit::Kind::Renumbered:
        break;
    }
    return fmt::format("What-if ship {} is now {}: the game has that id.", refit.from, refit.to);
}

std::vector<std::string> errand_steps(const Errand& errand, Kilotons top_up) {
    std::vector<std::string> steps;
    if (top_up != 0_kt) {
        steps.push_back(handover_text({top_up, errand.partner}));
    }
    if (errand.mission) {
        steps.push_back(errand.target != 0
                            ? fmt::format("{} ship {}", mission_key(*errand.mission), errand.target)
                            : fmt::format("mission {}", mission_key(*errand.mission)));
    }
    if (errand.friendly_code) {
        steps.push_back("friendly code " + *errand.friendly_code);
    }
    return steps;
}

} // namespace

std::vector<std::string> refit_notes(const std::vector<Refit>& refits) {
    std::vector<std::string> notes(refits.size());
    std::transform(refits.begin(), refits.end(), notes.begin(), refit_note);
    return notes;
}

std::vector<std::string> schedule_lines(const World& world, const Schedule& schedule) {
    std::vector<std::string> lines;
    for (int turn = 0; turn < std::ssize(schedule.orders); ++turn) {
        const auto errand = schedule.errands.find(turn);
        std::vector<std::string> steps = errand_steps(
            errand != schedule.errands.end() ? errand->second : Errand{}, schedule.top_ups[turn]);
        const Steering& order = schedule.orders[turn];
        steps.push_back(fmt::format("warp {} to {}", order.warp.value, place_name(world, order.waypoint)));
        lines.push_back(fmt::format("Turn {}: {}", turn + 1, joined(steps, ", ")));
    }
    return lines;
}

} // namespace warpline
