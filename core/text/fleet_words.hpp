#pragma once

#include "fleet/forecast.hpp"

namespace warpline {

/// Short enough for a table: "stops short".
std::string_view concern_words(Concern concern);

/// What follows the ship's name: "cannot tow without fuel".
std::string warning_text(const World& world, const Warning& warning);

/// "load 47 kt more"
std::string fix_text(const World& world, const Ship& ship, const Fix& fix);
std::vector<std::string> fix_texts(const World& world, const Ship& ship, const Warning& warning);

/// A sentence on the fuel that a fix lacks. Empty if there is nothing to tell.
std::string wanted_text(const Ship& ship, const Warning& warning);

/// The ship stays, with nothing to tell but what it does every turn.
bool is_idle(const ShipForecast& forecast);

/// "stays", "arrives empty", "3 turns to go"
std::string fate_words(const ShipForecast& forecast);

} // namespace warpline
