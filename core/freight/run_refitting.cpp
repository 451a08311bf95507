#include "freight/run_refitting.hpp"

#include "trips/what_if.hpp"
#include "turn/starbases.hpp"
#include "turn/steps.hpp"

#include <algorithm>
#include <utility>

namespace warpline::freight {
namespace {

class Refitter {
public:
    Refitter(Dispatcher& dispatcher, const Ship& ship, const Course& earlier, const RunPlace& place)
        : dispatcher_(dispatcher), world_(dispatcher.world()), ship_(ship), earlier_(earlier), place_(place),
          run_(earlier.run.value()) {
        std::rotate(run_.stops.begin(), run_.stops.begin() + place.stop, run_.stops.end());
        run_.stops.resize(run_.stops.size() - (run_.repeats ? 0 : place.stop));
        run_.calls.clear();
        run_.trouble.reset();
    }

    std::optional<Option> refit() {
        std::vector<Visit> visits = visits_to_make();
        std::optional<Option> option = as_far_as_it_goes(visits);
        if (!option) {
            option = in_shelter(visits);
        }
        Run& run = option->proposal.ships.at(ship_.id).course.value().run.value();
        run.trouble = trouble_ ? trouble_ : broken_promise(run);
        const auto moves_cargo = [](Call call) {
            call.moved[Commodity::Fuel] = std::min(call.moved[Commodity::Fuel], 0_kt);
            return !call.moved.empty();
        };
        const auto has_orders = [](const RunStop& stop) { return !stop.orders.empty(); };
        if (!run.trouble && run.repeats && std::ranges::none_of(run.calls, moves_cargo) &&
            std::ranges::any_of(run.stops, has_orders)) {
            run.trouble = {RunTrouble::Kind::NothingToCarry, run.stops.front().at};
        }
        if (run.is_finishing() && !run.trouble && std::ranges::none_of(run.calls, moves_cargo) &&
            option->ship().orders.handovers.empty()) {
            return std::nullopt;
        }
        dispatcher_.book(*option);
        return option;
    }

private:
    int earlier_index(int stop) const {
        return (stop + place_.stop) % static_cast<int>(earlier_.run->stops.size());
    }
    bool is_home(Position at) const { return dispatcher_.account().has_planet_at(at); }

    bool is_sent_off() const { return has_been_loaded(ship_) && is_under_orders(ship_, world_.space()); }

    bool has_changed_hands(const RunStop& stop) const {
        const Planet* planet = world_.space().planet_at(stop.at);
        return planet != nullptr && planet->owner != stop.owner && !is_home(stop.at);
    }

    /// A run that repeats goes by the terms again in each lap, unless it took a search to find the way.
    std::vector<Steering> known_way(Position from, int stop) const {
        const Position to = run_.stops[stop].at;
        std::vector<Steering> known = steering_between(earlier_, from, earlier_index(stop));
        const bool is_under_way = from == ship_.position && (from != run_.stops.front().at || is_sent_off());
        if (is_under_way && is_under_orders(ship_, world_.space()) && heads_for(ship_, to, world_.space()) &&
            (known.empty() || std::ranges::count(known, known.front()) == std::ssize(known))) {
            return std::vector<Steering>(limits::group_turns,
                                         {ship_.orders.warp, world_.space().fold(ship_.orders.waypoint)});
        }
        return run_.repeats && std::ranges::count(known, to, &Steering::waypoint) == std::ssize(known)
                   ? std::vector<Steering>()
                   : known;
    }

    std::vector<Visit> visits_to_make() {
        Run served = run_;
        std::vector<int> indices;
        served.stops.clear();
        for (int stop = 0; stop < std::ssize(run_.stops); ++stop) {
            if (has_changed_hands(run_.stops[stop])) {
                trouble_ = trouble_.value_or(RunTrouble{RunTrouble::Kind::OwnerChanged, run_.stops[stop].at});
            } else {
                served.stops.push_back(run_.stops[stop]);
                indices.push_back(stop);
            }
        }
        std::vector<Visit> visits;
        for (Visit& visit : served.stops.empty() ? std::vector<Visit>() : visits_of(served)) {
            visit.stop = indices[*visit.stop];
            visit.orders = visits.empty() && visit.stop == 0 ? place_.open : visit.orders;
            visit.known = known_way(visits.empty() ? ship_.position : visits.back().at, *visit.stop);
            if (visits.empty() || visits.back().at != visit.at) {
                visits.push_back(std::move(visit));
            }
        }
        if (trouble_ && !run_.repeats && !visits.empty()) {
            visits.back().orders = only_unloading(visits.back().orders);
        }
        return visits;
    }

    RunResult planned(std::vector<Visit> visits, bool needs_its_way_on) {
        Run run = run_;
        run.terms.more_turns = run.repeats ? run.terms.more_turns : 0;
        return dispatcher_.plan(ship_, {.run = run,
                                        .visits = std::move(visits),
                                        .granted = place_.loads_ahead,
                                        .needs_its_way_on = needs_its_way_on,
                                        .searches = true,
                                        .is_sent_off = is_sent_off()});
    }

    /// Up to the last stop at which the ship would not be stuck. None if it cannot even make its next leg.
    std::optional<Option> as_far_as_it_goes(std::vector<Visit> visits) {
        const bool is_whole = !trouble_;
        // A ship whose only stops are lost, or that is left at a foreign planet, has to get away.
        while (!visits.empty() &&
               (visits.back().at != ship_.position || visits.size() > 1 || (is_whole && !trouble_))) {
            RunResult result =
                planned(visits, !is_home(visits.back().at) && (trouble_ || run_.terms.leaves_keeps));
            if (result.option) {
                return std::move(result.option);
            }
            trouble_ = trouble_.value_or(result.trouble);
            // Fuel may be lacking from the start for what only the last leg needs.
            const std::size_t keeps =
                result.trouble.kind == RunTrouble::Kind::NoFuel ? visits.size() - 1 : result.failing_visit;
            visits.resize(keeps);
            if (!visits.empty()) {
                visits.back().orders = only_unloading(visits.back().orders);
            }
        }
        return std::nullopt;
    }

    /// The ship waits at an own planet, and tries again in each turn.
    Option in_shelter(const std::vector<Visit>& visits) {
        if (is_home(ship_.position)) {
            Visit waiting = !visits.empty() && visits.front().at == ship_.position ? visits.front()
                                                                                   : Visit{ship_.position};
            // It may wait for many turns, and could not tell in a later lap that it had unloaded an amount
            // already.
            std::erase_if(waiting.orders, [&](const CargoOrder& order) {
                return order.loads || (order.amount && run_.repeats);
            });
            if (RunResult result = planned({waiting}, false); result.option) {
                return std::move(*result.option);
            }
        }
        constexpr std::size_t most_tried = 3;
        std::vector<std::pair<std::int64_t, Position>> homes;
        for (const Planet& planet : world_.game().planets) {
            if (is_home(planet.position) &&
                !(run_.terms.shuns_enemies && dispatcher_.is_exposed(planet.position))) {
                homes.emplace_back(squared_length(world_.space().way(ship_.position, planet.position)),
                                   planet.position);
            }
        }
        std::ranges::sort(homes);
        for (const auto& [distance, at] : std::span(homes).first(std::min(most_tried, homes.size()))) {
            if (RunResult result = planned({{at}}, false); result.option) {
                return std::move(*result.option);
            }
        }
        // The inbox has the ways out for a ship that gets nowhere by itself.
        Option option{.proposal = {{{ship_.id, ship_}}}, .subject = ship_.id};
        set_course(
            option.proposal.ships.at(ship_.id),
            {.steps = {{{ship_.orders.warp, ship_.position}}}, .destination = ship_.position, .run = run_},
            world_.game());
        play_option(world_, option);
        return option;
    }

    /// A run that repeats takes what there is. Any other has said what it would bring.
    std::optional<RunTrouble> broken_promise(const Run& run) const {
        for (const Call& call : run.repeats ? std::span<const Call>() : run.calls) {
            const auto promise = std::ranges::find(
                earlier_.run->calls, call.stop ? std::optional(earlier_index(*call.stop)) : std::optional(-1),
                &Call::stop);
            if (promise == earlier_.run->calls.end()) {
                continue;
            }
            Ship laden = ship_;
            laden.cargo.clans = 1_kt;
            const bool is_here = call.turn == 0;
            for (const CargoOrder& order : !is_here ? run.stops[*call.stop].orders
                                           : is_unloaded_at(world_, laden, call.at) ? CargoOrders()
                                                                                    : place_.open) {
                for (const Commodity good :
                     order.loads || !order.amount ? std::vector<Commodity>() : order.goods()) {
                    if (const Kilotons less = call.moved[good] - promise->moved[good];
                        less > (good == Commodity::Fuel ? fuel_not_worth_a_word : 0_kt)) {
                        return RunTrouble{RunTrouble::Kind::Short, call.at, good,
                                          std::min(less, 0_kt - promise->moved[good])};
                    }
                }
            }
        }
        return std::nullopt;
    }

    Dispatcher& dispatcher_;
    const World& world_;
    const Ship& ship_;
    const Course& earlier_;
    const RunPlace& place_;
    Run run_;
    std::optional<RunTrouble> trouble_;
};

} // namespace

std::optional<Option> refit_run(Dispatcher& dispatcher, const Ship& ship, const Course& earlier,
                                const RunPlace& place) {
    return Refitter(dispatcher, ship, earlier, place).refit();
}

} // namespace warpline::freight
