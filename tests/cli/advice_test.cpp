// Doubts, dangers and robbing, as the commands report them.
#include "cli/running.hpp"
#include "support/samples.hpp"

namespace warpline::testing {
namespace {

nlohmann::json ship_in_fleet(const nlohmann::json& fleet, int id) {
    const nlohmann::json& ships = fleet["ships"];
    return *std::find_if(ships.begin(), ships.end(),
                         [&](const nlohmann::json& ship) { return ship["id"] == id; });
}

TEST(Robbing, IsCarriedIntoFuelAndLoad) {
    const std::string meteor = "--hull meteor --engine 9 --warp 9 --to 100,0 ";
    const Output trip =
        warpline("fuel --json " + meteor + "--fuel 100 --victim-fuel 120..200 --victim-cargo 150");
    EXPECT_EQ(
        trip.json()["robbery"],
        R"({"fuel": 120, "cargo": 120, "drains": false, "drains_up_to": 185, "victim_fuel_left": [0, 15]})"_j);
    EXPECT_EQ(trip.json()["fuel_left"], 199);
    EXPECT_EQ(trip.json()["doubts"][0]["otherwise"]["fuel_left"], 261);
    EXPECT_EQ(std::pair(trip.json()["doubts"][0]["kind"], trip.json()["doubts"][1]["kind"]),
              std::pair(R"("unseen")"_j, R"("chance")"_j));
    EXPECT_THAT(warpline("fuel " + meteor + "--fuel 100 --victim-fuel 120").out,
                HasSubstr("which drains the victim."));
    EXPECT_THAT(warpline("load " + meteor + "--victim-fuel 120..200").out,
                HasSubstr("drains the victim with a load of 1 to 85 kt"));
    expect_refusal(warpline("fuel " + meteor + "--victim-fuel 9 --mission cloak"), "need a robber");
    expect_refusal(warpline("fuel " + meteor + "--victim-fuel 9..3"), "--victim-fuel: '9..3' runs backward");
}

TEST(AdviceInRealGames, GoesRoundAStar) {
    SKIP_WITHOUT_SAMPLES();
    const std::string trip = " --ship 296 --to 2500,2180 --json --game";
    const nlohmann::json straight = warpline("fuel --warp 9" + trip, {sample("games/nu-628580")}).json();
    EXPECT_EQ(std::pair(straight["dangers"][0]["kind"], straight["dangers"][0]["fatal"]),
              std::pair(R"("star")"_j, R"(true)"_j));
    EXPECT_THAT(warpline("route --max-turns 4" + trip, {sample("games/nu-628580")}).out,
                HasSubstr("A way round takes at least 5 turns."));
    const nlohmann::json routes =
        warpline("route --max-turns 5" + trip, {sample("games/nu-628580")}).json()["routes"];
    ASSERT_FALSE(routes.empty());
    for (const nlohmann::json& danger : routes[0]["dangers"]) {
        EXPECT_THAT(danger["kind"].get<std::string>(), ::testing::AnyOf("mines", "web"));
    }
}

TEST(AdviceInRealGames, KeepsQuietWhereNothingWouldChange) {
    SKIP_WITHOUT_SAMPLES();
    const nlohmann::json bubble = warpline("fleet --json", {sample("games/nu-647941")}).json();
    const nlohmann::json in_nebula = ship_in_fleet(bubble, 43);
    EXPECT_EQ(
        std::pair(in_nebula["fuel"].get<int>() - in_nebula["fuel_left"].get<int>(), in_nebula["confidence"]),
        std::pair(109, R"("exact")"_j));
    const nlohmann::json scooper = ship_in_fleet(bubble, 115);
    EXPECT_EQ(scooper["fuel"].get<int>() - scooper["fuel_left"].get<int>(), 18);
    const Output serada = warpline("fleet --json", {sample("games/nu-628580")});
    EXPECT_EQ(ship_in_fleet(serada.json(), 304)["confidence"], "exact");
    const nlohmann::json fleet = serada.json();
    EXPECT_EQ(std::count_if(fleet["ships"].begin(), fleet["ships"].end(),
                            [](const nlohmann::json& ship) { return ship["confidence"] == "estimate"; }),
              5)
        << "four beside an enemy, and one that tows a foreign ship";
}

TEST(AdviceInRealGames, HasADoubtOfRulesForAtMostATenthOfTheMovingShips) {
    SKIP_WITHOUT_SAMPLES();
    int moving = 0;
    int in_doubt = 0;
    for (const char* game : {"nu-647941", "nu-older/100282-p6-t102.json.gz", "nu-older/21094-p3-t91.json.gz",
                             "nu-older/94061-p11-t167.json.gz"}) {
        const nlohmann::json fleet = warpline("fleet --json", {sample(std::string("games/") + game)}).json();
        for (const nlohmann::json& ship : fleet["ships"]) {
            const nlohmann::json& doubts = ship["doubts"];
            const bool moves = ship["position"] != ship["end"];
            moving += moves ? 1 : 0;
            in_doubt +=
                moves && std::any_of(doubts.begin(), doubts.end(),
                                     [](const nlohmann::json& doubt) { return doubt["kind"] == "rule"; })
                    ? 1
                    : 0;
        }
    }
    EXPECT_GT(moving, 100);
    EXPECT_LE(10 * in_doubt, moving);
}

} // namespace
} // namespace warpline::testing
