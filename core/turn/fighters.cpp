#include "base/limits.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

bool may_build_fighters(const World& world, const Ship& ship) {
    const Race race = world.game().race_of(ship.design);
    return ship.design.bays > 0 &&
           world.game()
               .settings_of(ship.design)
               .may_build_fighters.value_or(race == Race::Robot || race == Race::Rebel ||
                                            race == Race::Colonies ||
                                            ship.orders.mission == Mission::BuildFighters);
}

int most_ordered(const Orders& orders) {
    return orders.mission == Mission::GatherFighters ? orders.terms.value_or(MissionTerms{}).limit().value
                                                     : limits::mass;
}

int times_in(Kilotons stock, Kilotons price) {
    return price > 0_kt ? stock.value / price.value : limits::mass;
}

/// The least of stock div cost, for a planet's Stock or a ship's Cargo.
template <typename Goods>
int fighters_from(const Goods& goods, const FighterCost& cost) {
    return std::min({times_in(goods.tritanium, cost.tritanium), times_in(goods.duranium, cost.duranium),
                     times_in(goods.molybdenum, cost.molybdenum), times_in(goods.supplies, cost.supplies)});
}

template <typename Goods>
void add_parts(Goods& goods, int fighters, const FighterCost& cost) {
    goods.tritanium += fighters * cost.tritanium;
    goods.duranium += fighters * cost.duranium;
    goods.molybdenum += fighters * cost.molybdenum;
    goods.supplies += fighters * cost.supplies;
}

Kilotons mass_of_parts(const FighterCost& cost) {
    return cost.tritanium + cost.duranium + cost.molybdenum + cost.supplies;
}

const Footprint* loading_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint loads{{Input::Place, Input::History}, {Effect::Load, Effect::AddsCargo}};
    return only_if(loads_for_fighters(turn.world(), each.ship) && !turn.world().game().planets.empty(),
                   loads);
}

std::vector<Circle> own_planets(const Turn& turn, const Ship& /*ship*/) {
    std::vector<Circle> sites;
    for (const Planet& planet : turn.world().game().planets) {
        if (planet.owner == turn.world().game().player) {
            sites.push_back({planet.position});
        }
    }
    return sites;
}

/// n = min(the planet's stock div cost, free hold div the mass of the cost)
void load_parts(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    const FighterCost& cost = turn.world().game().settings_of(ship.design).fighter_cost;
    const Planet* planet = turn.world().space().planet_at(ship.position);
    if (planet == nullptr || ship.fuel == 0_kt || ship.free_hold() == 0_kt) {
        return;
    }
    Stock* stock = planet->owner == turn.world().game().player ? turn.surface_of(*planet) : nullptr;
    const int fitting = std::min(times_in(ship.free_hold(), mass_of_parts(cost)), most_ordered(ship.orders));
    const int sets = stock != nullptr ? std::min(fighters_from(*stock, cost), fitting) : 0;
    if (stock != nullptr) {
        each.doubt_mass_if(fighters_from(*stock, cost) > 0 && turn.is_open(Doubt::FighterLoading),
                           Doubt::FighterLoading);
        add_parts(*stock, -sets, cost);
    }
    const bool may_get_more = sets < fitting && (stock == nullptr || turn.age_of_view() > 0);
    add_parts(ship.cargo, may_get_more && turn.goes_otherwise(Doubt::PlanetStock) ? fitting : sets, cost);
}

const Footprint* fighter_footprint(const Turn& turn, const ShipTurn& each) {
    const World& world = turn.world();
    const Ship& ship = each.ship;
    return only_if(may_build_fighters(world, ship) &&
                       (ship.orders.mission == Mission::BuildFighters || loads_for_fighters(world, ship) ||
                        world.game()
                            .settings_of(ship.design)
                            .always_builds_fighters.value_or(world.game().race == Race::Rebel)),
                   changes_own_load);
}

void build_fighters(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    const FighterCost& cost = turn.world().game().settings_of(ship.design).fighter_cost;
    if (ship.fuel == 0_kt) {
        return;
    }
    offer_supplies_to_repair(turn, each);
    int built = std::min(fighters_from(ship.cargo, cost), most_ordered(ship.orders));
    if (cost.money > 0) {
        built = std::min(built, ship.money.value / cost.money);
    }
    if (mass_of_parts(cost) == 0_kt) {
        built = std::min(built, ship.free_hold().value);
    }

    add_parts(ship.cargo, -built, cost);
    ship.money -= Kilotons{built * cost.money};
    ship.cargo.ammunition += Kilotons{built};
}

} // namespace

bool loads_for_fighters(const World& world, const Ship& ship) {
    return may_build_fighters(world, ship) &&
           (ship.orders.mission == Mission::GatherFighters || has_code(world.rules(), ship, "lfm"));
}

const Phase phases::fighter_loading{"loading for fighters", load_parts, loading_footprint, own_planets};
const Phase phases::fighters{"building fighters", build_fighters, fighter_footprint};

} // namespace warpline
