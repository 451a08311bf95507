#include "groups/shortfall.hpp"

namespace warpline::groups {

std::optional<Option> with_the_missing_fuel(const Group& group, const Task& task, Trial trial) {
    std::vector<Member> members;
    members.reserve(group.size());
    Group richer = group;
    for (const Member*& member : richer.members) {
        member = &members.emplace_back(*member);
    }
    // What is missing on the way has to be carried there, which takes more again.
    constexpr int most_rounds = 4;
    for (int round = 0; round < most_rounds && trial.all_missing() > 0_kt; ++round) {
        for (int member = 0; member < group.size(); ++member) {
            Ship& ship = members[member].ship;
            ship.fuel += std::min(trial.missing[member], ship.free_tank());
        }
        trial = try_transits(richer, task, std::move(trial.transits));
    }
    for (int member = 0; member < group.size() && trial.plan; ++member) {
        if (const Kilotons more = richer.ship(member).fuel - group.ship(member).fuel; more > 0_kt) {
            trial.plan->missing_by_ship[group.ship(member).id] = more;
            trial.plan->missing += more;
        }
    }
    return std::move(trial.plan);
}

bool lacks_much_less(const Option& plan, const Option& other) {
    return 2 * plan.missing <= other.missing ||
           (plan.missing < other.missing && plan.missing_by_ship.size() < other.missing_by_ship.size());
}

} // namespace warpline::groups
