#include "text/danger_words.hpp"

#include "text/words.hpp"
#include "turn/minefields.hpp"
#include "turn/weather.hpp"

#include <fmt/format.h>
#include <set>

namespace warpline {
namespace {

using Kind = Danger::Kind;

template <typename Thing>
std::string named(const std::vector<Thing>& things, int id) {
    const Thing* thing = find_id(things, id);
    return thing != nullptr && !thing->name.empty() ? thing->name : std::to_string(id);
}

std::string hit_text(const Danger& danger) {
    const std::string chance =
        fmt::format("with {} chance of a hit", a_percent_text(danger.chance.value_or(0)));
    return danger.damage ? fmt::format("{} that does {}% damage", chance, *danger.damage) : chance;
}

std::string storm_text(const Danger& danger, const std::string& when) {
    const bool is_likely = danger.strength >= dangerous_voltage;
    const std::string start =
        is_likely ? fmt::format("is in ion storm {}{}, at about {} MeV, which drags it", danger.source, when,
                                danger.strength)
                  : fmt::format("may be caught by ion storm {}{}, which would drag it", danger.source, when);
    if (!danger.damage || !danger.worst_damage) {
        return start + " and may damage it";
    }
    if (danger.fatal) {
        return fmt::format("{} and is likely to destroy it, with {}% damage", start, *danger.damage);
    }
    return *danger.worst_damage == 0
               ? start
               : fmt::format("{} and {}do{} up to {}% damage", start, is_likely ? "" : "could ",
                             is_likely ? "es" : "", *danger.worst_damage);
}

std::string wormhole_text(const Danger& danger, const std::string& when) {
    if (danger.strength > 0) {
        return fmt::format("enters a wormhole{} without the {} kt that it takes, and comes out anywhere, "
                           "with 25 to 99% damage",
                           when, danger.strength);
    }
    return danger.chance ? fmt::format("goes through a wormhole{}, with {} chance of up to {}% damage", when,
                                       a_percent_text(*danger.chance), danger.worst_damage.value_or(0))
                         : fmt::format("enters a wormhole{}, which may damage it", when);
}

std::string own_danger_text(const Sky& sky, const Danger& danger) {
    const std::string when = danger.turn > 1 ? fmt::format(" in turn {}", danger.turn) : "";
    switch (danger.kind) {
    case Kind::Star:
        return fmt::format("flies into the star {}{}, and is destroyed", named(sky.stars, danger.source),
                           when);
    case Kind::BlackHole:
        return danger.fatal ? fmt::format("falls into the black hole {}{}, and is destroyed",
                                          named(sky.black_holes, danger.source), when)
                            : fmt::format("passes the black hole {}{}, where only warp {} is safe",
                                          named(sky.black_holes, danger.source), when, danger.strength);
    case Kind::Debris:
        return danger.fatal
                   ? fmt::format("flies into a debris disk{} that it is too large for, and is destroyed",
                                 when)
                   : fmt::format("crosses a debris disk{}, {}", when, hit_text(danger));
    case Kind::Radiation:
        return danger.fatal ? fmt::format("loses the last of its crew{} to the radiation of {}", when,
                                          named(sky.stars, danger.source))
                            : fmt::format("loses up to {0} crew and {0} clans{1} to the radiation of {2}",
                                          danger.strength, when, named(sky.stars, danger.source));
    case Kind::NeutronNebula:
        return fmt::format("takes heavy damage{} where the halo of {} lies in a nebula", when,
                           named(sky.stars, danger.source));
    case Kind::Storm:
        return storm_text(danger, when);
    case Kind::Wormhole:
        return wormhole_text(danger, when);
    case Kind::Mines:
        return fmt::format("crosses mines{}, {}", when, hit_text(danger));
    case Kind::Web:
        return fmt::format("crosses a web{}, {} and stops it", when, hit_text(danger));
    case Kind::Explodes:
        return "sets off its glory device after the move, and is lost";
    case Kind::MayExplode:
        return "sets off its glory device if a cloaked enemy ends the turn at its place";
    case Kind::Blast:
        return fmt::format("ends beside ship {} as that explodes, and takes about {}% damage{}",
                           danger.source, danger.damage.value_or(0),
                           danger.fatal ? ", which destroys it" : "");
    case Kind::Swarm:
        break;
    }
    return "swarms, which destroys the hive";
}

} // namespace

std::string_view danger_key(Danger::Kind kind) {
    static constexpr std::array<std::string_view, 13> keys{
        "star",  "black-hole", "debris",       "radiation",    "radiation",    "storm", "wormhole",
        "mines", "web",        "glory-device", "glory-device", "glory-device", "swarm"};
    static_assert(static_cast<std::size_t>(Kind::Swarm) + 1 == keys.size());
    return keys.at(static_cast<std::size_t>(kind));
}

std::string danger_text(const World& world, const Danger& danger) {
    const std::string text = own_danger_text(world.game().sky, danger);
    return danger.towed_ship == 0 ? text : fmt::format("tows ship {}, which {}", danger.towed_ship, text);
}

std::vector<std::string> danger_lines(const World& world, const std::vector<Danger>& dangers,
                                      std::string_view ship) {
    std::vector<std::string> lines;
    std::set<std::tuple<Kind, int, bool>> told;
    for (const Danger& danger : dangers) {
        if (danger.kind != Kind::Mines && danger.kind != Kind::Web &&
            told.emplace(danger.kind, danger.source, danger.fatal).second) {
            lines.push_back(fmt::format("Danger: {} {}.", ship, danger_text(world, danger)));
        }
    }
    return lines;
}

std::vector<std::string> danger_lines(const World& world, const Trip& trip, std::string_view ship) {
    const std::vector<Danger> dangers = trip.dangers();
    std::vector<std::string> lines = danger_lines(world, dangers, ship);
    for (const Kind kind : {Kind::Mines, Kind::Web}) {
        std::optional<Danger> in_all;
        for (const Danger& danger : dangers) {
            if (danger.kind == kind && in_all) {
                in_all->chance = either(in_all->chance.value_or(0), danger.chance.value_or(0));
            } else if (danger.kind == kind) {
                in_all = danger;
            }
        }
        if (in_all) {
            lines.push_back(fmt::format("Danger: {} {}.", ship, danger_text(world, *in_all)));
        }
    }
    return lines;
}

std::string alarm_words(const Alarm& alarm) {
    if (!alarm.danger) {
        return std::string(event_name(alarm.event.value_or(Event::Drained)));
    }
    const Danger& danger = *alarm.danger;
    std::string name(danger.kind == Kind::Mines ? "mine" : danger_key(danger.kind));
    std::replace(name.begin(), name.end(), '-', ' ');
    if (danger.fatal) {
        return fmt::format("{} lost: {}", danger.towed_ship != 0 ? "tow is" : "is", name);
    }
    return danger.chance ? fmt::format("{} {} risk", percent_text(*danger.chance), name) : name;
}

std::string with_alarm(std::string_view outcome_words, Outcome outcome, const std::optional<Alarm>& alarm) {
    if (!alarm) {
        return std::string(outcome_words);
    }
    if (alarm->level == Alarm::Level::Fatal) {
        return alarm_words(*alarm);
    }
    return outcome == Outcome::StopsShort ? fmt::format("{}, {}", outcome_words, alarm_words(*alarm))
                                          : fmt::format("{}, {}", alarm_words(*alarm), outcome_words);
}

} // namespace warpline
