#include "fuzz/fuzzing.hpp"
#include "storage/game_files.hpp"
#include "storage/history/classic_copy.hpp"
#include "support/classic_files.hpp"

namespace warpline::fuzzing {

std::vector<std::string> seeds() {
    testing::SampleGame game = testing::small_game();
    game.messages = {"(-r2000)\rHello", "(-c0000)\rHost Version 3.22.040\r"};
    return {
        bundle(testing::unpacked_files(game, game)),
        bundle({{"player1.rst", testing::result_file(game, {.winplan = false, .slots = 500})},
                {"util1.dat", testing::util_file(game) + testing::util_record(34, "pconfig.src  a = b")}})};
}

void run(std::string_view input) {
    const ClassicSource source{.folders = {Folder::in_memory(unbundle(input))}};
    const Game game = read_classic_game(source, {});
    const auto zip =
        std::make_shared<ZipReader>(File{"kept.zip", zipped(classic_turn_without_private_data(source, {}))});
    expect_no_fault(read_game(game_files_in(zip, {}, {}), {}).ships == game.ships ? "" : "the same ships");
}

} // namespace warpline::fuzzing
