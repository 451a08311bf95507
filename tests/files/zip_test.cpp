#include "base/error.hpp"
#include "disk/zip.hpp"
#include "storage/load_game.hpp"
#include "support/classic_files.hpp"
#include "support/gzipped.hpp"
#include "support/nu_turn.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace warpline::testing {
namespace {

using ::testing::HasSubstr;

class ZippedGames : public ::testing::Test {
protected:
    Game opened(const std::string& zip) const { return load_game(folder_.write("turn.zip", zip)); }
    std::string refusal(const std::string& zip) const {
        try {
            opened(zip);
        } catch (const InputError& error) {
            return error.what();
        }
        return "it opened";
    }

    /// Overwrites a field of each member's entry in the directory at the end.
    static std::string with_directory_field(std::string zip, std::size_t offset, const std::string& bytes) {
        for (std::size_t at = 0; (at = zip.find("PK\1\2", at + 1)) != std::string::npos;) {
            zip.replace(at + offset, bytes.size(), bytes);
        }
        return zip;
    }

    ScratchFolder folder_;
    const std::string result_ = result_file(small_game());
    const std::string turn_ = nu_turn(small_game()).dump();
};

TEST_F(ZippedGames, OpenAsTheirFilesDo) {
    const Game plain = load_game(write_files(folder_.path() / "plain", classic_folder(small_game())));
    const FileSet map = map_files(small_game());
    for (const FileSet& members :
         {with_files(map, {{"PLAYER1.RST", result_}, {"readme.txt", "Hello"}}),
          with_files(map, {{"game\\player1.rst", result_}, {"__MACOSX/game/._player1.rst", "x"}}),
          with_files(map, {{"turn10.rst", result_}}),
          with_files(map, unpacked_files(small_game(), small_game()))}) {
        const Game game = opened(zipped(members));
        EXPECT_EQ(game.ships, plain.ships);
        EXPECT_EQ(game.planets.size(), plain.planets.size());
    }
    EXPECT_EQ(opened(zipped({{"player1-turn10.trn", turn_}, {"notes.txt", "Hello"}})).host.kind, Host::Nu);
    EXPECT_EQ(opened(zipped({{"a/turn.json.gz", gzipped(turn_)}})).ships.size(), 2);
}

TEST_F(ZippedGames, FindTheMapBesideThem) {
    EXPECT_TRUE(opened(zipped({{"player1.rst", result_}})).map_missing);
    write_files(folder_.path(), map_files(small_game()));
    EXPECT_FALSE(opened(zipped({{"player1.rst", result_}})).map_missing);
}

TEST_F(ZippedGames, TakeNoOrders) {
    const auto zip = folder_.write("mail/turn.zip", zipped({{"player1.rst", result_}}));
    EXPECT_THROW(refuse_zipped_game(zip), InputError);
    EXPECT_EQ(load_game(zip.parent_path()).turn, 10);
    EXPECT_THROW(refuse_zipped_game(zip.parent_path()), InputError);
    folder_.write("mail/player1.rst", result_);
    EXPECT_THROW(refuse_zipped_game(zip), InputError);
    EXPECT_NO_THROW(refuse_zipped_game(zip.parent_path()));
}

TEST_F(ZippedGames, AreRefusedWithTheCause) {
    const std::string good = zipped({{"player1.rst", result_}});
    EXPECT_THAT(refusal(good.substr(0, good.size() - 30)), HasSubstr("cut off or damaged"));
    EXPECT_THAT(refusal(with_directory_field(good, 16, "crc!")), HasSubstr("damaged"));
    EXPECT_THAT(refusal(with_directory_field(good, 24, long_word(100))), HasSubstr("damaged"));
    EXPECT_THAT(refusal(with_directory_field(good, 24, long_word(2'000'000'000))), HasSubstr("limit"));
    EXPECT_THAT(refusal(with_directory_field(good, 8, word(1))), HasSubstr("password"));
    for (const char* name : {"../player1.rst", "a\\..\\..\\player1.rst", "/player1.rst", "C:\\player1.rst"}) {
        EXPECT_THAT(refusal(zipped({{name, result_}})), HasSubstr("leads out")) << name;
    }
    EXPECT_THAT(refusal(zipped({{"a.json", turn_}, {"b.json", turn_}})), HasSubstr("holds 2 turns"));
    EXPECT_THAT(refusal(zipped({{"a.txt", "a"}, {"b.txt", "b"}})), HasSubstr("no game here"));
    EXPECT_THAT(refusal(zipped({{"inner.zip", good}})), HasSubstr("unpack it first"));
    FileSet many;
    for (int i = 0; i < 100; ++i) {
        many[std::to_string(i)] = "x";
    }
    EXPECT_THAT(refusal(with_directory_field(zipped(many), 24, long_word(30'000'000))),
                HasSubstr("turn.zip: inflates to more"));
}

} // namespace
} // namespace warpline::testing
