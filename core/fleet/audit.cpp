#include "fleet/audit.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "fleet/forecast.hpp"
#include "trips/words.hpp"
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

bool agrees(const TurnRecord& predicted, const Ship& actual) {
    return predicted.end == actual.position && predicted.fuel_left == actual.fuel;
}

class Investigator {
public:
    explicit Investigator(const World& world) : world_(world) {}

    std::string cause(const AuditEntry& entry) {
        if (!entry.actual) {
            return "the ship is gone: destroyed, captured, recycled or given away";
        }
        const Ship& actual = *entry.actual;
        const TurnRecord& predicted = entry.predicted;
        const bool same_place = predicted.end == actual.position;
        if (world_.game().bare_result) {
            return fits_orders_read_back(entry)
                       ? "the orders were changed: the course left in the later turn leads there"
                       : "the orders that were sent are not known, and may have differed";
        }
        if (actual.damage > entry.ship.damage) {
            return "the ship was damaged: a mine hit, a storm or a battle";
        }
        if (same_place && actual.reported_mass == mass_afterwards(entry)) {
            return "the host's mass fits the prediction, so the fuel was moved after the host ran";
        }
        if (const auto host = host_that_agrees(entry)) {
            return fmt::format("the rules of {} give this result", host_title(*host));
        }
        if (predicted.fuel_left == actual.fuel &&
            world_.rules().well.contains(world_.space().way(actual.position, predicted.end))) {
            return "the warp well of a planet that is not on the map";
        }
        if (!predicted.doubts.empty()) {
            return joined(reasons(predicted.doubts), "; ");
        }
        if (same_place && actual.reported_mass && actual.reported_mass != actual.mass()) {
            return "cargo was moved after the host ran, so the fuel shown may not be the host's";
        }
        return "unexplained";
    }

private:
    static Kilotons mass_afterwards(const AuditEntry& entry) {
        return entry.predicted.flight.mass - entry.predicted.flight.fuel + entry.predicted.fuel_left;
    }

    bool fits_orders_read_back(const AuditEntry& entry) const {
        Ship ship = entry.ship;
        ship.orders = entry.actual->orders;
        ship.design.factors = {}; // the load is not known either
        ship.fuel = ship.design.tank;
        const Offset miss =
            world_.space().way(entry.actual->position, predict_trip(world_, ship).turns.front().end);
        const WellShape unseen = world_.game().map_missing ? world_.rules().well : WellShape{};
        return unseen.contains(miss) && ship.orders != entry.ship.orders;
    }

    std::optional<Host> host_that_agrees(const AuditEntry& entry) {
        const Game& game = world_.game();
        const auto index = find_id(game.ships, entry.ship.id) - game.ships.data();
        for (const Host host : all_hosts) {
            std::vector<TurnRecord>& records = by_host_[host];
            if (records.empty()) {
                records = predict_fleet(World(with_host(game, host, {})));
            }
            if (agrees(records[index], *entry.actual)) {
                return host;
            }
        }
        return std::nullopt;
    }

    const World& world_;
    std::map<Host, std::vector<TurnRecord>> by_host_;
};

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
            entry.matches = agrees(entry.predicted, *later);
        }
        entry.cause = entry.matches ? "" : investigator.cause(entry);
        if (const auto gain = gathered.find(entry.ship.id); gain != gathered.end()) {
            entry.note =
                fmt::format("beamed up {} kt, as the host's mass afterwards shows", gain->second.value);
        }
        entries.push_back(std::move(entry));
    }
    return entries;
}

} // namespace warpline
