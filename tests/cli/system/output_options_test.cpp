#include "distance/table.hpp"
#include "running.hpp"
#include "support/nu_turn.hpp"
#include "support/scratch_folder.hpp"

namespace warpline::testing {
namespace {

TEST(OutputOptions, NeverOverwriteAGameOrAnInput) {
    const ScratchFolder folder;
    const std::string bytes = nu_turn(small_game()).dump();
    const auto turn = folder.write("turn.json", bytes);
    const auto table = folder.write("mine.bin", DistanceTable::built_in().pack());
    for (const std::string command : {"fuel", "reach", "route"}) {
        expect_refusal(warpline(command + " --ship 1 --game", {turn, "--plot", turn}), "over the input");
        expect_refusal(warpline(command + " --ship 1 --game", {turn, "--table", table, "--plot", table}),
                       "over the input");
    }
    expect_refusal(warpline("table plot -o", {turn}), "over a Planets.nu turn");
    expect_refusal(warpline("table generate -o", {folder.write("hullspec.dat", "hulls")}),
                   "a game's hullspec.dat");
    EXPECT_TRUE(read_file(turn) == bytes);
    EXPECT_EQ(warpline("table generate -o", {folder.write("disttabl.dat", "old")}).status, 0);
}

TEST(OutputOptions, AreCheckedBeforeAnyWork) {
    const ScratchFolder folder;
    expect_refusal(warpline("route --game no-such-game --plot", {folder.path() / "missing/a.svg"}),
                   "a.svg: cannot write");
}

TEST(OutputOptions, ADashPutsTheFileAloneOnStandardOutput) {
    const Output table = warpline("table generate -o -");
    EXPECT_TRUE(table.out == DistanceTable::built_in().pack());
    EXPECT_THAT(table.err, StartsWith("Wrote to standard output: 3528 bytes"));
    const Output plot = warpline("fuel --json --engine 9 --warp 9 --mass 370 --fuel 3 --to 25,0 --plot -");
    EXPECT_THAT(plot.out, ::testing::AllOf(StartsWith("<svg"), ::testing::EndsWith("</svg>\n")));
    EXPECT_EQ(nlohmann::json::parse(plot.err)["fuel_left"], 0);
}

TEST(OutputOptions, APlotHoldsNoCharacterThatXmlForbids) {
    SampleGame game = small_game();
    game.planets[0].name = "A\uFFFF\uFFFEZ";
    const ScratchFolder folder;
    const Output plot = warpline("reach --ship 1 --warp 2 --plot - --game",
                                 {folder.write("turn.json", nu_turn(game).dump())});
    EXPECT_THAT(plot.out, HasSubstr("A\uFFFD\uFFFDZ"));
    EXPECT_THAT(plot.out, Not(HasSubstr("\uFFFF")));
}

} // namespace
} // namespace warpline::testing
