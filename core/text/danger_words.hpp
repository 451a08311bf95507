#pragma once

#include "trips/alarm.hpp"
#include "turn/danger.hpp"
#include "turn/world.hpp"

#include <string>

namespace warpline {

/// As JSON spells it: "black-hole".
std::string_view danger_key(Danger::Kind kind);

/// What follows the ship's name: "flies into the star Gores in turn 2, and is destroyed".
std::string danger_text(const World& world, const Danger& danger);

/// A sentence for the first danger of each kind and source, without the mines that the turns show themselves.
std::vector<std::string> danger_lines(const World& world, const std::vector<Danger>& dangers,
                                      std::string_view ship = "the ship");

/// The same with the mines, for the whole trip of the ship that is called so.
std::vector<std::string> danger_lines(const World& world, const Trip& trip, std::string_view ship);

/// Short enough for a table: "86% web risk".
std::string alarm_words(const Alarm& alarm);

/// The outcome's words with the alarm's, the worse first: "86% web risk, arrives".
std::string with_alarm(std::string_view outcome_words, Outcome outcome, const std::optional<Alarm>& alarm);

} // namespace warpline
