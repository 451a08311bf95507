#pragma once

#include "game/ship.hpp"

#include <span>

// Every mission that a host knows, and the number that it has for one player.
namespace warpline {

struct MissionType {
    /// Says how `index` is to be read: as HOST's number, as the race whose special mission this is, as the
    /// place among PHost's extended missions, or as the number on Planets.nu.
    enum class Family { Standard, Special, Extended, Nu };
    /// What a ship needs for the mission. Of some, no source says which ships have them.
    enum class Gear { None, Beams, Launchers, Bays, Cloak, TowBeam, Repairs, Command, NotKnown };
    /// `Other` is passed on as it is given, since its meaning is not known.
    enum class Parameter { None, Ship, Torpedoes, Fighters, Clans, Supplies, Player, Field, Other };

    Family family = Family::Standard;
    int index = 0;
    std::string_view title; ///< "Lay Mines"
    Mission effect = Mission::Other;
    Gear needs = Gear::None;
    /// A ship's record holds the first where it holds whom to intercept, and the second where whom to tow.
    std::array<Parameter, 2> parameters{};
    int advantage = 0; ///< this and the next: needed on Planets.nu
    int hull = 0;
};

std::span<const MissionType> mission_types();

/// What a mission's number means for one player.
struct MissionNumbers {
    static constexpr int special = 9;
    static constexpr int last_standard = 15;

    int special_race = 0;             ///< whose special mission the player has
    bool webs = true;                 ///< web mines can be laid
    bool explore_is_special = false;  ///< in SRace games
    std::optional<int> extended_from; ///< the first of PHost's extended missions, if they are allowed
    bool are_of_nu = false;           ///< Planets.nu counts the standard missions from 0, and lacks "None"

    /// Null for a number that only an add-on or a later host knows.
    const MissionType* type_of(int number) const;
    /// Nothing if the player's host or race lacks the mission.
    std::optional<int> number_of(const MissionType& type) const;

    /// Gives `orders` the mission with this number. `arguments` are in the order of MissionType::parameters.
    void set(Orders& orders, int number, std::array<int, 2> arguments, int player) const;
};

/// Gives `orders` the target and the terms that the arguments stand for.
void apply_arguments(Orders& orders, const MissionType& type, std::array<int, 2> arguments, int player);

} // namespace warpline
