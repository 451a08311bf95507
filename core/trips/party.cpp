#include "trips/party.hpp"

#include "trips/what_if.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

bool tows(const Ship& tower, int id) {
    return tower.orders.mission == Mission::Tow && tower.orders.target == id && tower.id != id;
}

} // namespace

Party::Party(const World& world, const Ship& leader, OrderChanges changes)
    : ships_{changed(leader, changes)}, leader_id_(leader.id), changes_(std::move(changes)) {
    if (!world.game().ships.empty()) {
        std::vector<int> wanted;
        world.add_related(ships_.front(), wanted);
        take_in_related(world, std::move(wanted));
    }
}

void Party::take_in_related(const World& world, std::vector<int> wanted) {
    const std::span<const Ship> known(ships_);
    std::map<int, Ship> joined;
    while (!wanted.empty()) {
        const Ship* other = find_id(world.game().ships, wanted.back());
        wanted.pop_back();
        if (other != nullptr && find_id(known, other->id) == nullptr && !joined.contains(other->id)) {
            world.add_related(joined[other->id] = changed(*other, changes_), wanted);
        }
    }
    const auto count = std::ssize(ships_);
    for (auto& [id, ship] : joined) {
        ships_.push_back(std::move(ship));
    }
    std::inplace_merge(ships_.begin(), ships_.begin() + count, ships_.end(),
                       [](const Ship& a, const Ship& b) { return a.id < b.id; });
}

void Party::take_in(const World& world, int id) {
    take_in_related(world, {id});
}

void Party::take_in_chunnels(const World& world, double distance) {
    std::vector<int> openers;
    for (const auto& [place, id] : world.chunnel_openers()) {
        if (length(world.space().way(leader().position, place)) <= distance) {
            openers.push_back(id);
        }
    }
    take_in_related(world, std::move(openers));
}

Party own_course(const World& world, const Ship& ship, GivesUp gives_up) {
    const std::vector<Ship>& fleet = world.game().ships;
    OrderChanges changes;
    if (gives_up == GivesUp::InterceptAndJump &&
        (wants_to_jump(world, ship) || is_ordered_to_explode(world, ship))) {
        changes.push_back({.ship = ship.id, .friendly_code = std::string(code_for_flying)});
    }
    // A new course may have called off the game's intercept already, which the player still has to do
    // unless another mission was chosen.
    const Ship* in_game = find_id(fleet, ship.id);
    if (ship.orders.intercepts()
            ? gives_up != GivesUp::Nothing
            : in_game != nullptr && in_game->orders.intercepts() && !ship.orders.mission_in_game &&
                  ship.orders.mission == without_intercept(in_game->orders.mission)) {
        changes.push_back({.ship = ship.id, .mission = without_intercept(ship.orders.mission)});
    }
    std::vector<int> related;
    world.add_related(ship, related);
    for (const int id : std::set(related.begin(), related.end())) {
        if (const Ship* other = find_id(fleet, id); other != nullptr && tows(*other, ship.id)) {
            changes.push_back({.ship = id, .mission = Mission::Other});
        }
    }
    return {world, ship, std::move(changes)};
}

} // namespace warpline
