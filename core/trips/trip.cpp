#include "trips/trip.hpp"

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
    if (each.record.follows_a_course) {
        return Trip::End::Halted;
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

double risk_over(const std::vector<TurnRecord>& turns, double TurnRecord::*in_one) {
    double risk = 0;
    for (const TurnRecord& turn : turns) {
        risk = either(risk, turn.*in_one);
    }
    return risk;
}

/// A ship whose trip is being written down.
struct Followed {
    int id = 0;
    Trip trip{.how = Trip::End::TooLong};

    bool is_under_way() const { return trip.how == Trip::End::TooLong; }
};

void add_turn(const Turn& turn, ShipTurn& each, Trip& trip) {
    const TurnRecord& record = each.record;
    const bool goes_on = record.outcome == Outcome::Travelling;
    if (!record.follows_a_course) {
        each.doubt_if(turn.is_open(Doubt::OrdersAfterPull) && goes_on && each.had(Event::Pulled) &&
                          !record.reached_aim,
                      Doubt::OrdersAfterPull);
        each.doubt_if(record.outcome == Outcome::StopsShort && each.had(Event::RanDry) &&
                          record.fuel_left > 0_kt && !each.had(Event::Destroyed),
                      Doubt::OrdersAfterDry);
    }
    const bool is_stuck = !record.follows_a_course && record.end == record.start && !record.reached_aim &&
                          each.ship.damage == each.start_damage;
    if (!goes_on) {
        trip.how = end_by_outcome(each);
    } else if (is_stuck) {
        trip.how = Trip::End::NeverEnds;
    }
    trip.turns.push_back(std::move(each.record));
}

void follow(const World& world, const Party& party, std::span<Followed> followed, TripDetail detail) {
    Turn turn(world, party.ships());
    int opener = 0;
    const auto write_down = [&](int /*turns*/) {
        opener = missing_opener(world, turn);
        for (Followed& one : followed) {
            if (one.is_under_way()) {
                add_turn(turn, *turn.find(one.id), one.trip);
            }
        }
        return opener == 0 && std::ranges::any_of(followed, &Followed::is_under_way);
    };
    play(turn, detail, std::ref(write_down),
         followed.size() == 1 ? std::optional(followed.front().id) : std::nullopt);

    // Any ship can end at a chunnel, which shows only as it gets there.
    if (opener != 0) {
        Party wider = party;
        wider.take_in(world, {opener});
        for (Followed& one : followed) {
            one = {one.id};
        }
        follow(world, wider, followed, detail);
    }
}

} // namespace

void play(Turn& turn, TripDetail detail, const std::function<bool(int)>& goes_on,
          std::optional<int> subject) {
    Assessor assessor(turn, subject);
    int played = 0;
    do {
        if (played < detail.assessed_turns) {
            assessor.play();
        } else {
            turn.play();
            if (detail.watches) {
                watch(turn);
            }
        }
        ++played;
    } while (goes_on(played) && played < detail.most_turns);
}

std::map<int, Trip> predict_trips(const World& world, const Party& party, const std::vector<int>& ids,
                                  TripDetail detail) {
    std::vector<Followed> followed;
    std::ranges::transform(ids, std::back_inserter(followed), [](int id) { return Followed{id}; });
    follow(world, party, followed, detail);
    std::map<int, Trip> trips;
    for (Followed& one : followed) {
        trips[one.id] = std::move(one.trip);
    }
    return trips;
}

Trip predict_trip(const World& world, const Party& party, TripDetail detail) {
    Followed leader{party.leader().id};
    follow(world, party, {&leader, 1}, detail);
    return std::move(leader.trip);
}

Kilotons Trip::taken_on() const {
    Kilotons sum;
    for (int turn = 1; turn < turn_count(); ++turn) {
        sum += taken_on(turn) + turns[turn - 1].fuel_from_base;
    }
    return sum;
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
    return risk_over(turns, &TurnRecord::mine_risk);
}

double Trip::uncleared_risk() const {
    return risk_over(turns, &TurnRecord::uncleared_risk);
}

} // namespace warpline
