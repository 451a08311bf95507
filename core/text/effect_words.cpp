#include "text/effect_words.hpp"

#include "base/text.hpp"
#include "text/order_words.hpp"
#include "text/words.hpp"
#include "turn/phases.hpp"

#include <fmt/core.h>

namespace warpline {
namespace {

std::string what_it_gives_up(const World& world, const Ship& ship, const SideEffect& effect) {
    std::vector<std::string> parts;
    if (effect.lost_course) {
        parts.push_back(fmt::format("its {} to {}", ship.course ? "route" : "way",
                                    place_name(world, *effect.lost_course)));
    }
    if (effect.lost_mission && ship.orders.mission == Mission::Tow) {
        parts.push_back(fmt::format("its tow of ship {}", ship.orders.target));
    } else if (effect.lost_mission) {
        const std::string title = mission_title(ship.orders);
        parts.push_back(title.empty() ? "its mission" : "its mission " + title);
    }
    if (effect.lost_code && chunnel_mate_id(ship) != 0 &&
        find_id(world.game().ships, chunnel_mate_id(ship)) != nullptr) {
        parts.push_back(fmt::format("its chunnel to ship {}", chunnel_mate_id(ship)));
    } else if (effect.lost_code && !trimmed(*effect.lost_code).empty()) {
        parts.push_back("its friendly code " + *effect.lost_code);
    }
    return joined(parts, " and ");
}

std::string how_it_fares(const World& world, const SideEffect& effect) {
    const Standing& now = effect.now;
    const std::string when = effect.turn == 1 ? "next turn" : fmt::format("in turn {}", effect.turn);
    if (now.is_lost && !effect.was.is_lost) {
        return "is lost " + when;
    }
    const std::vector<std::string> failures = event_words(TurnRecord{.events = now.events});
    const std::string trouble = failures.empty() ? "" : fmt::format(" ({})", joined(failures, ", "));
    if (effect.is_a_passenger) {
        return fmt::format("is taken along by the chunnel {}, to {}{}", when, place_name(world, now.at),
                           trouble);
    }
    if (now.at != effect.was.at) {
        return fmt::format("is at {} {}, and not at {}{}", place_name(world, now.at), when,
                           place_name(world, effect.was.at), trouble);
    }
    if (now.mine_risk > effect.was.mine_risk && now.fuel == effect.was.fuel && failures.empty()) {
        return fmt::format("has a mine risk of {} {}, and not {}", percent_text(now.mine_risk), when,
                           percent_text(effect.was.mine_risk));
    }
    if (now.fuel != effect.was.fuel && failures.empty()) {
        return fmt::format("has {} kt of fuel {}, and not {}", now.fuel.value, when, effect.was.fuel.value);
    }
    return fmt::format("fares worse {}{}", when, trouble);
}

} // namespace

std::string effect_text(const World& world, const SideEffect& effect) {
    const Ship& ship = *find_id(world.game().ships, effect.ship);
    std::vector<std::string> parts;
    if (effect.has_a_part) {
        parts.emplace_back("gets new orders");
    }
    if (effect.fuel_handed != 0_kt) {
        parts.push_back(fmt::format("{} {} kt of fuel", effect.fuel_handed > 0_kt ? "takes on" : "gives",
                                    std::abs(effect.fuel_handed.value)));
    }
    if (const std::string lost = what_it_gives_up(world, ship, effect); !lost.empty()) {
        parts.push_back("gives up " + lost);
    }
    if (effect.turn != 0) {
        parts.push_back(how_it_fares(world, effect));
    }
    return fmt::format("{} {}.", as_a_start(named_ship(world.game(), ship.id)),
                       parts.empty() ? "gets new orders" : joined(parts, ", and "));
}

std::vector<std::string> effect_lines(const World& world, const std::vector<SideEffect>& effects) {
    std::vector<std::string> lines;
    for (const SideEffect& effect : effects) {
        const bool has_only_a_part =
            effect.has_a_part && effect.fuel_handed == 0_kt &&
            what_it_gives_up(world, *find_id(world.game().ships, effect.ship), effect).empty();
        if (!has_only_a_part) {
            lines.push_back(effect_text(world, effect));
        }
    }
    return lines;
}

} // namespace warpline
