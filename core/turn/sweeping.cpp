#include "turn/field_rules.hpp"
#include "turn/paths.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

const SweepSettings& settings_for(const Game& game, const Sweeper& sweeper) {
    return game.settings_of({.true_owner = sweeper.true_owner}).sweeping;
}

double distance_to_edge(const World& world, const Field& field, Position at) {
    const double distance = length(world.space().way(at, field.centre));
    switch (world.rules().mines.measure) {
    case FieldMeasure::Whole:
        return std::floor(distance) - field.radius;
    case FieldMeasure::ToNearest:
        return std::round(distance - field.radius);
    case FieldMeasure::Real:
        break;
    }
    return distance - field.radius;
}

/// In PHost storms move after the sweeping, and only one that is larger than the field hides it.
bool is_hidden_by_a_storm(const World& world, const Field& field, int turn) {
    const bool moves_later = world.rules().storms == StormRules::PHost;
    const auto hides = [&](const Circle& storm) {
        return holds(world.space(), storm, field.centre) &&
               (!moves_later || storm.radius.value > field.radius);
    };
    if (moves_later && turn == 1) {
        return std::ranges::any_of(world.game().sky.storms, [&](const Storm& storm) {
            return hides({storm.centre, storm.radius});
        });
    }
    return std::ranges::any_of(world.weather_in(moves_later ? turn - 1 : turn), [&](const Weather& weather) {
        return std::ranges::any_of(weather.clouds, hides, &Weather::Cloud::circle);
    });
}

/// Whether the web of a player who grants Safe Passage is swept is not known, so it is not counted on.
bool is_spared(const Game& game, const Field& field, const Sweeper& sweeper) {
    return !field.hostile || field.seen == nullptr || field.seen->is_hidden ||
           game.neighbour(field.owner).mines_are_safe ||
           (!sweeper.friendly_code.empty() && field.seen->friendly_code == sweeper.friendly_code);
}

int units_swept(const World& world, const Field& field, const Sweeper& sweeper, int turn) {
    const SweepSettings& settings = settings_for(world.game(), sweeper);
    const double edge = distance_to_edge(world, field, sweeper.at);
    if (edge > settings.scan_range.value || is_spared(world.game(), field, sweeper)) {
        return 0;
    }
    std::int64_t units = 0;
    if (edge <= (field.web ? settings.web_range : settings.mine_range).value &&
        !(settings.storms_hide_fields && is_hidden_by_a_storm(world, field, turn))) {
        units += std::int64_t{sweeper.beam_power} * (field.web ? settings.web_rate : settings.mine_rate);
    }
    if (edge <= settings.fighter_range.value && (!field.web || settings.fighters_sweep_webs)) {
        units += sweeper.by_fighters;
    }
    return static_cast<int>(std::min<std::int64_t>(units, field.units));
}

/// A base has min(10, round(sqrt(defence / 3))) beams, of its beam tech.
std::vector<Sweeper> sweeping_bases(const Game& game) {
    const SweepSettings& settings = game.settings.sweeping;
    std::vector<Sweeper> bases;
    for (const Planet& planet : game.planets) {
        if (settings.by_bases && planet.owner == game.player && planet.base && planet.base->sweeps) {
            const Starbase& base = *planet.base;
            const int beams = std::min(10, static_cast<int>(std::lround(std::sqrt(base.defence / 3.0))));
            bases.push_back({.base = planet.id,
                             .at = planet.position,
                             .beam_power = beams * base.tech.beams * base.tech.beams,
                             .by_fighters = settings.by_fighters_of_bases
                                                ? base.fighters * usual_fighter_sweep_rate
                                                : 0});
        }
    }
    return bases;
}

const Footprint* sweeping_footprint(const Turn& /*turn*/, const ShipTurn& each) {
    // What the fields then do to ships, the solvers allow for themselves.
    return only_if(is_ordered_to_sweep(each.ship), changes_nothing);
}

void join_the_sweepers(Turn& turn, ShipTurn& each) {
    if (each.ship.fuel > 0_kt) {
        std::vector<Sweeper>& sweepers = turn.field_work().sweepers;
        // A command ship's company comes late.
        sweepers.insert(std::ranges::upper_bound(sweepers, each.ship.id, {}, &Sweeper::ship),
                        sweeper_of(turn.world().game(), each.ship));
    }
}

} // namespace

bool is_ordered_to_sweep(const Ship& ship) {
    return (ship.orders.mission == Mission::Sweep || ship.orders.mission == Mission::Scoop) &&
           (ship.design.beams > 0 || ship.design.bays > 0);
}

Sweeper sweeper_of(const Game& game, const Ship& ship) {
    constexpr int best_type = 10;
    const Design& design = ship.design;
    const int type = std::min(design.beam_type, best_type);
    const int rate = game.settings_of(design).sweeping.fighter_rate.value_or(
        game.race_of(design) == Race::Colonies ? usual_fighter_sweep_rate : 0);
    return {.ship = ship.id,
            .at = ship.position,
            .beam_power = design.beams * type * type,
            .by_fighters = design.bays > 0 ? ship.cargo.ammunition.value * rate : 0,
            .true_owner = design.true_owner,
            .friendly_code = ship.orders.friendly_code};
}

double sweeping_range(const Game& game, const Sweeper& sweeper) {
    const SweepSettings& settings = settings_for(game, sweeper);
    const LightYears by_fighters = sweeper.by_fighters > 0 ? settings.fighter_range : LightYears{0};
    return std::max({settings.mine_range, settings.web_range, by_fighters}).value + 1; // for the rounding
}

std::vector<Sweep> sweep(const World& world, Fields& fields, std::span<const Sweeper> ships, int turn) {
    const std::vector<Sweeper> bases = sweeping_bases(world.game());
    std::vector<Sweep> sweeps;
    for (const std::span<const Sweeper> sweepers : {ships, std::span(bases)}) {
        for (const Sweeper& sweeper : sweepers) {
            const double range = sweeping_range(world.game(), sweeper);
            for (Field& field : fields) {
                const bool is_near =
                    field.hostile && is_within(world.space(), field.centre, field.radius + range, sweeper.at);
                if (const int units = is_near ? units_swept(world, field, sweeper, turn) : 0; units > 0) {
                    set_units(world, field, field.units - units);
                    sweeps.push_back({field.id, sweeper.ship, sweeper.base, units});
                }
            }
        }
    }
    std::erase_if(fields, [](const Field& field) { return field.units == 0; });
    return sweeps;
}

const Phase phases::sweeping{"sweeping mines", join_the_sweepers, sweeping_footprint};

} // namespace warpline
