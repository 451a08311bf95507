#include "base/error.hpp"
#include "base/text.hpp"
#include "disk/zip.hpp"
#include "storage/history/kept_turns.hpp"
#include "support/nu_turn.hpp"
#include "support/samples.hpp"
#include "support/scratch_user.hpp"
#include "support/turn_files.hpp"

#include <gmock/gmock.h>

namespace warpline::testing {
namespace {

using ::testing::HasSubstr;

class KeptTurns : public ::testing::Test {
protected:
    static std::string unpacked_bytes(const std::filesystem::path& file) {
        const ZipReader zip(file, "kept");
        std::string all;
        for (std::size_t i = 0; i < zip.members().size(); ++i) {
            all += zip.read(i, limits::classic_file_bytes).bytes;
        }
        return all;
    }

    ScratchUser user_;
    ScratchFolder folder_;
};

TEST_F(KeptTurns, OfClassicGamesHoldTheOrdersAndNothingPrivate) {
    SampleGame received = small_game();
    received.messages = {"(-r2000)<<< Sub Space Message >>>\rSECRET", "SECRET", host_version_message};
    SampleGame edited = received;
    edited.ships[0].warp = 4;
    FileSet files = with_files(classic_folder(received), unpacked_files(received, edited));
    files["gen1.dat"].replace(108, 6, "SECRET").replace(143, 6, "SECRET");
    files["player1.rst"].replace(files["player1.rst"].find(timestamp_of(received)) + 108, 6, "SECRET");
    files["fizz.bin"] = padded("SECRET", 340);
    for (const bool with_result : {true, false}) {
        const auto game = write_files(folder_.path() / (with_result ? "both" : "unpacked"), files);
        const std::filesystem::path file = keep_turn(game, {}).file;
        const std::string bytes = unpacked_bytes(file);
        for (const std::string& secret :
             {std::string("SECRET"), shifted("SECRET"), std::string("0123456789")}) {
            EXPECT_EQ(bytes.find(secret), std::string::npos) << secret;
        }
        for (const bool as_received : {false, true}) {
            const Game kept = load_game(file, {.as_received = as_received});
            const Game original = load_game(game, {.as_received = as_received});
            EXPECT_EQ(kept.ships, original.ships);
            EXPECT_EQ(kept.host.reason, original.host.reason);
            EXPECT_EQ(kept.contacts.size(), original.contacts.size());
            EXPECT_EQ(kept.minefields.size(), original.minefields.size());
            EXPECT_EQ(kept.warnings, original.warnings);
        }
        files.erase("player1.rst");
    }
}

TEST_F(KeptTurns, DropFilesThatOthersSentThroughTheHost) {
    const std::string util = util_file(small_game()) + util_record(34, padded("letter.txt", 13) + "SECRET") +
                             util_record(34, padded("pconfig.src", 13) + "GameName = Vega\n");
    const auto game =
        write_files(folder_.path(), with_files(classic_folder(small_game()), {{"util1.dat", util}}));
    const std::string bytes = unpacked_bytes(keep_turn(game, {}).file);
    EXPECT_EQ(bytes.find("SECRET"), std::string::npos);
    EXPECT_NE(bytes.find("GameName = Vega"), std::string::npos);
}

TEST_F(KeptTurns, AreFoundByGameAndNeverLoseTheirOrders) {
    SampleGame game = small_game();
    const auto own = write_files(folder_.path() / "a/game", unpacked_files(game, game));
    keep_turn(own, {});
    const auto bare = folder_.write("a/game/mail.zip", zipped(classic_folder(game)));
    EXPECT_THAT([&] { keep_turn(bare, {}); },
                ::testing::ThrowsMessage<InputError>(HasSubstr("kept with its orders")));
    EXPECT_FALSE(last_turn(own, {}));
    ++game.turn;
    EXPECT_TRUE(last_turn(write_files(own, classic_folder(game)), {}));
    EXPECT_FALSE(last_turn(write_files(folder_.path() / "b/game", classic_folder(game)), {}));
}

TEST_F(KeptTurns, AreNotReplacedByPoorerFiles) {
    const SampleGame received = small_game();
    SampleGame edited = received;
    edited.ships[0].warp = 4;
    const auto game =
        write_files(folder_.path(), with_files(map_files(received), unpacked_files(received, edited)));
    const std::filesystem::path kept = keep_turn(game, {}).file;
    std::filesystem::remove(game / "xyplan.dat");
    EXPECT_THAT([&] { keep_turn(game, {}); },
                ::testing::ThrowsMessage<InputError>(HasSubstr("kept with its map")));
    write_files(game, playable_unpacked_folder());
    EXPECT_THAT([&] { keep_turn(game, {}); },
                ::testing::ThrowsMessage<InputError>(HasSubstr("kept with its orders")));
    EXPECT_EQ(load_game(kept).ships.at(0).orders.warp, Warp{4});
    edited.ships[0].warp = 5;
    EXPECT_EQ(load_game(keep_turn(write_files(game, unpacked_files(received, edited)), {}).file)
                  .ships.at(0)
                  .orders.warp,
              Warp{5});
}

TEST_F(KeptTurns, OfTwoNamelessGamesInOneFolderStayApart) {
    SampleGame other = small_game();
    other.planets[0].id = 2;
    other.ships = {{.id = 9}};
    const std::filesystem::path first =
        keep_turn(write_files(folder_.path(), classic_folder(small_game())), {}).file;
    const std::filesystem::path second =
        keep_turn(write_files(folder_.path(), classic_folder(other)), {}).file;
    EXPECT_EQ(load_game(first).ships.size(), 2);
    EXPECT_EQ(load_game(second).ships.size(), 1);
    ++other.turn;
    EXPECT_EQ(last_turn(write_files(folder_.path(), classic_folder(other)), {})
                  .value_or(LastTurn{})
                  .before.ships.size(),
              1);
}

TEST_F(KeptTurns, OfPlanetsNuOutlastAnotherCopyOfTheirTurn) {
    SampleGame game = small_game();
    game.ships[0].name = "First copy";
    keep_turn(folder_.write("turn.json", nu_turn(game).dump()), {});
    keep_turn(folder_.write("turn.json", nu_turn(small_game()).dump()), {});
    EXPECT_THAT(everything_in(user_.data()), ::testing::AllOf(HasSubstr("First copy"), HasSubstr("Courier")));
}

TEST_F(KeptTurns, OfPHostHoldItsCommandsAndNoOtherText) {
    const std::string commands = message_command(1, 1, "beamup 1 N40 Tmax\rSECRET\re 2 21 5 6\rtra 2 SECRET");
    const auto game = write_files(
        folder_.path(), with_files(playable_folder({commands}), {{"pconfig.src", "GameName = Vega\n"}}));
    const std::filesystem::path kept = keep_turn(game, {}).file;
    EXPECT_EQ(load_game(kept).ships.at(0).orders.mission, Mission::BeamUpGoods);
    EXPECT_EQ(load_game(kept).ships, load_game(game).ships);
    EXPECT_THAT(lower_case(unpacked_bytes(kept)), ::testing::Not(HasSubstr("secret")));
}

TEST_F(KeptTurns, OfTheFirstReleaseStillOpen) {
    SKIP_WITHOUT_SAMPLES();
    for (const auto& [name, turn] :
         {std::pair("player1-turn2.json", 2), std::pair("player11-turn117.zip", 117)}) {
        const Game game = load_game(sample("games/kept") / name);
        EXPECT_EQ(game.turn, turn);
        EXPECT_FALSE(game.ships.empty());
        EXPECT_TRUE(game.faults.empty());
    }
}

} // namespace
} // namespace warpline::testing
