// The mines command, routes among fields that are being cleared, and games without fuel.
#include "cli/running.hpp"
#include "support/nu_turn.hpp"
#include "support/scratch_folder.hpp"

namespace warpline::testing {
namespace {

using Json = nlohmann::json;
using ::testing::AllOf;

class InANuGame : public ::testing::Test {
protected:
    Output run(const std::string& words) const {
        Json turn = nu_turn(sample);
        turn["settings"]["unlimitedfuel"] = has_unlimited_fuel;
        return warpline(words, {scratch.write("turn.json", turn.dump())});
    }

    Json recommended(const std::string& words) const {
        const Json routes = run(words + " --json --game").json()["routes"];
        return *std::ranges::find_if(routes, [](const Json& route) { return route["recommended"] == true; });
    }

    /// The sweeper takes 1,600 units a turn.
    SampleGame sample{.ships = {idle_freighter(1, 600, 0_kt, {2000, 2000}),
                                {.id = 2,
                                 .name = "Broom",
                                 .hull = 29,
                                 .position = {2120, 2000},
                                 .mission = 2,
                                 .beam = 10,
                                 .beams = 4},
                                {.id = 3,
                                 .hull = 29,
                                 .position = {2120, 2052},
                                 .cargo = {.ammunition = 30_kt},
                                 .beam = 5,
                                 .beams = 2,
                                 .launcher = 6,
                                 .launchers = 1}},
                      .planets = {{.id = 1, .name = "Home", .owner = 1, .fuel = 900},
                                  {.id = 2, .name = "Éméraude’s Rest", .position = {2240, 2000}}},
                      .minefields = {{.centre = {2120, 2000}, .radius = 50}}};
    bool has_unlimited_fuel = false;
    ScratchFolder scratch;
};

using Mines = InANuGame;

TEST_F(Mines, ListsWhoSweepsEachFieldAndWhenItIsGone) {
    const Json field = run("mines --json").json()["fields"].at(0);
    EXPECT_EQ(field["sweeps"], R"([{"field": 1, "ship": 2, "base": null, "units": 1600}])"_j);
    EXPECT_EQ(std::tuple(field["units"], field["units_after"], field["radius_after"], field["gone_in"]),
              std::tuple(2500, 854, 29, 2));
    EXPECT_THAT(run("mines").out,
                AllOf(StartsWith("1 minefield, 1 of them hostile. Next turn your orders sweep 1."),
                      HasSubstr("swept by ship 2 (1600)"), HasMatchFor("2500 +50 +854 +29 +2 ")));
}

TEST_F(Mines, TellsWhatOneShipWouldSweepAndLay) {
    sample.ships[1].mission = 0;
    const Json ship = run("mines --json --ship 3 --radius 40").json()["ship"];
    EXPECT_EQ(ship["sweeps"].at(0)["units"], 200);
    EXPECT_EQ(std::pair(ship["laying"]["torpedoes"], ship["laying"]["aboard"]), std::pair("45"_j, "30"_j));
    expect_refusal(run("mines --radius 40"), "needs --ship");
    expect_refusal(run("mines --ship Broom --radius 40"), "has no torpedo launchers");
    expect_refusal(run("mines --ship 3 --radius 0"), "--radius");
}

TEST_F(Mines, ARouteIsClearRegardlessUnlessThatTakesTooLong) {
    const Json round = recommended("route --ship 1 --to 2");
    EXPECT_EQ(std::tuple(round["turns"], round["uncleared_risk"], round["confidence"]),
              std::tuple(4, 0.0, "exact"));
    const Json through = recommended("route --ship 1 --to 2 --max-turns 3");
    EXPECT_EQ(std::tuple(through["mine_risk"], through["confidence"]), std::tuple(0.0, "estimate"));
    EXPECT_THAT(run("route --ship 1 --to 2 --max-turns 3 --game").out,
                HasSubstr("It counts on sweeping or decay"));
}

using Typing = InANuGame;

TEST_F(Typing, IdsPlacesAndNamesAsPlayersDo) {
    sample.planets.push_back({.id = 3, .name = "Camelopardus 2", .position = {1000, 1000}});
    const auto end_of = [&](const std::string& ship, const std::string& place) {
        const std::filesystem::path game = scratch.write("turn.json", nu_turn(sample).dump());
        return warpline("fuel --json --warp 9", {"--game", game, "--ship", ship, "--to", place})
            .json()["end"];
    };
    for (const char* place :
         {"#2", "(2)", "p2", "planet 2", "[2240, 2000]", "Emeraude", "éméraude's rest", "ÉMÉRAUDE’S"}) {
        EXPECT_EQ(end_of("1", place), "[2240, 2000]"_j) << place;
    }
    EXPECT_EQ(end_of("ship 1", "ship 2"), "[2120, 2000]"_j);
    EXPECT_EQ(
        warpline("meet --json --to 2 --ships", {"1 2", scratch.path()}).json()["plans"].at(0)["ships"].size(),
        2U);
}

using WithoutFuel = InANuGame;

TEST_F(WithoutFuel, NoAnswerSpeaksOfIt) {
    has_unlimited_fuel = true;
    sample.contacts = {SampleContact{}};
    sample.ships[0].fuel = 0;
    sample.ships[0].warp = 9;
    sample.ships[0].waypoint = {0, 300};
    for (const std::string words :
         {"fleet --all", "threats", "route --ship 1 --to 2 --game", "meet --ships 1,2 --to 2",
          "reach --ship 1 --game", "fuel --ship 1 --to 2 --game"}) {
        const Output output = run(words);
        EXPECT_EQ(output.status, 0) << words;
        EXPECT_THAT(output.out, Not(HasMatchFor("fuel|tank|burn|empty| dry"))) << words;
    }
}

} // namespace
} // namespace warpline::testing
