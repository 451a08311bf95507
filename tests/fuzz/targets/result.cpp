#include "fuzz/fuzzing.hpp"
#include "support/classic_files.hpp"

namespace warpline::fuzzing {

std::vector<std::string> seeds() {
    testing::SampleGame game = testing::small_game();
    const std::string winplan = testing::result_file(game);
    game.messages = {
        "(-m0005)\rFrom: a\rAT ( 1 , 2 )\rThey are Cyborg style mines.\rThere are 9\r 4 mines remain.\r",
        "(-i0003)\rCentered At: ( 18, 24)\rVoltage : 21\rHeading : 25\rSpeed : Warp 3\rRadius : 26\r",
        "(-h000)\ra wormhole\rat location 1084, 2562 (ID #9).\r",
        "(-g0000)\rCloaked Mine Odds .5 %\rGravity wells YES\r", "(-c0000)\rHOST Version 3.22.020 SRace\r"};
    const std::string host = testing::result_file(game, {.winplan = false, .slots = 500});
    game.messages = {"(-h000) PHOST v4.1h\rHUL=1\rENG=2\rBEA=3\rTOR=4\rPXY=5\r"};
    return {winplan, host, testing::result_file(game, {.winplan = false})};
}

void run(std::string_view input) {
    static const FileSet map = testing::map_files(testing::small_game());
    load_classic({{"player1.rst", std::string(input)}}, map);
}

} // namespace warpline::fuzzing
