#include "base/limits.hpp"
#include "base/text.hpp"
#include "fleet/concerns.hpp"
#include "solvers/towing.hpp"
#include "text/words.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"

#include <fmt/core.h>

namespace warpline {
namespace {

class FixSearch {
public:
    FixSearch(const World& world, const Ship& ship, const Trip& trip, Concern concern)
        : world_(world), ship_(ship), trip_(trip), concern_(concern),
          before_(concerns_about(world, ship, trip)) {}

    std::vector<std::string> run() {
        if (concern_ == Concern::MissesWell || trip_.turns.front().events.has(Event::Jumped)) {
            move_waypoint();
        }
        if (concern_ == Concern::Mines) {
            cloak();
        } else if (concern_ != Concern::MissesWell) {
            load_fuel();
        }
        if (concern_ != Concern::MissesWell || fixes_.empty()) {
            change_warp();
        }
        if (fixes_.empty()) {
            load_supplies();
            stop_towed_ship();
            change_warp_and_load();
        }
        return fixes_;
    }

private:
    /// The changed ship's trip, if the concern is gone and no other has come. Mines that a stranded ship
    /// would not have got to are not the fix's fault.
    std::optional<Trip> cured(const Ship& changed) const {
        Trip trip = predict_trip(world_, changed);
        Concerns after = concerns_about(world_, changed, trip);
        if (after.has(concern_) || trip.how == Trip::End::TooLong) {
            return std::nullopt;
        }
        after.remove(Concern::Mines);
        for (const Concern known : before_.list()) {
            after.remove(known);
        }
        return after.empty() ? std::optional(std::move(trip)) : std::nullopt;
    }

    void load_fuel() {
        const Kilotons to_cloak = cloak_cost(world_.settings(), ship_) + 1_kt;
        for (const Kilotons from : {1_kt, to_cloak, jump_cost + 1_kt}) {
            const auto load = least_load(world_, ship_, false, std::max(from, ship_.fuel + 1_kt));
            for (const Kilotons fuel : {load.value_or(from), from}) {
                if (fuel > ship_.fuel && fuel <= ship_.design.tank && cured(with_fuel(ship_, fuel))) {
                    fixes_.push_back(fmt::format("load {} kt more{}", (fuel - ship_.fuel).value,
                                                 fuel_source(fuel - ship_.fuel)));
                    return;
                }
            }
        }
    }

    std::string fuel_source(Kilotons wanted) const {
        const Planet* planet = world_.space().planet_at(ship_.position);
        if (planet == nullptr) {
            return world_.game().map_missing ? "" : " (from another ship: it is in open space)";
        }
        const bool too_little = planet->surface && planet->surface->fuel < wanted;
        return too_little ? fmt::format(" ({} has only {} kt)", planet->name, planet->surface->fuel.value)
                          : "";
    }

    void change_warp() {
        std::optional<std::pair<Warp, Trip>> best;
        for (int warp = 1; warp <= limits::warp && concern_ != Concern::Slowed; ++warp) {
            auto trip = cured(at_warp(ship_, {warp}));
            const auto cost = [](const Trip& t) { return std::pair(t.turn_count(), t.fuel_used()); };
            // Crawling only puts the mines off until a later turn.
            const bool puts_off = trip && concern_ == Concern::Mines && trip->mine_risk() > 0;
            if (trip && !puts_off && trip->how == Trip::End::Arrived &&
                (!best || cost(*trip) < cost(best->second))) {
                best = {Warp{warp}, std::move(*trip)};
            }
        }
        constexpr int longest_worth_telling = 30;
        if (best && best->second.turn_count() <= longest_worth_telling) {
            const int turns = best->second.turn_count();
            const bool as_soon = turns == trace_trip(world_, tireless()).turn_count();
            fixes_.push_back(fmt::format("warp {} arrives {}", best->first.value,
                                         as_soon ? "the same turn" : "in " + counted(turns, "turn")));
        }
        if (concern_ == Concern::ChunnelFails && cured(stopped(ship_))) {
            fixes_.emplace_back("set warp 0");
        }
    }

    void change_warp_and_load() {
        const bool fuel_is_the_trouble = concern_ == Concern::StopsShort || concern_ == Concern::RunsDry ||
                                         concern_ == Concern::RunsDryLater ||
                                         concern_ == Concern::NeverArrives;
        for (int warp = limits::warp; warp > 1 && fuel_is_the_trouble && fixes_.empty(); --warp) {
            const Ship changed = at_warp(ship_, {warp});
            const auto load = least_load(world_, changed, false, ship_.fuel + 1_kt);
            if (const auto trip = load ? cured(with_fuel(changed, *load)) : std::nullopt) {
                fixes_.push_back(fmt::format("warp {} with {} kt more{} arrives in {}", warp,
                                             (*load - ship_.fuel).value, fuel_source(*load - ship_.fuel),
                                             counted(trip->turn_count(), "turn")));
            }
        }
    }

    /// The ship as the player imagined it: fuel is no object.
    Ship tireless() const {
        Ship ship = ship_;
        ship.design.factors = {};
        ship.fuel = ship.design.tank;
        ship.orders.warp = ship.orders.warp.value == 0 ? Warp{1} : ship.orders.warp;
        return ship;
    }

    static Ship stopped(Ship ship) {
        set_course(ship, {{ship.position}});
        return at_warp(std::move(ship), {0});
    }

    void move_waypoint() {
        const TurnRecord& first = trip_.turns.front();
        const Planet* planet = concern_ == Concern::MissesWell ? missed_planet(world_, ship_, first)
                                                               : world_.space().planet_at(first.aim);
        if (const auto waypoint =
                planet != nullptr ? waypoint_into_well(world_, ship_, *planet) : std::nullopt) {
            Ship changed = ship_;
            changed.orders.waypoint = *waypoint;
            if (cured(changed)) {
                fixes_.push_back(fmt::format("set the waypoint to {}", point_text(*waypoint)));
            }
        }
    }

    void cloak() {
        Ship changed = ship_;
        changed.orders.mission = Mission::Cloak;
        if (ship_.orders.mission != Mission::Tow && !is_intercepting(ship_) &&
            will_cloak(world_.settings(), changed)) {
            const TurnRecord first = predict_trip(world_, changed).turns.front();
            if (first.mine_risk < trip_.turns.front().mine_risk && first.fuel_left > 0_kt) {
                fixes_.push_back(fmt::format("cloaked, the chance is {}", percent_text(first.mine_risk)));
            }
        }
    }

    void load_supplies() {
        for (int mended = 1; mended <= ship_.damage; ++mended) {
            Ship changed = ship_;
            changed.cargo.supplies = std::max(ship_.cargo.supplies, mended * 5_kt);
            if (changed.cargo.total() <= changed.design.hold && changed.cargo != ship_.cargo &&
                cured(changed)) {
                fixes_.push_back(fmt::format("load {} kt more supplies for repairs",
                                             (changed.cargo.supplies - ship_.cargo.supplies).value));
                return;
            }
        }
    }

    void stop_towed_ship() {
        if (concern_ != Concern::TowFails) {
            return;
        }
        std::vector<Ship> party = world_.party_of(ship_);
        Ship* target = find_id(party, ship_.orders.target);
        if (target == nullptr) {
            return;
        }
        target->orders.warp = {0};
        Turn turn(world_, std::move(party));
        turn.play();
        if (turn.find(ship_.id)->had(Event::Towing)) {
            fixes_.push_back(fmt::format("set ship {} to warp 0", ship_.orders.target));
        }
    }

    const World& world_;
    const Ship& ship_;
    const Trip& trip_;
    Concern concern_;
    Concerns before_;
    std::vector<std::string> fixes_;
};

} // namespace

std::vector<std::string> checked_fixes(const World& world, const Ship& ship, const Trip& trip,
                                       Concern concern) {
    return FixSearch(world, ship, trip, concern).run();
}

} // namespace warpline
