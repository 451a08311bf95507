#pragma once

#include "live/offers.hpp"

namespace warpline {

/// Tells `inbox` and then `perils`. With `finds_fixes`, it goes on with the `fixes` of each card, and `safe`.
void tell_inbox(const LiveView& view, bool finds_fixes, const Tell& tell);

/// The plan in which that card of the inbox is left alone.
Plan with_card_left(const LiveTurn& turn, int card);

} // namespace warpline
