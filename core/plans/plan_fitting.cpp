#include "plans/plan.hpp"

#include <utility>

namespace warpline {
namespace {

/// Why the edit has no place in this game.
std::optional<Refit::Kind> misfit_of(int id, const ShipEdit& edit, const Game& game) {
    if (!edit.what_if && find_id(game.ships, id) == nullptr) {
        return Refit::Kind::ShipGone;
    }
    if (edit.hull && find_id(game.ship_list.hulls, *edit.hull) == nullptr) {
        return Refit::Kind::NoHull;
    }
    if (edit.engine && find_id(game.ship_list.engines, *edit.engine) == nullptr) {
        return Refit::Kind::NoEngine;
    }
    return std::nullopt;
}

void renumber_what_if(Plan& plan, int from, int to) {
    auto entry = plan.ships.extract(from);
    entry.key() = to;
    plan.ships.insert(std::move(entry));
    for (auto& [id, edit] : plan.ships) {
        if (const auto target = edit.numbers.find("target");
            target != edit.numbers.end() && target->second == from) {
            target->second = to;
        }
    }
    if (plan.selected == from) {
        plan.selected = to;
    }
}

/// Makes the errands up to that turn the ship's own orders, and counts the others from there.
void run_errands(ShipEdit& edit, Schedule& schedule, int turns) {
    for (const auto& [turn, errand] : std::exchange(schedule.errands, {})) {
        if (turn > turns) {
            schedule.errands[turn - turns] = errand;
            continue;
        }
        if (errand.mission) {
            edit.mission = errand.mission;
            edit.numbers["target"] = errand.target;
        }
        if (errand.friendly_code) {
            edit.friendly_code = errand.friendly_code;
        }
    }
}

void advance_schedule(ShipEdit& edit, Schedule schedule, const Ship& ship, int turns) {
    const int partner = schedule.errands.contains(turns) ? schedule.errands[turns].partner : 0;
    run_errands(edit, schedule, turns);
    if (turns < 0 || turns >= std::ssize(schedule.orders)) {
        edit.waypoints = {schedule.destination};
        edit.schedule.reset();
        return;
    }

    schedule.orders.erase(schedule.orders.begin(), schedule.orders.begin() + turns);
    schedule.top_ups.erase(schedule.top_ups.begin(), schedule.top_ups.begin() + turns);
    if (!schedule.loads.empty()) {
        schedule.loads.erase(schedule.loads.begin(), schedule.loads.begin() + turns);
        // As an amount to have, so that it is not loaded again once it is aboard.
        const Kilotons top_up = std::exchange(schedule.top_ups.front(), 0_kt);
        const Kilotons load = schedule.loads.front();
        if ((top_up > 0_kt && load > ship.fuel) || (top_up < 0_kt && load < ship.fuel)) {
            edit.numbers["fuel"] = load.value;
            edit.fuel_from.assign(partner != 0 ? 1 : 0, partner);
        }
    }
    edit.waypoints = {schedule.orders.front().waypoint};
    edit.numbers["warp"] = schedule.orders.front().warp.value;
    edit.schedule = std::move(schedule);
}

/// Keeps the orders that are still ahead of the ship.
void advance_edit(ShipEdit& edit, const Ship& ship, int turns) {
    std::erase_if(edit.numbers, [](const auto& entry) { return !find_ship_number(entry.first)->is_order; });
    edit.fuel_from.clear();
    if (edit.schedule) {
        advance_schedule(edit, *edit.schedule, ship, turns);
        return;
    }
    // A ship under way has one of the legs as its waypoint, and one that has arrived stands on it.
    std::vector<Position>& legs = edit.waypoints;
    const auto current = std::find(legs.begin(), legs.end(), ship.orders.waypoint);
    if (current != legs.end()) {
        const bool reached = *current == ship.position && current + 1 != legs.end();
        legs.erase(legs.begin(), reached ? current + 1 : current);
    }
}

} // namespace

std::vector<Refit> fit_plan(Plan& plan, const Game& game) {
    std::vector<Refit> notes;
    const int turns = game.turn - plan.game.turn;
    if (turns != 0 && !plan.ships.empty()) {
        notes.push_back({Refit::Kind::NewTurn, plan.game.turn, game.turn});
    }
    for (const auto& [id, edit] : std::map(plan.ships)) {
        if (const auto misfit = misfit_of(id, edit, game)) {
            notes.push_back({*misfit, id});
            plan.ships.erase(id);
        } else if (!edit.what_if && turns != 0) {
            advance_edit(plan.ships[id], *find_id(game.ships, id), turns);
        } else if (edit.what_if &&
                   (find_id(game.ships, id) != nullptr || find_id(game.contacts, id) != nullptr)) {
            const int unused = unused_ship_id(game, plan);
            notes.push_back({Refit::Kind::Renumbered, id, unused});
            renumber_what_if(plan, id, unused);
        }
    }
    std::erase_if(plan.ships, [](const auto& entry) { return entry.second == ShipEdit{}; });
    plan.game.turn = game.turn;
    return notes;
}

} // namespace warpline
