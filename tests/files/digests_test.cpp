#include "files/reading.hpp"
#include "formats/classic/digests.hpp"

namespace warpline::testing {
namespace {

FileSet hosts_files() {
    return with_files(spec_files(), map_files(small_game()));
}

/// A turn that PHost ran with `hosts`, with its digests in util1.dat or else in a message.
FileSet turn_run_with(const FileSet& hosts, bool in_util = true) {
    const std::tuple<const char*, const char*, int> places[] = {{"hullspec.dat", "HUL", 24},
                                                                {"engspec.dat", "ENG", 28},
                                                                {"beamspec.dat", "BEA", 32},
                                                                {"torpspec.dat", "TOR", 36},
                                                                {"xyplan.dat", "PXY", 44}};
    SampleGame game = small_game();
    game.messages = {"(-h000) PHOST v4.1h\r"};
    std::string util = util_file(game);
    for (const auto& [name, label, offset] : places) {
        util = patched(util, 4 + offset, long_word(phost_digest(hosts.at(name))));
        game.messages[0] += fmt::format("{}={:08X}\r", label, phost_digest(hosts.at(name)));
    }
    return {{"player1.rst", result_file(in_util ? small_game() : game)},
            {"util1.dat", in_util ? util : ""},
            {"pconfig.src", plain_pconfig}};
}

TEST(Digests, AreComputedAsPHostDoes) {
    EXPECT_EQ(phost_digest("abc"), 0x97025DA9U);
}

TEST(Digests, NameEachFileThatIsNotTheHosts) {
    for (const bool in_util : {true, false}) {
        for (const std::string name :
             {"hullspec.dat", "engspec.dat", "beamspec.dat", "torpspec.dat", "xyplan.dat"}) {
            FileSet files = with_files(hosts_files(), turn_run_with(hosts_files(), in_util));
            files[name] = patched(files[name], 0, "\x01");
            const Game game = load_files(files);
            EXPECT_THAT(game.warnings, only_warning(name + " is not the one that the host used"));
            EXPECT_EQ(game.wrong_map, name == "xyplan.dat") << name;
            EXPECT_EQ(game.wrong_ship_list, name != "xyplan.dat") << name;
        }
    }
}

TEST(Digests, LeaveOutPaddingAndTheMapsThirdWord) {
    FileSet files = with_files(hosts_files(), turn_run_with(hosts_files()));
    files["engspec.dat"] += "tail";
    files["torpspec.dat"] += zeros(90);
    files["xyplan.dat"] = patched(files["xyplan.dat"], 4, words({7})) + "tail";
    const Game game = load_files(files);
    EXPECT_THAT(game.warnings, IsEmpty());
    EXPECT_FALSE(game.wrong_map || game.wrong_ship_list);
}

TEST(Digests, ShowThatTheStandardListIsNotTheHosts) {
    const std::string util = patched(util_file(small_game()), 4 + 28, "ABCD");
    const Game game = load_small_game({{"util1.dat", util}, {"pconfig.src", plain_pconfig}});
    EXPECT_THAT(game.warnings, only_warning("the host has its own engspec.dat, but"));
    EXPECT_TRUE(game.wrong_ship_list);
}

TEST(Digests, JudgeAnUnusualNumberOfHullsOnlyAgainstTheStandardList) {
    FileSet hosts = hosts_files();
    hosts["hullspec.dat"] += hosts["hullspec.dat"].substr(0, 60);
    EXPECT_FALSE(load_files(with_files(hosts, turn_run_with(hosts))).wrong_ship_list);
    EXPECT_TRUE(
        load_small_game({{"util1.dat", util_file(small_game())}, {"hullspec.dat", hosts["hullspec.dat"]}})
            .wrong_ship_list);
}

} // namespace
} // namespace warpline::testing
