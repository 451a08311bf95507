#include "support/nu_turn.hpp"
#include "support/reading.hpp"

namespace warpline::testing {
namespace {

SampleGame refuelled(SampleGame game) {
    game.ships[0].fuel = 180;
    return game;
}

SampleGame at_turn(int turn) {
    SampleGame game = small_game();
    game.turn = turn;
    return game;
}

FileSet result_and_unpacked(int result_turn, int unpacked_turn) {
    return with_files(classic_folder(at_turn(result_turn)),
                      unpacked_files(at_turn(unpacked_turn), refuelled(at_turn(unpacked_turn))));
}

TEST(Choosing, CurrentUnpackedFilesWinWhateverIsNamed) {
    for (const char* named : {"", "player1.rst", "ship1.dat", "gen1.dat"}) {
        const Game game = load_files(result_and_unpacked(10, 10), {}, named);
        EXPECT_EQ(game.ships.at(0).fuel, 180_kt) << named;
        EXPECT_EQ(game.ships.at(0).reported_mass, 145_kt);
        EXPECT_FALSE(game.bare_result || game.wrong_ship_list);
        EXPECT_THAT(game.warnings, IsEmpty());
    }
}

TEST(Choosing, AsReceivedTakesTheResultOrTheDisFiles) {
    FileSet files = result_and_unpacked(10, 10);
    for (const char* removed : {"", "player1.rst"}) {
        files.erase(removed);
        const Game game = load_files(files, {.as_received = true});
        EXPECT_EQ(game.ships.at(0).fuel, 100_kt);
        EXPECT_TRUE(game.bare_result);
    }
    files.erase("ship1.dis");
    const Game game = load_files(files, {.as_received = true});
    EXPECT_THAT(game.warnings, only_warning("as the player left them"));
    EXPECT_FALSE(game.wrong_ship_list);
}

TEST(Choosing, TheLaterTurnWinsUnlessTheOtherIsNamed) {
    const Game stale = load_files(result_and_unpacked(11, 10));
    EXPECT_EQ(stale.turn, 11);
    EXPECT_THAT(stale.warnings, only_warning("unpacked files (turn 10)"));
    EXPECT_EQ(load_files(result_and_unpacked(11, 10), {}, "ship1.dat").turn, 10);
    EXPECT_EQ(load_files(result_and_unpacked(9, 10)).turn, 10);
    EXPECT_EQ(load_files(result_and_unpacked(9, 10), {}, "player1.rst").turn, 9);
}

TEST(Choosing, ASecondHostRunMakesUnpackedFilesStale) {
    FileSet files = result_and_unpacked(10, 10);
    files["gen1.dat"] = patched(files["gen1.dat"], 0, "12");
    EXPECT_TRUE(load_files(files).bare_result);
}

TEST(Choosing, EitherFormStandsInForADamagedOne) {
    FileSet files = result_and_unpacked(10, 10);
    files["ship1.dat"].resize(100);
    EXPECT_THAT(load_files(files).warnings, only_warning("the orders in the unpacked files are ignored"));
    EXPECT_THAT(refusal_of(files, {}, "ship1.dat"), HasSubstr("ship1.dat: cut short"));
    files = result_and_unpacked(10, 10);
    files["player1.rst"].resize(100);
    EXPECT_THAT(load_files(files).warnings, only_warning("the result is ignored"));
}

TEST(Choosing, SeveralPlayersNeedAChoice) {
    const FileSet files = with_files(classic_folder({.player = 3}), classic_folder({.player = 11}));
    EXPECT_THAT(refusal_of(files), HasSubstr("players 3, 11: choose one with"));
    EXPECT_EQ(load_files(files, {.player = 11}).player, 11);
    EXPECT_EQ(load_files(files, {}, "player3.rst").player, 3);
    EXPECT_THAT(refusal_of(files, {.player = 4}), HasSubstr("no turn of player 4, only of 3, 11"));
    EXPECT_THAT(refusal_of(files, {.player = 11}, "player3.rst"), HasSubstr("belongs to player 3"));
    EXPECT_THAT(refusal_of({{"player2.rst", result_file({.player = 3})}}), HasSubstr("belongs to player 3"));
}

TEST(Choosing, NamesMatchInAnyCase) {
    FileSet files;
    for (const auto& [name, bytes] : result_and_unpacked(10, 10)) {
        std::string upper = name;
        std::transform(name.begin(), name.end(), upper.begin(), [](char c) { return std::toupper(c); });
        files[upper] = bytes;
    }
    const Game game = load_files(files, {}, "SHIP1.DAT");
    EXPECT_EQ(game.ships.at(0).fuel, 180_kt);
    EXPECT_EQ(game.planets.at(0).name, "Home");
}

TEST(Choosing, TwoSpellingsOfANameMustAgree) {
    const std::string result = result_file(small_game());
    EXPECT_EQ(Folder::in_memory({{"a.rst", result}, {"A.RST", result}}).read("a.rst").value().bytes, result);
    EXPECT_THAT(refusal([&] {
                    Folder::in_memory({{"a.rst", result}, {"A.RST", "x"}}).read("a.rst");
                }),
                HasSubstr("different files of the same name"));
}

TEST(Choosing, AResultIsKnownByItsContent) {
    EXPECT_EQ(load_files({{"player1.010", result_file(small_game())}}, {}, "player1.010").ships.size(), 2U);
    // Its first byte is an opening brace.
    const SampleGame many{.ships = std::vector(123, SampleShip{})};
    EXPECT_EQ(load_files(unpacked_files(many, many), {}, "ship1.dat").ships.size(), 1U);
}

TEST(Choosing, SaysWhatElseAPathIs) {
    const std::string turn = nu_turn(small_game()).dump();
    EXPECT_THAT(refusal_of({{"notes.txt", "hello"}}), HasSubstr("no game here"));
    EXPECT_THAT(refusal_of({{"notes.txt", "hello"}}, {}, "notes.txt"),
                HasSubstr("notes.txt: not a result file"));
    EXPECT_THAT(refusal_of({{"a.json", ""}}, {}, "a.json"), HasSubstr("a.json: the file is empty"));
    EXPECT_THAT(refusal_of({}, {}, "absent"), HasSubstr("absent: cannot read"));
    EXPECT_THAT(refusal_of({{"all.zip", "PK\3\4"}}, {}, "all.zip"), HasSubstr("ZIP archive"));
    EXPECT_THAT(refusal_of({{"player1.trn", "x"}}, {}, "player1.trn"), HasSubstr("has neither player1.rst"));
    EXPECT_THAT(refusal_of({{"a.json", turn}, {"b.json", turn}}),
                HasSubstr("2 files that may be Planets.nu turns"));
    EXPECT_THAT(refusal_of({{"a.json", turn}}, {.player = 2}), HasSubstr("turn of player 1"));
    EXPECT_EQ(load_files({{"player1.trn", turn}}, {}, "player1.trn").host.kind, Host::Nu);
    EXPECT_THAT(refusal_of(classic_folder(small_game()), {.spec_dir = "no such folder"}),
                HasSubstr("not a folder"));
}

TEST(Choosing, LooksUpEachFileOnItsOwn) {
    const auto list_of_mass = [](Kilotons mass) {
        ShipList list = standard_ship_list();
        list.hulls[0].mass = list.beams[0].mass = list.launchers[0].mass = mass;
        return spec_files(list);
    };
    const ScratchFolder scratch;
    FileSet in_parent = with_files(list_of_mass(33_kt), map_files(small_game()));
    in_parent.erase("engspec.dat");
    in_parent["pconfig.src"] = "CloakFuelBurn = 9";
    FileSet in_spec_dir = list_of_mass(22_kt);
    in_spec_dir.erase("torpspec.dat");
    in_spec_dir.erase("engspec.dat");
    write_files(scratch.path(), in_parent);
    write_files(scratch.path() / "game", {{"player1.rst", result_file(small_game())},
                                          {"hullspec.dat", list_of_mass(11_kt)["hullspec.dat"]}});
    const Game game = load_game(scratch.path() / "game" / "",
                                {.spec_dir = write_files(scratch.path() / "specs", in_spec_dir)});
    EXPECT_EQ(game.ship_list.hulls[0].mass, 11_kt);
    EXPECT_EQ(game.ship_list.beams[0].mass, 22_kt);
    EXPECT_EQ(game.ship_list.launchers[0].mass, 33_kt);
    EXPECT_EQ(game.ship_list.engines.at(8).factors.at({9}), 8100);
    EXPECT_FALSE(game.map_missing);
    EXPECT_EQ(game.host.kind, Host::THost) << "another game's settings may lie in the parent folder";
}

TEST(Choosing, PrefersThePlayersOwnMap) {
    const auto map_with = [](int id) { return map_files({.planets = {{.id = id}}})["xyplan.dat"]; };
    const ScratchFolder scratch;
    write_files(scratch.path(), {{"xyplan.dat", map_with(2)}, {"xyplan1.dat", map_with(3)}});
    const auto folder = write_files(
        scratch.path() / "game", {{"player1.rst", result_file(small_game())}, {"xyplan2.dat", map_with(4)}});
    EXPECT_THAT(ids(load_game(folder).planets), ElementsAre(2)) << "not another game's or player's";

    write_files(folder, {{"XYPLAN1.DAT", map_with(5)},
                         {"xyplan.dat", map_with(6)},
                         {"util1.dat", patched(util_file(small_game()), 4 + 44, "ABCD")}});
    const Game game = load_game(folder);
    EXPECT_THAT(ids(game.planets), ElementsAre(5));
    EXPECT_FALSE(game.wrong_map) << "a partial map has no digest";
}

TEST(Choosing, TakesAbilitiesButNoSettingsFromTheParentFolder) {
    const ScratchFolder scratch;
    scratch.write("shiplist.txt",
                  "% phost\nAllowGravityWells = No\n% hullfunc\nHull = 15\nFunction = Cloak\nPlayers = *");
    const auto folder = write_files(
        scratch.path() / "game", with_files(classic_folder(small_game()), {{"pconfig.src", plain_pconfig}}));
    const Game game = load_game(folder);
    EXPECT_TRUE(game.settings.wells);
    EXPECT_TRUE(game.ships.at(0).can(Ability::Cloak));
    EXPECT_FALSE(load_game(folder, {.spec_dir = scratch.path()}).settings.wells) << "the user named it";
}

} // namespace
} // namespace warpline::testing
