#include "files/mission_numbers.hpp"

#include <algorithm>

namespace warpline {
namespace {

constexpr int extended_special = 11;

Mission standard_mission(int number) {
    static const std::map<int, Mission> with_effect = {
        {2, Mission::Sweep},
        {3, Mission::LayMines},
        {6, Mission::Colonize},
        {7, Mission::Tow},
        {8, Mission::Intercept},
        {10, Mission::Cloak},
        {11, Mission::BeamUpFuel},
        {12, Mission::BeamUpDuranium},
        {13, Mission::BeamUpTritanium},
        {14, Mission::BeamUpMolybdenum},
        {15, Mission::BeamUpSupplies},
    };
    const auto found = with_effect.find(number);
    return found != with_effect.end() ? found->second : Mission::Other;
}

Mission special_mission(const MissionNumbers& numbers, bool at_own_base) {
    switch (numbers.special_race) {
    case 1: // super refit exchanges parts for those in the base's store
        return at_own_base ? Mission::Unmodelled : Mission::Other;
    case 2:  // hiss
    case 4:  // pillage
    case 8:  // dark sense
    case 10: // ground attack
        return Mission::Other;
    case 3: // super spy
        return Mission::Cloak;
    case 5:
        return Mission::Rob;
    case 6:
        return Mission::SelfRepair;
    case 7:
        return numbers.webs ? Mission::LayWebs : Mission::Other;
    case 9:
    case 11:
        return Mission::BuildFighters;
    default:
        return Mission::Unmodelled;
    }
}

Mission extended_mission(int offset, Mission special) {
    switch (offset) {
    case 0:
        return Mission::BuildTorpedoes;
    case 9: // standard super spy
    case 10:
        return Mission::Cloak;
    case extended_special:
        return special;
    case 18:
        return Mission::Training;
    default:
        return Mission::Unmodelled;
    }
}

} // namespace

Race race_numbered(int number) {
    static const std::map<int, Race> races = {
        {2, Race::Lizard}, {9, Race::Robot}, {10, Race::Rebel}, {11, Race::Colonies}, {12, Race::Horwasp}};
    const auto found = races.find(number);
    return found != races.end() ? found->second : Race::Other;
}

Mission MissionNumbers::resolve(int number, bool at_own_base) const {
    if (number == special || (number == 1 && explore_is_special)) {
        return special_mission(*this, at_own_base);
    }
    if (number <= last_standard) {
        return standard_mission(number);
    }
    if (extended_from) {
        return extended_mission(number - *extended_from, special_mission(*this, at_own_base));
    }
    return Mission::Unmodelled; // an add-on may give it a meaning
}

std::string_view MissionNumbers::name(int number) const {
    static constexpr std::array<std::string_view, last_standard + 1> standard{"None",
                                                                              "Explore",
                                                                              "Mine Sweep",
                                                                              "Lay Mines",
                                                                              "Kill",
                                                                              "Sensor Sweep",
                                                                              "Colonize",
                                                                              "Tow",
                                                                              "Intercept",
                                                                              "",
                                                                              "Cloak",
                                                                              "Beam Up Fuel",
                                                                              "Beam Up Duranium",
                                                                              "Beam Up Tritanium",
                                                                              "Beam Up Molybdenum",
                                                                              "Beam Up Supplies"};
    static constexpr std::array<std::string_view, 13> by_race{
        "",         "Super Refit", "Hiss",           "Super Spy",     "Pillage",        "Rob",  "Self Repair",
        "Lay Webs", "Dark Sense",  "Build Fighters", "Ground Attack", "Build Fighters", "Swarm"};
    const auto entry = [](const auto& names, int index) {
        return index >= 0 && index < std::ssize(names) ? names[index] : std::string_view();
    };
    const bool is_special = number == special || (number == 1 && explore_is_special) ||
                            (extended_from && number == *extended_from + extended_special);
    return is_special ? entry(by_race, special_race) : entry(standard, number);
}

std::vector<Position> own_base_positions(const Game& game) {
    std::vector<Position> positions;
    for (const Planet& planet : game.planets) {
        if (planet.base && planet.owner == game.player) {
            positions.push_back(planet.position);
        }
    }
    std::sort(positions.begin(), positions.end());
    return positions;
}

} // namespace warpline
