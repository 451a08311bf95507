#include "solvers/reach.hpp"

#include "base/limits.hpp"
#include "solvers/perils.hpp"
#include "solvers/stepper.hpp"
#include "solvers/waypoints.hpp"
#include "trips/trip.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"
#include "turn/steps.hpp"

namespace warpline {
namespace {

/// The cells of one party at one warp.
class CellFinder {
public:
    CellFinder(Stepper& stepper, const Perils& perils, Warp warp)
        : stepper_(stepper), perils_(perils), world_(stepper.world()), from_(stepper.leader().position),
          warp_(warp), ready_(stepper.ready(Stepper::State::First, from_, stepper.leader().fuel, warp)) {}

    const Departure& departure() const { return ready_.departure; }

    /// None if the move is fatal.
    std::optional<ReachCell> cell_for(Offset waypoint) const {
        const Landing landing = stepper_.step(ready_, from_, warp_, waypoint).landing;
        if (!perils_.empty() && perils_.bars(landing, 1)) {
            return std::nullopt;
        }
        if (landing.events.has(Event::Destroyed) && !landing.events.has(Event::Exploded)) {
            return std::nullopt;
        }
        ReachCell cell{landing.at, from_ + waypoint, warp_, landing.fuel};
        const bool arrived =
            landing.passage.move.step == waypoint ||
            (landing.events.has(Event::Pulled) &&
             pulled_to(world_, world_.space().fold(cell.waypoint), landing.passage) == cell.at);
        if (cell.fuel_left > 0_kt) {
            cell.outcome = arrived ? Outcome::Arrives : Outcome::Travelling;
        } else {
            cell.outcome = arrived ? Outcome::ArrivesEmpty : Outcome::StopsShort;
        }
        return cell;
    }

private:
    Stepper& stepper_;
    const Perils& perils_;
    const World& world_;
    Position from_;
    Warp warp_;
    const Stepper::Ready& ready_;
};

/// The move is monotonic in the towed mass, so what holds for both ends of the range holds between them.
void add_drop_points(Reach& reach, const World& world, const CellFinder& lightest, const CellFinder& heaviest,
                     Warp warp) {
    each_waypoint(world, lightest.departure(), warp, [&](Offset waypoint) {
        const std::optional<ReachCell> light = lightest.cell_for(waypoint);
        const std::optional<ReachCell> heavy =
            light && light->fuel_left == 0_kt ? heaviest.cell_for(waypoint) : std::nullopt;
        if (light && heavy && heavy->at == light->at) {
            reach.offer(*light);
        }
    });
}

void add_cells(Reach& reach, const World& world, const CellFinder& finder, Warp warp, bool only_empty) {
    each_waypoint(world, finder.departure(), warp, [&](Offset waypoint) {
        const std::optional<ReachCell> cell = finder.cell_for(waypoint);
        if (cell && (!only_empty || cell->fuel_left == 0_kt)) {
            reach.offer(*cell);
        }
    });
}

Reach empty_reach(const World& world, const Ship& ship) {
    const int flown = wants_to_jump(world, ship)
                          ? farthest_exact_jump
                          : full_reach({limits::warp}, ship.can(Ability::Gravitonic)).value + 2;
    // A storm may drag the ship, and a neutron star speed it up.
    const std::vector<Star>& stars = world.game().sky.stars;
    int farther =
        std::any_of(stars.begin(), stars.end(), std::mem_fn(&Star::is_neutron_star)) ? flown * 3 / 10 : 0;
    for (const Weather& weather : world.weather_in(1)) {
        farther += weather.at(world.space(), ship.position).likely >= dangerous_voltage
                       ? full_reach(weather.warp, false).value
                       : 0;
    }
    return {world.space(), ship.position,
            flown + std::min(farther, farthest_exact_jump) + world.rules().well.range.value};
}

void add_ship(Reach& reach, const World& world, Party party, const ReachOptions& options) {
    const Events after_the_move{Event::Irradiated, Event::Unloaded};
    const Perils perils(world, party, Perils::Avoids::Death, 2 * farthest_exact_jump);
    Stepper stepper(world, party, after_the_move);
    party.leader().orders.tow_mass = options.victims.value_or(MassRange{}).low;
    Stepper with_lightest(world, party, after_the_move);
    if (stepper.has_unknown_moves(Stepper::State::First)) {
        reach.withdraw_proof();
    }
    for (Warp warp = options.warp.value_or(Warp{limits::warp}); warp >= options.warp.value_or(Warp{1});
         --warp.value) {
        const CellFinder finder(stepper, perils, warp);
        const Departure& ship = finder.departure();
        if (options.victims) {
            if (ship.towed == options.victims->high && ship.fuel > 0_kt) {
                add_drop_points(reach, world, {with_lightest, perils, warp}, finder, warp);
            }
        } else if (options.warp || warp.value <= std::max(1, ship.top_warp.value)) {
            add_cells(reach, world, finder, warp, options.arrive_empty);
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

Party reaching_party(const World& world, const Ship& ship, const ReachOptions& options) {
    Party party = options.victims
                      ? own_course(world, towing(ship, options.victims->high), GivesUp::InterceptAndJump)
                      : own_course(world, ship, GivesUp::Intercept);
    party.take_in_chunnels(world, farthest_exact_jump + 2 * world.rules().well.radius());
    return party;
}

Reach reach(const World& world, const Ship& ship, const ReachOptions& options) {
    Reach found = empty_reach(world, ship);
    add_ship(found, world, reaching_party(world, ship, options), options);
    return found;
}

Doubts doubts_about_reach(const World& world, const Ship& ship, const Reach& reach,
                          const ReachOptions& options) {
    Party party = reaching_party(world, ship, options);
    Doubts doubts;
    doubts.add_if(!reach.is_proven(), Doubt::SetNotProven);
    const auto is_missing = [&](Position at) { return reach.find(world.space().fold(at)) == nullptr; };
    for (const ReachCell& cell : reach.cells()) {
        const Position at = cell.at;
        if (is_missing({at.x + 1, at.y}) || is_missing({at.x - 1, at.y}) || is_missing({at.x, at.y + 1}) ||
            is_missing({at.x, at.y - 1})) {
            set_course(party.leader(), {{{{cell.warp, cell.waypoint}}}, at}, world.game());
            doubts.merge(predict_trip(world, party).doubts().without_endings());
        }
    }
    return doubts;
}

Abilities worst_case_abilities(const World& world, const Contact& contact) {
    if (const Hull* hull = world.hull_of(contact)) {
        return hull->abilities;
    }
    using enum Ability;
    return {Gravitonic, Hyperdrive, ChunnelSelf, ChunnelOthers, ChunnelTarget};
}

Ship worst_case_ship(const World& world, const Contact& contact) {
    Ship ship = blank_ship(Engine{});
    for (const Ability ability : {Ability::Gravitonic, Ability::Hyperdrive}) {
        ship.design.abilities.remove(ability);
        ship.design.abilities.add_if(worst_case_abilities(world, contact).has(ability), ability);
    }
    ship.design.abilities.merge({Ability::IonShield, Ability::RadiationShield, Ability::WebProof});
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
    add_ship(found, world, Party(world, flying), {.warp = warp});
    if (jumping.can(Ability::Hyperdrive)) {
        add_ship(found, world, Party(world, jumping), {.warp = warp.value_or(Warp{limits::warp})});
    }
    return found;
}

} // namespace warpline
