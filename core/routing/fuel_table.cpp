#include "routing/fuel_table.hpp"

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

/// A ramscoop gathers the most on the ring's longest hop.
Passage lengthened(Passage passage, const Ring& ring) {
    passage.flight.waypoint = ring.longest_waypoint;
    passage.move.step = ring.longest_step;
    return passage;
}

} // namespace

FuelTable::FuelTable(ShipModel& model, Fuel fuel)
    : model_(model), fuel_(fuel), longest_first_(model.moves().rings().size()),
      stages_(model.stage(limits::route_turns) + 1) {
    std::iota(longest_first_.begin(), longest_first_.end(), 0);
    std::ranges::stable_sort(longest_first_, std::greater{},
                             [&](int ring) { return model.moves().rings()[ring].longest; });
}

const std::deque<FuelTable::Row>& FuelTable::rows(int turn, Kilotons fuel) {
    Stage& stage = stages_[model_.stage(turn)];
    while (std::ssize(stage.rows) <= fuel.value) {
        add_row(turn, stage);
    }
    return stage.rows;
}

void FuelTable::PaidMoves::set_out(const MovementRules& rules, const Departure& ship, Warp warp) {
    Departure before = std::exchange(ships_[warp.value], ship);
    const bool weighs_the_same =
        rules.mass_in_tens != nullptr && before.fuel > 0_kt && ship.fuel >= before.fuel &&
        rules.mass_in_tens(before.mass, before.towed) == rules.mass_in_tens(ship.mass, ship.towed);
    before.mass = ship.mass;
    before.fuel = ship.fuel;
    bills_[warp.value] += weighs_the_same && before == ship && !ship.ready_to_jump ? 0 : 1;
}

const Passage& FuelTable::PaidMoves::passage(const World& world, const std::vector<Ring>& rings,
                                             std::size_t ring) {
    known_.resize(rings.size());
    const Warp warp = rings[ring].warp;
    const Departure& ship = ships_[warp.value];
    auto& [bill, known] = known_[ring];
    if (std::exchange(bill, bills_[warp.value]) != bills_[warp.value] ||
        known.move.needed > known.flight.fuel) {
        return known = travel(world, ship, warp, rings[ring].cheapest_waypoint);
    }
    known.flight.mass = ship.mass;
    known.flight.fuel = ship.fuel;
    known.move.fuel_left = ship.fuel - known.move.needed;
    return known;
}

std::vector<FuelTable::Trade> FuelTable::trades_in(const Row& row, Kilotons Entry::*left) const {
    std::vector<Trade> trades;
    trades.reserve(longest_first_.size());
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

void FuelTable::add_row(int turn, Stage& stage) {
    std::deque<Row>& rows = stage.rows;
    const World& world = model_.world();
    const MovementRules& rules = world.rules().movement;
    const std::vector<Ring>& rings = model_.moves().rings();
    Stepper& stepper = model_.stepper();
    const Kilotons kept{static_cast<int>(rows.size())};
    std::vector<Entry> by_ring = rows.empty()
                                     ? std::vector<Entry>(rings.size())
                                     : std::vector(rows.back().by_ring.begin(), rows.back().by_ring.end());
    Row& row = rows.emplace_back(rows.empty() ? Row{} : Row{.reach_if_short = rows.back().reach_if_short});
    row.least_left = {limits::mass};
    const Stepper::Ready* ready = nullptr;
    Departure ship;
    Passage longest;
    for (std::size_t i = 0; i < rings.size(); ++i) {
        const Ring& ring = rings[i];
        if (i == 0 || ring.warp != rings[i - 1].warp) {
            ready = &stepper.ready_in_the_open(model_.usual_state(turn), kept, ring.warp);
            ship = ready->departure;
            ship.mass -= fuel_ == Fuel::Weightless ? ship.fuel : 0_kt;
            stage.moves.set_out(rules, ship, ring.warp);
        }
        if (ready->events.has_any(model_.forbidden()) || (ring.warp > ship.top_warp && ring.longest > 0)) {
            continue;
        }
        const Passage& passage = stage.moves.passage(world, rings, i);
        const bool paid = passage.move.needed <= ship.fuel;
        const bool adrift = is_adrift(rules, passage.flight);
        const bool as_planned = (paid || adrift) && passage.move.step == ring.cheapest_step;
        // The accurate model's price rises within a ring.
        const Passage& dearest = rules.is_accurate() || !as_planned
                                     ? longest = travel(world, ship, ring.warp, ring.longest_waypoint)
                                     : passage;
        // Most ships land as they are, and then `shortened` and `lengthened` would only slow this hot loop.
        const bool keeps_its_fuel = ready->landing_anywhere.empty();
        if (kept > 0_kt || dearest.move.step != Offset{}) {
            row.least_left =
                std::min(row.least_left, keeps_its_fuel ? dearest.move.fuel_left
                                                        : stepper.fuel_after(*ready, shortened(dearest)));
        }
        if (dearest.move.needed > ship.fuel || adrift) {
            row.reach_if_short =
                std::max(row.reach_if_short,
                         std::min(ring.longest, permitted_reach(rules, dearest.flight, dearest.move)));
        }
        if (!as_planned) {
            continue;
        }
        const Kilotons left =
            keeps_its_fuel ? passage.move.fuel_left : stepper.fuel_after(*ready, lengthened(passage, ring));
        const bool runs_dry =
            ready->events.has(Event::RanDry) || (ship.fuel > 0_kt && passage.move.fuel_left == 0_kt);
        Entry& entry = by_ring[i];
        if (!runs_dry && left > 0_kt && left >= entry.left) {
            entry.left = left;
            entry.kept = kept;
        }
        entry.arriving = std::max(entry.arriving, paid ? left : Kilotons{-1});
    }
    store_entries(row, kept, std::move(by_ring));
}

/// Stages often differ only in another ship of the party, and then share their rows' entries.
void FuelTable::store_entries(Row& row, Kilotons fuel, std::vector<Entry> by_ring) {
    latest_.resize(std::max<std::size_t>(latest_.size(), fuel.value + 1));
    if (const Row* twin = std::exchange(latest_[fuel.value], &row);
        twin != nullptr && std::ranges::equal(twin->by_ring, by_ring)) {
        row.by_ring = twin->by_ring;
        row.trades = twin->trades;
        row.last_trades = twin->last_trades;
        return;
    }
    row.by_ring = entries_.emplace_back(std::move(by_ring));
    row.trades = trades_.emplace_back(trades_in(row, &Entry::left));
    std::vector<Trade> last_trades = trades_in(row, &Entry::arriving);
    row.last_trades = row.trades;
    if (!std::ranges::equal(last_trades, row.trades)) {
        row.last_trades = trades_.emplace_back(std::move(last_trades));
    }
}

} // namespace warpline::routing
