#include "text/threat_words.hpp"

#include "base/names.hpp"
#include "base/text.hpp"
#include "text/order_words.hpp"
#include "text/words.hpp"

#include <fmt/core.h>

namespace warpline {

std::string_view approach_key(Approach approach) {
    static constexpr std::array<std::string_view, 3> keys{"flight", "jump", "chunnel"};
    return keys.at(static_cast<std::size_t>(approach));
}

std::string threat_sentence(const ThreatReport& report, bool all) {
    const std::string_view kind = all ? "foreign" : "armed hostile";
    if (report.foreign_ships == 0) {
        return fmt::format("No {} ship is in sight.", kind);
    }
    std::set<const Contact*> attackers;
    std::vector<std::string> targets;
    for (const auto& [list, noun] :
         {std::pair(&report.planets, "planet"), std::pair(&report.ships, "ship")}) {
        for (const Threatened& each : *list) {
            for (const Attacker& attacker : each.attackers) {
                attackers.insert(attacker.ship);
            }
        }
        if (!list->empty()) {
            targets.push_back(counted(std::ssize(*list), fmt::format("own {}", noun)));
        }
    }
    const std::string seen = counted(report.foreign_ships, fmt::format("{} ship", kind));
    const std::string when = report.turns == 1 ? "next turn" : fmt::format("within {} turns", report.turns);
    if (targets.empty()) {
        return fmt::format("No own planet or ship is in reach of the {} in sight {}.", seen, when);
    }
    return fmt::format("{} of {} in sight can get to {} {}.", attackers.size(), seen,
                       joined(targets, " and "), when);
}

std::vector<std::string> threat_notes(const World& world, const ThreatReport& report) {
    std::vector<std::string> notes{"Cloaked ships cannot be seen, and are not counted."};
    if (report.foreign_ships > 0) {
        notes.push_back(fmt::format("Each ship is given warp 9{} and all that its hull may do. Tows and "
                                    "storms could take it farther.",
                                    if_fuel(world, ", fuel to spare")));
    }
    if (world.game().bare_result) {
        notes.emplace_back("This is a bare result: own ships follow the orders left over from last turn.");
    }
    Doubts about_the_map;
    about_the_map.add_if(report.doubts.has(Doubt::NoMap), Doubt::NoMap);
    about_the_map.add_if(report.doubts.has(Doubt::WrongMap), Doubt::WrongMap);
    for (const std::string& reason : reasons(about_the_map)) {
        notes.push_back(fmt::format("Estimate: {}.", reason));
    }
    return notes;
}

std::string hotspot_title(const Hotspot& spot) {
    constexpr std::size_t most_named = 2;
    std::vector<std::string> ships;
    ships.reserve(spot.ships.size());
    for (const Threatened* ship : spot.ships) {
        ships.push_back(std::to_string(ship->id) + (spot.ships.size() > most_named ? "" : " " + ship->name));
    }
    const std::string rest = fmt::format("{} {}", ships.size() > 1 ? "s" : "", joined(ships, ", "));
    if (spot.planet == nullptr) {
        return "Ship" + rest;
    }
    return fmt::format("Planet {} {}{}", spot.planet->id, spot.planet->name,
                       ships.empty() ? "" : " and ship" + rest);
}

std::string hull_text(const World& world, const Contact& ship) {
    const Hull* hull = world.hull_of(ship);
    return hull != nullptr ? hull->name : "unknown hull";
}

bool is_named_for_its_hull(const World& world, const Contact& ship) {
    const Hull* hull = world.hull_of(ship);
    // Classic files cut a name after 20 letters.
    return ship.name.empty() || (hull != nullptr && name_key(hull->name).starts_with(name_key(ship.name)));
}

std::string enemy_text(const World& world, const Contact& ship) {
    return fmt::format("ship {}{} ({}, {})", ship.id,
                       is_named_for_its_hull(world, ship) ? "" : " " + ship.name, hull_text(world, ship),
                       owner_text(world.game(), ship.owner));
}

std::string heading_sentence(const World& world, const std::optional<Heading>& heading) {
    if (!heading) {
        return "It shows no heading, and is taken to stay.";
    }
    const bool goes_on = heading->planet != nullptr && heading->planet->position != heading->next;
    return fmt::format("Its heading leads to {} next turn{}.", place_name(world, heading->next),
                       goes_on ? fmt::format(", and to {} in {}",
                                             short_place_name(world, heading->planet->position),
                                             counted(heading->turns, "turn"))
                               : "");
}

std::string interception_text(const World& world, const Interception& interception) {
    const Ship& ship = *find_id(world.game().ships, interception.change.ship);
    std::vector<std::string> parts{fmt::format("warp {}", interception.change.warp.value().value)};
    const auto add = [&](bool applies, std::string words) {
        if (applies) {
            parts.push_back(std::move(words));
        }
    };
    add(world.has_fuel(), fmt::format("keeps {} of {} kt", interception.fuel_left.value, ship.fuel.value));
    add(interception.mine_risk > 0, "mine risk " + percent_text(interception.mine_risk));
    add(!ship.design.is_armed(), "unarmed");
    add(ship.orders.mission != Mission::Other, "ends " + mission_title(ship.orders));
    add(ship.destination() != ship.position && !ship.orders.intercepts(),
        "gives up the way to " + short_place_name(world, ship.destination()));
    return fmt::format("{} {}: {}", ship.id, ship.name, joined(parts, ", "));
}

std::string arrival_text(const World& world, const Threatened& target, const Attacker& attacker) {
    return fmt::format("in {} by {}{}", counted(attacker.turns, "turn"), approach_key(attacker.by),
                       attacker.at == target.position() ? "" : ", at " + place_name(world, attacker.at));
}

} // namespace warpline
