#include "text/words.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "text/danger_words.hpp"
#include "text/order_words.hpp"
#include "text/robbery_words.hpp"

#include <algorithm>
#include <fmt/core.h>

namespace warpline {
namespace {

std::string_view arrival_verb(const TurnRecord& last) {
    if (last.events.has(Event::Dragged)) {
        return "Is dragged off course by a storm, to about";
    }
    if (last.events.has(Event::PassedWormhole)) {
        return "Goes through the wormhole to";
    }
    return last.events.has(Event::Towed) ? "Is towed to" : "Arrives at";
}

std::string arrival_sentence(const World& world, const Trip& trip) {
    const TurnRecord& last = trip.last();
    const bool stays = trip.stays();
    const std::string start =
        stays ? fmt::format("Stays at {}", place_name(world, last.end))
              : fmt::format("{} {} in {}", arrival_verb(last), place_name(world, last.end),
                            counted(trip.turn_count(), "turn"));
    if (!world.has_fuel()) {
        return start + ".";
    }
    const Kilotons unpaid = std::max(0_kt, last.move.needed - last.flight.fuel);
    if (stays && trip.fuel_used() == 0_kt) {
        return fmt::format("{} with {} kt of fuel.", start, last.fuel_left.value);
    }
    if (last.fuel_left > 0_kt) {
        return fmt::format("{} with {} kt of fuel left, having burned {} kt.", start, last.fuel_left.value,
                           trip.fuel_used().value);
    }
    if (unpaid > 0_kt) {
        return fmt::format(
            "{} with an empty tank, although the trip costs {} kt and the ship has only {} kt.", start,
            (trip.fuel_used() + unpaid).value, trip.fuel_used().value);
    }
    return fmt::format("{} with an empty tank, having burned {} kt.", start, trip.fuel_used().value);
}

std::string halt_sentence(const World& world, const Trip& trip) {
    const TurnRecord& last = trip.last();
    const std::string end = place_name(world, last.end);
    const double missing = length(world.space().way(last.end, last.aim));
    if (last.events.has(Event::RanDry) && last.fuel_left > 0_kt) {
        return fmt::format(
            "Stops short at {} after {}: the move empties the tank before the {} refills it to {} kt.", end,
            counted(trip.turn_count(), "turn"), last.events.has(Event::Refuelled) ? "starbase" : "ramscoop",
            last.fuel_left.value);
    }
    if (last.events.has(Event::Jumped) && !last.reached_aim) {
        return fmt::format("Jumps to {}, {:.1f} ly from the waypoint, and stops there{}.", end, missing,
                           if_fuel(world, fmt::format(" with {} kt of fuel left", last.fuel_left.value)));
    }
    if (last.events.has(Event::InterceptFailed)) {
        return fmt::format("Stays at {}: the ship {}.", end,
                           failure_text(world, *last.failure_of({Event::InterceptFailed})));
    }
    const std::string tank = last.events.has(Event::Towed) ? "its tower stops" : "an empty tank";
    const std::string rest = last.reached_aim
                                 ? "with legs still to fly"
                                 : fmt::format("{:.1f} ly from {}", missing, place_name(world, last.aim));
    return fmt::format("Stops short at {} after {} {} {}, {}.", end, counted(trip.turn_count(), "turn"),
                       last.events.has(Event::Towed) ? "where" : "with", tank, rest);
}

std::string fate_sentence(const World& world, const Trip& trip) {
    const TurnRecord& last = trip.last();
    switch (trip.how) {
    case Trip::End::Arrived:
        return arrival_sentence(world, trip);
    case Trip::End::Halted:
    case Trip::End::Missed:
        return halt_sentence(world, trip);
    case Trip::End::Lost:
        return trip.dangers().empty()
                   ? "Is lost."
                   : fmt::format("Is lost: the ship {}.", danger_text(world, trip.dangers().front()));
    case Trip::End::NeverEnds:
        if (last.failure_of({Event::Held, Event::Colonized}) != nullptr) {
            return fmt::format("Gets no farther than {}.", place_name(world, last.end));
        }
        return fmt::format("Never arrives: {} at {}.",
                           last.flight.warp.value > 0           ? "a warp well keeps the ship"
                           : last.events.has(Event::WarpCapped) ? "its damage holds the ship at warp 0"
                                                                : "at warp 0 the ship stays",
                           place_name(world, last.end));
    case Trip::End::TooLong:
        break;
    }
    return fmt::format("Has not arrived after {} turns, the limit; it is then at {}.", limits::trip_turns,
                       place_name(world, last.end));
}

/// " In turn 4 the ship has too little fuel to cloak.", for the first time that each order does not work.
std::string failures(const World& world, const Trip& trip) {
    std::string text;
    Events told{Event::InterceptFailed};
    for (int turn = 0; turn < trip.turn_count(); ++turn) {
        for (const Failure& failure : trip.turns[turn].failures) {
            if (!told.has(failure.order)) {
                told.add(failure.order);
                text +=
                    fmt::format(" {} ship {}.", turn == 0 ? "The" : fmt::format("In turn {} the", turn + 1),
                                failure_text(world, failure));
            }
        }
    }
    return text;
}

std::string_view orders_after_a_jump(const Trip& trip) {
    const bool goes_on = std::any_of(trip.turns.begin(), trip.turns.end() - 1,
                                     [](const TurnRecord& turn) { return turn.events.has(Event::Jumped); });
    return goes_on ? " A jump ends at warp 0: enter the warp, the waypoint and the code again after each."
                   : "";
}

} // namespace

std::string if_fuel(const World& world, std::string words) {
    return world.has_fuel() ? std::move(words) : "";
}

std::string point_text(Position at) {
    return fmt::format("({},{})", at.x, at.y);
}

std::string place_name(const World& world, Position at) {
    const Planet* planet = world.space().planet_at(at);
    return planet != nullptr ? planet->name + " " + point_text(at) : point_text(at);
}

std::string short_place_name(const World& world, Position at) {
    const Planet* planet = world.space().planet_at(at);
    return planet != nullptr && !planet->name.empty() ? planet->name : place_name(world, at);
}

std::string named_ship(const Game& game, int id) {
    const Ship* own = find_id(game.ships, id);
    const Contact* contact = find_id(game.contacts, id);
    const std::string name = own != nullptr ? own->name : contact != nullptr ? contact->name : "";
    return fmt::format("ship {}{}{}", id, name.empty() ? "" : " ", name);
}

std::string amount_text(Commodity good, Kilotons amount) {
    if (good == Commodity::Clans || good == Commodity::Money) {
        return counted(amount.value, good == Commodity::Clans ? "clan" : "megacredit");
    }
    return fmt::format("{} kt of {}", amount.value, commodity_key(good));
}

std::string listed(std::vector<std::string> parts) {
    if (parts.size() < 2) {
        return joined(parts, "");
    }
    const std::string last = std::move(parts.back());
    parts.pop_back();
    return joined(parts, ", ") + " and " + last;
}

std::string as_a_start(std::string words) {
    if (!words.empty() && words.front() >= 'a' && words.front() <= 'z') {
        words.front() = static_cast<char>(words.front() - 'a' + 'A');
    }
    return words;
}

std::string owner_text(const Game& game, int owner) {
    const auto known = game.player_names.find(owner);
    return known != game.player_names.end() ? known->second : fmt::format("player {}", owner);
}

std::string ship_ids_text(const std::vector<int>& ids) {
    std::vector<std::string> numbers;
    std::ranges::transform(ids, std::back_inserter(numbers), [](int id) { return std::to_string(id); });
    return (ids.size() > 1 ? "ships " : "ship ") + listed(numbers);
}

std::string foreign_title(const World& world, const Contact& ship) {
    return fmt::format("ship {}{}{} of {}", ship.id, ship.name.empty() ? "" : " ", ship.name,
                       owner_text(world.game(), ship.owner));
}

std::string percent_text(double chance) {
    if (chance > 0 && chance < 0.01) {
        return "<1%";
    }
    return chance > 0.99 && chance < 1 ? ">99%" : fmt::format("{:.0f}%", 100 * chance);
}

std::string a_percent_text(double chance) {
    const std::string figure = percent_text(chance);
    return (figure.starts_with('8') || figure == "11%" || figure == "18%" ? "an " : "a ") + figure;
}

std::string ranges_text(const std::vector<MassRange>& ranges) {
    std::string text;
    for (const MassRange& range : ranges) {
        text += text.empty() ? "" : &range == &ranges.back() ? " and " : ", ";
        text += range.low == range.high ? std::to_string(range.low.value)
                                        : fmt::format("{} to {}", range.low.value, range.high.value);
    }
    return text.empty() ? "none" : text + " kt";
}

std::string_view event_name(Event event) {
    static constexpr auto names = std::to_array<std::string_view>({"cloaked",
                                                                   "cloak fails",
                                                                   "slowed by damage",
                                                                   "tows",
                                                                   "cannot tow",
                                                                   "tow breaks",
                                                                   "towed",
                                                                   "hyperjump",
                                                                   "jump fails",
                                                                   "intercepts",
                                                                   "intercept fails",
                                                                   "runs dry",
                                                                   "warp well",
                                                                   "chunnel",
                                                                   "chunnel fails",
                                                                   "fuel transfer falls short",
                                                                   "uncloaked",
                                                                   "dragged by a storm",
                                                                   "sped by a neutron star",
                                                                   "no ramscoop in the nebula",
                                                                   "radiation",
                                                                   "wormhole",
                                                                   "web drain",
                                                                   "base refuels",
                                                                   "base unloads",
                                                                   "held",
                                                                   "colonizes",
                                                                   "destroyed",
                                                                   "explodes"});
    static_assert(static_cast<std::size_t>(Event::Exploded) + 1 == names.size());
    return names.at(static_cast<std::size_t>(event));
}

std::string_view outcome_key(Outcome outcome) {
    static constexpr std::array<std::string_view, 4> keys{"arrives", "arrives-empty", "stops-short",
                                                          "travelling"};
    return keys.at(static_cast<std::size_t>(outcome));
}

std::string_view outcome_words(Outcome outcome) {
    static constexpr std::array<std::string_view, 4> words{"arrives", "arrives empty", "stops short",
                                                           "travelling"};
    return words.at(static_cast<std::size_t>(outcome));
}

std::string_view outcome_words(Trip::End how, Outcome outcome) {
    if (how == Trip::End::NeverEnds) {
        return "never arrives";
    }
    if (how == Trip::End::Missed || how == Trip::End::Lost) {
        return how == Trip::End::Lost ? "is lost" : "misses the waypoint";
    }
    return how == Trip::End::TooLong ? "still under way" : outcome_words(outcome);
}

std::string_view outcome_words(const Trip& trip) {
    return trip.stays() ? "stays" : outcome_words(trip.how, trip.outcome());
}

namespace {

struct NamedShip {
    int id = 0; ///< 0 for none
    std::string title;
};

/// The event's name, or what the turn has to say in its place.
std::string words_for(Event event, const TurnRecord& turn, const NamedShip& target) {
    switch (event) {
    case Event::WarpCapped:
        return fmt::format("damage allows warp {}", turn.flight.warp.value);
    case Event::Towing:
        return turn.partner == 0           ? fmt::format("tows {} kt", turn.flight.towed.value)
               : turn.partner == target.id ? "tows " + target.title
                                           : fmt::format("tows ship {}", turn.partner);
    case Event::Towed:
        return fmt::format("towed by ship {}", turn.partner);
    case Event::Intercepting:
        return std::string(event_name(event)) + (target.id != 0 ? " " + target.title : "");
    case Event::Pulled:
        return turn.end == turn.start ? "pulled back by the warp well" : std::string(event_name(event));
    default:
        return std::string(event_name(event));
    }
}

std::vector<std::string> words_for_events(const TurnRecord& turn, const NamedShip& target) {
    // The outcome tells of an empty tank.
    Events events = turn.events.without({Event::RanDry});
    if (events.has(Event::Exploded)) {
        events.remove(Event::Destroyed);
    }
    std::vector<std::string> words;
    for (const Event event : events.list()) {
        words.push_back(words_for(event, turn, target));
    }
    if (turn.mine_risk > 0) {
        words.push_back("mine risk " + percent_text(turn.mine_risk));
    }
    return words;
}

} // namespace

std::vector<std::string> event_words(const TurnRecord& turn) {
    return words_for_events(turn, {});
}

std::vector<std::string> event_words(const World& world, const Ship& ship, const TurnRecord& turn) {
    const Contact* foreign = find_id(world.game().contacts, ship.orders.target);
    return words_for_events(turn, foreign != nullptr ? NamedShip{foreign->id, foreign_title(world, *foreign)}
                                                     : NamedShip{});
}

std::string headline(const World& world, const Trip& trip) {
    const std::optional<Robbery>& robbery = trip.turns.front().robbery;
    return fate_sentence(world, trip) + (robbery ? " " + robbery_sentence(*robbery) : "") +
           failures(world, trip) + std::string(orders_after_a_jump(trip));
}

} // namespace warpline
