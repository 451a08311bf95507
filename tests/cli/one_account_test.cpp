// Answers that are right alone have to be right together too.

#include "running.hpp"
#include "support/scratch_folder.hpp"
#include "support/table_game.hpp"

#include <map>
#include <set>

namespace warpline::testing {
namespace {

class OneAccount : public ::testing::Test {
protected:
    static constexpr Position home{2000, 2000};

    /// 1,330 kt without fuel, which burn some 120 kt in a full turn.
    static SampleShip freighter(int id, int fuel, Position at = home) {
        return idle_freighter(id, fuel, 1200_kt, at);
    }

    void start(std::vector<SampleShip> ships, std::vector<SamplePlanet> more_planets = {}) {
        sample.ships = std::move(ships);
        sample.planets = {{.id = 1, .name = "Home", .position = home, .owner = 1},
                          {.id = 2, .name = "East", .position = {2240, 2000}}};
        sample.planets.insert(sample.planets.end(), more_planets.begin(), more_planets.end());
        game.emplace(GameForm::Nu, sample, scratch.path());
        ASSERT_EQ(warpline("fleet", {scratch.path(), "--save", plan}).status, 0);
    }

    static SamplePlanet depot(int fuel) {
        return {.id = 3, .name = "Depot", .position = {2080, 2000}, .owner = 1, .fuel = fuel};
    }

    nlohmann::json ask(const std::string& words) const {
        const bool takes_game = words.starts_with("route") || words.starts_with("fuel");
        const Output output = warpline(words + (takes_game ? " --json --game" : " --json"), {plan});
        EXPECT_LE(output.status, 1) << output.err;
        return output.json();
    }

    void save(const std::string& words) const {
        EXPECT_THAT(
            warpline(words + (words.starts_with("route") ? " --game" : ""), {plan, "--save", plan}).err,
            HasSubstr("Saved"));
    }

    void play_a_turn() {
        const nlohmann::json list = ask("orders");
        EXPECT_EQ(list["obstacles"], "[]"_j);
        game->enter_by_hand(list);
        game->run_host();
    }

    SampleShip ship(int id) const {
        const SampleGame state = game->open_in_client();
        return *find_id(state.ships, id);
    }

    std::string warnings_for(int id) const {
        const nlohmann::json ships = ask("fleet")["ships"];
        return std::ranges::find_if(ships, [&](const nlohmann::json& each) { return each["id"] == id; })
            ->at("warnings")
            .dump();
    }

    static std::vector<int> affected_by(const nlohmann::json& option) {
        std::vector<int> ids;
        for (const nlohmann::json& effect : option["affects"]) {
            ids.push_back(effect["id"]);
        }
        return ids;
    }

    ScratchFolder scratch;
    std::filesystem::path plan = scratch.path() / "turn.warpline";
    SampleGame sample;
    std::optional<TableGame> game;
};

TEST_F(OneAccount, ASecondRouteSeesWhatTheFirstLeavesAtADepot) {
    start({freighter(1, 120), freighter(2, 120)}, {depot(250)});
    const std::string words = "route --to East --refuel --max-turns 3" + bare_optimum_words + "--ship ";
    const int first = ask(words + "1")["routes"][0]["orders"][1]["take_on"];
    EXPECT_GT(first, 200);
    save(words + "1");
    const nlohmann::json second = ask(words + "2")["routes"][0];
    EXPECT_EQ(second["orders"][1]["take_on"], 250 - first);
    EXPECT_GT(second["missing"], 0);
}

TEST_F(OneAccount, ARouteThatHasLostFuelGetsACard) {
    start({freighter(1, 369)});
    save("route --ship 1 --to East --max-turns 3");
    play_a_turn();
    EXPECT_EQ(warnings_for(1), "[]");
    SampleGame robbed = game->open_in_client();
    robbed.ships[0].fuel -= 60;
    game->save_in_client(robbed);
    EXPECT_THAT(warnings_for(1), HasSubstr("East"));
}

TEST_F(OneAccount, FuelThatIsNotThereIsNotSaved) {
    start({freighter(1, 125)}, {depot(250)});
    const std::string words = "route --ship 1 --to East --max-turns 3 --refuel" + bare_optimum_words;
    save(words);
    EXPECT_EQ(warnings_for(1), "[]");
    const std::string saved = read_file(plan);
    expect_refusal(warpline(words + "--take 3:2 --game", {plan, "--save", plan}), "cannot be ordered");
    EXPECT_EQ(read_file(plan), saved);
}

TEST_F(OneAccount, TheGiverIsTheOneThatTheSearchCountedOn) {
    SampleShip under_way = freighter(1, 400);
    under_way.warp = 9;
    under_way.waypoint = {0, 240};
    start({under_way, freighter(2, 0), freighter(3, 600)});
    EXPECT_EQ(affected_by(ask("route --ship 2 --to East --max-turns 3")["routes"][0]), std::vector{3});
    save("route --ship 2 --to East --max-turns 3" + bare_optimum_words);
    EXPECT_EQ(ask("orders")["transfers"],
              R"([{"ship": 2, "field": "fuel", "amount": 369, "other_ship": 3}])"_j);
}

TEST_F(OneAccount, TypedFuelComesFromAShipThatCanSpareIt) {
    SampleShip under_way = freighter(1, 400);
    under_way.warp = 9;
    under_way.waypoint = {0, 240};
    start({under_way, freighter(2, 0), freighter(3, 500)});
    const auto givers_of = [&](int fuel) {
        save(fmt::format("set --ship 2 --fuel {}", fuel));
        std::map<int, int> given;
        const nlohmann::json transfers = ask("orders")["transfers"];
        for (const nlohmann::json& transfer : transfers) {
            given[transfer["other_ship"]] += transfer["amount"].get<int>();
        }
        return given;
    };
    EXPECT_EQ(givers_of(300), (std::map<int, int>{{3, 300}}));
    EXPECT_EQ(givers_of(350), (std::map<int, int>{{3, 350}}));
    EXPECT_EQ(givers_of(200), (std::map<int, int>{{3, 200}}));
    EXPECT_EQ(warnings_for(1), "[]");
}

TEST_F(OneAccount, FuelThatWasPutDownAndTakenIsReplacedByAnotherShips) {
    start({{.id = 1, .warp = 0, .fuel = 100}, freighter(2, 30), freighter(3, 600)});
    save("route --ship 1 --to 2010,2000 --max-turns 1 --least-fuel");
    save("route --ship 2 --to 2081,2000 --max-turns 1");
    save("route --ship 1 --to East --max-turns 3");
    play_a_turn();
    EXPECT_EQ(ship(2).position, (Position{2081, 2000}));
    EXPECT_EQ(warnings_for(1), "[]");
}

TEST_F(OneAccount, ATowerDoesNotUnloadIntoItsTow) {
    const Position space{2170, 2000};
    SampleShip tower = freighter(1, 600, space);
    tower.mission = 7;
    tower.target = 2;
    start({tower, freighter(2, 10, space)});
    save("route --ship 1 --to East --max-turns 1 --least-fuel");
    play_a_turn();
    EXPECT_EQ(ship(2).position, (Position{2240, 2000}));
    EXPECT_EQ(ship(2).fuel, 10);
}

TEST_F(OneAccount, TheEndsOfAChunnelGoWithTheRouteThatCalledOnThem) {
    const auto ships_with_orders = [&] {
        std::set<int> ids;
        const nlohmann::json file = nlohmann::json::parse(read_file(plan));
        for (const nlohmann::json& each : file["ships"]) {
            ids.insert(each["id"].get<int>());
        }
        return ids;
    };
    ASSERT_EQ(
        warpline("route --game demo --ship 1 --to Vesper --chunnels --max-turns 3 --save", {plan}).status, 0);
    EXPECT_EQ(ships_with_orders(), (std::set{1, 6, 7}));
    EXPECT_THAT(affected_by(ask("route --ship 1 --to Tallow --max-turns 4")["routes"][0]),
                ::testing::IsSupersetOf({6, 7}));
    save("route --ship 1 --to Tallow --max-turns 4");
    EXPECT_EQ(ships_with_orders(), std::set{1});
}

TEST_F(OneAccount, EveryCommandSeesAWholeCourse) {
    start({freighter(1, 120), {.id = 2, .position = {2200, 2050}, .warp = 0}}, {depot(250)});
    save("route --ship 1 --to East --refuel --max-turns 3");
    EXPECT_EQ(ask("fuel --ship 1")["end"], "[2240, 2000]"_j);
    EXPECT_THAT(ask("route --ship 1 --refuel --max-turns 3")["summary"].dump(), HasSubstr("East"));
    EXPECT_EQ(ask("meet --ships 2 --to ship:1 --max-turns 3")["plans"].back()["destination"],
              "[2240, 2000]"_j);
}

TEST_F(OneAccount, AStopForFuelIsReachedRoundMines) {
    sample.minefields = {{.centre = {2100, 2000}, .radius = 25},
                         {.id = 2, .centre = {2300, 2000}, .radius = 25}};
    start({freighter(1, 400)},
          {{.id = 3, .name = "Depot", .position = {2200, 2000}, .owner = 1, .fuel = 900}});
    const nlohmann::json answer = ask("route --ship 1 --to 2400,2000 --refuel --max-risk 0 --max-turns 8");
    ASSERT_FALSE(answer["routes"].empty()) << answer;
    const nlohmann::json& route = answer["routes"][0];
    EXPECT_EQ(route["mine_risk"], 0.0);
    EXPECT_EQ(route["missing"], 0);
    EXPECT_GT(route["cost"], route["load"]);
}

TEST_F(OneAccount, ARouteHeadsForARefuellingBase) {
    start({freighter(1, 125)},
          {{.id = 3, .name = "Base", .position = {2075, 2030}, .owner = 1, .fuel = 900, .base_mission = 1}});
    const nlohmann::json route = ask("route --ship 1 --to East --max-turns 4" + bare_optimum_words)["routes"];
    const auto loadable =
        std::ranges::find_if(route, [](const nlohmann::json& each) { return each["missing"] == 0; });
    ASSERT_NE(loadable, route.end());
    EXPECT_EQ(loadable->at("orders")[0]["end"], "[2075, 2030]"_j);
    EXPECT_GT(loadable->at("cost"), 600) << "what the base gives counts";
}

TEST_F(OneAccount, NoRouteIsOptimalBesideACheaperOne) {
    start({freighter(1, 120)}, {depot(250)});
    const nlohmann::json routes =
        ask("route --ship 1 --to East --refuel --max-turns 3" + bare_optimum_words)["routes"];
    ASSERT_EQ(routes.size(), 2);
    EXPECT_LT(routes[0]["cost"], routes[1]["cost"]);
    EXPECT_EQ(routes[0]["proof"], "optimal");
    EXPECT_EQ(routes[1]["proof"], "best-found");
    EXPECT_EQ(routes[1]["lower_bound"], routes[0]["cost"]);
}

TEST_F(OneAccount, ARouteThatCarriesFuelPastAStopIsProven) {
    start({freighter(1, 600)}, {depot(40)});
    const nlohmann::json route =
        ask("route --ship 1 --to East --refuel --max-turns 3" + bare_optimum_words)["routes"].at(0);
    EXPECT_EQ(route["orders"][1]["take_on"], 40);
    EXPECT_EQ(route["proof"], "optimal");
}

TEST_F(OneAccount, GivenFuelIsAllAboardOnARouteWithStops) {
    start({freighter(1, 150)},
          {depot(150), {.id = 4, .name = "Second", .position = {2160, 2004}, .owner = 1, .fuel = 200}});
    const nlohmann::json routes =
        ask("route --ship 1 --to East --refuel --fuel 150 --arrive-empty")["routes"];
    EXPECT_GT(routes.size(), 3);
    for (const nlohmann::json& route : routes) {
        EXPECT_EQ(route["load"], 150);
    }
}

TEST_F(OneAccount, ARouteInOrbitPassesARefuellingBase) {
    const auto planet = [](int id, int x, std::optional<int> base) {
        return SamplePlanet{.id = id,
                            .name = fmt::format("P{}", id),
                            .position = {x, 2000},
                            .owner = 1,
                            .fuel = 900,
                            .base_mission = base};
    };
    start({freighter(1, 600)}, {planet(3, 2080, 1), planet(4, 2160, {})});
    EXPECT_EQ(ask("route --ship 1 --to East --orbit")["routes"].at(0)["turns"], 3);
}

TEST_F(OneAccount, AStormOnTheDestinationRulesItsTurnsOut) {
    sample.storms = {{.centre = {2240, 2000}, .radius = 60, .voltage = 300, .warp = 2}};
    start({freighter(1, 600)});
    EXPECT_EQ(ask("route --ship 1 --to East --max-turns 4")["result"], "no-route");
}

TEST_F(OneAccount, AMeetingDrawsOnShipsAlongside) {
    start({freighter(1, 100), freighter(2, 100), freighter(3, 600)});
    const nlohmann::json meeting = ask("meet --ships 1,2 --to East --max-turns 3")["plans"].at(0);
    EXPECT_EQ(affected_by(meeting), std::vector{3});
}

TEST_F(OneAccount, AMeetingRefuelsOnTheWay) {
    start({freighter(1, 120), freighter(2, 120), freighter(3, 120)}, {depot(900)});
    save("meet --ships 1,2,3 --to East --max-turns 3");
    for (int turn = 0; turn < 3; ++turn) {
        play_a_turn();
    }
    for (const int id : {1, 2, 3}) {
        EXPECT_EQ(ship(id).position, (Position{2240, 2000}));
    }
}

TEST_F(OneAccount, NobodyUnloadsInEmptySpace) {
    start({{.id = 1, .hull = 96, .position = {2100, 2100}, .warp = 0, .fuel = 450},
           freighter(2, 600, {2150, 1950})});
    save("meet --ships 1,2 --to East --max-turns 4 --take 4 --least-fuel");
    for (int turn = 0; turn < 4; ++turn) {
        EXPECT_EQ(ask("orders")["transfers"], "[]"_j);
        play_a_turn();
    }
    EXPECT_EQ(ship(1).position, (Position{2240, 2000}));
}

TEST_F(OneAccount, AMeetingOfOneIsAsFastAsItsRoute) {
    // Only the pull of the well gets it there in time.
    start({freighter(1, 600, {2075, 2000})});
    EXPECT_EQ(ask("route --ship 1 --to East --max-turns 2")["routes"].size(), 1);
    EXPECT_EQ(ask("meet --ships 1 --to East --max-turns 2")["plans"].size(), 1);
}

TEST_F(OneAccount, ARescueNamesWhatItsHelperGivesUp) {
    start({freighter(1, 0, {2060, 2040}),
           {.id = 2,
            .hull = 17,
            .position = {2060, 2000},
            .waypoint = {-60, 0},
            .fuel = 400,
            .mission = 7,
            .target = 3},
           {.id = 3, .position = {2060, 2000}, .warp = 0, .fuel = 0}});
    const nlohmann::json plans = ask("rescue --ship 1 --max-turns 2")["plans"];
    EXPECT_EQ(affected_by(plans.at(0)), (std::vector{2, 3}));
    EXPECT_THAT(plans[0]["affects"][0].dump(), HasSubstr("its tow of ship 3"));

    save("route --ship 2 --to East --max-turns 3");
    EXPECT_THAT(ask("rescue --ship 1 --max-turns 2")["plans"].at(0)["affects"].dump(), HasSubstr("East"));
}

TEST_F(OneAccount, ARescueIsAsFastAsAMeetingOfTheSameShips) {
    // The helper has to borrow its fuel from a ship that cannot move.
    const Position space{2130, 2120};
    start({freighter(1, 0, {2060, 2040}),
           {.id = 2, .hull = 17, .position = space, .warp = 0, .fuel = 1},
           {.id = 3, .hull = 17, .position = space, .warp = 0, .fuel = 600, .damage = 99}});
    const nlohmann::json meeting = ask("meet --ships 1,2 --to Home")["plans"].at(0);
    const nlohmann::json rescue = ask("rescue --ship 1 --to Home")["plans"].at(0);
    EXPECT_EQ(meeting["turns"], 3);
    EXPECT_EQ(rescue["turns"], 3);
    EXPECT_EQ(affected_by(rescue), (std::vector{2, 3}));
}

TEST_F(OneAccount, EitherOfTwoRescuesOfOneLengthCanBeTaken) {
    start({freighter(1, 0, {2060, 2040}),
           {.id = 2, .hull = 17, .position = {2060, 2000}, .warp = 0, .fuel = 400}});
    const nlohmann::json plans = ask("rescue --ship 1 --max-turns 2")["plans"];
    ASSERT_EQ(plans.size(), 2);
    for (const int number : {1, 2}) {
        save(fmt::format("rescue --ship 1 --max-turns 2 --take 2:{}", number));
        EXPECT_EQ(read_file(plan).find("\"tow\"") != std::string::npos, plans[number - 1]["by"] == "tow");
        std::filesystem::remove(plan);
        warpline("fleet", {scratch.path(), "--save", plan});
    }
}

TEST_F(OneAccount, ARescueThatComesTooLateNamesTheCause) {
    sample.storms = {{.centre = {2300, 2300}, .radius = 100, .voltage = 500, .warp = 2}};
    start({{.id = 1, .position = {2300, 2300}, .warp = 0, .fuel = 0, .damage = 90},
           {.id = 2, .hull = 17, .warp = 0, .fuel = 600}});
    const nlohmann::json answer = ask("rescue --ship 1");
    EXPECT_EQ(answer["plans"], "[]"_j);
    EXPECT_THAT(answer["summary"].dump(), HasSubstr("storm"));
}

} // namespace
} // namespace warpline::testing
