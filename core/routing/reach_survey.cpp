#include "routing/reach_survey.hpp"

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "routing/checking.hpp"
#include "routing/front.hpp"
#include "trips/what_if.hpp"

namespace warpline {
namespace {

void check_question(const World& world, const ReachQuestion& question) {
    const bool ends_empty = question.options.arrive_empty || question.options.victims;
    if (ends_empty && (!question.fuel_is_known || question.foreign != nullptr)) {
        reject("--fuel is missing: where a ship arrives empty depends on the fuel aboard");
    }
    if (question.turns && world.game().planets.empty()) {
        reject("--turns lists planets, so it needs a game with its map; route answers for one point");
    }
    if (question.turns && ends_empty) {
        reject("--turns does not go with arriving empty; route --arrive-empty does");
    }
}

class TargetSearch {
public:
    TargetSearch(const World& world, Ship ship, const ReachSurvey& survey, const ReachQuestion& question)
        : world_(world), ship_(std::move(ship)), survey_(survey), turns_(question.turns.value_or(1)),
          top_warp_(question.options.warp.value_or(Warp{limits::warp})),
          farthest_(turns_ * (full_reach(top_warp_, ship_.can(Ability::Gravitonic)).value + 2 +
                              world.longest_pull())) {}

    Targets among(std::vector<Target> candidates) {
        std::vector<Verdict> verdicts(candidates.size(), Verdict::NoneExists);
        std::vector<std::size_t> farther;
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            Target& target = candidates[i];
            if (const ReachCell* cell = survey_.reach.find(target.at)) {
                target.first_order = {cell->warp, cell->waypoint};
                target.friendly_code = new_code(survey_.changes, ship_.id);
                target.fuel_left = cell->fuel_left;
                verdicts[i] = Verdict::Found;
            } else if (turns_ > 1 && length(world_.space().way(ship_.position, target.at)) <= farthest_) {
                farther.push_back(i);
            }
        }
        in_parallel(farther.size(), [&](std::size_t i, unsigned worker) {
            verdicts[farther[i]] = search(candidates[farther[i]], models_[worker]);
        });
        Targets targets;
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            targets.complete = targets.complete && verdicts[i] != Verdict::GaveUp;
            if (verdicts[i] == Verdict::Found) {
                targets.found.push_back(std::move(candidates[i]));
            }
        }
        std::stable_sort(targets.found.begin(), targets.found.end(),
                         [](const Target& a, const Target& b) { return a.turns < b.turns; });
        return targets;
    }

private:
    using Verdict = RouteFront::Verdict;

    Verdict search(Target& target, std::optional<routing::ShipModel>& model) const {
        if (!model) {
            model.emplace(world_, ship_, top_warp_, Perils::Avoids::Death, farthest_);
        }
        const SearchControl brief{.node_budget = 1'000'000};
        routing::Effort effort(brief);
        routing::Problem problem(*model, {ship_.position},
                                 {.destination = target.at,
                                  .max_turns = turns_,
                                  .fixed_fuel = true,
                                  .top_warp = top_warp_,
                                  .fastest_only = true},
                                 effort);
        const routing::Findings findings = one_tank_front(problem);
        if (findings.found.empty()) {
            return findings.unproven == Unproven{} ? Verdict::NoneExists : Verdict::GaveUp;
        }
        const std::optional<Route> route = replayed(problem, findings.found.front().course);
        if (!route) {
            return Verdict::GaveUp;
        }
        target.turns = route->trip.turn_count();
        target.first_order = {route->orders.front().warp, route->orders.front().waypoint};
        target.friendly_code = new_code(model->party().changes(), ship_.id);
        target.fuel_left = route->trip.last().fuel_left;
        return Verdict::Found;
    }

    const World& world_;
    Ship ship_;
    const ReachSurvey& survey_;
    int turns_;
    Warp top_warp_;
    double farthest_;
    std::array<std::optional<routing::ShipModel>, most_workers> models_;
};

std::vector<Target> planets_as_targets(const World& world, Position start, bool only_own) {
    std::vector<Target> planets;
    for (const Planet& planet : world.game().planets) {
        const bool own = planet.owner != 0 && planet.owner == world.game().player;
        if (planet.position != start && (own || !only_own)) {
            planets.push_back({planet.id, planet.name, planet.position});
        }
    }
    return planets;
}

std::vector<Target> own_ships_as_targets(const World& world) {
    Turn turn(world, world.game().ships);
    turn.play();
    std::vector<Target> ships;
    for (const ShipTurn& each : turn.ships()) {
        ships.push_back({each.ship.id, each.ship.name, each.record.end});
    }
    return ships;
}

ReachSurvey survey_foreign_ship(const World& world, const Contact& contact, const ReachQuestion& question) {
    ReachSurvey survey{worst_case_reach(world, contact, question.options.warp)};
    TargetSearch search(world, worst_case_ship(world, contact), survey, question);
    survey.planets = search.among(planets_as_targets(world, contact.position, true));
    survey.ships = search.among(own_ships_as_targets(world));
    survey.doubts.add(Doubt::WorstCase);
    survey.doubts.add_if(world.game().map_missing, Doubt::NoMap);
    survey.doubts.add_if(world.game().wrong_map, Doubt::WrongMap);
    return survey;
}

} // namespace

ReachSurvey survey_reach(const World& world, const Ship& ship, const ReachQuestion& question) {
    check_question(world, question);
    if (question.foreign != nullptr) {
        return survey_foreign_ship(world, *question.foreign, question);
    }
    const Ship flying = question.fuel_is_known ? ship : with_free_flight(ship);
    ReachSurvey survey{reach(world, flying, question.options),
                       reaching_party(world, flying, question.options).changes()};
    survey.planets =
        TargetSearch(world, flying, survey, question).among(planets_as_targets(world, ship.position, false));
    survey.doubts = doubts_about_reach(world, flying, survey.reach, question.options);
    return survey;
}

} // namespace warpline
