#include "plans/checklist.hpp"

#include "fleet/forecast.hpp"

namespace warpline {
namespace {

int target_in_use(const Orders& orders) {
    return orders.has_target() ? orders.target : 0;
}

/// Games keep three characters, and fill up with blanks.
std::string filled_code(std::string code) {
    code.resize(std::max<std::size_t>(code.size(), 3), ' ');
    return code;
}

bool same_legs(const std::vector<Position>& first, const std::vector<Position>& second, const Space& space) {
    return std::equal(first.begin(), first.end(), second.begin(), second.end(),
                      [&](Position a, Position b) { return space.fold(a) == space.fold(b); });
}

std::optional<Position> place_of_ship(const Game& game, int id) {
    if (const Ship* own = find_id(game.ships, id)) {
        return own->position;
    }
    const Contact* contact = find_id(game.contacts, id);
    return contact != nullptr ? std::optional(contact->position) : std::nullopt;
}

bool gets_new_mission(const Ship& before, const Ship& after) {
    return before.orders.mission != after.orders.mission ||
           target_in_use(before.orders) != target_in_use(after.orders);
}

/// The ship with as much of the plan as orders can give it.
ShipEntry entry_for(const Ship& before, const Ship& planned, const ShipEdit& edit, const Game& game,
                    const Space& space) {
    ShipEntry entry{.before = before, .after = before, .schedule = edit.schedule};
    Orders& orders = entry.after.orders;
    for (const Commodity commodity : commodities) {
        carried(entry.after, commodity) = carried(planned, commodity);
    }
    orders.warp = planned.orders.warp;
    if (filled_code(planned.orders.friendly_code) != filled_code(orders.friendly_code)) {
        orders.friendly_code = filled_code(planned.orders.friendly_code);
    }
    std::vector<Position> legs = legs_of(planned);
    if (gets_new_mission(before, planned)) {
        orders.set_mission(planned.orders.mission, target_in_use(planned.orders));
        if (orders.intercepts() && edit.waypoints.empty()) { // as clients do
            legs = {place_of_ship(game, orders.target).value_or(legs.front())};
        }
    }
    if (game.host.kind != Host::Nu && orders.later_waypoints.empty()) {
        entry.later_legs.assign(legs.begin() + 1, legs.end());
        legs.resize(1);
    }
    if (!same_legs(legs, legs_of(before), space)) {
        orders.waypoint = legs.front();
        orders.later_waypoints.assign(legs.begin() + 1, legs.end());
    }
    entry.fields = fields_between(before, entry.after, space);
    return entry;
}

void note_what_ifs(const Ship& before, const Ship& planned, std::vector<Snag>& obstacles) {
    const auto note = [&](std::string_view field, bool differs) {
        if (differs) {
            obstacles.push_back({Snag::Kind::WhatIfField, before.id, field});
        }
    };
    note("name", before.name != planned.name);
    note("hull", before.design.hull_id != planned.design.hull_id);
    note("engine", before.design.engine_id != planned.design.engine_id);
    note("position", before.position != planned.position);
    note("fittings", before.design.fittings != planned.design.fittings);
    note("ammunition", before.cargo.ammunition != planned.cargo.ammunition);
    note("damage", before.damage != planned.damage);
    note("tow_mass", before.orders.tow_mass != planned.orders.tow_mass);
}

void note_impossible_orders(const ShipEntry& entry, const Game& game, std::vector<Snag>& obstacles) {
    using enum Snag::Kind;
    const Ship& ship = entry.after;
    const auto note = [&](Snag::Kind kind, int figure, bool applies) {
        if (applies) {
            obstacles.push_back({.kind = kind, .ship = ship.id, .figure = figure});
        }
    };
    note(OverTank, ship.design.tank.value, ship.fuel != entry.before.fuel && ship.fuel > ship.design.tank);
    note(OverHold, ship.design.hold.value,
         ship.cargo != entry.before.cargo && ship.cargo.total() > ship.design.hold);
    if (gets_new_mission(entry.before, ship)) {
        const Orders& orders = ship.orders;
        const std::optional<Position> target =
            orders.target != ship.id ? place_of_ship(game, orders.target) : std::nullopt;
        note(NothingToTow, orders.target, orders.mission == Mission::Tow && target != ship.position);
        note(NothingToIntercept, orders.target, orders.intercepts() && !target);
        note(CannotCloak, 0, orders.mission == Mission::Cloak && !ship.can(Ability::Cloak));
    }
}

void note_cautions(const Ship& before, const Ship& planned, const ShipEdit& edit, const Plan& plan,
                   const World& world, std::vector<Snag>& cautions) {
    using enum Snag::Kind;
    const bool gives_unasked = planned.fuel < before.fuel && !edit.numbers.contains("fuel");
    if (gives_unasked && (planned.fuel == 0_kt || !warnings_for(world, planned).empty())) {
        cautions.push_back({.kind = GiverInTrouble, .ship = planned.id, .figure = planned.fuel.value});
    }
    if (!edit.schedule) {
        return;
    }
    if (const Kilotons top_up = edit.schedule->top_ups.front(); top_up > 0_kt) {
        cautions.push_back({.kind = TopUpLeftOut, .ship = planned.id, .figure = top_up.value});
    }
    if (follow_schedule(world, planned, *edit.schedule, company_in(plan, *edit.schedule)).how !=
        Trip::End::Arrived) {
        cautions.push_back({RouteAstray, planned.id});
    }
}

std::vector<StockChange> stock_changes(const Game& game, const Loading& loading) {
    std::map<std::pair<int, Commodity>, Kilotons> gains;
    for (const Handover& handover : loading.handovers) {
        gains[{handover.planet, handover.commodity}] -= handover.amount;
    }
    std::vector<StockChange> changes;
    for (const auto& [key, gain] : gains) {
        if (const Planet* planet = find_id(game.planets, key.first); planet != nullptr && gain != 0_kt) {
            changes.push_back({planet->id, key.second, gain, stocked(*planet, key.second)});
        }
    }
    return changes;
}

/// Places come in the order of their lowest ship ids, as clients go from ship to ship.
void sort_for_entering(std::vector<ShipEntry>& entries) {
    std::map<Position, int> first_ship;
    for (const ShipEntry& entry : entries) {
        first_ship.emplace(entry.before.position, entry.before.id);
    }
    const auto unloads = [](const Handover& handover) { return handover.amount < 0_kt; };
    for (ShipEntry& entry : entries) {
        std::stable_partition(entry.handovers.begin(), entry.handovers.end(), unloads);
    }
    const auto rank = [&](const ShipEntry& entry) {
        return std::pair(first_ship.at(entry.before.position),
                         std::none_of(entry.handovers.begin(), entry.handovers.end(), unloads));
    };
    std::stable_sort(entries.begin(), entries.end(),
                     [&](const ShipEntry& a, const ShipEntry& b) { return rank(a) < rank(b); });
}

} // namespace

std::vector<FieldChange> fields_between(const Ship& before, const Ship& after, const Space& space) {
    std::vector<FieldChange> fields;
    const auto compare = [&](std::string_view field, const auto& from, const auto& to) {
        if (from != to) {
            fields.push_back({field, from, to});
        }
    };
    for (const Commodity commodity : commodities) {
        compare(commodity_key(commodity), carried(before, commodity).value, carried(after, commodity).value);
    }
    // In a client a new waypoint ends an intercept, and may set the warp.
    if (!same_legs(legs_of(before), legs_of(after), space)) {
        fields.push_back({"waypoints", legs_of(before), legs_of(after)});
    }
    compare("warp", before.orders.warp.value, after.orders.warp.value);
    compare("mission", before.orders.mission, after.orders.mission);
    compare("target", target_in_use(before.orders), target_in_use(after.orders));
    compare("friendly_code", before.orders.friendly_code, after.orders.friendly_code);
    return fields;
}

Checklist checklist_of(const Game& game, const Plan& plan, const World& planned) {
    const Loading loading = loading_of(game, plan);
    Checklist list{.planets = stock_changes(game, loading)};
    if (plan.host && *plan.host != game.host.kind) {
        list.cautions.push_back({Snag::Kind::OtherHost});
    }
    for (const Ship& ship : planned.game().ships) {
        const Ship* before = find_id(game.ships, ship.id);
        if (before == nullptr) {
            list.obstacles.push_back({Snag::Kind::WhatIfShip, ship.id});
            continue;
        }
        const auto found = plan.ships.find(ship.id);
        const ShipEdit edit = found != plan.ships.end() ? found->second : ShipEdit{};
        ShipEntry entry = entry_for(*before, ship, edit, game, planned.space());
        std::copy_if(loading.handovers.begin(), loading.handovers.end(), std::back_inserter(entry.handovers),
                     [&](const Handover& handover) { return handover.ship == ship.id; });
        note_what_ifs(*before, ship, list.obstacles);
        note_impossible_orders(entry, game, list.obstacles);
        note_cautions(*before, ship, edit, plan, planned, list.cautions);
        if (!entry.fields.empty()) {
            list.ships.push_back(std::move(entry));
        }
    }
    for (const Handover& rest : loading.unsettled) {
        list.obstacles.push_back({rest.amount > 0_kt ? Snag::Kind::NotThere : Snag::Kind::NoRoom, rest.ship,
                                  commodity_key(rest.commodity), std::abs(rest.amount.value)});
    }
    sort_for_entering(list.ships);
    return list;
}

} // namespace warpline
