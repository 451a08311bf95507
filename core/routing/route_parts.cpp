#include "routing/route.hpp"

#include <algorithm>

namespace warpline {

void Unproven::merge(const Unproven& other) {
    for (const std::string_view phase : other.phases) {
        if (std::ranges::find(phases, phase) == phases.end()) {
            phases.push_back(phase);
        }
    }
    budget = budget || other.budget;
    refuelling = refuelling || other.refuelling;
    misprediction = misprediction || other.misprediction;
    leaps = leaps || other.leaps;
}

Kilotons Route::taken_on() const {
    Kilotons sum;
    for (const Orders& turn : orders) {
        sum += turn.take_on.amount;
    }
    return sum;
}

bool uses_up_code(const Orders& orders, const TurnRecord& turn) {
    return turn.events.has(Event::Jumped) ||
           (turn.events.has(Event::PassedWormhole) && orders.friendly_code == "WRT");
}

std::optional<std::string> Route::code_to_enter(const Ship& ship, std::size_t turn) const {
    const std::string& code = orders[turn].friendly_code;
    const Orders& before = turn == 0 ? ship.orders : orders[turn - 1];
    return uses_up_code(orders[turn], trip.turns[turn]) || code != before.friendly_code ? std::optional(code)
                                                                                        : std::nullopt;
}

std::optional<Mission> Route::mission_to_enter(std::size_t turn) const {
    const Mission mission = orders[turn].mission;
    const bool changes = mission == Mission::EnterWormhole
                             ? trip.turns[turn].events.has(Event::PassedWormhole)
                             : turn > 0 && mission != orders[turn - 1].mission;
    return changes ? std::optional(mission) : std::nullopt;
}

} // namespace warpline
