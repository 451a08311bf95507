#include "routing/fuel_table.hpp"

#include "base/limits.hpp"
#include "routing/ship_model.hpp"

#include <numeric>

namespace warpline::routing {
namespace {

/// So that a ramscoop gathers no more than on any other heading.
Passage shortened(Passage passage) {
    const bool surely_moves = passage.move.step != Offset{} && passage.move.needed <= passage.flight.fuel;
    const int surely =
        std::max(surely_moves ? 1 : 0, static_cast<int>(length(passage.move.step) - step_beyond_permitted));
    passage.move.step = passage.flight.waypoint = {surely, 0};
    return passage;
}

} // namespace

FuelTable::FuelTable(ShipModel& model, Fuel fuel)
    : model_(model), fuel_(fuel), longest_first_(model.moves().rings().size()),
      rows_by_stage_(model.stage(limits::route_turns) + 1) {
    std::iota(longest_first_.begin(), longest_first_.end(), 0);
    std::ranges::stable_sort(longest_first_, std::greater{},
                             [&](int ring) { return model.moves().rings()[ring].longest; });
}

const std::deque<FuelTable::Row>& FuelTable::rows(int turn, Kilotons fuel) {
    std::deque<Row>& rows = rows_by_stage_[model_.stage(turn)];
    while (std::ssize(rows) <= fuel.value) {
        add_row(turn, rows);
    }
    return rows;
}

std::vector<FuelTable::Trade> FuelTable::trades_in(const Row& row, Kilotons Entry::*left) const {
    std::vector<Trade> trades;
    for (const int ring : longest_first_) {
        const int kept = (row.by_ring[ring].*left).value;
        if (kept > (trades.empty() ? -1 : trades.back().left)) {
            trades.push_back({model_.moves().rings()[ring].longest + rounding_margin, kept, ring});
        }
    }
    trades.shrink_to_fit();
    return trades;
}

double FuelTable::length_if_short(const Row& row) const {
    return row.reach_if_short < 0 ? -1
                                  : std::min(model_.moves().longest() + rounding_margin,
                                             row.reach_if_short + step_beyond_permitted);
}

void FuelTable::add_row(int turn, std::deque<Row>& rows) {
    const World& world = model_.world();
    const MovementRules& rules = world.rules().movement;
    const std::vector<Ring>& rings = model_.moves().rings();
    Stepper& stepper = model_.stepper();
    const Kilotons kept{static_cast<int>(rows.size())};
    Row& row = rows.emplace_back(
        rows.empty() ? Row{std::vector<Entry>(rings.size())}
                     : Row{.by_ring = rows.back().by_ring, .reach_if_short = rows.back().reach_if_short});
    row.least_left = {limits::mass};
    const Stepper::Ready* ready = nullptr;
    Departure ship;
    for (std::size_t i = 0; i < rings.size(); ++i) {
        const Ring& ring = rings[i];
        if (i == 0 || ring.warp != rings[i - 1].warp) {
            ready = &stepper.ready_in_the_open(model_.usual_state(turn), kept, ring.warp);
            ship = ready->departure;
            ship.mass -= fuel_ == Fuel::Weightless ? ship.fuel : 0_kt;
        }
        if (ready->events.has_any(model_.forbidden()) || (ring.warp > ship.top_warp && ring.longest > 0)) {
            continue;
        }
        Passage passage = travel(world, ship, ring.warp, ring.cheapest_waypoint);
        const bool paid = passage.move.needed <= ship.fuel;
        const bool adrift = is_adrift(rules, passage.flight);
        const bool as_planned = (paid || adrift) && passage.move.step == ring.cheapest_step;
        // The accurate model's price rises within a ring.
        const Passage dearest = rules.is_accurate() || !as_planned
                                    ? travel(world, ship, ring.warp, ring.longest_waypoint)
                                    : passage;
        if (kept > 0_kt || dearest.move.step != Offset{}) {
            row.least_left = std::min(row.least_left, stepper.fuel_after(*ready, shortened(dearest)));
        }
        if (dearest.move.needed > ship.fuel || adrift) {
            row.reach_if_short =
                std::max(row.reach_if_short,
                         std::min(ring.longest, permitted_reach(rules, dearest.flight, dearest.move)));
        }
        if (!as_planned) {
            continue;
        }
        // A ramscoop gathers the most on the ring's longest hop.
        passage.flight.waypoint = ring.longest_waypoint;
        passage.move.step = ring.longest_step;
        const Kilotons left = stepper.fuel_after(*ready, passage);
        const bool runs_dry =
            ready->events.has(Event::RanDry) || (ship.fuel > 0_kt && passage.move.fuel_left == 0_kt);
        Entry& entry = row.by_ring[i];
        if (!runs_dry && left > 0_kt && left >= entry.left) {
            entry.left = left;
            entry.kept = kept;
        }
        entry.arriving = std::max(entry.arriving, paid ? left : Kilotons{-1});
    }
    row.trades = trades_in(row, &Entry::left);
    row.last_trades = trades_in(row, &Entry::arriving);
}

} // namespace warpline::routing
