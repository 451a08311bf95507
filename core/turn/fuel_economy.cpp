#include "turn/field_rules.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

constexpr int super_transport = 18;

const Footprint* economy_footprint(const Turn& turn, const ShipTurn& each) {
    // The discount is the same in every turn, so it is part of the move's price.
    const Settings& settings = turn.settings();
    return only_if(settings.unlimited_fuel || settings.fuel_percent != 100 ||
                       each.ship.design.hull_id == super_transport,
                   changes_nothing);
}

void economise(Turn& turn, ShipTurn& each) {
    const Settings& settings = turn.settings();
    give_discount(turn, each, settings.fuel_percent);
    if (each.ship.design.hull_id == super_transport && !turn.goes_otherwise(Doubt::SuperTransport)) {
        give_discount(turn, each, settings.super_transport_fuel_percent);
    }
    if (settings.unlimited_fuel) {
        each.progress.fuel_percent = 0;
    }
}

std::vector<Circle> own_fields_at_the_move(const Turn& turn, const Ship& /*ship*/) {
    std::vector<Circle> fields;
    for (Field field : turn.world().fields().now()) {
        if (field.owner == turn.world().game().player) {
            set_units(turn.world(), field, units_after_decay(turn.world(), field));
            fields.push_back({field.centre, {static_cast<int>(field.radius)}});
        }
    }
    return fields;
}

const Footprint* own_field_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint saves{{Input::Place, Input::ExactPlace, Input::Waypoint}, {Effect::GainsFuel}};
    if (turn.settings().own_field_fuel_percent == 100) {
        return nullptr;
    }
    const bool starts_outside =
        turn.age_of_view() == 0 &&
        !any_holds(turn.world().space(), own_fields_at_the_move(turn, each.ship), each.ship.position);
    return starts_outside ? &changes_nothing : &saves;
}

/// How far from its start the path stays inside one circle or another.
double unbroken_inside(const Space& space, Path path, const std::vector<Circle>& circles) {
    std::vector<std::pair<double, double>> stretches;
    for (const Circle& circle : circles) {
        const Stretch inside = stretch_inside(space, path, circle);
        stretches.emplace_back(inside.enters, inside.leaves);
    }
    std::sort(stretches.begin(), stretches.end());
    double covered = 0;
    for (const auto& [enters, leaves] : stretches) {
        covered = enters <= covered ? std::max(covered, leaves) : covered;
    }
    return covered;
}

/// Whether the path may touch an own field, as it was seen or as a ship may lay it.
bool may_touch_own_field(const Turn& turn, Path path) {
    const World& world = turn.world();
    const Game& game = world.game();
    const double largest = std::sqrt(world.settings().own_mines.most_units);
    return std::any_of(game.minefields.begin(), game.minefields.end(),
                       [&](const Minefield& field) {
                           return field.owner == game.player &&
                                  touches(world.space(), path, field.centre, field.radius.value);
                       }) ||
           std::any_of(game.ships.begin(), game.ships.end(), [&](const Ship& ship) {
               return works_minefields(world, ship) && touches(world.space(), path, ship.position, largest);
           });
}

void economise_in_own_fields(Turn& turn, ShipTurn& each) {
    const World& world = turn.world();
    const Ship& ship = each.ship;
    const Offset waypoint = world.space().way(ship.position, each.record.aim);
    const Path path{
        ship.position,
        world.rules().movement.step(waypoint, full_reach(ship.orders.warp, ship.can(Ability::Gravitonic)))};
    const std::vector<Circle> fields = own_fields_at_the_move(turn, ship);
    const bool is_inside =
        path.step != Offset{} && unbroken_inside(world.space(), path, fields) >= length(path.step);
    // Fields shrink, and an interceptor's path is not known yet.
    const bool is_sure = is_inside && turn.age_of_view() == 0 && !ship.orders.intercepts();
    if (is_sure ||
        (may_touch_own_field(turn, path) && is_inside != turn.goes_otherwise(Doubt::PartlyInOwnField))) {
        give_discount(turn, each, turn.settings().own_field_fuel_percent);
    }
}

} // namespace

/// Of two discounts only the greater is counted on.
void give_discount(Turn& turn, ShipTurn& each, int percent) {
    int& so_far = each.progress.fuel_percent;
    if (so_far == 100 || percent == 100 || turn.goes_otherwise(Doubt::TwoDiscounts)) {
        so_far = so_far * percent / 100;
    } else {
        so_far = std::min(so_far, percent);
    }
}

const Phase phases::fuel_economy{"fuel economy", economise, economy_footprint};
const Phase phases::own_field_economy{"saving fuel in own minefields", economise_in_own_fields,
                                      own_field_footprint, own_fields_at_the_move};

} // namespace warpline
