#include "cli/running.hpp"
#include "support/samples.hpp"
#include "support/scratch_folder.hpp"

namespace warpline::testing {
namespace {

TEST(LeapRoutes, CarryEachChangeOfCode) {
    const std::string trip = "route --hull 87 --engine 9 --fcode abc --to 420,0 --max-turns 2 ";
    const nlohmann::json route = warpline(trip + "--jumps --json").json()["routes"][0];
    EXPECT_EQ(route["orders"][0]["friendly_code"], "HYP");
    EXPECT_EQ(route["orders"][1]["friendly_code"], "abc");
    EXPECT_FALSE(route.contains("missing"));
    EXPECT_THAT(warpline(trip + "--jumps").out, HasSubstr("set code HYP, hyperjump"));
    const Output without = warpline(trip);
    EXPECT_EQ(without.status, 1);
    EXPECT_THAT(without.out, HasSubstr("With one jump it takes 2 turns"));
}

TEST(LeapRoutes, GiveBothEndsOfAChunnelTheirOrders) {
    const std::string trip = "route --game demo --ship 1 --to Vesper --max-turns 4 ";
    const nlohmann::json route = warpline(trip + "--chunnels --json").json()["routes"][0];
    EXPECT_EQ(route["turns"], 3);
    EXPECT_EQ(route["missing"], 0);
    EXPECT_EQ(route["companions"][0], R"({"id": 6, "load": 160, "orders": [
        {"warp": 0, "waypoint": [1738, 1914], "end": [1738, 1914], "fuel_left": 160, "take_on": 0},
        {"warp": 0, "waypoint": [1738, 1914], "end": [1738, 1914], "fuel_left": 160, "take_on": 0},
        {"warp": 0, "waypoint": [1738, 1914], "end": [1918, 2196], "fuel_left": 110, "take_on": 0,
         "friendly_code": "007"}]})"_j);
    EXPECT_EQ(route["companions"][1]["id"], 7);
    EXPECT_THAT(warpline(trip + "--chunnels").out, HasSubstr("give it the code 007 in turn 3"));
    EXPECT_THAT(warpline(trip).out, HasSubstr("With a chunnel from ship 6 to ship 7 it takes 3 turns"));
}

TEST(LeapRoutes, GoIntoAPlan) {
    const ScratchFolder folder;
    const auto plan = folder.path() / "leap.warpline";
    for (const auto& [ship, option, code] :
         {std::tuple("6", " --chunnels", "007"), {"4", " --jumps", "1918,2190"}}) {
        ASSERT_EQ(warpline(std::string("route --game demo --to Vesper --max-turns 2 --ship ") + ship +
                               option + " --save",
                           {plan})
                      .status,
                  0);
        EXPECT_THAT(warpline("orders", {plan}).out, HasSubstr(code));
    }
}

TEST(LeapRoutes, SayWhatFuelIsMissing) {
    const std::string trip = "route --game demo --ship 2 --to Tallow --max-turns 2 --reserve 5 ";
    const nlohmann::json route = warpline(trip + "--json").json()["routes"][0];
    EXPECT_EQ(route["missing"], route["load"].get<int>() - 10);
    EXPECT_THAT(warpline(trip).out, HasSubstr("the ship can set out with 10 kt"));
}

TEST(LeapRoutes, CanBeFlownByFuel) {
    const std::string trip = "fuel --hull 87 --engine 9 --warp 9 --fcode HYP --to 350,0 --to 350,345 ";
    const nlohmann::json both = warpline(trip + "--fuel 120 --json").json();
    EXPECT_EQ(std::pair(both["end"], both["fuel_left"]), std::pair("[350, 345]"_j, "20"_j));
    EXPECT_THAT(both["summary"].get<std::string>(),
                HasSubstr("enter the warp, the waypoint and the code again"));
    EXPECT_THAT(warpline(trip + "--fuel 50").out, HasSubstr("with legs still to fly"));
}

TEST(LeapRoutesInRealGames, MentionAJumpAndKeepToTheFuelThatIsThere) {
    SKIP_WITHOUT_SAMPLES();
    EXPECT_THAT(
        warpline("route --ship 243 --to Wrigley --max-turns 5 --game", {sample("games/nu-647941")}).out,
        HasSubstr("With one jump it takes 1 turn and burns 50 kt."));
    const nlohmann::json routes = warpline("route --ship 163 --to Kthistlmup --refuel --max-turns 6 --json" +
                                               bare_optimum_words + "--game",
                                           {sample("games/nu-647941")})
                                      .json()["routes"];
    EXPECT_EQ(std::pair(routes[0]["load"], routes[0]["from_ships"]), std::pair("252"_j, "105"_j));
    EXPECT_EQ(std::pair(routes[1]["load"], routes[1]["missing"]), std::pair("314"_j, "45"_j))
        << "the ship alongside keeps its way on";
}

} // namespace
} // namespace warpline::testing
