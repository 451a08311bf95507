#include "rules/rounding.hpp"
#include "rules/step.hpp"
#include "turn/minefields.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

struct Hit {
    bool web = false;
    double flown = 0;
};

/// A command ship's company flies before anything happens to the fields.
MinedAreas areas_met(const Turn& turn, const ShipTurn& each) {
    return areas_against(turn.world(),
                         (each.progress.moves_early ? turn.fields_of_last_turn() : turn.fields()).at_the_move,
                         each.ship);
}

std::optional<Hit> earliest_hit(const Turn& turn, const ShipTurn& each, const Passage& passage) {
    std::optional<Hit> hit;
    for (const MinedArea& area : areas_met(turn, each)) {
        const Stretch inside = stretch_inside(turn.world().space(), {each.ship.position, passage.move.step},
                                              area.centre, area.radius);
        if (inside.length() > 0 &&
            hit_chance_per_light_year(area, passage.flight.warp, each.had(Event::Cloaked)) > 0 &&
            (!hit || inside.enters + 1 < hit->flown)) {
            hit = {area.web, std::min(inside.enters + 1, length(passage.move.step))};
        }
    }
    return hit;
}

void note_risk(Turn& turn, ShipTurn& each, std::span<const MinedArea> of_one_kind) {
    const Design& design = each.ship.design;
    const double risk = mine_risk(turn.world(), of_one_kind, landing_of(each));
    if (risk == 0) {
        return;
    }
    const bool web = of_one_kind.front().web;
    const auto damage =
        design.hull_id != 0 ? std::optional(mine_damage(turn.world(), design.hull_mass, web)) : std::nullopt;
    each.record.dangers.push_back(
        {.kind = web ? Danger::Kind::Web : Danger::Kind::Mines, .damage = damage, .chance = risk});
    each.record.mine_risk = either(each.record.mine_risk, risk);
    each.record.doubts.add(Doubt::Mines);
    // Without a hull there is no telling what a hit does.
    if (damage) {
        turn.goes_otherwise(Doubt::Mines);
    }
}

/// A full leg loses 10 ly. Of a shorter one, the long side of the step loses floor(10 * W / s).
Offset slowed_on_nu(const MovementRules& rules, const Passage& passage) {
    const Offset step = passage.move.step;
    const int reach = full_reach(passage.flight).value;
    if (length(passage.flight.waypoint) >= reach) {
        return rules.step(passage.flight.waypoint, {std::max(0, reach - 10)});
    }
    const int longer = std::max(std::abs(step.dx), std::abs(step.dy));
    const int kept = std::max(0, longer - static_cast<int>(10 * reach / length(passage.flight.waypoint)));
    const auto side = [&](int x) {
        return (x < 0 ? -1 : 1) * ((2 * kept * std::abs(x) + longer) / (2 * longer));
    };
    return {side(step.dx), side(step.dy)};
}

/// R falls by 10 or, without a tech that is spared, to what the damaged ship flies in the rest of the turn.
Offset slowed_in_phost(const World& world, const Ship& ship, const Passage& passage, double flown) {
    const double reach = full_reach(passage.flight).value;
    double permitted = std::max(flown, reach - 10);
    if (world.settings().hull_tech_not_slowed == 0) {
        const Warp warp = std::min(passage.flight.warp, top_warp(world, ship));
        permitted = flown + full_reach(warp, passage.flight.gravitonic).value * (reach - flown) / reach;
    }
    return phost_fractional_step(
        passage.flight.waypoint,
        std::min(permitted, permitted_reach(world.rules().movement, passage.flight, passage.move)));
}

} // namespace

int mine_damage(const World& world, Kilotons hull_mass, bool web) {
    const Settings& settings = world.settings();
    const int scale = web ? 1'000 : 10'000;
    switch (world.rules().mines.slowing) {
    case Slowing::TenLightYears:
        return 100 * (web ? settings.web_damage_for_100kt : settings.mine_damage_for_100kt) /
               std::max(1, hull_mass.value);
    case Slowing::TenOfTheFullReach:
        return (2 * scale + hull_mass.value + 1) / (2 * (hull_mass.value + 1));
    case Slowing::Unknown:
        break;
    }
    return static_cast<int>(round_half_even(scale, hull_mass.value + 1));
}

/// What a slowed ship burns is not known in any host, so the price stays.
void hit_a_mine(const Turn& turn, ShipTurn& each, Passage& passage) {
    const std::optional<Hit> hit =
        passage.jumped || passage.move.step == Offset{} ? std::nullopt : earliest_hit(turn, each, passage);
    if (!hit) {
        return;
    }
    const World& world = turn.world();
    Ship& ship = each.ship;
    Move& move = passage.move;
    const Settings& settings = world.settings();
    const int fatal = fatal_damage(world.game(), ship.design);
    ship.damage = std::min(fatal, ship.damage + mine_damage(world, ship.design.hull_mass, hit->web));
    each.record.events.add_if(ship.damage == fatal, Event::Destroyed);
    const bool is_spared =
        (settings.hull_tech_not_slowed > 0 && ship.design.hull_tech >= settings.hull_tech_not_slowed) ||
        (world.rules().hardened_engines && ship.can(Ability::HardenedEngines));
    if (hit->web) {
        move.fuel_left -= std::min(move.fuel_left, std::max(settings.web_hit_loss, move.fuel_left / 6));
        move.step = world.rules().movement.step(move.step, {static_cast<int>(hit->flown)});
        ship.orders.warp = {0};
    } else if (!is_spared && world.rules().mines.slowing == Slowing::TenLightYears) {
        move.step = slowed_in_phost(world, ship, passage, hit->flown);
    } else if (!is_spared && world.rules().mines.slowing == Slowing::TenOfTheFullReach &&
               move.needed <= passage.flight.fuel) {
        move.step = slowed_on_nu(world.rules().movement, passage);
    }
}

void watch_mines(Turn& turn, ShipTurn& each) {
    const World& world = turn.world();
    const Landing landing = landing_of(each);
    if (each.had(Event::Towed) || each.record.move.step == Offset{}) {
        return;
    }
    Fields on_the_way;
    std::ranges::copy_if(
        world.widest_hostile_fields(), std::back_inserter(on_the_way), [&](const Field& field) {
            return stretch_inside(world.space(), landing.path(), field.centre, field.radius).length() > 0;
        });
    if (on_the_way.empty()) {
        return;
    }
    MinedAreas areas = areas_met(turn, each);
    const auto webs = std::ranges::stable_partition(areas, std::logical_not{}, &MinedArea::web);
    note_risk(turn, each, std::span(areas.begin(), webs.begin()));
    note_risk(turn, each, webs);
    TurnRecord& record = each.record;
    record.uncleared_risk = std::max(
        record.mine_risk, mine_risk(world, areas_against(world, world.fields().now(), each.ship), landing));
    each.doubt_if(record.mine_risk == 0 &&
                      mine_risk(world, areas_against(world, on_the_way, each.ship), landing) > 0,
                  Doubt::MinesCleared);
    each.doubt_if(!each.had(Event::Jumped) &&
                      std::ranges::any_of(on_the_way,
                                          [&](const Field& field) {
                                              return has_the_code_of(world.settings(), field, each.ship);
                                          }),
                  Doubt::FieldCode);
}

} // namespace warpline
