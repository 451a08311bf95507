#include "groups/courses.hpp"
#include "base/parallel.hpp"
#include "routing/tidying.hpp"
#include "trips/what_if.hpp"
#include "turn/minefields.hpp"
#include "turn/phases.hpp"

#include <algorithm>

namespace warpline::groups {
namespace {

/// A leg gets this part of a route's budget, unless it is all that there is.
constexpr std::int64_t legs_sharing_the_budget = 40;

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

/// So that legs with about the same load share a search.
Kilotons rounded_up(Kilotons mass) {
    constexpr int step = 50;
    return {(mass.value + step - 1) / step * step};
}

} // namespace

Pilot::Pilot(const World& world, Kilotons reserve, const SearchControl& control)
    : world_(world),
      reserve_(reserve), control_{.node_budget = control.node_budget, .cancelled = control.cancelled} {}

const Leg* Pilot::steer(const Group& group, Legs& legs, Care care) {
    for (Leg& leg : legs) {
        if (leg.from == leg.to) {
            continue;
        }
        leg.course = Helm(group, leg).straight_course(care != Care::OneWarp);
        if (care == Care::GoesRound && leg.turns == 1) {
            const std::optional<Steering> hop = best_hop(group, leg, true);
            leg.course.assign(hop ? 1 : 0, hop.value_or(Steering{}));
        } else if (care == Care::GoesRound && leg.course.empty()) {
            const Search search = search_for(group, leg, {});
            run_searches(group, {&search, 1});
            take_searched(leg, search);
        }
        if (leg.course.empty()) {
            return &leg;
        }
    }
    return nullptr;
}

std::optional<Steering> Pilot::best_hop(const Group& group, const Leg& leg, bool is_careful) {
    const Departure& departure = group.members[leg.member]->departure;
    std::unique_ptr<routing::MoveSet>& moves = moves_.at(departure.gravitonic ? 1 : 0);
    if (!moves) {
        moves = std::make_unique<routing::MoveSet>(world_, departure.gravitonic, Warp{limits::warp});
    }
    const Helm helm(group, leg);
    const Offset way = world_.space().way(leg.from, leg.to);
    const int around =
        world_.space().planet_at(leg.to) != nullptr ? static_cast<int>(std::ceil(world_.longest_pull())) : 0;
    // Of two that cost the same, the one that aims at the goal.
    std::optional<std::tuple<int, bool, Warp, Position>> best;
    for (int dy = -around; dy <= around; ++dy) {
        for (int dx = -around; dx <= around; ++dx) {
            for (const routing::Hop* hop : moves->making({way.dx + dx, way.dy + dy})) {
                const Steering order{moves->rings()[hop->ring].warp, leg.from + hop->waypoint};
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

Pilot::Search Pilot::search_for(const Group& group, const Leg& leg, const Burden& burden) const {
    const Ship& ship = group.ship(leg.member);
    Search search{
        ship.id,         leg.from,
        leg.to,          world_.game().sky.storms.empty() ? std::min(leg.first_turn, 1) : leg.first_turn,
        leg.turns,       {},
        ship.design.tank};
    if (leg.towed != Leg::nobody) {
        const Member& towed = *group.members[leg.towed];
        search.in_tow =
            towed.departure.mass + reserve_ + rounded_up(std::max(0_kt, burden.towed_fuel - reserve_));
        search.tank += towed.ship.design.tank;
    }
    search.tank = std::min(search.tank, Kilotons{limits::route_fuel});
    if (group.size() == 1 ? !group.stocks.contains(ship.position) : burden.has_spare) {
        search.fuel = group.size() == 1 ? ship.fuel : std::min(search.tank, rounded_up(burden.fuel));
    }
    // A leg from the start is wanted again with a turn more.
    if (leg.first_turn == 0 && leg.turns > 2) {
        const int fewest = 1 + static_cast<int>(length(world_.space().way(leg.from, leg.to))) /
                                   group.members[leg.member]->departure.reach({limits::warp}).value;
        for (search.most_turns = fewest + routing::turns_beyond_fastest; search.most_turns < leg.turns;) {
            search.most_turns += routing::turns_beyond_fastest;
        }
    }
    return search;
}

void Pilot::run_searches(const Group& group, std::span<const Search> searches) {
    std::vector<std::pair<const Search, routing::Findings>*> open;
    for (const Search& search : searches) {
        if (const auto [entry, is_new] = found_.try_emplace(search); is_new) {
            open.push_back(&*entry);
        }
    }
    SearchControl control = control_;
    control.node_budget /= group.size() == 1 ? 1 : legs_sharing_the_budget;
    in_parallel(open.size(), [&](std::size_t i, unsigned /*worker*/) {
        auto& [search, findings] = *open[i];
        Ship ship =
            (*std::find_if(group.members.begin(), group.members.end(),
                           [id = search.ship](const Member* member) { return member->ship.id == id; }))
                ->ship;
        ship.position = search.from;
        ship.design.tank = search.tank;
        ship.fuel = search.fuel.value_or(0_kt);
        if (search.in_tow > 0_kt) {
            ship.orders.set_mission(Mission::Other);
            ship.orders.tow_mass = search.in_tow;
        }
        constexpr double widest_detour = 1'000;
        routing::ShipModel model(world_, ship, {limits::warp}, Perils::Avoids::Harm,
                                 length(world_.space().way(search.from, search.to)) + widest_detour);
        routing::Effort effort(control);
        routing::Problem problem(model, {search.from, search.first_turn},
                                 {.destination = search.to,
                                  .max_turns = search.most_turns,
                                  .reserve = reserve_,
                                  .fixed_fuel = search.fuel.has_value(),
                                  .max_risk = group.max_risk},
                                 effort);
        findings = routing::one_tank_front(problem);
        for (routing::Finding& finding : findings.found) {
            finding.course = tidied(problem, std::move(finding.course));
        }
        findings.unproven.misprediction = model.has_mispredicted();
    });
}

void Pilot::take_searched(Leg& leg, const Search& search) const {
    for (const routing::Finding& finding : found_.at(search).found) {
        if (finding.course.turns() <= leg.turns) {
            leg.course = finding.course.steering;
        }
    }
}

void Pilot::refine(const Group& group, Legs& legs, std::span<const Burden> burdens) {
    std::vector<Leg*> refined;
    std::vector<Search> searches;
    for (std::size_t i = 0; i < legs.size(); ++i) {
        if (legs[i].from != legs[i].to && legs[i].turns > 1) {
            refined.push_back(&legs[i]);
            searches.push_back(search_for(group, legs[i], burdens[i]));
        }
    }
    run_searches(group, searches);
    for (std::size_t i = 0; i < refined.size(); ++i) {
        take_searched(*refined[i], searches[i]);
    }
}

/// Orders that use some amount also work with a load of that and the reserve, so the least load bounds the
/// use.
Kilotons Pilot::proven_least(const Group& group, const Venture& venture) {
    const Search search =
        search_for(group, {0, group.ship(0).position, venture.aims.front().goal, 0, venture.turns}, {});
    run_searches(group, {&search, 1});
    const routing::Findings& findings = found_.at(search);
    Kilotons least;
    for (const routing::Finding& finding : findings.found) {
        const int turns = finding.course.turns();
        if (turns > venture.turns) {
            break;
        }
        const bool slower_is_no_cheaper =
            findings.unproven == Unproven{} && venture.turns <= findings.max_turns;
        const bool holds = finding.unproven.phases.empty() && !findings.unproven.misprediction &&
                           (turns == venture.turns || slower_is_no_cheaper);
        least = holds ? finding.lower_bound - (search.fuel ? 0_kt : reserve_) : 0_kt;
    }
    return std::max(least, 0_kt);
}

} // namespace warpline::groups
