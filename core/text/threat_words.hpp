#pragma once

#include "fleet/interception.hpp"
#include "solvers/threats.hpp"
#include "text/words.hpp"

namespace warpline {

/// As JSON spells it too: "flight", "jump" or "chunnel".
std::string_view approach_key(Approach approach);

/// "3 of 8 hostile ships in sight can get to 2 own planets and 1 own ship next turn."
std::string threat_sentence(const ThreatReport& report, bool all);

/// What the report assumes and cannot know, for the player to read once.
std::vector<std::string> threat_notes(const World& world, const ThreatReport& report);

/// "Planet 5 Farthing and ship 5 Quiet Word". Many ships are given by id alone.
std::string hotspot_title(const Hotspot& spot);

/// The hull's name, or "unknown hull".
std::string hull_text(const World& world, const Contact& ship);
/// Whether the ship's name says no more than its hull does.
bool is_named_for_its_hull(const World& world, const Contact& ship);

/// "ship 22 Iron Verdict (Missouri Class Battleship, The Sable League)"
std::string enemy_text(const World& world, const Contact& ship);

/// "Its heading leads to (2119,2045) next turn, and to Tallow in 3 turns."
std::string heading_sentence(const World& world, const std::optional<Heading>& heading);

/// "12 Patient Ox: warp 9, keeps 34 of 120 kt", and what the ship gives up.
std::string interception_text(const World& world, const Interception& interception);

/// "in 2 turns by jump", and for a ship that has moved on by then, where.
std::string arrival_text(const World& world, const Threatened& target, const Attacker& attacker);

} // namespace warpline
