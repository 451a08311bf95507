#pragma once

#include "text/doubt_words.hpp"
#include "trips/trip.hpp"

// Words for places, figures and trips.
namespace warpline {

/// Empty in a game without fuel.
std::string if_fuel(const World& world, std::string words);

/// "(25,0)"
std::string point_text(Position at);
/// "Fantasia (1273,1548)", or just the point.
std::string place_name(const World& world, Position at);
/// "Fantasia", or the point.
std::string short_place_name(const World& world, Position at);

/// "ship 7 Mule", own or foreign.
std::string named_ship(const Game& game, int id);

/// "ships 3, 7 and 12"
std::string ship_ids_text(const std::vector<int>& ids);

/// "400 clans", "30 kt of fuel", "200 megacredits"
std::string amount_text(Commodity good, Kilotons amount);
/// "a, b and c"
std::string listed(std::vector<std::string> parts);

/// With a capital letter. It is for our own words, which are ASCII.
std::string as_a_start(std::string words);

/// The race's name, or "player 4".
std::string owner_text(const Game& game, int owner);

/// "ship 21 Fat Purse of The Sable League"
std::string foreign_title(const World& world, const Contact& ship);

/// "12%", and never a rounded 0% or 100%.
std::string percent_text(double chance);
/// With its article: "an 8%".
std::string a_percent_text(double chance);
/// "92 to 221 and 225 kt"
std::string ranges_text(const std::vector<MassRange>& ranges);

/// The one name that it has in every table, card and JSON: "cloak fails".
std::string_view event_name(Event event);

/// As JSON and CSV spell it: "arrives-empty".
std::string_view outcome_key(Outcome outcome);
/// "arrives empty"
std::string_view outcome_words(Outcome outcome);

/// The same, or "never arrives", "misses the waypoint" or "is lost".
std::string_view outcome_words(Trip::End how, Outcome outcome);

/// The same, or "stays".
std::string_view outcome_words(const Trip& trip);

/// "cloaked", "tows ship 13", "warp well".
std::vector<std::string> event_words(const TurnRecord& turn);

/// The same, with a foreign ship by its name and owner.
std::vector<std::string> event_words(const World& world, const Ship& ship, const TurnRecord& turn);

/// The answer in one sentence.
std::string headline(const World& world, const Trip& trip);

} // namespace warpline
