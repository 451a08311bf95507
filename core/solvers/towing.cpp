#include "solvers/towing.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "trips/what_if.hpp"

// These sets have gaps, because fuel is mass and mass counts in tens, so no bisection on the outcome finds
// them. But more fuel at the same mass never hurts, and neither does less mass with the same fuel. A box
// of loads and tows therefore lies between two made-up ships, one with its most fuel and least mass and one
// with the reverse. Where those two fare alike, all in between do; elsewhere the box is split.
namespace warpline {
namespace {

using Outcomes = Flags<Outcome>;

struct Box {
    MassRange fuel;
    std::optional<MassRange> towed;
};

std::pair<MassRange, MassRange> halves(MassRange range) {
    const Kilotons middle = range.low + (range.high - range.low) / 2;
    return {{range.low, middle}, {middle + 1_kt, range.high}};
}

bool same_preparation(const TurnRecord& a, const TurnRecord& b) {
    return a.before_move == b.before_move && a.events.has(Event::Jumped) == b.events.has(Event::Jumped) &&
           a.events.has(Event::Towing) == b.events.has(Event::Towing);
}

bool same_turn(const TurnRecord& a, const TurnRecord& b) {
    return same_preparation(a, b) && a.move.step == b.move.step && a.after_move == b.after_move;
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

class BoxSearch {
public:
    BoxSearch(const World& world, const Ship& ship, bool same_mass = false)
        : world_(world), ship_(ship), same_mass_(same_mass) {
        ship_.name.clear();
    }

    struct Fate {
        Outcome outcome;
        std::optional<Offset> only_step; ///< if the trip takes one turn
    };

    /// The fate of everything in the box, if its two extremes prove that there is only one.
    std::optional<Fate> uniform(const Box& box) {
        const MassRange towed = box.towed.value_or(MassRange{});
        const Trip best =
            trip(box.fuel.high, box.fuel.low, box.towed ? std::optional(towed.low) : std::nullopt);
        const bool is_point = box.fuel.low == box.fuel.high && towed.low == towed.high;
        if (!is_point && !fare_alike(best, trip(box.fuel.low, box.fuel.high,
                                                box.towed ? std::optional(towed.high) : std::nullopt))) {
            return std::nullopt;
        }
        return Fate{delivery(best),
                    best.turn_count() == 1 ? std::optional(best.last().move.step) : std::nullopt};
    }

    /// The outcomes that each of these loads has over the range of tows, if they all have the same.
    std::optional<Outcomes> shared_outcomes(const Box& box) {
        if (!box.towed || box.towed->low == box.towed->high) {
            const auto only = uniform(box);
            return only ? std::optional(Outcomes{only->outcome}) : std::nullopt;
        }
        const auto heaviest = uniform({box.fuel, MassRange{box.towed->high, box.towed->high}});
        if (!heaviest || heaviest->outcome == Outcome::StopsShort) {
            return heaviest ? std::optional(Outcomes{Outcome::StopsShort}) : std::nullopt;
        }
        // In a single turn the outcome only gets worse with the towed mass, so the two ends tell all.
        const auto lightest = uniform({box.fuel, MassRange{box.towed->low, box.towed->low}});
        if (lightest && lightest->only_step && lightest->only_step == heaviest->only_step) {
            return Outcomes{lightest->outcome, heaviest->outcome};
        }
        if (box.fuel.low == box.fuel.high) {
            return outcomes(box.fuel.low, *box.towed);
        }
        const auto only = lightest ? uniform(box) : std::nullopt;
        return only ? std::optional(Outcomes{only->outcome}) : std::nullopt;
    }

    /// All that happens to one load over a range of tows. Stops looking once any of them stops short.
    Outcomes outcomes(Kilotons fuel, MassRange towed) {
        if (const auto only = uniform({{fuel, fuel}, towed})) {
            return {only->outcome};
        }
        const auto [lighter, heavier] = halves(towed);
        Outcomes found = outcomes(fuel, heavier);
        if (!found.has(Outcome::StopsShort)) {
            found.merge(outcomes(fuel, lighter));
        }
        return found;
    }

    /// Tells `report` the outcomes of each stretch of loads, in ascending order, until it returns false.
    template <typename Report>
    bool each_load(const Box& box, Report&& report) {
        if (const auto shared = shared_outcomes(box)) {
            return report(box.fuel, *shared);
        }
        const auto [less, more] = halves(box.fuel);
        return each_load({less, box.towed}, report) && each_load({more, box.towed}, report);
    }

    template <typename Report>
    void each_tow(MassRange towed, Report&& report) {
        if (const auto only = uniform({{ship_.fuel, ship_.fuel}, towed})) {
            report(towed, Outcomes{only->outcome});
            return;
        }
        const auto [lighter, heavier] = halves(towed);
        each_tow(lighter, report);
        each_tow(heavier, report);
    }

private:
    /// The ship with `fuel` in its tank, but as heavy as it would be with `weighs_like`.
    Trip trip(Kilotons fuel, Kilotons weighs_like, std::optional<Kilotons> towed) {
        Ship ship = with_fuel(towed ? towing(ship_, *towed) : ship_, fuel);
        ship.design.fittings += (same_mass_ ? ship_.fuel : weighs_like) - fuel;
        Trip played = trace_trip(world_, ship);
        turns_played_ += played.turn_count();
        if (turns_played_ > most_turns) {
            reject("this trip is too long to solve exactly: it takes more than {} simulated turns",
                   most_turns);
        }
        return played;
    }

    bool fare_alike(const Trip& best, const Trip& worst) const {
        if (best.turns.size() != worst.turns.size() || best.how != worst.how ||
            delivery(best) != delivery(worst)) {
            return false;
        }
        const auto same_burn = [](const TurnRecord& a, const TurnRecord& b) {
            return same_turn(a, b) && a.move.needed == b.move.needed;
        };
        const bool same_until_last =
            std::equal(best.turns.begin(), best.turns.end() - 1, worst.turns.begin(), same_burn);
        return (same_until_last && end_alike(best.last(), worst.last())) || both_have_plenty(best, worst);
    }

    bool end_alike(const TurnRecord& best, const TurnRecord& worst) const {
        if (!same_preparation(best, worst) ||
            best.events.has(Event::RanDry) != worst.events.has(Event::RanDry)) {
            return false;
        }
        // Ships that stop at different places fail alike, unless a warp well could rescue one in between.
        const double wells = world_.game().planets.empty() ? 0 : 2 * world_.rules().well.radius() + 2;
        const bool both_fall_short =
            best.outcome == Outcome::StopsShort && length(world_.space().way(best.stop, best.aim)) > wells;
        return best.move.step == worst.move.step || both_fall_short;
    }

    static constexpr std::int64_t most_turns = 20'000'000;

    const World& world_;
    Ship ship_;
    bool same_mass_;
    std::int64_t turns_played_ = 0;
};

void extend(std::vector<MassRange>& ranges, MassRange next) {
    if (!ranges.empty() && ranges.back().high + 1_kt == next.low) {
        ranges.back().high = next.high;
    } else {
        ranges.push_back(next);
    }
}

bool collect(ArrivalSets& sets, MassRange range, Outcomes outcomes) {
    if (!outcomes.has(Outcome::StopsShort)) {
        extend(sets.either, range);
    }
    if (outcomes == Outcomes{Outcome::Arrives}) {
        extend(sets.fuelled, range);
    }
    if (outcomes == Outcomes{Outcome::ArrivesEmpty}) {
        extend(sets.empty, range);
    }
    return true;
}

/// The masses on both sides of each edge of the sets. A doubt anywhere else cannot move an edge.
std::set<Kilotons> edges(const ArrivalSets& sets, MassRange searched) {
    std::set<Kilotons> found;
    for (const auto* ranges : {&sets.fuelled, &sets.empty}) {
        for (const MassRange range : *ranges) {
            found.insert({std::max(range.low - 1_kt, searched.low), range.low});
            if (range.high < searched.high) {
                found.insert({range.high, range.high + 1_kt});
            }
        }
    }
    return found;
}

} // namespace

Outcome delivery(const Trip& trip) {
    return trip.events().has_any({Event::TowFailed, Event::TowBroke}) ? Outcome::StopsShort : trip.outcome();
}

ArrivalSets tow_masses(const World& world, const Ship& ship) {
    const MassRange searched{0_kt, {limits::mass}};
    ArrivalSets sets;
    BoxSearch search(world, ship);
    const auto report = [&](MassRange range, Outcomes outcomes) { collect(sets, range, outcomes); };
    search.each_tow({0_kt, 0_kt}, report);
    search.each_tow({1_kt, searched.high}, report);
    for (const Kilotons mass : sets.either.empty() ? std::set{0_kt} : edges(sets, searched)) {
        sets.doubts.merge(predict_trip(world, towing(ship, mass)).doubts());
    }
    return sets;
}

ArrivalSets fuel_loads(const World& world, const Ship& ship, std::optional<MassRange> towed) {
    const MassRange searched{0_kt, ship.design.tank};
    ArrivalSets sets;
    BoxSearch(world, ship).each_load({searched, towed}, [&](MassRange range, Outcomes outcomes) {
        return collect(sets, range, outcomes);
    });
    for (const Kilotons fuel : sets.either.empty() ? std::set{searched.high} : edges(sets, searched)) {
        const Ship loaded = with_fuel(ship, fuel);
        sets.doubts.merge(predict_trip(world, towed ? towing(loaded, towed->high) : loaded).doubts());
        if (towed && towed->low != towed->high) {
            sets.doubts.merge(predict_trip(world, towing(loaded, towed->low)).doubts());
        }
    }
    return sets;
}

Kilotons largest_load(const Ship& ship, bool same_mass) {
    return same_mass ? std::min(ship.design.tank, ship.fuel + ship.design.fittings) : ship.design.tank;
}

std::optional<Kilotons> least_load(const World& world, const Ship& ship, bool same_mass, Kilotons from) {
    const Kilotons most = largest_load(ship, same_mass);
    std::optional<Kilotons> least;
    if (from <= most) {
        BoxSearch(world, ship, same_mass).each_load({{from, most}}, [&](MassRange range, Outcomes outcomes) {
            least = outcomes.has(Outcome::Arrives) ? std::optional(range.low) : std::nullopt;
            return !least;
        });
    }
    return least;
}

} // namespace warpline
