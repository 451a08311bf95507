#include "files/reading.hpp"
#include "formats/plans/plan_file.hpp"
#include "storage/output_file.hpp"
#include "support/gzipped.hpp"
#include "support/nu_turn.hpp"

namespace warpline::testing {
namespace {

namespace fs = std::filesystem;

class Saving : public ::testing::Test {
protected:
    fs::path at(const std::string& name) const { return folder.path() / name; }

    std::string saving(const std::string& name, OutputKind kind = OutputKind::Picture,
                       const InputPaths& inputs = {}) const {
        return refusal([&] { save_output(at(name), kind, "new", inputs); });
    }

    ScratchFolder folder;
};

TEST_F(Saving, SparesEveryFileOfAGame) {
    FileSet files = with_files(with_files(classic_folder(small_game()), spec_files()),
                               unpacked_files(small_game(), small_game()));
    for (const char* name :
         {"PLAYER11.TRN", "util1.dat", "xyplan7.dat", "truehull.dat", "race.nm", "PConfig.src",
          "shiplist.txt", "hullfunc.txt", "hconfig.hst", "friday.dat", "fizz.bin", "mess357.dat"}) {
        files[name] = "old";
    }
    const std::string turn = nu_turn(small_game()).dump();
    files.insert({{"result.svg", result_file(small_game())},
                  {"turn.warpline", turn},
                  {"cut.png", turn.substr(0, turn.size() - 50)},
                  {"quoted.txt", nlohmann::json(turn).dump()},
                  {"packed.dat", gzipped(turn)}});
    write_files(folder.path(), files);
    for (const auto& [name, bytes] : files) {
        for (const OutputKind kind : {OutputKind::Picture, OutputKind::Plan, OutputKind::DistanceTable}) {
            EXPECT_THAT(saving(name, kind), HasSubstr(name + ": will not write over"));
        }
        EXPECT_TRUE(read_file(at(name)) == bytes) << name;
    }
}

TEST_F(Saving, CreatesNothingThatWouldPassForAGamesFile) {
    EXPECT_THAT(saving("xyplan.dat"), HasSubstr("a game's xyplan.dat"));
    EXPECT_FALSE(fs::exists(at("xyplan.dat")));
}

TEST_F(Saving, SeesThroughHardLinks) {
    const fs::path hulls = folder.write("games/hullspec.dat", "old");
    const fs::path table = folder.write("lists/table.bin", "old");
    const InputPaths inputs{folder.write("games/one/player1.rst", "old"), "", table};
    fs::create_hard_link(hulls, at("games/beside.svg"));
    fs::create_directory(at("out"));
    fs::create_hard_link(hulls, at("out/hard.svg"));
    fs::create_hard_link(table, at("out/table.svg"));

    EXPECT_THAT(saving("games/beside.svg"), HasSubstr("a game's hullspec.dat"));
    EXPECT_THAT(saving("out/hard.svg", OutputKind::Picture, inputs), HasSubstr("a game's hullspec.dat"));
    EXPECT_THAT(saving("out/table.svg", OutputKind::Picture, inputs), HasSubstr("the input"));
    EXPECT_EQ(read_file(hulls) + read_file(table), "oldold");
}

TEST_F(Saving, ReplacesAFileOfTheSameKind) {
    folder.write("mine.warpline", write_plan({}));
    folder.write("DISTTABL.DAT", DistanceTable::built_in().pack());
    folder.write("old.svg", "<svg><text>\"settings\"</text></svg>");
    EXPECT_THAT(saving("mine.warpline"), HasSubstr("will not write over a plan"));
    EXPECT_THAT(saving("DISTTABL.DAT"), HasSubstr("a game's DISTTABL.DAT"));
    const std::map<std::string, OutputKind> kinds{{"mine.warpline", OutputKind::Plan},
                                                  {"DISTTABL.DAT", OutputKind::DistanceTable},
                                                  {"old.svg", OutputKind::Picture}};
    for (const auto& [name, kind] : kinds) {
        save_output(at(name), kind, "new", {folder.path()});
        EXPECT_EQ(read_file(at(name)), "new") << name;
    }
}

TEST_F(Saving, RefusesWhatCannotBeWritten) {
    fs::permissions(folder.write("kept.svg", "old"), fs::perms::owner_read);
    EXPECT_THAT(saving("kept.svg"), HasSubstr("the file is read-only"));
    EXPECT_EQ(read_file(at("kept.svg")), "old");
    for (const std::string name : {"missing/a.svg", "kept.svg/a.svg", "."}) {
        EXPECT_THAT(refusal([&] { check_output(at(name), OutputKind::Picture); }), HasSubstr("cannot write"))
            << name;
    }
}

} // namespace
} // namespace warpline::testing
