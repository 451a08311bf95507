#pragma once

#include "groups/group_plan.hpp"
#include "solvers/perils.hpp"

namespace warpline::groups {

/// A ship that has given up the orders which a course of its own would be at odds with.
struct Member {
    Member(const World& world, const Ship& in_game);

    OrderChanges changes; ///< that make it so, and that let go of it
    Ship ship;
    Departure departure; ///< of the first turn, without fuel
    bool can_tow;
    Perils perils;
};

struct Group {
    const World& world;
    std::vector<const Member*> members;  ///< by rising id
    std::map<Position, Kilotons> stocks; ///< of the own planets that members start at
    std::optional<double> max_risk;

    int size() const { return static_cast<int>(members.size()); }
    const Ship& ship(int member) const { return members[member]->ship; }

    /// What the planet and the members there have.
    Kilotons fuel_at(Position at) const;
    bool is_too_risky(double risk) const { return RouteRequest{.max_risk = max_risk}.is_too_risky(risk); }
};

/// With the stock that the planets have for it.
Group group_of(const World& world, std::vector<const Member*> members, std::optional<double> max_risk);

/// Whether giving the ship other orders may change where the goal is.
bool bears_on_goal(const World& world, const Ship& ship, const Goal& goal);

/// Where a member has to end, and with how much.
struct Aim {
    Position goal;
    Kilotons reserve;
    bool may_come_early = false;
};

struct Venture {
    int turns = 0;
    std::vector<Aim> aims; ///< one for each member
};

/// A member's flight between two places. It sets out as late as it can. Outside its legs a member waits.
struct Leg {
    static constexpr int nobody = -1;

    int member = 0;
    Position from;
    Position to;
    int first_turn = 0; ///< from 0; the members that are at `from` can then share their fuel
    int turns = 0;
    int towed = nobody;
    std::vector<Steering> course; ///< for up to `turns`, once it is found
};

using Legs = std::vector<Leg>;

/// The price of this move for a million kilotons, by which moves compare whatever the ship weighs.
int carrying_cost(const MovementRules& rules, Flight flight);

} // namespace warpline::groups
