#include "solvers/stepper.hpp"

#include "turn/paths.hpp"
#include "turn/phases.hpp"
#include "turn/steps.hpp"
#include "turn/webs.hpp"

#include <boost/container_hash/hash.hpp>

namespace warpline {
namespace {

constexpr Flags<Input> where_the_ship_is{Input::Place, Input::OtherShips};

bool changes_the_load_by_fuel(const Influence& each) {
    return each.on_leader && !each.after_move && each.footprint.depends_on.has(Input::Fuel) &&
           each.footprint.changes.has(Effect::Load);
}

} // namespace

Stepper::Stepper(const World& world, const Party& party, Events last_signs)
    : world_(world), leader_(party.leader()), last_signs_(last_signs) {
    // The caller steers the leader, so its own course must not.
    std::vector<Ship> ships = party.ships();
    leave_course(*find_id(ships, leader_.id));
    states_.push_back(std::make_unique<Entry>(Entry{{std::move(ships)}}));
}

const FieldForecast& Stepper::forecast() {
    std::vector<Ship> ships = snapshot(State::First).ships;
    Ship& leader = *find_id(ships, leader_.id);
    leader.fuel = std::max(leader.fuel, leader.design.tank);
    return fields_.emplace(forecast_fields(
        world_, ships,
        {leader_.id, leader_.orders.mission == Mission::Tow ? leader_.orders.target : leader_.id}));
}

Turn Stepper::begin_turn(State state, int turns_played, Position at, Kilotons fuel, Steering steering) {
    const Snapshot& before = snapshot(state);
    Turn turn(world_, before.ships, before.map, state == State::First ? 0 : std::max(1, turns_played));
    if (state != State::First && !world_.widest_webs().empty()) {
        turn.field_book().fix(fields());
    }
    Ship& ship = turn.find(leader_.id)->ship;
    ship.position = at;
    ship.fuel = fuel;
    ship.orders.warp = steering.warp;
    ship.orders.waypoint = steering.waypoint;
    ship.orders.later_waypoints.clear();
    if (before.in_tow != 0) {
        turn.find(before.in_tow)->ship.position = at;
    }
    return turn;
}

/// The leader is prepared for a long way, which is the best case for a tow, and then stays at `end`.
/// `ready` has the state and the turn, and gets the rest.
Turn Stepper::probe(Position at, Position end, Kilotons fuel, Warp warp, std::vector<Activity>& log,
                    Ready& ready) {
    const int far = full_reach({limits::warp}, true).value;
    Turn turn = begin_turn(ready.state, ready.turn, at, fuel, {warp, at + Offset{far, 0}});
    turn.log_into(log);
    turn.prepare();
    ShipTurn& leader = *turn.find(leader_.id);
    ready.departure = departure_of(world_, leader);
    ready.events = leader.record.events;
    leader.record.aim = leader.ship.position = end;
    turn.finish();
    return turn;
}

Stepper::State Stepper::state_after(Turn& turn) {
    Snapshot after{.map = turn.map_if_touched()};
    after.ships.reserve(turn.ships().size());
    std::size_t hash = 0;
    // A wormhole takes a tower away from its tow.
    const Position leaders_place = turn.find(leader_.id)->ship.position;
    for (ShipTurn& each : turn.ships()) {
        Ship& ship = after.ships.emplace_back(std::move(each.ship));
        if (ship.id == leader_.id) {
            ship.fuel = 0_kt;
            ship.orders.warp = {};
            ship.orders.waypoint = ship.position = {};
        } else if (each.had(Event::Towed) && each.record.partner == leader_.id &&
                   ship.position == leaders_place) {
            after.in_tow = ship.id;
            ship.position = {};
        }
        for (const int figure : {ship.fuel.value, ship.cargo.total().value, ship.damage, ship.position.x,
                                 ship.crew.value_or(0)}) {
            boost::hash_combine(hash, figure);
        }
    }
    if (after.map) {
        for (const auto& [id, stock] : after.map->surfaces) {
            boost::hash_combine(hash, stock.fuel.value + stock.supplies.value + id);
        }
        for (const auto& [owner, fields] : after.map->minefields) {
            for (const LaidField& field : fields) {
                boost::hash_combine(hash, std::array{field.centre.x, field.centre.y, field.units});
            }
        }
    }
    for (auto [known, end] = states_by_hash_.equal_range(hash); known != end; ++known) {
        if (snapshot(known->second) == after) {
            return known->second;
        }
    }
    states_.push_back(std::make_unique<Entry>(Entry{std::move(after)}));
    return states_by_hash_.emplace(hash, static_cast<State>(states_.size() - 1))->second;
}

void Stepper::add_influence(Analysis& analysis, State state, Turn& turn, const Activity& activity) const {
    const ShipTurn& each = *turn.find(activity.ship);
    const bool on_leader = activity.ship == leader_.id;
    const bool in_tow = each.had(Event::Towed) && each.record.partner == leader_.id;
    Influence influence{activity.phase, activity.footprint, activity.after_move, on_leader};
    Flags<Input>& inputs = influence.footprint.depends_on;
    const Flags<Effect> effects = influence.footprint.changes;
    const bool has_nothing_to_lose = in_tow && effects == Flags{Effect::LosesFuel} &&
                                     each.record.start_fuel == 0_kt && each.record.before_move.empty();
    const int target = each.ship.orders.target;
    const bool is_a_tow_apart = activity.phase == &phases::tow_contest && !on_leader && !in_tow &&
                                target != leader_.id &&
                                !(leader_.orders.mission == Mission::Tow && target == leader_.orders.target);
    if (effects.empty() || has_nothing_to_lose || is_a_tow_apart ||
        !(on_leader || in_tow || effects.has(Effect::OtherShips))) {
        return;
    }
    // A third ship acts on the leader by where that is.
    inputs.add_if(!on_leader && !in_tow, Input::Place);
    if (activity.phase->sites != nullptr) {
        const Ship& at_start = *find_id(snapshot(state).ships, activity.ship);
        const bool has_own_place = state == State::First || !(on_leader || in_tow);
        influence.sites = activity.phase->sites(turn, has_own_place ? at_start : each.ship);
    }
    const auto play_in_full_at = [&](std::vector<Circle>& sites) {
        analysis.needs_whole_turn = analysis.needs_whole_turn || !influence.sites;
        if (influence.sites) {
            sites.insert(sites.end(), influence.sites->begin(), influence.sites->end());
        }
    };
    if (!activity.after_move) {
        analysis.warp_matters = analysis.warp_matters || inputs.has(Input::Warp);
        const bool has_start_sites = state != State::First && inputs.has_any(where_the_ship_is);
        if (effects.has(Effect::Position) || inputs.has_any({Input::Waypoint, Input::Anything}) ||
            (has_start_sites && inputs.has(Input::ExactPlace))) {
            (has_start_sites ? analysis.sites_need_whole_turn : analysis.needs_whole_turn) = true;
        }
        if (has_start_sites) {
            play_in_full_at(analysis.start_sites);
        }
    } else if (const std::optional<Event> sign = activity.phase->sign;
               sign && last_signs_.has(*sign) &&
               effects.without({Effect::Load, Effect::Exposure, Effect::GainsFuel}).empty()) {
        // It changes only what nobody will ask about, but the probes must keep clear of it.
        play_in_full_at(analysis.idle_sites);
    } else if (on_leader ? activity.phase->land == nullptr
                         : !in_tow || !inputs.without({Input::Fuel}).empty()) {
        // The towed ship's fuel does not depend on the move, so the probe gets a phase right that needs no
        // more.
        play_in_full_at(inputs.has(Input::Path) ? analysis.path_sites : analysis.end_sites);
    }
    analysis.influences.push_back(std::move(influence));
}

void Stepper::find_open_places(Analysis& analysis) const {
    constexpr int most_tries = 500;
    const Space& space = world_.space();
    const auto first_outside =
        [&](std::initializer_list<const std::vector<Circle>*> lists) -> std::optional<Position> {
        for (int i = 0; i < most_tries; ++i) {
            const Position at = space.fold(leader_.position + Offset{-97 * i, 61 * i});
            if (std::none_of(lists.begin(), lists.end(),
                             [&](const auto* sites) { return any_holds(space, *sites, at); })) {
                return at;
            }
        }
        return std::nullopt;
    };
    const std::optional<Position> start = first_outside({&analysis.start_sites});
    const std::optional<Position> end =
        first_outside({&analysis.end_sites, &analysis.path_sites, &analysis.idle_sites});
    analysis.open_start = start.value_or(leader_.position);
    analysis.open_end = end.value_or(leader_.position);
    if (start && end) {
        return;
    }
    // Sites cover a wrapped map, so nothing is known of a ship that is at none.
    analysis.needs_whole_turn = true;
    for (Influence& influence : analysis.influences) {
        if (influence.sites) {
            influence.footprint = unknown_footprint;
        }
    }
}

const Stepper::Analysis& Stepper::analyse(State state) {
    std::vector<Activity> log;
    Ready unused{.state = state};
    Turn turn = probe(leader_.position, leader_.position, leader_.design.tank, {limits::warp}, log, unused);
    Analysis& analysis = states_[static_cast<std::size_t>(state)]->analysis.emplace(Analysis{});
    for (const Activity& activity : log) {
        add_influence(analysis, state, turn, activity);
    }
    // A refinery with room in its tank makes room in its hold, which can put further phases to work.
    if (std::ranges::any_of(analysis.influences, changes_the_load_by_fuel)) {
        std::vector<Activity> on_little_fuel;
        Turn other = probe(leader_.position, leader_.position, 1_kt, {limits::warp}, on_little_fuel, unused);
        for (const Activity& activity : on_little_fuel) {
            if (std::ranges::none_of(log, [&](const Activity& known) {
                    return known.phase == activity.phase && known.ship == activity.ship;
                })) {
                add_influence(analysis, state, other, activity);
            }
        }
    }
    find_open_places(analysis);
    analysis.starts_at_planets_only = std::ranges::all_of(analysis.start_sites, [&](const Circle& site) {
        return site.radius.value == 0 && world_.space().planet_at(site.centre) != nullptr;
    });
    return analysis;
}

bool Stepper::has_unknown_moves(State state) {
    const std::vector<Influence>& all = influences(state);
    return std::any_of(all.begin(), all.end(), [](const Influence& each) {
        const Footprint& footprint = each.footprint;
        if (each.phase == &phases::warp_well || each.phase == &phases::ramscoop) {
            return false;
        }
        // A phase with sites treats all moves alike that end at one place.
        return footprint.depends_on.has(Input::Waypoint) ||
               (footprint.depends_on.has(Input::Anything) && !each.sites);
    });
}

const Stepper::Surroundings& Stepper::surroundings(State state, Position at, int turn) {
    constexpr int side = 32;
    const Position corner{at.x & -side, at.y & -side};
    const int next = std::clamp(turn + 1, 2, turns_of_field_forecast);
    const auto [entry, is_new] = surroundings_.try_emplace({state, corner, next});
    if (is_new) {
        const auto is_near = [&](Position centre, double radius) {
            return is_within(world_.space(), centre, radius + 1.5 * side, corner);
        };
        const std::vector<Circle>& sites = analysed(state).start_sites;
        for (int i = 0; i < std::ssize(sites); ++i) {
            if (is_near(sites[i].centre, sites[i].radius.value)) {
                entry->second.sites.push_back(i);
            }
        }
        for (const Field& field :
             world_.widest_webs().empty() ? world_.widest_webs() : fields().in(next).at_the_drain) {
            if (field.web && is_near(field.centre, field.radius)) {
                entry->second.webs.push_back(&field);
            }
        }
    }
    return entry->second;
}

int Stepper::site_at(State state, Position at, int turn) {
    const std::vector<Circle>& sites = analysed(state).start_sites;
    if (sites.empty()) {
        return 0;
    }
    if (const std::tuple asked{state, at, turn}; std::exchange(last_asked_, asked) != asked) {
        std::vector<int> holding;
        if (!analysed(state).starts_at_planets_only || world_.space().planet_at(at) != nullptr) {
            const Surroundings& near = surroundings(state, at, turn);
            std::ranges::copy_if(near.sites, std::back_inserter(holding),
                                 [&](int i) { return holds(world_.space(), sites[i], at); });
            for (const Field* web : near.webs) {
                if (!holding.empty() && drains_at(world_, *web, at)) {
                    holding.push_back(-1 - web->id);
                }
            }
        }
        const int unused = static_cast<int>(site_numbers_.size()) + 1;
        last_site_ = holding.empty() ? 0 : site_numbers_.try_emplace({state, holding}, unused).first->second;
    }
    return last_site_;
}

const Stepper::Ready& Stepper::look_up(std::uint64_t key, State state, std::optional<Position> site,
                                       Kilotons fuel, Warp warp, int turns_played) {
    const Analysis& analysis = analysed(state);
    const auto [entry, is_new] = readies_.try_emplace(key);
    Ready& ready = entry->second;
    if (is_new) {
        std::vector<Activity> log;
        ready.state = state;
        ready.turn = turns_played;
        Turn turn = probe(site.value_or(analysis.open_start), analysis.open_end, fuel, warp, log, ready);
        ready.fuel_at_start = fuel;
        ready.next = state_after(turn);
        for (const Activity& activity : log) {
            if (activity.ship == leader_.id && activity.phase->land != nullptr &&
                !activity.footprint.changes.empty()) {
                ready.landing.push_back(activity.phase);
                if (!activity.footprint.depends_on.has(Input::Place)) {
                    ready.landing_anywhere.push_back(activity.phase);
                }
            }
        }
        ready.has_sites_ahead = !analysis.end_sites.empty() || !analysis.path_sites.empty();
        // The footprints were asked of a ship that is under way by itself.
        ready.needs_whole_turn = analysis.needs_whole_turn || (site && analysis.sites_need_whole_turn) ||
                                 warp.value == 0 || ready.events.has(Event::Towed) ||
                                 drops_tow(ready.events, ready.departure.fuel, ready.departure.ready_to_jump);
    }
    recent_[slot_of(key)] = {key, &ready};
    return ready;
}

bool Stepper::meets_a_site(const Ready& ready, const Landing& landing) {
    const Space& space = world_.space();
    const Analysis& analysis = analysed(ready.state);
    const Position stop = space.fold(landing.from + landing.passage.move.step);
    return any_holds(space, analysis.end_sites, landing.at) ||
           (stop != landing.at && any_holds(space, analysis.end_sites, stop)) ||
           std::any_of(analysis.path_sites.begin(), analysis.path_sites.end(), [&](const Circle& site) {
               return touches(space, landing.path(), site.centre, site.radius.value);
           });
}

Stepper::Step Stepper::play_whole_turn(const Ready& ready, Position at, Warp warp, Offset waypoint) {
    Turn turn = begin_turn(ready.state, ready.turn, at, ready.fuel_at_start, {warp, at + waypoint});
    turn.play();
    const ShipTurn& leader = *turn.find(leader_.id);
    Landing landing = landing_of(leader);
    if (last_signs_.has(Event::Refuelled)) {
        landing.fuel -= leader.record.fuel_from_base;
    }
    return {landing, state_after(turn), static_cast<int>(turn.ships().size())};
}

} // namespace warpline
