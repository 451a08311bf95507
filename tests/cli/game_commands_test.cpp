#include "running.hpp"
#include "support/classic_files.hpp"
#include "support/nu_turn.hpp"
#include "support/samples.hpp"
#include "support/scratch_folder.hpp"

namespace warpline::testing {
namespace {

class GameCommands : public ::testing::Test {
protected:
    std::filesystem::path saved(const SampleGame& game, const std::string& name = "game") const {
        return write_files(folder_.path() / name, classic_folder(game));
    }
    std::filesystem::path saved_as_nu(const SampleGame& game, const std::string& name) const {
        return folder_.write(name, nu_turn(game).dump());
    }

    ScratchFolder folder_;
    SampleGame game_{.ships = {{.id = 1, .waypoint = {30, 40}},
                               {.id = 2, .name = "Thirsty", .hull = 17, .waypoint = {0, -80}, .fuel = 3}},
                     .contacts = {{.position = {2080, 2040}}},
                     .planets = {{.owner = 1, .fuel = 500},
                                 {.id = 7, .name = "Far Shore", .position = {2030, 2042}, .owner = 1}}};
};

TEST_F(GameCommands, FleetPutsTroubleFirstWithAFix) {
    const auto path = saved(game_);
    EXPECT_THAT(warpline("fleet", {path}).out, ::testing::AllOf(StartsWith("1 of 2 ships needs attention."),
                                                                HasSubstr("Fix 2 (safe): load 21 kt more")));
    const auto json = warpline("fleet --json", {path}).json();
    EXPECT_EQ(json["host"], "thost");
    EXPECT_EQ(json["ships"][0]["outcome"], "stops-short");
    EXPECT_EQ(json["ships"][1]["end"], "[2030,2042]"_j);
    EXPECT_EQ(warpline("fleet --json --host nu", {path}).json()["ships"][0]["confidence"], "estimate");
}

TEST_F(GameCommands, ShipCommandsTakeAShipAndPlanetsFromTheGame) {
    const auto path = saved(game_);
    EXPECT_EQ(warpline("fuel --json --ship 1 --game", {path}).json()["fuel_left"], 94);
    EXPECT_EQ(warpline("fuel --json --ship thirsty --fuel 50 --to far --game", {path}).json()["end"],
              "[2030,2042]"_j);
    EXPECT_EQ(warpline("load --json --ship 2 --game", {path}).json()["arrives_fuelled"], "[[12,600]]"_j);
    EXPECT_EQ(warpline("tow --ship 2 --to 2005,2000 --game", {path}).status, 0);
    EXPECT_EQ(warpline("route --json --ship 2 --to far --max-turns 1 --game", {path})
                  .json()["routes"][0]["orders"][0]["end"],
              "[2030,2042]"_j);
    EXPECT_EQ(warpline("reach --json --ship 1 --warp 7 --game", {path}).json()["planets"][0]["name"],
              "Far Shore");
    const auto threat = warpline("reach --json --ship 50 --game", {path}).json();
    EXPECT_EQ(threat["planets"].size(), 1U);
    EXPECT_EQ(threat["ships"][0]["id"], 1);
    expect_refusal(warpline("fuel --ship 50 --game", {path}), "foreign ship");
    expect_refusal(warpline("fuel --ship 3 --game", {path}), "neither has nor sees a ship 3");
    expect_refusal(warpline("fuel --ship 1 --to hoem --game", {path}), "did you mean Home (1)");
}

TEST_F(GameCommands, NamesStayText) {
    game_.ships[0].name = "=1+1\x1B[2J";
    game_.planets[1].name = "<b>&";
    const auto path = saved(game_);
    EXPECT_THAT(warpline("fleet", {path}).out, Not(HasSubstr("\x1B")));
    EXPECT_THAT(warpline("fleet --csv", {path}).out, HasSubstr("1,'=1+1?[2J,"));
    ASSERT_EQ(warpline("reach --ship 1 --warp 8 --game", {path, "--plot", path / "reach.svg"}).status, 0);
    EXPECT_THAT(read_file(path / "reach.svg"), HasSubstr("&#60;b&#62;&#38;"));
}

TEST_F(GameCommands, AuditComparesTwoTurns) {
    SampleGame later = game_;
    later.turn += 1;
    later.ships[0] = {.id = 1, .position = {2030, 2042}, .fuel = 94};
    const auto older = saved_as_nu(game_, "old.json");
    const auto newer = saved_as_nu(later, "new.json");
    const Output audited = warpline("audit --json", {older, newer});
    EXPECT_EQ(audited.status, 1);
    EXPECT_EQ(audited.json()["ships"][0]["matches"], true);
    EXPECT_EQ(audited.json()["ships"][1]["matches"], false);
    EXPECT_THAT(warpline("audit --csv", {older, newer}).out,
                HasSubstr("nu,10,1,2000,2000,2030,2040,9,15,9,8100,0,130,100,0,none,0,2030,2042,94,"));
    EXPECT_THAT(warpline("audit", {saved(game_), saved(later, "later")}).out,
                HasSubstr("OLD is a bare result"));
    expect_refusal(warpline("audit", {newer, older}), "consecutive turns");
}

TEST(RealGames, AuditMatchesAllThreeMovesOfTheOpening) {
    SKIP_WITHOUT_SAMPLES();
    const auto turn = [](int number) {
        return sample("games/nu-628580-opening/turn" + std::to_string(number) + ".json");
    };
    EXPECT_THAT(warpline("audit", {turn(1), turn(2)}).out,
                StartsWith("Ships whose position and fuel are as predicted: 1 of 1."));
    EXPECT_THAT(warpline("audit", {turn(2), turn(3)}).out,
                StartsWith("Ships whose position and fuel are as predicted: 2 of 2."));
}

TEST(RealGames, FleetRaisesFewAlarms) {
    SKIP_WITHOUT_SAMPLES();
    EXPECT_THAT(warpline("fleet", {sample("games/nu-647941")}).out,
                StartsWith("1 of 109 ships needs attention."));
    EXPECT_EQ(warpline("fleet --json", {sample("games/phost-titan")}).json()["ships"],
              warpline("fleet --json",
                       {sample("games/phost-titan-unpacked"), "--spec-dir", sample("games/phost-titan")})
                  .json()["ships"]);
}

} // namespace
} // namespace warpline::testing
