#include "data/demo_sector.hpp"
#include "files/plan_file.hpp"
#include "fuzz/fuzzing.hpp"
#include "text/checklist_words.hpp"

namespace warpline::fuzzing {

std::vector<std::string> seeds() {
    const Schedule route{
        {2000, 2000}, {{{7}, {1990, 1990}}, {{9}, {2000, 2000}}}, {0_kt, 5_kt}, {300_kt, 99_kt}};
    Plan plan{.game = {.kind = GameSource::Kind::Files, .path = "games/one", .player = 3, .turn = 23},
              .host = Host::Nu,
              .selected = 1};
    plan.ships[1] = {.numbers = {{"fuel", 300}, {"warp", 7}},
                     .waypoints = {{1942, 1868}},
                     .mission = Mission::Cloak,
                     .schedule = route,
                     .fuel_from = {2, ShipEdit::own_planet}};
    plan.ships[900] = {.what_if = true,
                       .name = "New",
                       .hull = 46,
                       .engine = 9,
                       .position = Position{5, 5},
                       .friendly_code = "HYP"};
    return {write_plan(plan), write_plan({})};
}

void run(std::string_view input) {
    static const Game game = demo_sector();
    Plan plan = read_plan(input, "input");
    const std::string saved = write_plan(plan);
    expect_no_fault(write_plan(read_plan(saved, "saved")) == saved ? "" : "a plan is saved as it was read");
    fit_plan(plan, game);
    const World world(with_plan(game, plan));
    Turn(world, world.game().ships).play();
    checklist_text(checklist_lines(checklist_of(game, plan, world), world));
}

} // namespace warpline::fuzzing
