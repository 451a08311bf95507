#include "routing/fuel_table.hpp"

namespace warpline::routing {

std::optional<Kilotons> fuel_after_paying(const World& world, const Departure& ship, const Passage& passage) {
    if (passage.move.needed > ship.fuel || ship.fuel == 0_kt) {
        return std::nullopt;
    }
    const Kilotons left = fuel_after(world, ship, passage);
    return passage.move.fuel_left == 0_kt && left > 0_kt ? std::nullopt : std::optional(left);
}

const std::vector<FuelTable::Entry>& FuelTable::row(int turn, Kilotons fuel) {
    const World& world = vessel_.world();
    auto& rows = rows_by_stage_[vessel_.stage(turn)];
    while (std::ssize(rows) <= fuel.value) {
        const Kilotons kept{static_cast<int>(rows.size())};
        std::vector<Entry> entries = rows.empty() ? std::vector<Entry>(moves_.rings().size()) : rows.back();
        const Departure* ship = vessel_.departure(turn, kept);
        for (std::size_t i = 0; ship != nullptr && i < entries.size(); ++i) {
            const Ring& ring = moves_.rings()[i];
            if (ring.warp > ship->top_warp && ring.longest > 0) {
                continue;
            }
            Passage passage = travel(world, *ship, ring.warp, ring.cheapest_waypoint);
            // A ramscoop gathers the most on the ring's longest hop.
            passage.flight.waypoint = ring.longest_waypoint;
            passage.move.step = ring.longest_step;
            const Kilotons left = fuel_after_paying(world, *ship, passage).value_or(0_kt);
            if (passage.move.needed <= ship->fuel && ship->fuel > 0_kt && left >= entries[i].left) {
                entries[i] = {left, kept};
            }
        }
        rows.push_back(std::move(entries));
    }
    return rows[fuel.value];
}

} // namespace warpline::routing
