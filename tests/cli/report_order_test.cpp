// What moves or matters comes first in a report, and the data formats leave nothing out.
#include "cli/running.hpp"
#include "support/nu_turn.hpp"
#include "support/scratch_folder.hpp"

namespace warpline::testing {
namespace {

using ::testing::Not;

TEST(ReportOrder, FleetPutsTroubleFirstAndIdleShipsInOneLine) {
    const std::string report = warpline("fleet demo").out;
    const std::string table = report.substr(report.find("id  name"));
    EXPECT_LT(table.find("Late Again"), table.find("Patient Ox"));
    EXPECT_THAT(table, HasSubstr("tows ship 21 Fat Purse of The Sable League"));
    EXPECT_THAT(table, HasSubstr("4 idle ships stay where they are."));

    const nlohmann::json ships = warpline("fleet demo --json").json()["ships"];
    ASSERT_EQ(ships.size(), 9U);
    const std::string idle_ship = ships.back()["name"];
    EXPECT_THAT(report, Not(HasSubstr(idle_ship)));
    EXPECT_THAT(warpline("fleet demo --all").out, HasSubstr(idle_ship));
    EXPECT_THAT(warpline("fleet demo --csv").out, HasSubstr(idle_ship));
}

TEST(ReportOrder, AWarningMakesUpNoTargetAndNoDeadline) {
    const ScratchFolder folder;
    const SampleGame game{.ships = {{.id = 1, .hull = 17, .mission = 7},
                                    {.id = 2, .position = {2500, 2500}, .waypoint = {1, 0}, .warp = 0}}};
    const std::string report = warpline("fleet", {folder.write("turn.json", nu_turn(game).dump())}).out;
    EXPECT_THAT(report, HasSubstr("is set to tow, but has no target"));
    EXPECT_THAT(report, HasSubstr("arrives in 1 turn"));
}

TEST(ReportOrder, AuditListsAnIdleShipOnlyIfItDiffers) {
    const ScratchFolder folder;
    SampleGame game{
        .ships = {{.id = 1, .name = "Asleep"}, {.id = 2, .name = "Leaky", .position = {2500, 2500}}}};
    const auto older = folder.write("old.json", nu_turn(game).dump());
    ++game.turn;
    game.ships[1].fuel -= 7;
    const auto newer = folder.write("new.json", nu_turn(game).dump());

    const std::string report = warpline("audit", {older, newer}).out;
    EXPECT_THAT(report, HasSubstr("Leaky"));
    EXPECT_THAT(report, Not(HasSubstr("Asleep")));
    EXPECT_THAT(report, HasSubstr("1 idle ship stayed as predicted."));
    EXPECT_THAT(warpline("audit --all", {older, newer}).out, HasSubstr("Asleep"));
}

TEST(ReportOrder, ReachNamesPlacesBeforeItCountsCells) {
    EXPECT_THAT(
        warpline("reach --game demo --ship 21").out,
        StartsWith("At worst, ship 21 Fat Purse of The Sable League can get to no own planet and 1 own "
                   "ship (Light Fingers) next turn."));
    const std::string report = warpline("reach --game demo --ship 1 --turns 2").out;
    EXPECT_THAT(report, HasMatchFor("^The ship can reach [0-9]+ planets? \\("));
    EXPECT_THAT(report, HasSubstr("cells  outcome"));
}

TEST(ReportOrder, TheWarpTableNamesTheWorstThingOnTheWay) {
    const std::string report = warpline("fuel --game demo --ship 1 --to 2400,2300").out;
    EXPECT_THAT(report, HasSubstr("stops short at (2131,2097), 38% mine risk"));
    EXPECT_THAT(report, HasSubstr("stops short at (1925,1944)\n"));
}

} // namespace
} // namespace warpline::testing
