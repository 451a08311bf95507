#include "text/route_words.hpp"

#include "base/text.hpp"
#include "text/field_hint.hpp"
#include "text/leap_words.hpp"
#include "text/order_words.hpp"
#include "text/words.hpp"

#include <fmt/core.h>

namespace warpline {
namespace {

std::string obstacle_sentence(Obstacle::Kind obstacle, FieldSpelling spelling) {
    switch (obstacle) {
    case Obstacle::Kind::HeldAtWarp0:
        return "The ship is held to warp 0.";
    case Obstacle::Kind::Mines:
        return "Every way there crosses too much of a minefield for that risk.";
    case Obstacle::Kind::NoChainOfPlanets:
        return "No chain of planets, each a turn from the next, leads there under these conditions.";
    case Obstacle::Kind::Death:
        return "A star, a black hole or debris lies on the straight way, and would destroy the ship.";
    case Obstacle::Kind::Hazards:
        return "Radiation, a storm or another hazard is in the way. Going through hazards" +
               field_hint("through_hazards", spelling) + " allows those that do not kill.";
    case Obstacle::Kind::Enemies:
        return "A visible enemy could get to the ship on the way, or at the destination.";
    default:
        return "The ramscoop refills the tank after every move.";
    }
}

std::string proof_text(const Option& route) {
    if (route.is_optimal()) {
        return "optimal";
    }
    return route.lower_bound > 0_kt ? fmt::format("best found; at least {} kt", route.lower_bound.value)
                                    : "best found";
}

/// Where some routes leap, the first code is not the same for all, and each names its own.
std::vector<std::string> course_notes(const Ship& ship, const Answer& front) {
    OrderChanges changes = front.changes;
    std::erase_if(changes, [&](const OrderChange& change) {
        return change.ship == ship.id && change.friendly_code &&
               std::ranges::any_of(front.options, has_leaps);
    });
    return own_course_notes(changes, ship);
}

/// What "no route" takes for granted.
std::string_view chunnel_proviso(const World& world, const Terms& request) {
    const auto opens = [](const Ship& ship) {
        return ship.design.abilities.has_any({Ability::ChunnelSelf, Ability::ChunnelOthers});
    };
    return request.chunnels && std::ranges::any_of(world.game().ships, opens)
               ? ", not even by one chunnel between ships that stay where they are"
               : "";
}

std::string modest_route_text(const Option& route) {
    const Kilotons more = route.trip().taken_on();
    return fmt::format("takes {} and loads {} kt{}", counted(route.turns(), "turn"),
                       route.trip().load().value,
                       more > 0_kt ? fmt::format(", and {} kt more on the way", more.value) : "");
}

std::optional<std::string> supply_note(const std::vector<Option>& routes) {
    const auto lacking =
        std::ranges::find_if(routes, [](const Option& route) { return route.missing > 0_kt; });
    if (lacking != routes.end()) {
        const auto modest = std::ranges::find(routes, 0_kt, &Option::missing);
        return fmt::format("Only {} kt are to be had here{}, so the route of {} is {} kt short. {}.",
                           (lacking->trip().load() - lacking->missing).value,
                           lacking->from_ships() > 0_kt
                               ? fmt::format(", {} of them from ships alongside", lacking->from_ships().value)
                               : "",
                           counted(lacking->turns(), "turn"), lacking->missing.value,
                           modest != routes.end()
                               ? "The fastest found on that fuel " + modest_route_text(*modest)
                               : "No route was found on the fuel that is there");
    }
    const auto borrowing =
        std::ranges::find_if(routes, [](const Option& route) { return route.from_ships() > 0_kt; });
    if (borrowing == routes.end()) {
        return std::nullopt;
    }
    const auto modest = std::ranges::find(routes, 0_kt, &Option::from_ships);
    return fmt::format(
        "Only {} kt are aboard or below, so the route of {} needs {} kt from ships alongside.{}",
        (borrowing->trip().load() - borrowing->from_ships()).value, counted(borrowing->turns(), "turn"),
        borrowing->from_ships().value,
        modest != routes.end() ? " The fastest found without them " + modest_route_text(*modest) + "." : "");
}

} // namespace

std::string route_sentence(const World& world, const Terms& request, const Answer& front) {
    const std::string place = place_name(world, request.destination);
    const std::string deadline = counted(front.max_turns, "turn");
    if (front.verdict == Verdict::NoneExists) {
        return fmt::format("No {}route to {} exists within {}{}.", request.safe ? "safe " : "", place,
                           deadline, chunnel_proviso(world, request));
    }
    if (front.options.empty()) {
        return fmt::format("Gave up: no route to {} was found within {}, but one may exist.", place,
                           deadline);
    }
    const auto figures = [&](const Option& route) {
        return fmt::format("{} and {} {} kt", counted(route.turns(), "turn"),
                           request.fixed_fuel ? "burns" : "needs", route.cost.value);
    };
    const std::string fastest =
        fmt::format("The fastest route {}to {} takes {}", front.faster_is_ruled_out ? "" : "found ", place,
                    figures(front.options.front()));
    // A last route that takes on no fuel, or misses none, need not be the cheapest.
    const Option& cheapest = *std::ranges::min_element(front.options, {}, &Option::cost);
    if (&cheapest == &front.options.front()) {
        return fastest + ".";
    }
    const bool is_cheapest = front.unproven.empty() && cheapest.is_optimal();
    return fmt::format("{}; the cheapest {}takes {}.", fastest, is_cheapest ? "" : "found ",
                       figures(cheapest));
}

std::vector<std::string> route_notes(const Ship& ship, const Answer& front, FieldSpelling spelling) {
    std::vector<std::string> notes;
    std::vector<std::string> why_unproven;
    if (front.options.empty()) {
        why_unproven = unproven_reasons(front.unproven);
    } else {
        notes = course_notes(ship, front);
    }
    if (const auto note = supply_note(front.options)) {
        notes.push_back(*note);
    }
    if (front.shortcut) {
        notes.push_back(shortcut_note(*front.shortcut, spelling));
    }
    if (front.obstacle) {
        notes.push_back(obstacle_sentence(front.obstacle->kind, spelling));
    }
    if (front.enemies_arrive_in) {
        notes.push_back(
            fmt::format("An enemy can be at the destination in {}, so no route that long is safe.",
                        counted(*front.enemies_arrive_in, "turn")));
    }
    if (front.turns_to_go_round) {
        notes.push_back(
            fmt::format("A way round takes at least {}.", counted(*front.turns_to_go_round, "turn")));
    }
    if (!front.options.empty() && front.options.front().trip().events().has(Event::CloakFailed)) {
        notes.emplace_back("The cloak fails whatever the load, so the ship is seen.");
    }
    if (const auto& shorter = front.by_running_short) {
        notes.push_back(fmt::format("Warp {} gets there on {} kt, but only by running short before the "
                                    "ramscoop works. A route pays for each move.",
                                    shorter->warp.value, shorter->cost.value));
    }
    const auto is_new = [&](const std::string& why) {
        return std::find(why_unproven.begin(), why_unproven.end(), why) == why_unproven.end();
    };
    for (const Option& route : front.options) {
        for (std::string& why : unproven_reasons(route.unproven)) {
            if (is_new(why)) {
                why_unproven.push_back(std::move(why));
            }
        }
    }
    for (const std::string& why : why_unproven) {
        notes.push_back(fmt::format("Not proven: {}.", why));
    }
    for (const std::string& why : unproven_reasons(front.unproven)) {
        if (is_new(why)) {
            notes.push_back(fmt::format("There may be routes of other numbers of turns: {}.", why));
        }
    }
    return notes;
}

std::string surplus_note(const Option& route) {
    const std::optional<Trip>& trip = route.with_surplus;
    return trip ? fmt::format("The ship keeps {} kt beyond that load, which it cannot put down here. It "
                              "flies the same way, burns {} kt and arrives with {}.",
                              (trip->load() - route.trip().load()).value, trip->fuel_used().value,
                              trip->last().fuel_left.value)
                : "";
}

std::string_view proof_key(const Option& route) {
    return route.is_optimal() ? "optimal" : "best-found";
}

std::vector<std::string> unproven_reasons(const Unproven& unproven) {
    std::vector<std::string> clauses;
    clauses.reserve(unproven.phases.size());
    for (const std::string_view phase : unproven.phases) {
        clauses.push_back(
            fmt::format("{} depends on how the ship flies, and the search does not cover every way", phase));
    }
    if (unproven.budget) {
        clauses.emplace_back("the search reached its limit before it had tried everything");
    }
    if (unproven.refuelling) {
        clauses.emplace_back("not every choice of stops for fuel is tried");
    }
    if (unproven.leaps) {
        clauses.emplace_back("not every mix of flight with jumps, chunnels and wormholes is tried");
    }
    if (unproven.misprediction) {
        clauses.emplace_back("a turn went otherwise than the search had predicted");
    }
    return clauses;
}

RouteRow route_row(const Option& route) {
    const auto& constant = route.constant_warp;
    const Kilotons later = route.trip().taken_on();
    return {std::to_string(route.turns()),
            later == 0_kt ? std::to_string(route.trip().load().value)
                          : fmt::format("{} + {}", route.trip().load().value, later.value),
            std::to_string(route.trip().fuel_used().value),
            constant ? std::to_string((constant->cost - route.cost).value) : "-",
            constant ? fmt::format("constant warp {}", constant->warp.value) : "no constant warp",
            percent_text(route.trip().mine_risk()),
            proof_text(route),
            route.missing > 0_kt ? std::to_string(route.missing.value) : "-"};
}

} // namespace warpline
