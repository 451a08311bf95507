#include "data/demo_sector.hpp"
#include "formats/plans/plan_file.hpp"
#include "fuzz/fuzzing.hpp"
#include "text/checklist_words.hpp"
#include "text/plan_words.hpp"
#include "turn/turn.hpp"

namespace warpline::fuzzing {

std::vector<std::string> seeds() {
    const Step first{.steering = {{7}, {1990, 1990}}, .start = Position{1880, 1910}};
    const Step second{.steering = {{9}, {2000, 2000}},
                      .mission = MissionOrder{"tow", 2},
                      .handovers = {{1, Commodity::Fuel, 5_kt}, {1, Commodity::Clans, {-5}, 2}},
                      .start = Position{1880, 1910},
                      .loads = {{Commodity::Fuel, 99_kt}}};
    Plan plan{.game = {.kind = GameSource::Kind::Files, .path = "games/one", .player = 5, .turn = 23},
              .host = Host::Nu,
              .selected = 1};
    plan.ships[1] = {.numbers = {{"fuel", 300}, {"warp", 7}},
                     .waypoints = {{1942, 1868}},
                     .mission = MissionOrder{"cloak"},
                     .course = Course{{first, second}, {2000, 2000}, 1},
                     .partners = {{Commodity::Fuel, {2, ShipEdit::own_planet}}},
                     .replaces = state_of(demo_sector().ships.front())};
    plan.ships[3] = {.waypoints = {{1835, 1972}, {1900, 1900}}, .replaces = plan.ships[1].replaces};
    plan.ships[900] = {.what_if = true,
                       .name = "New",
                       .hull = 46,
                       .engine = 9,
                       .position = Position{5, 5},
                       .friendly_code = "HYP"};
    Plan today = plan;
    today.game = {
        .kind = GameSource::Kind::Files, .path = "g", .turn = 24, .identity = identity_of(demo_sector())};
    today.set_aside[1] = {plan.ships[1], {"warp", "route"}, Position{1, 1}, 3};
    return {write_plan(plan), write_plan(today), write_plan({}),
            R"({"format": "warpline-plan", "version": 2, "game": {"kind": "demo", "turn": 23},
                "left_alone": [{"id": 1, "state": "1 2 3 0 abc +0: 1"}],
                "ships": [{"id": 1, "mission": "none", "route": {"destination": [9, 9], "company": [2], "orders": [
                  {"warp": 1, "waypoint": [1880, 1910]}, {"warp": 2, "waypoint": [9, 9], "top_up": 5, "partner": 2}]}}]})"};
}

void run(std::string_view input) {
    static const Game game = demo_sector();
    Plan plan = read_plan(input, "input");
    const std::string saved = write_plan(plan);
    expect_no_fault(write_plan(read_plan(saved, "saved")) == saved ? "" : "a plan is saved as it was read");
    fit_plan(plan, game);
    const World world(with_plan(game, plan));
    conflict_texts(world, conflicts_of(plan, game));
    read_plan(write_plan(plan), "fitted");
    Turn(world, world.game().ships).play();
    checklist_text(checklist_lines(checklist_of(game, plan, world), world));
}

} // namespace warpline::fuzzing
