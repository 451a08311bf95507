#include "trips/alarm.hpp"

#include <algorithm>

namespace warpline {

namespace {

Alarm alarm_for(Danger danger, const Trip& trip) {
    if (danger.kind == Danger::Kind::Mines || danger.kind == Danger::Kind::Web) {
        danger.chance = trip.mine_risk();
    }
    const bool is_slight = danger.chance.value_or(1) < grave_chance;
    return {danger.fatal ? Alarm::Level::Fatal
            : is_slight  ? Alarm::Level::Slight
                         : Alarm::Level::Grave,
            danger,
            {},
            danger.turn};
}

} // namespace

std::optional<Alarm> alarm_on(const Trip& trip) {
    std::vector<Alarm> alarms;
    std::vector<Danger> dangers = trip.dangers();
    // Mines and webs share one chance, which goes by the name of the likelier.
    std::ranges::stable_sort(dangers, std::greater{},
                             [](const Danger& each) { return each.chance.value_or(1); });
    for (const Danger& danger : dangers) {
        if (danger.kind != Danger::Kind::MayExplode) {
            alarms.push_back(alarm_for(danger, trip));
        }
    }
    for (int turn = 0; turn < trip.turn_count(); ++turn) {
        if (trip.turns[turn].events.has(Event::Drained)) {
            alarms.push_back({Alarm::Level::Grave, {}, Event::Drained, turn + 1});
        }
    }
    for (const Failure& failure : trip.turns.front().failures) {
        alarms.push_back({Alarm::Level::Grave, {}, failure.order});
    }
    return alarms.empty() ? std::nullopt
                          : std::optional(*std::ranges::max_element(alarms, {}, &Alarm::level));
}

} // namespace warpline
