#pragma once

#include "solvers/threats.hpp"
#include "text/words.hpp"

namespace warpline {

/// As JSON spells it too: "flight", "jump" or "chunnel".
std::string_view approach_key(Approach approach);

/// "3 of 8 hostile ships in sight can get to 2 own planets and 1 own ship next turn."
std::string threat_sentence(const ThreatReport& report, bool with_friends);

/// What the report assumes and cannot know, for the player to read once.
std::vector<std::string> threat_notes(const World& world, const ThreatReport& report);

/// "Planet 5 Farthing and ship 5 Quiet Word". Many ships are given by id alone.
std::string hotspot_title(const Hotspot& spot);

/// The hull's name, or "unknown hull".
std::string hull_text(const World& world, const Contact& ship);
/// "in 2 turns by jump", and for a ship that has moved on by then, where.
std::string arrival_text(const World& world, const Threatened& target, const Attacker& attacker);

} // namespace warpline
