#include "routing/ship_model.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "routing/budget.hpp"
#include "routing/leaps/leaps.hpp"
#include "routing/row_steps.hpp"
#include "solvers/waypoints.hpp"
#include "trips/what_if.hpp"
#include "turn/field_rules.hpp"
#include "turn/phases.hpp"
#include "turn/steps.hpp"
#include "turn/webs.hpp"

namespace warpline::routing {
namespace {

Party routed_party(const World& world, const Ship& ship, double farthest) {
    Party party = own_course(world, ship, GivesUp::InterceptAndJump);
    set_waypoints(party.leader(), {{ship.position}});
    party.take_in_chunnels(world, farthest);
    return party;
}

Events last_signs_for(const Perils& perils) {
    Events signs{Event::Unloaded, Event::Refuelled, Event::Colonized};
    signs.add_if(perils.shuns_radiation(), Event::Irradiated);
    return signs;
}

Kilotons most_fuel_aboard(Stepper& stepper) {
    const Ship& ship = stepper.leader();
    const Kilotons loaded = std::max(ship.design.tank, ship.fuel);
    return std::max(loaded,
                    stepper.ready(State::First, ship.position, loaded, {limits::warp}).departure.fuel);
}

} // namespace

ShipModel::ShipModel(const World& world, const Ship& ship, Warp top_warp, Perils::Avoids avoids,
                     double farthest, MoveSetCache* shared)
    : party_(routed_party(world, ship, farthest)), perils_(world, party_, avoids, farthest),
      last_signs_(last_signs_for(perils_)), stepper_(world, party_, last_signs_),
      most_fuel_(most_fuel_aboard(stepper_)) {
    if (most_fuel().value > limits::route_fuel) {
        reject("routes are searched for tanks of up to {} kt", limits::route_fuel);
    }
    find_usual_states();
    top_warp_ = std::min(top_warp_, top_warp);
    MoveSetCache own;
    moves_ = (shared != nullptr ? *shared : own).of(world, ship.can(Ability::Gravitonic), top_warp_);
    prices_.emplace(*this);
}

ShipModel::~ShipModel() = default;

const MinesAhead& ShipModel::mines(bool counts_on_clearing) {
    return mines_
        .try_emplace(counts_on_clearing, world(), counts_on_clearing ? stepper_.fields() : world().fields(),
                     ship(), counts_on_clearing)
        .first->second;
}

std::vector<Circle> ShipModel::sites_of_clearing(bool of_webs_only) {
    const Ship* towed =
        ship().orders.mission == Mission::Tow ? find_id(party_.ships(), ship().orders.target) : nullptr;
    const Ship& worker = towed != nullptr ? *towed : ship();
    std::vector<Circle> sites;
    const bool lays = works_minefields(world(), worker) && !is_ordered_to_scoop(world().rules(), worker);
    if (!lays && !is_ordered_to_sweep(worker)) {
        return sites;
    }
    const double range = lays ? std::sqrt(world().settings().own_mines.most_units)
                              : sweeping_range(world().game(), sweeper_of(world().game(), worker));
    for (const Field& field : stepper_.fields().in(1).at_the_move) {
        if (of_webs_only ? is_a_draining_web(world(), field) : field.hostile) {
            sites.push_back(circle_around(field.centre, field.radius + range));
        }
    }
    return sites;
}

RowSteps& ShipModel::row_steps(Offset heading) {
    const Offset axis = RowSteps::axis_of(heading);
    std::unique_ptr<RowSteps>& steps = row_steps_[axis];
    if (!steps) {
        steps = std::make_unique<RowSteps>(*this, axis);
    }
    return *steps;
}

const WellGuide& ShipModel::wells(Position from, Position to) {
    return wells_.try_emplace({from, to}, world(), from, to).first->second;
}

const std::vector<double>& ShipModel::ways(Position from, const std::vector<Position>& places,
                                           double longest_hop) {
    const auto [known, is_new] = ways_.try_emplace({from, longest_hop, places});
    if (is_new) {
        known->second = ways_from(world(), from, places, longest_hop);
    }
    return known->second;
}

void ShipModel::find_usual_states() {
    const Kilotons tank = ship().design.tank;
    // A refinery needs room in its tank, and a cloak needs fuel in it.
    const Kilotons usual_fuel = ship().can(Ability::Refinery) ? tank / 2 : tank;
    bool cloak_works = true;
    while (usual_states_.size() <= limits::route_turns) {
        const State state = usual_states_.back();
        const Stepper::Ready& full = stepper_.ready_in_the_open(state, tank, {limits::warp});
        if (full.events.has_any({Event::TowFailed, Event::TowBroke}) && tank > 0_kt) {
            reject("no route can be planned: this ship cannot hold the tow that it is ordered to");
        }
        cloak_works = cloak_works && !full.events.has(Event::CloakFailed);
        may_cloak_ = may_cloak_ || full.events.has(Event::Cloaked);
        top_warp_ = std::max(top_warp_, full.departure.top_warp);
        const State next = stepper_.ready_in_the_open(state, usual_fuel, {limits::warp}).next;
        if (next == state) {
            break;
        }
        usual_states_.push_back(next);
    }
    forbidden_.add_if(cloak_works, Event::CloakFailed);
    // A base that clones the ship does so in every turn, and the other holds are for good too.
    if (stepper_.ready_in_the_open(State::First, tank, {limits::warp}).events.has(Event::Held)) {
        top_warp_ = {0};
    }
}

Stepper& ShipModel::jumper() {
    if (!jumper_) {
        Party jumping = party_;
        jumping.leader().orders = leaping(world(), ship().orders, true, nullptr);
        jumper_.emplace(world(), jumping, last_signs_);
    }
    return *jumper_;
}

State ShipModel::jumping_state(int turn) {
    while (std::ssize(jumping_states_) <= turn) {
        jumping_states_.push_back(
            jumper().ready_in_the_open(jumping_states_.back(), ship().design.tank, {limits::warp}).next);
    }
    return jumping_states_[turn];
}

/// No Stepper knows a gate, so its turn is played in full.
std::optional<Stepper::Step> ShipModel::pass_gate(const TurnStart& from, const Stride& stride) {
    const Gate& gate = *stride.gate;
    Ship passing = with_fuel(ship(), from.fuel);
    passing.position = from.at;
    take_step(passing, {stride.steering}, world().game());
    passing.orders = leaping(world(), passing.orders, stride.jumps, &gate);
    const TurnRecord record = play_at_gate(world(), gate, passing, from.turn);
    std::optional<Landing> landing = landing_beyond(gate, record);
    if (!landing || perils_.bars({landing->at, {}})) {
        return std::nullopt;
    }
    landing->fuel -= record.fuel_from_base;
    return Stepper::Step{.landing = *landing, .ships_played = static_cast<int>(gate.company.size())};
}

std::optional<Stepper::Step> ShipModel::leap(const TurnStart& from, const Stride& stride) {
    const Warp warp = stride.steering.warp;
    const Offset waypoint = world().space().way(from.at, stride.steering.waypoint);
    std::optional<Stepper::Step> made =
        stride.gate != nullptr
            ? pass_gate(from, stride)
            : jumper().step(jumper().ready(jumping_state(from.turn), from.at, from.fuel, warp, from.turn),
                            from.at, warp, waypoint);
    if (!made || made->landing.passage.jumped != stride.jumps) {
        return std::nullopt;
    }
    // The next turn has the ship's own orders again, so its state is that after a flight.
    made->next = stepper_.ready(from.state, from.at, from.fuel, warp, from.turn).next;
    return made;
}

/// The ship's or its tow's. No leg ends a turn but its last at a base that unloads.
bool ShipModel::may_change_a_load() {
    const auto changes_one = [](const Influence& each) {
        return each.phase != &phases::base_unloading && each.phase != &phases::tow_contest &&
               each.footprint.changes.has_any({Effect::Load, Effect::OtherShips});
    };
    return std::ranges::any_of(usual_states_, [&](State state) {
        return std::ranges::any_of(stepper_.influences(state), changes_one);
    });
}

ShipModel& ShipModel::stripped() {
    if (!stripped_) {
        Ship bare = ship();
        bare.id = 0;
        bare.damage = 0; // nothing repairs this one, and `top_warp_` holds it to the real ship's best
        // Clans are only weight.
        const auto least_cargo = [&](const Ship& ship) {
            return may_change_a_load() ? 0_kt : ship.cargo.total();
        };
        bare.cargo = {.clans = least_cargo(ship())};
        bare.transfer = {};
        bare.orders = {.waypoint = bare.position};
        if (const Ship* towed = ship().orders.mission == Mission::Tow
                                    ? find_id(party_.ships(), ship().orders.target)
                                    : nullptr) {
            bare.orders.tow_mass = towed->dry_mass() - towed->cargo.total() + least_cargo(*towed);
        }
        MoveSetCache known(moves_, bare.can(Ability::Gravitonic), top_warp_);
        stripped_ = std::make_unique<ShipModel>(world(), bare, top_warp_, Perils::Avoids::Death, 0, &known);
    }
    return *stripped_;
}

bool ShipModel::may_undergo(Flags<Effect> effects) {
    const auto has_one = [&](const Influence& each) {
        const Flags<Effect> changes = each.footprint.changes;
        return each.phase != &phases::base_refuelling &&
               (each.on_leader ? changes.has_any(effects)
                               : changes.has(Effect::OtherShips) && each.phase != &phases::chunnel);
    };
    return std::ranges::any_of(
        usual_states_, [&](State state) { return std::ranges::any_of(stepper_.influences(state), has_one); });
}

bool ShipModel::may_stop_short_at(const TurnStart& from, Warp warp, double distance) {
    const Departure& ship = stepper_.ready(from.state, from.at, from.fuel, warp, from.turn).departure;
    const double margin = step_beyond_permitted + world().longest_pull();
    return std::any_of(moves_->rings().begin(), moves_->rings().end(), [&](const Ring& ring) {
        if (ring.warp != warp || ring.longest + margin < distance) {
            return false;
        }
        const Passage nearest = travel(world(), ship, warp, ring.cheapest_waypoint);
        const Passage farthest = travel(world(), ship, warp, ring.longest_waypoint);
        const auto reach = [&](const Passage& passage) {
            return std::min(ring.longest,
                            permitted_reach(world().rules().movement, passage.flight, passage.move));
        };
        return farthest.move.fuel_left == 0_kt && reach(nearest) - margin - 1 <= distance &&
               distance <= reach(farthest) + margin;
    });
}

const ShortMoves& ShipModel::short_moves(const TurnStart& from, Warp warp, Effort& effort) {
    const Stepper::Ready& ready = stepper_.ready(from.state, from.at, from.fuel, warp, from.turn);
    const Departure& ship = ready.departure;
    const auto [known, is_new] =
        short_moves_.try_emplace({ship.mass, ship.towed, ship.fuel, std::min(warp, ship.top_warp)});
    ShortMoves& moves = known->second;
    const auto passage_to = [&](Offset waypoint) { return travel(world(), ship, warp, waypoint); };
    if (is_new && passage_to({moves_->radius(), 0}).move.fuel_left == 0_kt) {
        each_waypoint(world(), ship, warp, [&](Offset waypoint) {
            effort.spend(budget::step);
            if (const Passage passage = passage_to(waypoint);
                passage.move.step != waypoint && passage.move.fuel_left == 0_kt) {
                Offset& best = moves.try_emplace(passage.move.step, waypoint).first->second;
                if (!ready.landing_anywhere.empty() &&
                    stepper_.fuel_after(ready, passage) < stepper_.fuel_after(ready, passage_to(best))) {
                    best = waypoint;
                }
            }
        });
    }
    return moves;
}

} // namespace warpline::routing
