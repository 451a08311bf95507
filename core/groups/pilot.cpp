#include "groups/pilot.hpp"
#include "base/parallel.hpp"
#include "groups/plain_courses.hpp"

#include "groups/leg_search.hpp"
#include "routing/tidying.hpp"

#include <algorithm>

namespace warpline::groups {
namespace {

using routing::Problem;

/// What all looks for a way round that find none may spend together.
constexpr std::int64_t nodes_in_vain = 2'000'000;

int towed_id(const Group& group, const Leg& leg) {
    return leg.towed != Leg::nobody ? group.ship(leg.towed).id : 0;
}

/// A tow is flown as one ship, with the fuel of both.
Ship flier_of(const Group& group, const Leg& leg) {
    Ship ship = group.ship(leg.member);
    if (leg.towed != Leg::nobody) {
        ship.orders.set_mission(Mission::Other);
        ship.orders.tow_mass = group.members[leg.towed]->departure.mass;
        ship.design.tank += group.ship(leg.towed).design.tank;
    }
    ship.design.tank = std::min(ship.design.tank, Kilotons{limits::route_fuel});
    return ship;
}

} // namespace

/// One ship's searches, alone and with its latest tow. Their tables serve every number of turns.
class Pilot::Desk {
public:
    explicit Desk(Pilot& pilot) : pilot_(pilot) {}

    routing::ShipModel& model_for(const Group& group, const Leg& leg) { return *shelf_for(group, leg).model; }

    LegSearch& search_for(const Group& group, const Leg& leg) {
        constexpr std::size_t most_kept = 2;
        Shelf& shelf = shelf_for(group, leg);
        const std::tuple key(leg.from, leg.to, leg.first_turn);
        if (shelf.searches.size() == most_kept && !shelf.searches.contains(key)) {
            shelf.searches.clear();
        }
        return shelf.searches.try_emplace(key, group, leg, *shelf.model, pilot_.control_).first->second;
    }

private:
    struct Shelf {
        int towed = 0;
        std::unique_ptr<routing::ShipModel> model;
        std::map<std::tuple<Position, Position, int>, LegSearch> searches;
    };

    Shelf& shelf_for(const Group& group, const Leg& leg) {
        const int towed = towed_id(group, leg);
        Shelf& shelf = towed == 0 ? alone_ : towing_;
        if (std::exchange(shelf.towed, towed) != towed || !shelf.model) {
            shelf.searches.clear();
            shelf.model = std::make_unique<routing::ShipModel>(group.world, flier_of(group, leg),
                                                               Warp{limits::warp}, Perils::Avoids::Harm,
                                                               limits::coordinate, &pilot_.moves_);
        }
        return shelf;
    }

    Pilot& pilot_;
    Shelf alone_;
    Shelf towing_;
};

Pilot::Pilot(const SearchControl& control)
    : control_{.node_budget = control.node_budget, .cancelled = control.cancelled} {}

Pilot::~Pilot() = default;

Pilot::Desk& Pilot::desk_of(const Ship& ship) {
    std::unique_ptr<Desk>& desk = desks_[ship.id];
    if (!desk) {
        desk = std::make_unique<Desk>(*this);
    }
    return *desk;
}

const routing::MoveSet& Pilot::moves_of(const Group& group, int member) {
    return *moves_.of(group.world, group.members[member]->departure.gravitonic, {limits::warp});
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
    if (!is_new || spent_in_vain_ > nodes_in_vain) {
        return known->second;
    }
    LegSearch& search = desk_of(group.ship(leg.member)).search_for(group, leg);
    Problem& problem = search.problem();
    const std::int64_t spent = problem.effort().spent();
    const Kilotons tank = problem.model().ship().design.tank;
    const std::optional<Kilotons> least = problem.model().perils().zone_around(leg.to) == nullptr
                                              ? problem.lower_bound(leg.turns, tank)
                                              : std::nullopt;
    for (const int halves : {3, 6}) {
        if (least && known->second.empty()) {
            known->second = search.run(leg.turns, std::min(tank, halves * *least / 2 + 5_kt), 1_kt);
        }
    }
    spent_in_vain_ += known->second.empty() ? problem.effort().spent() - spent : 0;
    return known->second;
}

void Pilot::refine_leg(const Group& group, Leg& leg, const Burden& burden, Desk& desk) {
    if (leg.from != leg.to && leg.turns > 1 && burden.at_end < burden.at_start) {
        if (std::vector<Steering> course =
                desk.search_for(group, leg)
                    .run(leg.turns, burden.at_start, std::max(1_kt, burden.at_end) + 1_kt);
            !course.empty()) {
            leg.course = std::move(course);
        }
    }
}

void Pilot::refine(const Group& group, Legs& legs, std::span<const Burden> burdens) {
    std::vector<Desk*> desks;
    desks.reserve(group.size());
    for (const Member* member : group.members) {
        desks.push_back(&desk_of(member->ship));
    }
    in_parallel(desks.size(), [&](std::size_t member, unsigned /*worker*/) {
        for (std::size_t i = 0; i < legs.size(); ++i) {
            if (legs[i].member == static_cast<int>(member)) {
                refine_leg(group, legs[i], burdens[i], *desks[member]);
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
        routing::ShipModel& model = desk_of(ship).model_for(group, {});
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
