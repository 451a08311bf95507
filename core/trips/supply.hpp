#pragma once
// TEMPORARY, never committed
#include "turn/world.hpp"
namespace warpline {
inline Kilotons stock_to_be_had(const World&, const Planet& p) {
    return p.surface ? p.surface->fuel : 0_kt;
}
inline Kilotons fuel_to_be_had(const World& w, const Ship& s) {
    auto* p = w.space().planet_at(s.position);
    return std::max(
        s.fuel,
        std::min(s.design.tank, s.fuel + (p && p->owner == w.game().player ? stock_to_be_had(w, *p) : 0_kt)));
}
} // namespace warpline
