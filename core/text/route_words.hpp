#pragma once

#include "advice/wishes.hpp"
#include "text/field_hint.hpp"

#include <string>
#include <vector>

// Words for routes. With `spelling`, advice to allow something names the field that does.

namespace warpline {

/// What to do, in words that a player can act on: "Warp 9 to Tallow: 2 turns, 84 kt of your 480."
std::string route_text(const World& world, const Wishes& wishes, const Option& route);

/// Only the orders of that: "load 20 kt, then warp 9 to Tallow".
std::string route_orders_text(const World& world, const Option& route);

/// That for the recommended route, or why there is none.
std::string route_sentence(const World& world, const Wishes& wishes, const Answer& front,
                           FieldSpelling spelling = nullptr);

/// What to do before entering the orders, or why there are none.
std::vector<std::string> route_notes(const Ship& ship, const Answer& front, FieldSpelling spelling = nullptr);

/// What the search has not proven, and why.
std::vector<std::string> unproven_notes(const Answer& front);

/// What comes of the fuel that the ship has beyond the route's load. Empty if it can put all of that down.
std::string surplus_note(const Option& route);

/// "120 + 85" with the fuel that is taken on later.
std::string load_text(const Option& route);

} // namespace warpline
