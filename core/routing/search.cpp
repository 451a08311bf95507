#include "routing/search.hpp"

#include "turn/minefields.hpp"

#include <bit>

namespace warpline::routing {
namespace {

/// Holds the memory of one search to about 100 MiB.
constexpr std::size_t most_nodes = 1'000'000;

} // namespace

Search::Search(Problem& problem, const Attempt& attempt, Fuel fuel)
    : problem_(problem), space_(problem.world.space()), attempt_(attempt), fuel_(fuel),
      table_(&problem.table) {
    const double flown =
        problem.lengths.farthest(0, attempt.turns, attempt.finish, attempt.load)[attempt.load.value];
    stops_ = problem.wells.within(flown);
    one_heading_ = problem.has_one_heading(flown);
    for (const Stop& stop : stops_) {
        pulled_at_most_ += stop.pull;
    }
    for (const Minefield& field : problem.world.game().minefields) {
        const double by_way_of = length(space_.way(problem.start, field.centre)) +
                                 length(space_.way(field.centre, problem.request.destination));
        if (field.web && field.hostile && by_way_of - 2 * field.radius.value <= flown + pulled_at_most_) {
            webs_.push_back(field);
        }
    }
    rings_have_one_price_ = problem.world.rules().movement.mass_in_tens != nullptr &&
                            !problem.vessel.ship().can(Ability::Ramscoop);
}

SearchResult Search::run(std::int64_t limit) {
    layers_.reserve(attempt_.turns + 1);
    layers_.emplace_back().offer({}, {.at = problem_.start, .fuel = attempt_.load});
    std::size_t kept = 0;
    for (turn_ = 0; turn_ < attempt_.turns && !layers_.back().nodes().empty(); ++turn_) {
        begin_turn();
        const std::vector<Node>& nodes = layers_[turn_].nodes();
        if (is_last_turn()) {
            finish(nodes, limit);
            continue;
        }
        kept += nodes.size();
        for (const Node& node : nodes) {
            if (problem_.effort.must_stop(limit) || kept + layers_.back().nodes().size() > most_nodes) {
                return {};
            }
            expand(node);
        }
    }
    const std::vector<Node>& arrived = layers_.back().nodes();
    return {arrived.empty() ? std::nullopt : std::optional(orders_leading_to(arrived.front())), !cut_short_};
}

void Search::begin_turn() {
    const std::vector<Node>& nodes = layers_.back().nodes();
    const Kilotons fullest = std::max_element(nodes.begin(), nodes.end(), [](const Node& a, const Node& b) {
                                 return a.fuel < b.fuel;
                             })->fuel;
    Kilotons most_left;
    for (const FuelTable::Entry& entry : table_->row(turn_, fullest)) {
        most_left = std::max(most_left, entry.left);
    }
    const int turns_left = attempt_.turns - turn_ - 1;
    flyable_ = &problem_.lengths.farthest(turn_ + 1, turns_left, attempt_.finish, most_left);
    flyable_along_ =
        one_heading_ ? &problem_.along.farthest(turn_ + 1, turns_left, attempt_.finish, most_left) : nullptr;
    const Departure* departure = problem_.vessel.departure(turn_, fullest);
    cloaked_ = departure != nullptr && departure->cloaked;
    layers_.emplace_back();
}

void Search::finish(const std::vector<Node>& nodes, std::int64_t limit) {
    for (const Node& from : nodes) {
        if (problem_.effort.must_stop(limit)) {
            cut_short_ = true;
            return;
        }
        if (attempt_.finish.empty || from.fuel == 0_kt) {
            arrive_by_running_dry(from);
        } else {
            each_landing(from, problem_.request.destination, [&](const Node& node) { offer(node); });
        }
    }
}

void Search::arrive_by_running_dry(const Node& from) {
    for (const Position cell : problem_.entrances(problem_.request.destination)) {
        for (const Hop* hop : moves().making(space_.way(from.at, cell))) {
            offer(order_from(from, {moves().rings()[hop->ring].warp, from.at + hop->waypoint}));
        }
    }
}

std::uint32_t Search::risk_band(double risk) const {
    return static_cast<std::uint32_t>(
        std::ceil(4 * risk / std::max(1e-9, problem_.request.max_risk.value_or(1))));
}

double Search::risk_of(Position from, Offset step, Warp warp) const {
    return problem_.request.max_risk ? mine_risk(problem_.world, {from, step}, warp, cloaked_) : 0;
}

std::optional<Node> Search::node_after(const Node& from, TurnOrder order, const Passage& passage,
                                       std::optional<Kilotons> left) {
    problem_.effort.spend(problem_.request.max_risk ? 4 + std::ssize(problem_.world.game().minefields) / 6
                                                    : 2);
    if (!left || *left < (is_last_turn() ? attempt_.finish.reserve : 1_kt)) {
        return std::nullopt;
    }
    const double risk = either(from.risk, risk_of(from.at, passage.move.step, order.warp));
    if (risk > problem_.request.max_risk.value_or(1)) {
        return std::nullopt;
    }
    const Position end = end_of(problem_.world, from.at, passage);
    // The next turn is prepared as in open space, so what a web takes then is charged here.
    const Kilotons drained = webs_.empty() || is_last_turn() ? 0_kt : web_drain(problem_.world, webs_, end);
    if (drained > 0_kt && drained >= *left) {
        return std::nullopt;
    }
    return Node{.at = end,
                .fuel = *left - drained,
                .order = order,
                .parent = static_cast<int>(&from - layers_[turn_].nodes().data()),
                .changes = turn_ == 0 ? 0 : from.changes + changes_between(from.order, order),
                .stop = from.stop,
                .risk = risk};
}

std::optional<Node> Search::hop_from(const Node& from, const Hop& hop) {
    const FuelTable::Entry price = prices(from)[hop.ring];
    const TurnOrder order{moves().rings()[hop.ring].warp, from.at + hop.waypoint};
    if (price.left < 0_kt) {
        return std::nullopt;
    }
    if (fuel_ == Fuel::MayBeDumped && rings_have_one_price_) {
        return node_after(from, order, {.flight = {.warp = order.warp}, .move = {.step = hop.step}},
                          price.left);
    }
    const Departure* ship = problem_.vessel.departure(turn_, fuel_ == Fuel::Exact ? from.fuel : price.kept);
    if (ship == nullptr) {
        return std::nullopt;
    }
    const Passage passage = travel(problem_.world, *ship, order.warp, hop.waypoint);
    return node_after(from, order, passage, fuel_after_paying(problem_.world, *ship, passage));
}

std::optional<Node> Search::order_from(const Node& from, TurnOrder order) {
    // Mass counts in tens, so dumping more than that never pays.
    const int most_dumped = fuel_ == Fuel::Exact ? 0 : std::min(10, from.fuel.value - 1);
    const bool may_run_dry = is_last_turn() && attempt_.finish.empty;
    const Offset waypoint = space_.way(from.at, order.waypoint);
    std::optional<Node> best;
    for (int dumped = 0; dumped <= std::max(0, most_dumped); ++dumped) {
        const Departure* ship = problem_.vessel.departure(turn_, from.fuel - Kilotons{dumped});
        if (ship == nullptr || order.warp > ship->top_warp) {
            break;
        }
        const Passage passage = travel(problem_.world, *ship, order.warp, waypoint);
        const bool free_without_fuel = ship->fuel == 0_kt && passage.move.needed == 0_kt;
        const auto left = may_run_dry || free_without_fuel
                              ? fuel_after(problem_.world, *ship, passage)
                              : fuel_after_paying(problem_.world, *ship, passage);
        if (!best || (may_run_dry ? best->at != problem_.request.destination : left > best->fuel)) {
            best = node_after(from, order, passage, left);
        }
        // If a ten of mass costs no more than a kiloton, dumping one cannot save two.
        if (!may_run_dry && passage.flight.fuel_factor <= 10'000) {
            break;
        }
    }
    return best;
}

bool Search::is_within_bounds(const Node& node) {
    if (flyable_along_ != nullptr &&
        (*flyable_along_)[node.fuel.value] + pulled_at_most_ < problem_.along_to_go(node.at)) {
        return false;
    }
    const double flyable = still_flyable(node.fuel);
    return std::any_of(stops_.begin(), stops_.end(), [&](const Stop& stop) {
        return stop.rest <= flyable && to_go(space_, node.at, stop) <= flyable;
    });
}

void Search::offer(const std::optional<Node>& node) {
    if (!node) {
        return;
    }
    if (!is_last_turn()) {
        if (is_within_bounds(*node)) {
            keep(*node);
        }
        return;
    }
    const bool surplus = attempt_.finish.empty && fuel_ == Fuel::Exact && node->fuel > 0_kt;
    if (node->at == problem_.request.destination && !surplus) {
        Node arrived = *node;
        arrived.merit = arrived.fuel.value;
        layers_.back().offer({}, arrived);
    }
}

void Search::keep(Node node) {
    node.merit = node.fuel.value;
    const std::uint64_t fuel = fuel_ == Fuel::Exact ? node.fuel.value : 0;
    const std::uint32_t risk = tells_all_risks_apart_
                                   ? std::bit_cast<std::uint32_t>(static_cast<float>(node.risk))
                                   : risk_band(node.risk);
    layers_.back().offer({node.at, fuel << 32 | risk}, node);
}

std::vector<TurnOrder> Search::orders_leading_to(const Node& last) const {
    std::vector<TurnOrder> orders(attempt_.turns);
    const Node* node = &last;
    for (int turn = attempt_.turns - 1; turn >= 0; --turn) {
        orders[turn] = node->order;
        node = &layers_[turn].nodes()[node->parent];
    }
    return orders;
}

} // namespace warpline::routing
