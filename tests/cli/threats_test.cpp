#include "running.hpp"
#include "support/nu_turn.hpp"
#include "support/samples.hpp"
#include "support/scratch_folder.hpp"

#include <set>

namespace warpline::testing {
namespace {

/// Home has a freighter of player 2 one turn away, and a probe of player 3 one jump away.
class ThreatsCommand : public ::testing::Test {
protected:
    std::filesystem::path written(const nlohmann::json& relations = nlohmann::json::array()) {
        nlohmann::json turn = nu_turn(sample_game);
        turn["relations"] = relations;
        return scratch.write("turn.json", turn.dump());
    }

    static nlohmann::json attackers_of_home(const Output& output) {
        return output.json()["planets"][0]["attackers"];
    }

    ScratchFolder scratch;
    SampleGame sample_game{
        .ships = {{.position = {1500, 2000}}},
        .contacts =
            {{.hull = 5, .position = {2000, 2084}},
             {.id = 51, .owner = 3, .name = "Probe", .hull = 51, .position = {2350, 2000}, .mass = 90}},
        .planets = {{.owner = 1}, {.id = 2, .position = {2000, 2100}}}};
};

TEST_F(ThreatsCommand, NamesEachAttackerAndHowItComes) {
    const nlohmann::json answer = warpline("threats --json", {written()}).json();
    ASSERT_EQ(answer["planets"].size(), 1U);
    nlohmann::json home = answer["planets"][0];
    for (nlohmann::json& attacker : home["attackers"]) {
        attacker.erase("owner_name");
        attacker.erase("hull_name");
    }
    EXPECT_EQ(home, R"({"id": 1, "name": "Home", "position": [2000, 2000], "attackers": [
        {"id": 50, "name": "Stranger", "owner": 2, "hull": 5, "mass": 250, "turns": 1, "by": "flight",
         "from": [2000, 2084], "at": [2000, 2000]},
        {"id": 51, "name": "Probe", "owner": 3, "hull": 51, "mass": 90, "turns": 1, "by": "jump",
         "from": [2350, 2000], "at": [2000, 2000]}]})"_j);
    EXPECT_EQ(answer["ships"], "[]"_j);
    EXPECT_EQ(answer["confidence"], "estimate");

    const std::string text = warpline("threats --turns 3", {written()}).out;
    EXPECT_THAT(text, HasSubstr("in 1 turn by jump"));
    EXPECT_NE(text.find("Cloaked"), std::string::npos);
    EXPECT_EQ(text.find("Cloaked"), text.rfind("Cloaked"));
}

TEST_F(ThreatsCommand, CountsFriendsOnlyWithAll) {
    const auto game = written(R"([{"playerid": 1, "playertoid": 2, "relationfrom": 4}])"_j);
    EXPECT_EQ(attackers_of_home(warpline("threats --json", {game})).size(), 1U);
    EXPECT_EQ(attackers_of_home(warpline("threats --json --all", {game})).size(), 2U);
}

TEST_F(ThreatsCommand, CountsAFreighterOnlyWithAll) {
    sample_game.contacts.front().hull = 17;
    EXPECT_EQ(attackers_of_home(warpline("threats --json", {written()})).size(), 1U);
    EXPECT_EQ(attackers_of_home(warpline("threats --json --all", {written()})).size(), 2U);
}

TEST_F(ThreatsCommand, PrintsAHullOnce) {
    sample_game.contacts.front().name = "NEBULA CLASS CRUISER";
    EXPECT_THAT(warpline("threats", {written()}).out,
                ::testing::AllOf(HasSubstr("Nebula Class Cruiser"), Not(HasSubstr("NEBULA"))));
}

TEST_F(ThreatsCommand, FollowsAPlansRouteFromTurnToTurn) {
    sample_game.contacts.pop_back();
    sample_game.ships = {{.position = {1700, 2084}}};
    const std::filesystem::path plan = scratch.path() / "plan.json";
    ASSERT_EQ(warpline("route --ship 1 --to 1930,2084 --fuel 100 --game", {written(), "--save", plan}).status,
              0);
    const auto first_meeting = [](const std::filesystem::path& path) {
        const nlohmann::json ships = warpline("threats --json --turns 3", {path}).json()["ships"];
        return ships.empty() ? nlohmann::json() : ships[0]["attackers"][0];
    };
    EXPECT_EQ(first_meeting(written()), nullptr);
    EXPECT_EQ(first_meeting(plan)["turns"], 2);

    // Two turns on, only the last order is left.
    sample_game.turn += 2;
    sample_game.ships[0].position = {first_meeting(plan)["at"][0], first_meeting(plan)["at"][1]};
    written();
    EXPECT_EQ(first_meeting(plan)["at"], "[1930, 2084]"_j);
    EXPECT_EQ(first_meeting(plan)["turns"], 1);
}

TEST_F(ThreatsCommand, RefusesTurnsOutOfRange) {
    expect_refusal(warpline("threats demo --turns 0"), "from 1 to 3");
    expect_refusal(warpline("threats demo --turns 4"), "from 1 to 3");
}

TEST_F(ThreatsCommand, ASafeRouteSaysWhenTheEnemyArrives) {
    const std::string search = "route --game demo --ship 1 --to brindle --max-turns 6 --least-fuel";
    EXPECT_GT(warpline(search + " --json").json()["routes"].size(), 2U);
    EXPECT_EQ(warpline(search + " --safe --json").json()["routes"].size(), 2U);
    EXPECT_THAT(warpline(search + " --safe").out, HasSubstr("An enemy can be at the destination in 4 turns"));

    const Output none = warpline("route --game demo --ship 1 --to 2100,1950 --safe");
    EXPECT_EQ(none.status, 1);
    EXPECT_THAT(none.out, HasSubstr("A visible enemy could get to the ship"));
}

/// `reach` tries every waypoint through the turn, with the game's wells, stars and seams.
TEST(ThreatsInRealGames, AgreeWithTheCellsOfReach) {
    SKIP_WITHOUT_SAMPLES();
    const std::filesystem::path game = sample("games/nu-628580");
    const nlohmann::json answer = warpline("threats --json", {game}).json();
    // Places are kept as a row of the CSV begins.
    const auto row_start = [](const nlohmann::json& at) {
        return fmt::format("\n{},{},", at[0].get<int>(), at[1].get<int>());
    };
    std::map<int, std::set<std::string>> by_attacker;
    std::set<std::string> places;
    for (const char* kind : {"planets", "ships"}) {
        for (const nlohmann::json& target : answer[kind]) {
            places.insert(row_start(target["position"]));
            for (const nlohmann::json& attacker : target["attackers"]) {
                by_attacker[attacker["id"]].insert(row_start(attacker["at"]));
            }
        }
    }
    ASSERT_GT(by_attacker.size(), 5U);
    for (const auto& [id, expected] : by_attacker) {
        const std::string cells = warpline(fmt::format("reach --csv --ship {} --game", id), {game}).out;
        for (const std::string& place : places) {
            EXPECT_EQ(cells.find(place) != std::string::npos, expected.contains(place))
                << "ship " << id << place;
        }
    }
}

} // namespace
} // namespace warpline::testing
