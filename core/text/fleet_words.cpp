#include "text/fleet_words.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"

#include "text/danger_words.hpp"
#include "text/freight_words.hpp"
#include "text/order_words.hpp"
#include "text/threat_words.hpp"
#include "text/words.hpp"

namespace warpline {

namespace {

std::string in_its_turn(const Warning& warning) {
    return warning.turn > 1 ? fmt::format(" in turn {}", warning.turn) : "";
}

std::string stop_text(const World& world, const Warning& warning) {
    const TurnRecord& turn = warning.record;
    const std::string end = place_name(world, turn.end);
    if (turn.start_fuel == 0_kt) {
        return fmt::format("has no fuel, and gets no farther than {}", end);
    }
    // A ship that gets to one waypoint on its last fuel falls short of the last.
    const Position aim = turn.reached_aim || turn.end == turn.aim ? warning.goal : turn.aim;
    const double missing = length(world.space().way(turn.end, aim));
    return fmt::format("runs dry and stops at {}, {}", end,
                       missing < 1 ? "with legs still to fly"
                                   : fmt::format("{:.0f} ly short of {}", missing, place_name(world, aim)));
}

std::string threat_text(const World& world, const Warning& warning) {
    const Attacker& first = warning.attackers.front();
    const auto others = std::ssize(warning.attackers) - 1;
    const bool is_empty = warning.record.fuel_left == 0_kt && world.has_fuel();
    return fmt::format(
        "{}, and {}{} can get to it at {} next turn{}",
        is_empty ? "can be captured without fuel" : "is unarmed", enemy_text(world, *first.ship),
        others > 0 ? fmt::format(" or {}", counted(others, "other")) : "", place_name(world, first.at),
        first.by == Approach::Flight ? "" : fmt::format(", by {}", approach_key(first.by)));
}

std::string adrift_text(const World& world, const Warning& warning) {
    const TurnRecord& turn = warning.record;
    return fmt::format(
        "{} {} with {} kt, too little to fly straight to your nearest fuel, {:.0f} ly away at {}",
        turn.stays() ? "lies at" : "ends at", place_name(world, turn.end) + in_its_turn(warning),
        turn.fuel_left.value, length(world.space().way(turn.end, warning.planet->position)),
        short_place_name(world, warning.planet->position));
}

std::string some_ids(const std::vector<int>& ids, std::size_t most) {
    return ids.size() <= most + 1
               ? ship_ids_text(ids)
               : fmt::format("ships {} and {} more", fmt::join(std::span(ids).first(most), ", "),
                             ids.size() - most);
}

/// "Tallow (ships 3 and 4), Vesper (ship 9)", by the word that each ship has.
std::string grouped(const std::vector<int>& ids, std::size_t most,
                    const std::function<std::string(int)>& word_for) {
    std::map<std::string, std::vector<int>> groups;
    for (const int id : ids) {
        groups[word_for(id)].push_back(id);
    }
    std::vector<std::string> parts;
    parts.reserve(groups.size());
    for (const auto& [word, ships] : groups) {
        parts.push_back(fmt::format("{} ({})", word, some_ids(ships, most)));
    }
    return joined(parts, ", ");
}

} // namespace

std::string warning_name(const Warning& warning) {
    if (warning.failure) {
        return std::string(event_name(warning.failure->order));
    }
    if (warning.danger) {
        return alarm_words({.danger = warning.danger});
    }
    switch (warning.concern) {
    case Concern::StopsShort:
        return std::string(outcome_words(Outcome::StopsShort));
    case Concern::LandsEmpty:
        return std::string(outcome_words(Outcome::ArrivesEmpty));
    case Concern::NeverArrives:
        return std::string(outcome_words(Trip::End::NeverEnds, {}));
    case Concern::JumpFails:
        return std::string(outcome_words(Trip::End::Missed, {}));
    case Concern::RunsDry:
    case Concern::RunsDryLater:
        return std::string(event_name(Event::RanDry)) + in_its_turn(warning);
    case Concern::WebDrain:
        return std::string(event_name(Event::Drained));
    case Concern::Slowed:
        return std::string(event_name(Event::WarpCapped));
    case Concern::CourseFails:
        return "route fails";
    case Concern::RunFails:
        return warning.trouble.value().kind == RunTrouble::Kind::Short ? "brings less" : "run fails";
    case Concern::CannotBeLoaded:
        return "cannot load";
    case Concern::TargetEscapes:
        return "target escapes";
    case Concern::MissesWell:
        return "misses the planet";
    case Concern::Threatened:
        return "threatened";
    case Concern::Adrift:
        return "stranded";
    default:
        return std::string(event_name(Event::Destroyed));
    }
}

std::string warning_text(const World& world, const Warning& warning) {
    if (warning.failure) {
        return failure_text(world, *warning.failure) + (warning.turn > 1 ? "," + in_its_turn(warning) : "");
    }
    if (warning.danger) {
        return danger_text(world, *warning.danger);
    }
    const TurnRecord& turn = warning.record;
    const std::string end = place_name(world, turn.end);
    const double missing = length(world.space().way(turn.end, turn.aim));
    switch (warning.concern) {
    case Concern::StopsShort:
        return stop_text(world, warning);
    case Concern::CourseFails:
        return fmt::format("no longer gets to {} by its route, which ends at {} with {} kt of fuel",
                           place_name(world, warning.goal), end, turn.fuel_left.value);
    case Concern::RunFails:
        return trouble_text(world, warning.trouble.value(), find_id(world.game().ships, warning.ship));
    case Concern::CannotBeLoaded:
        return warning.amount > 0_kt ? fmt::format("is to load {} kt more fuel than is to be had at {}",
                                                   warning.amount.value, place_name(world, turn.start))
                                     : fmt::format("is to unload {} kt of fuel that nobody at {} can take",
                                                   -warning.amount.value, place_name(world, turn.start));
    case Concern::RunsDry:
        return fmt::format("ends the turn at {} with an empty tank", end);
    case Concern::JumpFails:
        return fmt::format(
            "jumps to {}, {:.0f} ly from {}: only a waypoint 340 to 360 ly away is hit exactly", end, missing,
            place_name(world, turn.aim));
    case Concern::TargetEscapes:
        return fmt::format("falls {:.0f} ly short of its target, if the target flies on to {}", missing,
                           place_name(world, turn.aim));
    case Concern::MissesWell:
        return fmt::format("ends at {}, and misses the warp well of {}", end, warning.planet->name);
    case Concern::WebDrain:
        return fmt::format("loses {} of its {} kt of fuel to a web{}", warning.amount.value,
                           std::max(warning.amount, turn.start_fuel).value,
                           warning.turn > 1 ? fmt::format(", from turn {} on", warning.turn) : "");
    case Concern::LandsEmpty:
        return fmt::format("lands empty on {}, which has {} kt", end,
                           world.space().planet_at(turn.end)->surface.value_or(Stock{}).fuel.value);
    case Concern::RunsDryLater:
        return fmt::format("runs dry in turn {} of its trip, at {}", warning.turn, end);
    case Concern::NeverArrives:
        return turn.flight.warp.value == 0 ? "has a waypoint, but cannot move at warp 0"
                                           : "never arrives: a warp well keeps pulling it back";
    case Concern::Slowed:
        return fmt::format("is held to warp {} by its damage", turn.flight.warp.value);
    case Concern::Threatened:
        return threat_text(world, warning);
    case Concern::Adrift:
        return adrift_text(world, warning);
    default:
        return "is " + warning_name(warning);
    }
}

void add_to_lines(std::vector<CardLine>& lines, int ship, const std::string& text) {
    const auto known = std::ranges::find(lines, text, &CardLine::text);
    (known != lines.end() ? *known : lines.emplace_back(CardLine{{}, text})).ships.push_back(ship);
}

std::vector<CardLine> card_lines(const World& world, const Card& card) {
    std::vector<CardLine> lines;
    for (const Warning& warning : card.warnings) {
        const std::string text = warning_text(world, warning) + (warning.is_estimate ? " (estimate)" : "");
        add_to_lines(lines, warning.ship, text);
    }
    return lines;
}

std::vector<std::string> card_sentences(const World& world, const Card& card) {
    std::vector<std::string> sentences;
    for (const auto& [ships, text] : card_lines(world, card)) {
        sentences.push_back(fmt::format("{} {}.",
                                        ships.size() > 1
                                            ? "Each of the " + ship_ids_text(ships)
                                            : as_a_start(named_ship(world.game(), ships.front())),
                                        text));
    }
    return sentences;
}

std::string card_text(const World& world, const Card& card) {
    return joined(card_sentences(world, card), " ");
}

std::string note_text(const World& world, const Inbox& inbox, const Note& note, std::size_t most_ships) {
    const Game& game = world.game();
    switch (note.kind) {
    case Note::Kind::EnemiesAtPlanets:
        return fmt::format("Hostile ships are at your planets: {}.",
                           grouped(note.ships, most_ships, [&](int id) {
                               return short_place_name(world, find_id(game.contacts, id)->position);
                           }));
    case Note::Kind::IdleFreighters:
        return fmt::format("{} {} nothing to do: {}.", counted(std::ssize(note.ships), "freighter"),
                           note.ships.size() > 1 ? "have" : "has", some_ids(note.ships, most_ships));
    case Note::Kind::UselessMissions:
        return fmt::format("These missions can do nothing, for lack of torpedoes, gear or a planet: {}.",
                           grouped(note.ships, most_ships,
                                   [&](int id) { return mission_title(find_id(game.ships, id)->orders); }));
    case Note::Kind::LandsEmpty:
        return fmt::format("Ships land empty where you have fuel: {}.",
                           grouped(note.ships, most_ships, [&](int id) {
                               return short_place_name(world, inbox.forecast_of(id).end);
                           }));
    case Note::Kind::MayExplode:
        break;
    }
    return fmt::format("{}{} {}.", note.ships.size() > 1 ? "Each of the " : "",
                       note.ships.size() > 1 ? some_ids(note.ships, most_ships)
                                             : as_a_start(ship_ids_text(note.ships)),
                       danger_text(world, {Danger::Kind::MayExplode}));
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
