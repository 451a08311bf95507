#include "running.hpp"
#include "support/nu_turn.hpp"
#include "support/scratch_folder.hpp"
#include "support/turn_files.hpp"

namespace warpline::testing {
namespace {

/// A game whose ship 1 stops short.
class PlanCommands : public ::testing::Test {
protected:
    static SampleGame thirsty_game() {
        SampleGame sample_game = small_game();
        sample_game.ships = {{.id = 1, .hull = 17, .waypoint = {30, 40}, .fuel = 2}};
        sample_game.minefields.clear();
        return sample_game;
    }

    static nlohmann::json first_ship(const std::filesystem::path& path) {
        return warpline("fleet --json", {path}).json()["ships"][0];
    }

    ScratchFolder scratch;
    std::filesystem::path game = write_files(scratch.path() / "game", playable_folder({}, thirsty_game()));
    std::filesystem::path plan = scratch.path() / "plan.json";
};

TEST_F(PlanCommands, GoFromTheGameToTheOrdersAndBack) {
    const Output saved = warpline("fleet --json", {game, "--save", plan});
    EXPECT_THAT(saved.err, HasSubstr("Saved 1 fix"));
    EXPECT_EQ(saved.json()["cards"], "[]"_j) << "it shows the fleet as it is afterwards";
    const int more = first_ship(game)["fixes"][0]["changes"][0]["more_fuel"];
    const nlohmann::json planned = first_ship(plan);
    EXPECT_EQ(planned["warnings"], "[]"_j);

    const nlohmann::json orders = warpline("orders --json", {plan}).json();
    EXPECT_EQ(orders["changes"],
              nlohmann::json::array({{{"ship", 1}, {"field", "fuel"}, {"from", 2}, {"to", 2 + more}}}));
    EXPECT_EQ(orders["planets"][0]["to"], 500 - more);
    EXPECT_EQ(orders["transfers"][0]["planet"], 1);
    EXPECT_THAT(warpline("orders", {plan}).out,
                HasSubstr(fmt::format("[ ] Load {} kt of fuel from Home", more)));
    EXPECT_EQ(first_ship(game)["fuel"], 2);

    const nlohmann::json written = warpline("orders --write --json", {plan}).json();
    EXPECT_EQ(written["changes"], orders["changes"]);
    EXPECT_TRUE(
        std::filesystem::equivalent(path_of(written["written"][0].get<std::string>()), game / "player1.trn"));
    EXPECT_EQ(read_file(path_of(written["backups"][0].get<std::string>())), turn_file(thirsty_game(), {}));
    EXPECT_EQ(first_ship(game), planned);
    EXPECT_THAT(warpline("orders --write", {plan}).out, HasSubstr("Nothing was written"));
}

TEST_F(PlanCommands, SaveTheRouteThatIsAskedForOnTopOfThePlan) {
    const std::string search = "route --json --ship 1 --to 2100,2000 --max-turns 4 --least-fuel --game";
    warpline("route --ship 1 --to 2001,2000 --fcode xyz --game", {game, "--save", plan});
    const nlohmann::json routes = warpline(search, {plan, "--save", plan}).json()["routes"];
    ASSERT_GE(routes.size(), 2);
    EXPECT_EQ(first_ship(plan)["end"], routes[0]["orders"][0]["end"]);

    EXPECT_EQ(warpline(search, {plan, "--save", plan, "--take", routes[1]["take"].get<std::string>()}).status,
              0);
    EXPECT_EQ(first_ship(plan)["end"], routes[1]["orders"][0]["end"]);
    EXPECT_EQ(first_ship(plan)["fuel"], routes[1]["load"]);
    EXPECT_THAT(warpline("orders", {plan}).out, HasSubstr("Friendly code 'xyz'"));

    const std::string before = read_file(plan);
    expect_refusal(warpline(search, {plan, "--save", plan, "--take", "99"}), "those found take 2");
    EXPECT_EQ(warpline("route --ship 1 --to 2900,2000 --max-turns 1 --game", {plan, "--save", plan}).status,
              1);
    EXPECT_EQ(read_file(plan), before);
}

TEST_F(PlanCommands, AShipUnderWayKeepsItsFuelForARoute) {
    SampleGame under_way = thirsty_game();
    under_way.ships = {{.position = {1500, 1500}}};
    write_files(game, playable_folder({}, under_way));
    const std::string search = "route --ship 1 --to 1550,1500 --max-turns 1 --game";
    EXPECT_THAT(warpline(search, {game, "--least-fuel", "--save", plan}).out,
                HasSubstr("which it cannot put down here"));
    EXPECT_EQ(warpline("orders --write", {plan}).status, 0);
    EXPECT_EQ(first_ship(game)["fuel"], 100);
    EXPECT_EQ(first_ship(game)["end"], "[1550, 1500]"_j);

    // Here the load is what the route is about.
    EXPECT_THAT(warpline(search, {game, "--arrive-empty", "--save", plan}).err,
                HasSubstr("no own planet or ship there has room"));
}

TEST_F(PlanCommands, TheNextTurnGetsTheRoutesNextOrders) {
    const nlohmann::json orders =
        warpline("route --json --ship 1 --to 2100,2000 --max-turns 2 --game", {game, "--save", plan})
            .json()["routes"][0]["orders"];
    SampleGame next = thirsty_game();
    ++next.turn;
    next.ships[0].position = {orders[0]["end"][0], orders[0]["end"][1]};
    next.ships[0].fuel = orders[0]["fuel_left"];
    next.ships[0].waypoint = {};
    next.ships[0].warp = orders[0]["warp"];
    write_files(game, classic_folder(next));
    EXPECT_THAT(warpline("orders --write", {plan}).err, HasSubstr("from turn 10"));
    EXPECT_EQ(first_ship(game)["end"], "[2100, 2000]"_j);
    EXPECT_EQ(first_ship(game)["fuel_left"], orders[1]["fuel_left"]);
}

TEST_F(PlanCommands, EveryCommandTakesAPlanOrTheDemo) {
    ASSERT_EQ(warpline("fleet demo --host phost --save", {plan}).status, 0);
    EXPECT_EQ(warpline("fleet demo --json").json()["game"], "Demo sector");
    for (const std::string command :
         {"fuel", "tow", "load", "reach --warp 2", "route --to Tallow --max-turns 3"}) {
        EXPECT_EQ(warpline(command + " --json --ship 3 --game", {plan}).json()["host"], "phost") << command;
    }
    EXPECT_EQ(warpline("fuel --json --ship 3 --game demo").json()["outcome"], "stops-short");
    EXPECT_EQ(warpline("fuel --json --ship 3 --game", {plan}).json()["outcome"], "arrives");
    expect_refusal(warpline("orders demo --write"), "no game files");
}

TEST_F(PlanCommands, AShipWithoutAGameIsSavedAsAWhatIf) {
    const Output route = warpline("route --json --hull 17 --engine 9 --to 50,0 --max-turns 1 --save", {plan});
    EXPECT_EQ(first_ship(plan)["fuel_left"], route.json()["routes"][0]["fuel_left"]);
    EXPECT_THAT(warpline("orders", {plan}).out, HasSubstr("what-if ship"));
}

TEST_F(PlanCommands, APlanFindsTheGameThatMovedWithIt) {
    warpline("fleet", {game, "--save", plan});
    const nlohmann::json planned = first_ship(plan);
    const std::filesystem::path moved = scratch.path().parent_path() / "moved";
    std::filesystem::rename(scratch.path(), moved);
    EXPECT_EQ(first_ship(moved / "plan.json"), planned);
}

TEST_F(PlanCommands, PlanetsNuGetsTheChecklistAlone) {
    const std::filesystem::path turn = scratch.write("turn.json", nu_turn(thirsty_game()).dump());
    warpline("fleet", {turn, "--save", plan});
    EXPECT_THAT(warpline("orders", {plan}).out, HasSubstr("kt of fuel from Home"));
    expect_refusal(warpline("orders --write", {plan}), "only reads from Planets.nu");
}

TEST_F(PlanCommands, NameWhatIsWrong) {
    expect_refusal(warpline("route --ship 1 --least-fuel --fuel 9 --game", {game}), "exclude each other");
    expect_refusal(warpline("fleet demo --save -"), "a file of its own");
    expect_refusal(warpline("route --mass 100 --engine 9 --to 5,5 --save", {plan}), "one with a --hull");
    expect_refusal(warpline("fleet", {game, "--save", game / "player1.trn"}), "will not write over");
    expect_refusal(warpline("fleet", {scratch.write("cut.json", R"({"format" : "warpline-plan", )")}),
                   "not a plan");
    warpline("fleet", {game, "--save", plan});
    expect_refusal(warpline("orders --player 2", {plan}), "a plan of player 1");
    SampleGame earlier = thirsty_game();
    --earlier.turn;
    write_files(game, playable_folder({}, earlier));
    expect_refusal(warpline("orders --write", {plan}), "the plan is for turn 10");
}

} // namespace
} // namespace warpline::testing
