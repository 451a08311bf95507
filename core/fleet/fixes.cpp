#include "base/bisection.hpp"
#include "fleet/concerns.hpp"
#include "routing/guide.hpp"
#include "solvers/perils.hpp"
#include "solvers/towing.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

constexpr int longest_worth_telling = 30;

class FixSearch {
public:
    FixSearch(const World& world, const Ship& ship, const Trip& trip, Concern concern,
              const FuelAccount& account)
        : world_(world), account_(account), ship_(ship), first_(trip.turns.front()), concern_(concern),
          failure_(failure_behind(first_, concern)), tolerated_(concerns_about(world, ship, trip)) {
        // Mines that a stranded ship would not have got to are not the fix's fault.
        tolerated_.merge({Concern::Mines, Concern::LandsEmpty});
        tolerated_.remove(concern);
    }

    std::vector<Fix> run() {
        // Whether the course or the other order is meant, only the player knows.
        if (concern_ != Concern::CannotBeLoaded && concern_ != Concern::Held) {
            search();
        }
        for (Fix& fix : fixes_) {
            propose(fix);
        }
        return std::move(fixes_);
    }

    std::optional<FuelWanted> wanted() const { return wanted_; }

private:
    void search() {
        if (concern_ == Concern::Fatal || concern_ == Concern::Hazard || concern_ == Concern::WebDrain) {
            avoid_danger();
            return;
        }
        if (concern_ == Concern::MissesWell || first_.events.has(Event::Jumped)) {
            move_waypoint();
        }
        if (concern_ == Concern::Mines) {
            cloak();
        } else if (concern_ != Concern::MissesWell && concern_ != Concern::TargetEscapes) {
            load_fuel();
        }
        if (concern_ != Concern::Slowed && (concern_ != Concern::MissesWell || fixes_.empty())) {
            change_warp();
        }
        if (fixes_.empty()) {
            load_supplies();
            mend_other_ship();
            change_warp_and_load();
        } else if (wanted_ && wanted_->missing < wanted_->more) {
            change_warp_and_load();
        }
    }

    const Ship& ship_of(const OrderChange& change) const {
        return change.ship == ship_.id ? ship_ : *find_id(world_.game().ships, change.ship);
    }

    /// The changes as a proposal, in which each load names its giver.
    void propose(Fix& fix) const {
        for (const OrderChange& change : fix.changes) {
            if (change.more_fuel >= 0_kt) {
                Ship& ship =
                    fix.proposal.ships.try_emplace(change.ship, changed(ship_of(change), fix.changes))
                        .first->second;
                for (const Handover& handover : account_.draft(ship_of(change), change.more_fuel).handovers) {
                    ship.fuel -= handover.amount;
                    add_handovers(ship, {handover});
                }
            }
        }
        fix.affects = nearby_effects_of(world_, fix.proposal, ship_.id);
    }

    /// The trip with these changes, if the concern is gone and no other has come.
    std::optional<Trip> cured(OrderChanges changes, TripDetail detail = {.assessed_turns = 1}) const {
        // A change of warp or waypoint would end a course, which has to be planned anew instead.
        if (std::ranges::any_of(changes, [&](const OrderChange& change) {
                return change.steers() && ship_of(change).course;
            })) {
            return std::nullopt;
        }
        const Party party(world_, ship_, std::move(changes));
        Trip trip = predict_trip(world_, party, detail);
        if (trip.how == Trip::End::TooLong ||
            !concerns_about(world_, party.leader(), trip).without(tolerated_).empty()) {
            return std::nullopt;
        }
        return trip;
    }

    /// The same, if the fuel that the changes load is there. Adds the ships that give it to them.
    std::optional<Trip> cured_with_fuel_at_hand(OrderChanges& changes) {
        std::optional<Trip> trip = cured(changes);
        const std::size_t count = changes.size();
        for (std::size_t i = 0; trip && i < count; ++i) {
            const OrderChange change = changes[i];
            if (change.more_fuel <= 0_kt) {
                continue;
            }
            const Ship& taker = ship_of(change);
            const FuelAccount::Draft draft = account_.draft(taker, change.more_fuel);
            if (draft.open > 0_kt) {
                wanted_ = wanted_.value_or(FuelWanted{change.more_fuel, draft.open, taker.id});
                return std::nullopt;
            }
            for (const Handover& handover : draft.handovers) {
                if (handover.other_ship != 0) {
                    changes.push_back({.ship = handover.other_ship, .more_fuel = 0_kt - handover.amount});
                }
            }
        }
        return changes.size() == count ? trip : cured(changes);
    }

    bool offer(OrderChanges changes) {
        const std::optional<Trip> trip = cured_with_fuel_at_hand(changes);
        if (trip) {
            fixes_.push_back({.changes = changes, .arrives_empty = trip->outcome() == Outcome::ArrivesEmpty});
        }
        return trip.has_value();
    }

    /// A way round, or else calling the order off.
    void avoid_danger() {
        if (is_ordered_to_explode(world_, ship_)) {
            offer({{.ship = ship_.id, .friendly_code = std::string(code_for_flying)}});
            return;
        }
        if (first_.move.step == Offset{} || first_.events.has(Event::Towed) || ship_.orders.intercepts()) {
            return;
        }
        if (const std::vector<Position> legs = legs_around_obstacles(); !wants_to_jump(world_, ship_)) {
            OrderChange change{.ship = ship_.id,
                               .waypoint = legs.front(),
                               .later_waypoints = std::vector(legs.begin() + 1, legs.end())};
            if (offer({change})) {
                return;
            }
            const auto load = enough_fuel(Party(world_, ship_, {change}));
            if (change.more_fuel = load.value_or(ship_.fuel) - ship_.fuel; load && offer({change})) {
                return;
            }
        }
        offer({{.ship = ship_.id, .waypoint = ship_.position, .later_waypoints = std::vector<Position>()}});
    }

    std::vector<Position> legs_around_obstacles() const {
        const Perils perils(world_, Party(world_, ship_), Perils::Avoids::Harm, limits::coordinate);
        std::vector<Position> ends = ship_.orders.later_waypoints;
        ends.insert(ends.begin(), ship_.orders.waypoint);
        std::vector<Position> legs;
        for (const Position end : ends) {
            const Position from = legs.empty() ? ship_.position : legs.back();
            if (const auto around =
                    routing::detour(world_, from, world_.space().fold(end), {perils.obstacles()})) {
                std::transform(around->rbegin() + 1, around->rend() - 1, std::back_inserter(legs),
                               std::mem_fn(&routing::Landmark::at));
            }
            legs.push_back(end);
        }
        return legs;
    }

    /// A load above the ship's own with which it arrives. Once it is known what the place lacks, only those
    /// that the place has are of interest.
    std::optional<Kilotons> enough_fuel(Party party, Kilotons at_least = {}) const {
        const Kilotons least = std::max(at_least, ship_.fuel + 1_kt);
        Kilotons most = ship_.design.tank;
        if (wanted_) {
            const Kilotons room = std::max(0_kt, most - ship_.fuel);
            most = ship_.fuel + room - account_.draft(ship_, room).open;
        }
        if (least > most) {
            return std::nullopt;
        }
        // The very least takes time with the square of the legs, since each leg's rounding leaves more loads
        // in doubt.
        constexpr std::size_t most_legs_searched_exactly = 8;
        if (party.leader().orders.later_waypoints.size() < most_legs_searched_exactly) {
            return least_load(world_, std::move(party), false, least, most);
        }
        const auto arrives = [&](Kilotons load) {
            party.leader().fuel = load;
            return trace_trip(world_, party).outcome() == Outcome::Arrives;
        };
        return arrives(most) ? std::optional(least_that_works(least, most, arrives)) : std::nullopt;
    }

    /// The least load that arrives and, failing that, the least with which the order works.
    void load_fuel() {
        const bool order_needs_more =
            failure_ != nullptr && failure_->cause == Failure::Cause::Fuel && !failure_->lies_with_other;
        const Kilotons for_order = order_needs_more ? Kilotons{failure_->figure} : 0_kt;
        if (const auto load = enough_fuel(Party(world_, ship_), for_order)) {
            if (offer({{.ship = ship_.id, .more_fuel = *load - ship_.fuel}})) {
                return;
            }
        }
        for (const Kilotons load : {for_order, for_order + 1_kt}) {
            if (load > ship_.fuel && load <= ship_.design.tank &&
                offer({{.ship = ship_.id, .more_fuel = load - ship_.fuel}})) {
                return;
            }
        }
    }

    void change_warp() {
        std::optional<std::pair<Warp, Trip>> best;
        for (Warp warp{limits::warp}; warp.value > 0; --warp.value) {
            const TripDetail detail{.assessed_turns = concern_ == Concern::Mines ? 1 : 0,
                                    .most_turns = best ? best->second.turn_count() : longest_worth_telling};
            const OrderChanges changes{{.ship = ship_.id, .warp = warp}};
            std::optional<Trip> trip =
                could_arrive(warp, detail.most_turns) ? cured(changes, detail) : std::nullopt;
            const auto cost = [](const Trip& t) { return std::pair(t.turn_count(), t.fuel_used()); };
            // Crawling only puts mines, or a Loki, off until a later turn, and waiting for decay is no fix.
            if (trip && trip->how == Trip::End::Arrived && (!best || cost(*trip) <= cost(best->second)) &&
                (concern_ != Concern::CloakFails || !trip->events().has(Event::Uncloaked)) &&
                (concern_ != Concern::Mines ||
                 predict_trip(world_, Party(world_, ship_, changes)).uncleared_risk() == 0)) {
                best = {warp, std::move(*trip)};
            }
        }
        if (best) {
            const int turns = best->second.turn_count();
            fixes_.push_back({{{.ship = ship_.id, .warp = best->first}},
                              turns,
                              concern_ != Concern::NeverArrives && turns == turns_as_meant(),
                              {},
                              best->second.outcome() == Outcome::ArrivesEmpty});
        }
        if (concern_ == Concern::ChunnelFails) {
            offer({{.ship = ship_.id, .warp = Warp{0}}});
        }
    }

    /// Spares the playing of trips that are plainly too slow.
    bool could_arrive(Warp warp, int turns) const {
        const double per_turn =
            full_reach(warp, ship_.can(Ability::Gravitonic)).value + 2 + 2 * world_.rules().well.radius();
        return ship_.orders.intercepts() || wants_to_jump(world_, ship_) ||
               length(first_.flight.waypoint) <= turns * per_turn;
    }

    int turns_as_meant() const {
        return trace_trip(world_, at_warp(with_free_flight(ship_), std::max(ship_.orders.warp, Warp{1})))
            .turn_count();
    }

    void change_warp_and_load() {
        const Concerns of_fuel{Concern::StopsShort, Concern::RunsDry, Concern::RunsDryLater,
                               Concern::NeverArrives};
        // Only what is faster than a lower warp alone is worth the fuel.
        const int to_beat = fixes_.empty() ? limits::trip_turns : fixes_.back().turns.value_or(0);
        for (Warp warp{limits::warp};
             warp.value > 1 && !ship_.course && of_fuel.has(concern_) && could_arrive(warp, to_beat - 1);
             --warp.value) {
            if (const auto load = enough_fuel(Party(world_, at_warp(ship_, warp)))) {
                OrderChanges changes{{.ship = ship_.id, .warp = warp, .more_fuel = *load - ship_.fuel}};
                if (const auto trip = cured_with_fuel_at_hand(changes)) {
                    if (trip->turn_count() < to_beat) {
                        fixes_.insert(fixes_.begin(), {changes, trip->turn_count()});
                    }
                    return;
                }
            }
        }
    }

    void move_waypoint() {
        const Planet* planet = concern_ == Concern::MissesWell ? missed_planet(world_, ship_, first_)
                                                               : world_.space().planet_at(first_.aim);
        if (const auto waypoint =
                planet != nullptr ? waypoint_into_well(world_, ship_, *planet) : std::nullopt) {
            offer({{.ship = ship_.id, .waypoint = waypoint}});
        }
    }

    void cloak() {
        if (ship_.orders.has_target() || !ship_.can(Ability::Cloak)) {
            return;
        }
        const Party party(world_, ship_, {{.ship = ship_.id, .mission = Mission::Cloak}});
        const Trip trip = predict_trip(world_, party, {.assessed_turns = 1});
        const double risk = trip.turns.front().mine_risk;
        if (risk < first_.mine_risk && concerns_about(world_, party.leader(), trip)
                                           .without(tolerated_)
                                           .without({Concern::Mines})
                                           .empty()) {
            fixes_.push_back({.changes = party.changes(), .mine_risk = risk});
        }
    }

    void load_supplies() {
        const Kilotons room = ship_.design.hold - ship_.cargo.total();
        for (int mended = 1; mended <= ship_.damage; ++mended) {
            const Kilotons more = mended * 5_kt - ship_.cargo.supplies;
            if (more > room || (more > 0_kt && offer({{.ship = ship_.id, .more_supplies = more}}))) {
                return;
            }
        }
    }

    void mend_other_ship() {
        if (failure_ == nullptr || !failure_->lies_with_other) {
            return;
        }
        OrderChange change{.ship = failure_->other_ship};
        if (failure_->cause == Failure::Cause::Fuel) {
            change.more_fuel = {failure_->figure};
        } else {
            change.warp = Warp{0};
        }
        if (offer({change})) {
            return;
        }
        // The tow may then hold, and cost more than the ship has.
        if (const auto load = enough_fuel(Party(world_, ship_, {change}))) {
            offer({change, {.ship = ship_.id, .more_fuel = *load - ship_.fuel}});
        }
    }

    const World& world_;
    const FuelAccount& account_;
    const Ship& ship_;
    const TurnRecord& first_;
    Concern concern_;
    const Failure* failure_;
    Concerns tolerated_;
    std::vector<Fix> fixes_;
    std::optional<FuelWanted> wanted_;
};

} // namespace

void find_fixes(Warning& warning, const World& world, const Ship& ship, const Trip& trip,
                const FuelAccount& account) {
    FixSearch search(world, ship, trip, warning.concern, account);
    warning.fixes = search.run();
    warning.wanted = search.wanted();
}

} // namespace warpline
