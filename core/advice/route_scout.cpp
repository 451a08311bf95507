#include "advice/route_scout.hpp"

#include "advice/appraising.hpp"
#include "advice/recommending.hpp"
#include "advice/risk.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

/// Some 20 ms.
constexpr std::int64_t nodes_for_a_look = 400'000;

/// A ship that would be slower than this for lack of fuel is better told what it lacks.
constexpr int most_turns_of_crawling = 30;

std::optional<int> sooner_of(std::optional<int> limit, int turns) {
    return std::min(limit.value_or(turns), turns);
}

bool has_a_depot(const World& world) {
    return std::ranges::any_of(world.game().planets, [&](const Planet& planet) {
        return world.game().is_own(&planet) && planet.surface->fuel > 0_kt;
    });
}

} // namespace

RouteScout::RouteScout(const World& world, const Ship& ship, const Wishes& wishes,
                       const SearchControl& control, RouteFinder::Gates gates, const FuelAccount* shared)
    : world_(world), ship_(ship), control_(control), finder_(world, ship, wishes.terms, gates, shared),
      wishes_(wishes) {
    Terms& terms = wishes_.terms;
    wishes_.least_fuel = wishes.least_fuel || terms.arrive_empty || (!is_the_games() && !terms.fixed_fuel);
    terms.keeps_way_on =
        terms.keeps_way_on && is_the_games() && !terms.arrive_empty && !world.settings().unlimited_fuel;
    usual_ = terms;
    usual_.plain_too = !wishes_.least_fuel;
    usual_.max_risk = terms.max_risk < 1 ? terms.max_risk : std::nullopt;
    if (is_the_games() && !terms.fixed_fuel) {
        usual_.fixed_fuel = !wishes_.least_fuel;
        usual_.start_fuel = finder_.fuel()->low;
        usual_.most_load = finder_.fuel()->high;
    }
    if (is_the_games() && !wishes_.least_fuel) {
        usual_.horizon =
            std::min(limits::route_turns, finder_.turns_at_full_speed(terms) + most_turns_of_crawling);
    }
    in_force_ = usual_;
}

SearchControl RouteScout::control(bool is_brief) const {
    SearchControl rest = control_;
    if (rest.time_limit) {
        *rest.time_limit -= std::chrono::steady_clock::now() - start_;
    }
    if (is_brief) {
        rest.progress = {};
        rest.is_brief = !looks_hard_;
        rest.node_budget = looks_hard_ ? rest.node_budget : std::min(rest.node_budget, nodes_for_a_look);
    }
    return rest;
}

/// Stops for fuel are for the numbers of turns in which the start cannot supply the ship.
Answer RouteScout::search(Terms terms, const SearchControl& control) {
    Answer answer = finder_.search_and_supply(terms, control);
    const std::optional<int> last =
        answer.options.empty() ? terms.max_turns : std::optional(answer.options.front().turns() - 1);
    if (terms.refuel || !is_the_games() || answer.interrupted || !has_a_depot(world_) ||
        !finder_.may_lack_fuel(terms, last.value_or(answer.max_turns))) {
        return answer;
    }
    terms.refuel = true;
    terms.more_turns = terms.more_turns.value_or(terms.max_turns.value_or(Terms::usual_more_turns));
    terms.max_turns = last;
    Answer stopping = finder_.search_and_supply(
        terms, {control.node_budget, control.time_limit, control.cancelled, {}, control.is_brief});
    if (answer.options.empty()) {
        return stopping;
    }
    answer.faster_is_ruled_out = stopping.options.empty()
                                     ? answer.faster_is_ruled_out && stopping.verdict == Verdict::NoneExists
                                     : stopping.faster_is_ruled_out;
    answer.unproven.merge(stopping.unproven);
    answer.interrupted = stopping.interrupted;
    answer.options.insert(answer.options.begin(), stopping.options.begin(), stopping.options.end());
    return answer;
}

/// A ship that cannot keep its way on leaves its last stop, too, with all that there is for it.
void RouteScout::fill_up_at_the_last_stop(Option& route) const {
    Option fuller = route;
    std::vector<Step>& steps = fuller.proposal.ships.at(route.subject).course.value().steps;
    const auto last = std::find_if(steps.rbegin(), steps.rend() - 1,
                                   [](const Step& step) { return !step.handovers.empty(); });
    if (last == steps.rend() - 1) {
        return;
    }
    const int turn = static_cast<int>(steps.rend() - last) - 1;
    last->handovers.front().amount +=
        std::max(0_kt, std::min(ship_.design.tank - last->loads.at(Commodity::Fuel),
                                finder_.account().on_planet(*last->start, turn) -
                                    fuel_drawn_by(route).at(*last->start)));
    play_option(world_, fuller);
    const Trip& was = route.trip();
    const Trip& trip = fuller.trip();
    if (trip.events() == was.events() && trip.last().fuel_left > was.last().fuel_left &&
        std::ranges::equal(trip.turns, was.turns, {}, &TurnRecord::end, &TurnRecord::end)) {
        fuller.cost += trip.fuel_used() - was.fuel_used();
        fuller.unproven.refuelling = fuller.unproven.refuelling || fuller.cost > fuller.lower_bound;
        route = std::move(fuller);
    }
}

void RouteScout::appraise_all(std::vector<Option>& routes) const {
    for (Option& route : routes) {
        appraise(route, world_, finder_.account(), wishes_.terms.keeps_way_on);
        if (way_on_ > 0_kt && route.short_of_way_on(ship_.id) > 0_kt && route.missing == 0_kt) {
            fill_up_at_the_last_stop(route);
            appraise(route, world_, finder_.account(), true);
        }
        // The search knows nothing of what a chunnel costs another ship.
        if (const Kilotons of_others = route.burn() - route.trip().fuel_used();
            of_others > 0_kt && !wishes_.least_fuel) {
            route.cost += of_others;
            route.unproven.leaps = true;
        }
    }
}

std::optional<RouteScout::Outlook> RouteScout::look(Terms terms) {
    const Terms asked = terms;
    std::vector<Option> routes;
    // Only where one turn more has paid are more turns worth a look.
    for (const int more_turns : {1, Terms::most_plain_twins - 1}) {
        terms.more_turns = more_turns;
        routes = search(terms, control(true)).options;
        appraise_all(routes);
        const Option* best = best_of(routes, {{.max_risk = 1}, wishes_.least_fuel});
        if (best == nullptr || best->turns() == routes.front().turns()) {
            break;
        }
    }
    finds_.insert(finds_.end(), routes.begin(), routes.end());
    std::erase_if(routes, [](const Option& route) { return route.missing > 0_kt; });
    if (routes.empty()) {
        return std::nullopt;
    }
    const auto [safest, riskiest] = std::ranges::minmax_element(routes, {}, &Option::mine_risk);
    const int turns = routes.front().turns();
    return Outlook{
        asked, turns, safest->mine_risk(), riskiest->mine_risk(),
        std::ranges::all_of(routes, [](const Option& route) { return route.trip().uncleared_risk() == 0; })};
}

std::optional<Option> RouteScout::any_route(std::optional<double> risk, std::optional<int> max_turns,
                                            bool shuns_cleared_mines) {
    Terms terms = usual_;
    terms.shuns_cleared_mines = shuns_cleared_mines;
    terms.max_risk = risk;
    terms.max_turns = max_turns;
    terms.fastest_only = true;
    terms.plain_too = false;
    Answer answer = search(terms, control(true));
    return answer.options.empty() ? std::nullopt : std::optional(std::move(answer.options.front()));
}

double RouteScout::least_risk_within(std::optional<int> turns, double known) {
    return least_risk(known, [&](double limit) {
        const std::optional<Option> route = any_route(limit, turns);
        return route ? std::optional(route->mine_risk()) : std::nullopt;
    });
}

/// For a ship that cannot keep its way on in these turns. It still arrives with the least of one if it can.
std::optional<RouteScout::Outlook> RouteScout::look_with_all_fuel(const Terms& terms, int fastest) {
    Terms laden = terms;
    if (!wishes_.terms.fixed_fuel) {
        laden.fixed_fuel = true;
        laden.start_fuel = finder_.fuel()->high;
    }
    laden.reserve = WayOn::least;
    std::optional<Outlook> found = look(laden);
    if (!found || found->turns > fastest) {
        laden.reserve = terms.reserve;
        laden.max_turns = found ? found->turns - 1 : terms.max_turns;
        const std::optional<Outlook> barely = look(laden);
        found = found ? found : barely;
    }
    return found ? found : look(terms); // fuel is mass, so a full tank can fall short where less does not
}

std::optional<RouteScout::Outlook>
RouteScout::look_under(std::optional<double> risk, std::optional<int> max_turns, bool shuns_cleared_mines) {
    Terms terms = usual_;
    terms.shuns_cleared_mines = shuns_cleared_mines;
    terms.max_risk = risk;
    terms.max_turns = max_turns;
    if (way_on_ == 0_kt) {
        return look(terms);
    }
    const std::optional<Option> fastest = any_route(risk, max_turns, shuns_cleared_mines);
    if (!fastest) {
        return std::nullopt;
    }
    terms.max_turns = sooner_of(max_turns, fastest->turns() + turns_given_for_safety);
    Terms keeping = terms;
    keeping.reserve = way_on_;
    std::optional<Outlook> found = way_on_ < ship_.design.tank ? look(keeping) : std::nullopt;
    if (found && found->turns <= fastest->turns()) {
        return found;
    }
    terms.max_turns = found ? found->turns - 1 : terms.max_turns;
    const std::optional<Outlook> sooner = look_with_all_fuel(terms, fastest->turns());
    return found ? found : sooner;
}

std::optional<RouteScout::Outlook> RouteScout::look_out_for_mines() {
    std::optional<Outlook> reckless = look_under(usual_.max_risk, usual_.max_turns);
    if (!reckless || wishes_.terms.max_risk || world_.widest_hostile_fields().empty()) {
        return reckless;
    }
    const std::optional<int> deadline = sooner_of(usual_.max_turns, reckless->turns + turns_given_for_safety);
    const double limit = risk_as_good_as(least_risk_within(deadline, reckless->least_risk));
    const std::optional<Outlook> careful =
        reckless->most_risk > limit ? look_under(limit, deadline) : std::nullopt;
    reckless->terms.max_risk = std::max(limit, reckless->least_risk);
    const Outlook& found = careful ? *careful : *reckless;
    return found.terms.max_risk == 0 ? clear_regardless_if_possible(found) : found;
}

RouteScout::Outlook RouteScout::clear_regardless_if_possible(Outlook clear) {
    clear.terms.shuns_cleared_mines = clear.is_clear_regardless;
    return clear.is_clear_regardless
               ? clear
               : look_under(0, sooner_of(usual_.max_turns, clear.turns + turns_given_to_be_sure), true)
                     .value_or(clear);
}

void RouteScout::look_for_a_sure_route() {
    if (const Option* best = best_of(finds_, wishes_);
        best != nullptr && best->may_fail && !wishes_.least_fuel) {
        const std::size_t known = finds_.size();
        look(surer_than(*best, in_force_));
        forget_bounds(std::span(finds_).subspan(known));
    }
}

/// A turn may be gained with more fuel than there is or, since mass counts in tens, with a little less.
void RouteScout::look_for_other_loads(const std::optional<Outlook>& found) {
    Terms terms = in_force_;
    terms.max_turns = found ? found->turns - 1 : terms.max_turns;
    if (!is_the_games() || wishes_.terms.fixed_fuel || !terms.fixed_fuel ||
        (terms.max_turns && !finder_.may_lack_fuel(terms, *terms.max_turns))) {
        return;
    }
    constexpr Kilotons ten{10};
    const Kilotons aboard = finder_.fuel()->low;
    terms.start_fuel =
        finder_.account().has_planet_at(ship_.position) ? std::max(0_kt, aboard - ten) : aboard;
    terms.most_load = ship_.design.tank;
    terms.reserve = found && way_on_ < ship_.design.tank ? std::max(terms.reserve, way_on_) : terms.reserve;
    terms.more_turns = found ? 0 : Terms::usual_more_turns;
    std::vector<Option> routes = finder_.search_and_supply(terms, control(true)).options;
    appraise_all(routes);
    finds_.insert(finds_.end(), routes.begin(), routes.end());
}

void RouteScout::look_around(Look how) {
    looks_hard_ = looks_hard_ || how == Look::Hard;
    const bool minds_its_way_on = wishes_.terms.keeps_way_on && !is_ordered_to_rob(ship_);
    way_on_ = minds_its_way_on ? finder_.account().way_on(ship_, world_.space().fold(usual_.destination)).fuel
                               : 0_kt;
    std::optional<Outlook> found = look_out_for_mines();
    // The ship may have taken so much from its home that it now has to get to another.
    if (const Option* best = best_of(finds_, wishes_); minds_its_way_on && best != nullptr &&
                                                       best->ways_on.at(ship_.id).fuel > way_on_ &&
                                                       best->short_of_way_on(ship_.id) > 0_kt) {
        way_on_ = best->ways_on.at(ship_.id).fuel;
        found = look_out_for_mines();
    }
    if (found) {
        in_force_ = found->terms;
        in_force_.max_turns = usual_.max_turns;
    }
    look_for_a_sure_route();
    look_for_other_loads(found);
}

/// Looks only at the numbers of turns before the first route that can be loaded. Where nothing is missing,
/// stops for fuel may still spare the ships alongside.
void RouteScout::add_routes_on_the_fuel_there(Terms terms, Answer& answer) {
    std::vector<Option>& routes = answer.options;
    const bool spares_ships = terms.refuel && std::ranges::all_of(routes, [](const Option& route) {
                                  return route.missing == 0_kt;
                              });
    const auto is_affordable = [&](const Option& route) {
        return route.missing == 0_kt && (!spares_ships || route.from_ships() == 0_kt);
    };
    const auto affordable = std::ranges::find_if(routes, is_affordable);
    const auto [aboard, there] = *finder_.fuel();
    terms.most_load =
        spares_ships ? std::min(aboard + finder_.account().at_hand(ship_).on_the_planet, there) : there;
    if (affordable == routes.begin() || terms.most_load == 0_kt) {
        return;
    }
    if (affordable != routes.end()) {
        terms.max_turns = affordable->turns() - 1;
    }
    // One route will do where the ship has to crawl, and a front of such routes is slow to make.
    terms.fastest_only = !terms.refuel;
    SearchControl quiet = control(false);
    quiet.progress = {};
    Answer modest = search(terms, quiet);
    std::erase_if(modest.options, std::not_fn(is_affordable));
    for (Option& route : modest.options) {
        // Its search has proven nothing of the routes that load more, nor theirs of those that stop.
        for (Option& other : routes) {
            if (other.turns() == route.turns() && other.lower_bound != route.lower_bound) {
                Option& claims_more = other.lower_bound < route.lower_bound ? route : other;
                if (&claims_more == &route || route.cost < other.cost) {
                    claims_more.lower_bound = std::min(other.lower_bound, route.lower_bound);
                    claims_more.unproven.refuelling = true;
                }
            }
        }
    }
    if (!modest.options.empty()) {
        answer.max_turns = std::max(answer.max_turns, modest.options.back().turns());
        answer.unproven.merge(modest.unproven);
    }
    answer.interrupted = answer.interrupted || modest.interrupted;
    // Of two that take as long, the one that can be flown comes first.
    routes.insert(routes.begin(), modest.options.begin(), modest.options.end());
    std::ranges::stable_sort(routes, {}, &Option::turns);
}

Answer RouteScout::search_in_full() {
    Terms terms = in_force_;
    const Option* best = best_of(finds_, wishes_);
    // On one tank such a ship would crawl, and a front of those routes is slow to make.
    if (best != nullptr && best->trip().taken_on() > 0_kt && terms.fixed_fuel && !terms.max_turns) {
        terms.max_turns = best->turns() + Terms::usual_more_turns;
    }
    if (!terms.fixed_fuel) {
        terms.most_load.reset();
    }
    Answer answer = search(terms, control(false));
    if (is_the_games() && !terms.fixed_fuel && !answer.interrupted) {
        add_routes_on_the_fuel_there(terms, answer);
    }
    appraise_all(answer.options);
    // What the brief looks have missed altogether has not been held against the defaults.
    const Option* late = best == nullptr && !answer.interrupted ? best_of(answer.options, wishes_) : nullptr;
    const bool may_be_bettered =
        late != nullptr && (way_on_ > 0_kt || (!wishes_.terms.max_risk && late->mine_risk() > 0));
    if (may_be_bettered && !looks_hard_) {
        finds_.insert(finds_.end(), answer.options.begin(), answer.options.end());
        look_around(Look::Hard);
        return search_in_full();
    }
    return answer;
}

void RouteScout::add_hints(Answer& answer) {
    answer.by_running_short = finder_.cheaper_by_running_short(in_force_, answer.options);
    Terms on_a_full_tank = in_force_;
    on_a_full_tank.most_load = ship_.design.tank;
    const bool has_no_other_cause = answer.options.empty() && !answer.nearest && !answer.obstacle &&
                                    !answer.interrupted && !wishes_.terms.fixed_fuel &&
                                    !wishes_.terms.max_turns;
    if (is_the_games() && has_no_other_cause && finder_.may_lack_fuel(on_a_full_tank, answer.max_turns)) {
        answer.obstacle = {Obstacle::Kind::Tank};
    }
    Answer leaping;
    if (std::optional<Option> route = finder_.shortcut(in_force_, control(false), answer)) {
        leaping.options.push_back(std::move(*route));
        note_side_effects(world_, leaping, {ship_.id});
    }
    if (best_of(leaping.options, wishes_) != nullptr) {
        answer.shortcut = std::move(leaping.options.front());
    }
}

} // namespace warpline
