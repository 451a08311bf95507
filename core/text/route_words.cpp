#include "text/route_words.hpp"

#include "base/text.hpp"
#include "text/advice_words.hpp"
#include "text/field_hint.hpp"
#include "text/leap_words.hpp"
#include "text/order_words.hpp"
#include "text/words.hpp"
#include "turn/steps.hpp"

#include <fmt/core.h>

namespace warpline {
namespace {

std::string obstacle_sentence(Obstacle::Kind obstacle, FieldSpelling spelling) {
    switch (obstacle) {
    case Obstacle::Kind::HeldAtWarp0:
        return "The ship is held to warp 0: by its mission, its damage or its hull, or because it is being "
               "cloned, recycled or given away.";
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
    case Obstacle::Kind::Tank:
        return "Even a full tank seems too little for that way. A rescue may find a ship to tow it there.";
    default:
        return "The ramscoop refills the tank after every move.";
    }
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

/// A ship that has waited, and that a storm has dragged, sets out for the same waypoint.
bool flies_on(const Step* before, const Step& step) {
    return before != nullptr && before->steering.waypoint == step.steering.waypoint &&
           (before->start != before->steering.waypoint || step.start == before->start);
}

std::string order_text(const World& world, const Step& step, const TurnRecord& turn, const Step* before) {
    const auto [warp, waypoint] = step.steering;
    const std::string place = short_place_name(world, world.space().fold(waypoint));
    std::string text =
        turn.events.has(Event::Jumped) ? "jump to " + place
        : waypoint == turn.start       ? "wait"
        : flies_on(before, step)       ? fmt::format("warp {}", warp.value)
        : before != nullptr && before->steering.warp == warp && before->start != before->steering.waypoint
            ? "on to " + place
            : fmt::format("warp {} to {}", warp.value, place);
    if (turn.events.has_any({Event::Chunnelled, Event::PassedWormhole})) {
        const bool is_new =
            waypoint != turn.start && (before == nullptr || before->steering != step.steering);
        text = fmt::format("{}by {} to {}", is_new ? text + " and " : "",
                           turn.events.has(Event::Chunnelled) ? "chunnel" : "wormhole",
                           short_place_name(world, turn.end));
    }
    return text;
}

/// "warp 9 to Latte, then warp 8 to Qebuko"
std::string way_text(const World& world, const Option& route) {
    const std::vector<Step>& steps = route.course().steps;
    std::vector<std::string> orders;
    for (int turn = 0; turn < route.turns(); ++turn) {
        const Step* before = turn > 0 ? &steps[turn - 1] : nullptr;
        const TurnRecord& record = route.trip().turns[turn];
        if (!flies_on(before, steps[turn]) || before->steering != steps[turn].steering ||
            record.events.has_any({Event::Chunnelled, Event::PassedWormhole})) {
            const bool only_changes_warp = flies_on(before, steps[turn]);
            orders.push_back(order_text(world, steps[turn], record, before) +
                             (only_changes_warp ? fmt::format(" in turn {}", turn + 1) : ""));
        }
    }
    std::vector<std::string> places;
    for (const Position place : places_of(route.course())) {
        places.push_back(short_place_name(world, place));
    }
    constexpr std::size_t most_told = 3;
    if (orders.size() > most_told) {
        return fmt::format("{}, then {} more orders to {}", orders.front(), orders.size() - 1,
                           joined(places, " and on to "));
    }
    const bool names_the_end =
        route.trip().last().events.has_any({Event::Chunnelled, Event::PassedWormhole}) ||
        world.space().fold(steps.back().steering.waypoint) == route.trip().last().end;
    return joined(orders, ", then ") + (names_the_end ? "" : ", which ends at " + places.back());
}

std::string loading_text(const World& world, const Option& route) {
    Kilotons more;
    std::vector<std::string> givers;
    for (const Handover& handover : route.ship().orders.handovers) {
        more += handover.amount;
        givers.push_back(handover.other_ship != 0 ? named_ship(world.game(), handover.other_ship)
                                                  : short_place_name(world, route.ship().position));
    }
    if (more == 0_kt) {
        return "";
    }
    return more < 0_kt ? fmt::format("unload {} kt, then ", -more.value)
                       : fmt::format("load {} kt{}, then ", more.value,
                                     route.from_ships() > 0_kt ? " from " + listed(givers) : "");
}

/// "84 kt of your 480"
std::string burn_text(const World& world, const Option& route) {
    const Trip& trip = route.with_surplus ? *route.with_surplus : route.trip();
    std::vector<std::string> stops;
    for (int turn = 1; turn < trip.turn_count(); ++turn) {
        if (trip.taken_on(turn) + trip.turns[turn - 1].fuel_from_base > 0_kt) {
            stops.push_back(short_place_name(world, trip.turns[turn].start));
        }
    }
    const Ship* in_game = find_id(world.game().ships, route.subject);
    const Kilotons of_others = route.burn() - route.trip().fuel_used();
    return fmt::format(
        "{} kt of {}{}{}{}{}", trip.fuel_used().value,
        in_game != nullptr && in_game->fuel == trip.load() ? "your " : "a load of ", trip.load().value,
        stops.empty() ? "" : fmt::format(" and {} from {}", trip.taken_on().value, listed(stops)),
        trip.fuel_used() > trip.load() + trip.taken_on() ? " and what it gains on the way" : "",
        of_others > 0_kt ? fmt::format(", and {} kt of other ships' fuel", of_others.value) : "");
}

/// For a ship that crawls for lack of fuel, which another may bring long before it arrives.
std::string crawl_text(const Answer& front, const Option& route) {
    const Option& fastest = front.options.front();
    const bool crawls = route.turns() > 2 * fastest.turns() + turns_given_for_safety;
    return crawls && fastest.missing > 0_kt
               ? fmt::format(" With {} kt more it would take {}, so see first what a rescue can do.",
                             fastest.missing.value, counted(fastest.turns(), "turn"))
               : "";
}

} // namespace

std::string route_orders_text(const World& world, const Option& route) {
    return loading_text(world, route) + way_text(world, route);
}

std::string route_text(const World& world, const Wishes& wishes, const Option& route) {
    const bool ends_an_intercept = std::ranges::any_of(route.changes, [&](const OrderChange& change) {
        const Ship* in_game = find_id(world.game().ships, route.subject);
        return change.ship == route.subject && change.mission && in_game != nullptr &&
               in_game->orders.intercepts();
    });
    return advice_sentence(world, wishes, route,
                           fmt::format("{}: {}{}.{}", as_a_start(route_orders_text(world, route)),
                                       counted(route.turns(), "turn"),
                                       if_fuel(world, ", " + burn_text(world, route)),
                                       ends_an_intercept ? " That replaces its intercept." : ""));
}

std::string route_sentence(const World& world, const Wishes& wishes, const Answer& front,
                           FieldSpelling spelling) {
    if (front.recommended) {
        const Option& route = front.options[*front.recommended];
        return route_text(world, wishes, route) + crawl_text(front, route);
    }
    const Terms& request = wishes.terms;
    const std::string place = short_place_name(world, world.space().fold(request.destination));
    const std::string deadline = counted(front.max_turns, "turn");
    return refusal_sentence(
        world, front, place, spelling,
        front.verdict == Verdict::NoneExists
            ? fmt::format("No {}route to {} exists within {}{}.", request.safe ? "safe " : "", place,
                          deadline, chunnel_proviso(world, request))
            : fmt::format("Gave up: no route to {} was found within {}, but one may exist.", place,
                          deadline));
}

std::vector<std::string> route_notes(const Ship& ship, const Answer& front, FieldSpelling spelling) {
    std::vector<std::string> notes =
        front.options.empty() ? std::vector<std::string>() : course_notes(ship, front);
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
    return notes;
}

std::vector<std::string> unproven_notes(const Answer& front) {
    std::vector<std::string> why_unproven =
        unproven_reasons(front.options.empty() ? front.unproven : Unproven{});
    const auto is_new = [&](const std::string& why) {
        return std::find(why_unproven.begin(), why_unproven.end(), why) == why_unproven.end();
    };
    for (const Option& route : front.options) {
        Unproven by_the_search = route.unproven;
        by_the_search.plainness = false;
        for (std::string& why : unproven_reasons(by_the_search)) {
            if (is_new(why)) {
                why_unproven.push_back(std::move(why));
            }
        }
    }
    std::vector<std::string> notes;
    notes.reserve(why_unproven.size());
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

std::string load_text(const Option& route) {
    const Kilotons later = route.trip().taken_on();
    return std::to_string(route.trip().load().value) +
           (later > 0_kt ? fmt::format(" + {}", later.value) : "");
}

} // namespace warpline
