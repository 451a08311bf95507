#include "trips/trip.hpp"

#include "trips/what_if.hpp"
#include "turn/assessment.hpp"
#include "turn/minefields.hpp"

namespace warpline {
namespace {

Trip::End end_by_outcome(const ShipTurn& each) {
    if (each.had(Event::Destroyed)) {
        return Trip::End::Lost;
    }
    if (each.record.outcome != Outcome::StopsShort) {
        return Trip::End::Arrived;
    }
    if (each.had(Event::Jumped) && !each.record.reached_aim) {
        return Trip::End::Missed;
    }
    const bool idle = each.record.flight.warp.value == 0 && !each.had(Event::Towed);
    return idle ? Trip::End::NeverEnds : Trip::End::Halted;
}

/// A ship outside the party that may have opened a chunnel where a member ended its move, or 0.
int missing_opener(const World& world, Turn& turn) {
    for (const ShipTurn& each : turn.ships()) {
        for (auto [opener, end] = world.chunnel_openers().equal_range(each.ship.position); opener != end;
             ++opener) {
            if (turn.find(opener->second) == nullptr) {
                return opener->second;
            }
        }
    }
    return 0;
}

/// Plays turn after turn. `play(turn, assessor, index)` plays each, and `end(turn, leader, trip)` adds it to
/// the trip and says whether another follows. Any ship can end at a chunnel, which shows only as it gets
/// there: the trip then starts again with the opener in the party.
template <typename Play, typename End>
Trip play_turns(const World& world, const Party& party, const Play& play, const End& end) {
    Turn turn(world, party.ships());
    ShipTurn& leader = *turn.find(party.leader().id);
    Assessor assessor(turn, leader.ship.id);
    Trip trip;
    do {
        play(turn, assessor, trip.turn_count());
        if (const int opener = missing_opener(world, turn); opener != 0) {
            Party wider = party;
            wider.take_in(world, opener);
            return play_turns(world, wider, play, end);
        }
    } while (end(turn, leader, trip));
    return trip;
}

} // namespace

Trip predict_trip(const World& world, const Party& party, TripDetail detail) {
    int damage = 0;
    const auto play = [&](Turn& turn, Assessor& assessor, int index) {
        damage = turn.find(party.leader().id)->ship.damage;
        if (index < detail.assessed_turns) {
            assessor.play();
            return;
        }
        turn.play();
        if (detail.watches) {
            watch(turn);
        }
    };
    const auto end = [&](Turn& turn, ShipTurn& each, Trip& trip) {
        const TurnRecord& record = each.record;
        const bool goes_on = record.outcome == Outcome::Travelling;
        const bool stuck = record.end == record.start && !record.reached_aim && each.ship.damage == damage;
        each.doubt_if(turn.is_open(Doubt::OrdersAfterPull) && goes_on && each.had(Event::Pulled) &&
                          !record.reached_aim,
                      Doubt::OrdersAfterPull);
        each.doubt_if(record.outcome == Outcome::StopsShort && each.had(Event::RanDry) &&
                          record.fuel_left > 0_kt && !each.had(Event::Destroyed),
                      Doubt::OrdersAfterDry);
        if (goes_on) {
            trip.how = stuck ? Trip::End::NeverEnds : Trip::End::TooLong;
        } else {
            trip.how = end_by_outcome(each);
        }
        trip.turns.push_back(std::move(each.record));
        return trip.how == Trip::End::TooLong && trip.turn_count() < detail.most_turns;
    };
    return play_turns(world, party, play, end);
}

Trip replay(const World& world, const Party& party, std::span<const Orders> orders) {
    const auto end = [&](Turn& /*turn*/, ShipTurn& each, Trip& trip) {
        if (each.had(Event::Destroyed)) {
            trip.how = Trip::End::Lost;
            trip.turns.push_back(std::move(each.record));
            return false;
        }
        const bool goes_on = trip.turns.size() + 1 < orders.size();
        const Outcome arrival = each.ship.fuel > 0_kt ? Outcome::Arrives : Outcome::ArrivesEmpty;
        each.record.outcome = goes_on ? Outcome::Travelling : arrival;
        trip.turns.push_back(std::move(each.record));
        return goes_on;
    };
    return play_turns(
        world, party,
        [&](Turn& /*turn*/, Assessor& assessor, int index) {
            assessor.give_orders(party.leader().id, orders[index]);
            assessor.play();
        },
        end);
}

Trip replay(const World& world, const Party& party, const std::vector<Steering>& course) {
    return replay(world, party, orders_by_turn(party.leader(), course));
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

std::vector<Danger> Trip::dangers() const {
    std::vector<Danger> all;
    for (const TurnRecord& turn : turns) {
        all.insert(all.end(), turn.dangers.begin(), turn.dangers.end());
    }
    std::stable_partition(all.begin(), all.end(), [](const Danger& danger) { return danger.fatal; });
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
