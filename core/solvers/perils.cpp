#include "solvers/perils.hpp"

#include "trips/what_if.hpp"
#include "turn/phases.hpp"
#include "turn/starbases.hpp"
#include "turn/stars.hpp"
#include "turn/storms.hpp"

namespace warpline {
namespace {

/// A halo's rim has no flux, and a ship may stay as near to a star as it is.
constexpr double just_inside = 1e-6;

} // namespace

Perils::Perils(const World& world, const Party& party, Avoids avoids, double farthest)
    : world_(world), shuns_radiation_(avoids == Avoids::Harm) {
    const Ship& leader = party.leader();
    const Ship* towed =
        leader.orders.mission == Mission::Tow ? find_id(party.ships(), leader.orders.target) : nullptr;
    for (const Ship* ship :
         {&leader, towed != nullptr && towed->position == leader.position ? towed : nullptr}) {
        if (ship == nullptr) {
            continue;
        }
        ships_.push_back(ship == &leader ? with_fuel(leader, 1_kt) : *ship);
        const std::vector<Zone> deadly = deadly_zones(world, ship->design);
        zones_.insert(zones_.end(), deadly.begin(), deadly.end());
        if (avoids == Avoids::Harm) {
            add_harmful_zones(*ship, leader.position);
        }
        has_radiation_ = has_radiation_ || (ship->crew && !world.game().sky.stars.empty());
    }
    has_radiation_ = has_radiation_ && !shuns_radiation_;
    std::erase_if(zones_, [&](const Zone& zone) {
        return length(world.space().way(leader.position, zone.centre)) - zone.radius > farthest;
    });
    for (const Zone& zone : zones_) {
        obstacles_.push_back(circle_around(zone.centre, zone.radius));
    }
    add_storms(leader, avoids, farthest);
}

void Perils::add_harmful_zones(const Ship& ship, Position start) {
    const Sky& sky = world_.game().sky;
    const auto add = [&](Danger::Kind kind, int id, Position centre, double radius) {
        const double distance = length(world_.space().way(start, centre));
        zones_.push_back({kind, id, centre, std::min(radius, distance - just_inside)});
        return distance > radius;
    };
    for (const Star& star : sky.stars) {
        if (!nebulas_in_halo(world_, star).empty()) {
            add(Danger::Kind::NeutronNebula, star.id, star.centre, star.halo());
        } else if (!star.is_neutron_star() && !ship.can(Ability::RadiationShield) && star.temperature > 0) {
            shuns_radiation_ =
                add(Danger::Kind::Radiation, star.id, star.centre, star.halo() - just_inside) &&
                shuns_radiation_;
        }
    }
    for (const BlackHole& hole : sky.black_holes) {
        add(Danger::Kind::BlackHole, hole.id, hole.centre, hole.outer_radius().value);
    }
    for (const Region& disk : sky.debris_disks) {
        if (world_.settings().debris_defence && is_too_large_for_debris(ship.design) &&
            !holds(world_.space(), {disk.centre, disk.radius}, start)) {
            add(Danger::Kind::Debris, disk.id, disk.centre, disk.radius.value);
        }
    }
}

void Perils::add_storms(const Ship& leader, Avoids avoids, double farthest) {
    const Space& space = world_.space();
    const double per_turn = full_reach({limits::warp}, leader.can(Ability::Gravitonic)).value + 2;
    std::set<int> holding;
    for (int turn = 1; turn <= turns_of_forecast; ++turn) {
        for (const Weather& weather : world_.weather_in(turn)) {
            int strongest = 0;
            for (const Weather::Cloud& cloud : weather.clouds) {
                strongest += cloud.voltages.most;
            }
            if (turn == 1 && weather.at(space, leader.position).most >= dangerous_voltage) {
                holding.insert(weather.id);
            }
            const bool is_avoided = avoids == Avoids::Harm && !holding.contains(weather.id);
            for (const Weather::Cloud& cloud : weather.clouds) {
                const Circle around{cloud.circle.centre, {cloud.circle.radius.value + cloud.margin}};
                const double gap = length(space.way(leader.position, around.centre)) - around.radius.value -
                                   length(cloud.trail);
                if (turn == 1 || strongest < dangerous_voltage || gap > farthest) {
                    continue;
                }
                storms_.push_back({turn - 1,
                                   circle_around(around.centre, around.radius.value + length(cloud.trail)),
                                   &weather});
                if (is_avoided) {
                    avoided_storms_.insert(weather.id);
                }
                if (is_avoided && gap <= (turn - 1) * per_turn) {
                    add_storm_obstacle(weather, around);
                }
                if (is_avoided && turn == 2 && cloud.trail != Offset{}) {
                    add_storm_obstacle(weather, {around.centre + cloud.trail, around.radius});
                }
            }
        }
    }
}

/// A cloudy storm is dangerous only well inside its rim.
void Perils::add_storm_obstacle(const Weather& weather, Circle around) {
    const auto is_dangerous_at = [&](int radius) {
        constexpr int headings = 12;
        for (int i = 0; i < headings; ++i) {
            if (storm_danger(world_, weather, ships_.front(),
                             around.centre + along_heading(radius, 360 / headings * i))) {
                return true;
            }
        }
        return false;
    };
    const int stride = std::max(2, around.radius.value / 20);
    for (int radius = around.radius.value - 1; radius >= 0; radius -= stride) {
        if (is_dangerous_at(radius)) {
            obstacles_.push_back({around.centre, {std::min(around.radius.value, radius + stride)}});
            return;
        }
    }
}

bool Perils::bars(Path path, bool jumped) const {
    return std::any_of(zones_.begin(), zones_.end(),
                       [&](const Zone& zone) { return runs_into(world_.space(), zone, path, jumped); });
}

bool Perils::is_in_a_storm(const Landing& landing, int turn) const {
    const Weather* judged = nullptr;
    for (const Storm& storm : std::ranges::equal_range(storms_, turn, {}, &Storm::turn)) {
        const Weather& weather = *storm.weather;
        if (judged == &weather || !holds(world_.space(), storm.reach, landing.at)) {
            continue;
        }
        judged = &weather;
        if (weather.at(world_.space(), landing.at).most < dangerous_voltage) {
            continue;
        }
        for (const Ship& ship : ships_) {
            // The ship is judged as light as it can be, so that more fuel is never the worse.
            const bool is_dry = landing.fuel == 0_kt && &ship == &ships_.front();
            const auto danger = is_dry ? storm_danger(world_, weather, with_fuel(ship, 0_kt), landing.at)
                                       : storm_danger(world_, weather, ship, landing.at);
            if (danger && (danger->fatal || avoided_storms_.contains(weather.id))) {
                return true;
            }
        }
    }
    return false;
}

bool Perils::bars(const Landing& landing, int turn) const {
    const auto loses_crew = [&](const Ship& ship) {
        const bool cloaked = &ship == &ships_.front() && landing.events.has(Event::Cloaked);
        return ship.crew && radiation_dose(world_, ship, landing.path(), cloaked).lost >= *ship.crew;
    };
    return bars(landing.path(), landing.passage.jumped) || is_in_a_storm(landing, turn) ||
           (has_radiation_ && std::any_of(ships_.begin(), ships_.end(), loses_crew));
}

const Zone* Perils::zone_around(Position at) const {
    const double pull = world_.space().planet_at(at) != nullptr ? world_.longest_pull() : 0;
    const auto found = std::find_if(zones_.begin(), zones_.end(), [&](const Zone& zone) {
        return length(world_.space().way(zone.centre, at)) + pull <= zone.radius;
    });
    return found != zones_.end() ? &*found : nullptr;
}

bool Perils::bars_a_stop_at(Position at) const {
    return std::ranges::any_of(ships_, [&](const Ship& ship) {
        return (world_.base_orders().unloads && is_unloaded_at(world_, ship, at)) ||
               colonizes_at(world_, ship, at);
    });
}

bool Perils::refuels_at(Position at) const {
    // A ship that is taken to burn nothing always has a full tank.
    return world_.base_orders().refuels && std::ranges::any_of(ships_, [&](const Ship& ship) {
               return ship.design.factors != FuelFactors{} && is_refuelled_at(world_, ship, at);
           });
}

bool Perils::may_bar_waiting_at(Position at) const {
    for (int turn = 1; turn < turns_of_forecast; ++turn) {
        if (is_in_a_storm({.at = at}, turn)) {
            return true;
        }
    }
    return bars_a_stop_at(at) || refuels_at(at) ||
           std::any_of(ships_.begin(), ships_.end(), [&](const Ship& ship) {
               return radiation_dose(world_, ship, {at, {}}, false).lost > 0;
           });
}

} // namespace warpline
