#include "solvers/threats.hpp"

#include "trips/fleet_future.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

/// An own planet or ship, while the turns are played.
struct Quarry {
    Threatened threatened;
    std::optional<Position> at;  ///< none for a ship that is lost
    std::vector<bool> is_listed; ///< for each of the question's attackers
    const Ship* ship = nullptr;
    Standing standing; ///< of a ship, after the turn that is looked at
};

void look_for_attackers(const World& world, const EnemyReach& reach, const ThreatQuestion& question, int turn,
                        std::vector<Quarry>& quarries) {
    const std::vector<const Contact*>& attackers = question.attackers;
    for (std::size_t i = 0; i < attackers.size(); ++i) {
        const Territory& territory = reach.territory_of(*attackers[i]);
        for (Quarry& quarry : quarries) {
            if (!quarry.at || quarry.is_listed[i]) {
                continue;
            }
            const std::optional<Approach> by = territory.approach(*quarry.at);
            if (by && (quarry.ship == nullptr || !question.only_if_harmful ||
                       can_harm(world, *attackers[i], *quarry.ship, quarry.standing))) {
                quarry.threatened.attackers.push_back({attackers[i], turn, *by, *quarry.at});
                quarry.is_listed[i] = true;
            }
        }
    }
}

void move_on(const FleetFuture& future, int turn, std::vector<Quarry>& ships) {
    for (Quarry& ship : ships) {
        ship.standing = future.at(ship.threatened.id)[turn - 1];
        ship.at = ship.standing.is_lost ? std::nullopt : std::optional(ship.standing.at);
    }
}

bool is_worse(const Threatened& a, const Threatened& b) {
    return std::pair(a.turns(), b.first_mass()) < std::pair(b.turns(), a.first_mass());
}

std::vector<Threatened> worst_first(std::vector<Quarry> quarries) {
    std::vector<Threatened> found;
    for (Quarry& quarry : quarries) {
        std::vector<Attacker>& attackers = quarry.threatened.attackers;
        std::stable_sort(attackers.begin(), attackers.end(), [](const Attacker& a, const Attacker& b) {
            return std::pair(a.turns, b.ship->mass) < std::pair(b.turns, a.ship->mass);
        });
        if (!attackers.empty()) {
            found.push_back(std::move(quarry.threatened));
        }
    }
    std::stable_sort(found.begin(), found.end(), is_worse);
    return found;
}

bool has_more_to_fear(const std::vector<Quarry>& quarries) {
    return std::any_of(quarries.begin(), quarries.end(), [](const Quarry& each) {
        return each.at && each.threatened.attackers.size() < each.is_listed.size();
    });
}

bool shares_its_fate(const Threatened& a, const Threatened& b) {
    return std::equal(a.attackers.begin(), a.attackers.end(), b.attackers.begin(), b.attackers.end(),
                      [](const Attacker& one, const Attacker& other) {
                          return one.ship == other.ship && one.turns == other.turns && one.at == other.at;
                      });
}

} // namespace

ThreatQuestion threat_question(const World& world, int turns, bool all) {
    return {.turns = turns,
            .attackers = all ? all_contacts(world) : armed_enemies(world),
            .only_if_harmful = !all};
}

bool can_harm(const World& world, const Contact& enemy, const Ship& ship, const Standing& standing) {
    if (standing.fuel == 0_kt && world.has_fuel()) {
        const Race race = world.game().neighbour(enemy.owner).race;
        return race == Race::Privateer || race == Race::Crystal;
    }
    if (!standing.events.has(Event::Cloaked) || standing.events.has(Event::Uncloaked)) {
        return true;
    }
    const auto sees_it = [&](const auto& watcher) {
        return watcher.first == &enemy && is_exposed_to(ship, watcher.second);
    };
    return world.settings().anti_cloak && (world.hull_of(enemy) == nullptr ||
                                           std::ranges::any_of(world.foreign_anti_cloak_ships(), sees_it));
}

EnemiesNextTurn::EnemiesNextTurn(const World& world)
    : world_(world), enemies_(armed_enemies(world)), reach_(world, enemies_, EnemyReach::Detail::EachShip) {
    std::ranges::stable_sort(enemies_, std::greater{}, &Contact::mass);
    reach_.advance();
    cells_ = reach_.cells();
}

std::vector<Attacker> EnemiesNextTurn::attackers_of(const Ship& ship, const Standing& standing) const {
    std::vector<Attacker> attackers;
    for (const Contact* enemy :
         can_be_at(standing.at) ? std::span(enemies_) : std::span<const Contact* const>()) {
        if (const std::optional<Approach> by = reach_.territory_of(*enemy).approach(standing.at);
            by && can_harm(world_, *enemy, ship, standing)) {
            attackers.push_back({enemy, 1, *by, standing.at});
        }
    }
    return attackers;
}

Kilotons Threatened::first_mass() const {
    Kilotons sum;
    for (auto each = attackers.begin(); each != attackers.end() && each->turns == turns(); ++each) {
        sum += each->ship->mass;
    }
    return sum;
}

ThreatReport find_threats(const World& world, const ThreatQuestion& question) {
    const Game& game = world.game();
    const std::vector<bool> none_listed(question.attackers.size());
    std::vector<Quarry> planets;
    for (const Planet& planet : game.planets) {
        if (planet.owner != 0 && planet.owner == game.player) {
            planets.push_back({{planet.id, planet.name}, planet.position, none_listed});
        }
    }
    std::vector<Quarry> ships;
    ships.reserve(game.ships.size());
    for (const Ship& ship : game.ships) {
        ships.push_back({{ship.id, ship.name}, ship.position, none_listed, &ship});
    }
    ThreatReport report{question.turns, static_cast<int>(question.attackers.size())};
    EnemyReach reach(world, question.attackers, EnemyReach::Detail::EachShip, question.top_warp);
    const FleetFuture future = future_of(world, game.ships, question.turns);
    for (int turn = 1; turn <= question.turns &&
                       (turn <= most_threat_turns || has_more_to_fear(planets) || has_more_to_fear(ships));
         ++turn) {
        reach.advance();
        move_on(future, turn, ships);
        report.cells.push_back(reach.cells());
        look_for_attackers(world, reach, question, turn, planets);
        look_for_attackers(world, reach, question, turn, ships);
    }
    report.planets = worst_first(std::move(planets));
    report.ships = worst_first(std::move(ships));
    report.doubts.add_if(!question.attackers.empty(), Doubt::WorstCase);
    report.doubts.add_if(game.map_missing, Doubt::NoMap);
    report.doubts.add_if(game.wrong_map, Doubt::WrongMap);
    return report;
}

bool is_exposed(const World& world, const EnemiesNextTurn& enemies, Position at) {
    const Planet* planet = world.space().planet_at(at);
    return enemies.can_be_at(at) && !(world.game().is_own(planet) && planet->base);
}

std::vector<Hotspot> hotspots_of(const ThreatReport& report) {
    std::vector<Hotspot> spots;
    std::multimap<Position, std::size_t> by_place;
    for (const Threatened& planet : report.planets) {
        by_place.emplace(planet.position(), spots.size());
        spots.push_back({&planet});
    }
    for (const Threatened& ship : report.ships) {
        const auto [first, end] = by_place.equal_range(ship.position());
        const auto shared = std::find_if(first, end, [&](const auto& entry) {
            return shares_its_fate(spots[entry.second].first(), ship);
        });
        if (shared != end) {
            spots[shared->second].ships.push_back(&ship);
        } else {
            by_place.emplace(ship.position(), spots.size());
            spots.push_back({nullptr, {&ship}});
        }
    }
    std::stable_sort(spots.begin(), spots.end(),
                     [](const Hotspot& a, const Hotspot& b) { return is_worse(a.first(), b.first()); });
    return spots;
}

} // namespace warpline
