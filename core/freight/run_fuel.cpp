#include "freight/run_fuel.hpp"

#include "base/bisection.hpp"

#include <algorithm>
#include <map>

namespace warpline::freight {
namespace {

/// With which the ship ends the turn as planned and has `left`, and with any more too. Beyond the tank it is
/// only a guess.
Kilotons least_to_set_out(const RunTurn& turn, int number, Kilotons left) {
    routing::ShipModel& model = *turn.model;
    const auto left_with = [&](Kilotons fuel) {
        const Landing landing =
            model.step(model.usual_start(turn.from, fuel, number), {turn.steering}).value().landing;
        const bool is_flown = landing.at == turn.to && !landing.events.has_any(model.forbidden()) &&
                              Terms{}.allows_fuel(landing, false);
        return is_flown ? landing.fuel : 0_kt;
    };
    const Kilotons tank = model.most_fuel();
    if (const Kilotons at_best = left_with(tank); at_best < left) {
        return tank + left - at_best;
    }
    Kilotons least = least_that_works(1_kt, tank, [&](Kilotons fuel) { return left_with(fuel) >= left; });
    // Hosts count mass in tens, so a little more can fall short again.
    constexpr Kilotons ten{10};
    for (Kilotons fuel = least + 1_kt; fuel < std::min(tank, least + ten); fuel += 1_kt) {
        least = left_with(fuel) < left ? fuel + 1_kt : least;
    }
    return least;
}

} // namespace

FuelNeeds fuel_needs(std::span<const RunTurn> turns, std::span<const Kilotons> left,
                     std::span<const Kilotons> unloaded,
                     const std::function<Kilotons(Position, int turn)>& supply, Kilotons aboard) {
    FuelNeeds needs{std::vector<Kilotons>(turns.size()), std::vector<Kilotons>(turns.size() + 1)};
    if (turns.empty()) {
        return needs;
    }
    std::map<Position, Kilotons> drawn_later;
    needs.arriving.back() = left.back() + unloaded.back();
    for (std::size_t i = turns.size(); i-- > 0;) {
        const RunTurn& turn = turns[i];
        const Kilotons need = least_to_set_out(turn, static_cast<int>(i), needs.arriving[i + 1]);
        needs.leaving[i] = std::min(need, turn.model->most_fuel());
        if (need > needs.leaving[i]) {
            needs.lacking += need - needs.leaving[i];
            needs.lacking_in = i;
        }
        const Kilotons least = i > 0 ? left[i - 1] : 0_kt;
        const Kilotons there = supply(turn.from, static_cast<int>(i)) - drawn_later[turn.from];
        const Kilotons drawn = std::max(0_kt, std::min(there, needs.leaving[i] - least));
        drawn_later[turn.from] += drawn;
        needs.arriving[i] = std::max(least, needs.leaving[i] - drawn) + (i > 0 ? unloaded[i - 1] : 0_kt);
    }
    if (needs.arriving.front() > aboard) {
        needs.lacking += needs.arriving.front() - aboard;
        needs.lacking_in = 0;
    }
    return needs;
}

} // namespace warpline::freight
