#include "groups/least_fuel.hpp"
#include "base/parallel.hpp"
#include "groups/plain_courses.hpp"
#include "trips/what_if.hpp"

#include <algorithm>
#include <set>

namespace warpline::groups {
namespace {

constexpr double cannot_get_there = 1e8;

/// Whether any phase may have one of these effects on the ship, or lets another ship act on it.
bool may_undergo(routing::ShipModel& model, Flags<Effect> effects) {
    for (int turn = 0; turn <= model.stage(limits::group_turns); ++turn) {
        for (const Influence& influence : model.stepper().influences(model.usual_state(turn))) {
            const Flags<Effect> changes = influence.footprint.changes;
            if (influence.on_leader ? changes.has_any(effects) : changes.has(Effect::OtherShips)) {
                return true;
            }
        }
    }
    return false;
}

/// The member without what costs or gives fuel besides the move, as light as it can get, and with the best of
/// all engines that can move it.
Ship idealised(const Group& group, const Member& member, bool may_lose_cargo) {
    Ship ship = member.ship;
    ship.id = 0;
    ship.damage = 0;
    ship.transfer = {};
    ship.orders = {.waypoint = ship.position};
    ship.cargo = {.clans = may_lose_cargo ? 0_kt : ship.cargo.total()};
    ship.design.tank = {limits::route_fuel};
    for (const Ability ability :
         {Ability::Ramscoop, Ability::Refinery, Ability::AdvancedRefinery, Ability::Alchemy}) {
        ship.design.abilities.remove(ability);
    }
    bool may_be_in_a_tow = false;
    for (const Member* tower : group.members) {
        if (tower->can_tow && group.size() > 1) {
            may_be_in_a_tow = true;
            ship.design.abilities.add_if(tower->ship.can(Ability::Gravitonic), Ability::Gravitonic);
            std::array<int, 9>& factors = ship.design.factors.by_warp;
            std::transform(factors.begin(), factors.end(), tower->ship.design.factors.by_warp.begin(),
                           factors.begin(), [](int a, int b) { return std::min(a, b); });
        }
    }
    // PHost rounds the sum of a tow's masses, which may take away what it adds to each.
    if (may_be_in_a_tow && group.world.rules().movement.host == Host::PHost) {
        ship.design.fittings -= std::min(5_kt, ship.dry_mass());
    }
    return ship;
}

/// Orders that use some amount also work with a load of that and the reserve, so the least load bounds the
/// use.
Kilotons proven_alone(const routing::Findings& findings, const Venture& venture, bool has_fixed_fuel) {
    const bool slower_is_no_cheaper = findings.unproven == Unproven{} && venture.turns <= findings.max_turns;
    Kilotons least;
    for (const routing::Finding& finding : findings.found) {
        if (const int turns = finding.course.turns(); turns <= venture.turns) {
            const bool holds = finding.unproven.phases.empty() && !findings.unproven.misprediction &&
                               (turns == venture.turns || slower_is_no_cheaper);
            least =
                holds ? finding.lower_bound - (has_fixed_fuel ? 0_kt : venture.aims.front().reserve) : 0_kt;
        }
    }
    return least;
}

} // namespace

struct LeastFuel::Models {
    static constexpr double anywhere = limits::coordinate;

    Models(const Group& group, const Member& member, routing::MoveSets& moves)
        : real(group.world, member.ship, {limits::warp}, Perils::Avoids::Death, anywhere, &moves),
          may_lose_cargo(may_undergo(real, {Effect::Load})),
          ideal(group.world, idealised(group, member, may_lose_cargo), {limits::warp}, Perils::Avoids::Death,
                anywhere, &moves),
          prices(ideal, routing::FuelTable::Fuel::Weightless), lengths(prices) {}

    routing::ShipModel real;
    bool may_lose_cargo;
    routing::ShipModel ideal;
    routing::FuelTable prices;
    routing::DistanceBound lengths;
    std::map<Position, double> ways; ///< the shortest, by goal
};

LeastFuel::LeastFuel(const Group& group, Pilot& pilot) : group_(group), models_(group.size()) {
    in_parallel(models_.size(), [&](std::size_t i, unsigned /*worker*/) {
        models_[i] = std::make_unique<Models>(group, *group.members[i], pilot.move_sets());
    });
    const auto towers = std::count_if(group.members.begin(), group.members.end(),
                                      [](const Member* member) { return member->can_tow; });
    most_tows_ = std::min(static_cast<int>(towers), group.size() / 2);
}

LeastFuel::~LeastFuel() = default;

bool LeastFuel::covers(const Venture& venture) {
    for (int member = 0; member < group_.size(); ++member) {
        Models& models = *models_[member];
        const Departure& departure = group_.members[member]->departure;
        if (departure.fuel_percent != group_.members.front()->departure.fuel_percent ||
            departure.boost_permille != 0 ||
            departure.fuel_percent != models.ideal.stepper()
                                          .ready_in_the_open(routing::State::First, 1_kt, {1})
                                          .departure.fuel_percent) {
            return false;
        }
        for (routing::ShipModel* model : {&models.real, &models.ideal}) {
            if (!coverage_of(*model, venture.aims[member].goal, venture.turns).uncovered.empty()) {
                return false;
            }
        }
    }
    return true;
}

Kilotons LeastFuel::weightless(int member, const Venture& venture, Kilotons most) {
    const auto [way, is_new] = models_[member]->ways.try_emplace(venture.aims[member].goal);
    if (is_new) {
        way->second = routing::WellGuide(group_.world, group_.ship(member).position, way->first).shortest();
    }
    Kilotons burn;
    while (burn < most &&
           models_[member]->lengths.farthest(0, venture.turns, {1_kt}, burn + 1_kt) < way->second) {
        burn += 1_kt;
    }
    return burn;
}

LeastFuel::OneTurn LeastFuel::in_one_turn(const Venture& venture, Pilot& pilot, bool is_careful) const {
    const World& world = group_.world;
    const auto least_mass = [&](int member) {
        const Ship& ship = group_.ship(member);
        return ship.dry_mass() -
               (models_[member]->may_lose_cargo && !is_careful ? ship.cargo.total() : 0_kt) +
               venture.aims[member].reserve;
    };
    std::vector<std::optional<Steering>> hops;
    hops.reserve(group_.size());
    for (int member = 0; member < group_.size(); ++member) {
        hops.push_back(cheapest_hop(group_,
                                    {member, group_.ship(member).position, venture.aims[member].goal, 0, 1},
                                    pilot.moves_of(group_, member), is_careful));
    }
    const auto burn_of = [&](int member, Kilotons towed) -> double {
        const Ship& ship = group_.ship(member);
        const std::optional<Steering>& hop = hops[member];
        if (ship.position == venture.aims[member].goal) {
            return 0;
        }
        Departure departure = group_.members[member]->departure;
        departure.towed = towed;
        departure.fuel = {limits::mass};
        for (Kilotons burn;
             hop && burn + venture.aims[member].reserve <= std::max(ship.design.tank, ship.fuel);) {
            departure.mass = least_mass(member) + burn;
            const Kilotons needed =
                travel(world, departure, hop->warp, world.space().way(ship.position, hop->waypoint))
                    .move.needed;
            if (std::exchange(burn, needed) >= needed) {
                return needed.value;
            }
        }
        return cannot_get_there;
    };
    OneTurn result;
    std::vector<Offer> offers;
    for (int lead = 0; lead < group_.size(); ++lead) {
        result.burn += burn_of(lead, 0_kt);
        for (int follower = 0; follower < group_.size() && group_.members[lead]->can_tow; ++follower) {
            if (follower != lead && group_.ship(lead).position == group_.ship(follower).position &&
                venture.aims[lead].goal == venture.aims[follower].goal) {
                offers.push_back(
                    {lead, follower,
                     burn_of(lead, 0_kt) + burn_of(follower, 0_kt) - burn_of(lead, least_mass(follower))});
            }
        }
    }
    result.tows = best_matching(group_.size(), offers);
    result.burn -= result.tows.most_gain;
    return result;
}

Kilotons LeastFuel::of(const Venture& venture, Pilot& pilot, Kilotons most) {
    if (!covers(venture)) {
        return 0_kt;
    }
    // The accurate model rounds each burn, so a tow can save a kiloton a turn.
    const Kilotons rounding{group_.world.rules().movement.is_accurate() ? most_tows_ * venture.turns : 0};
    Kilotons sum;
    for (int member = 0; member < group_.size(); ++member) {
        sum += weightless(member, venture, std::min(most + rounding - sum, Kilotons{limits::route_fuel - 1}));
    }
    sum = std::max(0_kt, sum - rounding);
    // A repair that depends on the fuel could raise a ship's warp.
    const bool has_damage =
        std::any_of(group_.members.begin(), group_.members.end(),
                    [](const Member* member) { return member->departure.top_warp.value < limits::warp; });
    if (venture.turns == 1 && !has_damage) {
        sum = std::max(sum, Kilotons{static_cast<int>(
                                std::min<double>(in_one_turn(venture, pilot, false).burn, most.value))});
    }
    return group_.size() == 1 && !models_.front()->may_lose_cargo
               ? std::max(sum, proven_alone(pilot.front_of(group_, venture), venture, group_.stocks.empty()))
               : sum;
}

Kilotons LeastFuel::below(const GroupPlan& plan, const Venture& venture, Pilot& pilot) {
    const Kilotons least = of(venture, pilot, plan.fuel_used + 1_kt);
    return least <= plan.fuel_used ? least : 0_kt;
}

bool LeastFuel::rules_out(const Venture& venture, Pilot& pilot) {
    std::set<Position> places;
    Kilotons to_burn;
    for (int member = 0; member < group_.size(); ++member) {
        const Position at = group_.ship(member).position;
        to_burn += (places.insert(at).second ? group_.fuel_at(at) : 0_kt) - venture.aims[member].reserve;
        if (may_undergo(models_[member]->real, {Effect::GainsFuel})) {
            return false;
        }
    }
    return to_burn < 0_kt || of(venture, pilot, to_burn + 1_kt) > to_burn;
}

} // namespace warpline::groups
