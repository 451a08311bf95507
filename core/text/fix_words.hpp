#pragma once

#include <string>
#include <vector>

#include "fleet/inbox.hpp"

namespace warpline {

/// What to do, what that costs and what risk remains: "load 47 kt more: arrives as planned, with 31 kt".
std::string fix_text(const World& world, const Fix& fix);

/// The same, by ship if the card has several.
std::string fix_text(const World& world, const Card& card, const CardFix& fix);

/// A sentence on the fuel that a fix lacks. Empty if there is nothing to tell.
std::string wanted_text(const Warning& warning, const WaysOut& ways);

/// Why ships of the card have no fix, and what fuel they lack. Empty if there is nothing to tell.
std::string impasse_text(const World& world, const Inbox& inbox, const Card& card);

/// What the player should be asked about before taking the fix: "Ship 7 Mule then crosses mines, ..."
std::vector<std::string> grave_risk_lines(const World& world, const Inbox& inbox, const CardFix& fix);

} // namespace warpline
