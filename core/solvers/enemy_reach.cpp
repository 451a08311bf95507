#include "solvers/enemy_reach.hpp"

#include "base/parallel.hpp"
#include "solvers/reach.hpp"

#include <algorithm>

namespace warpline {

std::optional<Approach> Territory::approach(Position at) const {
    for (const Approach approach : {Approach::Flight, Approach::Jump, Approach::Chunnel}) {
        if (by_approach[static_cast<std::size_t>(approach)].contains(at)) {
            return approach;
        }
    }
    return std::nullopt;
}

void Territory::add(Approach approach, const CellSet& found) {
    const CellSet fresh = found.without(cells);
    by_approach[static_cast<std::size_t>(approach)].add(fresh);
    cells.add(fresh);
}

std::vector<const Contact*> all_contacts(const World& world) {
    std::vector<const Contact*> all;
    std::ranges::transform(world.game().contacts, std::back_inserter(all),
                           [](const Contact& each) { return &each; });
    return all;
}

std::vector<const Contact*> armed_enemies(const World& world) {
    std::vector<const Contact*> found = all_contacts(world);
    std::erase_if(found, [&](const Contact* contact) {
        const Hull* hull = world.hull_of(*contact);
        return world.game().neighbour(contact->owner).is_friend || (hull != nullptr && hull->is_unarmed);
    });
    return found;
}

EnemyReach::EnemyReach(const World& world, std::span<const Contact* const> ships, Detail detail,
                       Warp top_warp)
    : world_(world), chunnels_(world), wormholes_(wormhole_gates(world)),
      own_chunnels_(own_chunnel_gates(world)) {
    const std::set<const Contact*> asked_for(ships.begin(), ships.end());
    std::map<std::pair<const FreeMoves*, Position>, std::size_t> herds;
    for (const Contact& ship : world.game().contacts) {
        const bool is_asked_for = asked_for.contains(&ship);
        if (ships.empty() || !(is_asked_for || chunnels_.is_end(ship))) {
            continue;
        }
        const FreeMoves* moves = &moves_of(ship, is_asked_for ? top_warp : Warp{limits::warp});
        const std::pair herd(moves, detail == Detail::EachShip ? ship.position : Position{});
        const std::size_t index = rover_of_[ship.id] =
            chunnels_.is_end(ship) ? rovers_.size() : herds.try_emplace(herd, rovers_.size()).first->second;
        if (index == rovers_.size()) {
            rovers_.push_back({ship.id, moves, is_asked_for});
        }
        rovers_[index].territory.add(Approach::Flight, CellSet(world.space().fold(ship.position)));
    }
}

const FreeMoves& EnemyReach::moves_of(const Contact& ship, Warp top_warp) {
    const Ship worst = worst_case_ship(world_, ship);
    return moves_
        .try_emplace({worst.can(Ability::Gravitonic), worst.can(Ability::Hyperdrive), top_warp}, world_,
                     worst.design.abilities, top_warp, deadly_zones(world_, worst.design))
        .first->second;
}

CellSet EnemyReach::with_wormholes(CellSet moved) const {
    moved.add(exits_of(wormholes_, moved));
    return moved;
}

Territory EnemyReach::moved_on(const Rover& rover) const {
    const FreeMoves& moves = *rover.moves;
    const auto& [flown, jumped, chunnelled] = rover.territory.by_approach;
    Territory next;
    next.add(Approach::Flight, with_wormholes(moves.by_flight(flown)));
    next.add(Approach::Jump, with_wormholes(moves.by_flight(jumped)));
    next.add(Approach::Jump, with_wormholes(moves.by_jump(rover.territory.cells.without(chunnelled))));
    next.add(Approach::Chunnel, with_wormholes(moves.by_flight(chunnelled)));
    next.add(Approach::Chunnel, with_wormholes(moves.by_jump(chunnelled)));
    // A ship goes through one chunnel in a turn at most.
    CellSet exits = chunnels_.exits_for(rover.id, next.cells);
    exits.add(exits_of(own_chunnels_, next.cells));
    next.add(Approach::Chunnel, exits);
    return next;
}

void EnemyReach::advance() {
    if (rovers_.empty()) {
        return;
    }
    chunnels_.begin_turn([&](const Contact& end) -> const CellSet& { return territory_of(end).cells; });
    std::vector<Territory> next(rovers_.size());
    in_parallel(next.size(), [&](std::size_t i, unsigned /*worker*/) { next[i] = moved_on(rovers_[i]); });
    for (std::size_t i = 0; i < next.size(); ++i) {
        rovers_[i].territory = std::move(next[i]);
    }
    // Later orders of the player's ships are not known.
    own_chunnels_.clear();
}

CellSet EnemyReach::cells() const {
    CellSet all;
    for (const Rover& rover : rovers_) {
        if (rover.is_asked_for) {
            all.add(rover.territory.cells);
        }
    }
    return all;
}

EnemyZones::EnemyZones(const World& world)
    : reach_(world, armed_enemies(world), EnemyReach::Detail::OnlyAll), by_turn_{reach_.cells()} {}

bool EnemyZones::can_be_at(Position at, int turn) {
    // A place that is in reach stays so, which spares the later turns.
    const int last = std::min(turn, exact_turns);
    for (int known = std::min(last, static_cast<int>(by_turn_.size()) - 1); known <= last; ++known) {
        if (cells_by(known).contains(at)) {
            return true;
        }
    }
    return turn > exact_turns && !empty();
}

const CellSet& EnemyZones::cells_by(int turn) {
    while (std::ssize(by_turn_) <= turn) {
        reach_.advance();
        by_turn_.push_back(reach_.cells());
    }
    return by_turn_[turn];
}

} // namespace warpline
