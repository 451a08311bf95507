#include "routing/joining.hpp"

#include "turn/minefields.hpp"

namespace warpline::routing {
namespace {

/// Each leg gets a share of the mine risk by what its straight way has.
std::vector<std::optional<double>> risks_for(const Problem& whole, const std::vector<Part>& parts) {
    const std::optional<double> allowed = whole.terms().max_risk;
    std::vector<std::optional<double>> risks(parts.size());
    if (!allowed) {
        return risks;
    }
    double sum = 0;
    for (std::size_t i = 0; i < risks.size(); ++i) {
        const Path straight{parts[i].from, whole.space().way(parts[i].from, parts[i].to)};
        risks[i] = mine_risk(whole.world(), whole.mines().when_met(), straight, {limits::warp},
                             whole.model().may_cloak());
        sum += *risks[i];
    }
    for (std::optional<double>& risk : risks) {
        risk = sum > 0 ? *allowed * *risk / sum : 0;
    }
    return risks;
}

} // namespace

Terms terms_of_leg(const Problem& whole, Position to, int turns, std::optional<Kilotons> brought) {
    Terms terms = whole.terms();
    terms.most_load.reset();
    terms.stops.clear();
    terms.fastest_only = false;
    terms.fixed_fuel = false;
    terms.max_turns = turns;
    terms.destination = to;
    if (brought) {
        terms.reserve = *brought;
        terms.arrive_empty = false;
    }
    return terms;
}

std::optional<Schedule> joined_legs(const Problem& whole, const std::vector<Part>& parts,
                                    const SolveLeg& solve) {
    const std::vector<std::optional<double>> risks = risks_for(whole, parts);
    Schedule joined;
    std::optional<Kilotons> brought;
    for (std::size_t i = parts.size(); i-- > 0;) {
        const Part& part = parts[i];
        Terms terms = terms_of_leg(whole, part.to, part.turns, brought);
        terms.max_risk = risks[i];
        if (i == 0 && whole.terms().fixed_fuel) {
            terms.fixed_fuel = true;
            terms.most_load = whole.loads().high;
        }
        const std::optional<Schedule> leg = solve(i, terms);
        if (!leg) {
            return std::nullopt;
        }
        if (i > 0) {
            joined.stops[part.turn] = {part.from, leg->load, part.is_from_the_players_stop};
            brought = std::max(1_kt, leg->load - part.stock);
        }
        for (const auto& [turn, stop] : leg->stops) {
            joined.stops[part.turn + turn] = stop;
        }
        joined.load = leg->load;
        joined.strides.insert(joined.strides.begin(), leg->strides.begin(), leg->strides.end());
    }
    return joined;
}

} // namespace warpline::routing
