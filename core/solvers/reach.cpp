#include "solvers/reach.hpp"

#include "base/limits.hpp"
#include "solvers/waypoints.hpp"
#include "trips/trip.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

ReachCell cell_for(const World& world, const Departure& ship, Warp warp, Offset waypoint) {
    const Passage passage = travel(world, ship, warp, waypoint);
    ReachCell cell{end_of(world, ship.from, passage), ship.from + waypoint, warp,
                   fuel_after(world, ship, passage)};
    const bool arrived =
        passage.move.step == waypoint ||
        world.space().pull(world.space().fold(cell.waypoint), well_for(world.rules(), passage),
                           world.rules().well_order) == cell.at;
    if (cell.fuel_left > 0_kt) {
        cell.outcome = arrived ? Outcome::Arrives : Outcome::Travelling;
    } else {
        cell.outcome = arrived ? Outcome::ArrivesEmpty : Outcome::StopsShort;
    }
    return cell;
}

/// The move is monotonic in the towed mass, so what holds for both ends of the range holds between them.
void add_drop_points(Reach& reach, const World& world, const Ship& ship, MassRange victims) {
    const Departure lightest = prepare_departure(world, towing(ship, victims.low));
    const Departure heaviest = prepare_departure(world, towing(ship, victims.high));
    if (heaviest.towed != victims.high || heaviest.fuel == 0_kt) {
        return;
    }
    const Warp warp = ship.orders.warp;
    const auto consider = [&](Offset waypoint) {
        const ReachCell light = cell_for(world, lightest, warp, waypoint);
        if (light.fuel_left == 0_kt && cell_for(world, heaviest, warp, waypoint).at == light.at) {
            reach.offer(light);
        }
    };
    each_waypoint(world, lightest, warp, consider);
}

Reach empty_reach(const World& world, const Ship& ship) {
    const int flown = wants_to_jump(ship)
                          ? farthest_exact_jump
                          : full_reach({limits::warp}, ship.can(Ability::Gravitonic)).value + 2;
    return {world.space(), ship.position, flown + world.rules().well.range.value};
}

void add_ship(Reach& reach, const World& world, Ship ship, const ReachOptions& options) {
    if (options.victims) {
        call_off_jump(ship);
    }
    for (int warp = options.warp.value_or(Warp{limits::warp}).value;
         warp >= options.warp.value_or(Warp{1}).value; --warp) {
        // Whether a tow holds depends on the warp.
        ship.orders.warp = {warp};
        if (options.victims) {
            add_drop_points(reach, world, ship, *options.victims);
        } else if (const Departure departure = prepare_departure(world, ship);
                   options.warp || warp <= std::max(1, departure.top_warp.value)) {
            add_cells(reach, world, departure, {warp}, options.arrive_empty);
        }
    }
}

} // namespace

Reach::Reach(const Space& space, Position origin, int radius)
    : space_(&space), origin_(origin), radius_(radius),
      latest_(static_cast<std::size_t>(2 * radius + 1) * (2 * radius + 1) + 1) {
    cells_.reserve(latest_.size() * 4 / 5);
}

/// The grid's last entry stands for every place beyond it, which only a chain of wells can take a ship to.
inline std::size_t Reach::slot(Position at) const {
    const Offset way = space_->way(origin_, at);
    const bool beyond = std::abs(way.dx) > radius_ || std::abs(way.dy) > radius_;
    return beyond ? latest_.size() - 1 : (way.dy + radius_) * (2 * radius_ + 1) + way.dx + radius_;
}

inline const ReachCell* Reach::find_in(std::size_t slot, Position at) const {
    for (int index = latest_[slot] - 1; index >= 0; --index) {
        if (cells_[index].at == at) {
            return &cells_[index];
        }
    }
    return nullptr;
}

const ReachCell* Reach::find(Position at) const {
    return find_in(slot(at), at);
}

void Reach::offer(const ReachCell& cell) {
    const std::size_t place = slot(cell.at);
    const ReachCell* known = find_in(place, cell.at);
    const auto merit = [](const ReachCell& c) {
        const bool arrives = c.outcome == Outcome::Arrives || c.outcome == Outcome::ArrivesEmpty;
        return std::tuple(c.fuel_left, arrives, -squared_length(c.waypoint - c.at));
    };
    if (known == nullptr) {
        cells_.push_back(cell);
        latest_[place] = static_cast<int>(cells_.size());
    } else if (merit(cell) > merit(*known)) {
        cells_[known - cells_.data()] = cell;
    }
}

void add_cells(Reach& reach, const World& world, const Departure& ship, Warp warp, bool only_empty) {
    each_waypoint(world, ship, warp, [&](Offset waypoint) {
        const ReachCell cell = cell_for(world, ship, warp, waypoint);
        if (!only_empty || cell.fuel_left == 0_kt) {
            reach.offer(cell);
        }
    });
}

Reach reach(const World& world, const Ship& ship, const ReachOptions& options) {
    Reach found = empty_reach(world, ship);
    add_ship(found, world, ship, options);
    return found;
}

Doubts doubts_about_cell(const World& world, const Ship& ship, const ReachCell& cell,
                         const ReachOptions& options) {
    Ship sent = options.victims ? towing(ship, options.victims->high) : ship;
    set_course(sent, {{cell.waypoint}});
    return replay(world, sent, {{cell.warp, cell.waypoint}}).doubts();
}

Doubts doubts_about_reach(const World& world, const Ship& ship, const Reach& reach,
                          const ReachOptions& options) {
    Doubts doubts;
    const auto is_missing = [&](Position at) { return reach.find(world.space().fold(at)) == nullptr; };
    for (const ReachCell& cell : reach.cells()) {
        const Position at = cell.at;
        if (is_missing({at.x + 1, at.y}) || is_missing({at.x - 1, at.y}) || is_missing({at.x, at.y + 1}) ||
            is_missing({at.x, at.y - 1})) {
            doubts.merge(doubts_about_cell(world, ship, cell, options));
        }
    }
    return doubts;
}

Ship worst_case_ship(const World& world, const Contact& contact) {
    Ship ship = blank_ship(Engine{});
    const Hull* hull = contact.hull_id ? find_id(world.game().ship_list.hulls, *contact.hull_id) : nullptr;
    for (const Ability ability : {Ability::Gravitonic, Ability::Hyperdrive}) {
        ship.design.abilities.remove(ability);
        ship.design.abilities.add_if(hull == nullptr || hull->abilities.has(ability), ability);
    }
    ship.id = contact.id;
    ship.name = contact.name;
    ship.position = ship.orders.waypoint = contact.position;
    // Its engine burns nothing, so this only has to cover a jump and a web's drain.
    ship.fuel = ship.design.tank = 500_kt;
    return ship;
}

Reach worst_case_reach(const World& world, const Contact& contact, std::optional<Warp> warp) {
    const Ship flying = worst_case_ship(world, contact);
    Ship jumping = flying;
    jumping.orders.friendly_code = "HYP";
    Reach found = empty_reach(world, jumping);
    add_ship(found, world, flying, {.warp = warp});
    if (jumping.can(Ability::Hyperdrive)) {
        add_ship(found, world, jumping, {.warp = warp.value_or(Warp{limits::warp})});
    }
    return found;
}

} // namespace warpline
