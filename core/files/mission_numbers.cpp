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
    case 12:
        return Mission::Swarm;
    default:
        return Mission::Unmodelled;
    }
}

struct ExtendedMission {
    Mission mission = Mission::Other;
    std::string_view name;
};

/// From ExtMissionsStartAt on.
constexpr auto extended_missions = std::to_array<ExtendedMission>({
    {Mission::BuildTorpedoes, "Build Torpedoes"},
    {Mission::LayMines, "Lay Minefield"},
    {Mission::LayWebs, "Lay Web Minefield"},
    {Mission::Scoop, "Scoop Torpedoes"},
    {Mission::GatherTorpedoes, "Gather-Build Torpedoes"},
    {Mission::Other, "Beam Down Credits"},
    {Mission::GiveTorpedoes, "Transfer Torpedoes"},
    {Mission::GiveFighters, "Transfer Fighters"},
    {Mission::Other, "Transfer Money"},
    {Mission::Cloak, "Standard Super Spy"},
    {Mission::Cloak, "Cloak"},
    {Mission::Other, ""},
    {Mission::GatherFighters, "Gather-Build Fighters"},
    {Mission::Other, "Beam Up Credits"},
    {Mission::BeamUpClans, "Beam Up Clans"},
    {Mission::BeamUpGoods, "Beam Up Multiple"},
    {Mission::LayMines, "Add Mines to Field"},
    {Mission::LayWebs, "Add Webs to Field"},
    {Mission::Training, "Training"},
    {Mission::Other, "Exchange Crew"},
    {Mission::RepairShip, "Repair Ship"},
});
constexpr int first_adding_to_field = 16;

/// Null for a number that PHost does not have.
const ExtendedMission* extended_mission(const MissionNumbers& numbers, int number) {
    const int offset = numbers.extended_from && number > MissionNumbers::last_standard
                           ? number - *numbers.extended_from
                           : -1;
    return offset >= 0 && offset < std::ssize(extended_missions) ? &extended_missions.at(offset) : nullptr;
}

bool is_special_mission(const MissionNumbers& numbers, int number) {
    return number == MissionNumbers::special || (number == 1 && numbers.explore_is_special) ||
           extended_mission(numbers, number) == &extended_missions[extended_special];
}

} // namespace

Mission MissionNumbers::resolve(int number, bool at_own_base) const {
    if (is_special_mission(*this, number)) {
        return special_mission(*this, at_own_base);
    }
    if (number <= last_standard) {
        return standard_mission(number);
    }
    if (const ExtendedMission* extended = extended_mission(*this, number)) {
        const bool is_barred =
            extended->mission == Mission::LayWebs && special_mission(*this, false) != Mission::LayWebs;
        return is_barred ? Mission::Other : extended->mission;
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
    if (is_special_mission(*this, number)) {
        return entry(by_race, special_race);
    }
    const ExtendedMission* extended = extended_mission(*this, number);
    return extended != nullptr ? extended->name : entry(standard, number);
}

void MissionNumbers::apply_arguments(Orders& orders, int player, int first, int second) const {
    const int number = orders.mission_in_game.value_or(NumberedMission{}).number;
    if (orders.has_target()) {
        orders.target = orders.mission == Mission::Tow ? second : first;
    }
    const ExtendedMission* extended = extended_mission(*this, number);
    if (extended == nullptr || is_special_mission(*this, number)) {
        return;
    }
    switch (orders.mission) {
    case Mission::LayMines:
    case Mission::LayWebs:
        orders.terms = extended >= &extended_missions[first_adding_to_field]
                           ? MissionTerms{.most = first, .field = second}
                           : MissionTerms{.most = first, .player = second != 0 ? second : player};
        break;
    case Mission::Scoop:
        orders.terms = {.most = first, .field = second};
        break;
    case Mission::GatherTorpedoes:
    case Mission::GatherFighters:
    case Mission::BeamUpClans:
        orders.terms = {.most = first};
        break;
    case Mission::GiveTorpedoes:
    case Mission::GiveFighters:
    case Mission::RepairShip:
        orders.target = first;
        orders.terms = {.most = second};
        break;
    default:
        break;
    }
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
