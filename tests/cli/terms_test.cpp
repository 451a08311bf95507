// The default terms of route, meet and rescue, and the one recommendation.
#include "cli/running.hpp"
#include "support/scratch_folder.hpp"
#include "support/table_game.hpp"

namespace warpline::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;

/// Each runs on Planets.nu and on classic files. Home has fuel, and East lies 240 ly away.
class DefaultTerms : public ::testing::TestWithParam<GameForm> {
protected:
    using Json = nlohmann::json;
    static constexpr Position home{2000, 2000};
    static constexpr int cloaker = 22;
    static constexpr int firecloud = 56;

    /// 730 kt without fuel, which burn some 70 kt in a full turn.
    static SampleShip freighter(int id, int fuel, Position at = home) {
        return idle_freighter(id, fuel, 600_kt, at);
    }

    void start(std::vector<SampleShip> ships, int fuel_at_home = 900) {
        sample.ships = std::move(ships);
        sample.messages = {host_version_message};
        sample.planets.insert(
            sample.planets.begin(),
            {{.id = 1, .name = "Home", .position = home, .owner = sample.player, .fuel = fuel_at_home},
             {.id = 2, .name = "East", .position = {2240, 2000}}});
        game.emplace(GetParam(), sample, scratch.path());
    }

    Output run(const std::string& words, const std::string& more = "") const {
        std::vector<std::filesystem::path> paths{std::filesystem::exists(plan) ? plan : scratch.path()};
        if (more == "--save") {
            paths.insert(paths.end(), {"--save", plan});
        }
        return warpline(words + (words.starts_with("route") ? " --game" : ""), paths);
    }
    Json ask(const std::string& words) const { return run(words + " --json").json(); }
    Output save(const std::string& words) const { return run(words, "--save"); }

    static Json options_in(const Json& answer) {
        return answer.value("routes", answer.value("plans", Json()));
    }

    Json recommended(const std::string& words) const {
        const Json answer = ask(words);
        std::vector<Json> chosen;
        std::ranges::copy_if(options_in(answer), std::back_inserter(chosen),
                             [](const Json& option) { return option["recommended"] == true; });
        EXPECT_EQ(chosen.size(), 1) << answer;
        return chosen.at(0);
    }

    static Json part_of(const Json& option, int id) {
        return *std::ranges::find_if(option["ships"], [&](const Json& ship) { return ship["id"] == id; });
    }

    static bool is_one_order(const Json& part) {
        return std::ranges::all_of(part["orders"], [&](const Json& order) {
            return order["warp"] == part["orders"][0]["warp"] &&
                   order["waypoint"] == part["orders"].back()["end"];
        });
    }

    static bool tows(const Json& option) { return option.dump().find(R"("tow":)") != std::string::npos; }

    /// Returns the checklist.
    Json play_a_turn() {
        const Json list = ask(GetParam() == GameForm::Nu ? "orders" : "orders --write");
        EXPECT_EQ(list["conflicts"], "[]"_j);
        if (GetParam() == GameForm::Nu) {
            game->enter_by_hand(list);
        }
        game->run_host();
        return list;
    }

    SampleShip ship(int id) const {
        const SampleGame state = game->open_in_client();
        return *find_id(state.ships, id);
    }

    ScratchFolder scratch;
    std::filesystem::path plan = scratch.path() / "turn.warpline";
    SampleGame sample;
    std::optional<TableGame> game;
};

TEST_P(DefaultTerms, AShipKeepsItsFuelAndGetsOneOrder) {
    start({freighter(1, 600)});
    const Json route = recommended("route --ship 1 --to East");
    EXPECT_EQ(route["load"], 600);
    EXPECT_EQ(route["cost"], route["fuel_used"]);
    EXPECT_TRUE(is_one_order(route));
    EXPECT_EQ(ask("route --ship 1 --to East")["summary"],
              fmt::format("Warp 9 to East: 3 turns, {} kt of your 600.", route["cost"].get<int>()));
    const Json routes = ask("route --ship 1 --to East")["routes"];
    EXPECT_TRUE(std::ranges::any_of(
        routes, [](const Json& each) { return each["turns"] == 3 && each["proof"] == "optimal"; }));
    const Json least = recommended("route --ship 1 --to East" + bare_optimum_words);
    EXPECT_EQ(std::pair(least["fuel_left"], least["proof"]), std::pair("1"_j, R"("optimal")"_j));
}

TEST_P(DefaultTerms, AShipLoadsWhatItNeedsToGetBack) {
    start({freighter(1, 10)});
    const Json route = recommended("route --ship 1 --to East");
    const auto way_back_with = [&](int fuel) {
        return warpline(
                   fmt::format("fuel --json --ship 1 --from East --to Home --warp 9 --fuel {} --game", fuel),
                   {scratch.path()})
            .json()["outcome"];
    };
    EXPECT_EQ(way_back_with(route["fuel_left"]), "arrives");
    EXPECT_NE(way_back_with(route["fuel_left"].get<int>() - 1), "arrives");
    EXPECT_EQ(recommended("route --ship 1 --to East --reserve 9")["fuel_left"], 9);
    EXPECT_EQ(recommended("route --ship 1 --to East --least-fuel")["way_on"]["missing"], 0);
}

TEST_P(DefaultTerms, WithoutFuelForTheWayOnItTakesAllAndSaysWhatIsMissing) {
    sample.planets = {{.id = 3, .name = "West", .position = {1900, 2000}, .owner = 1, .fuel = 100}};
    start({freighter(1, 10)}, 240);
    const Json route = recommended("route --ship 1 --to East --max-turns 3");
    EXPECT_EQ(route["load"], 250);
    EXPECT_THAT(
        ask("route --ship 1 --to East --max-turns 3")["summary"].get<std::string>(),
        HasSubstr(fmt::format("{} short of the way on to West", route["way_on"]["missing"].get<int>())));
}

TEST_P(DefaultTerms, TheWayOnIsWorthUpToThreeTurnsAndAStop) {
    sample.planets = {{.id = 3, .name = "Depot", .position = {2080, 2040}, .owner = 1, .fuel = 900}};
    start({freighter(1, 230)}, 0);
    const Json route = recommended("route --ship 1 --to East");
    EXPECT_GT(route["turns"], 3);
    EXPECT_EQ(route["way_on"]["missing"], 0);
    EXPECT_THAT(ask("route --ship 1 --to East")["routes"][0]["remark"].get<std::string>(),
                AllOf(HasSubstr("sooner"), HasSubstr("short of the way on")));
}

TEST_P(DefaultTerms, ARobberLoadsNoMoreThanTheTripNeeds) {
    sample.player = 5;
    start({{.id = 1, .hull = 46, .warp = 0, .fuel = 1, .mission = 9, .beam = 1, .beams = 4}});
    EXPECT_EQ(recommended("route --ship 1 --to East")["fuel_left"], 1);
}

TEST_P(DefaultTerms, ATurnMoreHasToSaveFiftyKilotonsAndAThird) {
    SampleShip slow = freighter(1, 600);
    slow.engine = 6;
    start({slow, freighter(2, 600)});
    EXPECT_EQ(recommended("route --ship 2 --to 2048,2000")["turns"], 1);
    EXPECT_EQ(ask("route --ship 1 --to 2048,2000")["routes"][0]["turns"], 1);
    EXPECT_EQ(recommended("route --ship 1 --to 2048,2000")["turns"], 2);
}

TEST_P(DefaultTerms, ARouteGoesRoundMinesAndListsTheWayThrough) {
    sample.minefields = {{.centre = {2120, 2000}, .radius = 50}};
    start({freighter(1, 600)});
    const Json route = recommended("route --ship 1 --to East");
    EXPECT_EQ(std::pair(route["mine_risk"], route["turns"]), std::pair("0.0"_j, "4"_j));
    EXPECT_THAT(ask("route --ship 1 --to East")["routes"][0]["remark"].get<std::string>(),
                AllOf(HasSubstr("1 turn sooner"), HasSubstr("crosses a minefield")));
    expect_refusal(save("route --ship 1 --to East --take 3"), "--max-risk has to allow");
    EXPECT_EQ(recommended("route --ship 1 --to East --max-risk 100")["turns"], 3);
    EXPECT_EQ(warpline("route --json --hull 17 --engine 9 --from Home --to East --game", {scratch.path()})
                  .json()["routes"]
                  .back()["mine_risk"],
              0.0);
}

TEST_P(DefaultTerms, ASmallRiskComesFirstAndAHighOneIsNotSaved) {
    sample.minefields = {{.centre = {2265, 2000}, .radius = 33},
                         {.id = 2, .centre = {2000, 2150}, .radius = 30, .web = true}};
    start({freighter(1, 600)});
    EXPECT_THAT(ask("route --ship 1 --to East --max-turns 3")["summary"].get<std::string>(),
                HasMatchFor("^The least risk of hitting a mine is [23]%\\. That counts on sweeping or decay, "
                            "and is 5% without"));
    for (const std::string limit : {"", " --max-risk 0"}) {
        const Output refused = save("route --ship 1 --to 2000,2130" + limit);
        EXPECT_EQ(refused.status, 1);
        EXPECT_THAT(refused.out,
                    HasMatchFor("^\\(2000,2130\\) lies in a web; the least risk found is [23].%\\. That "
                                "counts on sweeping or decay, and is 40% without"));
        EXPECT_FALSE(std::filesystem::exists(plan));
    }
    EXPECT_EQ(save("route --ship 1 --to 2000,2130 --max-risk 41").status, 0);
    EXPECT_THAT(run("orders").out, HasSubstr("! Danger: ship 1 Courier crosses a web"));
    EXPECT_EQ(ask("orders")["dangers"].at(0)["ship"], 1);
}

TEST_P(DefaultTerms, WhenNothingMeetsThemTheAnswerNamesTheTermAndTheNearest) {
    start({freighter(1, 20)}, 0);
    const Output dry = save("route --ship 1 --to East");
    EXPECT_THAT(dry.out, StartsWith("There is too little fuel for East: the ship can set out with 20 kt"));
    EXPECT_EQ(dry.status, 1);
    EXPECT_FALSE(std::filesystem::exists(plan));
    EXPECT_EQ(ask("route --ship 1 --to 2020,2000 --warp 2 --max-turns 1")["nearest"]["unmet"], "warp");
    EXPECT_EQ(ask("route --ship 1 --to 2010,2000 --fuel 20 --reserve 20 --max-turns 1")["nearest"]["unmet"],
              "reserve");
    EXPECT_EQ(ask("meet --ships 1 --to 2010,2000 --reserve 20 --max-turns 1")["nearest"]["unmet"], "reserve");
}

TEST_P(DefaultTerms, AShipWhoseTankIsTooSmallIsToldOfTheTow) {
    SampleShip crawler = freighter(1, 600);
    crawler.engine = 1;
    start({crawler}, 0);
    EXPECT_THAT(run("route --ship 1 --to 2900,2000").out, HasSubstr("Even a full tank seems too little"));
    EXPECT_THAT(run("route --ship 1 --to 2020,2000").out, Not(HasSubstr("full tank")));
}

TEST_P(DefaultTerms, ThePlayersWaypointsStayAsStopsFromTurnToTurn) {
    start({freighter(1, 600)});
    ASSERT_EQ(save("set --ship 1 --to 2060,2050 --to 2120,2000 --to East --warp 3").status, 0);
    const Json route = recommended("route --ship 1");
    EXPECT_EQ(route["orders"][0]["end"], "[2060, 2050]"_j);
    EXPECT_EQ(route["orders"][1]["end"], "[2120, 2000]"_j);
    EXPECT_EQ(recommended("route --ship 1 --to East")["turns"], 3);

    ASSERT_EQ(save("route --ship 1").status, 0);
    const Json first = play_a_turn();
    EXPECT_EQ(recommended("route --ship 1")["orders"][0]["end"], "[2120, 2000]"_j);
    std::size_t later_changes = 0;
    for (int turn = 1; turn < route["turns"]; ++turn) {
        later_changes += play_a_turn()["changes"].size();
    }
    EXPECT_EQ(ship(1).position, (Position{2240, 2000}));
    EXPECT_EQ(later_changes, GetParam() == GameForm::Nu ? 0 : 2) << first;
}

TEST_P(DefaultTerms, GiversKeepTheirWayOnAndWarshipsHalf) {
    sample.planets = {{.id = 3, .name = "West", .position = {1920, 2000}, .owner = 1, .fuel = 100}};
    start({freighter(1, 0),
           freighter(2, 100),
           {.id = 3, .hull = 46, .warp = 0, .fuel = 200, .beam = 1, .beams = 4},
           {.id = 4, .hull = cloaker, .warp = 0, .fuel = 300, .mission = 10},
           {.id = 5, .hull = firecloud, .warp = 0, .fuel = 400},
           {.id = 6,
            .hull = firecloud,
            .position = {2000, 2300},
            .warp = 0,
            .fuel = 400,
            .friendly_code = "005"}},
          0);
    ASSERT_EQ(save("route --ship 1 --to 2000,1920 --max-turns 1").status, 0);
    std::map<int, int> given;
    const Json list = ask("orders");
    for (const Json& transfer : list["transfers"]) {
        given[transfer["other_ship"]] = transfer["amount"];
    }
    EXPECT_THAT(given, ElementsAre(::testing::Key(2), ::testing::Pair(3, 100)));
    EXPECT_EQ(
        warpline(fmt::format("fuel --json --ship 2 --to West --warp 9 --fuel {} --game", 100 - given[2]),
                 {scratch.path()})
            .json()["outcome"],
        "arrives");
    EXPECT_THAT(run("orders").out, HasSubstr("Ship 3 Courier gives 100 kt of fuel."));
}

TEST_P(DefaultTerms, AChunnelWithPassengersIsNamedAndNeverRecommended) {
    start({freighter(1, 600),
           {.id = 2, .name = "Sleeper", .warp = 0},
           {.id = 3, .hull = firecloud, .warp = 0, .fuel = 200},
           {.id = 4, .hull = firecloud, .position = {2240, 2000}, .warp = 0, .fuel = 200}});
    const std::string words = "route --ship 1 --to East --chunnels";
    EXPECT_EQ(recommended(words)["affects"], "[]"_j);
    const Json by_chunnel = ask(words)["routes"][0];
    EXPECT_EQ(std::pair(by_chunnel["turns"], by_chunnel["cost"]), std::pair("1"_j, "50"_j));
    EXPECT_THAT(by_chunnel["remark"].get<std::string>(), HasSubstr("takes along ship 2 Sleeper"));
    ASSERT_EQ(save(words + " --take 1").status, 0);
    EXPECT_THAT(run("orders").out,
                HasSubstr("! Ship 2 Sleeper is taken along by the chunnel next turn, to East"));
}

TEST_P(DefaultTerms, ShipsMeetWithTheirFuelAndTheirCloaksAndOneOrderEach) {
    sample.minefields = {{.centre = {2240, 2100}, .radius = 20}};
    start({freighter(1, 10),
           {.id = 2, .hull = cloaker, .warp = 0, .fuel = 400, .mission = 10},
           {.id = 3, .engine = 8, .warp = 0, .fuel = 200},
           {.id = 4, .position = {2240, 2200}, .warp = 0, .fuel = 200}});
    const Json meeting = recommended("meet --ships 1,2,3,4 --to East");
    EXPECT_FALSE(tows(meeting));
    for (const Json& part : meeting["ships"]) {
        EXPECT_GE(part["load"], ship(part["id"]).fuel);
        EXPECT_EQ(part["mine_risk"], 0.0);
        EXPECT_TRUE(part["id"] == 4 || is_one_order(part)) << part;
    }
    EXPECT_EQ(part_of(meeting, 1)["way_on"]["missing"], 0);
    EXPECT_TRUE(tows(recommended("meet --ships 1,3 --to East" + bare_optimum_words)));
}

TEST_P(DefaultTerms, AShipOfAMeetingGivesNothingOfItsWayOn) {
    sample.planets = {{.id = 3, .name = "South", .position = {2240, 1840}, .owner = 1, .fuel = 900}};
    const auto meeting_with = [&](int fuel) {
        start({freighter(1, 100), freighter(2, fuel)}, 0);
        sample.planets.erase(sample.planets.begin(), sample.planets.begin() + 2);
        return ask("meet --ships 1,2 --to East --max-turns 3");
    };
    // Each burns some 190 kt on the way there, and needs 120 to get on.
    const Json lacking = meeting_with(360);
    EXPECT_EQ(lacking["nearest"]["unmet"], "fuel");
    EXPECT_EQ(part_of(lacking["plans"].at(0), 2)["load"], 360);
    const Json giver = part_of(meeting_with(600)["plans"].at(0), 2);
    EXPECT_LT(giver["load"], 600);
    EXPECT_EQ(giver["way_on"]["missing"], 0);
}

TEST_P(DefaultTerms, AMeetingThatLacksFuelSaysWhatWouldDo) {
    const auto start_with = [&](int fuel) {
        sample.planets = {{.id = 3, .name = "Depot", .position = {2120, 2010}, .owner = 1, .fuel = 900}};
        start({{.id = 1, .hull = cloaker, .warp = 0, .fuel = 400, .mission = 10}, freighter(2, fuel)}, 0);
    };
    // The other ship is cloaked, so it neither gives nor tows.
    start_with(40);
    const std::string question = "meet --ships 1,2 --to East --max-turns 3";
    const Json answer = ask(question);
    const int missing = answer["nearest"]["missing"];
    EXPECT_EQ(answer["short"], (Json{{"ship", 2}, {"missing", missing}}));
    EXPECT_EQ(answer["plans"].at(0)["recommended"], false);
    EXPECT_EQ(part_of(answer["plans"][0], 1)["missing"], 0);
    EXPECT_EQ(part_of(answer["plans"][0], 2)["missing"], missing);
    EXPECT_THAT(answer["summary"].get<std::string>(),
                HasSubstr("takes 3 turns, and lacks " + std::to_string(missing) + " kt for ship 2."));
    EXPECT_EQ(save(question).status, 1);
    EXPECT_THAT(save(question + " --take 3").err, HasSubstr("cannot be ordered"));
    EXPECT_FALSE(std::filesystem::exists(plan));

    start_with(40 + missing);
    EXPECT_EQ(part_of(recommended(question), 2)["fuel_left"], 1);
}

TEST_P(DefaultTerms, AMeetingBurnsNoMoreThanTheRoutesOfItsShips) {
    // Six turns leave a twentieth of the fuel.
    start({freighter(1, 520, {1760, 2000}), freighter(2, 520, {2720, 2000})}, 0);
    const Json route = recommended("route --ship 1 --to East --max-turns 6");
    const Json meeting = recommended("meet --ships 1,2 --to East --max-turns 6");
    EXPECT_EQ(part_of(meeting, 1)["fuel_left"], route["fuel_left"]);
    EXPECT_TRUE(is_one_order(part_of(meeting, 1)));
}

TEST_P(DefaultTerms, AShipOfAMeetingStopsForMoreThanItsTankHolds) {
    sample.planets = {{.id = 3, .name = "Depot", .position = {1800, 2000}, .owner = 1, .fuel = 900}};
    start({freighter(1, 600, {1360, 2000}), freighter(2, 600, {2320, 2000})}, 0);
    const Json meeting = recommended("meet --ships 1,2 --to East --max-turns 12");
    EXPECT_THAT(meeting["remark"].get<std::string>(), HasSubstr("1 refuels at Depot"));
}

TEST_P(DefaultTerms, AShipThatWouldCrawlIsToldWhatMoreFuelGains) {
    SampleShip crawler = freighter(1, 50, {2200, 2000});
    crawler.engine = 1;
    start({crawler}, 0);
    const Json answer = ask("route --ship 1 --to East");
    const Json fastest = answer["routes"].at(0);
    EXPECT_GT(fastest["missing"], 0);
    EXPECT_THAT(answer["summary"].get<std::string>(),
                HasSubstr("With " + fastest["missing"].dump() + " kt more it would take"));
}

TEST_P(DefaultTerms, AShipTowsOnlyToGainATurnAndNeverUnderItsCloak) {
    SampleShip crawler{.id = 1, .engine = 1, .warp = 0, .fuel = 200};
    start({crawler, {.id = 2, .hull = cloaker, .warp = 0, .fuel = 400, .mission = 10}, freighter(3, 600)});
    const Json towed = recommended("meet --ships 1,3 --to East");
    EXPECT_TRUE(tows(towed));
    EXPECT_EQ(towed["turns"], 3);
    EXPECT_FALSE(tows(ask("meet --ships 1,2 --to East")));
}

TEST_P(DefaultTerms, ATowStaysInAMeeting) {
    SampleShip tower = freighter(1, 600);
    tower.mission = 7;
    tower.target = 2;
    start({tower, {.id = 2, .warp = 0}, freighter(3, 600, {2100, 2100})});
    for (const std::string ships : {"1,3", "1,2,3"}) {
        const Json meeting = recommended("meet --to East --ships " + ships);
        EXPECT_EQ(meeting["changes"], "[]"_j);
        EXPECT_EQ(part_of(meeting, 1)["orders"].back()["tow"], 2);
    }
    save("meet --to East --ships 1,2,3");
    for (int turn = 0; turn < 3; ++turn) {
        play_a_turn();
    }
    EXPECT_EQ(ship(2).position, (Position{2240, 2000}));
}

TEST_P(DefaultTerms, AHelperThatIsBusyIsTheLastChoiceAndAnArmedOneKeepsHalf) {
    SampleShip under_way = freighter(2, 600, {2100, 2060});
    under_way.warp = 9;
    under_way.waypoint = {140, -60};
    start({freighter(1, 0, {2100, 2050}),
           under_way,
           {.id = 3,
            .hull = 46,
            .engine = 9,
            .position = {1700, 2000},
            .warp = 0,
            .fuel = 285,
            .beam = 1,
            .beams = 2}});
    const Json rescue = recommended("rescue --ship 1");
    EXPECT_EQ(rescue["helper"], 3);

    const Json orders = part_of(rescue, 3)["orders"];
    for (std::size_t turn = 1; turn < orders.size(); ++turn) {
        EXPECT_LE(-2 * orders[turn]["take_on"].get<int>(), orders[turn - 1]["fuel_left"]);
    }
    EXPECT_THAT(ask("rescue --ship 1")["plans"][0]["remark"].get<std::string>(),
                AllOf(HasSubstr("sooner"), HasSubstr("undoes the orders of ship 2")));
    EXPECT_EQ(ask("rescue --ship 2")["result"], "not-needed");
}

INSTANTIATE_TEST_SUITE_P(Forms, DefaultTerms, ::testing::Values(GameForm::Nu, GameForm::TurnFile),
                         name_of_form);

} // namespace
} // namespace warpline::testing
