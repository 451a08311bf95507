#include "text/fleet_words.hpp"

#include "base/text.hpp"
#include "text/danger_words.hpp"
#include "text/group_words.hpp"
#include "text/order_words.hpp"
#include "text/words.hpp"

#include <fmt/core.h>

namespace warpline {
namespace {

/// " (20 kt from ship 12)", or nothing if the planet has it all.
std::string givers_text(const Fix& fix) {
    std::vector<std::string> gifts;
    for (const OrderChange& change : fix.changes) {
        if (change.more_fuel < 0_kt) {
            gifts.push_back(fmt::format("{} kt from ship {}", -change.more_fuel.value, change.ship));
        }
    }
    return gifts.empty() ? "" : " (" + joined(gifts, ", ") + ")";
}

} // namespace

std::string_view concern_words(Concern concern) {
    static constexpr auto words = std::to_array<std::string_view>(
        {"is lost",     "cannot go",   "stops short",   "route fails",   "cannot load",     "runs dry",
         "tow fails",   "cloak fails", "jump fails",    "chunnel fails", "intercept fails", "target escapes",
         "misses well", "dry later",   "never arrives", "in danger",     "web drain",       "mines",
         "slowed",      "lands empty", "may explode"});
    static_assert(static_cast<std::size_t>(Concern::MayExplode) + 1 == words.size());
    return words.at(static_cast<std::size_t>(concern));
}

std::string warning_text(const World& world, const Warning& warning) {
    if (warning.failure) {
        return failure_text(world, *warning.failure);
    }
    if (warning.danger) {
        return danger_text(world, *warning.danger);
    }
    const TurnRecord& turn = warning.record;
    const std::string end = place_name(world, turn.end);
    const double missing = length(world.space().way(turn.end, turn.aim));
    switch (warning.concern) {
    case Concern::StopsShort:
        return turn.start_fuel == 0_kt ? fmt::format("has no fuel, and gets no farther than {}", end)
                                       : fmt::format("runs dry and stops at {}, {:.0f} ly short of {}", end,
                                                     missing, place_name(world, turn.aim));
    case Concern::CourseFails:
        return fmt::format("no longer gets to {} by its route, which ends at {} with {} kt of fuel",
                           place_name(world, turn.aim), end, turn.fuel_left.value);
    case Concern::CannotBeLoaded:
        return warning.unsettled > 0_kt
                   ? fmt::format("is to load {} kt more fuel than is to be had at {}",
                                 warning.unsettled.value, place_name(world, turn.start))
                   : fmt::format("is to unload {} kt of fuel that nobody at {} can take",
                                 -warning.unsettled.value, place_name(world, turn.start));
    case Concern::RunsDry:
        return fmt::format("ends the turn at {} with an empty tank", end);
    case Concern::JumpFails:
        return fmt::format(
            "jumps to {}, {:.0f} ly from {}: only a waypoint 340 to 360 ly away is hit exactly", end, missing,
            place_name(world, turn.aim));
    case Concern::TargetEscapes:
        return fmt::format("falls {:.0f} ly short of its target, if that flies on to {}", missing,
                           place_name(world, turn.aim));
    case Concern::MissesWell:
        return fmt::format("ends at {}, and misses the warp well of {}", end, warning.missed->name);
    case Concern::Mines:
        return fmt::format("crosses mines, with a {} chance of a hit", percent_text(turn.mine_risk));
    case Concern::WebDrain:
        return fmt::format("loses {} kt of fuel to a web{}", turn.fuel_drained.value,
                           warning.turn > 1 ? fmt::format(" in turn {}", warning.turn) : "");
    case Concern::LandsEmpty:
        return fmt::format("lands empty on {}, which has {} kt", end,
                           world.space().planet_at(turn.end)->surface.value_or(Stock{}).fuel.value);
    case Concern::RunsDryLater:
        return fmt::format("runs dry in turn {} of its route, at {}", warning.turn, end);
    case Concern::NeverArrives:
        return turn.flight.warp.value == 0 ? "has a waypoint, but cannot move at warp 0"
                                           : "never arrives: a warp well keeps pulling it back";
    case Concern::Slowed:
        return fmt::format("is held to warp {} by its damage", turn.flight.warp.value);
    default:
        return std::string(concern_words(warning.concern));
    }
}

std::string fix_text(const World& world, const Ship& ship, const Fix& fix) {
    if (fix.rescue) {
        return rescue_text(world, *fix.rescue);
    }
    if (fix.mine_risk) {
        return fmt::format("cloaked, the chance is {}", percent_text(*fix.mine_risk));
    }
    if (const OrderChange& change = fix.changes.front(); fix.turns && change.warp) {
        const std::string more =
            change.more_fuel == 0_kt
                ? ""
                : fmt::format(" with {} kt more{}", change.more_fuel.value, givers_text(fix));
        return fmt::format("warp {}{} arrives {}{}", change.warp->value, more,
                           fix.arrives_empty ? "empty " : "",
                           fix.as_soon ? "the same turn" : "in " + counted(*fix.turns, "turn"));
    }
    std::vector<std::string> parts;
    parts.reserve(fix.changes.size());
    for (const OrderChange& change : fix.changes) {
        if (change.more_fuel >= 0_kt) {
            parts.push_back(change_text(world, change, ship));
        }
    }
    return joined(parts, " and ") + givers_text(fix) +
           (fix.arrives_empty && ship.fuel > 0_kt ? ", and it arrives empty" : "");
}

std::vector<std::string> fix_texts(const World& world, const Ship& ship, const Warning& warning) {
    std::vector<std::string> texts;
    texts.reserve(warning.fixes.size());
    for (const Fix& fix : warning.fixes) {
        texts.push_back(fix_text(world, ship, fix));
    }
    return texts;
}

std::string wanted_text(const Ship& ship, const Warning& warning) {
    const std::optional<FuelWanted>& wanted = warning.wanted;
    if (!wanted || (wanted->missing == wanted->more && !warning.fixes.empty())) {
        return "";
    }
    const Kilotons there = wanted->more - wanted->missing;
    return fmt::format("As ordered {} needs {} kt more, and {} to be had there.",
                       wanted->ship == ship.id ? "it" : fmt::format("ship {}", wanted->ship),
                       wanted->more.value,
                       there == 0_kt ? "none is" : fmt::format("only {} kt are", there.value));
}

bool is_idle(const ShipForecast& forecast) {
    return forecast.next.stays() && forecast.warnings.empty() && !forecast.ship->course;
}

std::string fate_words(const ShipForecast& forecast) {
    const TurnRecord& next = forecast.next;
    if (next.events.has(Event::Destroyed)) {
        return "is lost";
    }
    if (next.events.has(Event::Held) && next.start == next.end) {
        return "stays";
    }
    if (forecast.ship->course && forecast.turns_to_go > 1) {
        return fmt::format("{} turns to go", forecast.turns_to_go.value_or(0));
    }
    if (next.stays()) {
        return "stays";
    }
    if (next.events.has(Event::Jumped) && !next.reached_aim) {
        return "misses the waypoint";
    }
    if (next.outcome == Outcome::Travelling && forecast.turns_to_go) {
        return fmt::format("{} turns to go", *forecast.turns_to_go);
    }
    return next.events.has(Event::Dragged) ? "off course" : std::string(outcome_words(next.outcome));
}

} // namespace warpline
