#include "plans/adopting.hpp"

#include "plans/conflicts.hpp"
#include "plans/convoys.hpp"
#include "plans/deals.hpp"
#include "plans/loading.hpp"
#include "plans/runs.hpp"
#include "trips/account.hpp"
#include "trips/ventures.hpp"
#include "turn/steps.hpp"

#include <functional>

namespace warpline {
namespace {

/// A ship's id if it can be, so that two programs that add to one plan choose different ones.
int unused_venture(const Plan& plan, int ship_id) {
    int venture = ship_id;
    const auto has_it = [&](const ShipEdit& edit) { return edit.course && edit.course->venture == venture; };
    while (
        std::ranges::any_of(plan.ships, [&](const auto& entry) { return has_it(entry.second); }) ||
        std::ranges::any_of(plan.set_aside, [&](const auto& entry) { return has_it(entry.second.edit); })) {
        ++venture;
    }
    return venture;
}

/// What the ship puts down on the planet only because its course needs no more.
Kilotons fuel_left_behind(const Plan& plan, const Game& game, const Ship& ship, const Course& course) {
    const std::map<Commodity, Kilotons>& loads = course.steps.front().loads;
    const bool is_its_load = loads.contains(Commodity::Fuel) && loads.at(Commodity::Fuel) == ship.fuel;
    return is_its_load ? fuel_put_down(loading_of(game, plan), ship.id) : 0_kt;
}

/// The routes that give way to another ship's need of their own. One that was in a venture with that ship is
/// no loss.
std::map<int, SetAside> displaced_routes(const Plan& plan, const Proposal& proposal) {
    std::map<int, SetAside> routes;
    for (const int id : proposal.called_on) {
        const Course* course = planned_course(plan, id);
        const auto is_its_partner = [&](const auto& entry) {
            const Course* other = planned_course(plan, entry.first);
            return !proposal.called_on.contains(entry.first) && other != nullptr && other->venture != 0 &&
                   other->venture == course->venture;
        };
        if (course != nullptr && !plan.ships.at(id).what_if &&
            std::ranges::none_of(proposal.ships, is_its_partner)) {
            routes[id] = {plan.ships.at(id), {std::string(displaced_route)}};
        }
    }
    return routes;
}

/// A plan has the first turn's mission, code and loads as the ship's own.
void strip_first_step(Ship& ship) {
    ship.orders.handovers.clear();
    if (ship.course) {
        Step& step = ship.course->steps.front();
        step = {.steering = step.steering, .start = step.start, .loads = step.loads, .stop = step.stop};
    }
}

/// Makes the ship's handovers with its planet, but for those of fuel, which others may share in. Returns the
/// goods.
std::vector<Commodity> take_cargo_aboard(Ship& ship, const Game& game) {
    std::vector<Commodity> goods;
    for (const Handover& handover : ship.orders.handovers) {
        if (handover.is_pending) {
            ship.drop.planet = std::ranges::find(game.planets, ship.position, &Planet::position)->id;
            dropped(ship.drop, handover.commodity) -= handover.amount;
        } else if (!handover.moves_fuel()) {
            goods.push_back(handover.commodity);
        }
        carried(ship, handover.commodity) += handover.moves_fuel() ? 0_kt : handover.amount;
    }
    std::erase_if(ship.orders.handovers, std::not_fn(&Handover::moves_fuel));
    return goods;
}

void give_id(Ship& ship, int id) {
    ship.id = id;
    for (Step& step : ship.course ? ship.course->steps : std::span<Step>()) {
        for (Handover& handover : step.handovers) {
            handover.ship = id;
        }
    }
}

/// Whether the ship takes fuel from one that the player has said nothing about.
bool draws_on_a_bystander(const Plan& plan, const Game& game, int ship_id) {
    return std::ranges::any_of(loading_of(game, plan).handovers, [&](const Handover& handover) {
        return handover.ship == ship_id && handover.commodity == Commodity::Fuel && handover.amount > 0_kt &&
               handover.other_ship != 0 && !edit_in(plan, handover.other_ship).load(Commodity::Fuel);
    });
}

/// Where a typed amount of fuel takes more than the planet has, the account chooses the ships that can spare
/// it. Only if they cannot does any ship alongside give.
void record_typed_ship(Plan& plan, const Game& game, Ship ship) {
    Plan as_typed = plan;
    record_ship(as_typed, game, ship);
    if (draws_on_a_bystander(as_typed, game, ship.id)) {
        const World world(with_plan(game, plan));
        const FuelAccount account(world, {ship.id});
        const Kilotons aboard = account.aboard(*find_id(world.game().ships, ship.id));
        const FuelAccount::Draft draft =
            ship.fuel >= aboard
                ? account.draft(ship, ship.fuel - aboard)
                : account.draft_unloading(ship, aboard - ship.fuel, FuelAccount::Takers::Planet);
        if (!draft.handovers.empty() && draft.open == 0_kt) {
            ship.fuel = aboard;
            add_handovers(ship, draft.handovers);
            adopt(plan, game, {{{ship.id, ship}}});
            return;
        }
    }
    plan = std::move(as_typed);
}

} // namespace

void adopt(Plan& plan, const Game& game, const Proposal& proposal) {
    const Game planned = with_plan(game, plan);
    const std::set<int> replanned = replanned_by(planned, proposal);
    std::map<int, SetAside> displaced = displaced_routes(plan, proposal);
    leave_ventures(plan, game, replanned);

    std::map<int, int> ventures; // by the proposal's own numbers
    std::set<int> settled;
    std::vector<Handover> handovers;
    for (auto [id, ship] : proposal.ships) {
        const Ship* before = find_id(planned.ships, id);
        const bool has_new_course = ship.course && (before == nullptr || replanned.contains(id));
        if (has_new_course && ship.course->venture != 0) {
            const int number = ship.course->venture;
            ship.course->venture = ventures.try_emplace(number, unused_venture(plan, number)).first->second;
        }
        if (has_new_course && !proposal.called_on.contains(id)) {
            plan.set_aside.erase(id);
        }
        if (id == 0) {
            give_id(ship, unused_ship_id(game, plan));
            plan.selected = ship.id;
        }
        const std::vector<Commodity> cargo = take_cargo_aboard(ship, game);
        const std::vector<Handover> own = ship.orders.handovers;
        strip_first_step(ship);
        const bool is_in_the_game = find_id(game.ships, id) != nullptr;
        for (const Handover& handover : is_in_the_game ? std::vector<Handover>() : own) {
            ship.fuel += handover.amount; // a what-if ship takes nothing from the game
        }
        record_ship(plan, game, ship);
        if (is_in_the_game && (has_new_course || !own.empty())) {
            // With an amount of its own, even an unchanged one, the ship serves nobody unasked.
            ShipEdit& edit = plan.ships[id];
            for (const Commodity good : cargo) {
                edit.partners[good] = {ShipEdit::own_planet};
            }
            edit.set_load(Commodity::Fuel, ship.fuel);
            edit.replaces = state_of(*find_id(game.ships, id));
            settled.insert(id);
            handovers.insert(handovers.end(), own.begin(), own.end());
        }
    }
    if (!game.map_missing) {
        agree_on(plan, game, settled, handovers);
    }
    plan.set_aside.merge(displaced);
    if (proposal.convoy) {
        form_convoy(plan, *proposal.convoy);
    }
}

void adopt_ship(Plan& plan, const Game& game, const Ship& before, Ship after) {
    if (legs_of(after) != legs_of(before) || after.orders.intercepts()) {
        after.course.reset();
    }
    if (after.course && after.orders.warp == before.orders.warp) {
        record_typed_ship(plan, game, std::move(after));
    } else {
        leave_course(after);
        adopt_without_course(plan, game, std::move(after));
    }
}

void adopt_without_course(Plan& plan, const Game& game, Ship ship) {
    const Ship* original = find_id(game.ships, ship.id);
    const Course* course = planned_course(plan, ship.id);
    if (original != nullptr && course != nullptr && ship.orders.mission == Mission::Tow &&
        dependants_of(with_plan(game, plan), {ship.id}).contains(ship.orders.target)) {
        const bool towed_before = mission_of(original->orders) == mission_of(ship.orders);
        give_mission(ship, game, towed_before ? MissionOrder{"none"} : mission_of(original->orders));
    }
    if (original != nullptr && course != nullptr && !course->run) {
        ship.fuel += fuel_left_behind(plan, game, ship, *course);
    }
    if (original != nullptr && course != nullptr && (course->venture != 0 || course->run)) {
        const auto as_planned = [&] {
            const Game planned = with_plan(game, plan);
            return *find_id(planned.ships, ship.id);
        };
        const Ship with_course = as_planned();
        leave_ventures(plan, game, {ship.id});
        call_off_runs(plan, game, {ship.id}, LastUnloading::Stays);
        const Ship without = as_planned();
        for (const Commodity commodity : commodities) {
            if (carried(ship, commodity) == carried(with_course, commodity)) {
                carried(ship, commodity) = carried(without, commodity);
            }
        }
        ship.drop = ship.drop == with_course.drop ? without.drop : ship.drop;
    }
    ship.course.reset();
    record_typed_ship(plan, game, std::move(ship));
}

void drop_ship(Plan& plan, const Game& game, int ship_id) {
    give_up(plan, ship_id);
    leave_ventures(plan, game, {ship_id});
    plan.ships.erase(ship_id);
    leave_convoy(plan, ship_id);
}

} // namespace warpline
