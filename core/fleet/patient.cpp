#include "fleet/patient.hpp"

#include <algorithm>
#include <cmath>

#include "fleet/stranding.hpp"
#include "trips/alarm.hpp"
#include "trips/what_if.hpp"
#include "turn/missions.hpp"
#include "turn/phases.hpp"
#include "turn/steps.hpp"

namespace warpline {

namespace {

/// A fix that leaves more of a warning's weight than this is not worth a click.
constexpr double most_left_by_a_fix = 0.75;

Ship as_it_was_meant(const Ship& ship) {
    Ship free = with_free_flight(ship);
    if (!ship.course && ship.orders.warp.value == 0 && ship.destination() != ship.position) {
        free.orders.warp = usual_warp(ship);
    }
    return free;
}

/// For a trip that ends before the ship is there.
int turns_on_straight_legs(const World& world, const Ship& ship) {
    if (ship.course) {
        return static_cast<int>(ship.course->steps.size());
    }
    const double reach = std::max(1, full_reach(ship.orders.warp, ship.can(Ability::Gravitonic)).value);
    double turns = std::ceil(length(world.space().way(ship.position, ship.orders.waypoint)) / reach);
    Position from = ship.orders.waypoint;
    for (const Position to : ship.orders.later_waypoints) {
        turns += std::ceil(length(world.space().way(std::exchange(from, to), to)) / reach);
    }
    return std::clamp(static_cast<int>(turns), 1, limits::trip_turns);
}

bool changes_a_mission_or_code(const Ship& before, const Ship& after) {
    const auto gives_one = [](const Step& step) { return step.mission || step.friendly_code; };
    return mission_of(after.orders) != mission_of(before.orders) ||
           after.orders.friendly_code != before.orders.friendly_code ||
           (after.course && after.course != before.course &&
            std::ranges::any_of(after.course->steps, gives_one));
}

/// The own planets that the proposal leaves without fuel.
std::set<Position> emptied_by(const Proposal& proposal, const World& world) {
    std::map<Position, Kilotons> taken;
    for (const auto& [id, ship] : proposal.ships) {
        for (const Handover& handover : ship.orders.handovers) {
            taken[ship.position] += handover.other_ship == 0 ? handover.amount : 0_kt;
        }
    }
    std::set<Position> emptied;
    for (const auto& [place, amount] : taken) {
        if (const Planet* planet = world.space().planet_at(place);
            planet != nullptr && planet->surface && amount > 0_kt && amount >= planet->surface->fuel) {
            emptied.insert(place);
        }
    }
    return emptied;
}

/// The ships, however far off, that have counted on the fuel of those planets.
std::vector<int> stranded_by(const std::set<Position>& emptied, const World& world,
                             std::span<const ShipForecast> fleet) {
    std::vector<int> ids;
    for (const ShipForecast& each : emptied.empty() ? std::span<const ShipForecast>() : fleet) {
        const auto is_stuck = [&](const std::set<Position>& dry) {
            return is_stuck_at(each.end, each.fuel_at_the_end, world, *each.ship, dry);
        };
        if (is_stuck(emptied) && !is_stuck({})) {
            ids.push_back(each.ship->id);
        }
    }
    return ids;
}

bool is_led(const ShipForecast& forecast) {
    return forecast.ship->orders.intercepts() || forecast.next.events.has(Event::Towed);
}

} // namespace

Patient::Patient(const Lookout& lookout, std::span<const ShipForecast> fleet, const ShipForecast& was)
    : lookout_(lookout), fleet_(fleet), was_(was) {
    const Ship free = as_it_was_meant(ship());
    as_meant_ = trace_trip(world(), free);
    const bool arrives = as_meant_.how == Trip::End::Arrived;
    const Warning* miss = was.warning_of(Concern::MissesWell);
    turns_meant_ = miss != nullptr && free.orders.later_waypoints.empty() ? 1
                   : arrives || as_meant_.how == Trip::End::Missed        ? as_meant_.turn_count()
                                                                   : turns_on_straight_legs(world(), free);
    const Space& space = world().space();
    end_meant_ =
        miss != nullptr ? miss->planet->position
        : arrives && !as_meant_.events().has(Event::Dragged)
            ? as_meant_.last().end
            : space.pull(space.fold(ship().destination()), world().rules().well, world().rules().well_order);
}

bool Patient::keeps_the_intent(const Fix& fix) const {
    const auto own = fix.proposal.ships.find(ship().id);
    if (fix.proposal.ships.size() != 1 || own == fix.proposal.ships.end()) {
        return false;
    }
    const Ship& after = own->second;
    // A ship at warp 0 may well be meant to stay, and a robber needs the room in its tank.
    const bool is_started =
        ship().orders.warp.value == 0 && (after.orders.warp.value > 0 || after.course != ship().course);
    const bool fuels_a_robber =
        is_ordered_to_rob(ship()) && fix.trip.load() + fix.trip.taken_on() > ship().fuel;
    const bool ends_empty = world().has_fuel() && fix.trip.last().fuel_left == 0_kt;
    const bool spends_its_way_on = fix.short_of_way_on > 0_kt && fix.more_burn > 0_kt;
    const bool ends_a_run = ship().run() != nullptr && after.run() == nullptr;
    return fix.goes_where_sent && fix.delay <= 0 && !ends_a_run && !is_started && !fuels_a_robber &&
           !ends_empty && !spends_its_way_on && !changes_a_mission_or_code(ship(), after) &&
           after.cargo == ship().cargo;
}

void Patient::play(Fix& fix, const std::vector<int>& others) const {
    const int id = fix.ship = ship().id;
    Party party(world(), fix.proposal);
    party.take_in(world(), {id});
    party.take_in(world(), others);
    const std::set<Position> emptied = emptied_by(fix.proposal, world());
    party.take_in(world(), stranded_by(emptied, world(), fleet_));
    party.take_in_followers(world());
    std::vector<int> ids;
    std::ranges::transform(party.ships(), std::back_inserter(ids), &Ship::id);
    std::map<int, Trip> trips = predict_trips(world(), party, ids, watched);

    bool harms_any = false;
    fix.remaining.clear();
    for (const Ship& each : party.ships()) {
        const ShipForecast& before = forecast_in(fleet_, each.id);
        const ShipForecast now = lookout_.forecast(each, trips.at(each.id), emptied);
        harms_any = harms_any || is_worse_off(before, now) ||
                    (each.id != id && !is_led(before) && now.end != before.end);
        std::ranges::copy_if(now.warnings, std::back_inserter(fix.remaining), [&](const Warning& warning) {
            return each.id == id || is_worse_than_before(warning, before);
        });
        std::ranges::copy_if(now.notes, std::back_inserter(fix.remaining), [&](const Warning& note) {
            return each.id != id && note.concern == Concern::LandsEmpty && before.fuel_at_the_end > 0_kt;
        });
    }

    fix.untouched = {};
    for (const Warning& warning : fix.remaining) {
        fix.untouched.add_if(warning.ship == id && !is_worse_than_before(warning, was_), warning.concern);
    }
    fix.trip = std::move(trips.at(id));
    const Position end = fix.trip.last().end;
    const bool follows_on = ship().orders.intercepts() && find_id(party.ships(), id)->orders.intercepts();
    fix.goes_where_sent = fix.trip.how == Trip::End::Arrived &&
                          (end == end_meant_ || follows_on || is_in_tow() ||
                           end == world().space().fold(ship().destination()) ||
                           (was_.turns_to_go && end == was_.end && !was_.next.events.has(Event::Dragged)));
    fix.delay = fix.trip.turn_count() - turns_meant_;
    fix.more_burn = was_.turns_to_go && was_.fuel_at_the_end > 0_kt && fix.goes_where_sent
                        ? std::optional(fix.trip.fuel_used() - trace_trip(world(), ship()).fuel_used())
                        : std::nullopt;
    fix.affects = effects_within(world(), party, fix.proposal, id);
    fix.played = {ids.begin(), ids.end()};
    fix.is_safe = !harms_any && keeps_the_intent(fix) &&
                  std::ranges::none_of(fix.affects, [](const SideEffect& effect) {
                      return effect.is_harmed || effect.lost_course;
                  });
}

std::optional<Fix> Patient::tried(Fix fix, const Warning& warning, bool is_past) {
    fix.concern = warning.concern;
    play(fix);
    const Warning* rest = fix.remainder();
    const double left = rest == nullptr || (is_past && rest->turn == 1 && rest->concern != Concern::Fatal)
                            ? 0
                            : rest->weight();
    const bool is_in_time = fix.way == Fix::Way::Rescue || !is_sent() || fix.trip.turn_count() <= deadline();
    if (left > most_left_by_a_fix * warning.weight() || !is_in_time || fix.trip.how == Trip::End::TooLong) {
        return std::nullopt;
    }

    double at_stake = left;
    const Warning* worst_news = nullptr;
    for (const Warning& each : fix.remaining) {
        const bool is_its_own = each.ship == ship().id;
        // A ship that only follows this one gets a card of its own, and the fix says so.
        const bool counts = &each != rest && (is_its_own || each.concern == Concern::Fatal ||
                                              std::ranges::find(fix.changes, each.ship, &OrderChange::ship) !=
                                                  fix.changes.end());
        at_stake += counts ? each.weight() : 0;
        if (counts && (!is_its_own || !fix.untouched.has(each.concern)) &&
            (worst_news == nullptr || each.weight() > worst_news->weight())) {
            worst_news = &each;
        }
    }
    // Nobody wants to trade one lack of fuel for another, to lose a ship later and not now, or to bring
    // trouble on a helper or a giver.
    const bool is_no_cure =
        worst_news != nullptr &&
        (worst_news->concern == Concern::Fatal ||
         (worst_news->ship != ship().id && worst_news->chance > grave_chance &&
          worst_news->stake != Stake::Fuel) ||
         (lack_of_fuel.has(worst_news->concern) && lack_of_fuel.has(warning.concern) &&
          worst_news->stake == Stake::Stranded && worst_news->concern != Concern::Adrift));
    if (is_no_cure || at_stake >= weight_of(was_.warnings)) {
        if (worst_news != nullptr && fix.way != Fix::Way::Stay) {
            drawbacks_.try_emplace(warning.concern, *worst_news);
        }
        return std::nullopt;
    }
    return fix;
}

std::optional<Warning> Patient::drawback_for(Concern concern) const {
    const auto found = drawbacks_.find(concern);
    return found != drawbacks_.end() ? std::optional(found->second) : std::nullopt;
}

Fix fix_by(Fix::Way way, const OrderChanges& changes, const World& world, const FuelAccount& account) {
    Fix fix{way, changes};
    for (const OrderChange& change : changes) {
        const Ship& before = *find_id(world.game().ships, change.ship);
        Ship& ship = fix.proposal.ships.try_emplace(change.ship, changed(before, changes)).first->second;
        for (const Handover& handover : account.draft(before, change.more_fuel).handovers) {
            ship.fuel -= handover.amount;
            add_handovers(ship, {handover});
            if (handover.other_ship != 0) {
                fix.changes.push_back({.ship = handover.other_ship, .more_fuel = 0_kt - handover.amount});
            }
        }
    }
    return fix;
}

Fix fix_by(Fix::Way way, Option plan, const World& world) {
    Fix fix{way, plan.changes, plan.proposal};
    std::map<int, Kilotons> given;
    for (const auto& [id, trip] : plan.trips) {
        const Ship& ship = plan.proposal.ships.at(id);
        const Ship& before = *find_id(world.game().ships, id);
        const bool takes_a_tow =
            ship.orders.mission == Mission::Tow && mission_of(ship.orders) != mission_of(before.orders);
        const std::vector<Position> legs = waypoints_in_a_row(ship.course.value());
        fix.changes.push_back({.ship = id,
                               .warp = ship.orders.warp,
                               .waypoint = legs.front(),
                               .later_waypoints = std::vector(legs.begin() + 1, legs.end()),
                               .mission = takes_a_tow ? std::optional(Mission::Tow) : std::nullopt,
                               .friendly_code = ship.course->steps.front().friendly_code,
                               .more_fuel = trip.load() - before.fuel,
                               .target = takes_a_tow ? ship.orders.target : 0});
        for (const Handover& handover : ship.orders.handovers) {
            if (handover.other_ship != 0 && !plan.trips.contains(handover.other_ship)) {
                given[handover.other_ship] -= handover.amount;
            }
        }
    }
    for (const auto& [id, amount] : given) {
        fix.changes.push_back({.ship = id, .more_fuel = amount});
    }
    fix.short_of_way_on = plan.short_of_way_on(plan.subject);
    fix.plan = std::move(plan);
    return fix;
}

} // namespace warpline
