#pragma once

#include "turn/host_rules.hpp"
#include "turn/space.hpp"

namespace warpline {

/// A storm's course and strength are too open to say more.
inline constexpr int turns_of_forecast = 5;

/// From here up a storm drags and damages.
inline constexpr int dangerous_voltage = 150;

/// 0 outside a storm.
struct Voltages {
    int least = 0;
    int likely = 0;
    int most = 0;
};

/// A storm as it is expected to be when it acts on ships.
struct Weather {
    struct Cloud {
        Circle circle;
        int margin = 0; ///< by which its rim may lie farther in or out
        Voltages voltages;
        Offset trail; ///< back to where it was seen, for a cloud whose moves are not known
    };

    int id = 0;
    Warp warp;
    int heading = 0;
    std::vector<Cloud> clouds;
    bool is_cloudy = false;
    bool may_merge = false;

    Voltages at(const Space& space, Position place) const;
};

/// By rising id. Turns count from 1.
std::vector<Weather> forecast_weather(const Game& game, StormRules rules, const Space& space, int turn);

/// (round(d * sin h), round(d * cos h))
Offset along_heading(double distance, int heading);

/// Three quarters of the storm's own move.
inline Offset storm_drag(Warp warp, int heading) {
    return along_heading(0.75 * warp.value * warp.value, heading);
}

struct StormDamage {
    int likely = 0;
    int worst = 0;
};

/// None under HOST, whose formula is not known.
std::optional<StormDamage> storm_damage(StormRules rules, const Settings& settings, const Ship& ship,
                                        const Voltages& voltages);

} // namespace warpline
