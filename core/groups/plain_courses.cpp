#include "groups/plain_courses.hpp"
#include "turn/minefields.hpp"
#include "turn/phases.hpp"

#include <tuple>

namespace warpline::groups {
namespace {

/// Follows a leg's moves through the map, where fuel is no object.
class Helm {
public:
    Helm(const Group& group, const Leg& leg)
        : group_(group), leg_(leg), member_(*group.members[leg.member]), departure_(member_.departure) {
        departure_.fuel = {limits::mass};
        departure_.factors = {};
    }

    Landing move(Position from, Steering order) const {
        const World& world = group_.world;
        Passage passage = travel(world, departure_, order.warp, world.space().way(from, order.waypoint));
        passage.flight.fuel_factor = member_.departure.factors.at(passage.flight.warp);
        Landing landing = landing_after(world, from, passage, {});
        landing.at = pulled_to(world, landing.at, passage);
        landing.events.add_if(leg_.towed == Leg::nobody && wants_to_cloak(member_.ship) &&
                                  member_.ship.can(Ability::Cloak),
                              Event::Cloaked);
        return landing;
    }

    int cost_of(const Landing& landing) const {
        return carrying_cost(group_.world.rules().movement, landing.passage.flight);
    }

    /// Flown in the leg's last turns.
    bool is_safe(std::span<const Steering> course) const {
        Position at = leg_.from;
        int turn = leg_.first_turn + leg_.turns - static_cast<int>(course.size());
        double risk = 0;
        for (const Steering order : course) {
            const Landing landing = move(at, order);
            at = landing.at;
            ++turn;
            for (const int each : {leg_.member, leg_.towed}) {
                const Perils* perils = each != Leg::nobody ? &group_.members[each]->perils : nullptr;
                if (perils != nullptr &&
                    (perils->bars(landing, turn) || (at != leg_.to && perils->unloads_at(at)))) {
                    return false;
                }
            }
            risk = group_.max_risk
                       ? either(risk, mine_risk(group_.world,
                                                group_.world.fields_against(member_.ship.design), landing))
                       : 0;
        }
        return !group_.is_too_risky(risk);
    }

    /// Aims at the goal, at `fast` for some turns and then at `slow`. Keeps the course if it is the cheapest
    /// so far.
    bool try_straight(Warp fast, int fast_turns, Warp slow) {
        std::vector<Steering> course;
        std::int64_t cost = 0;
        for (Position at = leg_.from; at != leg_.to;) {
            if (std::ssize(course) == leg_.turns) {
                return false;
            }
            course.push_back({std::ssize(course) < fast_turns ? fast : slow, leg_.to});
            const Landing landing = move(at, course.back());
            at = landing.at;
            cost += cost_of(landing);
        }
        if ((best_.empty() || cost < best_cost_) && is_safe(course)) {
            best_ = std::move(course);
            best_cost_ = cost;
        }
        return true;
    }

    std::vector<Steering> straight_course(bool changes_warp) {
        std::optional<Warp> slowest;
        for (Warp warp = departure_.top_warp; warp.value > 0 && try_straight(warp, leg_.turns, warp);
             --warp.value) {
            slowest = warp;
        }
        for (int less = 1; changes_warp && slowest && less <= 2 && less < slowest->value; ++less) {
            for (int fast_turns = leg_.turns - 1;
                 fast_turns > 0 && try_straight(*slowest, fast_turns, {slowest->value - less});) {
                --fast_turns;
            }
        }
        return best_;
    }

private:
    const Group& group_;
    const Leg& leg_;
    const Member& member_;
    Departure departure_;
    std::vector<Steering> best_;
    std::int64_t best_cost_ = 0;
};

} // namespace

std::vector<Steering> straight_course(const Group& group, const Leg& leg, bool changes_warp) {
    return Helm(group, leg).straight_course(changes_warp);
}

std::optional<Steering> cheapest_hop(const Group& group, const Leg& leg, const routing::MoveSet& moves,
                                     bool is_careful) {
    const Departure& departure = group.members[leg.member]->departure;
    const World& world = group.world;
    const Helm helm(group, leg);
    const Offset way = world.space().way(leg.from, leg.to);
    const int around =
        world.space().planet_at(leg.to) != nullptr ? static_cast<int>(std::ceil(world.longest_pull())) : 0;
    // Of two that cost the same, the one that aims at the goal.
    std::optional<std::tuple<int, bool, Warp, Position>> best;
    for (int dy = -around; dy <= around; ++dy) {
        for (int dx = -around; dx <= around; ++dx) {
            for (const routing::Hop* hop : moves.making({way.dx + dx, way.dy + dy})) {
                const Steering order{moves.rings()[hop->ring].warp, leg.from + hop->waypoint};
                const Landing landing = helm.move(leg.from, order);
                const std::tuple rank(helm.cost_of(landing), order.waypoint != leg.to, order.warp,
                                      order.waypoint);
                if (landing.at == leg.to && order.warp <= departure.top_warp && (!best || rank < *best) &&
                    (!is_careful || helm.is_safe({&order, 1}))) {
                    best = rank;
                }
            }
        }
    }
    return best ? std::optional(Steering{std::get<Warp>(*best), std::get<Position>(*best)}) : std::nullopt;
}

} // namespace warpline::groups
