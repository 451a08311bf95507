#include "groups/straight_flights.hpp"
#include "turn/minefields.hpp"
#include "turn/phases.hpp"

#include <tuple>

namespace warpline::groups {
namespace {

/// Follows a transit's moves through the map, where fuel is no object.
class StraightFlight {
public:
    StraightFlight(const Group& group, const Transit& transit)
        : group_(group), transit_(transit), member_(*group.members[transit.member]),
          departure_(member_.departure), terms_(group.terms_for(transit.member)) {
        terms_.destination = transit.to;
        departure_.fuel = {limits::mass};
        departure_.factors = {};
    }

    Landing move(Position from, Steering order) const {
        const World& world = group_.world;
        Passage passage = travel(world, departure_, order.warp, world.space().way(from, order.waypoint));
        passage.flight.fuel_factor = member_.departure.factors.at(passage.flight.warp);
        Landing landing = landing_after(world, from, passage, {});
        landing.at = pulled_to(world, landing.at, passage);
        landing.events.add_if(transit_.towed == Transit::nobody && flies_cloaked(member_.ship),
                              Event::Cloaked);
        return landing;
    }

    int cost_of(const Landing& landing) const {
        return carrying_cost(group_.world.rules().movement, landing.passage.flight);
    }

    /// Flown in the transit's last turns.
    bool is_safe(std::span<const Steering> steering) const {
        Position at = transit_.from;
        int turn = transit_.first_turn + transit_.turns - static_cast<int>(steering.size());
        double risk = 0;
        for (const Steering order : steering) {
            const Landing landing = move(at, order);
            at = landing.at;
            for (const int each : {transit_.member, transit_.towed}) {
                if (each != Transit::nobody &&
                    !terms_.allows_place(group_.members[each]->perils, landing, turn, at == transit_.to)) {
                    return false;
                }
            }
            const MinesAhead& mines = terms_.shuns_cleared_mines ? member_.uncleared_mines : member_.mines;
            risk = terms_.max_risk ? either(risk, mine_risk(group_.world, mines.in(turn), landing)) : 0;
            ++turn;
        }
        return !terms_.is_too_risky(risk);
    }

    /// Aims at the goal, at `fast` for some turns and then at `slow`. Keeps the course if it is the cheapest
    /// so far.
    bool try_straight(Warp fast, int fast_turns, Warp slow) {
        std::vector<Steering> steering;
        std::int64_t cost = 0;
        for (Position at = transit_.from; at != transit_.to;) {
            if (std::ssize(steering) == transit_.turns) {
                return false;
            }
            steering.push_back({std::ssize(steering) < fast_turns ? fast : slow, transit_.to});
            const Landing landing = move(at, steering.back());
            at = landing.at;
            cost += cost_of(landing);
        }
        const bool counts_orders = how_ == Straight::FewestOrders;
        const Rank rank(counts_orders && std::ssize(steering) < transit_.turns,
                        counts_orders && fast != member_.ship.orders.warp, cost);
        if ((best_.empty() || rank < best_rank_) && is_safe(steering)) {
            best_ = std::move(steering);
            best_rank_ = rank;
        }
        return true;
    }

    std::vector<Steering> straight_flight(Straight how) {
        how_ = how;
        std::optional<Warp> slowest;
        for (Warp warp = departure_.top_warp; warp.value > 0 && try_straight(warp, transit_.turns, warp);
             --warp.value) {
            slowest = warp;
        }
        for (int less = 1; how == Straight::TwoWarps && slowest && less <= 2 && less < slowest->value;
             ++less) {
            for (int fast_turns = transit_.turns - 1;
                 fast_turns > 0 && try_straight(*slowest, fast_turns, {slowest->value - less});) {
                --fast_turns;
            }
        }
        return best_;
    }

private:
    /// Whether the ship has to wait first, whether it needs another warp, and the cost.
    using Rank = std::tuple<bool, bool, std::int64_t>;

    const Group& group_;
    const Transit& transit_;
    const Member& member_;
    Departure departure_;
    Terms terms_;
    std::vector<Steering> best_;
    Rank best_rank_;
    Straight how_ = Straight::OneWarp;
};

} // namespace

std::vector<Steering> straight_flight(const Group& group, const Transit& transit, Straight how) {
    return StraightFlight(group, transit).straight_flight(how);
}

std::optional<Steering> cheapest_hop(const Group& group, const Transit& transit,
                                     const routing::MoveSet& moves, bool is_careful) {
    const Departure& departure = group.members[transit.member]->departure;
    const World& world = group.world;
    const StraightFlight flight(group, transit);
    const Offset way = world.space().way(transit.from, transit.to);
    const int around = world.space().planet_at(transit.to) != nullptr
                           ? static_cast<int>(std::ceil(world.longest_pull()))
                           : 0;
    // Of two that cost the same, the one that aims at the goal.
    std::optional<std::tuple<int, bool, Warp, Position>> best;
    for (int dy = -around; dy <= around; ++dy) {
        for (int dx = -around; dx <= around; ++dx) {
            for (const routing::Hop* hop : moves.making({way.dx + dx, way.dy + dy})) {
                const Steering order{moves.rings()[hop->ring].warp, transit.from + hop->waypoint};
                const Landing landing = flight.move(transit.from, order);
                const std::tuple rank(flight.cost_of(landing), order.waypoint != transit.to, order.warp,
                                      order.waypoint);
                if (landing.at == transit.to && order.warp <= departure.top_warp && (!best || rank < *best) &&
                    (!is_careful || flight.is_safe({&order, 1}))) {
                    best = rank;
                }
            }
        }
    }
    return best ? std::optional(Steering{std::get<Warp>(*best), std::get<Position>(*best)}) : std::nullopt;
}

} // namespace warpline::groups
