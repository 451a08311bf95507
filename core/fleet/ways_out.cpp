#include "fleet/ways_out.hpp"

#include <algorithm>

#include "fleet/order_fixes.hpp"
#include "fleet/route_fixes.hpp"
#include "fleet/stranding.hpp"
#include "fleet/sweep_fixes.hpp"
#include "trips/alarm.hpp"
#include "trips/what_if.hpp"
#include "turn/phases.hpp"

namespace warpline {

namespace {

/// Those that may be a matter of which way the ship flies.
constexpr Concerns of_the_way{Concern::Fatal,          Concern::StopsShort,   Concern::CourseFails,
                              Concern::CannotBeLoaded, Concern::RunsDry,      Concern::RunsDryLater,
                              Concern::MissesWell,     Concern::NeverArrives, Concern::Hazard,
                              Concern::WebDrain,       Concern::Mines};

class Doctor {
public:
    Doctor(Patient& patient, const FuelAccount& account, const SearchControl& control)
        : patient_(patient), account_(account), routes_(patient, account, control) {}

    WaysOut ways_out_of(const Warning& warning) {
        // Whether the course or the other order is meant, only the player knows.
        if (warning.concern == Concern::Held) {
            return {.impasse = {Impasse::Kind::PlayersChoice}};
        }
        if (warning.concern == Concern::RunFails) {
            return {.impasse = {Impasse::Kind::OnARun}};
        }
        found_ =
            warning.concern == Concern::CannotBeLoaded ? WaysOut{} : order_fixes(patient_, warning, account_);
        if (warning.concern == Concern::Mines || warning.concern == Concern::WebDrain) {
            add(sweep_first(patient_, warning, account_));
        }
        if (may_take_another_way(warning) && !is_settled()) {
            add(routes_.another_way(warning));
        }
        if (warning.danger && is_before_the_move(warning) && !warning.danger->fatal &&
            patient_.may_be_steered()) {
            add(routes_.make_up_for_the_drag(warning));
        }
        // A ship at warp 0 may as well be meant to stay as to go.
        if ((!is_cured() || warning.concern == Concern::NeverArrives) && patient_.may_be_steered()) {
            give_up_the_way(warning);
        }
        put_best_first(found_.fixes);
        found_.impasse = impasse_for(warning);
        return std::move(found_);
    }

private:
    /// Orders that only fly as another fix does are no further choice.
    void add(std::optional<Fix> fix) {
        const auto flies_alike = [&](const Fix& other) {
            return other.way != Fix::Way::Sweep && fix->way != Fix::Way::Sweep &&
                   other.trip.turn_count() == fix->trip.turn_count() &&
                   other.trip.last().end == fix->trip.last().end &&
                   weight_of(other.remaining) <= weight_of(fix->remaining) &&
                   other.short_of_way_on <= fix->short_of_way_on &&
                   other.trip.fuel_used() <= most_for_plain_orders(fix->trip.fuel_used());
        };
        if (fix && std::ranges::none_of(found_.fixes, flies_alike)) {
            found_.fixes.push_back(std::move(*fix));
        }
    }

    /// No search could do better than a fix that there is.
    bool is_settled() const {
        return std::ranges::any_of(found_.fixes, [&](const Fix& fix) {
            // An engine that is driven too hard may burn a tankful where a lower warp is as fast.
            const bool may_waste =
                fix.way == Fix::Way::Fuel && patient_.ship().orders.warp > usual_warp(patient_.ship());
            return fix.way != Fix::Way::Sweep && !may_waste && fix.goes_where_sent && fix.delay <= 0 &&
                   fix.remaining.empty();
        });
    }

    /// But for what is too slight to give up the way for.
    bool is_cured() const {
        return std::ranges::any_of(found_.fixes, [&](const Fix& fix) {
            return std::ranges::none_of(fix.remaining, [&](const Warning& warning) {
                const bool is_news =
                    warning.ship != fix.ship || patient_.was().warning_of(warning.concern) == nullptr;
                return (is_news || warning.concern == fix.concern) && warning.chance > grave_chance &&
                       warning.stake != Stake::Fuel;
            });
        });
    }

    static bool may_take_another_way(const Warning& warning) {
        return !is_before_the_move(warning) &&
               (of_the_way.has(warning.concern) || (warning.failure && warning.turn > 1));
    }

    void give_up_the_way(const Warning& warning) {
        const Ship& ship = patient_.ship();
        if (warning.concern == Concern::Threatened) {
            stay(warning);
            if (!is_cured()) {
                add(routes_.run_from_enemies(warning));
            }
        } else if (!patient_.is_sent()) {
            const bool is_of_the_place = is_before_the_move(warning) || warning.danger;
            add(is_of_the_place ? routes_.run_from_the_place(warning) : std::nullopt);
        } else if (lack_of_fuel.has(warning.concern) && warning.stake != Stake::Fuel) {
            const Planet* planet = patient_.world().space().planet_at(ship.position);
            const bool is_at_home = planet != nullptr && planet->owner == patient_.world().game().player;
            add(is_at_home ? std::nullopt : routes_.turn_back(warning));
            if (!is_cured()) {
                stay(warning);
            }
        } else if (warning.concern == Concern::NeverArrives || warning.concern == Concern::CannotBeLoaded ||
                   patient_.as_meant().stays() ||
                   (warning.failure && warning.failure->order == Event::Uncloaked) ||
                   (warning.chance > grave_chance && warning.stake <= Stake::Damage)) {
            stay(warning);
        }
    }

    void stay(const Warning& warning) {
        const Ship& ship = patient_.ship();
        if (!patient_.is_sent()) {
            return;
        }
        OrderChange change{
            .ship = ship.id, .waypoint = ship.position, .later_waypoints = std::vector<Position>()};
        if (ship.orders.intercepts()) {
            change.mission = without_intercept(ship.orders.mission);
        }
        if (wants_to_jump(patient_.world(), ship)) {
            change.friendly_code = code_for_flying;
        }
        add(patient_.tried(fix_by(Fix::Way::Stay, {change}, patient_.world(), account_), warning));
    }

    Impasse impasse_for(const Warning& warning) const {
        using enum Impasse::Kind;
        if (warning.concern == Concern::Slowed ||
            (warning.failure && warning.failure->cause == Failure::Cause::Damage)) {
            return {NeedsRepair};
        }
        if (is_before_the_move(warning)) {
            return {TooLate};
        }
        if (std::optional<Warning> drawback = patient_.drawback_for(warning.concern)) {
            return {WouldBring, 0, std::move(drawback)};
        }
        if (warning.failure && warning.failure->cause == Failure::Cause::Uncloaked) {
            return {EndsBesideIt};
        }
        if (warning.failure && warning.turn == 1) {
            return {NothingHelps};
        }
        if (patient_.is_in_a_convoy() || patient_.is_in_tow()) {
            return {patient_.is_in_tow() ? IsLed : InAConvoy};
        }
        if (warning.concern == Concern::Threatened || warning.concern == Concern::Adrift) {
            return {warning.concern == Concern::Adrift ? NoHelper : NoRefuge};
        }
        if (patient_.ship().run() != nullptr) {
            return {OnARun};
        }
        if (routes_.can_be_routed() && may_take_another_way(warning)) {
            return {NoRoute, std::min(patient_.deadline(), most_turns_foreseen)};
        }
        return {patient_.ship().orders.intercepts()     ? IsLed
                : warning.danger && !patient_.is_sent() ? NoRefuge
                                                        : NothingHelps};
    }

    Patient& patient_;
    const FuelAccount& account_;
    RouteFixes routes_;
    WaysOut found_;
};

} // namespace

void put_best_first(std::vector<Fix>& fixes) {
    std::ranges::stable_sort(fixes, {}, [](const Fix& fix) {
        return std::tuple(std::ranges::count_if(fix.remaining, is_grave), fix.way == Fix::Way::Stay,
                          !fix.goes_where_sent, fix.remainder() != nullptr, !fix.is_safe,
                          fix.goes_where_sent ? std::max(0, fix.delay) : fix.trip.turn_count(),
                          fix.way == Fix::Way::Fuel ? fix.trip.fuel_used()
                                                    : most_for_plain_orders(fix.trip.fuel_used()) + 1_kt);
    });
}

void drop_the_needless(std::vector<Fix>& fixes) {
    if (fixes.empty() || !fixes.front().is_safe || !fixes.front().remaining.empty()) {
        return;
    }
    const Kilotons burn = fixes.front().trip.fuel_used();
    const int turns = fixes.front().trip.turn_count();
    std::erase_if(fixes, [&](const Fix& fix) {
        const int later = fix.trip.turn_count() - turns;
        return !fix.is_safe && later > 0 && burn - fix.trip.fuel_used() < later * least_saving_for_a_turn;
    });
}

std::vector<WaysOut> find_ways_out(Patient& patient, const FuelAccount& account,
                                   const SearchControl& control) {
    Doctor doctor(patient, account, control);
    std::vector<WaysOut> all;
    std::ranges::transform(patient.was().warnings, std::back_inserter(all),
                           [&](const Warning& warning) { return doctor.ways_out_of(warning); });
    return all;
}

} // namespace warpline
