#include "groups/gathering.hpp"

#include "base/error.hpp"

#include <algorithm>

namespace warpline::groups {
namespace {

void check_members(const Game& game, const std::vector<int>& sorted_ids) {
    if (sorted_ids.empty() || std::ssize(sorted_ids) > limits::group_ships) {
        reject("a meeting or a convoy takes 1 to {} ships, not {}", limits::group_ships, sorted_ids.size());
    }
    if (const auto repeated = std::adjacent_find(sorted_ids.begin(), sorted_ids.end());
        repeated != sorted_ids.end()) {
        reject("ship {} is named twice", *repeated);
    }
    for (const int id : sorted_ids) {
        if (find_id(game.ships, id) == nullptr) {
            reject("player {} has no ship {}", game.player, id);
        }
    }
}

} // namespace

Gathering::Gathering(const World& world, std::vector<int> ship_ids, const Goal& goal, const Terms& terms) {
    std::ranges::sort(ship_ids);
    check_members(world.game(), ship_ids);
    FuelAccount& account = account_.emplace(world, std::set(ship_ids.begin(), ship_ids.end()));
    std::vector<const Member*> chosen;
    for (const int id : ship_ids) {
        const Ship& ship = *find_id(world.game().ships, id);
        if (bears_on_goal(world, ship, goal)) {
            reject("ship {} cannot meet ship {}: it is that ship, or has a say in where it goes", id,
                   goal.ship);
        }
        chosen.push_back(&members_.emplace_back(
            world, ship, account, terms.fixed_fuel ? Member::Keeps::DutiesAndTow : Member::Keeps::Nothing));
        for (const OrderChange& change : members_.back().changes) {
            account.withhold(change.ship);
        }
    }
    for (const Member& tower : members_) {
        const auto towed =
            std::ranges::find(members_, tower.kept_tow(), [](const Member& each) { return each.ship.id; });
        if (towed != members_.end()) {
            towed->stays_in_tow = true;
            std::erase_if(towed->changes,
                          [&](const OrderChange& change) { return change.ship == tower.ship.id; });
        }
    }
    group_.emplace(group_of(world, account, terms, chosen, chosen));
}

} // namespace warpline::groups
