#include "turn/turn.hpp"

#include "turn/phases.hpp"

namespace warpline {
namespace {

bool comes_after_early_moves(const HostRules& rules, const Phase* phase) {
    return std::find(rules.after_early_moves.begin(), rules.after_early_moves.end(), phase) !=
           rules.after_early_moves.end();
}

void record_change(const Phase& phase, ShipTurn& each, std::vector<Change>& changes) {
    const Kilotons fuel = each.ship.fuel;
    const Kilotons mass = each.ship.mass();
    if (fuel != each.recorded_fuel || mass != each.recorded_mass) {
        changes.push_back({phase.name, fuel - each.recorded_fuel, mass - each.recorded_mass});
        each.record.events.add_if(each.recorded_fuel > 0_kt && fuel == 0_kt, Event::RanDry);
        each.recorded_fuel = fuel;
        each.recorded_mass = mass;
    }
}

} // namespace

Turn::Turn(const World& world, std::span<const Ship> ships, std::optional<MapState> map, int turns_played)
    : world_(&world), ships_(ships.begin(), ships.end()), map_(std::move(map)), turns_begun_(turns_played) {}

void Turn::prepare() {
    if (turns_begun_++ > 0) {
        for (ShipTurn& each : ships_) {
            each.record = {};
            each.progress = {};
            each.in_tow = 0_kt;
        }
        open_ = {};
    }
    for (ShipTurn& each : ships_) {
        if (!each.ship.orders.handovers.empty()) {
            load_as_ordered(*this, each);
        }
    }
    for (ShipTurn& each : ships_) {
        // Where nothing takes fuel, an empty tank stops nothing either.
        each.ship.fuel = std::max(each.ship.fuel, settings().unlimited_fuel ? 1_kt : each.ship.fuel);
        each.record.start = each.ship.position;
        each.record.aim = each.ship.orders.waypoint;
        each.record.start_fuel = each.ship.fuel;
        each.start_damage = each.ship.damage;
    }
    run(rules().before_movement, ships_, &TurnRecord::before_move);
}

void Turn::finish() {
    move_ships(*this);
    if (std::any_of(ships_.begin(), ships_.end(),
                    [](const ShipTurn& each) { return each.progress.moves_early; })) {
        run(rules().after_early_moves, ships_, &TurnRecord::after_move, true);
    }
    run(rules().after_movement, ships_, &TurnRecord::after_move);
    close_turn(*this);
}

void Turn::end_move(ShipTurn& each) {
    if (!rules().with_each_move.empty()) {
        run(rules().with_each_move, {&each, 1}, &TurnRecord::after_move);
    }
}

void Turn::run(const Phases& phases, std::span<ShipTurn> ships, Changes changes, bool is_put_off) {
    for (ShipTurn& each : ships) {
        each.recorded_fuel = each.ship.fuel;
        each.recorded_mass = each.ship.mass();
    }
    for (const Phase* phase : phases) {
        bool has_run = false;
        for (ShipTurn& each : ships) {
            if (each.progress.moves_early ? is_put_off != comes_after_early_moves(rules(), phase)
                                          : is_put_off) {
                continue;
            }
            if (const Footprint* footprint =
                    phase->footprint != nullptr ? phase->footprint(*this, each) : &unknown_footprint) {
                run(*phase, *footprint, each, changes == &TurnRecord::after_move);
                has_run = true;
            }
        }
        for (auto each = ships.begin(); has_run && each != ships.end(); ++each) {
            record_change(*phase, *each, each->record.*changes);
        }
    }
}

void Turn::run(const Phase& phase, const Footprint& footprint, ShipTurn& each, bool after_move) {
    each.record.depended_on.merge(footprint.depends_on);
    if (log_ != nullptr) {
        log_->push_back({&phase, each.ship.id, footprint, after_move});
    }
    if (phase.land != nullptr) {
        Landing landing = landing_of(each);
        phase.land(*world_, each.ship.design, landing);
        each.ship.position = landing.at;
        each.ship.fuel = landing.fuel;
        each.record.events = landing.events;
    }
    if (phase.run != nullptr) {
        phase.run(*this, each);
    }
}

const ShipTurn* Turn::find(int id) const {
    const auto found = std::partition_point(ships_.begin(), ships_.end(),
                                            [id](const ShipTurn& each) { return each.ship.id < id; });
    return found != ships_.end() && found->ship.id == id ? &*found : nullptr;
}

const BaseStore& Turn::store_of(const Planet& planet) const {
    return map_ && map_->stores.contains(planet.id) ? map_->stores.at(planet.id) : planet.base.value().store;
}

BaseStore& Turn::changed_store_of(const Planet& planet) {
    return map().stores.try_emplace(planet.id, planet.base.value().store).first->second;
}

Stock* Turn::surface_of(const Planet& planet) {
    return planet.surface ? &map().surfaces.try_emplace(planet.id, *planet.surface).first->second : nullptr;
}

} // namespace warpline
