// Works back from the destination, and only for the stops and turns that are asked about.
//
// Why the figures for a proof are bounds: a lighter ship burns no more, so a leg burns at least what it does
// with the least load that leaves what the next stop lacks. Legs add up, a stop gives no more than it has,
// and a tank holds no more than its size.

#include "routing/stop_table.hpp"

#include "routing/budget.hpp"

namespace warpline::routing {
namespace {

/// More ways from one stop than this hardly ever differ by more than a kiloton.
constexpr std::size_t most_labels = 4;

/// The tables for a longer leg take too long, and its proof would fail anyway.
constexpr int most_turns_of_exact_carrying = 16;

/// The first may only have had too few turns.
constexpr int most_failed_leaps = 2;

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
    const Position at = map_.places()[place].at;
    const bool is_a_base = map_.places()[place].is_a_base;
    if (use_ == Use::Proof) {
        return is_a_base ? std::max(account_.most_on_planet(at),
                                    problem_.space().planet_at(at)->surface.value_or(Stock{}).fuel)
                         : account_.most_on_planet(at);
    }
    if (problem_.model().perils().has_a_storm_at(at, problem_.origin().turn + turn)) {
        return 0_kt;
    }
    const Kilotons spare = account_.on_planet(at, problem_.origin().turn + turn);
    const Kilotons filled = std::min(problem_.model().ship().design.tank, account_.always_on_planet(at));
    return is_a_base && filled > spare ? 0_kt : spare; // the base would give what another ship counts on
}

double StopTable::way_of(const Link& link) {
    const auto learnt = learnt_ways_.find({link.from, link.to});
    return learnt != learnt_ways_.end() ? learnt->second : map_.way(link.from, link.to);
}

/// A base fills the tank whether the ship needs that or not, and fixed fuel is aboard anyway.
Kilotons StopTable::least_aboard(int place) const {
    const Ship& ship = problem_.model().ship();
    if (map_.places()[place].is_a_base) {
        return std::min(ship.design.tank, account_.always_on_planet(map_.places()[place].at) + 1_kt);
    }
    return place == StopMap::start ? problem_.loads().low : 0_kt;
}

StopTable::Price& StopTable::price_of(const Link& link) {
    std::vector<Price>& by_turns =
        prices_[(epoch(link.turn) * map_.size() + link.from) * map_.size() + link.to];
    by_turns.resize(std::max<std::size_t>(by_turns.size(), link.turns + 1));
    Price& price = by_turns[link.turns];
    if (std::exchange(price.is_known, true)) {
        return price;
    }
    price.load = map_.least_load(way_of(link), link.turn, link.turns, map_.least_finish(link.to));
    const bool may_leap = use_ == Use::Guide && !problem_.leaps().empty() &&
                          failed_leaps_[{link.from, link.to}] < most_failed_leaps;
    const auto leaping =
        may_leap ? map_.load_with_leaps(link.from, link.to, link.turn, link.turns) : std::nullopt;
    if (leaping && (!price.load || leaping->load < *price.load)) {
        price.load = leaping->load;
        price.has_chunnel = leaping->has_chunnel;
    } else if (price.load && problem_.terms().fixed_fuel && least_aboard(link.from) > *price.load) {
        price.laden_burn = map_.least_burn(way_of(link), link.turn, link.turns, least_aboard(link.from));
    }
    return price;
}

void StopTable::Price::note_load(Kilotons brought, Kilotons needed) {
    if (!loads) {
        loads = std::make_unique<std::map<Kilotons, Kilotons>>();
    }
    (*loads)[brought] = needed;
}

/// Fuel that is only carried along burns some too. A guide guesses how much, and a proof counts only what it
/// has looked up.
Kilotons StopTable::load_to_bring(const Price& price, Kilotons brought) const {
    const Kilotons least = price.load.value();
    const Kilotons carried = brought - 1_kt;
    if (use_ == Use::Guide) {
        const std::int64_t mass = (problem_.model().ship().dry_mass() + least).value + 1;
        return least + carried + Kilotons{static_cast<int>(carried.value * std::int64_t{least.value} / mass)};
    }
    Kilotons load = least + carried;
    if (!price.loads) {
        return load;
    }
    for (auto known = price.loads->begin(); known != price.loads->end() && known->first <= brought; ++known) {
        load = std::max(load, known->second + brought - known->first);
    }
    return load;
}

void StopTable::look_up_carrying(const Link& link, Kilotons brought) {
    Price& price = price_of(link);
    if (brought == 1_kt || link.turns > most_turns_of_exact_carrying ||
        (price.loads && price.loads->contains(brought)) || map_.has_enough_tables()) {
        return;
    }
    if (const std::optional<Kilotons> load =
            map_.least_load(way_of(link), link.turn, link.turns, {brought})) {
        price.note_load(brought, *load);
    } else {
        price.fails_from = std::min(price.fails_from, brought);
    }
}

/// The way on by this link, and then by `rest` unless it leads to the destination. None if the ship cannot
/// set out with enough.
std::optional<StopTable::Label> StopTable::label_by(const Link& link, const Label* rest, Kilotons most_load,
                                                    Kilotons in_stock) {
    const Price& price = price_of(link);
    const Kilotons brought = rest != nullptr ? rest->to_bring : 1_kt;
    const bool had_a_chunnel = rest != nullptr && rest->has_chunnel;
    if (!price.load || brought >= price.fails_from || (price.has_chunnel && had_a_chunnel)) {
        return std::nullopt;
    }
    const Kilotons load = load_to_bring(price, brought);
    if (load > most_load) {
        return std::nullopt;
    }
    Label label{load, {}, price.has_chunnel || had_a_chunnel, link.to, link.turns, rest};
    // What a ship gains on one leg can pay for the next, so there a proof counts the first leg alone.
    const bool adds_up = use_ == Use::Guide || !gains_fuel_;
    if (adds_up) {
        const Kilotons left = rest != nullptr ? brought : map_.least_finish(link.to).reserve;
        const Kilotons burn = std::max(load - left, price.laden_burn.value_or(load - left));
        label.fuel = burn + (rest != nullptr ? rest->fuel : left);
    }
    if (link.from != StopMap::start) {
        label.to_bring = adds_up ? std::max(1_kt, load - in_stock) : 1_kt;
    }
    // All that a base gives counts in the cost of a load, needed or not.
    if (!problem_.terms().fixed_fuel) {
        label.fuel = std::max(label.fuel, least_aboard(link.from));
    }
    return label;
}

std::vector<StopTable::Label> StopTable::ways_on(int from, int turn, int turns_left, Kilotons most_load) {
    const Kilotons in_stock = from != StopMap::start ? stock(from, turn) : 0_kt;
    std::vector<Label> kept;
    const auto offer = [&](const Link& link, const Label* rest) {
        std::optional<Label> label = label_by(link, rest, most_load, in_stock);
        const auto is_wanted = [&] {
            return label &&
                   std::ranges::none_of(kept, [&](const Label& other) { return other.beats(*label); });
        };
        if (use_ == Use::Proof && rest != nullptr && is_wanted()) {
            look_up_carrying(link, rest->to_bring);
            label = label_by(link, rest, most_load, in_stock);
        }
        if (is_wanted()) {
            keep(kept, *label);
        }
    };
    const std::vector<StopMap::Place>& places = map_.places();
    if (from != StopMap::start) {
        offer({from, StopMap::destination, turn, turns_left}, nullptr);
    }
    for (int to = StopMap::destination + 1; to < map_.size(); ++to) {
        const bool is_a_wait = places[to].at == places[from].at;
        if ((is_a_wait && use_ == Use::Guide) || places[to].from_start + places[to].rest > limits_.way ||
            places[from].from_start + map_.way(from, to) + places[to].rest > limits_.way) {
            continue;
        }
        problem_.effort().spend(1 + turns_left / budget::links_per_node);
        for (int turns = 1; turns < turns_left; ++turns) {
            const Link link{from, to, turn, turns};
            if (const std::optional<Kilotons> load = price_of(link).load; !load || *load > most_load) {
                continue;
            }
            for (const Label& rest : labels(to, turn + turns, turns_left - turns)) {
                if (use_ == Use::Proof || !rest.leads_to(from)) {
                    offer(link, &rest);
                }
            }
        }
    }
    return kept;
}

void StopTable::keep(std::vector<Label>& kept, const Label& label) const {
    std::erase_if(kept, [&](const Label& other) { return label.beats(other); });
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
    const bool is_of_use =
        (use_ == Use::Proof || stock(stop, turn) > 0_kt) && !problem_.effort().must_stop(limits_.effort);
    std::vector<Label> kept =
        is_of_use ? ways_on(stop, turn, turns_left, problem_.model().most_fuel()) : std::vector<Label>();
    return by_turns[turns_left].emplace(std::move(kept));
}

std::optional<Chain> StopTable::best(int turns, Limits limits) {
    // The labels serve the next numbers of turns too, unless those allow a longer way.
    constexpr double room_to_grow = 1.03;
    if (limits.way > limits_.way) {
        forget_labels();
        limits_.way = room_to_grow * limits.way;
    }
    limits_.effort = limits.effort;
    const std::vector<Label> from_the_start = ways_on(StopMap::start, 0, turns, limits.load);
    if (problem_.effort().must_stop(limits.effort)) {
        forget_labels(); // they are incomplete
        return std::nullopt;
    }
    if (from_the_start.empty()) {
        return std::nullopt;
    }
    Chain chain{.fuel = from_the_start.front().fuel};
    for (const Label* label = &from_the_start.front(); label != nullptr; label = label->rest) {
        const Link before = chain.links.empty() ? Link{.to = StopMap::start} : chain.links.back();
        chain.links.push_back({before.to, label->next, before.turn + before.turns, label->turns});
        chain.brought.push_back(label->rest != nullptr ? label->rest->to_bring : 1_kt);
    }
    return chain;
}

bool StopTable::learn(const Link& link, Kilotons left, std::optional<Kilotons> load) {
    Price& price = price_of(link);
    if (!price.load || left >= price.fails_from || (load && *load <= load_to_bring(price, left))) {
        return false;
    }
    if (!load) {
        price.fails_from = left;
    } else if (use_ == Use::Guide) {
        *price.load += *load - load_to_bring(price, left);
    } else {
        price.note_load(left, *load);
    }
    forget_labels();
    return true;
}

bool StopTable::learn_burn(const Link& link, Kilotons burn) {
    std::optional<Kilotons>& known = price_of(link).laden_burn;
    if (known >= burn) {
        return false;
    }
    known = burn;
    forget_labels();
    return true;
}

void StopTable::forget_prices(int from, int to) {
    for (int epoch = 0; epoch <= last_change_; ++epoch) {
        prices_[(epoch * map_.size() + from) * map_.size() + to].clear();
    }
    forget_labels();
}

void StopTable::learn_way(int from, int to, double way) {
    if (learnt_ways_.emplace(std::pair(from, to), way).second) {
        forget_prices(from, to);
    }
}

void StopTable::learn_of_a_failed_leap(int from, int to) {
    if (++failed_leaps_[{from, to}] == most_failed_leaps) {
        forget_prices(from, to);
    }
}

} // namespace warpline::routing
