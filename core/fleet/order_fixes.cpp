#include "fleet/order_fixes.hpp"

#include <algorithm>

#include "base/bisection.hpp"
#include "fleet/concerns.hpp"
#include "solvers/towing.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"

namespace warpline {

namespace {

/// The least load, from `least` up, with which the leader arrives and has `left`.
std::optional<Kilotons> enough_fuel(const World& world, Party party, Kilotons least, Kilotons left = 1_kt) {
    const Kilotons most = party.leader().design.tank;
    if (least > most) {
        return std::nullopt;
    }
    // The very least takes time with the square of the legs, since each leg's rounding leaves more loads in
    // doubt.
    constexpr std::size_t most_legs_searched_exactly = 8;
    if (left == 1_kt && party.leader().orders.later_waypoints.size() < most_legs_searched_exactly) {
        return least_load(world, std::move(party), false, least, most);
    }
    const auto arrives = [&](Kilotons load) {
        party.leader().fuel = load;
        const Trip trip = trace_trip(world, party);
        return trip.outcome() == Outcome::Arrives && trip.last().fuel_left >= left;
    };
    return arrives(most) ? std::optional(least_that_works(least, most, arrives)) : std::nullopt;
}

class OrderFixes {
public:
    OrderFixes(Patient& patient, const Warning& warning, const FuelAccount& account)
        : patient_(patient), world_(patient.world()), ship_(patient.ship()), warning_(warning),
          failure_(warning.failure), account_(account) {}

    WaysOut run() {
        const Concern concern = warning_.concern;
        if (concern == Concern::Fatal && is_ordered_to_explode(world_, ship_)) {
            offer(Fix::Way::Orders, {{.ship = ship_.id, .friendly_code = std::string(code_for_flying)}});
        }
        if (concern == Concern::MissesWell || warning_.record.events.has(Event::Jumped)) {
            move_waypoint();
        }
        if (lack_of_fuel.has(concern) || failure_ ||
            (concern == Concern::Threatened && ship_.design.is_armed())) {
            load_fuel();
        }
        if (concern != Concern::Slowed && concern != Concern::Threatened &&
            (concern != Concern::MissesWell || found_.fixes.empty())) {
            change_warp();
        }
        if (concern == Concern::Mines || concern == Concern::Threatened) {
            cloak();
        }
        if (found_.fixes.empty() && (failure_ || concern == Concern::Slowed)) {
            load_supplies();
            mend_other_ship();
        }
        if (found_.fixes.empty()) {
            call_off_the_mission();
        }
        return std::move(found_);
    }

private:
    /// If the fuel is there, and it helps.
    bool offer(Fix::Way way, const OrderChanges& changes) {
        for (const OrderChange& change : changes) {
            const Ship& ship = *find_id(world_.game().ships, change.ship);
            // A change of warp or waypoint would end a course, which is planned anew instead.
            if (change.steers() && (ship.course || world_.game().convoy_of(ship.id) != nullptr)) {
                return false;
            }
            if (const Kilotons open = account_.draft(ship, change.more_fuel).open; open > 0_kt) {
                found_.wanted = found_.wanted.value_or(FuelWanted{change.more_fuel, open, ship.id});
                return false;
            }
        }
        std::optional<Fix> fix = patient_.tried(fix_by(way, changes, world_, account_), warning_);
        if (!fix) {
            return false;
        }
        if (changes.back().ship == ship_.id && changes.back().more_fuel > 0_kt) {
            fix->short_of_way_on =
                std::max(0_kt, way_on_from(fix->trip.last().end, changes.back().more_fuel) -
                                   fix->trip.last().fuel_left);
        }
        found_.fixes.push_back(std::move(*fix));
        return true;
    }

    /// A robber needs the room in its tank more than the fuel.
    Kilotons way_on_from(Position end, Kilotons drawn) const {
        return is_ordered_to_rob(ship_) ? 1_kt : account_.way_on(ship_, end, {{ship_.position, drawn}}).fuel;
    }

    /// For the whole course and the way on or, where there is not so much, all that there is.
    bool offer_with_fuel(Fix::Way way, OrderChanges others, Kilotons for_the_order = {}) {
        const auto offer_load = [&](Kilotons load) {
            OrderChanges changes = others;
            changes.push_back({.ship = ship_.id, .more_fuel = load - ship_.fuel});
            return offer(way, changes);
        };
        const Party party(world_, ship_, others);
        const std::optional<Kilotons> least =
            enough_fuel(world_, party, std::max(for_the_order, ship_.fuel + 1_kt));
        if (!least) {
            return false;
        }
        const Kilotons there = ship_.fuel + ship_.free_tank() - account_.draft(ship_, ship_.free_tank()).open;
        if (*least < there) {
            Party loaded = party;
            loaded.leader().fuel = *least;
            const Kilotons left = way_on_from(trace_trip(world_, loaded).last().end, *least - ship_.fuel);
            const Kilotons ample = std::min(there, enough_fuel(world_, party, *least, left).value_or(there));
            if (ample > *least && offer_load(ample)) {
                return true;
            }
        }
        // A ship that is adrift gets to the end of its orders as it is.
        return warning_.concern != Concern::Adrift && offer_load(*least);
    }

    /// Failing all that, the least with which the order works.
    void load_fuel() {
        const bool order_needs_more =
            failure_ && failure_->cause == Failure::Cause::Fuel && !failure_->lies_with_other;
        if (!world_.has_fuel() ||
            (failure_ && !order_needs_more && failure_->cause != Failure::Cause::Escapes)) {
            return;
        }
        const Kilotons for_the_order = order_needs_more ? Kilotons{failure_->figure} : 0_kt;
        if (offer_with_fuel(Fix::Way::Fuel, {}, for_the_order)) {
            return;
        }
        for (const Kilotons load : {for_the_order, for_the_order + 1_kt}) {
            if (order_needs_more && load > ship_.fuel && load <= ship_.design.tank &&
                offer(Fix::Way::Fuel, {{.ship = ship_.id, .more_fuel = load - ship_.fuel}})) {
                return;
            }
        }
    }

    /// The warp that leaves the least risk, and then takes the fewest turns and the least fuel.
    void change_warp() {
        if (warning_.concern == Concern::ChunnelFails) {
            offer(Fix::Way::Orders, {{.ship = ship_.id, .warp = Warp{0}}});
        }
        if (ship_.course || !patient_.is_sent() || !patient_.may_be_steered()) {
            return;
        }
        std::vector<std::pair<std::tuple<double, int, Kilotons>, Warp>> ranked;
        for (Warp warp{1}; warp.value <= limits::warp; ++warp.value) {
            const bool overdrives = warning_.concern == Concern::NeverArrives && warp > usual_warp(ship_);
            if (warp == ship_.orders.warp || overdrives || !could_arrive(warp)) {
                continue;
            }
            const Party party(world_, at_warp(ship_, warp));
            const Trip trip =
                predict_trip(world_, party, {.assessed_turns = 0, .most_turns = patient_.deadline()});
            const Concerns concerns = concerns_about(world_, party.leader(), trip);
            if (trip.how == Trip::End::Arrived &&
                (!concerns.has(warning_.concern) || warning_.concern == Concern::Mines)) {
                ranked.emplace_back(std::tuple(trip.mine_risk(), trip.turn_count(), trip.fuel_used()), warp);
            }
        }
        std::ranges::sort(ranked);
        if (warning_.concern == Concern::NeverArrives && ship_.orders.warp.value == 0 &&
            std::ranges::find(ranked, usual_warp(ship_), &decltype(ranked)::value_type::second) ==
                ranked.end()) {
            offer_with_fuel(Fix::Way::Fuel, {{.ship = ship_.id, .warp = usual_warp(ship_)}});
        }
        constexpr std::size_t most_tried = 4;
        for (const auto& [rank, warp] : std::span(ranked).first(std::min(most_tried, ranked.size()))) {
            if (offer(Fix::Way::Warp, {{.ship = ship_.id, .warp = warp}})) {
                return;
            }
        }
    }

    /// Spares the playing of trips that are plainly too slow.
    bool could_arrive(Warp warp) const {
        const double per_turn =
            full_reach(warp, ship_.can(Ability::Gravitonic)).value + 2 + 2 * world_.rules().well.radius();
        return ship_.orders.intercepts() || wants_to_jump(world_, ship_) ||
               length(patient_.was().next.flight.waypoint) <= patient_.deadline() * per_turn;
    }

    void move_waypoint() {
        const Planet* planet = warning_.concern == Concern::MissesWell
                                   ? warning_.planet
                                   : world_.space().planet_at(warning_.record.aim);
        if (const auto waypoint =
                planet != nullptr ? waypoint_into_well(world_, ship_, *planet) : std::nullopt) {
            offer(Fix::Way::Orders, {{.ship = ship_.id, .waypoint = waypoint}});
        }
    }

    void cloak() {
        if (!ship_.orders.has_target() && ship_.can(Ability::Cloak) && !wants_to_cloak(ship_)) {
            offer(Fix::Way::Orders, {{.ship = ship_.id, .mission = Mission::Cloak}});
        }
    }

    void load_supplies() {
        const Planet* planet = world_.space().planet_at(ship_.position);
        const Kilotons there = world_.game().is_own(planet) ? planet->surface->supplies : 0_kt;
        for (int mended = 1; mended <= ship_.damage; ++mended) {
            const Kilotons more = mended * 5_kt - ship_.cargo.supplies;
            if (more > std::min(there, ship_.free_hold()) ||
                (more > 0_kt && offer(Fix::Way::Orders, {{.ship = ship_.id, .more_supplies = more}}))) {
                return;
            }
        }
    }

    void mend_other_ship() {
        if (!failure_ || !failure_->lies_with_other ||
            find_id(world_.game().ships, failure_->other_ship) == nullptr) {
            return;
        }
        OrderChange change{.ship = failure_->other_ship};
        if (failure_->cause == Failure::Cause::Fuel) {
            change.more_fuel = {failure_->figure};
        } else {
            change.warp = Warp{0};
        }
        // The tow may then hold, and cost more than the ship has.
        if (!offer(Fix::Way::Orders, {change})) {
            offer_with_fuel(Fix::Way::Orders, {change});
        }
    }

    /// For one that has no target, or that the ship is not fit for.
    void call_off_the_mission() {
        using enum Failure::Cause;
        if (!failure_ || warning_.turn > 1 ||
            (failure_->cause != Absent && failure_->cause != WrongHull && failure_->cause != TooFar &&
             failure_->cause != Damage)) {
            return;
        }
        if (warning_.concern == Concern::InterceptFails) {
            // Its waypoint is only where the target once was.
            offer(Fix::Way::Stay, {{.ship = ship_.id,
                                    .waypoint = ship_.position,
                                    .later_waypoints = std::vector<Position>(),
                                    .mission = without_intercept(ship_.orders.mission)}});
        } else if (warning_.concern == Concern::TowFails || warning_.concern == Concern::CloakFails) {
            offer(Fix::Way::Orders, {{.ship = ship_.id, .mission = Mission::Other}});
        }
    }

    Patient& patient_;
    const World& world_;
    const Ship& ship_;
    const Warning& warning_;
    const std::optional<Failure>& failure_;
    const FuelAccount& account_;
    WaysOut found_;
};

} // namespace

WaysOut order_fixes(Patient& patient, const Warning& warning, const FuelAccount& account) {
    return OrderFixes(patient, warning, account).run();
}

std::optional<Kilotons> fuel_lacking(const World& world, const Ship& ship) {
    const std::optional<Kilotons> load = enough_fuel(world, Party(world, ship), ship.fuel + 1_kt);
    return load ? std::optional(*load - ship.fuel) : std::nullopt;
}

} // namespace warpline
