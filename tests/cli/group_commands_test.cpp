#include "disk/disk.hpp"
#include "formats/plans/plan_file.hpp"
#include "running.hpp"
#include "support/samples.hpp"
#include "support/scratch_folder.hpp"
#include <fstream>
#include <set>

namespace warpline::testing {
namespace {

TEST(Meet, GivesEachShipOneOrderATurn) {
    const Output output = warpline("meet demo --ships 1,late,5 --to tallow --max-turns 4 --reserve 7 --json");
    const nlohmann::json json = output.json();
    EXPECT_EQ(output.status, 0);
    EXPECT_EQ(json["result"], "found");
    const nlohmann::json& plan = json["plans"].at(0);
    int burned = 0;
    for (const nlohmann::json& ship : plan["ships"]) {
        ASSERT_EQ(ship["orders"].size(), plan["turns"]);
        EXPECT_EQ(ship["orders"].front()["take_on"], 0);
        EXPECT_EQ(ship["orders"].back()["end"], "[1942,1868]"_j);
        EXPECT_GE(ship["fuel_left"], 7);
        burned += ship["load"].get<int>() - ship["fuel_left"].get<int>();
    }
    EXPECT_EQ(plan["fuel_used"], burned);
}

TEST(Meet, SavesAPlanThatTheOtherCommandsTake) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "meet.warpline";
    EXPECT_THAT(warpline("meet demo --ships 1,3 --to farthing --take 7 --save", {file}).err,
                Not(HasSubstr("warning")));
    const Plan plan = read_plan(read_file(file), "plan");
    EXPECT_NE(planned_course(plan, 1)->venture, 0);
    EXPECT_EQ(planned_course(plan, 1)->venture, planned_course(plan, 3)->venture);
    EXPECT_EQ(read_plan(write_plan(plan), "plan"), plan);
    EXPECT_EQ(warpline("orders --json", {file}).json()["warnings"], "[]"_j);
    const nlohmann::json fleet = warpline("fleet --json", {file}).json();
    for (const nlohmann::json& ship : fleet["ships"]) {
        if (const int id = ship["id"]; id == 1 || id == 3) {
            EXPECT_EQ(ship["turns_to_go"], 7);
        }
    }
}

TEST(Meet, SaysWhatStandsInTheWay) {
    const Output far = warpline("meet demo --ships 1,3 --to tarn --max-turns 2");
    EXPECT_EQ(far.status, 1);
    EXPECT_THAT(far.out, HasSubstr("is too far away"));
    EXPECT_THAT(warpline("meet demo --ships 2 --to tarn --max-turns 2").out,
                HasMatchFor("ship 2 is [0-9]+ kt short"));
}

TEST(Meet, RefusesABadGroup) {
    expect_refusal(warpline("meet demo --ships 1,99 --to tallow"), "has no ship 99");
    expect_refusal(warpline("meet demo --ships 1,21 --to tallow"), "21 is a foreign ship");
    expect_refusal(warpline("meet demo --ships 1,3,patient --to tallow"), "ship 1 is named twice");
    expect_refusal(warpline("meet demo --ships 1,,3 --to tallow"), "not a list of ships");
    expect_refusal(warpline("meet demo --ships 1,3 --to ship:3"), "ship 3 cannot meet ship 3");
    expect_refusal(warpline("meet demo --ships 1,3 --to ship:22"), "22 is a foreign ship");
    expect_refusal(warpline("meet demo --ships 1,3 --to tallow --take 40"), "no plan takes that many turns");
    expect_refusal(
        warpline("meet demo --to tallow --ships " + joined(std::vector<std::string>(41, "1"), ",")),
        "more than the limit of 40");
    expect_refusal(warpline("rescue demo --ship 21"), "21 is a foreign ship");
}

TEST(Rescue, NamesTheHelperAndTheWay) {
    const nlohmann::json json = warpline("rescue demo --ship 2 --least-fuel --json").json();
    std::set<std::string> ways;
    for (const nlohmann::json& plan : json["plans"]) {
        ways.insert(plan["by"].get<std::string>());
        EXPECT_NE(plan["helper"], 2);
        EXPECT_EQ(plan["ships"].size(), 2);
    }
    EXPECT_EQ(ways, (std::set<std::string>{"fuel", "tow"}));
    EXPECT_EQ(warpline("rescue demo --ship 1 --json").json()["result"], "not-needed");
}

TEST(APlace, MayBeAShipAtTheEndOfItsCourse) {
    EXPECT_EQ(warpline("fuel --game demo --ship 1 --to ship:5 --json").json()["turns"].back()["waypoint"],
              "[2076,2164]"_j);
}

/// The entries of those ships.
nlohmann::json fleet_of_serada(const std::string& ships) {
    const ScratchFolder folder;
    const nlohmann::json game{{"kind", "files"}, {"turn", 111}, {"path", sample("games/nu-628580").string()}};
    std::ofstream(folder.path() / "p.warpline") << nlohmann::json{
        {"format", "warpline-plan"}, {"version", 2}, {"game", game}, {"ships", nlohmann::json::parse(ships)}};
    nlohmann::json all = warpline("fleet --json", {folder.path() / "p.warpline"}).json()["ships"];
    nlohmann::json asked;
    for (const nlohmann::json& ship : nlohmann::json::parse(ships)) {
        asked.push_back(
            *std::ranges::find(all, ship["id"], [](const nlohmann::json& each) { return each["id"]; }));
    }
    return asked;
}

TEST(FixesInARealGame, TakeNoMoreThanThePlaceHas) {
    SKIP_WITHOUT_SAMPLES();
    const nlohmann::json ships = fleet_of_serada(
        R"([{"id":81,"warp":9,"waypoints":[[1919,2216]]},{"id":33,"warp":9,"waypoints":[[1919,2216]]},{"id":39,"warp":9,"waypoints":[[1919,2216]]}])");
    int from_the_planet = 0;
    int loaded = 0;
    for (int i = 0; i < 3; ++i) {
        for (const nlohmann::json& change : ships[i]["fixes"].at(0)["changes"]) {
            from_the_planet += change.value("more_fuel", 0);
            loaded += std::max(0, change.value("more_fuel", 0));
        }
    }
    EXPECT_GT(loaded, from_the_planet) << "ships alongside give too";
    EXPECT_EQ(from_the_planet, 302);
}

TEST(FixesInARealGame, StopTheMateOfAChunnel) {
    SKIP_WITHOUT_SAMPLES();
    const nlohmann::json ship = fleet_of_serada(R"([{"id":433,"warp":0,"friendly_code":"409"}])").front();
    EXPECT_THAT(
        ship["warnings"][0].get<std::string>(),
        ::testing::AllOf(HasSubstr("ship 409 is not at warp 0"), HasSubstr("set ship 409 to warp 0")));
}

} // namespace

} // namespace warpline::testing
