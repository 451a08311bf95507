#pragma once

#include "trips/order_change.hpp"
#include "turn/record.hpp"
#include "turn/world.hpp"

namespace warpline {

/// "Hiss", as the game has it, or else "Lay mines". Empty for a ship that has been given none.
std::string mission_title(const Orders& orders);

/// "cannot cloak with 12% damage"
std::string failure_text(const World& world, const Failure& failure);

/// "take on 30 kt", "give 30 kt to ship 2"
std::string handover_text(const Handover& handover);

/// "load 47 kt more", or for a ship other than `subject` "set ship 2 to warp 0".
std::string change_text(const World& world, const OrderChange& change, const Ship& subject);

/// A sentence for each change that lets `ship` fly a course of its own.
std::vector<std::string> own_course_notes(const OrderChanges& changes, const Ship& ship);

} // namespace warpline
