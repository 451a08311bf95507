#include "turn/weather.hpp"

#include <numbers>

#include "base/limits.hpp"
#include "turn/paths.hpp"

namespace warpline {
namespace {

/// HOST picks the speed anew, and for a large storm from 2 to 4.
Warp expected_warp(StormRules rules, const Storm& storm) {
    if (rules != StormRules::THost) {
        return storm.warp;
    }
    if (storm.voltage > 250) {
        return {8};
    }
    return {storm.radius.value < 200 ? 6 : 3};
}

/// A growing storm gains up to 10 MeV a turn, and one that weakens loses 4 to 14. Next turn's most is that of
/// the safe test: no drag by an odd voltage below 135, or an even one below 154.
Voltages expected_voltages(int voltage, int turn, bool is_cloudy) {
    const int most_grown = voltage + 10 + 5 * turn;
    if (is_cloudy) {
        return {std::max(0, voltage - 14 * turn), voltage, most_grown};
    }
    if (voltage % 2 == 1) {
        return {voltage, voltage + 4 * turn, most_grown};
    }
    const int weakened = std::max(1, voltage - 4 * turn);
    return {std::max(0, voltage - 14 * turn), weakened, weakened};
}

int expected_margin(StormRules rules, const Storm& storm, int turn, bool is_cloudy) {
    const int change_of_radius = storm.voltage % 2 == 1 && !is_cloudy ? 4 : 11;
    // Ten degrees at warp 6, for each turn after the first.
    const int veering = 6 * (turn - 1);
    if (rules == StormRules::PHost) {
        // It turns before it moves, by how much is not known.
        return change_of_radius + veering + storm.warp.value * storm.warp.value;
    }
    return change_of_radius + veering + (rules == StormRules::THost && storm.radius.value >= 200 ? 7 : 0);
}

bool may_overlap(const Space& space, const Weather::Cloud& a, const Weather::Cloud& b) {
    return length(space.way(a.circle.centre, b.circle.centre)) <=
           a.circle.radius.value + b.circle.radius.value;
}

} // namespace

/// In a cloudy storm, the sum of voltage * (1 - d / radius) over its clouds.
Voltages Weather::at(const Space& space, Position place) const {
    std::array<double, 3> sums{};
    for (const Cloud& cloud : clouds) {
        const Offset way = space.way(cloud.circle.centre, place);
        const double radius = cloud.circle.radius.value;
        if (std::max(std::abs(way.dx), std::abs(way.dy)) >
            radius + cloud.margin + std::abs(cloud.trail.dx) + std::abs(cloud.trail.dy)) {
            continue;
        }
        const auto share = [&](double d) {
            return is_cloudy ? std::clamp(1 - d / radius, 0.0, 1.0) : (d <= radius ? 1 : 0);
        };
        const double d = length(way);
        sums[0] += cloud.voltages.least * share(d + cloud.margin);
        sums[1] += cloud.voltages.likely * share(d);
        sums[2] += cloud.voltages.most *
                   share(closest_approach(space, {cloud.circle.centre, cloud.trail}, place) - cloud.margin);
    }
    const auto whole = [](double sum) {
        return static_cast<int>(std::ceil(std::min<double>(sum, limits::mass)));
    };
    return {whole(sums[0]), whole(sums[1]), whole(sums[2])};
}

std::vector<Weather> forecast_weather(const Game& game, StormRules rules, const Space& space, int turn) {
    const bool is_cloudy = rules == StormRules::Nu && game.settings.cloudy_storms;
    std::map<int, Weather> by_id;
    for (const Storm& storm : game.sky.storms) {
        const int id = is_cloudy && storm.parent != 0 ? storm.parent : storm.id;
        const Warp warp = expected_warp(rules, storm);
        const Offset moved = along_heading(turn * warp.value * warp.value, storm.heading);
        const Position centre = space.fold(storm.centre + moved);
        Weather& weather =
            by_id.try_emplace(id, Weather{id, warp, storm.heading, {}, is_cloudy}).first->second;
        weather.clouds.push_back({{centre, storm.radius},
                                  expected_margin(rules, storm, turn, is_cloudy),
                                  expected_voltages(storm.voltage, turn, is_cloudy),
                                  is_cloudy ? Offset{-moved.dx, -moved.dy} : Offset{}});
    }
    std::vector<Weather> all;
    all.reserve(by_id.size());
    for (const auto& [id, weather] : by_id) {
        all.push_back(weather);
    }
    for (Weather& weather : all) {
        weather.may_merge = !is_cloudy && std::any_of(all.begin(), all.end(), [&](const Weather& other) {
            return &other != &weather && may_overlap(space, weather.clouds.front(), other.clouds.front());
        });
    }
    return all;
}

Offset along_heading(double distance, int heading) {
    const double angle = heading * std::numbers::pi / 180;
    return {static_cast<int>(std::lround(distance * std::sin(angle))),
            static_cast<int>(std::lround(distance * std::cos(angle)))};
}

std::optional<StormDamage> storm_damage(StormRules rules, const Settings& settings, const Ship& ship,
                                        const Voltages& voltages) {
    const int m = ship.mass().value;
    const int e = ship.design.engine_id;
    const int z = ship.fuel == 0_kt ? 50 : 0;
    // V - m - experience + 20 * (10 - e) + z
    const auto on_nu = [&](int v) { return std::max(0, v - m - ship.experience + 20 * (10 - e) + z); };
    // trunc((Random(200) + V - m - 20 * e) * X) + z
    const auto in_phost = [&](int v, int roll) {
        const int levels = settings.experience_levels;
        const double x = levels == 0 ? 1 : std::max(0.0, 1 - 1.0 * ship.experience / levels);
        return std::max(0, static_cast<int>((roll + v - m - 20 * e) * x) + z);
    };
    const bool is_likely = voltages.likely >= dangerous_voltage;
    switch (rules) {
    case StormRules::Nu:
        return StormDamage{is_likely ? on_nu(voltages.likely) : 0, on_nu(voltages.most)};
    case StormRules::PHost:
        return StormDamage{is_likely ? in_phost(voltages.likely, 100) : 0, in_phost(voltages.most, 199)};
    case StormRules::THost:
        break;
    }
    return std::nullopt;
}

} // namespace warpline
