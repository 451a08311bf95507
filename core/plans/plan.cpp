#include "plans/plan.hpp"

#include "plans/convoys.hpp"
#include "plans/loading.hpp"
#include "trips/what_if.hpp"

#include <utility>

namespace warpline {
namespace {

/// A ship may carry another amount than the game says because it serves one alongside. That is no edit of its
/// own, whereas refusing to serve is one.
void keep_own_loads(ShipEdit& edit, const Ship& ship, const Ship& original, const Game& game,
                    const Plan& plan) {
    Plan alongside{.set_aside = plan.set_aside};
    for (const auto& entry : plan.ships) {
        const Ship* other = find_id(game.ships, entry.first);
        if (other != nullptr && other->position == original.position) {
            alongside.ships.insert(entry);
        }
    }
    const ShipEdit earlier = std::exchange(alongside.ships[ship.id], {.position = edit.position});
    Ship unasked = original;
    for (const Handover& handover : loading_of(game, alongside).handovers) {
        if (handover.other_ship == ship.id) {
            carried(unasked, handover.commodity) -= handover.amount;
        }
    }
    for (const Commodity commodity : commodities) {
        if (carried(ship, commodity) != carried(unasked, commodity)) {
            edit.set_load(commodity, carried(ship, commodity));
        } else if (!earlier.load(commodity)) {
            edit.numbers.erase(std::string(commodity_key(commodity)));
        }
        if (edit.load(commodity) && earlier.partners.contains(commodity)) {
            edit.partners[commodity] = earlier.partners.at(commodity);
        }
    }
    if (earlier.load(Commodity::Fuel) == ship.fuel) {
        edit.fuel_deals = earlier.fuel_deals;
    }
}

/// What the game has already is no difference any more, but is still part of the plan.
void keep_what_is_entered(ShipEdit& edit, const ShipEdit& earlier, Ship ship) {
    for (const auto& [key, value] : earlier.numbers) {
        if (find_ship_number(key)->of(ship) == value) {
            edit.numbers.emplace(key, value);
        }
    }
    if (earlier.waypoints == legs_of(ship) && !ship.orders.intercepts()) {
        edit.waypoints = earlier.waypoints;
    }
    if (earlier.mission == mission_of(ship.orders)) {
        edit.mission = earlier.mission;
    }
    if (earlier.drop == ship.drop) {
        edit.drop = earlier.drop;
    }
    if (earlier.friendly_code == ship.orders.friendly_code) {
        edit.friendly_code = earlier.friendly_code;
    }
}

void supersede_what_is_set_aside(Plan& plan, int ship_id, const ShipEdit& edit) {
    const auto aside = plan.set_aside.find(ship_id);
    if (aside == plan.set_aside.end() || is_displaced(aside->second)) {
        return;
    }
    ShipEdit& earlier = aside->second.edit;
    std::erase_if(earlier.numbers, [&](const auto& number) { return edit.numbers.contains(number.first); });
    earlier.mission = edit.mission ? std::nullopt : earlier.mission;
    earlier.friendly_code = edit.friendly_code ? std::nullopt : earlier.friendly_code;
    const bool ends_its_course = earlier.course && edit.numbers.contains("warp");
    if (earlier.changes_nothing() || ends_its_course || (edit.steers() && earlier.steers())) {
        plan.set_aside.erase(aside);
    }
}

} // namespace

void record_ship(Plan& plan, const Game& game, const Ship& ship) {
    const Ship* original = find_id(game.ships, ship.id);
    ShipEdit edit = edit_between(original != nullptr ? *original : Ship{}, ship);
    edit.what_if = original == nullptr;
    if (original != nullptr) {
        keep_own_loads(edit, ship, *original, game, plan);
        if (const auto earlier = plan.ships.find(ship.id); earlier != plan.ships.end()) {
            keep_what_is_entered(edit, earlier->second, ship);
        }
        load_first_step(edit, *original);
        edit.replaces = state_of(*original);
    }
    supersede_what_is_set_aside(plan, ship.id, edit);
    if (edit.changes_nothing()) {
        plan.ships.erase(ship.id);
    } else {
        plan.ships[ship.id] = std::move(edit);
    }
}

Game with_plan(Game game, const Plan& plan) {
    const Loading loading = loading_of(game, plan);
    settle_partners(game, loading);
    for (const auto& [id, edit] : plan.ships) {
        auto place = std::ranges::lower_bound(game.ships, id, {}, &Ship::id);
        if (edit.what_if) {
            place = game.ships.insert(place, Ship{.id = id});
        }
        *place = with_edit(*place, edit, game);
    }
    game.convoys = convoys_in(game, plan);
    for (const auto& [id, aside] : plan.set_aside) {
        find_id(game.ships, id)->has_orders_set_aside = true;
    }
    for (const Handover& handover : loading.handovers) {
        find_id(game.ships, handover.ship)->loaded.push_back(handover);
    }
    for (const Handover& rest : loading.unsettled) {
        // Without the map nobody knows what lies below.
        if (rest.commodity == Commodity::Fuel && !game.map_missing) {
            find_id(game.ships, rest.ship)->fuel_unsettled = rest.amount;
        }
    }
    return plan.host ? with_host(std::move(game), *plan.host, "chosen in the plan") : game;
}

int unused_ship_id(const Game& game, const Plan& plan) {
    // Well above a game's own ids, so that next turn's new ships do not take it.
    int id = 9'001;
    while (plan.ships.contains(id) || find_id(game.ships, id) != nullptr ||
           find_id(game.contacts, id) != nullptr) {
        ++id;
    }
    return id;
}

void renumber_what_if(Plan& plan, int from, int to) {
    const auto renumber = [&](int& id) { id = id == from ? to : id; };
    plan.ships[to] = std::move(plan.ships.extract(from).mapped());
    for (auto& [id, edit] : plan.ships) {
        if (edit.mission) {
            renumber(edit.mission->target);
        }
        for (Step& step : edit.course ? edit.course->steps : std::span<Step>()) {
            if (step.mission) {
                renumber(step.mission->target);
            }
            for (Handover& handover : step.handovers) {
                renumber(handover.ship);
                renumber(handover.other_ship);
            }
        }
    }
    renumber(plan.selected);
}

const ShipEdit& edit_in(const Plan& plan, int ship_id) {
    static const ShipEdit none;
    const auto found = plan.ships.find(ship_id);
    return found != plan.ships.end() ? found->second : none;
}

const Course* planned_course(const Plan& plan, int ship_id) {
    const std::optional<Course>& course = edit_in(plan, ship_id).course;
    return course ? &*course : nullptr;
}

} // namespace warpline
