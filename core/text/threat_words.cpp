#include "text/threat_words.hpp"

#include "base/text.hpp"
#include "text/words.hpp"

#include <fmt/core.h>

namespace warpline {

std::string_view approach_key(Approach approach) {
    static constexpr std::array<std::string_view, 3> keys{"flight", "jump", "chunnel"};
    return keys.at(static_cast<std::size_t>(approach));
}

std::string threat_sentence(const ThreatReport& report, bool with_friends) {
    const std::string_view kind = with_friends ? "foreign" : "hostile";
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

std::string arrival_text(const World& world, const Threatened& target, const Attacker& attacker) {
    return fmt::format("in {} by {}{}", counted(attacker.turns, "turn"), approach_key(attacker.by),
                       attacker.at == target.position() ? "" : ", at " + place_name(world, attacker.at));
}

} // namespace warpline
