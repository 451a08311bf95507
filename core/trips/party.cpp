#include "trips/party.hpp"

#include "trips/ventures.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"
#include "turn/steps.hpp"
#include <cassert>

namespace warpline {
namespace {

bool tows(const Ship& tower, int id) {
    return tower.orders.mission == Mission::Tow && tower.orders.target == id && tower.id != id;
}

Ship standing_still(Ship ship) {
    set_waypoints(ship, {{ship.position}});
    if (ship.orders.mission == Mission::Tow) {
        ship.orders.set_mission(Mission::Other);
    }
    if (chunnel_mate_id(ship) != 0) {
        ship.orders.friendly_code = code_for_flying;
    }
    return ship;
}

} // namespace

Party::Party(const World& world, const Ship& leader, OrderChanges changes, std::set<int> stopped)
    : ships_{changed(leader, changes)}, leader_id_(leader.id), changes_(std::move(changes)),
      stopped_(std::move(stopped)) {
    if (!world.game().ships.empty()) {
        std::vector<int> wanted;
        world.add_related(ships_.front(), wanted);
        take_in(world, std::move(wanted));
    }
}

Party::Party(const World& world, const Proposal& proposal)
    : stopped_(dependants_of(world.game(), replanned_by(world.game(), proposal))) {
    assert(!proposal.ships.empty());
    leader_id_ = proposal.ships.begin()->first;
    std::vector<int> wanted;
    for (const auto& [id, ship] : proposal.ships) {
        world.add_related(ships_.emplace_back(ship), wanted);
    }
    take_in(world, std::move(wanted));
}

void Party::take_in(const World& world, std::vector<int> wanted) {
    const std::span<const Ship> known(ships_);
    std::map<int, Ship> joined;
    while (!wanted.empty()) {
        const Ship* other = find_id(world.game().ships, wanted.back());
        wanted.pop_back();
        if (other != nullptr && find_id(known, other->id) == nullptr && !joined.contains(other->id)) {
            Ship& member = joined[other->id];
            member = changed(stopped_.contains(other->id) ? standing_still(*other) : *other, changes_);
            world.add_related(member, wanted);
        }
    }
    const auto count = std::ssize(ships_);
    for (auto& [id, ship] : joined) {
        ships_.push_back(std::move(ship));
    }
    std::inplace_merge(ships_.begin(), ships_.begin() + count, ships_.end(),
                       [](const Ship& a, const Ship& b) { return a.id < b.id; });
}

void Party::take_in_followers(const World& world) {
    for (std::size_t known = 0; known != ships_.size();) {
        known = ships_.size();
        std::vector<int> followers;
        for (const Ship& ship : ships_) {
            world.add_followers(ship, followers);
        }
        take_in(world, std::move(followers));
    }
}

void Party::take_in_chunnels(const World& world, double distance) {
    std::vector<int> openers;
    for (const auto& [place, id] : world.chunnel_openers()) {
        if (length(world.space().way(leader().position, place)) <= distance) {
            openers.push_back(id);
        }
    }
    take_in(world, std::move(openers));
}

Party own_course(const World& world, const Ship& ship, GivesUp gives_up) {
    if (ship.course && gives_up == GivesUp::Nothing) {
        return {world, ship};
    }
    const std::vector<Ship>& fleet = world.game().ships;
    std::set<int> dependants = dependants_of(world.game(), {ship.id});
    OrderChanges changes;
    // That tow was a part of the venture, and no order of the player's.
    if (ship.orders.mission == Mission::Tow && dependants.contains(ship.orders.target)) {
        changes.push_back({.ship = ship.id, .mission = Mission::Other});
    }
    const bool has_a_code_to_drop = gives_up == GivesUp::InterceptAndJump &&
                                    (wants_to_jump(world, ship) || is_ordered_to_explode(world, ship));
    if (has_a_code_to_drop || dependants.contains(chunnel_mate_id(ship))) {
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
        if (const Ship* other = find_id(fleet, id);
            other != nullptr && tows(*other, ship.id) && !dependants.contains(id)) {
            changes.push_back({.ship = id, .mission = Mission::Other});
        }
    }
    Ship leader = ship;
    leave_course(leader);
    return {world, leader, std::move(changes), std::move(dependants)};
}

std::set<int> replanned_by(const Game& game, const Proposal& proposal) {
    const auto venture_of = [](const Ship& ship) { return ship.course ? ship.course->venture : 0; };
    std::set<int> ids;
    std::set<int> ventures;
    for (const auto& [id, ship] : proposal.ships) {
        if (const Ship* before = find_id(game.ships, id);
            before != nullptr && before->course != ship.course) {
            ids.insert(id);
            ventures.insert(venture_of(ship));
        }
    }
    // A venture is new as a whole, even if one ship happens to have its part already.
    for (const auto& [id, ship] : proposal.ships) {
        if (venture_of(ship) != 0 && ventures.contains(venture_of(ship)) &&
            find_id(game.ships, id) != nullptr) {
            ids.insert(id);
        }
    }
    return ids;
}

} // namespace warpline
