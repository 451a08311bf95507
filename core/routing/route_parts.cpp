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

std::optional<std::string> Route::code_to_enter(const Ship& ship, std::size_t turn) const {
    const std::string& code = orders[turn].friendly_code;
    const Events events = trip.turns[turn].events;
    const bool is_needed = events.has(Event::Jumped) || (events.has(Event::PassedWormhole) && code == "WRT");
    const Orders& before = turn == 0 ? ship.orders : orders[turn - 1];
    return is_needed || code != before.friendly_code ? std::optional(code) : std::nullopt;
}

std::optional<Mission> Route::mission_to_enter(std::size_t turn) const {
    const Mission mission = orders[turn].mission;
    const bool changes = mission == Mission::EnterWormhole
                             ? trip.turns[turn].events.has(Event::PassedWormhole)
                             : turn > 0 && mission != orders[turn - 1].mission;
    return changes ? std::optional(mission) : std::nullopt;
}

} // namespace warpline
