#pragma once

#include "trips/trip.hpp"

// The wording that the command line and the planner share.
namespace warpline {

/// "(25,0)"
std::string point_text(Position at);
/// "Fantasia (1273,1548)", or just the point.
std::string place_name(const World& world, Position at);
/// "12%", and never a rounded 0% or 100%.
std::string percent_text(double chance);
/// "92 to 221 and 225 kt"
std::string ranges_text(const std::vector<MassRange>& ranges);

/// As JSON and CSV spell it: "arrives-empty".
std::string_view outcome_key(Outcome outcome);
/// "arrives empty"
std::string_view outcome_words(Outcome outcome);

/// "exact" or "estimate"
std::string_view confidence_key(Doubts doubts);
std::vector<std::string> reasons(Doubts doubts);

/// "cloaked", "tows ship 13", "warp well".
std::vector<std::string> event_words(const TurnRecord& turn);

/// The answer in one sentence.
std::string headline(const World& world, const Trip& trip);

/// The orders that a player has to take back before the ship can fly a course of its own.
std::vector<std::string> orders_set_aside(const World& world, const Ship& ship, bool jump_too);

} // namespace warpline
