#include "routing/depots.hpp"

#include "routing/mine_bound.hpp"
#include "routing/orbit_graph.hpp"

namespace warpline::routing {
namespace {

/// The fewest turns, if the tank could be filled at each depot.
class DepotHopping {
public:
    DepotHopping(Problem& problem, int most_turns) : problem_(problem), most_turns_(most_turns) {}

    bool arrives_in_time() {
        std::vector<std::pair<int, Position>> open;
        std::map<Position, double> ways = problem_.wells().ways_from_start();
        for (const Planet& planet : problem_.world().game().planets) {
            if (is_depot(problem_, planet)) {
                open.emplace_back(turns_for(ways, planet.position, true), planet.position);
            }
        }
        while (!open.empty()) {
            std::iter_swap(std::min_element(open.begin(), open.end()), open.end() - 1);
            const auto [turns, depot] = open.back();
            open.pop_back();
            if (turns >= most_turns_) {
                return false;
            }
            ways = WellGuide(problem_.world(), depot, problem_.destination()).ways_from_start();
            if (turns + turns_for(ways, problem_.destination(), false) <= most_turns_) {
                return true;
            }
            for (auto& [its_turns, other] : open) {
                its_turns = std::min(its_turns, turns + turns_for(ways, other, false));
            }
        }
        return false;
    }

private:
    int turns_for(const std::map<Position, double>& ways, Position to, bool from_start) {
        const bool to_destination = to == problem_.destination();
        const std::vector<double>& ranges = ranges_for(from_start, to_destination);
        return static_cast<int>(std::lower_bound(ranges.begin(), ranges.end(), ways.at(to)) -
                                ranges.begin()) +
               1;
    }

    /// How far a leg gets in no more than 1, 2, ... turns.
    const std::vector<double>& ranges_for(bool from_start, bool to_destination) {
        std::vector<double>& ranges = ranges_[{from_start, to_destination}];
        const Attempt whole = problem_.attempt(1, problem_.costs().high);
        const Kilotons load = from_start ? whole.load : problem_.model().most_fuel();
        const int last_stage = problem_.stage(most_turns_);
        for (int turns = static_cast<int>(ranges.size()) + 1; turns <= most_turns_; ++turns) {
            double range = ranges.empty() ? DistanceBound::nowhere : ranges.back();
            for (int turn = from_start ? 0 : 1; turn <= (from_start ? 0 : std::max(1, last_stage)); ++turn) {
                const double flown = problem_.flyable(
                    {turn + turns, load, to_destination ? whole.finish : Finish{1_kt}}, turn, load);
                range = std::max(range, flown);
            }
            ranges.push_back(range);
        }
        return ranges;
    }

    Problem& problem_;
    int most_turns_;
    std::map<std::pair<bool, bool>, std::vector<double>> ranges_;
};

} // namespace

bool is_depot(const Problem& problem, const Planet& planet) {
    return planet.owner == problem.world().game().player && planet.surface && planet.surface->fuel > 0_kt &&
           planet.position != problem.start() && !problem.model().perils().unloads_at(planet.position) &&
           planet.position != problem.destination();
}

bool refuelling_may_help(Problem& problem, int most_turns) {
    const Coverage& coverage = problem.coverage(most_turns);
    if (coverage.geometry_holds && (problem.fewest_turns() > most_turns || every_way_is_too_risky(problem))) {
        return false;
    }
    if (!coverage.uncovered.empty()) {
        return true;
    }
    if (!problem.request().orbit) {
        return DepotHopping(problem, most_turns).arrives_in_time();
    }
    for (int turns = problem.fewest_turns(); turns <= most_turns; ++turns) {
        const Attempt attempt = problem.attempt(turns, problem.costs().high);
        if (const auto need = problem.orbits().need(0, 0, attempt, true);
            need && need->fuel <= attempt.load) {
            return true;
        }
    }
    return false;
}

} // namespace warpline::routing
