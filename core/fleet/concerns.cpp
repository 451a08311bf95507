#include "fleet/concerns.hpp"

#include "text/words.hpp"
#include "turn/passage.hpp"
#include "turn/phases.hpp"

#include <fmt/core.h>

namespace warpline {
namespace {

/// A planet whose well holds this point, or comes within a light year of it.
const Planet* planet_beside(const World& world, Position at) {
    for (const Offset by : {Offset{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        const auto wells = world.space().wells_around(world.space().fold(at + by), world.rules().well);
        if (!wells.empty()) {
            return wells.back();
        }
    }
    return nullptr;
}

std::string why_tow_fails(const World& world, const Ship& ship, const TurnRecord& first) {
    if (first.events.has(Event::TowBroke)) {
        return fmt::format("loses its tow: ship {} breaks free", ship.orders.target);
    }
    if (!has_tow_beam(world.settings(), ship)) {
        return "cannot tow with this hull";
    }
    if (first.flight.fuel == 0_kt || first.start_fuel == 0_kt) {
        return "cannot tow without fuel";
    }
    if (first.events.has_any({Event::Jumped, Event::Towed})) {
        return first.events.has(Event::Jumped) ? "drops its tow to jump"
                                               : "cannot tow while it is being towed";
    }
    return fmt::format("cannot tow ship {}, which is not here or is already taken", ship.orders.target);
}

std::string why_cloak_fails(const World& world, const Ship& ship) {
    if (!ship.can(Ability::Cloak)) {
        return "cannot cloak with this hull";
    }
    return ship.damage >= world.settings().cloak_fail_damage && ship.fuel > cloak_cost(world.settings(), ship)
               ? fmt::format("cannot cloak with {}% damage", ship.damage)
               : "has too little fuel to cloak";
}

std::string why_jump_fails(const World& world, const TurnRecord& first) {
    if (first.events.has(Event::Jumped)) {
        return fmt::format(
            "jumps to {}, {:.0f} ly from {}: only a waypoint 340 to 360 ly away is hit exactly",
            point_text(first.end), length(world.space().way(first.end, first.aim)),
            place_name(world, first.aim));
    }
    if (first.flight.fuel < jump_cost) {
        return fmt::format("cannot jump with less than {} kt of fuel", jump_cost.value);
    }
    if (!is_jump(world.rules().jump, first.flight.waypoint)) {
        return "flies instead of jumping: the waypoint is too near";
    }
    return first.flight.warp.value == 0 ? "cannot jump at warp 0"
                                        : "cannot jump: too damaged, or the game forbids it";
}

std::string why_chunnel_fails(const World& world, const Ship& ship, const TurnRecord& first) {
    const ChunnelRules& rules = world.rules().chunnel;
    const Ship& mate = *find_id(world.game().ships, chunnel_mate_id(ship));
    std::string cause = "one of the two is in a tow or too damaged, or the game forbids it";
    if (ship.orders.warp.value > 0 || mate.orders.warp.value > 0) {
        cause = fmt::format("ship {} is not at warp 0", ship.orders.warp.value > 0 ? ship.id : mate.id);
    } else if (first.fuel_left < rules.least_fuel) {
        cause = fmt::format("that takes {} kt of fuel", rules.least_fuel.value);
    } else if (mate.fuel == 0_kt) {
        cause = "the mate has no fuel";
    } else if (squared_length(world.space().way(ship.position, mate.position)) < rules.least_q) {
        cause = "the mate is too near";
    }
    return fmt::format("cannot open the chunnel to ship {}: {}", mate.id, cause);
}

} // namespace

std::optional<Position> waypoint_into_well(const World& world, const Ship& ship, const Planet& planet) {
    const Departure departure = prepare_departure(world, ship);
    const Offset way = world.space().way(ship.position, planet.position);
    const int around = world.rules().well.range.value + 3;
    std::optional<std::pair<std::int64_t, Position>> best;
    for (int dy = -around; dy <= around; ++dy) {
        for (int dx = -around; dx <= around; ++dx) {
            const Offset waypoint{way.dx + dx, way.dy + dy};
            const Passage passage = travel(world, departure, ship.orders.warp, waypoint);
            const std::pair candidate(squared_length({dx, dy}), ship.position + waypoint);
            if (end_of(world, ship.position, passage) == planet.position && passage.move.fuel_left > 0_kt &&
                (!best || candidate < *best)) {
                best = candidate;
            }
        }
    }
    return best ? std::optional(best->second) : std::nullopt;
}

const Planet* missed_planet(const World& world, const Ship& ship, const TurnRecord& first) {
    if (first.move.step == Offset{} || world.space().planet_at(first.end) != nullptr ||
        first.events.has_any({Event::Towed, Event::Intercepting, Event::RanDry, Event::JumpFailed})) {
        return nullptr;
    }
    const Planet* planet = planet_beside(world, first.aim);
    if (planet == nullptr || planet->position == first.start) {
        return nullptr;
    }
    if (first.events.has(Event::Jumped) && !first.reached_aim) {
        return nullptr;
    }
    if (first.reached_aim) {
        // A ship that creeps at warp 1, or joins another just outside a well, is there on purpose.
        const auto waits_there = [&](const Ship& other) { return other.position == first.end; };
        const auto& ships = world.game().ships;
        return first.flight.warp.value == 1 || world.has_contact_at(first.end) ||
                       std::any_of(ships.begin(), ships.end(), waits_there)
                   ? nullptr
                   : planet;
    }
    const bool near =
        length(world.space().way(first.end, planet->position)) <= world.rules().well.radius() + 3;
    return near && waypoint_into_well(world, ship, *planet) ? planet : nullptr;
}

Concerns concerns_about(const World& world, const Ship& ship, const Trip& trip) {
    const TurnRecord& first = trip.turns.front();
    const Events events = first.events;
    Concerns concerns;
    concerns.add_if(events.has(Event::CloakFailed), Concern::CloakFails);
    concerns.add_if(events.has_any({Event::TowFailed, Event::TowBroke}), Concern::TowFails);
    concerns.add_if(events.has(Event::ChunnelFailed), Concern::ChunnelFails);
    if (events.has_any({Event::Towed, Event::Chunnelled})) {
        return concerns;
    }
    const bool under_way = first.flight.waypoint != Offset{} && first.flight.warp.value > 0;
    const bool stranded = under_way && first.outcome == Outcome::StopsShort && !events.has(Event::Jumped);
    concerns.add_if(stranded, Concern::StopsShort);
    concerns.add_if(!stranded && first.start_fuel > 0_kt && first.fuel_left == 0_kt, Concern::RunsDry);
    const bool jumps_astray =
        events.has(Event::Jumped) && !first.reached_aim && world.space().planet_at(first.end) == nullptr;
    concerns.add_if(events.has(Event::JumpFailed) || jumps_astray, Concern::JumpFails);
    concerns.add_if(events.has(Event::InterceptFailed), Concern::InterceptFails);
    concerns.add_if(missed_planet(world, ship, first) != nullptr, Concern::MissesWell);
    concerns.add_if(first.mine_risk > 0, Concern::Mines);
    concerns.add_if(trip.turn_count() > 1 && first.fuel_left > 0_kt && trip.last().events.has(Event::RanDry),
                    Concern::RunsDryLater);
    // A warp well leaves a short waypoint behind, and a ship parked with one is not going anywhere.
    const bool leftover = world.space().planet_at(first.start) != nullptr &&
                          WellShape{world.rules().well.range, false}.contains(first.flight.waypoint);
    concerns.add_if(trip.how == Trip::End::NeverEnds && !leftover && ship.orders.mission != Mission::Training,
                    Concern::NeverArrives);
    concerns.add_if(events.has(Event::WarpCapped) && first.outcome == Outcome::Travelling, Concern::Slowed);
    return concerns;
}

std::string describe_concern(const World& world, const Ship& ship, const Trip& trip, Concern concern) {
    const TurnRecord& first = trip.turns.front();
    switch (concern) {
    case Concern::StopsShort:
        return first.start_fuel == 0_kt
                   ? fmt::format("has no fuel, and gets no farther than {}", place_name(world, first.end))
                   : fmt::format(
                         "runs dry and stops at {}, {:.0f} ly short of {}", place_name(world, first.end),
                         length(world.space().way(first.end, first.aim)), place_name(world, first.aim));
    case Concern::RunsDry:
        return fmt::format("ends the turn at {} with an empty tank", place_name(world, first.end));
    case Concern::TowFails:
        return why_tow_fails(world, ship, first);
    case Concern::CloakFails:
        return why_cloak_fails(world, ship);
    case Concern::JumpFails:
        return why_jump_fails(world, first);
    case Concern::ChunnelFails:
        return why_chunnel_fails(world, ship, first);
    case Concern::InterceptFails:
        return fmt::format("cannot intercept ship {}, which is unseen, cloaked or too far",
                           ship.orders.target);
    case Concern::MissesWell:
        return fmt::format("ends at {}, and misses the warp well of {}", point_text(first.end),
                           missed_planet(world, ship, first)->name);
    case Concern::Mines:
        return fmt::format("crosses mines, with a {} chance of a hit", percent_text(first.mine_risk));
    case Concern::RunsDryLater:
        return fmt::format("runs dry in turn {} of its route, at {}", trip.turn_count(),
                           place_name(world, trip.last().end));
    case Concern::NeverArrives:
        return first.flight.warp.value == 0 ? "has a waypoint, but cannot move at warp 0"
                                            : "never arrives: a warp well keeps pulling it back";
    case Concern::Slowed:
        return fmt::format("is held to warp {} by its damage", first.flight.warp.value);
    }
    return {};
}

} // namespace warpline
