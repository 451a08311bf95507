#include "disk/zip.hpp"
#include "running.hpp"
#include "support/nu_turn.hpp"
#include "support/samples.hpp"
#include "support/scratch_user.hpp"
#include "support/turn_files.hpp"

#include <thread>

namespace warpline::testing {
namespace {

namespace fs = std::filesystem;

class SavingPlans : public ::testing::Test {
protected:
    Output set(const std::string& words) const { return warpline("set " + words, {game, "--save", plan}); }
    nlohmann::json orders(const std::string& words = "") const {
        return warpline("orders --json " + words, {plan}).json();
    }

    /// Exit status 2 with the cause, and no file changed.
    void expect_no_change(const std::string& words, const std::vector<fs::path>& paths,
                          const std::string& cause) const {
        const std::string before = everything_in(scratch.path());
        expect_refusal(warpline(words, paths), cause);
        EXPECT_TRUE(everything_in(scratch.path()) == before) << cause;
    }

    ScratchFolder scratch;
    fs::path game = write_files(scratch.path() / "game", playable_folder());
    fs::path plan = game / "turn.warpline";
};

TEST_F(SavingPlans, AddsToThePlanAndKeepsThePreviousVersion) {
    ASSERT_EQ(set("--ship 1 --warp 4").status, 0);
    const std::string first = read_file(plan);
    set("--ship 2 --fcode xyz");
    EXPECT_EQ(read_file(game / "turn.warpline.bak"), first);
    warpline("fleet", {game, "--save", plan});
    EXPECT_THAT(orders()["changes"].dump(), ::testing::AllOf(HasSubstr("\"warp\""), HasSubstr("xyz")));
    EXPECT_EQ(warpline("orders", {game / "turn.warpline.bak"}).status, 0);
}

TEST_F(SavingPlans, AtOnceLosesNothing) {
    SampleGame crowd = small_game();
    crowd.ships.clear();
    for (int id = 1; id <= 6; ++id) {
        crowd.ships.push_back({.id = id});
    }
    write_files(game, playable_folder({}, crowd));
    {
        std::vector<std::jthread> programs;
        programs.reserve(crowd.ships.size());
        for (const SampleShip& ship : crowd.ships) {
            programs.emplace_back([this, id = ship.id] {
                const Output saved = set(fmt::format("--ship {} --warp 2", id));
                EXPECT_EQ(saved.status, 0) << saved.err;
            });
        }
    }
    EXPECT_EQ(orders()["changes"].size(), 6);
}

TEST_F(SavingPlans, RefusesAnythingButThisGamesPlan) {
    SampleGame other = small_game();
    other.planets[0].id = 2;
    other.ships = {{.id = 1, .hull = 17}};
    SampleGame later = small_game();
    ++later.turn;
    const auto plan_of = [&](const std::string& name, const fs::path& its_game) {
        warpline("set --ship 1 --warp 1", {its_game, "--save", scratch.path() / name});
        return scratch.path() / name;
    };
    const std::vector<std::pair<fs::path, std::string>> cases{
        {scratch.write("game.zip", zipped(playable_folder())), "not a plan"},
        {scratch.write("notes.txt", "mine"), "not a plan"},
        {scratch.write("turn.json", nu_turn(small_game()).dump()), "a Planets.nu turn"},
        {scratch.write("cut.warpline", R"({"format": "warpline-plan", "ver)"), "not a plan"},
        {plan_of("a", write_files(scratch.path() / "other", playable_folder({}, other))), "another game"},
        {plan_of("b", write_files(scratch.path() / "later", playable_folder({}, later))), "for turn 11"},
        {plan_of("c", scratch.path() / "turn.json"), "another game"},
        {plan_of("d", "demo"), "another game"},
        {scratch.write("old", R"({"format": "warpline-plan", "version": 2, "ships": [],
                                  "game": {"kind": "files", "path": "other", "turn": 10}})"),
         "another game"}};
    for (const auto& [file, cause] : cases) {
        expect_no_change("fleet", {game, "--save", file}, cause);
        expect_no_change("route --ship 1 --to 2010,2000 --game", {game, "--save", file}, cause);
    }

    set("--ship 1 --warp 4");
    expect_no_change("set --ship 2 --warp 1", {plan_of("e", game), "--save", plan},
                     "other orders for ship 1");
    write_files(game, playable_folder({}, other));
    expect_no_change("orders --write", {plan}, "another game");
    expect_no_change("fleet", {plan}, "another game");
}

TEST_F(SavingPlans, ACopiedFolderGetsTheOrdersAndAPlanCopiedAloneKeepsItsGame) {
    set("--ship 1 --warp 4");
    const FileSet before = files_in(game);
    const fs::path copy = write_files(scratch.path() / "copy", before);
    expect_no_change("set --ship 2 --warp 1", {game, "--save", copy / "turn.warpline"},
                     "for the copy of this game in");
    EXPECT_EQ(warpline("orders --write", {copy / "turn.warpline"}).status, 0);
    EXPECT_TRUE(files_in(game) == before);
    EXPECT_NE(read_file(copy / "player1.trn"), before.at("player1.trn"));
    EXPECT_EQ(warpline("orders --json", {scratch.write("alone/p.warpline", read_file(plan))})
                  .json()["changes"]
                  .size(),
              1);
}

TEST_F(SavingPlans, ThePlayersLaterOrderWinsUntilThePlanIsPreferred) {
    set("--ship 1 --warp 4 --mission kill");
    orders("--write");
    write_files(game, playable_folder({words({4, 1, 4})}));
    const nlohmann::json conflicts = R"([{"ship": 1, "field": "warp", "planned": 4, "found": 9}])"_j;
    EXPECT_EQ(orders("--write")["written"], "[]"_j);
    EXPECT_EQ(orders()["conflicts"], conflicts);
    EXPECT_EQ(warpline("fleet --json", {plan}).json()["conflicts"], conflicts);
    EXPECT_THAT(warpline("fleet", {plan}).out, HasSubstr("the warp is now 9, where the plan has 4"));
    EXPECT_THAT(warpline("fuel --ship 1 --game", {plan}).err, HasSubstr("set aside"));

    orders("--write --prefer-plan");
    orders("--undo");
    EXPECT_EQ(orders()["conflicts"], conflicts);

    set("--ship 1 --fcode new");
    EXPECT_EQ(orders("--write --prefer-plan")["changes"].size(), 2)
        << "the warp, and the code that came later";
    EXPECT_EQ(orders()["conflicts"], "[]"_j);
    write_files(game, playable_folder());
    EXPECT_EQ(orders()["conflicts"].size(), 3);
    set("--ship 1 --drop");
    EXPECT_EQ(orders()["conflicts"], "[]"_j);
}

TEST_F(SavingPlans, AfterAnUndoTheOrdersAreToBeWrittenAgain) {
    set("--ship 1 --warp 4 --fuel 150");
    const nlohmann::json changes = orders("--write")["changes"];
    EXPECT_EQ(orders("--undo")["written"].size(), 1);
    EXPECT_EQ(read_file(game / "player1.trn"), playable_folder().at("player1.trn"));
    EXPECT_EQ(orders("--write")["changes"], changes);
    write_files(game,
                playable_folder({words({2, 2, 1}), words({11, 1, 150}), words({25, 1}) + long_word(450)}));
    expect_no_change("orders --undo", {plan}, "has changed since");
}

TEST_F(SavingPlans, SetGivesPlainOrdersAndRefusesWhatTheShipCannotDo) {
    write_files(game, {{"pconfig.src", "GameName = Vega\n"}});
    set("--ship 2 --mission lay-minefield --parameters 15,3 --enemy lizards --to 2010,2000 --supplies 9");
    EXPECT_THAT(
        warpline("orders --write", {plan}).out,
        ::testing::AllOf(HasSubstr("Mission Lay Minefield with the parameters 15 and 3 (was Tow ship 1"),
                         HasSubstr("Primary enemy 2 Lizards"), HasSubstr("Load 9 kt of supplies"),
                         HasSubstr("Written")));
    const std::vector<std::pair<std::string, std::string>> cases{
        {"--ship 1", "give an order"},
        {"--ship 50 --warp 1", "--ship"},
        {"--ship 1 --mission dance", "not one of none, explore, mine-sweep, kill"},
        {"--ship 1 --mission cloak", "lacks the hull"},
        {"--ship 2 --mission hiss", "your race does not have"},
        {"--ship 2 --mission tow", "no target"},
        {"--ship 2 --mission scoop-torpedoes", "needs --parameters, which are: torpedoes, minefield"},
        {"--ship 2 --mission kill --parameters 1", "takes none"},
        {"--ship 2 --mission mission-10001", "your race does not have"},
        {"--ship 2 --enemy 1", "no other player"},
        {"--ship 2 --fcode a{\x7f", "three ASCII"},
        {"--ship 2 --to 5001,2000", "3000 ly"},
        {"--ship 1 --clans 40", "not there to be loaded"}};
    for (const auto& [words, cause] : cases) {
        expect_no_change("set " + words, {game, "--save", plan}, cause);
    }
}

TEST_F(SavingPlans, ARouteKeepsTheMissionThatWasAskedForAndEndsWithItsUnloading) {
    write_files(game, playable_folder({words({4, 2, 8}), words({10, 2, 50})}));
    warpline("route --ship 2 --to 2030,2000 --mission kill --least-fuel --game", {game, "--save", plan});
    EXPECT_THAT(warpline("orders", {plan}).out,
                ::testing::AllOf(HasSubstr("Mission Kill (was Intercept"), HasSubstr("Unload")));
    const Output output = set("--ship 2 --warp 1");
    EXPECT_THAT(output.err, HasSubstr("whose route to (2030,2000) ends"));
    EXPECT_THAT(output.out, ::testing::AllOf(HasSubstr("Mission Kill"), Not(HasSubstr("Unload"))));
}

TEST_F(SavingPlans, AnIllegalTurnComesFirstInTheFleet) {
    write_files(game,
                playable_folder({words({11, 1, 101}), words({11, 2, 0}), words({25, 1}) + long_word(600)}));
    const std::string text = warpline("fleet", {game}).out;
    EXPECT_LT(text.find("would reject this turn: the fuel at Home"), text.find("2 Tug"));
    EXPECT_EQ(warpline("fleet --json", {game}).json()["faults"][0]["position"], "[2000, 2000]"_j);
}

TEST_F(SavingPlans, OtherFilesBesideATurnDoNotHideIt) {
    const std::string turn = nu_turn(small_game()).dump();
    warpline("fleet", {scratch.write("nu/turn.json", turn), "--save", scratch.path() / "nu/plan.json"});
    const FileSet nu = files_in(
        write_files(scratch.path() / "nu",
                    {{"desktop.ini", "[.ShellClassInfo]\r\n"}, {"notes.json", "{}"}, {"p.warpline", "{"}}));
    SampleGame second = small_game();
    second.player = 2;
    FileSet two_players;
    FileSet with_backup = playable_unpacked_folder();
    for (const auto& [name, bytes] : playable_unpacked_folder()) {
        with_backup["warpline-backups/turn10-1/" + name] = bytes;
        two_players["one/" + name] = bytes;
    }
    for (const auto& [name, bytes] : classic_folder(second)) {
        two_players["two/" + name] = bytes;
    }
    for (const fs::path& path : {scratch.path() / "nu", scratch.write("a.zip", zipped(nu)),
                                 scratch.write("b.zip", zipped(with_backup))}) {
        EXPECT_EQ(warpline("fleet --json", {path}).json()["turn"], 10) << path;
    }
    for (const FileSet& files : {two_players, with_files(nu, {{"second.json", nu_turn(second).dump()}})}) {
        const fs::path zip = scratch.write("c.zip", zipped(files));
        expect_refusal(warpline("fleet", {zip}), "holds 2 turns");
        EXPECT_EQ(warpline("fleet --json --player 2", {zip}).json()["player"], 2);
    }
}

TEST_F(SavingPlans, AFinishedRouteOfVersionTwoGivesNoOrder) {
    SKIP_WITHOUT_SAMPLES();
    write_files(scratch.path() / "g",
                with_files(files_in(sample("games/standard-list")), files_in(sample("games/host-1996"))));
    plan = scratch.write("old.warpline", read_file(sample("cases/plans/finished-route.warpline")));
    EXPECT_EQ(orders()["changes"], "[]"_j);
    EXPECT_EQ(orders()["conflicts"], "[]"_j);
}

} // namespace
} // namespace warpline::testing
