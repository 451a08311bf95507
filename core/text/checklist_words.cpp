#include "text/checklist_words.hpp"

#include "base/text.hpp"
#include "text/danger_words.hpp"
#include "text/effect_words.hpp"
#include "text/order_words.hpp"
#include "text/words.hpp"

#include <utility>

#include <fmt/core.h>

namespace warpline {
namespace {

std::string handover_step(const Handover& handover, Kilotons then_aboard, const Game& game) {
    const Planet* planet = find_id(game.planets, handover.planet);
    const bool loads = handover.amount > 0_kt;
    return fmt::format("{} {} {} {}{}, to have {}", loads ? "Load" : "Unload",
                       amount_text(handover.commodity, {std::abs(handover.amount.value)}),
                       loads ? "from" : "to",
                       planet != nullptr ? planet->name : named_ship(game, handover.other_ship),
                       handover.is_pending ? " (not yours)" : "", then_aboard.value);
}

std::string listed_legs(const std::vector<Position>& legs, const World& world) {
    std::vector<std::string> places(legs.size());
    std::transform(legs.begin(), legs.end(), places.begin(),
                   [&](Position leg) { return place_name(world, leg); });
    return joined(places, ", then ");
}

std::string listed_mission(const Orders& orders, const Game& game) {
    constexpr std::string_view unnamed = "Mission ";
    std::string title = mission_title(orders);
    title.erase(0, title.starts_with(unnamed) ? unnamed.size() : 0);
    const MissionOrder order = mission_of(orders);
    return (title.empty() ? "None" : title) +
           (order.target != 0 ? " " + named_ship(game, order.target) : "") +
           (order.parameters != std::array{0, 0}
                ? fmt::format(" with the parameters {} and {}", order.parameters[0], order.parameters[1])
                : "");
}

std::string listed_enemy(int player, const Game& game) {
    const auto name = game.player_names.find(player);
    return player == 0
               ? "none"
               : fmt::format("{}{}", player, name != game.player_names.end() ? " " + name->second : "");
}

/// Nothing for a load, which its handovers tell.
std::optional<std::string> order_step(const FieldChange& change, const ShipEntry& entry, const World& world) {
    const Orders& was = entry.before.orders;
    const Orders& now = entry.after.orders;
    if (change.field == "waypoints") {
        const Offset way = world.space().way(entry.after.position, now.waypoint);
        return way == Offset{} && now.later_waypoints.empty()
                   ? "Clear the waypoint"
                   : fmt::format("Waypoint {:+},{:+} to {}", way.dx, way.dy,
                                 listed_legs(legs_of(entry.after), world));
    }
    if (change.field == "warp") {
        return fmt::format("Warp {} (was {})", now.warp.value, was.warp.value);
    }
    if (is_part_of_mission(change.field) &&
        change.field == std::ranges::find_if(entry.fields, is_part_of_mission, &FieldChange::field)->field) {
        return fmt::format("Mission {} (was {})", listed_mission(now, world.game()),
                           listed_mission(was, world.game()));
    }
    if (change.field == "enemy") {
        return fmt::format("Primary enemy {} (was {})", listed_enemy(now.enemy, world.game()),
                           listed_enemy(was.enemy, world.game()));
    }
    if (change.field == "friendly_code") {
        return fmt::format("Friendly code '{}' (was '{}')", now.friendly_code, was.friendly_code);
    }
    return std::nullopt;
}

std::vector<std::string> later_remarks(const ShipEntry& entry, const World& world) {
    std::vector<std::string> remarks;
    if (!entry.later_legs.empty()) {
        remarks.push_back("Later: " + listed_legs(entry.later_legs, world));
    }
    if (entry.course && entry.course->steps.size() > 1) {
        remarks.push_back(course_remark(world, *entry.course));
    }
    return remarks;
}

std::string snag_text(const Snag& snag) {
    using enum Snag::Kind;
    const auto ship = [&](const std::string& rest) { return fmt::format("ship {} {}", snag.ship, rest); };
    switch (snag.kind) {
    case WhatIfShip:
        return ship("is a what-if ship, which is not in the game");
    case WhatIfField:
        return ship(fmt::format("has a what-if change of its {}", snag.field));
    case NotThere:
        return ship(fmt::format("is short of {}, which is not there to be loaded",
                                amount_text(parse_good(snag.field, "").value(), {snag.figure})));
    case NoRoom:
        return ship(fmt::format("is to unload {}, for which no own planet or ship there has room",
                                amount_text(parse_good(snag.field, "").value(), {snag.figure})));
    case OverTank:
        return ship(fmt::format("is given more fuel than its tank of {} kt takes", snag.figure));
    case OverHold:
        return ship(fmt::format("is given more cargo than its hold of {} kt takes", snag.figure));
    case OverSafe:
        return ship(fmt::format("is given more than the {} megacredits that a ship holds", snag.figure));
    case NoPlanetBelow:
        return ship(fmt::format("is to unload onto planet {}, where it is not", snag.figure));
    case OtherTransfer:
        return ship(
            fmt::format("cannot unload onto the planet while it sends goods to ship {}", snag.figure));
    case NotAlongside:
        return ship(snag.figure == 0 ? fmt::format("has no target for the mission {}", snag.field)
                                     : fmt::format("is to {} ship {}, which is not alongside",
                                                   snag.field == "tow" ? "tow" : "act on", snag.figure));
    case NotInSight:
        return ship(fmt::format("is to intercept ship {}, which is not another ship in sight", snag.figure));
    case MissionNotInGame:
        return ship(
            fmt::format("is given the mission {}, which your race does not have in this game", snag.field));
    case MissionNotForHull:
        return ship(
            fmt::format("is given the mission {}, for which it lacks the hull or the weapons", snag.field));
    case MissionNeedsCommand:
        return ship(fmt::format("is given the mission {}, which only a beamup command in your client sets",
                                snag.field));
    case BadCode:
        return ship(fmt::format(
            "is given the friendly code {}, which is not three ASCII characters from the blank to '{}'",
            quoted_value(snag.field), static_cast<char>(snag.figure)));
    case WaypointTooFar:
        return ship(fmt::format("is given a waypoint more than {} ly away in X or Y", snag.figure));
    case NoSuchEnemy:
        return ship(fmt::format("is given the primary enemy {}, who is no other player", snag.figure));
    case SplitsFleet:
        return ship(
            fmt::format("is in PCC2's fleet {} (ships {}), whose ships PCC2 keeps on one course: give all "
                        "of them this waypoint and warp, or take it out of the fleet there",
                        snag.figure, snag.field));
    case GiverInTrouble:
        return ship(fmt::format("gives fuel to another, and needs attention with the {} kt that it keeps",
                                snag.figure));
    case LeavesConvoy:
        return ship(fmt::format("parts from ship {} of its convoy{}", snag.figure,
                                snag.field.empty() ? "" : " " + quoted_value(snag.field)));
    case RouteAstray:
        return ship("no longer arrives by its route: search again");
    case OtherHost:
        break;
    }
    return "the plan was worked out under another host's rules than the game's";
}

} // namespace

std::string course_remark(const World& world, const Course& course) {
    return fmt::format("{} to go on the {} to {}", counted(std::ssize(course.steps), "turn"),
                       !course.run           ? "route"
                       : course.run->repeats ? "standing run, back"
                                             : "run",
                       place_name(world, course.destination));
}

std::vector<ChecklistLine> checklist_lines(const Checklist& list, const World& world) {
    using Kind = ChecklistLine::Kind;
    std::map<int, Ship> so_far;
    for (const ShipEntry& entry : list.ships) {
        so_far[entry.before.id] = entry.before;
    }
    std::vector<ChecklistLine> lines;
    for (const auto& [id, trip] : list.dangerous_trips) {
        for (const std::string& text : danger_lines(world, trip, named_ship(world.game(), id))) {
            lines.push_back({Kind::Warning, id, text});
        }
    }
    for (const SideEffect& effect : list.affects) {
        lines.push_back({effect.is_harmed || !effect.now.events.empty() ? Kind::Warning : Kind::Note,
                         effect.ship, effect_text(world, effect)});
    }
    std::optional<Position> place;
    for (const ShipEntry& entry : list.ships) {
        const int id = entry.before.id;
        std::vector<std::string> steps;
        for (const Handover& handover : entry.handovers) {
            if (const auto other = so_far.find(handover.other_ship); other != so_far.end()) {
                carried(other->second, handover.commodity) -= handover.amount;
            }
            steps.push_back(handover_step(
                handover, carried(so_far[id], handover.commodity) += handover.amount, world.game()));
        }
        for (const FieldChange& change : entry.fields) {
            if (std::optional<std::string> step = order_step(change, entry, world)) {
                steps.push_back(std::move(*step));
            }
        }
        if (steps.empty()) {
            continue; // it only gives to another ship, or takes from one
        }
        if (std::exchange(place, entry.before.position) != entry.before.position) {
            lines.push_back({Kind::Place, id, "At " + place_name(world, entry.before.position)});
        }
        lines.push_back({Kind::Ship, id, as_a_start(named_ship(world.game(), id))});
        for (const std::string& step : steps) {
            lines.push_back({Kind::Step, id, printable(step)});
        }
        for (const std::string& remark : later_remarks(entry, world)) {
            lines.push_back({Kind::Remark, id, remark});
        }
    }
    return lines;
}

std::string checklist_title(const Checklist& list, const Game& game) {
    if (game.player == 0) {
        return "No orders to enter without a game.";
    }
    return fmt::format("{}: {}player {}, turn {}.",
                       list.ships.empty() ? "No orders to enter"
                                          : "Orders for " + counted(std::ssize(list.ships), "ship"),
                       game.name.empty() ? "" : game.name + ", ", game.player, game.turn);
}

std::string checklist_text(const std::vector<ChecklistLine>& lines, const std::set<std::size_t>& ticked) {
    constexpr std::array<std::string_view, 6> starts{"\n", "  ", "    [ ] ", "        ", "! ", ""};
    std::string text;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        text += ticked.contains(i) ? "    [x] " : starts.at(static_cast<std::size_t>(lines[i].kind));
        text += printable(lines[i].text) + '\n';
    }
    return text;
}

std::vector<std::string> snag_texts(const std::vector<Snag>& snags) {
    std::vector<std::string> texts(snags.size());
    std::transform(snags.begin(), snags.end(), texts.begin(), snag_text);
    return texts;
}

} // namespace warpline
