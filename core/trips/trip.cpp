#include "trips/trip.hpp"

#include "base/limits.hpp"
#include "turn/assessment.hpp"
#include "turn/minefields.hpp"

namespace warpline {
namespace {

Trip::End end_by_outcome(const ShipTurn& each) {
    if (each.record.outcome != Outcome::StopsShort) {
        return Trip::End::Arrived;
    }
    const bool idle = each.record.flight.warp.value == 0 && !each.had(Event::Towed);
    return idle ? Trip::End::NeverEnds : Trip::End::Halted;
}

Trip play_out(const World& world, const Ship& ship, bool assessed) {
    Turn turn(world, world.party_of(ship));
    ShipTurn& each = *turn.find(ship.id);
    Trip trip{.how = Trip::End::TooLong};
    while (trip.turn_count() < limits::trip_turns) {
        const int damage = each.ship.damage;
        turn.play();
        if (assessed) {
            assess(turn);
        }
        const TurnRecord& record = each.record;
        const bool goes_on = record.outcome == Outcome::Travelling;
        const bool stuck = record.end == record.start && !record.reached_aim && each.ship.damage == damage;
        turn.doubt_here_if(each, goes_on && each.had(Event::Pulled) && !record.reached_aim,
                           Doubt::OrdersAfterPull);
        each.doubt_if(record.outcome == Outcome::StopsShort && each.had(Event::RanDry) &&
                          record.fuel_left > 0_kt,
                      Doubt::OrdersAfterDry);
        trip.turns.push_back(record);
        if (!goes_on || stuck) {
            trip.how = goes_on ? Trip::End::NeverEnds : end_by_outcome(each);
            break;
        }
    }
    return trip;
}

} // namespace

Trip predict_trip(const World& world, const Ship& ship) {
    return play_out(world, ship, true);
}

Trip trace_trip(const World& world, const Ship& ship) {
    return play_out(world, ship, false);
}

Trip replay(const World& world, const Ship& ship, const std::vector<TurnOrder>& orders,
            const std::vector<Kilotons>& top_ups) {
    Turn turn(world, world.party_with_own_tow(ship));
    ShipTurn& each = *turn.find(ship.id);
    Trip trip;
    for (std::size_t i = 0; i < orders.size(); ++i) {
        each.ship.fuel += i < top_ups.size() ? top_ups[i] : 0_kt;
        each.ship.orders.warp = orders[i].warp;
        each.ship.orders.waypoint = orders[i].waypoint;
        turn.play();
        assess(turn);
        trip.turns.push_back(each.record);
        // The destination is where the orders lead, whichever point was clicked to get there.
        const Outcome arrival = each.ship.fuel > 0_kt ? Outcome::Arrives : Outcome::ArrivesEmpty;
        trip.turns.back().outcome = i + 1 < orders.size() ? Outcome::Travelling : arrival;
    }
    return trip;
}

Kilotons Trip::fuel_used() const {
    Kilotons used;
    for (const TurnRecord& turn : turns) {
        used += turn.fuel_used();
    }
    return used;
}

Events Trip::events() const {
    Events all;
    for (const TurnRecord& turn : turns) {
        all.merge(turn.events);
    }
    return all;
}

Doubts Trip::doubts() const {
    Doubts all;
    for (const TurnRecord& turn : turns) {
        all.merge(turn.doubts);
    }
    return all;
}

double Trip::mine_risk() const {
    double risk = 0;
    for (const TurnRecord& turn : turns) {
        risk = either(risk, turn.mine_risk);
    }
    return risk;
}

} // namespace warpline
