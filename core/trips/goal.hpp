#pragma once

#include "trips/trip.hpp"

#include <string_view>

namespace warpline {

/// A place, or an own ship wherever its orders will have put it.
struct Goal {
    Position at; ///< for a ship, where its course ends
    int ship = 0;

    bool operator==(const Goal&) const = default;
};

/// What parse_place takes, or "ship:84" with an id or a name. Otherwise an InputError that starts with
/// `field`.
Goal parse_goal(const World& world, std::string_view text, std::string_view field);

Goal goal_of_ship(const World& world, const Ship& ship);

/// The own ship with this id or name. Otherwise an InputError that starts with `field`.
const Ship& own_ship_named(const Game& game, std::string_view text, std::string_view field);

/// Where a goal is after each number of turns.
class Whereabouts {
public:
    Whereabouts(const World& world, const Goal& goal, int most_turns);

    Position after(int turns) const;
    Doubts doubts_after(int turns) const;

private:
    Position place_;
    std::vector<TurnRecord> turns_;
};

} // namespace warpline
