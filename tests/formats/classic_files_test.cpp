#include "support/reading.hpp"

namespace warpline::testing {
namespace {

TEST(ClassicFiles, EveryTruncationOfAResultIsRefusedOrWarnedOf) {
    const std::string whole = result_file(small_game());
    for (std::size_t size = 0; size < whole.size(); size += size < 700 ? 13 : 499) {
        const FileSet files = with_files(map_files(small_game()), {{"player1.rst", whole.substr(0, size)}});
        const std::string message = refusal_of(files);
        if (message == "not refused") {
            EXPECT_THAT(load_files(files).warnings, only_warning("cut short")) << size;
        } else {
            EXPECT_THAT(message, HasSubstr("player1.rst: cut short")) << size;
        }
    }
}

TEST(ClassicFiles, PointersAndCountsAreChecked) {
    const auto refusal_with = [](std::size_t offset, const std::string& patch) {
        return refusal_of({{"player1.rst", patched(result_file(small_game()), offset, patch)}});
    };
    EXPECT_THAT(refusal_with(0, long_word(0x7FFFFFFF)), HasSubstr("no room for the ships"));
    EXPECT_THAT(refusal_with(8, long_word(0x80000000)),
                HasSubstr("the pointer to the planets is -2147483648"));
    EXPECT_THAT(refusal_with(24, long_word(5)), HasSubstr("the pointer to the general block is 5"));
    EXPECT_THAT(refusal_with(52, words({32767})), HasSubstr("no room for a ship"));
    EXPECT_THAT(refusal_with(52, words({-1})), HasSubstr("the count of the ships"));
    EXPECT_EQ(refusal_with(44, "\xFF\xFF\xFF\x7F\xFF\xFF\xFF\xFF"), "not refused")
        << "HOST leaves garbage there";
    EXPECT_THAT(refusal_of({{"player1.rst", zeros(limits::classic_file_bytes + 1)}}),
                HasSubstr("larger than the limit"));
}

TEST(ClassicFiles, ChecksumsShowDamage) {
    constexpr std::size_t name_of_first_ship = 2 + 45;
    const Game packed =
        load_small_game({{"player1.rst", patched(result_file(small_game()), 52 + name_of_first_ship, "X")}});
    EXPECT_THAT(packed.warnings, only_warning("the checksum of the ships is wrong"));
    FileSet files = unpacked_files(small_game(), small_game());
    files["ship1.dat"] = patched(files["ship1.dat"], name_of_first_ship, "X");
    EXPECT_THAT(load_small_game(files).warnings, only_warning("ship1.dat: its checksum"));
}

TEST(ClassicFiles, BadMessagesLeaveTheRest) {
    const SampleGame sample{.ships = {SampleShip{}}, .messages = {std::string(9000, 'x'), "a", "b"}};
    FileSet files = with_files(map_files(sample), unpacked_files(sample, sample));
    const std::string good = files["mdata1.dat"];
    files["mdata1.dat"] = patched(good, 2, long_word(99'999));
    EXPECT_THAT(load_files(files).warnings, only_warning("no room for a message"));
    files["mdata1.dat"] = patched(good, 8, good.substr(2, 6));
    EXPECT_THAT(load_files(files).warnings, only_warning("the messages overlap"));
}

TEST(ClassicFiles, TargetsAreMergedFromAllSources) {
    SampleGame sample;
    for (int id = 940; id <= 999; ++id) {
        sample.contacts.push_back({.id = id, .name = fmt::format("Ship {}", id)});
    }
    EXPECT_EQ(item(load_files(classic_folder(sample)).contacts, 999).name, "Ship 999");
    EXPECT_EQ(item(load_files(unpacked_files(sample, sample)).contacts, 999).name, "Ship 999");

    FileSet files = unpacked_files(sample, sample);
    files["kore1.dat"] = patched(files["kore1.dat"], 0, words({9}));
    files["target1.ext"] = word(1) + target_record(sample.contacts[58]);
    files["util1.dat"] = util_file(sample) + util_record(10, target_record(sample.contacts[57]));
    const Game game = load_files(files);
    EXPECT_EQ(item(game.contacts, 997).name + item(game.contacts, 998).name, "Ship 997Ship 998");
    EXPECT_FALSE(item(game.contacts, 999).hull_id) << "kore1.dat is from another turn";
    EXPECT_EQ(item(game.contacts, 999).mass, 250_kt);
}

TEST(ClassicFiles, JunkAfterSlot500IsIgnored) {
    FileSet files = with_files(map_files(small_game()), unpacked_files(small_game(), small_game()));
    files["shipxy1.dat"] = patched(files["shipxy1.dat"], 4000, padded("", 3992));
    const Game game = load_files(files);
    EXPECT_THAT(ids(game.contacts), ElementsAre(50));
    EXPECT_THAT(game.warnings, IsEmpty());
}

TEST(ClassicFiles, UnpackedFilesMustBeComplete) {
    FileSet files = unpacked_files(small_game(), small_game());
    files.erase("pdata1.dat");
    EXPECT_THAT(refusal_of(files), HasSubstr("pdata1.dat is missing"));
}

TEST(ClassicFiles, RaceNamesComeFromTheirFile) {
    EXPECT_EQ(load_small_game({}).player_names.at(2), "Lizards");
    EXPECT_EQ(load_small_game({{"race.nm", patched(padded("", 682), 350, "The Gorn")}}).player_names.at(2),
              "The Gorn");
    EXPECT_THAT(load_small_game({{"race.nm", "short"}}).warnings, only_warning("standard race names"));
}

TEST(ClassicFiles, WithoutAMapOnlyUnloadingShowsPlanets) {
    SampleGame sample = small_game();
    sample.ships[0].unloads_at = 1;
    const Game game = load_files(unpacked_files(sample, sample));
    EXPECT_TRUE(game.map_missing);
    EXPECT_THAT(game.warnings, only_warning("no xyplan.dat, so warp wells cannot be predicted"));
    EXPECT_THAT(ids(game.planets), ElementsAre(1));
    EXPECT_THAT(surroundings(game), HasSubstr("planet 1 Planet 1 of 1 at 2000/2000, 500 fuel"));
}

TEST(ClassicFiles, MassesShowAWrongShipList) {
    ShipList list = standard_ship_list();
    find_id(list.hulls, 15)->mass = 50_kt;
    for (const FileSet& turn : {classic_folder(small_game()), unpacked_files(small_game(), small_game())}) {
        const Game game = load_files(with_files(turn, spec_files(list)));
        EXPECT_TRUE(game.wrong_ship_list);
        EXPECT_THAT(
            game.warnings,
            Contains(HasSubstr("1 of 2 masses differ; ship 1 comes to 165 kt, but the host says 145")));
    }
    EXPECT_TRUE(load_files(classic_folder({.ships = {{.hull = 106}}})).wrong_ship_list);
}

TEST(ClassicFiles, SpecFilesAreReadBackAndChecked) {
    FileSet files = spec_files();
    files["engspec.dat"] += "tail";
    EXPECT_TRUE(spec_files(load_small_game(files).ship_list) == spec_files());
    files["engspec.dat"] = patched(files["engspec.dat"], 30, long_word(-1));
    EXPECT_THAT(load_small_game(files).warnings,
                only_warning("the fuel factor of an engine at byte 30 is -1"));
    for (const std::string name :
         {"hullspec.dat", "engspec.dat", "beamspec.dat", "torpspec.dat", "xyplan.dat"}) {
        EXPECT_THAT(refusal([&] { load_small_game({{name, zeros(59)}}); }), HasSubstr(name + ": cut short"));
    }
    EXPECT_EQ(load_small_game({{"planet.nm", "x"}}).planets.at(0).name, "Planet 1");
}

TEST(ClassicFiles, ADistanceTableIsUsed) {
    EXPECT_EQ(load_small_game({}).distances, nullptr);
    const Game game = load_small_game({{"DISTTABL.DAT", DistanceTable::compute(exact_distance).pack()}});
    ASSERT_NE(game.distances, nullptr);
    EXPECT_EQ(game.distances->distance({3, 0}), LightYears{3});
    EXPECT_THAT(load_small_game({{"disttabl.dat", "x"}}).warnings,
                only_warning("the built-in table is used"));
}

TEST(ClassicFiles, UtilRecordsGiveMapObjects) {
    const auto mines = [](int id, int units, int web) {
        return words({id, 1000, 1100, 3}) + long_word(units) + words({web});
    };
    const std::string util = util_file(small_game()) + util_record(0, mines(1, 0, 0)) +
                             util_record(999, "unknown") + util_record(46, mines(600, 99, 0)) +
                             util_record(46, mines(600, 333, 1) + "longer") +
                             util_record(17, words({1, 10, 20, 30, 40, 5, 60, 1, 0})) +
                             util_record(14, words({70, 80, 1000, 2, 1})) + util_record(47, words({1}));
    const Game game = load_small_game({{"util1.dat", util}, {"pconfig.src", plain_pconfig}});
    EXPECT_THAT(game.warnings, IsEmpty());
    EXPECT_THAT(surroundings(game),
                ::testing::EndsWith("heading 90\n"
                                    "planet 7 Far Shore of 0 at 2030/2040\n"
                                    "mines 4 of 1 at 1900/1900, radius 20\n"
                                    "web 600 of 3 at 1000/1100, radius 18, hostile\n"
                                    "storm 1 at 10/20, radius 60, 30 V, warp 5, heading 40\n"
                                    "wormhole 1 at 70/80\n"));
}

TEST(ClassicFiles, ABadUtilFileIsWarnedOf) {
    const auto warnings = [](const std::string& util) {
        return load_small_game({{"util1.dat", util}, {"pconfig.src", plain_pconfig}}).warnings;
    };
    EXPECT_THAT(warnings(util_file({.turn = 9})), only_warning("not from this turn"));
    EXPECT_THAT(warnings(util_record(0, "x")), only_warning("control record"));
    EXPECT_THAT(warnings(util_file(small_game()) + words({0, 500})),
                only_warning("the rest of the file is ignored"));
    EXPECT_THAT(warnings(util_file(small_game()) + util_record(0, "xy")), only_warning("left out"));
}

// HOST's messages have a field's units before that turn's decay.
TEST(ClassicFiles, ADosResultHasItsMapObjectsInMessages) {
    const SampleGame sample{
        .messages = {
            ("(-m0053)<<< Scan >>>\r\rFrom: web at (1,2)\rEnemy Mine field detected!\rAT ( 2302 , 2808 )\r"
             "They are Robotic style mines.\rThere are  900 mine units.\r 400 mines remain.\r"),
            "(om0053)\rAT ( 5 , 5 )\rThey are Robotic style mines.\rThere are  2500 mine units.\r",
            "(-m0054)\rAT ( 10 , 20 )\rThey are Crystalline style mines.\rThere are  100 mine units.\r",
            "(-m0055)\rAT ( 1 , 2 )\rThere are  100 mine units.\r 0 mines remain.\r",
            "(-l0010)\rlaid in a field centered\rat ( 2686 ,  1625 )\rMine field contains  3599 mines.\r",
            "(-r1000)\rAT ( 1 , 1 )\rThere are 10000 mine units.\r",
            "(-i0033)\rCentered At: (1800,2404)\rVoltage:217\rHeading:225\rSpeed: Warp 3\rRadius:262\r",
            "(-h000)\rOur scanners detected a wormhole\rat location 1084, 2562 (ID #9).\r"}};
    EXPECT_EQ(surroundings(load_files(classic_folder(sample, {.winplan = false}))),
              "mines 10 of 1 at 2686/1625, radius 58\n"
              "mines 53 of 9 at 2302/2808, radius 19, hostile\n"
              "web 54 of 7 at 10/20, radius 9, hostile\n"
              "storm 33 at 1800/2404, radius 262, 217 V, warp 3, heading 225\n"
              "wormhole 9 at 1084/2562\n");
}

TEST(ClassicFiles, MessagesTellOfLayingAndGatheringMines) {
    const SampleGame sample{
        .messages = {
            ("(-l0011)\rTorpedoes became mines\rat(100,200)\r 400 mines were laid\rField 11 now contains\r "
             "2500 mine units\r"),
            ("(-l0012)\rTorpedoes turned into web\rmines AT  ( 300 , 400 )\r 100 mines were laid\rIt now "
             "contains \r900 mine units\r"),
            "(-m0012)\rat ( 300 , 400 )\rMine field contains  900 mines.\r",
            "(-m0013)\rat ( 5 , 6 )\rMine field contains 1000 mines.\rWe have gathered up 600 mines\r",
            "(-m0014)\rat ( 7 , 8 )\rMine field contains 1000 mines.\rWe have gathered up 1000 mines\r",
            "(-m0015)\rEnemy field\rat ( 9 , 9 )\rThey are Weber style mines.\rThere are 100 mine units.\r"}};
    EXPECT_EQ(surroundings(load_files(classic_folder(sample, {.winplan = false}))),
              "mines 11 of 1 at 100/200, radius 48\n"
              "web 12 of 1 at 300/400, radius 29\n"
              "mines 13 of 1 at 5/6, radius 19\n"
              "mines 15 of 0 at 9/9, radius 9, hostile\n");
}

} // namespace
} // namespace warpline::testing
