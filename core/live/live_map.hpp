#pragma once

#include "live/offers.hpp"

namespace warpline {

/// Tells the `trip` of an own ship with the orders that the client has, and then the `route` to take.
void tell_ship(const LiveView& view, int ship_id, const Tell& tell);

} // namespace warpline
