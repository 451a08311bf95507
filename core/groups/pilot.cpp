#include "groups/pilot.hpp"
#include "base/parallel.hpp"
#include "groups/plain_courses.hpp"

#include "routing/strategies.hpp"
#include "routing/tidying.hpp"

#include <algorithm>

namespace warpline::groups {
namespace {

using routing::Problem;

/// What one look at a leg may spend for each of its turns.
constexpr std::int64_t nodes_per_turn_of_a_leg = 12'000;

int towed_id(const Group& group, const Leg& leg) {
    return leg.towed != Leg::nobody ? group.ship(leg.towed).id : 0;
}

/// A tow is flown as one ship, with the fuel of both. Only the model of the latest tow is kept.
routing::ShipModel& model_for(const Group& group, const Leg& leg,
                              std::map<int, std::unique_ptr<routing::ShipModel>>& models) {
    const int towed = towed_id(group, leg);
    std::erase_if(models,
                  [&](const auto& each) { return towed != 0 && each.first != 0 && each.first != towed; });
    std::unique_ptr<routing::ShipModel>& model = models[towed];
    if (!model) {
        Ship ship = group.ship(leg.member);
        if (towed != 0) {
            ship.orders.set_mission(Mission::Other);
            ship.orders.tow_mass = group.members[leg.towed]->departure.mass;
            ship.design.tank += group.ship(leg.towed).design.tank;
        }
        ship.design.tank = std::min(ship.design.tank, Kilotons{limits::route_fuel});
        model = std::make_unique<routing::ShipModel>(group.world, ship, Warp{limits::warp},
                                                     Perils::Avoids::Harm, limits::coordinate);
    }
    return *model;
}

/// One of the route search's quick looks, for a leg of exactly its turns.
class LegSearch {
public:
    LegSearch(const Group& group, const Leg& leg, routing::ShipModel& model, const SearchControl& control)
        : turns_(leg.turns), effort_(control),
          problem_(model, {leg.from, leg.first_turn},
                   {.destination = leg.to, .max_turns = leg.turns, .max_risk = group.max_risk}, effort_) {}

    Problem& problem() { return problem_; }

    /// Empty unless it finds a course on which `load` leaves at least `left`.
    std::vector<Steering> run(Kilotons load, Kilotons left) {
        const routing::Attempt attempt{turns_, load, {.reserve = left}};
        if (load > problem_.model().most_fuel() ||
            problem_.flyable(attempt, 0, load) < problem_.wells().shortest()) {
            return {};
        }
        if (itineraries_.empty()) {
            itineraries_ = itineraries_for(problem_);
        }
        constexpr double grains_in_a_hop = 8;
        const double grain = std::max(1.0, length(problem_.way()) / turns_ / grains_in_a_hop);
        for (const routing::Itinerary& itinerary : itineraries_) {
            for (const double coarser : {1, 4}) {
                const routing::SearchResult found = search_guided(
                    problem_, attempt, routing::Dumping::Allowed,
                    effort_.spent() + nodes_per_turn_of_a_leg * turns_, itinerary, grain * coarser);
                if (found.orders) {
                    return without_waiting(*found.orders);
                }
                if (found.finished) {
                    break;
                }
            }
        }
        return {};
    }

private:
    /// A leg waits before it sets out, and not at its end.
    std::vector<Steering> without_waiting(std::vector<Steering> course) {
        const Kilotons tank = problem_.model().ship().design.tank;
        int turns = turns_;
        problem_.model().follow(
            problem_.setting_out(tank), turns_, [&](int turn) { return course[turn]; },
            [&](int turn, Position /*from*/, Landing& landing) {
                landing.fuel = tank;
                turns = turn + 1;
                return landing.at != problem_.destination();
            });
        course.resize(turns);
        return course;
    }

    int turns_;
    routing::Effort effort_;
    Problem problem_;
    std::vector<routing::Itinerary> itineraries_;
};

} // namespace

const routing::MoveSet& Pilot::moves_of(const Group& group, int member) {
    const bool gravitonic = group.members[member]->departure.gravitonic;
    std::unique_ptr<routing::MoveSet>& moves = moves_.at(gravitonic ? 1 : 0);
    if (!moves) {
        moves = std::make_unique<routing::MoveSet>(group.world, gravitonic, Warp{limits::warp});
    }
    return *moves;
}

const Leg* Pilot::steer(const Group& group, Legs& legs, Care care) {
    for (Leg& leg : legs) {
        if (leg.from == leg.to) {
            continue;
        }
        leg.course = straight_course(group, leg, care != Care::OneWarp);
        if (care == Care::GoesRound && leg.turns == 1) {
            const std::optional<Steering> hop = cheapest_hop(group, leg, moves_of(group, leg.member), true);
            leg.course.assign(hop ? 1 : 0, hop.value_or(Steering{}));
        } else if (care == Care::GoesRound && leg.course.empty()) {
            leg.course = any_course(group, leg);
        }
        if (leg.course.empty()) {
            return &leg;
        }
    }
    return nullptr;
}

/// With more and more fuel, since the search is the narrower the less there is.
std::vector<Steering> Pilot::any_course(const Group& group, const Leg& leg) {
    const int ship = group.ship(leg.member).id;
    const auto [known, is_new] =
        ways_round_.try_emplace({ship, towed_id(group, leg), leg.from, leg.to, leg.first_turn, leg.turns});
    if (is_new) {
        routing::ShipModel& model = model_for(group, leg, models_[ship]);
        LegSearch search(group, leg, model, control_);
        const Kilotons tank = model.ship().design.tank;
        const std::optional<Kilotons> least = model.perils().zone_around(leg.to) == nullptr
                                                  ? search.problem().lower_bound(leg.turns, tank)
                                                  : std::nullopt;
        for (const int halves : {3, 6}) {
            if (least && known->second.empty()) {
                known->second = search.run(std::min(tank, halves * *least / 2 + 5_kt), 1_kt);
            }
        }
    }
    return known->second;
}

void Pilot::refine_leg(const Group& group, Leg& leg, const Burden& burden, Models& models) const {
    if (leg.from != leg.to && leg.turns > 1 && burden.at_end < burden.at_start) {
        LegSearch search(group, leg, model_for(group, leg, models), control_);
        if (std::vector<Steering> course = search.run(burden.at_start, std::max(1_kt, burden.at_end) + 1_kt);
            !course.empty()) {
            leg.course = std::move(course);
        }
    }
}

void Pilot::refine(const Group& group, Legs& legs, std::span<const Burden> burdens) {
    std::vector<Models*> models;
    for (const Member* member : group.members) {
        models.push_back(&models_[member->ship.id]);
    }
    in_parallel(models.size(), [&](std::size_t member, unsigned /*worker*/) {
        for (std::size_t i = 0; i < legs.size(); ++i) {
            if (legs[i].member == static_cast<int>(member)) {
                refine_leg(group, legs[i], burdens[i], *models[member]);
            }
        }
    });
}

const routing::Findings& Pilot::front_of(const Group& group, const Venture& venture) {
    const Ship& ship = group.ship(0);
    const Aim& aim = venture.aims.front();
    // The same front serves the next numbers of turns too.
    const int most_turns = (venture.turns + routing::turns_beyond_fastest - 1) /
                           routing::turns_beyond_fastest * routing::turns_beyond_fastest;
    const auto [known, is_new] = fronts_.try_emplace({aim.goal, most_turns});
    if (is_new) {
        routing::ShipModel& model = model_for(group, {}, models_[ship.id]);
        routing::Effort effort(control_);
        Problem problem(model, {ship.position},
                        {.destination = aim.goal,
                         .max_turns = most_turns,
                         .reserve = aim.reserve,
                         .fixed_fuel = !group.stocks.contains(ship.position),
                         .max_risk = group.max_risk},
                        effort);
        known->second = routing::one_tank_front(problem);
        for (routing::Finding& finding : known->second.found) {
            finding.course = tidied(problem, std::move(finding.course));
        }
        known->second.unproven.misprediction = model.has_mispredicted();
    }
    return known->second;
}

} // namespace warpline::groups
