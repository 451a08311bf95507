#include "distance/table.hpp"
#include "running.hpp"
#include "support/scratch_folder.hpp"

namespace warpline::testing {
namespace {

TEST(Distance, ShowsBothFigures) {
    const auto json = warpline("distance --json -16 63").json();
    EXPECT_EQ(json["exact"], 65);
    EXPECT_EQ(json["host"], 64);
    EXPECT_EQ(warpline("distance --json --host phost 3 0").json()["host"], 3);
}

TEST(Table, IsGeneratedVerifiedComparedAndUsed) {
    const ScratchFolder folder;
    const auto host = folder.path() / "host.dat";
    const auto exact = folder.path() / "exact.dat";
    ASSERT_EQ(warpline("table generate -o", {host}).status, 0);
    ASSERT_EQ(warpline("table generate --arithmetic exact -o", {exact}).status, 0);
    EXPECT_TRUE(read_file(host) == DistanceTable::built_in().pack());
    EXPECT_EQ(warpline("table verify", {host}).status, 0);
    const Output wrong = warpline("table verify", {exact});
    EXPECT_EQ(wrong.status, 1);
    EXPECT_THAT(wrong.out, HasSubstr("(16,63)"));
    EXPECT_EQ(warpline("table diff --json", {host, exact}).json()["differences"].size(), 158U);
    EXPECT_EQ(warpline("distance 3 0 --json --table", {exact}).json()["host"], 3);
    EXPECT_EQ(warpline("fuel --json --engine 9 --warp 9 --mass 319 --fuel 23 --to 75,0 --table", {exact})
                  .json()["fuel_left"],
              0);
    expect_refusal(warpline("table verify", {folder.write("short.dat", "abc")}), "has only 3");
}

TEST(Table, PlotCountsTheAnomalies) {
    const ScratchFolder folder;
    EXPECT_EQ(warpline("table plot --json -o", {folder.path() / "a.svg"}).json()["anomalies"], 1592);
}

} // namespace
} // namespace warpline::testing
