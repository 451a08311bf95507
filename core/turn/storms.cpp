#include "turn/storms.hpp"

#include "turn/phases.hpp"

namespace warpline {
namespace {

constexpr int most_veering = 10;

bool is_sheltered(const World& world, const Ship& ship, Position at) {
    const Planet* planet = world.settings().bases_shield_from_storms ? world.space().planet_at(at) : nullptr;
    const bool has_advanced_cloak = wants_to_cloak(ship) && ship.can(Ability::AdvancedCloak) &&
                                    ship.fuel > 0_kt &&
                                    !is_too_damaged_to_cloak(world.settings(), ship, ship.damage);
    return has_advanced_cloak || ship.can(Ability::IonShield) ||
           (planet != nullptr && planet->base && planet->owner == world.game().player);
}

/// Only next turn's storms are sure enough to be played. Later ones make doubts and dangers.
const Footprint* storm_footprint(const Turn& turn, const ShipTurn& each) {
    static constexpr Footprint uncloaks{{Input::Place}, {Effect::Exposure, Effect::GainsFuel}};
    static constexpr Footprint drags{{Input::Place}, {Effect::Position, Effect::Exposure, Effect::GainsFuel}};
    const Footprint* footprint = nullptr;
    for (const Weather& weather : turn.world().weather_in(turn.age_of_view() + 1)) {
        if (turn.age_of_view() > 0) {
            return &changes_nothing;
        }
        const Voltages voltages = weather.at(turn.world().space(), each.ship.position);
        if (voltages.likely >= dangerous_voltage) {
            // The damage falls with the mass, so more fuel can make for a higher warp.
            Ship lightest = each.ship;
            lightest.fuel = 0_kt;
            const auto damage = storm_damage(turn.rules().storms, turn.settings(), lightest, voltages);
            if (damage && damage->likely > 0) {
                return &unknown_footprint;
            }
            footprint = &drags;
        } else if (footprint != &drags && voltages.likely > 0 && has_plain_cloak(each.ship)) {
            footprint = &uncloaks;
        } else if (footprint == nullptr && voltages.most > 0) {
            footprint = &changes_nothing;
        }
    }
    return footprint;
}

/// PHost has not charged for the cloak yet.
void uncloak_by_storm(Turn& turn, ShipTurn& each, const Voltages& voltages) {
    if (!has_plain_cloak(each.ship) || each.had(Event::CloakFailed)) {
        return;
    }
    const bool drops =
        (turn.age_of_view() == 0 && voltages.likely > 0) != turn.goes_otherwise(Doubt::StormCloak);
    if (drops && turn.rules().cloak.decided_at_start) {
        each.fail({Event::CloakFailed, Failure::Cause::Storm});
    } else if (drops) {
        drop_cloak(each, Failure::Cause::Storm);
    }
}

/// The heading that counts is the one after this turn's random change.
void drag(Turn& turn, ShipTurn& each, const Weather& weather) {
    int heading = weather.heading;
    heading -= turn.goes_otherwise(Doubt::StormVeersLeft) ? most_veering : 0;
    heading += turn.goes_otherwise(Doubt::StormVeersRight) ? most_veering : 0;
    const Offset by = storm_drag(weather.warp, heading);
    Ship& ship = each.ship;
    if (ship.orders.waypoint == ship.position || !turn.goes_otherwise_here(Doubt::StormWaypoint)) {
        each.record.aim = ship.orders.waypoint = ship.orders.waypoint + by;
    }
    ship.position = turn.world().space().fold(ship.position + by);
    each.note(Event::Dragged);
    each.record.doubts.add(Doubt::IonStorm);
}

void damage_by_storm(Turn& turn, ShipTurn& each, const Danger& danger) {
    const int fatal = fatal_damage(turn.world().game(), each.ship.design);
    const int damage =
        turn.goes_otherwise(Doubt::StormDamage) ? danger.worst_damage.value_or(0) : danger.damage.value_or(0);
    each.ship.damage = std::min(fatal, each.ship.damage + damage);
    if (each.ship.damage == fatal) {
        each.note(Event::Destroyed);
        each.progress.warp_limit = {0};
    }
}

void meet_storms(Turn& turn, ShipTurn& each) {
    const World& world = turn.world();
    const bool is_next_turn = turn.age_of_view() == 0;
    for (const Weather& weather : world.weather_in(turn.age_of_view() + 1)) {
        const Voltages voltages = weather.at(world.space(), each.ship.position);
        if (voltages.most == 0) {
            continue;
        }
        uncloak_by_storm(turn, each, voltages);
        const std::optional<Danger> danger = storm_danger(world, weather, each.ship, each.ship.position);
        if (!danger) {
            // What two storms come to when they merge is not known.
            each.doubt_if(weather.may_merge && is_next_turn &&
                              !is_sheltered(world, each.ship, each.ship.position),
                          Doubt::IonStorm);
            continue;
        }
        if (is_next_turn) {
            each.record.dangers.push_back(*danger);
        }
        const bool is_expected = is_next_turn && voltages.likely >= dangerous_voltage;
        if (is_expected ? voltages.least >= dangerous_voltage || !turn.goes_otherwise(Doubt::StormPasses)
                        : turn.goes_otherwise(Doubt::IonStorm)) {
            drag(turn, each, weather);
            damage_by_storm(turn, each, *danger);
        }
    }
}

} // namespace

std::optional<Danger> storm_danger(const World& world, const Weather& weather, const Ship& ship,
                                   Position at) {
    const Voltages voltages = weather.at(world.space(), at);
    if (voltages.most < dangerous_voltage || is_sheltered(world, ship, at)) {
        return std::nullopt;
    }
    Danger danger{.kind = Danger::Kind::Storm, .source = weather.id, .strength = voltages.likely};
    if (const auto damage = storm_damage(world.rules().storms, world.settings(), ship, voltages)) {
        danger.damage = damage->likely;
        danger.worst_damage = damage->worst;
        danger.fatal = ship.damage + damage->likely >= fatal_damage(world.game(), ship.design);
    }
    return danger;
}

void watch_storms(Turn& turn, ShipTurn& each) {
    const int next_turn = turn.age_of_view() + 2;
    for (const Weather& weather : turn.world().weather_in(next_turn)) {
        if (std::optional<Danger> danger =
                storm_danger(turn.world(), weather, each.ship, each.ship.position)) {
            danger->turn = next_turn;
            each.record.dangers.push_back(*danger);
        }
    }
}

const Phase phases::storms{"ion storm", meet_storms, storm_footprint};

} // namespace warpline
