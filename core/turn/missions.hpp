#pragma once

#include "game/game.hpp"

// Missions by the names that a player gives them.
namespace warpline {

std::string mission_key(const MissionType& type);
/// The name of the plainest mission with this effect.
std::string_view mission_key(Mission effect);

/// Of every host and race, each once.
std::vector<std::string> mission_keys();
/// The name that `text` spells, as "Lay Mines" does "lay-mines". Empty if it is none.
std::string mission_key_for(std::string_view text);

/// The one of this name that the ship has in this game, or else that any game has. Null if there is none.
const MissionType* find_mission(std::string_view key, const Ship& ship, const Game& game);

MissionOrder mission_of(const Orders& orders);

/// An order without a name keeps the ship's mission, and one without a target keeps its target. A mission
/// that the ship cannot have is given all the same, as a what-if.
void give_mission(Ship& ship, const Game& game, MissionOrder order);

/// Why a ship cannot be given a mission.
enum class MissionLack { NotInGame, Hull, Command };

std::optional<MissionLack> lack_for(const MissionType& type, const Ship& ship, const Game& game);

/// Those that the host, the race and the hull are known to allow, each name once.
std::vector<const MissionType*> missions_for(const Ship& ship, const Game& game);

/// "torpedoes", "player": what each of an extended mission's parameters is, as far as it has them.
std::vector<std::string_view> parameter_names(const MissionType& type);

} // namespace warpline
