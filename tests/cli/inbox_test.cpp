#include "running.hpp"
#include "support/nu_turn.hpp"
#include "support/samples.hpp"
#include "support/scratch_folder.hpp"

namespace warpline::testing {
namespace {

/// Ship 1 lacks fuel that its planet has, and ship 2 stands at warp 0 with a waypoint.
class FleetCards : public ::testing::Test {
protected:
    ScratchFolder folder;
    std::filesystem::path game = folder.write(
        "turn.json",
        nu_turn(SampleGame{.ships = {{.id = 1, .name = "Thirsty", .hull = 17, .waypoint = {80, 0}, .fuel = 2},
                                     {.id = 2, .name = "Parked: 2b", .waypoint = {0, -50}, .warp = 0}},
                           .planets = {{.owner = 1, .fuel = 500}}})
            .dump());
    std::filesystem::path plan = folder.path() / "plan.warpline";
};

TEST_F(FleetCards, AreDataThatTheShipsRepeat) {
    const nlohmann::json fleet = warpline("fleet --json", {game}).json();
    const nlohmann::json& card = fleet["cards"].at(0);
    for (
        const auto expected =
            R"({"kind": "stops-short", "ships": [1], "turn": 1, "chance": 1, "stake": "stranded", "why_not": null})"_j;
        const auto& [key, value] : expected.items()) {
        EXPECT_EQ(card.at(key), value) << key;
    }
    EXPECT_EQ(card["fixes"][0]["parts"][0], fleet["ships"][0]["fixes"][0]);
    EXPECT_EQ(fleet["cards"].at(1)["stake"], "order");
}

TEST_F(FleetCards, SavingTakesTheSafeFixesAndThoseThatAreNamed) {
    const nlohmann::json saved = warpline("fleet --json", {game, "--save", plan}).json();
    ASSERT_EQ(saved["cards"].size(), 1U);
    EXPECT_EQ(saved["cards"][0]["kind"], "never-arrives");

    EXPECT_THAT(warpline("fleet", {plan, "--save", plan, "--fix", "Parked: 2b"}).out,
                StartsWith("None of 2 ships"));
    EXPECT_EQ(warpline("fleet --json", {plan}).json()["ships"][1]["end"], "[2000,1950]"_j);
}

TEST_F(FleetCards, AFixThatIsNotThereIsRefusedAndNothingIsSaved) {
    for (const auto& [names, cause] :
         std::map<std::string, std::string>{{"--fix 2:9", "ship 2 has the fixes 1 to 2"},
                                            {"--fix 2:0", "ship 2 has the fixes"},
                                            {"--fix 7", "has no ship 7"},
                                            {"--fix 2 --fix 2:2", "give orders to the same ship"}}) {
        expect_refusal(warpline("fleet " + names, {game, "--save", plan}), cause);
    }
    EXPECT_FALSE(std::filesystem::exists(plan));
    EXPECT_EQ(warpline("fleet --fix 2", {game}).status, 2);
}

TEST(RealCards, MostHaveAFixAndTheRestSayWhyNot) {
    SKIP_WITHOUT_SAMPLES();
    int cards = 0;
    int with_a_fix = 0;
    for (const char* game : {"host-1996", "nu-628580", "nu-647941", "nu-older/100282-p6-t102.json.gz",
                             "nu-older/21094-p3-t91.json.gz", "nu-older/94061-p11-t167.json.gz"}) {
        const nlohmann::json fleet =
            warpline("fleet --json", {sample("games") / game, "--spec-dir", sample("games/standard-list")})
                .json();
        for (const nlohmann::json& card : fleet["cards"]) {
            ++cards;
            with_a_fix += card["fixes"].empty() ? 0 : 1;
            EXPECT_TRUE(!card["fixes"].empty() || card["why_not"].is_string()) << card;
        }
    }
    EXPECT_GT(cards, 20);
    EXPECT_GE(3 * with_a_fix, 2 * cards);
}

} // namespace

} // namespace warpline::testing
