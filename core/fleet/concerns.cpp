#include "fleet/concerns.hpp"

#include "solvers/stepper.hpp"
#include "turn/phases.hpp"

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

std::optional<Concern> concern_for(const Danger& danger) {
    using Kind = Danger::Kind;
    if (danger.kind == Kind::Mines || danger.kind == Kind::Web) {
        return std::nullopt;
    }
    return danger.fatal                      ? Concern::Fatal
           : danger.kind == Kind::MayExplode ? Concern::MayExplode
                                             : Concern::Hazard;
}

/// The tank can be filled there before anything else happens to the ship.
bool lands_at_own_fuel(const World& world, const TurnRecord& turn) {
    const Planet* planet = world.space().planet_at(turn.end);
    return turn.outcome == Outcome::ArrivesEmpty && world.game().is_own(planet) &&
           planet->surface->fuel > 0_kt;
}

bool falls_short_of_a_moving_target(const World& world, const Ship& ship, const TurnRecord& first) {
    const Contact* target = find_id(world.game().contacts, ship.orders.target);
    return first.events.has(Event::Intercepting) && target != nullptr && first.aim != target->position &&
           !first.reached_aim;
}

/// The planet that the first turn was meant to reach and narrowly does not, or null.
const Planet* missed_planet(const World& world, const Ship& ship, const TurnRecord& first) {
    if (first.move.step == Offset{} || world.space().planet_at(first.end) != nullptr ||
        first.events.has_any({Event::Towed, Event::Intercepting, Event::RanDry, Event::JumpFailed,
                              Event::Dragged, Event::PassedWormhole})) {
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

/// Null if the concern is not about an order that fails in this turn.
const Failure* failure_behind(const TurnRecord& turn, Concern concern) {
    switch (concern) {
    case Concern::Held:
        return turn.failure_of({Event::Held, Event::Colonized});
    case Concern::TowFails:
        return turn.failure_of({Event::TowFailed, Event::TowBroke});
    case Concern::CloakFails:
        return turn.failure_of({Event::CloakFailed, Event::Uncloaked});
    case Concern::JumpFails:
        return turn.failure_of({Event::JumpFailed});
    case Concern::ChunnelFails:
        return turn.failure_of({Event::ChunnelFailed});
    case Concern::InterceptFails:
        return turn.failure_of({Event::InterceptFailed});
    default:
        return nullptr;
    }
}

/// A ship that is lost to a star need not be told of its radiation too.
std::optional<Danger> danger_behind(const Trip& trip, Concern concern) {
    const std::vector<Danger> dangers = trip.dangers();
    for (const Danger& danger : dangers) {
        const bool is_the_lesser =
            !danger.fatal && dangers.front().fatal && danger.source == dangers.front().source;
        if (concern_for(danger) == concern && !is_the_lesser) {
            return danger;
        }
    }
    return std::nullopt;
}

/// The kind that is likelier to be hit, from the first turn with any risk and with the chance on the whole
/// trip.
Danger mines_on(const Trip& trip) {
    std::vector<Danger> hits = trip.dangers();
    std::erase_if(hits, [](const Danger& danger) { return concern_for(danger) || danger.towed_ship != 0; });
    Danger danger = hits.empty() ? Danger{} : std::ranges::max(hits, {}, &Danger::chance);
    danger.turn = hits.empty() ? 1 : hits.front().turn;
    danger.chance = trip.mine_risk();
    return danger;
}

/// From 1, or 0 if there is none.
template <typename Predicate>
int first_turn_with(const Trip& trip, const Predicate& holds) {
    const auto found = std::ranges::find_if(trip.turns, holds);
    return found != trip.turns.end() ? static_cast<int>(found - trip.turns.begin()) + 1 : 0;
}

/// After the first turn, an order that fails as the tank runs dry is no trouble of its own.
void add_later_failures(Concerns& concerns, const Trip& trip) {
    for (const Concern concern :
         {Concern::CloakFails, Concern::TowFails, Concern::JumpFails, Concern::ChunnelFails}) {
        concerns.add_if(first_turn_with(trip,
                                        [&](const TurnRecord& turn) {
                                            const Failure* failure = failure_behind(turn, concern);
                                            return failure != nullptr &&
                                                   (failure->cause != Failure::Cause::Fuel ||
                                                    !concerns.has_any(lack_of_fuel));
                                        }) > 1,
                        concern);
    }
}

} // namespace

std::optional<Position> waypoint_into_well(const World& world, const Ship& ship, const Planet& planet) {
    Stepper stepper(world, Party(world, ship));
    const Stepper::Ready& ready =
        stepper.ready(Stepper::State::First, ship.position, ship.fuel, ship.orders.warp);
    const Offset way = world.space().way(ship.position, planet.position);
    const int around = world.rules().well.range.value + 3;
    std::optional<std::pair<std::int64_t, Position>> best;
    for (int dy = -around; dy <= around; ++dy) {
        for (int dx = -around; dx <= around; ++dx) {
            const Offset waypoint{way.dx + dx, way.dy + dy};
            const Landing landing = stepper.step(ready, ship.position, ship.orders.warp, waypoint).landing;
            const std::pair candidate(squared_length({dx, dy}), ship.position + waypoint);
            if (landing.at == planet.position && landing.passage.move.fuel_left > 0_kt &&
                (!best || candidate < *best)) {
                best = candidate;
            }
        }
    }
    return best ? std::optional(best->second) : std::nullopt;
}

Concerns concerns_about(const World& world, const Ship& ship, const Trip& trip) {
    const TurnRecord& first = trip.turns.front();
    const Events events = first.events;
    Concerns concerns;
    for (const Concern concern : {Concern::Fatal, Concern::Hazard, Concern::MayExplode}) {
        concerns.add_if(danger_behind(trip, concern).has_value(), concern);
    }
    for (const TurnRecord& turn : trip.turns) {
        concerns.add_if(turn.events.has(Event::Drained), Concern::WebDrain);
        concerns.add_if(failure_behind(turn, Concern::Held) != nullptr, Concern::Held);
    }
    if (events.has(Event::Destroyed)) {
        return {Concern::Fatal};
    }
    if (events.has(Event::Held)) {
        // A ship that is in tow gets there all the same.
        return events.has(Event::Towed) ? concerns.without({Concern::Held}) : concerns;
    }
    concerns.add_if(ship.fuel_unsettled != 0_kt, Concern::CannotBeLoaded);
    concerns.add_if(ship.run() != nullptr && ship.run()->trouble, Concern::RunFails);
    const bool is_dry_at_once = trip.turn_count() == 1 && first.move.needed > first.flight.fuel;
    concerns.add_if(ship.course && trip.how == Trip::End::Halted && !is_dry_at_once &&
                        !concerns.has(Concern::Held),
                    Concern::CourseFails);
    concerns.add_if(events.has_any({Event::CloakFailed, Event::Uncloaked}), Concern::CloakFails);
    concerns.add_if(events.has_any({Event::TowFailed, Event::TowBroke}), Concern::TowFails);
    concerns.add_if(events.has(Event::ChunnelFailed), Concern::ChunnelFails);
    // Only a course takes such a ship anywhere by itself.
    if (events.has_any({Event::Towed, Event::Chunnelled})) {
        concerns.add_if(trip.mine_risk() > 0, Concern::Mines);
        return concerns;
    }
    const bool under_way = first.flight.waypoint != Offset{} && first.flight.warp.value > 0;
    const bool stranded = under_way && first.outcome == Outcome::StopsShort && !events.has(Event::Jumped) &&
                          !concerns.has_any({Concern::CourseFails, Concern::Held});
    concerns.add_if(stranded, Concern::StopsShort);
    concerns.add_if(!stranded && first.start_fuel > 0_kt && first.fuel_left == 0_kt,
                    lands_at_own_fuel(world, first) ? Concern::LandsEmpty : Concern::RunsDry);
    const bool jumps_astray =
        events.has(Event::Jumped) && !first.reached_aim && world.space().planet_at(first.end) == nullptr;
    concerns.add_if(events.has(Event::JumpFailed) || jumps_astray, Concern::JumpFails);
    concerns.add_if(events.has(Event::InterceptFailed), Concern::InterceptFails);
    concerns.add_if(falls_short_of_a_moving_target(world, ship, first), Concern::TargetEscapes);
    // A course aims beside planets on purpose.
    concerns.add_if(!ship.course && missed_planet(world, ship, first) != nullptr, Concern::MissesWell);
    concerns.add_if(trip.mine_risk() > 0, Concern::Mines);
    // A course that arrives empty is meant to.
    concerns.add_if(!ship.course && trip.turn_count() > 1 && first.fuel_left > 0_kt &&
                        trip.last().events.has(Event::RanDry) &&
                        (trip.last().fuel_left == 0_kt || trip.how != Trip::End::Arrived),
                    lands_at_own_fuel(world, trip.last()) ? Concern::LandsEmpty : Concern::RunsDryLater);
    // A warp well leaves a short waypoint behind, and a ship parked with one is not going anywhere.
    const bool leftover = world.space().planet_at(first.start) != nullptr &&
                          WellShape{world.rules().well.range, false}.contains(first.flight.waypoint);
    concerns.add_if(trip.how == Trip::End::NeverEnds && !leftover && !holds_still(ship.orders.mission) &&
                        !concerns.has(Concern::Held),
                    Concern::NeverArrives);
    concerns.add_if(events.has(Event::WarpCapped) && first.outcome == Outcome::Travelling, Concern::Slowed);
    add_later_failures(concerns, trip);
    return concerns;
}

Warning warning_about(Concern concern, const World& world, const Ship& ship, const Trip& trip) {
    Warning warning{.ship = ship.id,
                    .concern = concern,
                    .goal = ship.orders.intercepts() ? trip.last().aim : ship.destination()};
    warning.danger = concern == Concern::Mines ? mines_on(trip) : danger_behind(trip, concern);
    const auto shows_it = [&](const TurnRecord& turn) {
        return concern == Concern::WebDrain ? turn.events.has(Event::Drained)
                                            : failure_behind(turn, concern) != nullptr;
    };
    constexpr Concerns at_the_end{Concern::RunsDryLater, Concern::LandsEmpty, Concern::CourseFails,
                                  Concern::Adrift};
    warning.turn = warning.danger            ? warning.danger->turn
                   : at_the_end.has(concern) ? trip.turn_count()
                                             : std::max(1, first_turn_with(trip, shows_it));
    warning.record = trip.turns[std::min(warning.turn, trip.turn_count()) - 1];
    if (const Failure* failure = failure_behind(warning.record, concern)) {
        warning.failure = *failure;
    }
    if (concern == Concern::RunFails) {
        warning.trouble = ship.run()->trouble;
        warning.goal = warning.trouble->at;
    }
    if (concern == Concern::CannotBeLoaded) {
        warning.amount = ship.fuel_unsettled;
    }
    for (const TurnRecord& turn : trip.turns) {
        warning.amount += concern == Concern::WebDrain ? turn.fuel_drained : 0_kt;
    }
    if (concern == Concern::MissesWell) {
        warning.planet = missed_planet(world, ship, warning.record);
    }
    return warning;
}

} // namespace warpline
