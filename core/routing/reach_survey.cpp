#include "routing/reach_survey.hpp"

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "routing/route_search.hpp"
#include "trips/what_if.hpp"

namespace warpline {
namespace {

void check_question(const World& world, const ReachQuestion& question) {
    const bool ends_empty = question.options.arrive_empty || question.options.victims;
    if (ends_empty && (!question.fuel_is_known || question.foreign != nullptr)) {
        reject("{} is missing: where a ship arrives empty depends on the fuel aboard", "fuel"_field);
    }
    if (question.turns && world.game().planets.empty()) {
        reject("{} lists planets, so it needs a game with its map; route answers for one point",
               "turns"_field);
    }
    if (question.turns && ends_empty) {
        reject("{} does not go with arriving empty; route {} does", "turns"_field, "arrive_empty"_field);
    }
}

void sort_by_turns(std::vector<Target>& targets) {
    std::stable_sort(targets.begin(), targets.end(),
                     [](const Target& a, const Target& b) { return a.turns < b.turns; });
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
        sort_by_turns(targets.found);
        return targets;
    }

private:
    Verdict search(Target& target, std::optional<routing::ShipModel>& model) const {
        if (!model) {
            model.emplace(world_, ship_, top_warp_, Perils::Avoids::Death, farthest_);
        }
        const Terms terms{.destination = target.at,
                          .max_turns = turns_,
                          .fixed_fuel = true,
                          .top_warp = top_warp_,
                          .fastest_only = true};
        const Answer answer = routing::search_routes(*model, terms, {}, account_, {.node_budget = 1'000'000});
        if (!answer.options.empty()) {
            const Option& route = answer.options.front();
            target.turns = route.turns();
            target.first_order = route.course().steps.front().steering;
            target.friendly_code = route.course().steps.front().friendly_code;
            target.fuel_left = route.trip().last().fuel_left;
        }
        return answer.verdict;
    }

    const World& world_;
    Ship ship_;
    FuelAccount account_{world_, {ship_.id}};
    const ReachSurvey& survey_;
    int turns_;
    Warp top_warp_;
    double farthest_;
    std::array<std::optional<routing::ShipModel>, most_workers> models_;
};

std::vector<Target> planets_as_targets(const World& world, Position start) {
    std::vector<Target> planets;
    for (const Planet& planet : world.game().planets) {
        if (planet.position != start) {
            planets.push_back({planet.id, planet.name, planet.position});
        }
    }
    return planets;
}

/// The search adds the first order, where a flight or one jump gets there as soon.
Targets targets_of_threats(const std::vector<Threatened>& threatened, TargetSearch& search) {
    std::map<int, Target> by_id;
    std::vector<Target> with_orders;
    for (const Threatened& each : threatened) {
        const Approach by = each.attackers.front().by;
        by_id[each.id] = {
            .id = each.id, .name = each.name, .at = each.position(), .turns = each.turns(), .by = by};
        if (by == Approach::Flight || each.turns() == 1) {
            with_orders.push_back({each.id, each.name, each.position()});
        }
    }
    for (const Target& found : search.among(std::move(with_orders)).found) {
        Target& target = by_id[found.id];
        target.first_order = found.turns <= target.turns ? found.first_order : std::nullopt;
    }
    Targets targets;
    for (auto& [id, target] : by_id) {
        targets.found.push_back(std::move(target));
    }
    sort_by_turns(targets.found);
    return targets;
}

ReachSurvey survey_foreign_ship(const World& world, const Contact& contact, const ReachQuestion& question) {
    const std::optional<Warp> warp = question.options.warp;
    const ThreatReport threats =
        find_threats(world, {question.turns.value_or(1), {&contact}, warp.value_or(Warp{limits::warp})});
    ReachSurvey survey{.reach = worst_case_reach(world, contact, warp), .doubts = threats.doubts};
    TargetSearch search(world, worst_case_ship(world, contact), survey, question);
    survey.planets = targets_of_threats(threats.planets, search);
    survey.ships = targets_of_threats(threats.ships, search);
    // Whatever warp is asked about, the threats have the cells of warp 1 too.
    const Ship ship = worst_case_ship(world, contact);
    const std::optional<Reach> creeping =
        warp > Warp{1} ? std::optional(reach(world, ship, {Warp{1}})) : std::nullopt;
    for (const Position at : threats.cells.front().cells()) {
        if (survey.reach.find(at) == nullptr && !(creeping && creeping->find(at) != nullptr)) {
            survey.reach.offer({at, at, {0}, ship.fuel});
            ++survey.cells_beyond_gates;
        }
    }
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
        TargetSearch(world, flying, survey, question).among(planets_as_targets(world, ship.position));
    survey.doubts = doubts_about_reach(world, flying, survey.reach, question.options);
    return survey;
}

} // namespace warpline
