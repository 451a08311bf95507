// Works back from the destination, and only for the stops and turns that are asked about.
//
// Why the figures for a proof are bounds: a lighter ship burns no more, so a leg burns at least what it does
// with the least load that leaves 1 kt. Legs add up, a stop gives no more than it has, and a tank holds no
// more than its size.

#include "routing/stop_table.hpp"

#include "routing/budget.hpp"

namespace warpline::routing {
namespace {

/// More ways from one stop than this hardly ever differ by more than a kiloton.
constexpr std::size_t most_labels = 4;

/// For so many turns enemies and storms make a leg depend on when it is flown.
constexpr int turns_of_moving_perils = 12;

} // namespace

StopTable::StopTable(Problem& problem, StopMap& map, const FuelAccount& account, Use use)
    : problem_(problem), map_(map), account_(account), use_(use),
      gains_fuel_(problem.model().may_undergo({Effect::GainsFuel})),
      last_change_(
          std::max({1, problem.stage(limits::route_turns), use == Use::Guide ? account.steady_from() : 0,
                    use == Use::Guide && (problem.terms().safe || problem.model().perils().has_storms())
                        ? turns_of_moving_perils
                        : 0})),
      prices_(static_cast<std::size_t>(last_change_ + 1) * map.size() * map.size()),
      labels_(static_cast<std::size_t>(last_change_ + 1) * map.size()) {}

Kilotons StopTable::stock(int place, int turn) const {
    const auto& [at, is_a_base] = map_.places()[place];
    if (use_ == Use::Proof) {
        return is_a_base ? std::max(account_.most_on_planet(at),
                                    problem_.space().planet_at(at)->surface.value_or(Stock{}).fuel)
                         : account_.most_on_planet(at);
    }
    const Kilotons spare = account_.on_planet(at, problem_.origin().turn + turn);
    const Kilotons filled = std::min(problem_.model().ship().design.tank, account_.always_on_planet(at));
    return is_a_base && filled > spare ? 0_kt : spare; // the base would give what another ship counts on
}

StopTable::Price& StopTable::price_of(const Link& link) {
    std::vector<std::optional<Price>>& by_turns =
        prices_[(epoch(link.turn) * map_.size() + link.from) * map_.size() + link.to];
    by_turns.resize(std::max<std::size_t>(by_turns.size(), link.turns + 1));
    std::optional<Price>& price = by_turns[link.turns];
    if (!price) {
        const auto learnt = learnt_ways_.find({link.from, link.to});
        const double way = learnt != learnt_ways_.end() ? learnt->second : map_.way(link.from, link.to);
        problem_.effort().spend(budget::edge);
        price = {map_.least_load(way, link.turn, link.turns, link.to == StopMap::destination)};
        const auto leaping = use_ == Use::Guide
                                 ? map_.load_with_leaps(link.from, link.to, link.turn, link.turns)
                                 : std::nullopt;
        if (leaping && (!price->load || leaping->load < *price->load)) {
            price = {leaping->load, leaping->has_chunnel};
        }
    }
    return *price;
}

/// Fuel that is only carried along burns some too, which a proof leaves out.
Kilotons StopTable::load_to_leave(Kilotons least_load, Kilotons left) const {
    const Kilotons carried = left - 1_kt;
    const std::int64_t mass = (problem_.model().ship().dry_mass() + least_load).value + 1;
    const Kilotons for_carrying{
        use_ == Use::Guide ? static_cast<int>(carried.value * std::int64_t{least_load.value} / mass) : 0};
    return least_load + carried + for_carrying;
}

/// None if the ship cannot set out with enough.
std::optional<Kilotons> StopTable::burn_on(const Link& link, const Label& rest, Kilotons most_load) {
    const Price& price = price_of(link);
    if (!price.load || rest.to_bring >= price.fails_from || (price.has_chunnel && rest.has_chunnel)) {
        return std::nullopt;
    }
    const Kilotons load = load_to_leave(*price.load, rest.to_bring);
    return load <= most_load ? std::optional(load - rest.to_bring) : std::nullopt;
}

/// Calls `visit` with each label that the place could have, and the load that it takes.
template <typename Visit>
void StopTable::each_way_on(int from, int turn, int turns_left, Kilotons most_load, const Visit& visit) {
    if (const Price price =
            from != StopMap::start ? price_of({from, StopMap::destination, turn, turns_left}) : Price{};
        price.load) {
        visit(Label{*price.load, {}, price.has_chunnel, StopMap::destination, turns_left}, *price.load);
    }
    problem_.effort().spend(map_.size() * turns_left / budget::links_per_node);
    for (int to = StopMap::destination + 1; to < map_.size(); ++to) {
        const bool is_a_wait = map_.places()[to].at == map_.places()[from].at;
        for (int turns = 1; turns < turns_left && (use_ == Use::Proof || !is_a_wait); ++turns) {
            const Link link{from, to, turn, turns};
            if (const std::optional<Kilotons> load = price_of(link).load; !load || *load > most_load) {
                continue;
            }
            for (const Label& rest : labels(to, turn + turns, turns_left - turns)) {
                const auto comes_back = [&] {
                    const Label* label = &rest;
                    while (label != nullptr && label->next != from) {
                        label = label->rest;
                    }
                    return label != nullptr;
                };
                if (const std::optional<Kilotons> burn = burn_on(link, rest, most_load);
                    burn && (use_ == Use::Proof || !comes_back())) {
                    const bool has_chunnel = rest.has_chunnel || price_of(link).has_chunnel;
                    const Kilotons load = *burn + rest.to_bring;
                    const bool adds_up = use_ == Use::Guide || !gains_fuel_;
                    visit(Label{adds_up ? *burn + rest.fuel : load, {}, has_chunnel, to, turns, &rest}, load);
                }
            }
        }
    }
}

void StopTable::keep(std::vector<Label>& kept, const Label& label) const {
    const auto beats = [](const Label& a, const Label& b) {
        return a.fuel <= b.fuel && a.to_bring <= b.to_bring && (!a.has_chunnel || b.has_chunnel);
    };
    if (std::ranges::any_of(kept, [&](const Label& other) { return beats(other, label); })) {
        return;
    }
    std::erase_if(kept, [&](const Label& other) { return beats(label, other); });
    kept.insert(std::ranges::upper_bound(kept, label.fuel, {}, &Label::fuel), label);
    if (kept.size() > most_labels) {
        // The cheapest and the one that needs the least brought along both stay. A proof may lose nothing.
        if (use_ == Use::Proof) {
            kept[1].to_bring = kept[2].to_bring;
        }
        kept.erase(kept.begin() + 2);
    }
}

const std::vector<StopTable::Label>& StopTable::labels(int stop, int turn, int turns_left) {
    auto& by_turns = labels_[epoch(turn) * map_.size() + stop];
    by_turns.resize(std::max<std::size_t>(by_turns.size(), turns_left + 1));
    if (by_turns[turns_left]) {
        return *by_turns[turns_left];
    }
    const Kilotons tank = problem_.model().ship().design.tank;
    const Kilotons there = stock(stop, turn);
    const auto& [at, is_a_base] = map_.places()[stop];
    // All that a base gives counts in the cost of a load, needed or not.
    const bool is_filled = is_a_base && !problem_.terms().fixed_fuel;
    const Kilotons least = is_filled ? std::min(tank, account_.always_on_planet(at) + 1_kt) : 0_kt;
    std::vector<Label> kept;
    if ((there > 0_kt || use_ == Use::Proof) && !problem_.effort().must_stop(limit_)) {
        each_way_on(stop, turn, turns_left, problem_.model().most_fuel(), [&](Label label, Kilotons load) {
            label.to_bring = use_ == Use::Proof && gains_fuel_ ? 1_kt : std::max(1_kt, load - there);
            label.fuel = std::max(label.fuel, least);
            keep(kept, label);
        });
    }
    return by_turns[turns_left].emplace(std::move(kept));
}

std::optional<Chain> StopTable::best(int turns, Kilotons most_load, std::int64_t limit) {
    limit_ = limit;
    const Terms& terms = problem_.terms();
    std::optional<Label> best;
    each_way_on(StopMap::start, 0, turns, most_load, [&](Label label, Kilotons load) {
        // With the fuel aboard the first leg is flown heavier than it need be.
        const Kilotons burn = load - label.rest->to_bring;
        if (terms.fixed_fuel && label.fuel < best.value_or(Label{{limits::mass}}).fuel) {
            const auto laden =
                problem_.least_burn(label.turns, map_.way(StopMap::start, label.next), most_load);
            label.fuel += std::max(laden.value_or(burn), burn) - burn;
        }
        best = !best || label.fuel < best->fuel ? label : best;
    });
    if (problem_.effort().must_stop(limit)) {
        labels_.assign(labels_.size(), {}); // they are incomplete
        return std::nullopt;
    }
    if (!best) {
        return std::nullopt;
    }
    Chain chain{.fuel = best->fuel};
    for (const Label* label = &*best; label != nullptr; label = label->rest) {
        const Link before = chain.links.empty() ? Link{.to = StopMap::start} : chain.links.back();
        chain.links.push_back({before.to, label->next, before.turn + before.turns, label->turns});
    }
    return chain;
}

void StopTable::learn(const Link& link, Kilotons left, std::optional<Kilotons> load) {
    Price& price = price_of(link);
    if (!load && left > 1_kt) {
        price.fails_from = std::min(price.fails_from, left);
    } else if (!load) {
        price.load.reset();
    } else if (price.load && *load > load_to_leave(*price.load, left)) {
        *price.load += *load - load_to_leave(*price.load, left);
    } else {
        return;
    }
    labels_.assign(labels_.size(), {});
}

void StopTable::learn_way(int from, int to, double way) {
    if (learnt_ways_.emplace(std::pair(from, to), way).second) {
        for (int epoch = 0; epoch <= last_change_; ++epoch) {
            prices_[(epoch * map_.size() + from) * map_.size() + to].clear();
        }
        labels_.assign(labels_.size(), {});
    }
}

} // namespace warpline::routing
