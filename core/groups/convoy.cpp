#include "base/error.hpp"
#include "groups/gathering.hpp"
#include "groups/groups.hpp"
#include "groups/shortfall.hpp"
#include "routing/route.hpp"
#include "trips/what_if.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

// The route search steers one made-up ship that stands for them all. Each member then flies its moves, and
// they share their fuel as the ships of a meeting do.

namespace warpline {
namespace groups {
namespace {

/// It has the tanks and the mass of all, burns what they do together, and is as slow as the slowest.
Ship one_for_all(const Group& group) {
    Ship all = by_itself_at(group.ship(0), group.ship(0).position);
    all.design = {.hull_id = all.design.hull_id,
                  .engine_id = all.design.engine_id,
                  .hold = {limits::mass},
                  .engines = 1};
    all.cargo = {};
    all.drop = {};
    all.fuel = {};
    all.damage = 0;
    std::array<double, limits::warp + 1> burns{};
    double mass = 0;
    for (const Member* member : group.members) {
        all.design.tank = std::min(all.design.tank + member->ship.design.tank, Kilotons{limits::route_fuel});
        all.fuel += member->ship.fuel;
        if (!member->stays_in_tow) {
            all.design.hull_mass += member->mass_with_its_tow();
            const double weight = (member->mass_with_its_tow() + member->ship.fuel).value;
            mass += weight;
            for (int warp = 0; warp <= limits::warp; ++warp) {
                burns.at(warp) += weight * member->ship.design.factors.at({warp});
            }
        }
    }
    for (int warp = 1; warp <= limits::warp; ++warp) {
        all.design.factors.by_warp.at(warp - 1) = static_cast<int>(std::lround(burns.at(warp) / mass));
    }
    all.design.abilities.add_if(std::ranges::all_of(group.members,
                                                    [](const Member* member) {
                                                        return member->stays_in_tow ||
                                                               member->departure.gravitonic;
                                                    }),
                                Ability::Gravitonic);
    all.fuel = std::min(all.fuel, all.design.tank);
    return all;
}

class ConvoySearch {
public:
    ConvoySearch(const Group& group, const SearchControl& control)
        : group_(group), control_(control), pace_setter_(one_for_all(group)) {
        // Nothing is proven of a convoy, so a brief search will do.
        constexpr std::int64_t nodes = 600'000;
        control_.node_budget = std::min(control.node_budget, nodes);
        control_.is_brief = true;
    }

    Answer run() {
        Terms terms = group_.terms;
        terms.destination = group_.world.space().fold(terms.destination);
        terms.horizon = limits::group_turns;
        terms.max_turns =
            terms.max_turns ? std::optional(std::min(*terms.max_turns, limits::group_turns)) : std::nullopt;
        terms.more_turns = terms.more_turns.value_or(Terms::most_plain_twins);
        terms.fixed_fuel = false;
        terms.reserve = {};
        for (int member = 0; member < group_.size(); ++member) {
            const Member& each = *group_.members[member];
            terms.top_warp =
                each.stays_in_tow ? terms.top_warp : std::min(terms.top_warp, each.departure.top_warp);
            terms.reserve += group_.terms.reserve;
        }
        RouteFinder finder(group_.world, pace_setter_, terms, RouteFinder::Gates::All, &group_.account);
        Answer answer = finder.search(terms, control_);
        const std::vector<Option> routes = std::exchange(answer.options, {});
        add_convoys(routes, answer);
        if (routes.empty() || answer.options.empty() || answer.options.front().missing > 0_kt ||
            terms.refuel) {
            // With the fuel that there is, and stops for more. Each ship rounds its own burn, and keeps some
            // aboard.
            constexpr int part_held_back = 10;
            terms.most_load = group_.fuel_at(pace_setter_.position);
            terms.most_load = *terms.most_load - *terms.most_load / part_held_back;
            terms.reserve += group_.size() * WayOn::least;
            for (const bool refuel : {false, true}) {
                terms.refuel = refuel;
                add_convoys(finder.search(terms, control_).options, answer);
            }
        }
        if (answer.options.empty()) {
            follow_a_member(terms, answer);
        }
        std::ranges::stable_sort(answer.options, {}, &Option::turns);
        answer.faster_is_ruled_out = false;
        answer.verdict = answer.options.empty() ? Verdict::GaveUp : Verdict::Found;
        return answer;
    }

private:
    /// A storm or a star's radiation may bar the way to one ship and not to another.
    void follow_a_member(Terms terms, Answer& answer) const {
        terms.most_load.reset();
        terms.refuel = false;
        terms.reserve = group_.terms.reserve;
        std::vector<const Member*> slowest_first = group_.members;
        std::ranges::stable_sort(slowest_first, {},
                                 [](const Member* member) { return member->departure.top_warp; });
        for (const Member* member : slowest_first) {
            if (member->stays_in_tow || !answer.options.empty()) {
                continue;
            }
            RouteFinder finder(group_.world, member->ship, terms, RouteFinder::Gates::All, &group_.account);
            const std::vector<Option> routes = finder.search(terms, control_).options;
            if (routes.empty()) {
                answer.straggler = member->ship.id;
                return;
            }
            add_convoys(routes, answer);
        }
    }

    bool mixes_drives() const {
        return std::ranges::any_of(group_.members, [&](const Member* member) {
            return !member->stays_in_tow &&
                   member->departure.gravitonic != pace_setter_.can(Ability::Gravitonic);
        });
    }

    /// A new transit begins at each stop for fuel or, if they `share_every_turn`, in each turn.
    Transits transits_along(const Option& route, bool share_every_turn) const {
        Transits transits;
        for (int member = 0; member < group_.size(); ++member) {
            for (int turn = 0; turn < route.turns() && !group_.members[member]->stays_in_tow; ++turn) {
                const TurnRecord& record = route.trip().turns[turn];
                const Step& step = route.course().steps[turn];
                if (turn == 0 || share_every_turn || !step.handovers.empty()) {
                    transits.push_back({.member = member,
                                        .from = record.start,
                                        .first_turn = turn,
                                        .is_from_a_stop = turn > 0 && !step.handovers.empty()});
                }
                Transit& transit = transits.back();
                transit.to = record.end;
                ++transit.turns;
                // A ship that flies twice as far would leave the others behind on the way to a farther
                // waypoint.
                transit.steering.push_back(
                    {step.steering.warp, mixes_drives() && record.end != step.steering.waypoint
                                             ? record.stop
                                             : step.steering.waypoint});
            }
        }
        return transits;
    }

    std::optional<Option> convoy_along(const Option& route) const {
        const Task task{route.turns(), std::vector<Arrival>(group_.size(), {route.course().destination,
                                                                            group_.terms.reserve, true})};
        Trial trial = try_transits(group_, task, transits_along(route, false));
        if (!trial.plan && route.turns() > 1) {
            Trial sharing = try_transits(group_, task, transits_along(route, true));
            trial = sharing.plan ? std::move(sharing) : std::move(trial);
        }
        std::optional<Option> plan =
            trial.plan ? std::move(trial.plan) : with_the_missing_fuel(group_, task, std::move(trial));
        const auto stays_with_it = [&](const auto& each) {
            return std::ranges::equal(each.second.turns, route.trip().turns, {}, &TurnRecord::end,
                                      &TurnRecord::end);
        };
        if (!plan || !std::ranges::all_of(plan->trips, stays_with_it)) {
            return std::nullopt;
        }
        plan->unproven = {.budget = true, .plainness = route.unproven.plainness};
        plan->proposal.convoy.emplace();
        for (const auto& [id, trip] : plan->trips) {
            plan->proposal.convoy->ships.push_back(id);
            for (int turn = 0; turn < route.turns(); ++turn) {
                plan->proposal.ships.at(id).course.value().steps[turn].stop = route.course().steps[turn].stop;
            }
        }
        play_option(group_.world, *plan);
        return plan;
    }

    void add_convoys(const std::vector<Option>& routes, Answer& answer) const {
        for (const Option& route : routes) {
            std::optional<Option> plan =
                route.turns() <= limits::group_turns ? convoy_along(route) : std::nullopt;
            const auto is_the_same = [&](const Option& other) {
                return other.proposal.ships == plan->proposal.ships;
            };
            if (plan && std::ranges::none_of(answer.options, is_the_same)) {
                answer.options.push_back(std::move(*plan));
            }
        }
    }

    const Group& group_;
    SearchControl control_;
    Ship pace_setter_;
};

} // namespace
} // namespace groups

Answer find_convoys(const World& world, std::vector<int> ship_ids, const Terms& terms,
                    const SearchControl& control) {
    const groups::Gathering gathering(world, std::move(ship_ids), {terms.destination}, terms);
    const groups::Group& group = gathering.group();
    for (const groups::Member* member : group.members) {
        if (member->ship.position != group.ship(0).position) {
            reject("ships {} and {} are at different places, so they have to meet before they can fly as a "
                   "convoy",
                   group.ship(0).id, member->ship.id);
        }
    }
    return groups::ConvoySearch(group, control).run();
}

} // namespace warpline
