#include "running.hpp"
#include "support/scratch_folder.hpp"

namespace warpline::testing {
namespace {

TEST(Fuel, AnswersFirstInAPlayersWords) {
    const std::string command = "fuel --engine transwarp --warp 9 --mass 370 --fuel 3 --to 25,0";
    EXPECT_THAT(warpline(command).out,
                StartsWith("Arrives at (25,0) in 1 turn with an empty tank, although the trip costs 8 kt"));
    EXPECT_THAT(warpline(command + " --explain").out, HasSubstr("R = ERnd(81 x 3 / 8) = 30 ly"));
    const auto json = warpline(command + " --json").json();
    EXPECT_EQ(json["outcome"], "arrives-empty");
    EXPECT_EQ(json["confidence"], "exact");
    EXPECT_EQ(json["end"], "[25,0]"_j);
    EXPECT_EQ(json["fuel_used"], 3);
    EXPECT_EQ(json["turns"][0]["fuel_left"], 0);
}

TEST(Fuel, ExplainsEachHostsArithmetic) {
    const auto explained = [](const std::string& more) {
        return warpline("fuel --engine 9 --warp 9 --mass 370 --fuel 3 --to 27,0 --explain " + more).out;
    };
    EXPECT_THAT(explained("--host phost --tow-mass 5"), HasSubstr("ERnd((370 + 5) / 10) = 38"));
    EXPECT_THAT(explained("--host phost-accurate"), HasSubstr("ln(370 / 367) = 8.141 ly"));
    EXPECT_THAT(explained("--host nu"), HasSubstr("27.00 x 3 / 9 = 9 ly"));
    EXPECT_THAT(explained("--host nu"), HasSubstr("Estimate: how Planets.nu rounds"));
}

TEST(Fuel, TakesEveryWayToDescribeAShip) {
    const std::pair<std::string, int> burns[] = {
        {"--mass 1730 --fuel 600 --to 81,0 --to 81,81 --to 0,81", 386},
        {"--dry-mass 296 --fuel 23 --from -5,-5 --to -80,-5", 22},
        {"--hull meteor --mass 202 --fuel 21 --mission cloak --to 162,0", 20},
        {"--hull meteor --beams 4,4 --launchers 4,mark4 --torpedoes 20 --supplies 30 --fuel 100 --to 162,0",
         21},
        {"--mass 1000 --fuel 100 --supplies 200 --damage 40 --to 81,0", 64},
        {"--mass 300 --fuel 50 --torpedoes 100 --mission lay-mines --to 81,0", 16},
        {"--hull 87 --fuel 60 --fcode HYP --to 350,0", 50},
        {"--mass 199 --fuel 100 --tow-mass 929 --host PHost --to 81,0", 91},
        {"--hull 17 --cargo 1200 --to 200,0 --tank 400", 305},
    };
    for (const auto& [options, used] : burns) {
        EXPECT_EQ(warpline("fuel --json --engine 9 --warp 9 " + options).json()["fuel_used"], used)
            << options;
    }
}

TEST(Fuel, WithoutAWarpComparesAllNine) {
    const std::string command = "fuel --engine 6 --dry-mass 260 --fuel 100 --to 150,0";
    EXPECT_THAT(warpline(command).out, StartsWith("Warp 6 is the fastest that arrives (5 turns"));
    const auto json = warpline(command + " --json").json();
    EXPECT_EQ(json["warps"].size(), 9U);
    EXPECT_EQ(json["cheapest_warp"], 1);
    EXPECT_THAT(warpline(command + " --warp 0").out, StartsWith("Never arrives"));
}

TEST(Fuel, SaysFirstWhenAnOrderDoesNotWork) {
    const std::pair<std::string, std::string> cases[] = {
        {"fuel --hull meteor --mission cloak --to 500,0 --fuel 40",
         "In turn 4 the ship has too little fuel to cloak."},
        {"fuel --hull meteor --mission cloak --to 500,0", "Load 47 kt. Arrives"},
        {"load --hull meteor --mission cloak --to 500,0", "Below 47 kt the cloak fails."},
        {"fuel --hull 87 --fcode HYP --to 350,0", "Load 51 kt. Arrives"},
        {"fuel --hull 87 --fcode HYP --to 350,0 --to 700,0 --fuel 120", "A jump ends at warp 0"},
        {"fuel --hull 15 --fuel 100 --tow-mass 500 --to 50,0", "The ship cannot tow with this hull."},
        {"fuel --hull cobol --fuel 9 --to 300,0", "before the ramscoop refills it to 162 kt"},
    };
    for (const auto& [command, words] : cases) {
        const std::string out = warpline(command + " --engine 9 --warp 9").out;
        EXPECT_THAT(out.substr(0, out.find('\n')), HasSubstr(words));
    }
    EXPECT_THAT(warpline("route --engine 9 --hull 87 --fcode HYP --to 50,0 --max-turns 1").out,
                HasSubstr("Change the friendly code first"));
}

TEST(TowAndLoad, GiveExactSets) {
    EXPECT_EQ(warpline("tow --json --engine 9 --warp 9 --mass 370 --fuel 3 --to 9,0").json()["max_tow_mass"],
              2859);
    EXPECT_THAT(warpline("tow --engine 9 --mass 370 --fuel 200 --to 1,0").out,
                StartsWith("No tow is too heavy"));
    EXPECT_THAT(warpline("tow --engine 9 --hull 15 --fuel 200 --to 1,0").out,
                HasSubstr("its hull cannot tow"));
    EXPECT_EQ(warpline("tow --engine 9 --mass 370 --fuel 3 --to 81,0").status, 1);
    EXPECT_EQ(warpline("load --json --engine 3 --warp 9 --dry-mass 345 --to 39,21").json()["arrives_empty"],
              "[[92,221],[225,225]]"_j);
    EXPECT_THAT(warpline("load --engine 9 --gravitonic --dry-mass 110 --tow-mass 900..1500 --to 30,0").out,
                HasSubstr("empty tank, loading: 5 to 15 kt"));
}

TEST(RouteCommand, ListsOrdersAndTellsNoRouteFromAFind) {
    const auto route = warpline("route --json --engine heavynova --dry-mass 260 --to 150,0 --max-turns 4")
                           .json()["routes"]
                           .back();
    EXPECT_EQ(route["load"], 61);
    EXPECT_EQ(route["proof"], "optimal");
    EXPECT_EQ(route["constant_warp"]["saving"], 62);
    EXPECT_EQ(route["orders"][3]["warp"], 7);
    EXPECT_EQ(warpline("route --json --engine 9 --dry-mass 280 --to 60,0 --max-turns 1 --arrive-empty")
                  .json()["routes"][0]["load"],
              13);
    const Output none = warpline("route --engine 9 --dry-mass 260 --to 500,0 --max-turns 4");
    EXPECT_EQ(none.status, 1);
    EXPECT_THAT(none.out, StartsWith("No route to (500,0) exists within 4 turns."));
}

TEST(ReachCommand, ListsCellsAndAnswersForOne) {
    EXPECT_EQ(warpline("reach --json --warp 1").json()["cells"].size(), 9U);
    EXPECT_THAT(warpline("reach --warp 1 --csv").out, HasSubstr("\n-1,-1,1,-1,-1,arrives,\n"));
    EXPECT_THAT(warpline("reach --to 48,66").out, StartsWith("Yes: warp 9 to (48,66)"));
    EXPECT_THAT(warpline("reach --to 82,0").out, StartsWith("No:"));
}

TEST(Plots, AreWrittenAsSvg) {
    const ScratchFolder folder;
    const auto file = folder.path() / "plot.svg";
    const std::string ship = " --engine 9 --warp 5 --mass 370 --fuel 3 --to 25,0 --plot";
    for (const auto& [command, mark] : {std::pair("fuel", "distance moved"),
                                        {"reach", "arrives empty"},
                                        {"route --max-turns 9", "Routes to (25,0)"}}) {
        EXPECT_EQ(warpline(command + ship, {file}).status, 0) << command;
        EXPECT_THAT(read_file(file), ::testing::AllOf(StartsWith("<svg"), HasSubstr(mark)));
    }
    expect_refusal(warpline("fuel" + ship, {folder.path() / "missing" / "plot.svg"}), "cannot write");
}

TEST(BadOptions, GetOneLineWithTheCause) {
    const std::pair<std::string, std::string> cases[] = {
        {"fuel --engine 9 --mass 100 --to 1,1 --warp 10", "--warp: '10' is not a whole number from 0 to 9"},
        {"fuel --engine transwrap --mass 100 --to 1,1", "did you mean Transwarp Drive (9)?"},
        {"fuel --engine 9 --mass 1,330 --to 1,1", "thousands"},
        {"fuel --engine 9 --mass 100 --fuel 101 --to 1,1", "--mass: 100 kt is less than"},
        {"fuel --engine 9 --mass 100 --dry-mass 5 --to 1,1", "exclude each other"},
        {"fuel --engine 9 --hull meteor --fuel 286 --to 1,1", "more than the tank's 285 kt"},
        {"fuel --engine 9 --mass 100 --to 1", "--to: '1' is not a point"},
        {"fuel --engine 9 --mass 100 --to 1,999999", "from -100000 to 100000"},
        {"fuel --engine 9 --mass 50 --fuel 1 --warp 1 --to 90000,0", "limit of 20000 turns"},
        {"fuel --engine 9 --mass 100 --to 1,1 --tow-mass 1..2", "only load and reach"},
        {"fuel --engine 9 --mass 100 --to 1,1 --mission \x1B[2J", "'?[2J' is not one of"},
        {"fuel --engine 9 --mass 100", "--to is missing"},
        {"fuel --mass 100 --to 1,1", "--engine is missing"},
        {"fuel --speed 9", "--speed"},
        {"fuel --ship 1", "--ship requires --game"},
        {"reach --arrive-empty", "--fuel is missing"},
        {"route --engine 9 --mass 9 --to 1,1 --reserve 2 --arrive-empty", "--reserve and --arrive-empty"},
        {"load --engine 9 --mass 100 --to 1,1 --tow-mass 5..2", "runs backward"},
        {"route --engine 9 --mass 100 --to 1,1 --max-risk nan", "--max-risk"},
        {"distance 3", "DY"},
        {"feul", "not one of the commands"},
        {"table", "name a command"},
    };
    for (const auto& [command, cause] : cases) {
        const Output output = warpline(command);
        expect_refusal(output, cause);
        EXPECT_EQ(output.out, "");
    }
}

TEST(Output, ThatCannotBeWrittenIsAnError) {
    std::istringstream in;
    std::ostream broken(nullptr);
    std::ostringstream err;
    EXPECT_EQ(cli::run({"distance", "3", "0"}, {in, broken, err}), cli::Exit::BadInput);
    EXPECT_THAT(err.str(), HasSubstr("cannot write"));
}

} // namespace
} // namespace warpline::testing
