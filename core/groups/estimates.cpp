#include "groups/estimates.hpp"

#include <algorithm>
#include <cmath>

namespace warpline::groups {
namespace {

constexpr double weight_of_shortage = 100;

double lack(double needed, double there) {
    return weight_of_shortage * std::max(0.0, needed - there);
}

double arriving_mass(const Traveller& traveller) {
    return (traveller.member->mass_with_its_tow() + traveller.arrival.reserve).value;
}

double last_transit(const Space& space, const Traveller& flier, double mass, Position from, int turns) {
    return flier.pace.burn(mass, length(space.way(from, flier.arrival.goal)), turns);
}

double pair_cost(const Space& space, const Traveller& lead, const Traveller& follower, const Pairing& pairing,
                 int turns) {
    const Ship& leading = lead.member->ship;
    const Ship& following = follower.member->ship;
    const auto approach = [&](const Traveller& who, double carried) {
        return who.pace.burn(who.member->mass_with_its_tow().value + carried,
                             length(space.way(who.member->ship.position, pairing.at)), pairing.turn);
    };
    const double leads_least = approach(lead, 0);
    const double followers_least = approach(follower, 0);
    if (leads_least + followers_least == out_of_reach) {
        return out_of_reach;
    }
    const int rest = turns - pairing.turn;
    const bool tows = pairing.aid == Aid::Tow;
    const double leads = last_transit(space, lead, arriving_mass(lead) + (tows ? arriving_mass(follower) : 0),
                                      pairing.at, rest);
    const double followers =
        tows ? 0 : last_transit(space, follower, arriving_mass(follower), pairing.at, rest);
    if (leads + followers == out_of_reach) {
        return out_of_reach;
    }

    const double onward = leads + followers + (lead.arrival.reserve + follower.arrival.reserve).value;
    const double on_lead = std::clamp(lead.most_fuel - approach(lead, onward), 0.0, onward);
    const double by_lead = approach(lead, on_lead);
    const double by_follower = approach(follower, onward - on_lead);
    return by_lead + by_follower + leads + followers + lack(by_lead + on_lead, lead.most_fuel) +
           lack(by_follower + onward - on_lead + (pairing.at != following.position ? 1 : 0),
                follower.most_fuel) +
           lack(followers, following.design.tank.value) +
           lack(leads / (tows ? rest : 1), leading.design.tank.value);
}

/// Where a follower that flies for some turns may be met: on its way to the goal, to the lead, or between
/// them.
std::vector<Position> meeting_places(const World& world, const Traveller& lead, const Traveller& follower,
                                     int turns) {
    const Space& space = world.space();
    const Position start = follower.member->ship.position;
    const Departure& departure = follower.member->departure;
    std::vector places{start};
    const Offset to_goal = space.way(start, follower.arrival.goal);
    const Offset to_lead = space.way(start, lead.member->ship.position);
    for (const Offset way :
         {to_goal, to_lead, Offset{(to_goal.dx + to_lead.dx) / 2, (to_goal.dy + to_lead.dy) / 2}}) {
        double share = way == Offset{} || turns == 0 || follower.most_fuel < 1 ? 1 : 0;
        for (Warp warp{1}; warp <= departure.top_warp && share < 1; ++warp.value) {
            share = std::min(1.0, turns * departure.reach(warp).value / length(way));
            const Position at = space.fold(
                start + Offset{static_cast<int>(share * way.dx), static_cast<int>(share * way.dy)});
            places.push_back(space.pull(at, world.rules().well, world.rules().well_order));
        }
    }
    std::erase(places, follower.arrival.goal);
    return places;
}

} // namespace

Pace::Pace(const World& world, const Departure& departure)
    : speeds_{{}}, pull_(world.game().planets.empty() ? 0 : world.rules().well.radius()) {
    const auto slope = [](const Speed& a, const Speed& b) {
        return (b.share - a.share) / (b.reach - a.reach);
    };
    for (Warp warp{1}; warp <= departure.top_warp; ++warp.value) {
        const int reach = departure.reach(warp).value;
        const Flight flight = travel(world, departure, warp, {2 * reach, 0}).flight;
        const Speed speed{static_cast<double>(reach),
                          static_cast<double>(carrying_cost(world.rules().movement, flight)) / limits::mass};
        while (speeds_.size() > 1 &&
               slope(speeds_.end()[-2], speeds_.back()) > slope(speeds_.back(), speed)) {
            speeds_.pop_back();
        }
        speeds_.push_back(speed);
    }
}

double Pace::burn(double mass, double distance, int turns) const {
    if (distance == 0) {
        return 0;
    }
    // A rounded step gains up to a light year.
    if (turns == 0 || speeds_.size() == 1 || distance > turns * (speeds_.back().reach + 1) + pull_) {
        return out_of_reach;
    }
    const double speed = std::min(distance / turns, speeds_.back().reach);
    const auto above = std::find_if(speeds_.begin() + 1, speeds_.end(),
                                    [&](const Speed& each) { return each.reach >= speed; });
    const Speed& below = above[-1];
    const double share =
        std::lerp(below.share, above->share, (speed - below.reach) / (above->reach - below.reach));
    double growth = 1;
    for (double factor = 1 / (1 - std::min(share, 0.9)); turns > 0; turns /= 2) {
        growth *= turns % 2 == 1 ? factor : 1;
        factor *= factor;
    }
    return mass * (growth - 1);
}

double cost_alone(const Space& space, const Traveller& traveller, int turns) {
    const double burn =
        last_transit(space, traveller, arriving_mass(traveller), traveller.member->ship.position, turns);
    return burn + lack(burn + traveller.arrival.reserve.value, traveller.most_fuel);
}

Pairing best_pairing(const World& world, const Traveller& lead, const Traveller& follower, int turns,
                     Aid aid) {
    Pairing best{.aid = aid};
    const bool is_barred = aid == Aid::Tow ? !lead.member->may_tow() || follower.member->kept_tow() != 0 ||
                                                 lead.arrival.goal != follower.arrival.goal
                                           : lead.member->keeps_its_cloak();
    if (is_barred) {
        return best;
    }
    for (int turn = 0; turn < turns; ++turn) {
        for (const Position at : meeting_places(world, lead, follower, turn)) {
            Pairing pairing{at, turn, aid};
            // Of two that cost about the same, the earlier meeting is the plainer.
            if (pairing.cost = pair_cost(world.space(), lead, follower, pairing, turns);
                pairing.cost < best.cost - 0.1) {
                best = pairing;
            }
        }
    }
    return best;
}

Transit transit_alone(const Traveller& traveller, int turns) {
    return {traveller.index, traveller.member->ship.position, traveller.arrival.goal, 0, turns};
}

Transits transits_together(const Traveller& lead, const Traveller& follower, const Pairing& pairing,
                           int turns) {
    const bool tows = pairing.aid == Aid::Tow;
    const int rest = turns - pairing.turn;
    Transits transits{{lead.index, lead.member->ship.position, pairing.at, 0, pairing.turn},
                      {follower.index, follower.member->ship.position, pairing.at, 0, pairing.turn},
                      {lead.index, pairing.at, lead.arrival.goal, pairing.turn, rest,
                       tows ? follower.index : Transit::nobody}};
    if (!tows) {
        transits.push_back({follower.index, pairing.at, follower.arrival.goal, pairing.turn, rest});
    }
    return transits;
}

} // namespace warpline::groups
