#include "running.hpp"
#include "support/classic_files.hpp"
#include "support/dice.hpp"
#include "support/nu_stand_in.hpp"
#include "support/samples.hpp"
#include "support/scratch_user.hpp"

namespace warpline::testing {
namespace {

class ArchiveAudits : public ::testing::Test {
protected:
    static FileSet archive_of(const std::vector<SampleGame>& turns) {
        FileSet members;
        for (const SampleGame& game : turns) {
            members[fmt::format("player{}-turn{}.trn", game.player, game.turn)] = nu_turn(game).dump();
        }
        return members;
    }
    Output audited(const FileSet& members, const std::string& options = "--json") const {
        return warpline("audit " + options, {folder_.write("all.zip", zipped(members))});
    }
    /// The scorecard for one ship that is `sent` and is then found as `later`.
    nlohmann::json card_for(const SampleShip& sent, const SampleShip& later,
                            const std::vector<SamplePlanet>& planets = {}) const {
        return audited(archive_of({{.turn = 1, .ships = {sent}, .planets = planets},
                                   {.turn = 2, .ships = {later}, .planets = planets}}))
            .json();
    }

    ScratchUser user_;
    ScratchFolder folder_;
};

TEST_F(ArchiveAudits, PairsEachPlayersTurnsAndCountsOnlyMoves) {
    std::vector turns{game_in_turn(2), game_in_turn(3), game_in_turn(5), game_in_turn(2, 4),
                      game_in_turn(3, 4)};
    for (SampleGame& game : turns) {
        game.ships.push_back({.id = 3, .position = {900, 900}});
        game.ships.push_back({.id = 10 + game.turn, .position = {800, 800}, .waypoint = {9, 9}});
    }
    const Output output = audited(archive_of(turns));
    nlohmann::json card = output.json();
    EXPECT_EQ(output.status, 1);
    EXPECT_EQ(card["pairs"], 2);
    EXPECT_EQ(card["moves"], 4);
    EXPECT_EQ(card["exact"], 4);
    EXPECT_EQ(card["exact_matches"], 2);
    EXPECT_EQ(card["causes"], R"({"not-moved": 2})"_j);
    EXPECT_EQ(warpline("audit --json", {write_files(folder_.path() / "unpacked", archive_of(turns))}).json(),
              card);
    EXPECT_EQ(audited(archive_of(turns), "--json --player 4").json()["pairs"], 1);
    EXPECT_THAT(audited(archive_of(turns), "").out, StartsWith("Exact predictions that match: 2 of 4."));

    const std::string csv = audited(archive_of(turns), "--csv").out;
    EXPECT_EQ(std::count(csv.begin(), csv.end(), '\n'), 5);
    EXPECT_THAT(csv, HasSubstr(",4,exact,0,0,not-moved\n"));
    EXPECT_THAT(csv, Not(HasMatchFor("Laggard|Courier|Sample")));
}

TEST_F(ArchiveAudits, TheNamesOfTheFilesDoNotMatter) {
    std::vector<SampleGame> turns;
    for (int turn = 1; turn <= 45; ++turn) {
        turns.push_back(game_in_turn(turn));
    }
    Dice dice(5);
    FileSet renamed;
    for (const auto& [name, bytes] : archive_of(turns)) {
        renamed[fmt::format("{}/{}.json", dice.between(1, 3), dice.between(1, 1'000'000))] =
            dice.one_in(2) ? gzipped(bytes) : bytes;
    }
    const std::string csv = audited(archive_of(turns), "--csv").out;
    EXPECT_EQ(std::count(csv.begin(), csv.end(), '\n'), 1 + 2 * 44);
    EXPECT_EQ(audited(renamed, "--csv").out, csv);
}

TEST_F(ArchiveAudits, PairsWithinAGameEvenIfItIsRenamed) {
    const auto turn = [](int game, int number, const char* name) {
        nlohmann::json object = NuStandIn::turn_object(game, 1, number);
        object["settings"]["name"] = name;
        return object.dump();
    };
    const FileSet members{
        {"a", turn(7, 2, "Vega")}, {"b", turn(7, 3, "New Vega")}, {"c", turn(8, 4, "Deneb")}};
    EXPECT_EQ(audited(members).json()["pairs"], 1);
    EXPECT_THAT(audited(members, "--csv").out, HasSubstr("\nnu,2,1,"));
}

TEST_F(ArchiveAudits, SkipsWhatItCannotUseAndSaysWhy) {
    FileSet members = archive_of({{.turn = 0}, game_in_turn(2), game_in_turn(3), game_in_turn(4)});
    members["player1-turn4.trn"].resize(1000);
    members["player0-turn2.trn"] = members["second copy.json"] = members["../up.json"] =
        members["player1-turn2.trn"];
    members["bomb.json"] = std::string(limits::json_bytes + 1, ' ');
    members["page.json"] = "<html>";
    const nlohmann::json card = audited(members).json();
    EXPECT_EQ(card["pairs"], 1);
    std::map<std::string, std::string> causes;
    for (const nlohmann::json& skipped : card["skipped"]) {
        causes[skipped["file"]] = skipped["cause"];
    }
    using ::testing::Pair;
    EXPECT_THAT(causes, ::testing::ElementsAre(
                            Pair("../up.json", HasSubstr("leads out")), Pair("bomb.json", HasSubstr("limit")),
                            Pair("page.json", HasSubstr("web page")),
                            Pair("player0-turn2.trn", HasSubstr("spectator")),
                            Pair("player1-turn0.trn", HasSubstr("nothing to predict")),
                            Pair("player1-turn4.trn", "the JSON is cut short: its end was cut off"),
                            Pair("second copy.json", "the same turn as player1-turn2.trn")));
    expect_refusal(audited({{"a.trn", "{"}}), "holds no turn that can be read; a.trn: the JSON is cut short");
    expect_refusal(warpline("audit", {folder_.write("one.json", "{}")}), "name NEW too");
}

TEST_F(ArchiveAudits, TakesTheFuelFromTheHostsMass) {
    const SampleShip sent{.waypoint = {50, 0}, .fuel = 105};
    SampleShip later{
        .position = {2050, 2000}, .fuel = 200, .cargo = {.clans = 70_kt}, .reported_mass = 30 + 99};
    EXPECT_EQ(card_for(sent, later)["exact_matches"], 1);
    later.fuel = 29;
    EXPECT_EQ(card_for(sent, later)["exact_matches"], 1) << "fuel swapped for as much cargo";
    later.fuel = 99;
    later.reported_mass = 30 + 80;
    EXPECT_EQ(card_for(sent, later)["causes"], R"({"unexplained": 1})"_j) << "loading hides no miss";

    SampleShip laden = sent;
    laden.cargo.clans = 4_kt;
    later.fuel = 150;
    later.reported_mass = 30 + 99;
    EXPECT_EQ(card_for(laden, later, {{.position = {2050, 2000}, .owner = 1, .base_mission = 4}})["causes"],
              "{}"_j)
        << "a base has unloaded the cargo";
}

TEST_F(ArchiveAudits, CountsBlindPredictionsApart) {
    SampleGame after = game_in_turn(3);
    after.ships = {{.position = {2152, 2000}, .fuel = 99}};
    after.planets.push_back({.id = 2, .position = {2152, 2000}});
    const nlohmann::json card = audited(archive_of({game_in_turn(2), after})).json();
    EXPECT_EQ(card["exact_matches"], 1);
    EXPECT_EQ(card["informed"], 1);
    EXPECT_EQ(card["blind_exact"], 1);
    EXPECT_EQ(card["blind_exact_matches"], 0);
}

TEST_F(ArchiveAudits, WeighsBothSidesOfADisputedRule) {
    // 305 kt tow 35 kt: 34 tens if the sum is rounded, and 33 if each is. They burn 27 or 26 kt.
    const SampleShip tower{.hull = 17, .waypoint = {81, 0}, .fuel = 175, .mission = 7, .target = 2};
    const SampleShip load{.id = 2, .warp = 0, .fuel = 5};
    std::vector<SampleGame> turns;
    for (const int burned : {27, 26, 26, 20}) {
        SampleGame game{.turn = 1, .player = static_cast<int>(turns.size()) + 1, .ships = {tower, load}};
        turns.push_back(game);
        game.turn = 2;
        game.ships[0].position = game.ships[1].position = {2081, 2000};
        game.ships[0].fuel -= burned;
        turns.push_back(game);
    }
    const nlohmann::json disputes = audited(archive_of(turns)).json()["disputes"];
    ASSERT_EQ(disputes.size(), 1);
    EXPECT_THAT(disputes[0]["text"].get<std::string>(), HasSubstr("towed mass"));
    EXPECT_EQ(disputes[0]["ours"].get<int>() + disputes[0]["other"].get<int>(), 3);
    EXPECT_EQ(disputes[0]["other"], 2);
    EXPECT_EQ(disputes[0]["neither"], 1);
}

TEST_F(ArchiveAudits, ComparesClassicTurnsThatWereKept) {
    std::filesystem::path kept;
    for (const int turn : {2, 3}) {
        SampleGame received = game_in_turn(turn);
        received.ships[0].waypoint = {};
        received.messages = {host_version_message};
        const auto game = write_files(folder_.path() / "game",
                                      with_files(with_files(classic_folder(received), spec_files()),
                                                 unpacked_files(received, game_in_turn(turn))));
        kept = path_of(warpline("keep --json", {game}).json()["file"].get<std::string>());
    }
    const nlohmann::json card = warpline("audit --json", {kept.parent_path()}).json();
    EXPECT_EQ(card["bare_pairs"], 0);
    EXPECT_EQ(card["moves"], 2);
    EXPECT_EQ(card["exact_matches"], 1);
}

TEST_F(ArchiveAudits, MatchesTheRealOpeningAndPairsRealResults) {
    SKIP_WITHOUT_SAMPLES();
    const Output opening = warpline("audit --json", {sample("games/nu-628580-opening")});
    EXPECT_EQ(opening.status, 0);
    EXPECT_EQ(opening.json()["moves"], 3);
    EXPECT_GE(opening.json()["informed"], 1);
    EXPECT_EQ(warpline("audit --json", {sample("games/phost-two-turns")}).json()["bare_pairs"], 1);
}

TEST_F(ArchiveAudits, RealClassicTurnsAreKeptWhole) {
    SKIP_WITHOUT_SAMPLES();
    for (const auto& [game, list] :
         {std::pair{"phost-titan", "phost-titan"}, std::pair{"phost-titan-unpacked", "phost-titan"},
          std::pair{"host-1996", "standard-list"}}) {
        const std::vector<std::filesystem::path> source{sample("games") / game, "--spec-dir",
                                                        sample("games") / list};
        const auto kept = path_of(warpline("keep --json", source).json()["file"].get<std::string>());
        EXPECT_EQ(warpline("fleet --json", {kept}).out, warpline("fleet --json", source).out) << game;
    }
}

} // namespace
} // namespace warpline::testing
