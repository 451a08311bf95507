#include "plans/conflicts.hpp"

#include "fleet/inbox.hpp"
#include "plans/checklist.hpp"
#include "trips/ventures.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

std::vector<FieldChange> changes_by(const ShipEdit& edit, const Ship& ship, const Game& game) {
    return entry_for(ship, with_edit(ship, edit, game), edit, game, bare_space(game)).fields;
}

bool are_one_venture(const ShipEdit& a, const ShipEdit& b) {
    return a.course && b.course && a.course->venture != 0 && a.course->venture == b.course->venture;
}

bool acts_on(const ShipEdit& edit, int other_id) {
    const auto names_it = [&](const Step& step) {
        return (step.mission && step.mission->target == other_id) ||
               std::ranges::find(step.handovers, other_id, &Handover::other_ship) != step.handovers.end();
    };
    return (edit.mission && edit.mission->target == other_id) ||
           (edit.course && std::ranges::any_of(edit.course->steps, names_it));
}

bool counts_on(int id, const ShipEdit& edit, int other_id, const ShipEdit& other, const Loading& loading) {
    const auto deals_with_other = [&](const Handover& handover) {
        return (handover.ship == id && handover.other_ship == other_id) ||
               (handover.ship == other_id && handover.other_ship == id && edit.load(handover.commodity));
    };
    return are_one_venture(edit, other) || acts_on(edit, other_id) ||
           std::ranges::any_of(loading.handovers, deals_with_other);
}

/// What is left of the edit of a chunnel's end without its part.
void release_from_chunnel(ShipEdit& edit) {
    edit.course.reset();
    edit.waypoints.clear();
    edit.numbers.erase("warp");
    edit.numbers.erase(std::string(commodity_key(Commodity::Fuel)));
    edit.fuel_deals.reset();
    edit.friendly_code.reset();
    edit.mission.reset();
}

void call_off_trades(int id, ShipEdit& edit, const Loading& loading, const std::set<int>& with) {
    for (const Handover& handover : loading.handovers) {
        const bool is_own = handover.ship == id;
        const std::optional<Kilotons> load = edit.load(handover.commodity);
        if (load && (is_own || handover.other_ship == id) &&
            with.contains(is_own ? handover.other_ship : handover.ship)) {
            edit.set_load(handover.commodity, is_own ? *load - handover.amount : *load + handover.amount);
        }
    }
}

/// A ship whose course is set aside has the game's orders again. A tow or a chunnel among those would take
/// along ships that have other plans by now.
void hold_back(Plan& plan, const Game& game, int id) {
    const Ship& ship = *find_id(game.ships, id);
    ShipEdit edit{.replaces = state_of(ship)};
    if (ship.orders.mission == Mission::Tow) {
        edit.mission = MissionOrder{"none"};
    }
    if (find_id(game.ships, chunnel_mate_id(ship)) != nullptr) {
        edit.friendly_code = code_for_flying;
    }
    if (!edit.changes_nothing()) {
        plan.ships[id] = std::move(edit);
    }
}

/// Fuel that passed through its venture to a ship outside goes straight there, so that ship counts on this
/// one.
void keep_deals_with_outsiders(Plan& plan, const Game& game, int id, const Loading& before,
                               const std::set<int>& venture) {
    const Ship& ship = *find_id(game.ships, id);
    for (const Handover& handover : before.handovers) {
        const bool is_own = handover.ship == id;
        const int other = is_own ? handover.other_ship : handover.ship;
        const Kilotons given = is_own ? 0_kt - handover.amount : handover.amount;
        if (handover.commodity == Commodity::Fuel && (is_own || handover.other_ship == id) && other != 0 &&
            given > 0_kt && !venture.contains(other) && planned_course(plan, other) != nullptr) {
            ShipEdit& edit = plan.ships[id];
            edit.set_load(Commodity::Fuel, edit.load(Commodity::Fuel).value_or(ship.fuel) - given);
            (edit.fuel_deals ? *edit.fuel_deals : edit.fuel_deals.emplace())[other] = 0_kt - given;
            edit.replaces = state_of(ship);
        }
    }
}

/// Of the fuel that the ship was to put on the planet, it still puts down what other ships count on.
void leave_promised_fuel(Plan& plan, const Game& game, int id, const Loading& before) {
    const Ship& ship = *find_id(game.ships, id);
    const Kilotons put_down = fuel_put_down(before, id);
    if (put_down == 0_kt) {
        return;
    }
    const auto lacking_in = [&](const Loading& loading) {
        Kilotons sum;
        for (const Handover& open : loading.unsettled) {
            const bool is_here = open.commodity == Commodity::Fuel &&
                                 find_id(game.ships, open.ship)->position == ship.position;
            sum += is_here ? std::max(open.amount, 0_kt) : 0_kt;
        }
        return sum;
    };
    if (const Kilotons promised = std::min(put_down, lacking_in(loading_of(game, plan)) - lacking_in(before));
        promised > 0_kt) {
        ShipEdit& edit = plan.ships[id];
        edit.set_load(Commodity::Fuel, edit.load(Commodity::Fuel).value_or(ship.fuel) - promised);
        edit.fuel_deals = edit.fuel_deals.value_or(decltype(edit.fuel_deals)::value_type());
        edit.replaces = state_of(ship);
    }
}

} // namespace

std::vector<Conflict> conflicts_of(const Plan& plan, const Game& game) {
    std::vector<Conflict> conflicts;
    for (const auto& [id, aside] : plan.set_aside) {
        const Ship& ship = *find_id(game.ships, id);
        for (const FieldChange& change : changes_by(aside.edit, ship, game)) {
            if (std::ranges::find(aside.fields, change.field) != aside.fields.end()) {
                conflicts.push_back({id, change.field, change.to, change.from});
            }
        }
        if (aside.edit.course && is_displaced(aside)) {
            conflicts.push_back({id, displaced_route, aside.edit.course->destination});
        }
        if (aside.expected_at) {
            conflicts.push_back({id, "position", *aside.expected_at, ship.position});
        }
        if (aside.depends_on != 0) {
            conflicts.push_back({id, "partner", aside.depends_on});
        }
    }
    return conflicts;
}

std::set<int> ships_to_attend(const Inbox& inbox, const Plan& plan) {
    std::set<int> ships = inbox.ships_to_attend();
    for (const auto& [id, aside] : plan.set_aside) {
        ships.insert(id);
    }
    return ships;
}

std::vector<std::string> overwritten_fields(const ShipEdit& edit, const Ship& ship, const Game& game) {
    if (!edit.replaces) {
        return {};
    }
    ShipState old = *edit.replaces;
    const ShipState found = state_of(ship);
    // Entering only the first of several waypoints is a part of the change, and no other order.
    if (old.waypoints != edit.waypoints &&
        std::ranges::mismatch(found.waypoints, edit.waypoints).in1 == found.waypoints.end()) {
        old.waypoints = found.waypoints;
    }
    const std::vector<FieldChange> by_player = orders_between(old, found, bare_space(game));
    std::vector<std::string> fields;
    for (const FieldChange& planned : changes_by(edit, ship, game)) {
        const auto is_the_same_order = [&](const FieldChange& change) {
            return change.field == planned.field ||
                   (is_part_of_mission(change.field) && is_part_of_mission(planned.field));
        };
        if (std::ranges::any_of(by_player, is_the_same_order)) {
            fields.emplace_back(planned.field);
        }
    }
    return fields;
}

void set_aside(Plan& plan, const Game& game, std::map<int, SetAside> ships) {
    const Loading loading = ships.empty() ? Loading{} : loading_of(game, plan);
    while (!ships.empty()) {
        auto entry = ships.extract(ships.begin());
        const int id = entry.key();
        const ShipEdit taken_out = std::move(plan.ships.extract(id).mapped());
        plan.set_aside[id] = std::move(entry.mapped());
        for (const auto& [other_id, other] : plan.ships) {
            if (!other.what_if && counts_on(other_id, other, id, taken_out, loading)) {
                ships.try_emplace(other_id, SetAside{.edit = other, .depends_on = id});
            }
        }
    }
}

void leave_ventures(Plan& plan, const Game& game, const std::set<int>& ship_ids) {
    const auto venture_of = [&](int id) {
        const Course* course = planned_course(plan, id);
        return course != nullptr ? course->venture : 0;
    };
    if (std::ranges::all_of(ship_ids, [&](int id) { return venture_of(id) == 0; })) {
        return;
    }
    const Game planned = with_plan(game, plan);
    const Loading loading = loading_of(game, plan);
    const std::set<int> dependants = dependants_of(planned, ship_ids);
    const auto only_serves = [&](int id) {
        return only_serves_a_chunnel(planned, *find_id(planned.ships, id));
    };
    for (const int id : dependants) {
        const int leaving = *std::ranges::find(ship_ids, venture_of(id), venture_of);
        ShipEdit& edit = plan.ships.at(id);
        if (edit.what_if) {
            edit.course.reset();
        } else if (only_serves(id) && !only_serves(leaving)) {
            release_from_chunnel(edit);
        } else {
            plan.set_aside[id] = {.edit = std::exchange(edit, {}), .depends_on = leaving};
        }
        if (edit.changes_nothing()) {
            plan.ships.erase(id);
        }
        if (plan.set_aside.contains(id) && !plan.ships.contains(id)) {
            hold_back(plan, game, id);
        }
    }
    for (const int id : ship_ids) {
        if (const auto edit = plan.ships.find(id); edit != plan.ships.end()) {
            call_off_trades(id, edit->second, loading, dependants);
        }
    }
    std::set<int> venture = ship_ids;
    venture.insert(dependants.begin(), dependants.end());
    for (const int id : dependants) {
        if (plan.set_aside.contains(id)) {
            keep_deals_with_outsiders(plan, game, id, loading, venture);
        }
    }
    for (const int id : dependants) {
        if (find_id(game.ships, id) != nullptr) {
            leave_promised_fuel(plan, game, id, loading);
        }
    }
}

std::vector<int> set_aside_with(const Plan& plan, int ship_id) {
    std::vector<int> ids(plan.set_aside.contains(ship_id) ? 1 : 0, ship_id);
    for (std::size_t next = 0; next < ids.size(); ++next) {
        const int id = ids[next];
        const SetAside& aside = plan.set_aside.at(id);
        for (const auto& [other_id, other] : plan.set_aside) {
            const bool is_linked = other.depends_on == id || aside.depends_on == other_id ||
                                   are_one_venture(aside.edit, other.edit);
            if (is_linked && std::ranges::find(ids, other_id) == ids.end()) {
                ids.push_back(other_id);
            }
        }
    }
    return ids;
}

std::vector<std::vector<int>> groups_set_aside(const Plan& plan) {
    std::vector<std::vector<int>> groups;
    std::set<int> listed;
    for (const bool dependent : {false, true}) {
        for (const auto& [id, aside] : plan.set_aside) {
            if ((aside.depends_on != 0) == dependent && !listed.contains(id)) {
                const std::vector<int>& ships = groups.emplace_back(set_aside_with(plan, id));
                listed.insert(ships.begin(), ships.end());
            }
        }
    }
    return groups;
}

bool are_bound_together(const Plan& plan, int ship_id, int other_id) {
    const auto one = plan.ships.find(ship_id);
    const auto other = plan.ships.find(other_id);
    return one != plan.ships.end() && other != plan.ships.end() &&
           (are_one_venture(one->second, other->second) || acts_on(one->second, other_id) ||
            acts_on(other->second, ship_id));
}

ShipEdit& bring_back(Plan& plan, int ship_id) {
    ShipEdit edit = std::move(plan.set_aside.extract(ship_id).mapped().edit);
    const auto later = plan.ships.find(ship_id);
    return plan.ships[ship_id] =
               later != plan.ships.end() ? overlaid(std::move(edit), later->second) : std::move(edit);
}

void renew_overruled_conflicts(Plan& plan, const Game& game) {
    std::map<int, SetAside> ships;
    for (auto& [id, edit] : plan.ships) {
        for (const FieldChange& change :
             edit.what_if ? std::vector<FieldChange>() : changes_by(edit, *find_id(game.ships, id), game)) {
            if (std::ranges::find(edit.overruled, change.field) != edit.overruled.end()) {
                ships.try_emplace(id, SetAside{edit}).first->second.fields.emplace_back(change.field);
            }
        }
    }
    set_aside(plan, game, std::move(ships));
}

void take_up(Plan& plan, const Game& game, int ship_id) {
    for (const int id : set_aside_with(plan, ship_id)) {
        std::vector<std::string> fields = plan.set_aside.at(id).fields;
        if (is_displaced(plan.set_aside.at(id))) {
            leave_ventures(plan, game, {id});
            plan.ships.erase(id);
        }
        ShipEdit& edit = bring_back(plan, id);
        edit.overruled = std::move(fields);
        const Ship& ship = *find_id(game.ships, id);
        edit.replaces = state_of(ship);
        load_first_step(edit, ship);
    }
}

void give_up(Plan& plan, int ship_id) {
    for (const int id : set_aside_with(plan, ship_id)) {
        plan.set_aside.erase(id);
    }
}

void take_up_all(Plan& plan, const Game& game) {
    // A displaced route is no matter between the plan and the player.
    for (const auto& [id, aside] : std::map(plan.set_aside)) {
        if (!is_displaced(aside)) {
            take_up(plan, game, id);
        }
    }
}

} // namespace warpline
