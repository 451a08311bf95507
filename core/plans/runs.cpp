#include "plans/runs.hpp"

#include "freight/run_refitting.hpp"
#include "plans/adopting.hpp"
#include "plans/conflicts.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace warpline {
namespace {

void take_back_cargo(ShipEdit& edit, const Ship& in_game, const Call& call) {
    Drop drop = edit.drop.value_or(in_game.drop);
    for (const Commodity good : commodities) {
        const Kilotons moved = call.moved[good];
        // The player may have loaded otherwise since.
        if (moved == 0_kt || edit.load(good).value_or(carried(in_game, good)) != call.aboard[good] + moved) {
            continue;
        }
        edit.set_load(good, call.aboard[good]);
        if (call.aboard[good] == carried(in_game, good)) {
            edit.numbers.erase(std::string(commodity_key(good)));
            edit.partners.erase(good);
        }
        if (drop.planet != 0 && good != Commodity::Money) {
            dropped(drop, good) = std::max(0_kt, dropped(drop, good) + moved);
        }
    }
    edit.drop = goods_in(drop) != goods_in(in_game.drop) ? std::optional(drop) : std::nullopt;
}

int turns_late(const Run& earlier, const Run& now, int turns) {
    const bool has_the_same_end =
        !now.repeats && !now.trouble && !earlier.trouble && !earlier.calls.empty() && !now.calls.empty();
    return has_the_same_end ? turns + now.calls.back().turn - earlier.calls.back().turn : 0;
}

/// Why the run is not to go on unasked, if that is so.
std::optional<SetAside> conflict_with_the_player(const World& world, const freight::RunPlace& place,
                                                 const Option& run) {
    using enum freight::RunPlace::Kind;
    SetAside aside;
    // An earlier turn's orders, which were never saved, may have gone out of the way for fuel.
    const Step& next = run.course().steps.front();
    const Ship& ship = *find_id(world.game().ships, run.subject);
    const std::optional<RunTrouble>& trouble = run.course().run.value().trouble;
    const bool has_come_for_fuel =
        moved_in(next)[Commodity::Fuel] > 0_kt || (trouble && trouble->kind == RunTrouble::Kind::NoFuel);
    const bool is_going_that_way = next.steering.waypoint != ship.position &&
                                   freight::heads_for(ship, next.steering.waypoint, world.space());
    if (place.kind == Elsewhere && !has_come_for_fuel && !is_going_that_way) {
        aside.expected_at = run.course().run.value().stops.front().at;
    } else if (place.kind == Halted || (place.kind == Diverted && !is_going_that_way)) {
        aside.fields = {place.kind == Halted ? "warp" : "waypoints"};
    }
    for (const OrderChange& change : run.changes) {
        if (change.ship != run.subject) {
            aside.depends_on = change.ship;
        } else {
            aside.fields.emplace_back(change.mission ? "mission" : "friendly_code");
        }
    }
    return aside != SetAside{} ? std::optional(aside) : std::nullopt;
}

} // namespace

void call_off_runs(Plan& plan, const Game& game, const std::vector<int>& ship_ids, LastUnloading last) {
    for (const int id : ship_ids) {
        const Course* course = planned_course(plan, id);
        if (course == nullptr || !course->run) {
            continue;
        }
        ShipEdit& edit = plan.ships.at(id);
        const Run run = *std::exchange(edit.course, std::nullopt).value().run;
        edit.waypoints.clear();
        edit.numbers.erase("warp");
        if (run.is_finishing() && last == LastUnloading::Stays) {
            continue;
        }
        const bool drops_fuel = edit.drop && edit.drop->fuel > 0_kt;
        if (!run.calls.empty() && run.calls.front().turn == 0) {
            take_back_cargo(edit, *find_id(game.ships, id), run.calls.front());
        }
        if (!drops_fuel) {
            edit.numbers.erase(std::string(commodity_key(Commodity::Fuel)));
        }
        edit.fuel_deals.reset();
        if (edit.changes_nothing()) {
            plan.ships.erase(id);
        }
    }
}

void go_on_with_runs(Plan& plan, const Game& game, const std::map<int, Course>& runs, int turns,
                     std::vector<Refit>& notes) {
    const World world(with_plan(game, plan));
    std::vector<std::pair<const Ship*, freight::RunPlace>> places;
    std::set<int> on_their_way;
    for (const auto& [id, course] : runs) {
        const Ship& ship = *find_id(world.game().ships, id);
        freight::RunPlace place = freight::place_in_run(course, turns, ship, world.space());
        if (place.kind == freight::RunPlace::Kind::Flown) {
            notes.push_back({Refit::Kind::LikelyFlown, id});
            continue;
        }
        if (place.kind == freight::RunPlace::Kind::OnItsWay) {
            on_their_way.insert(id);
        }
        places.emplace_back(&ship, std::move(place));
    }
    // A ship in space cannot wait for fuel, and a run that has promised amounts comes before one that takes
    // what there is.
    std::ranges::stable_sort(places, {}, [&](const auto& each) {
        const Ship& ship = *each.first;
        return std::tuple(!on_their_way.contains(ship.id), runs.at(ship.id).run.value().repeats,
                          game.is_own(world.space().planet_at(ship.position)));
    });
    freight::Dispatcher dispatcher(world, on_their_way, plan.stock_levels);
    // Each run keeps what it was given until its own turn comes, so that none is the worse for another's
    // going first.
    for (const auto& [ship, place] : places) {
        dispatcher.reserve(place.loads_ahead);
    }
    Proposal proposal;
    std::map<int, SetAside> conflicts;
    for (const auto& [ship, place] : places) {
        dispatcher.reserve(place.loads_ahead, -1);
        if (const std::optional<Option> run = refit_run(dispatcher, *ship, runs.at(ship->id), place)) {
            if (const int late = turns_late(runs.at(ship->id).run.value(), run->course().run.value(), turns);
                late > 0) {
                notes.push_back({Refit::Kind::Late, ship->id, late});
            }
            proposal.ships[ship->id] = run->ship();
            if (std::optional<SetAside> conflict = conflict_with_the_player(world, place, *run)) {
                conflicts[ship->id] = std::move(*conflict);
            }
        }
    }
    if (!proposal.ships.empty()) {
        adopt(plan, game, proposal);
    }
    for (auto& [id, conflict] : conflicts) {
        conflict.edit = plan.ships.at(id);
    }
    set_aside(plan, game, std::move(conflicts));
}

} // namespace warpline
