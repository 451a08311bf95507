#include "freight/dispatcher.hpp"

#include "freight/run_loading.hpp"
#include "freight/run_pacing.hpp"

#include <algorithm>
#include <utility>

namespace warpline::freight {
namespace {

/// For one search, some 15 ms.
constexpr std::int64_t nodes_for_a_leg = 300'000;

} // namespace

CargoOrders only_unloading(CargoOrders orders) {
    std::erase_if(orders, [](const CargoOrder& order) { return order.loads; });
    return orders;
}

std::vector<Visit> visits_of(const Run& run) {
    std::vector<Visit> visits;
    visits.reserve(run.stops.size() + 1);
    for (const RunStop& stop : run.stops) {
        visits.push_back({stop.at, stop.orders, static_cast<int>(visits.size())});
    }
    if (run.repeats) {
        visits.push_back({run.stops.front().at, only_unloading(run.stops.front().orders), 0});
    }
    return visits;
}

Dispatcher::Dispatcher(const World& world, const std::set<int>& ships, StockLevels levels,
                       const SearchControl& control)
    : world_(world), account_(world, ships),
      levels_(std::move(levels)), control_{.node_budget = nodes_for_a_leg,
                                           .cancelled = control.cancelled,
                                           .is_brief = true} {}

Kilotons Dispatcher::kept_at(Position at, Commodity good) const {
    const Planet* planet = world_.space().planet_at(at);
    return planet != nullptr ? levels_.kept(world_.game(), *planet, good) : 0_kt;
}

bool Dispatcher::is_exposed(Position at) const {
    return warpline::is_exposed(world_, enemies_ ? *enemies_ : enemies_.emplace(world_), at);
}

WayOn Dispatcher::way_on(const Ship& ship, Position from, std::map<Position, Kilotons> drawn) const {
    for (const auto& [at, amount] : fuel_drawn_) {
        drawn[at] += amount;
    }
    return account_.way_on(ship, from, drawn);
}

RunResult Dispatcher::plan(const Ship& ship, const RunRequest& request) {
    RunPacer pacer(*this, ship, request);
    if (std::optional<RunResult> failure = pacer.settle()) {
        return std::move(*failure);
    }
    return load_and_play(*this, request, pacer);
}

void Dispatcher::reserve(const std::map<Position, Goods>& loads, int times) {
    for (const auto& [at, goods] : loads) {
        for (const Commodity good :
             account_.has_planet_at(at) ? std::span(commodities) : std::span<const Commodity>()) {
            account_.book(at, {{0, good, times * goods[good]}});
        }
    }
}

void Dispatcher::book(const Option& option) {
    const Course& course = option.course();
    const std::vector<Call>& calls = course.run.value().calls;
    const auto note = [&](Position at, Commodity good, Kilotons moved, int turn) {
        if (moved > 0_kt) {
            account_.book(at, {{option.subject, good, moved}}, turn);
            fuel_drawn_[at] += good == Commodity::Fuel ? moved : 0_kt;
        } else if (moved < 0_kt) {
            account_.announce(at, good, 0_kt - moved);
        }
    };
    for (const Call& call : calls) {
        for (const Commodity good : commodities) {
            note(call.at, good, call.moved[good], call.turn);
        }
    }
    for (int turn = 0; turn < option.turns(); ++turn) {
        if (std::ranges::count(calls, turn, &Call::turn) == 0) {
            const Kilotons from_a_base = turn > 0 ? option.trip().turns[turn - 1].fuel_from_base : 0_kt;
            note(course.steps[turn].start.value(), Commodity::Fuel, from_a_base, turn);
            for (const Handover& top_up : course.steps[turn].handovers) {
                note(course.steps[turn].start.value(), top_up.commodity, top_up.amount, turn);
            }
        }
    }
}

} // namespace warpline::freight
