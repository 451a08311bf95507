#include "routing/mine_bound.hpp"

#include "turn/minefields.hpp"

namespace warpline::routing {

bool straight_is_too_risky(const Problem& problem) {
    const Terms& terms = problem.terms();
    return terms.max_risk &&
           terms.is_too_risky(mine_risk(problem.world(), problem.mines().when_met(),
                                        {problem.start(), problem.way()}, {1}, problem.model().may_cloak()));
}

bool straight_is_barred(const Problem& problem) {
    return straight_is_too_risky(problem) || problem.model().perils().bars({problem.start(), problem.way()});
}

bool straight_meets_an_obstacle(const Problem& problem) {
    const std::vector<Circle>& obstacles = problem.model().perils().obstacles();
    return std::any_of(obstacles.begin(), obstacles.end(), [&](const Circle& obstacle) {
        return touches(problem.space(), {problem.start(), problem.way()}, obstacle.centre,
                       obstacle.radius.value);
    });
}

bool every_way_is_too_risky(const Problem& problem) {
    if (!straight_is_too_risky(problem) ||
        (!problem.terms().shuns_cleared_mines && !problem.model().sites_of_clearing(false).empty())) {
        return false;
    }
    const World& world = problem.world();
    const Space& space = world.space();
    const double pull = world.rules().well.radius();
    double unhurt = 1;
    for (const MinedArea& field : problem.mines().least()) {
        const double from_start = length(space.way(field.centre, problem.start()));
        const double from_goal = length(space.way(field.centre, problem.destination()));
        // The ship has to cover the rings between the two, as far as they lie inside, less what wells may
        // pull it.
        double inside =
            std::min(field.radius, std::max(from_start, from_goal)) - std::min(from_start, from_goal);
        for (auto planet = world.game().planets.begin(); inside > 0 && planet != world.game().planets.end();
             ++planet) {
            const double out = length(space.way(field.centre, planet->position));
            inside -= out <= field.radius + pull && out >= std::min(from_start, from_goal) - pull ? pull : 0;
        }
        unhurt *= std::pow(1 - hit_chance_per_light_year(field, {1}, problem.model().may_cloak()),
                           std::max(0.0, inside - 1e-3));
    }
    return problem.terms().is_too_risky(1 - unhurt);
}

} // namespace warpline::routing
