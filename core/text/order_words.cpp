#include "text/order_words.hpp"

#include "base/text.hpp"
#include "text/words.hpp"
#include "trips/what_if.hpp"
#include "turn/missions.hpp"

#include <fmt/core.h>

namespace warpline {
namespace {

using Cause = Failure::Cause;

std::string other_ship(const World& world, const Failure& failure) {
    const Contact* foreign = find_id(world.game().contacts, failure.other_ship);
    return foreign != nullptr ? foreign_title(world, *foreign) : fmt::format("ship {}", failure.other_ship);
}

std::string tow_failure(const Failure& failure, std::string_view other) {
    switch (failure.cause) {
    case Cause::WrongHull:
        return "cannot tow with this hull";
    case Cause::Fuel:
        return "cannot tow without fuel";
    case Cause::Jumped:
        return "drops its tow to jump";
    case Cause::InTow:
        return "cannot tow while it is being towed";
    case Cause::Taken:
        return fmt::format("cannot tow {}, which is already in a tow", other);
    case Cause::HasLeft:
        return fmt::format("cannot tow {}, which is set to tow too, and moves first", other);
    case Cause::BrokenUp:
        return fmt::format("cannot tow {}, which is broken up first", other);
    case Cause::Escapes:
        return fmt::format("loses its tow: {} breaks free", other);
    default:
        return failure.other_ship == 0 ? "is set to tow, but has no target"
                                       : fmt::format("cannot tow {}, which is not here", other);
    }
}

std::string hold_text(const Failure& failure) {
    switch (failure.cause) {
    case Cause::Cloned:
        return "is held at the base to be cloned, as long as it has the code cln";
    case Cause::Recycled:
        return "is recycled by the base before it can leave";
    case Cause::Given:
        return fmt::format("is given to player {} before it can leave", failure.figure);
    case Cause::BrokenUp:
        return "is broken up by its mission Colonize at a planet on the way";
    case Cause::MayBeBrokenUp:
        return "may be broken up by its mission Colonize at a planet short of its waypoint";
    default:
        return "has no engines, and moves only in tow";
    }
}

std::string cloak_failure(const Failure& failure, std::string_view other) {
    switch (failure.cause) {
    case Cause::WrongHull:
        return "cannot cloak with this hull";
    case Cause::Damage:
        return fmt::format("cannot cloak with {}% damage", failure.figure);
    case Cause::Uncloaked:
        return fmt::format("is uncloaked by the anti-cloak device of {}", other);
    case Cause::Storm:
        return "is uncloaked by an ion storm";
    case Cause::Nebula:
        return "is uncloaked by a nebula";
    case Cause::Wormhole:
        return "is uncloaked by the wormhole";
    case Cause::Jumped:
        return "is uncloaked by its jump";
    case Cause::Blinks:
        return "cannot cloak two turns running";
    default:
        return "has too little fuel to cloak";
    }
}

std::string jump_failure(const Failure& failure) {
    switch (failure.cause) {
    case Cause::Fuel:
        return fmt::format("cannot jump with less than {} kt of fuel", failure.figure);
    case Cause::TooNear:
        return "flies instead of jumping: the waypoint is too near";
    case Cause::Stopped:
        return "cannot jump at warp 0";
    case Cause::Damage:
        return fmt::format("cannot jump with {}% damage", failure.figure);
    default:
        return "cannot jump: the game forbids it";
    }
}

std::string chunnel_obstacle(const Failure& failure) {
    const std::string who =
        failure.lies_with_other ? fmt::format("ship {}", failure.other_ship) : "this ship";
    switch (failure.cause) {
    case Cause::Moving:
        return who + " is not at warp 0";
    case Cause::InTow:
        return who + " is held by a tow beam";
    case Cause::Absent:
        return who + " is lost before that";
    case Cause::Towing:
        return who + " is towing";
    case Cause::Damage:
        return fmt::format("{} has {}% damage", who, failure.figure);
    case Cause::Fuel:
        return failure.lies_with_other ? who + " has no fuel"
                                       : fmt::format("that takes {} kt of fuel", failure.figure);
    case Cause::TooNear:
        return "the two ships are too near each other";
    default:
        return "the game forbids it";
    }
}

std::string_view intercept_obstacle(Cause cause) {
    return cause == Cause::TooFar ? "too far away" : "not in sight";
}

std::string waypoint_change_text(const OrderChange& change, Position first, const Ship& ship,
                                 const std::string& whose) {
    if (first == ship.position && change.later_waypoints) {
        return fmt::format("clear {} waypoint", whose);
    }
    std::vector points{point_text(first)};
    for (const Position later : change.later_waypoints.value_or(std::vector<Position>())) {
        points.push_back(point_text(later));
    }
    return fmt::format("set {} waypoint to {}", whose, joined(points, ", then "));
}

std::string spoken(Mission mission) {
    std::string words(mission_key(mission));
    std::replace(words.begin(), words.end(), '-', ' ');
    return words;
}

} // namespace

std::string mission_title(const Orders& orders) {
    if (const auto& mission = orders.mission_in_game) {
        return mission->name.empty() ? fmt::format("Mission {}", mission->number.value_or(0))
                                     : std::string(mission->name);
    }
    std::string title = orders.mission == Mission::Other ? "" : spoken(orders.mission);
    return title.empty() ? title : title.replace(0, 1, 1, static_cast<char>(title.front() - 'a' + 'A'));
}

std::string failure_text(const World& world, const Failure& failure) {
    const std::string other = other_ship(world, failure);
    switch (failure.order) {
    case Event::CloakFailed:
    case Event::Uncloaked:
        return cloak_failure(failure, other);
    case Event::JumpFailed:
        return jump_failure(failure);
    case Event::Held:
    case Event::Colonized:
        return hold_text(failure);
    case Event::ChunnelFailed:
        return fmt::format("cannot open the chunnel to {}: {}", other, chunnel_obstacle(failure));
    case Event::InterceptFailed:
        return failure.other_ship == 0 ? "is set to intercept, but has no target"
                                       : fmt::format("cannot intercept {}, which is {}", other,
                                                     intercept_obstacle(failure.cause));
    case Event::TransferFailed:
        return failure.cause == Cause::Absent
                   ? "has no own planet or ship here to load from"
                   : fmt::format("cannot move all of the {} kt", std::abs(failure.figure));
    default:
        return tow_failure(failure, other);
    }
}

std::string handover_text(const Handover& handover) {
    const bool takes = handover.amount > 0_kt;
    if (!handover.moves_fuel()) {
        return (takes ? "load " : "unload ") +
               amount_text(handover.commodity, {std::abs(handover.amount.value)});
    }
    return fmt::format("{} {} kt{}", takes ? "take on" : "give", std::abs(handover.amount.value),
                       handover.other_ship != 0
                           ? fmt::format(" {} ship {}", takes ? "from" : "to", handover.other_ship)
                           : "");
}

std::string change_text(const World& world, const OrderChange& change, const Ship& subject) {
    const bool own = change.ship == subject.id;
    const Ship& ship = own ? subject : *find_id(world.game().ships, change.ship);
    const std::string whose = own ? "the" : fmt::format("ship {}'s", ship.id);
    const std::string onto = own ? "" : fmt::format(" onto ship {}", ship.id);
    std::vector<std::string> parts;
    if (change.warp) {
        parts.push_back(
            fmt::format("set {}warp {}", own ? "" : fmt::format("ship {} to ", ship.id), change.warp->value));
    }
    if (change.waypoint) {
        parts.push_back(waypoint_change_text(change, *change.waypoint, ship, whose));
    }
    if (change.mission) {
        parts.push_back(*change.mission == Mission::Other
                            ? fmt::format("call off {} mission {}", whose, mission_title(ship.orders))
                            : fmt::format("set {} mission to {}", whose, spoken(*change.mission)) +
                                  (change.target != 0 ? fmt::format(" ship {}", change.target) : ""));
    }
    if (change.friendly_code) {
        parts.push_back(fmt::format("set {} friendly code to {}", whose, *change.friendly_code));
    }
    if (change.more_fuel > 0_kt) {
        parts.push_back(fmt::format("load {} kt more{}", change.more_fuel.value, onto));
    }
    if (change.more_supplies > 0_kt) {
        parts.push_back(
            fmt::format("load {} kt more supplies{} for repairs", change.more_supplies.value, onto));
    }
    return joined(parts, " and ");
}

std::vector<std::string> own_course_notes(const OrderChanges& changes, const Ship& ship) {
    std::vector<std::string> notes;
    for (const OrderChange& change : changes) {
        if (change.ship != ship.id) {
            notes.push_back(
                fmt::format("Ship {} is ordered to tow this one, and has to let it go first.", change.ship));
        } else if (change.friendly_code) {
            const std::string code = lower_case(ship.orders.friendly_code);
            const std::string why = code == "pop" ? "with pop the ship would explode"
                                    : code == "hyp"
                                        ? "with HYP the ship would jump instead"
                                        : "its chunnel was a part of the route that this replaces";
            notes.push_back(fmt::format("Change the friendly code first, to {} for one: {}.",
                                        *change.friendly_code, why));
        } else if (ship.orders.mission == Mission::Tow) {
            notes.emplace_back(
                "The ship lets go of its tow, which was a part of the route that this replaces.");
        } else {
            notes.emplace_back("Change the mission first: the intercept would override the waypoint.");
        }
    }
    return notes;
}

} // namespace warpline
