#include "fleet/leaving.hpp"

#include <algorithm>
#include <fmt/format.h>

#include "base/text.hpp"
#include "turn/missions.hpp"

namespace warpline {

namespace {

/// It goes by names, which outlast new kinds of missions.
std::string state_of(const Ship& ship) {
    const Orders& orders = ship.orders;
    std::string state = fmt::format("{} {} {} {} {}", ship.fuel.value, orders.warp.value,
                                    mission_key(orders.mission), orders.target, orders.friendly_code);
    for (const Position place : {ship.position, orders.waypoint, orders.last_waypoint()}) {
        state += fmt::format(" {},{}", place.x, place.y);
    }
    return state + fmt::format(" +{}:", orders.later_waypoints.size());
}

/// Enemies move on while the ship stays as it is, so they are left for one turn.
std::string word_for(Concern concern, const Game& game) {
    return concern == Concern::Threatened ? fmt::format("{}-in-{}", concern_key(concern), game.turn)
                                          : std::string(concern_key(concern));
}

bool holds(std::string_view entry, std::string_view state, std::string_view word) {
    const std::vector<std::string_view> words =
        entry.starts_with(state) ? split(entry.substr(state.size()), ' ') : std::vector<std::string_view>();
    return std::ranges::find(words, word) != words.end();
}

} // namespace

bool is_left_alone(const LeftAlone& left, const Game& game, const Warning& warning) {
    const auto entry = left.find(warning.ship);
    return entry != left.end() && holds(entry->second, state_of(*find_id(game.ships, warning.ship)),
                                        word_for(warning.concern, game));
}

void leave_alone(LeftAlone& left, const Game& game, int ship_id, Concern concern) {
    const std::string state = state_of(*find_id(game.ships, ship_id));
    const std::string word = word_for(concern, game);
    std::string& entry = left[ship_id];
    if (!holds(entry, state, word)) {
        entry = (entry.starts_with(state) ? entry : state) + " " + word;
    }
}

} // namespace warpline
