#include "model/prospect.hpp"

#include "model/text.hpp"
#include "text/words.hpp"
#include "trips/what_if.hpp"

namespace warpline::gui {

bool intercepts(Mission mission) {
    return mission == Mission::Intercept || mission == Mission::CloakAndIntercept;
}

bool stays(const TurnRecord& turn) {
    return turn.start == turn.end && turn.reached_aim;
}

std::string_view outcome_label(const Trip& trip) {
    if (trip.how == Trip::End::NeverEnds) {
        return "never arrives";
    }
    const bool idle = trip.how == Trip::End::Arrived && trip.turn_count() == 1 && stays(trip.last());
    return idle ? "stays" : outcome_words(trip.outcome());
}

Prospect prospect_of(const World& world, Ship ship, const std::optional<Schedule>& schedule) {
    if (schedule) {
        Trip trip = follow_schedule(world, ship, *schedule);
        return {std::move(ship), std::move(trip), {schedule->destination}, schedule};
    }
    std::vector<Position> legs = legs_of(ship);
    if (legs == std::vector{ship.position} || intercepts(ship.orders.mission)) {
        legs.clear();
    }
    Trip trip = predict_trip(world, ship);
    return {std::move(ship), std::move(trip), std::move(legs)};
}

Ship starting_on(Ship ship, const Schedule& schedule, Kilotons load) {
    const TurnOrder& first = schedule.orders.front();
    set_course(ship, {{first.waypoint}});
    call_off_jump(ship);
    return with_fuel(at_warp(std::move(ship), first.warp), load);
}

QString outcome_sentence(const World& world, const Prospect& prospect) {
    if (prospect.schedule && prospect.trip.how != Trip::End::Arrived) {
        return say("The route no longer leads to {}: it ends at {}. Search again.",
                   place_name(world, prospect.destination()), place_name(world, prospect.trip.last().end));
    }
    return qt(headline(world, prospect.trip));
}

} // namespace warpline::gui
