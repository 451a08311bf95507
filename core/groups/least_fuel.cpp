#include "groups/least_fuel.hpp"
#include "base/bisection.hpp"
#include "base/parallel.hpp"
#include "groups/straight_flights.hpp"
#include "trips/what_if.hpp"

#include <algorithm>
#include <cassert>
#include <ranges>
#include <set>

namespace warpline::groups {
namespace {

constexpr double cannot_get_there = 1e8;

/// The member without what costs or gives fuel besides the move, as light as it can get, and with the best of
/// all engines that can move it.
Ship idealised(const Group& group, const Member& member, bool may_lose_cargo) {
    Ship ship = member.ship;
    ship.id = 0;
    ship.damage = 0;
    ship.transfer = {};
    ship.loaded = {};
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
Kilotons proven_alone(const routing::Front& front, const Task& task, bool has_fixed_fuel) {
    Kilotons least;
    for (const auto& [turns, finding] : front.by_turns) {
        // Where a number of turns has no schedule and no bound, all cost more than the last that was found.
        if (turns <= task.turns && finding.lower_bound) {
            const Kilotons bound = std::max(
                0_kt, *finding.lower_bound - (has_fixed_fuel ? 0_kt : task.arrivals.front().reserve));
            least = finding.unproven.phases.empty() ? bound : 0_kt;
        }
    }
    return front.by_turns.contains(task.turns) || least == 0_kt ? least : 0_kt;
}

} // namespace

struct LeastFuel::Models {
    static constexpr double anywhere = limits::coordinate;

    Models(const Group& group, const Member& member, routing::MoveSetCache& moves)
        : real(group.world, member.ship, {limits::warp}, Perils::Avoids::Death, anywhere, &moves),
          may_lose_cargo(real.may_undergo({Effect::Load}) || group.world.base_orders().unloads),
          ideal(group.world, idealised(group, member, may_lose_cargo), {limits::warp}, Perils::Avoids::Death,
                anywhere, &moves),
          prices(ideal, routing::FuelTable::Fuel::Weightless), lengths(prices) {}

    routing::ShipModel real;
    bool may_lose_cargo;
    routing::ShipModel ideal;
    routing::FuelTable prices;
    routing::DistanceBound lengths;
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

bool LeastFuel::covers(const Task& task) {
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
            if (!coverage_of(*model, task.arrivals[member].goal, task.turns).uncovered.empty()) {
                return false;
            }
        }
    }
    return true;
}

std::optional<Kilotons> LeastFuel::weightless(int member, const Task& task, Kilotons most) {
    Models& models = *models_[member];
    const double way = models.real.wells(group_.ship(member).position, task.arrivals[member].goal).shortest();
    if (way > task.turns * (models.ideal.moves().longest() + 1e-6)) {
        return std::nullopt;
    }
    constexpr Kilotons first_stride{32};
    const auto gets_there = [&](Kilotons burn) {
        return models.lengths.farthest(0, task.turns, {1_kt}, burn + 1_kt) >= way;
    };
    return gallop_to_least(0_kt, most, first_stride, gets_there).value_or(most);
}

LeastFuel::OneTurn LeastFuel::in_one_turn(const Task& task, Pilot& pilot, bool is_careful) const {
    const World& world = group_.world;
    const auto least_mass = [&](int member) {
        const Ship& ship = group_.ship(member);
        return ship.dry_mass() -
               (models_[member]->may_lose_cargo && !is_careful ? ship.cargo.total() : 0_kt) +
               task.arrivals[member].reserve;
    };
    std::vector<std::optional<Steering>> hops;
    hops.reserve(group_.size());
    for (int member = 0; member < group_.size(); ++member) {
        hops.push_back(cheapest_hop(group_,
                                    {member, group_.ship(member).position, task.arrivals[member].goal, 0, 1},
                                    pilot.moves_of(group_, member), is_careful));
    }
    const auto burn_of = [&](int member, Kilotons towed) -> double {
        const Ship& ship = group_.ship(member);
        const std::optional<Steering>& hop = hops[member];
        if (ship.position == task.arrivals[member].goal) {
            return 0;
        }
        Departure departure = group_.members[member]->departure;
        departure.towed = towed;
        departure.fuel = {limits::mass};
        for (Kilotons burn;
             hop && burn + task.arrivals[member].reserve <= std::max(ship.design.tank, ship.fuel);) {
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
                task.arrivals[lead].goal == task.arrivals[follower].goal) {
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

std::optional<Kilotons> LeastFuel::of(const Task& task, Pilot& pilot, Kilotons most) {
    if (!covers(task)) {
        return 0_kt;
    }
    // The accurate model rounds each burn, so a tow can save a kiloton a turn.
    const Kilotons rounding{group_.world.rules().movement.is_accurate() ? most_tows_ * task.turns : 0};
    Kilotons sum;
    for (int member = 0; member < group_.size(); ++member) {
        const std::optional<Kilotons> burn = weightless(
            member, task, std::clamp(most + rounding - sum, 0_kt, Kilotons{limits::route_fuel - 1}));
        if (!burn) {
            return std::nullopt;
        }
        sum += *burn;
    }
    sum = std::max(0_kt, sum - rounding);
    // A repair that depends on the fuel could raise a ship's warp.
    const bool has_damage = std::ranges::any_of(
        group_.members, [](const Member* member) { return member->departure.top_warp.value < limits::warp; });
    if (task.turns == 1 && !has_damage) {
        const double burn = in_one_turn(task, pilot, false).burn;
        sum = std::max(sum, Kilotons{static_cast<int>(std::min<double>(burn, most.value))});
    }
    return sum;
}

/// What own planets have that some member could get to in time, other than those that members start at.
Kilotons LeastFuel::fuel_on_the_way(const Task& task, bool at_bases_only) const {
    const World& world = group_.world;
    Kilotons fuel;
    for (const Planet& planet : world.game().planets) {
        const auto can_pass = [&](int member) {
            const double way = length(world.space().way(group_.ship(member).position, planet.position)) +
                               length(world.space().way(planet.position, task.arrivals[member].goal));
            return way <= task.turns * (models_[member]->ideal.moves().longest() + world.longest_pull());
        };
        const bool is_a_base = planet.base && planet.base->refuels;
        const bool is_a_depot =
            planet.owner == world.game().player && !group_.supplies.contains(planet.position);
        if (task.turns > 1 && planet.surface && (is_a_base || (is_a_depot && !at_bases_only)) &&
            std::ranges::any_of(std::views::iota(0, group_.size()), can_pass)) {
            fuel += planet.surface->fuel;
        }
    }
    return fuel;
}

Kilotons LeastFuel::below(const Option& plan, const Task& task, Pilot& pilot, bool others_have_stops) {
    Kilotons least = of(task, pilot, plan.cost + 1_kt).value_or(0_kt);
    // A route's proof is for one load of fuel, and a plan with a stop flies lighter.
    if (group_.size() == 1 && !others_have_stops && covers(task) && !models_.front()->may_lose_cargo &&
        plan.trip().taken_on() == 0_kt && plan.from_ships() == 0_kt && fuel_on_the_way(task, true) == 0_kt) {
        least = std::max(least,
                         proven_alone(pilot.front_of(group_, task), task, group_.is_stuck_with_its_fuel()));
    }
    assert(least <= plan.cost);
    return least;
}

bool LeastFuel::rules_out(const Task& task, Pilot& pilot) {
    Kilotons to_burn = fuel_on_the_way(task, false);
    for (const auto& [at, supply] : group_.supplies) {
        to_burn += group_.fuel_at(at);
    }
    bool may_gain = false;
    for (int member = 0; member < group_.size(); ++member) {
        to_burn -= task.arrivals[member].reserve;
        may_gain = may_gain || models_[member]->real.may_undergo({Effect::GainsFuel}) ||
                   models_[member]->real.perils().refuels_at(task.arrivals[member].goal);
    }
    // With this much only the distance can rule a plan out, and the tables would take long to show that.
    constexpr Kilotons plenty{3'000};
    const bool fuel_decides = !may_gain && to_burn < plenty;
    const std::optional<Kilotons> least = of(task, pilot, fuel_decides ? to_burn + 1_kt : 0_kt);
    return !least || (fuel_decides && *least > to_burn);
}

} // namespace warpline::groups
