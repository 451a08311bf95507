#include "turn/stars.hpp"

#include "base/limits.hpp"
#include "rules/rounding.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

constexpr int most_boost_permille = 300;

bool has_star(const Turn& turn, bool neutron) {
    const std::vector<Star>& stars = turn.world().game().sky.stars;
    return std::any_of(stars.begin(), stars.end(),
                       [&](const Star& star) { return star.is_neutron_star() == neutron; });
}

template <bool Neutron>
std::vector<Circle> haloes(const Turn& turn, const Ship& /*ship*/) {
    std::vector<Circle> sites;
    for (const Star& star : turn.world().game().sky.stars) {
        if (star.is_neutron_star() == Neutron) {
            sites.push_back(circle_around(star.centre, star.halo()));
        }
    }
    return sites;
}

const Footprint* radiation_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint takes_crew{{Input::Path}, {Effect::Exposure}};
    static constexpr Footprint takes_clans{{Input::Path}, {Effect::Exposure, Effect::Load}};
    return only_if(has_star(turn, false) && !each.ship.can(Ability::RadiationShield),
                   each.ship.cargo.clans > 0_kt ? takes_clans : takes_crew);
}

bool lies_at_a_shielded_base(const World& world, const TurnRecord& record) {
    const Planet* planet = record.move.step == Offset{} ? world.space().planet_at(record.stop) : nullptr;
    return planet != nullptr && planet->base && planet->base->shields_from_radiation &&
           (planet->owner == world.game().player || world.game().neighbour(planet->owner).is_friend);
}

void irradiate(Turn& turn, ShipTurn& each) {
    Ship& ship = each.ship;
    const Path path = landing_of(each).path();
    const bool cloaked = each.had(Event::Cloaked);
    Dose dose = radiation_dose(turn.world(), ship, path, cloaked);
    if (dose.lost == 0 || each.had(Event::Destroyed) || lies_at_a_shielded_base(turn.world(), each.record)) {
        return;
    }
    if (cloaked && turn.goes_otherwise(Doubt::RadiationRounding)) {
        dose = radiation_dose(turn.world(), ship, path, cloaked, true);
    }
    ship.cargo.clans -= std::min(ship.cargo.clans, Kilotons{dose.lost});
    if (ship.crew) {
        ship.crew = std::max(0, *ship.crew - dose.lost);
    }
    each.note(Event::Irradiated);
    each.endanger({.kind = Danger::Kind::Radiation,
                   .source = dose.star,
                   .fatal = ship.crew == 0,
                   .strength = dose.lost});
}

int neutron_flux(const World& world, Position at) {
    int flux = 0;
    for (const Star& star : world.game().sky.stars) {
        flux += star.is_neutron_star() ? flux_at(star, length(world.space().way(star.centre, at))) : 0;
        flux = std::min(flux, most_boost_permille);
    }
    return flux;
}

const Footprint* neutron_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint boosts{{Input::Place, Input::ExactPlace}, {Effect::Position}};
    return only_if(has_star(turn, true) &&
                       (turn.age_of_view() > 0 || neutron_flux(turn.world(), each.ship.position) > 0),
                   boosts);
}

/// W * (1 + min(0.3, flux / 1000))
void boost(Turn& turn, ShipTurn& each) {
    each.progress.boost_permille = neutron_flux(turn.world(), each.ship.position);
}

} // namespace

int flux_at(const Star& star, double distance) {
    constexpr double rounding_error = 1e-9;
    return distance >= star.halo()
               ? 0
               : static_cast<int>(
                     std::ceil(star.temperature / 100.0 * (1 - distance / star.halo()) - rounding_error));
}

Dose radiation_dose(const World& world, const Ship& ship, Path path, bool cloaked, bool rounds_down) {
    const Space& space = world.space();
    const std::vector<Star>& stars = world.game().sky.stars;
    Dose dose;
    for (const Star& passed : stars) {
        if (passed.is_neutron_star() || ship.can(Ability::RadiationShield) ||
            !touches(space, path, passed.centre, passed.halo())) {
            continue;
        }
        const double along = nearest_along(space, path, passed.centre);
        std::int64_t flux = 0;
        for (const Star& star : stars) {
            flux += star.is_neutron_star() ? 0 : flux_at(star, distance_at(space, path, along, star.centre));
        }
        if (flux > dose.lost) {
            dose = {static_cast<int>(std::min<std::int64_t>(flux, limits::mass)), passed.id};
        }
    }
    if (cloaked) {
        const int parts = ship.can(Ability::AdvancedCloak) ? 3 : 2;
        dose.lost = rounds_down ? dose.lost / parts : static_cast<int>(divide_up(dose.lost, parts));
    }
    return dose;
}

std::vector<const Region*> nebulas_in_halo(const World& world, const Star& star) {
    std::vector<const Region*> found;
    for (const Region& nebula : world.game().sky.nebulas) {
        if (star.is_neutron_star() &&
            length(world.space().way(star.centre, nebula.centre)) < star.halo() + nebula.radius.value) {
            found.push_back(&nebula);
        }
    }
    return found;
}

void watch_neutron_stars(Turn& turn, ShipTurn& each) {
    const Space& space = turn.world().space();
    const Path path = landing_of(each).path();
    for (const Star& star : turn.world().game().sky.stars) {
        if (!star.is_neutron_star() || !touches(space, path, star.centre, star.halo())) {
            continue;
        }
        const Stretch in_halo = stretch_inside(space, path, circle_around(star.centre, star.halo()));
        const auto is_met_there = [&](const Region* nebula) {
            const Stretch in_nebula = stretch_inside(space, path, {nebula->centre, nebula->radius});
            return path.step == Offset{} ? holds(space, {nebula->centre, nebula->radius}, path.from)
                                         : Stretch{std::max(in_halo.enters, in_nebula.enters),
                                                   std::min(in_halo.leaves, in_nebula.leaves)}
                                                   .length() > 0;
        };
        if (const auto nebulas = nebulas_in_halo(turn.world(), star);
            std::any_of(nebulas.begin(), nebulas.end(), is_met_there)) {
            each.record.dangers.push_back({Danger::Kind::NeutronNebula, star.id});
            each.record.doubts.add(Doubt::NeutronNebula);
        }
    }
}

const Phase phases::radiation{.name = "radiation",
                              .run = irradiate,
                              .footprint = radiation_footprint,
                              .sites = haloes<false>,
                              .sign = Event::Irradiated};
const Phase phases::neutron_halo{"neutron star", boost, neutron_footprint, haloes<true>};

} // namespace warpline
