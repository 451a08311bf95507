#include "fleet/other_readings.hpp"

#include "rules/disputes.hpp"
#include "trips/trip.hpp"

namespace warpline {

std::vector<OtherReading> other_readings(const World& world, const Ship& ship, const TurnRecord& record) {
    std::vector<OtherReading> readings;
    for (const RivalReading& reading : rival_readings()) {
        if (record.doubts.has(reading.doubt) && reading.hosts.has(world.game().host.kind)) {
            const World rival(world.game(), [&](HostRules& rules) { reading.adopt(rules.movement); });
            const Trip trip = predict_trip(rival, Party(rival, ship), {.assessed_turns = 0, .most_turns = 1});
            readings.push_back({reading.doubt, trip.last().end, trip.last().fuel_left});
        }
    }
    return readings;
}

} // namespace warpline
