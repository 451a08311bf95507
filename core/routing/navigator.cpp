#include "routing/navigator.hpp"

#include "routing/budget.hpp"
#include "turn/minefields.hpp"

namespace warpline::routing {
namespace {

/// Mass counts in tens, so dumping more than that never pays.
constexpr int most_worth_dumping = 10;

} // namespace

Navigator::Navigator(Problem& problem, const Attempt& attempt, Dumping dumping)
    : problem_(problem), attempt_(attempt), dumping_(dumping) {
    const double flown = problem.flyable(attempt, 0, attempt.load);
    landmarks_ = problem.wells().within(flown);
    Kilotons fullest = attempt.load;
    for (int turn = 0; turn < attempt.turns; ++turn) {
        flyable_.push_back(&problem.flyable_by_fuel(attempt, turn, fullest));
        most_fuel_.push_back(problem.most_fuel_to_get_rid_of(attempt, turn));
        for (const FuelTable::Entry& entry : problem.prices(turn, fullest).by_ring) {
            fullest = std::max(fullest, entry.left);
        }
    }
    const Space& space = problem.space();
    const double longest = attempt.turns * (problem.moves().longest() + problem.world().longest_pull());
    for (const Minefield& field : problem.model().fields()) {
        const double by_way_of = length(space.way(problem.start(), field.centre)) +
                                 length(space.way(field.centre, problem.destination()));
        if (problem.terms().max_risk && by_way_of - 2 * field.radius.value <= longest) {
            fields_.push_back(field);
        }
    }
}

const std::vector<FuelTable::Entry>& Navigator::prices(const Node& from) {
    if (priced_ != std::pair(from.turn, from.fuel)) {
        priced_ = {from.turn, from.fuel};
        prices_ = &problem_.prices(from.turn, from.fuel);
    }
    return prices_->by_ring;
}

double Navigator::risk_of(Position from, Offset step, Warp warp) const {
    problem_.effort().spend(std::ssize(fields_) / budget::fields_per_node);
    return mine_risk(problem_.world(), fields_, {from, step}, warp, problem_.model().may_cloak());
}

std::optional<Node> Navigator::after(const Node& from, Steering order, Kilotons kept) {
    Stepper& stepper = problem_.model().stepper();
    const Stepper::Ready& ready = stepper.ready(from.state, from.at, kept, order.warp);
    Stepper::Step step =
        stepper.step(ready, from.at, order.warp, problem_.space().way(from.at, order.waypoint));
    problem_.effort().spend(step.ships_played == 0
                                ? budget::step
                                : budget::whole_turn + step.ships_played * budget::ship_in_a_whole_turn);
    Landing& landing = step.landing;
    const bool is_last = is_last_turn(from);
    if (is_last && attempt_.finish.empty && dumping_ == Dumping::Allowed) {
        landing.fuel = 0_kt;
    }
    if (!problem_.allows(landing, from.turn, is_last) ||
        (is_last && landing.fuel < attempt_.finish.reserve)) {
        return std::nullopt;
    }
    double risk = from.risk;
    if (!fields_.empty()) {
        problem_.effort().spend(std::ssize(fields_) / budget::fields_per_node);
        risk = either(risk, mine_risk(problem_.world(), fields_, landing));
    }
    if (is_too_risky(risk)) {
        return std::nullopt;
    }
    return Node{.at = landing.at,
                .fuel = landing.fuel,
                .state = step.next,
                .turn = from.turn + 1,
                .order = order,
                .changes = from.turn == 0 ? 0 : from.changes + changes_between(from.order, order),
                .landmark = from.landmark,
                .risk = risk};
}

std::optional<Node> Navigator::after(const Node& from, Steering order) {
    std::optional<Node> best = after(from, order, from.fuel);
    // If a ten of mass costs no more than a kiloton, dumping one cannot save two. It can still let a ship
    // that runs short arrive.
    const bool runs_short = is_last_turn(from) && attempt_.finish.empty;
    if (dumping_ == Dumping::Barred ||
        (runs_short ? best.has_value() : problem_.model().ship().design.factors.at(order.warp) <= 10'000)) {
        return best;
    }
    for (int dumped = 1; dumped <= std::min(most_worth_dumping, from.fuel.value); ++dumped) {
        const std::optional<Node> node = after(from, order, from.fuel - Kilotons{dumped});
        if (node && (!best || node->fuel > best->fuel)) {
            best = node;
        }
    }
    return best;
}

std::optional<Node> Navigator::after(const Node& from, const Hop& hop) {
    const Steering order{problem_.moves().rings()[hop.ring].warp, from.at + hop.waypoint};
    // The table knows what is best kept, for a ship whose hops of one ring all have one price.
    if (dumping_ == Dumping::Allowed && !is_last_turn(from) &&
        from.state == problem_.usual_state(from.turn) && !problem_.world().rules().movement.is_accurate() &&
        !problem_.model().scoops() && !problem_.model().stepper().is_unusual(from.state, from.at)) {
        const FuelTable::Entry price = prices(from)[hop.ring];
        return price.left < 0_kt ? std::nullopt : after(from, order, price.kept);
    }
    return after(from, order);
}

std::optional<Node> Navigator::arrival(const Node& from) {
    std::optional<Node> best;
    each_landing(from, problem_.destination(), [&](const Node& node) {
        if (!best || std::pair(node.fuel, -node.changes) > std::pair(best->fuel, -best->changes)) {
            best = node;
        }
    });
    return best || !attempt_.finish.empty ? best : arrival_by_aiming_farther(from);
}

/// A ship can also be made to run dry just there by sending it farther.
std::optional<Node> Navigator::arrival_by_aiming_farther(const Node& from) {
    const int most_dumped = dumping_ == Dumping::Allowed ? std::min(most_worth_dumping, from.fuel.value) : 0;
    const double way = length(problem_.space().way(from.at, problem_.destination()));
    for (int dumped = 0; dumped <= most_dumped; ++dumped) {
        const TurnStart here{from.at, from.fuel - Kilotons{dumped}, from.state};
        for (Warp warp = problem_.model().top_warp(); warp.value > 0; --warp.value) {
            if (!problem_.model().may_stop_short_at(here, warp, way)) {
                continue;
            }
            const ShortMoves& moves = problem_.model().short_moves(here, warp, problem_.effort());
            for (const Position cell :
                 moves.empty() ? std::span<const Position>() : problem_.entrances(problem_.destination())) {
                const auto found = moves.find(problem_.space().way(from.at, cell));
                if (const auto node = found == moves.end()
                                          ? std::nullopt
                                          : after(from, {warp, from.at + found->second}, here.fuel)) {
                    return node;
                }
            }
        }
    }
    return std::nullopt;
}

bool Navigator::is_within_bounds(const Node& node) const {
    if (attempt_.finish.empty && dumping_ == Dumping::Barred && node.fuel > most_fuel_[node.turn]) {
        return false;
    }
    const double most = flyable(node.turn, node.fuel);
    return std::any_of(landmarks_.begin(), landmarks_.end(), [&](const Landmark& landmark) {
        return landmark.rest <= most && to_go(problem_.space(), node.at, landmark) <= most;
    });
}

} // namespace warpline::routing
