#include "fleet/audit.hpp"

#include "base/error.hpp"
#include "fleet/causes.hpp"
#include "fleet/forecast.hpp"
#include "fleet/other_readings.hpp"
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

bool is_unloaded_at(const World& world, Position at) {
    const Planet* planet = world.space().planet_at(at);
    return planet != nullptr && planet->base && planet->base->unloads;
}

/// What the ship weighs without fuel when the host has finished.
Kilotons final_dry_mass(const Ship& ship, const TurnRecord& record, bool unloaded) {
    if (unloaded) {
        return ship.design.hull_mass + ship.design.fittings + ship.cargo.ammunition;
    }
    Kilotons dry = record.flight.mass - record.flight.fuel;
    for (const Change& change : record.after_move) {
        dry += change.mass - change.fuel;
    }
    return dry;
}

/// The later turn may show what the player has loaded since, but its `mass` is still the host's.
void note_outcome(AuditEntry& entry, const World& world, const Ship& later, bool may_be_reloaded) {
    entry.actual = later;
    if (!may_be_reloaded || !later.reported_mass) {
        return;
    }
    const bool unloaded = is_unloaded_at(world, later.position);
    const Kilotons fuel = *later.reported_mass - final_dry_mass(entry.ship, entry.predicted, unloaded);
    // With the host's mass still true, nothing was loaded, unless fuel was swapped for as much cargo.
    if (later.reported_mass == later.mass() && fuel != entry.predicted.fuel_left) {
        return;
    }
    const bool is_possible = fuel >= 0_kt && fuel <= std::max(later.design.tank, entry.ship.fuel);
    // What was beamed up is itself judged by the mass, and a base leaves aboard what the ship has built.
    entry.fuel_is_unsure =
        !is_possible || entry.beamed_up > 0_kt || (unloaded && !entry.predicted.before_move.empty());
    if (is_possible && fuel != later.fuel) {
        entry.fuel_shown = later.fuel;
        entry.actual->fuel = fuel;
    }
}

BlindPrediction judge_blind(const AuditEntry& entry, const TurnRecord& blind) {
    const TurnRecord& informed = entry.predicted;
    return {.is_exact = blind.doubts.empty(),
            .matches = entry.actual && agrees(blind, *entry.actual),
            .differs = blind.end != informed.end || blind.fuel_left != informed.fuel_left ||
                       blind.doubts.empty() != informed.doubts.empty()};
}

} // namespace

bool AuditEntry::is_move() const {
    const Orders& orders = ship.orders;
    const bool ordered = orders.warp.value > 0 &&
                         (orders.waypoint != ship.position || (orders.intercepts() && orders.target != 0));
    return actual && (ordered || predicted.events.has(Event::Towed) || actual->position != ship.position);
}

std::vector<AuditEntry> audit(Game before, const Game& after) {
    if (after.player != before.player || after.turn != before.turn + 1) {
        reject("an audit needs one player's consecutive turns, the older first; these are player {} in turn "
               "{} and player {} in turn {}",
               before.player, before.turn, after.player, after.turn);
    }
    const std::vector<TurnRecord> blind = predict_fleet(World(before));
    add_discovered_planets(before, after);
    const std::map<int, Kilotons> gathered = stock_unknown_planets(before, after);
    const bool may_be_reloaded = !after.bare_result && !after.wrong_ship_list;
    const World world(std::move(before));
    const std::vector<TurnRecord> records = predict_fleet(world);
    Investigator investigator(world);
    std::vector<AuditEntry> entries;
    for (std::size_t i = 0; i < records.size(); ++i) {
        AuditEntry entry{.ship = world.game().ships[i], .predicted = records[i]};
        if (const auto gain = gathered.find(entry.ship.id); gain != gathered.end()) {
            entry.beamed_up = gain->second;
        }
        if (const Ship* later = same_ship(after, entry.ship)) {
            note_outcome(entry, world, *later, may_be_reloaded);
            entry.other_readings = other_readings(world, entry.ship, entry.predicted);
        }
        if (!entry.actual || !agrees(entry.predicted, *entry.actual)) {
            entry.mismatch = investigator.cause(entry);
        }
        entry.blind = judge_blind(entry, blind[i]);
        entries.push_back(std::move(entry));
    }
    return entries;
}

} // namespace warpline
