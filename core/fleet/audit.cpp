#include "fleet/audit.hpp"

#include "base/error.hpp"
#include "fleet/causes.hpp"
#include "fleet/forecast.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

/// Planets do not move, so those that came into view were there before.
void add_discovered_planets(Game& before, const Game& after) {
    std::vector<Planet> discovered;
    for (const Planet& planet : after.planets) {
        if (find_id(before.planets, planet.id) == nullptr) {
            discovered.push_back({.id = planet.id,
                                  .name = planet.name,
                                  .position = planet.position,
                                  .planetoid = planet.planetoid});
        }
    }
    before.planets.insert(before.planets.end(), discovered.begin(), discovered.end());
    std::sort(before.planets.begin(), before.planets.end(),
              [](const Planet& a, const Planet& b) { return a.id < b.id; });
}

const Ship* same_ship(const Game& after, const Ship& ship) {
    const Ship* later = find_id(after.ships, ship.id);
    return later != nullptr && later->design.hull_id == ship.design.hull_id ? later : nullptr;
}

/// What an unexplored planet held is not known beforehand, but the host's mass afterwards shows what came
/// aboard.
std::map<int, Kilotons> stock_unknown_planets(Game& before, const Game& after) {
    std::map<int, Kilotons> gathered;
    for (const Ship& ship : before.ships) {
        const Mission mission = ship.orders.mission;
        const Ship* later = same_ship(after, ship);
        if (!is_gathering(mission) || mission == Mission::BeamUpFuel || later == nullptr ||
            !later->reported_mass) {
            continue;
        }
        const Kilotons gain = *later->reported_mass - later->fuel - ship.dry_mass();
        const auto planet = std::find_if(before.planets.begin(), before.planets.end(),
                                         [&](const Planet& p) { return p.position == ship.position; });
        if (gain > 0_kt && planet != before.planets.end() && !planet->surface) {
            planet->surface = Stock{0_kt, gain, gain, gain, gain};
            gathered[ship.id] = gain;
        }
    }
    return gathered;
}

} // namespace

std::vector<AuditEntry> audit(Game before, const Game& after) {
    if (after.player != before.player || after.turn != before.turn + 1) {
        reject("an audit needs one player's consecutive turns, the older first; these are player {} in turn "
               "{} and player {} in turn {}",
               before.player, before.turn, after.player, after.turn);
    }
    add_discovered_planets(before, after);
    const std::map<int, Kilotons> gathered = stock_unknown_planets(before, after);
    const World world(std::move(before));
    const std::vector<TurnRecord> records = predict_fleet(world);
    Investigator investigator(world);
    std::vector<AuditEntry> entries;
    for (std::size_t i = 0; i < records.size(); ++i) {
        AuditEntry entry{.ship = world.game().ships[i], .predicted = records[i]};
        if (const Ship* later = same_ship(after, entry.ship)) {
            entry.actual = *later;
        }
        if (!entry.actual || !agrees(entry.predicted, *entry.actual)) {
            entry.mismatch = investigator.cause(entry);
        }
        if (const auto gain = gathered.find(entry.ship.id); gain != gathered.end()) {
            entry.beamed_up = gain->second;
        }
        entries.push_back(std::move(entry));
    }
    return entries;
}

} // namespace warpline
