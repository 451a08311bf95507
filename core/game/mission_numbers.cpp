#include "game/mission_numbers.hpp"

#include <algorithm>

namespace warpline {
namespace {

using Family = MissionType::Family;

constexpr int explore_number = 1;
constexpr int kill_number = 4;
constexpr int extended_special = 11;

constexpr int crystals = 7;

const MissionType* find_type(Family family, int index) {
    const auto found = std::ranges::find_if(mission_types(), [&](const MissionType& type) {
        return type.family == family && type.index == index;
    });
    return found != mission_types().end() ? &*found : nullptr;
}

Mission effect_for(const MissionNumbers& numbers, const MissionType& type) {
    const bool is_barred =
        type.effect == Mission::LayWebs && (numbers.special_race != crystals || !numbers.webs);
    return is_barred ? Mission::Other : type.effect;
}

} // namespace

std::span<const MissionType> mission_types() {
    using enum MissionType::Family;
    using M = Mission;
    using G = MissionType::Gear;
    using P = MissionType::Parameter;
    static constexpr auto types = std::to_array<MissionType>({
        {Standard, 0, "None"},
        {Standard, explore_number, "Explore"},
        {Standard, 2, "Mine Sweep", M::Sweep},
        {Standard, 3, "Lay Mines", M::LayMines, G::Launchers},
        {Standard, kill_number, "Kill"},
        {Standard, 5, "Sensor Sweep"},
        {Standard, 6, "Colonize", M::Colonize},
        {Standard, 7, "Tow", M::Tow, G::TowBeam, {P::None, P::Ship}},
        {Standard, 8, "Intercept", M::Intercept, G::None, {P::Ship}},
        {Standard, 10, "Cloak", M::Cloak, G::Cloak},
        {Standard, 11, "Beam Up Fuel", M::BeamUpFuel},
        {Standard, 12, "Beam Up Duranium", M::BeamUpDuranium},
        {Standard, 13, "Beam Up Tritanium", M::BeamUpTritanium},
        {Standard, 14, "Beam Up Molybdenum", M::BeamUpMolybdenum},
        {Standard, 15, "Beam Up Supplies", M::BeamUpSupplies},

        {Special, 1, "Super Refit", M::Refit},
        {Special, 2, "Hiss"},
        {Special, 3, "Super Spy", M::Cloak, G::Cloak},
        {Special, 4, "Pillage"},
        {Special, 5, "Rob", M::Rob, G::Beams},
        {Special, 6, "Self Repair", M::SelfRepair},
        {Special, crystals, "Lay Webs", M::LayWebs, G::Launchers},
        {Special, 8, "Dark Sense"},
        {Special, 9, "Build Fighters", M::BuildFighters, G::Bays},
        {Special, 10, "Ground Attack"},
        {Special, 11, "Build Fighters", M::BuildFighters, G::Bays},
        {Special, 12, "Swarm", M::Swarm},

        {Extended, 0, "Build Torpedoes", M::BuildTorpedoes, G::Launchers},
        {Extended, 1, "Lay Minefield", M::LayMines, G::Launchers, {P::Torpedoes, P::Player}},
        {Extended, 2, "Lay Web Minefield", M::LayWebs, G::Launchers, {P::Torpedoes, P::Player}},
        {Extended, 3, "Scoop Torpedoes", M::Scoop, G::Launchers, {P::Torpedoes, P::Field}},
        {Extended, 4, "Gather-Build Torpedoes", M::GatherTorpedoes, G::Launchers, {P::Torpedoes}},
        {Extended, 5, "Beam Down Credits", M::Other, G::None, {P::Other, P::Other}},
        {Extended, 6, "Transfer Torpedoes", M::GiveTorpedoes, G::Launchers, {P::Ship, P::Torpedoes}},
        {Extended, 7, "Transfer Fighters", M::GiveFighters, G::Bays, {P::Ship, P::Fighters}},
        {Extended, 8, "Transfer Money", M::Other, G::None, {P::Other, P::Other}},
        {Extended, 9, "Standard Super Spy", M::Cloak, G::NotKnown},
        {Extended, 10, "Cloak", M::Cloak, G::Cloak},
        {Extended, 12, "Gather-Build Fighters", M::GatherFighters, G::Bays, {P::Fighters}},
        {Extended, 13, "Beam Up Credits", M::Other, G::None, {P::Other, P::Other}},
        {Extended, 14, "Beam Up Clans", M::BeamUpClans, G::None, {P::Clans}},
        {Extended, 15, "Beam Up Multiple", M::BeamUpGoods, G::Command},
        {Extended, 16, "Add Mines to Field", M::LayMines, G::Launchers, {P::Torpedoes, P::Field}},
        {Extended, 17, "Add Webs to Field", M::LayWebs, G::Launchers, {P::Torpedoes, P::Field}},
        {Extended, 18, "Training", M::Training, G::None, {P::Supplies}},
        {Extended, 19, "Exchange Crew", M::Other, G::None, {P::Other, P::Other}},
        {Extended, 20, "Repair Ship", M::RepairShip, G::Repairs, {P::Ship}},

        {Nu, 15, "Repair Ship", M::RepairShip, G::NotKnown, {P::Ship}},
        {Nu, 16, "Destroy Planet", M::Anchored, G::None, {}, 44},
        {Nu, 17, "Tantrum", M::Unmodelled, G::None, {}, 0, 111},
        {Nu, 18, "Send Fighters", M::SendFighters, G::Bays, {P::Ship}, 57},
        {Nu, 19, "Receive Fighters", M::ReceiveFighters, G::Bays, {}, 57},
        {Nu, 20, "Cloak and Intercept", M::CloakAndIntercept, G::Cloak, {P::Ship}},
        {Nu, 21, "Push Minefield", M::Unmodelled, G::NotKnown},
        {Nu, 22, "Pull Minefield", M::Unmodelled, G::NotKnown},
        {Nu, 23, "Enter Wormhole", M::EnterWormhole},
        {Nu, 24, "Load Artifact", M::Unmodelled, G::NotKnown},
        {Nu, 25, "Transfer Artifact", M::Unmodelled, G::NotKnown},
        {Nu, 26, "Build Robots", M::BuildRobots, G::None, {}, 71},
        {Nu, 27, "Hide in Warp Well", M::Unmodelled, G::NotKnown},
        {Nu, 28, "Lay Hidden Mines", M::LayHiddenMines, G::Launchers, {}, 85},
        {Nu, 29, "Call to Hive", M::CallToHive, G::None, {}, 86},
        {Nu, 30, "Stack Ships", M::Anchored, G::None, {}, 87},
        {Nu, 33, "Interdict", M::Unmodelled, G::None, {}, 0, 123},
        {Nu, 34, "Build Fighters", M::Unmodelled, G::None, {}, 0, 30},
    });
    return types;
}

const MissionType* MissionNumbers::type_of(int number) const {
    const int in_host = are_of_nu ? number + 1 : number;
    if (in_host == special || (in_host == explore_number && explore_is_special)) {
        return find_type(Family::Special, special_race);
    }
    if (in_host <= last_standard) {
        return find_type(Family::Standard, std::max(in_host, 0));
    }
    if (are_of_nu) {
        return find_type(Family::Nu, number);
    }
    if (!extended_from) {
        return nullptr;
    }
    return number - *extended_from == extended_special ? find_type(Family::Special, special_race)
                                                       : find_type(Family::Extended, number - *extended_from);
}

std::optional<int> MissionNumbers::number_of(const MissionType& type) const {
    const int shift = are_of_nu ? 1 : 0;
    int number = type.index;
    if (type.family == Family::Standard) {
        number -= shift;
    } else if (type.family == Family::Special) {
        number = explore_is_special ? explore_number : special - shift;
    } else if (type.family == Family::Extended) {
        number += extended_from.value_or(0);
    }
    const bool is_had = number >= 0 && type_of(number) == &type && effect_for(*this, type) == type.effect;
    return is_had ? std::optional(number) : std::nullopt;
}

void MissionNumbers::set(Orders& orders, int number, std::array<int, 2> arguments, int player) const {
    const MissionType* type = type_of(number);
    orders.set_mission(type != nullptr ? effect_for(*this, *type) : Mission::Unmodelled);
    if (type == nullptr) {
        orders.mission_in_game = {.number = number, .parameters = arguments};
        return;
    }
    orders.mission_in_game = {number, type->title, type == find_type(Family::Standard, kill_number)};
    apply_arguments(orders, *type, arguments, player);
}

void apply_arguments(Orders& orders, const MissionType& type, std::array<int, 2> arguments, int player) {
    using enum MissionType::Parameter;
    MissionTerms terms;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const int value = arguments.at(i);
        switch (type.parameters.at(i)) {
        case None:
            arguments.at(i) = 0; // left over from an earlier mission
            break;
        case Ship:
            orders.target = value;
            break;
        case Torpedoes:
        case Fighters:
        case Clans:
            terms.most = value;
            orders.terms = terms;
            break;
        case Player:
            terms.player = value != 0 ? value : player;
            orders.terms = terms;
            break;
        case Field:
            terms.field = value;
            orders.terms = terms;
            break;
        case Supplies:
        case Other:
            break;
        }
    }
    if (type.family == Family::Extended && orders.mission_in_game) {
        orders.mission_in_game->parameters = arguments;
    }
}

} // namespace warpline
