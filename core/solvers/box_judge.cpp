#include "solvers/box_judge.hpp"

#include "base/error.hpp"
#include "trips/what_if.hpp"

namespace warpline {
namespace {

constexpr std::int64_t most_turns_played = 20'000'000;

bool is_frugal(const Ship& ship) {
    // Damage can hold a ship to any lower warp.
    for (Warp warp = ship.damage > 0 ? Warp{1} : ship.orders.warp; warp <= ship.orders.warp; ++warp.value) {
        if (ship.design.factors.at(warp) > 10'000) {
            return false;
        }
    }
    return true;
}

bool same_preparation(const TurnRecord& a, const TurnRecord& b) {
    return a.before_move == b.before_move && a.events.has(Event::Jumped) == b.events.has(Event::Jumped) &&
           a.events.has(Event::Towing) == b.events.has(Event::Towing);
}

bool same_step(const TurnRecord& a, const TurnRecord& b) {
    return a.move.step == b.move.step;
}

bool same_turn(const TurnRecord& a, const TurnRecord& b) {
    return same_preparation(a, b) && same_step(a, b);
}

bool same_burn(const TurnRecord& a, const TurnRecord& b) {
    return same_turn(a, b) && a.move.needed == b.move.needed;
}

/// Whether less fuel could change more than the moves: by a cloak that fails, a refinery's room, or a jump.
bool fuel_decides_more(const Trip& trip) {
    return std::any_of(trip.turns.begin(), trip.turns.end(), [](const TurnRecord& turn) {
        return turn.events.has(Event::Jumped) ||
               std::any_of(turn.before_move.begin(), turn.before_move.end(),
                           [](const Change& change) { return change.fuel != 0_kt; });
    });
}

/// Over several turns a ship in the box can fall below the worse extreme, which has grown lighter by burning
/// more. But each turn it loses at most one jump of the rounding, and that is less than 20 kt.
bool both_have_plenty(const Trip& best, const Trip& worst) {
    const Kilotons margin = worst.turn_count() * 20_kt;
    return worst.how == Trip::End::Arrived &&
           std::equal(best.turns.begin(), best.turns.end(), worst.turns.begin(),
                      [&](const auto& a, const auto& b) {
                          return same_turn(a, b) && b.move.fuel_left > margin && b.fuel_left > margin;
                      });
}

} // namespace

Outcome delivery(const Trip& trip) {
    return trip.events().has_any({Event::TowFailed, Event::TowBroke}) ? Outcome::StopsShort : trip.outcome();
}

BoxJudge::BoxJudge(const World& world, Party party, bool same_mass)
    : world_(world), party_(std::move(party)), ship_(party_.leader()), same_mass_(same_mass),
      more_fuel_never_hurts_(same_mass || is_frugal(ship_)) {
    party_.leader().name.clear(); // it is copied for every trip
}

/// The ship with `fuel` in its tank, but as heavy as it would be with `weighs_like`.
Trip BoxJudge::play(Kilotons fuel, Kilotons weighs_like, std::optional<Kilotons> towed) {
    // Copying the whole ship would take a fifth of the time.
    Ship& ship = party_.leader();
    ship.fuel = fuel;
    ship.design.fittings = ship_.design.fittings;
    if (towed) {
        tow_a_load(ship, *towed);
    } else {
        ship.orders = ship_.orders;
    }
    if (same_mass_) {
        ship.design.fittings += ship_.fuel - fuel;
    } else if (!more_fuel_never_hurts_) {
        ship.design.fittings += weighs_like - fuel;
    }
    Trip trip = trace_trip(world_, party_);
    met_too_long_a_trip_ = met_too_long_a_trip_ || trip.how == Trip::End::TooLong;
    for (const TurnRecord& turn : trip.turns) {
        covers_all_phases_ = covers_all_phases_ && !turn.depended_on.has(Input::Anything);
    }
    turns_played_ += trip.turn_count();
    if (turns_played_ > most_turns_played) {
        reject("this trip is too long to solve exactly: it takes more than {} simulated turns",
               most_turns_played);
    }
    return trip;
}

/// Short of the waypoint by so much that no warp well could rescue a ship that stops a little sooner.
bool BoxJudge::is_stranded(const TurnRecord& last) const {
    const double wells = world_.game().planets.empty() ? 0 : 2 * world_.rules().well.radius() + 2;
    return last.outcome == Outcome::StopsShort && length(world_.space().way(last.stop, last.aim)) > wells;
}

bool BoxJudge::end_alike(const TurnRecord& best, const TurnRecord& worst) const {
    return same_preparation(best, worst) &&
           best.events.has(Event::RanDry) == worst.events.has(Event::RanDry) &&
           (same_step(best, worst) || is_stranded(best));
}

bool BoxJudge::fare_alike(const Trip& best, const Trip& worst) const {
    if (delivery(best) != delivery(worst)) {
        return false;
    }
    if (more_fuel_never_hurts_ && is_stranded(best.last()) && !fuel_decides_more(best) &&
        !fuel_decides_more(worst)) {
        return true;
    }
    if (best.turns.size() != worst.turns.size() || best.how != worst.how) {
        return false;
    }
    const bool same_until_last = std::equal(best.turns.begin(), best.turns.end() - 1, worst.turns.begin(),
                                            more_fuel_never_hurts_ ? same_turn : same_burn);
    return (same_until_last && end_alike(best.last(), worst.last())) || both_have_plenty(best, worst);
}

std::optional<Trip> BoxJudge::typical_trip(const Box& box) {
    const auto tow = [&](Kilotons MassRange::*end) {
        return box.towed ? std::optional(*box.towed.*end) : std::nullopt;
    };
    Trip best = play(box.fuel.high, box.fuel.low, tow(&MassRange::low));
    const bool is_point = box.fuel.low == box.fuel.high && tow(&MassRange::low) == tow(&MassRange::high);
    const bool alike = is_point || fare_alike(best, play(box.fuel.low, box.fuel.high, tow(&MassRange::high)));
    if (alike && (covers_all_phases_ || box.fuel.low == box.fuel.high)) {
        return best;
    }
    return std::nullopt;
}

std::optional<Outcome> BoxJudge::only_outcome(const Box& box) {
    const std::optional<Trip> trip = typical_trip(box);
    return trip ? std::optional(delivery(*trip)) : std::nullopt;
}

Outcomes BoxJudge::outcomes_of(Kilotons fuel, MassRange towed) {
    if (const auto only = only_outcome({{fuel, fuel}, towed})) {
        return {*only};
    }
    const auto [lighter, heavier] = halves(towed);
    Outcomes found = outcomes_of(fuel, heavier);
    if (!found.has(Outcome::StopsShort)) {
        found.merge(outcomes_of(fuel, lighter));
    }
    return found;
}

std::optional<Outcomes> BoxJudge::shared_outcomes(const Box& box) {
    const MassRange towed = box.towed.value_or(MassRange{});
    const std::optional<Trip> heaviest =
        typical_trip({box.fuel, box.towed ? std::optional(MassRange{towed.high, towed.high}) : std::nullopt});
    if (!heaviest || towed.low == towed.high || delivery(*heaviest) == Outcome::StopsShort) {
        return heaviest ? std::optional(Outcomes{delivery(*heaviest)}) : std::nullopt;
    }
    const std::optional<Trip> lightest = typical_trip({box.fuel, MassRange{towed.low, towed.low}});
    if (!lightest) {
        return std::nullopt;
    }
    // Where the outcome can only get worse with the towed mass, the two ends of the range tell all.
    const auto alike = [](const TurnRecord& a, const TurnRecord& b) {
        return same_step(a, b) && a.before_move == b.before_move;
    };
    if ((more_fuel_never_hurts_ || lightest->turn_count() == 1) &&
        std::equal(lightest->turns.begin(), lightest->turns.end(), heaviest->turns.begin(),
                   heaviest->turns.end(), alike)) {
        return Outcomes{delivery(*lightest), delivery(*heaviest)};
    }
    if (box.fuel.low == box.fuel.high) {
        return outcomes_of(box.fuel.low, towed);
    }
    const std::optional<Outcome> only = only_outcome(box);
    return only ? std::optional(Outcomes{*only}) : std::nullopt;
}

} // namespace warpline
