#include "planner.hpp"
#include "support/freight.hpp"
#include "turn/steps.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

namespace warpline::gui {
namespace {

using ::testing::ElementsAre;

class FreightPanels : public Planner {
protected:
    Position place_of(int planet) { return find_id(document().game().planets, planet)->position; }
    const warpline::Run* run_of(int id) { return find_id(document().game().ships, id)->run(); }
    void show(const char* panel) {
        window->show_panel(panel);
        settle();
    }
};

TEST_F(FreightPanels, TheNoteOnIdleFreightersLeadsToAHaulOfWhichARunCanBeDropped) {
    click("find work");
    settle();
    EXPECT_THAT(text_of("haul summary"), HasSubstr("3 freighters bring 1960 kt"));
    EXPECT_FALSE(part<QProgressBar>("haul progress").isVisible());
    EXPECT_EQ(document().group_candidates().size(), 3);
    part<QTreeWidget>("haul runs").setCurrentItem(part<QTreeWidget>("haul runs").topLevelItem(1));
    EXPECT_THAT(text_of("haul details"), HasSubstr("Now at Tallow: load"));
    document().select(3);
    part<QTreeWidget>("haul runs").topLevelItem(0)->setCheckState(0, Qt::Unchecked);
    EXPECT_EQ(document().group_candidates().size(), 2);
    EXPECT_FALSE(document().is_modified());

    click("adopt haul");
    settle();
    EXPECT_EQ(run_of(6), nullptr);
    EXPECT_TRUE(run_of(8) != nullptr && run_of(9) != nullptr);
    EXPECT_TRUE(document().group_candidates().empty());
    EXPECT_THAT(text_of("haul summary"), HasSubstr("adopted"));
    press(Qt::Key_Z, Qt::ControlModifier);
    settle();
    EXPECT_FALSE(document().is_modified());
    EXPECT_EQ(part<QTreeWidget>("haul runs").topLevelItemCount(), 3);
    show("inbox");
    EXPECT_TRUE(document().group_candidates().empty());
}

TEST_F(FreightPanels, AWantThatIsChangedInThePlanetsTableIsHauledFor) {
    show("haul");
    click("change wants");
    settle();
    EXPECT_THAT(row_of("planets", 0), ::testing::IsSupersetOf({"Anchorhold (base)", "620"}));
    click_row("planets", 0);
    part<QComboBox>("level good").setCurrentText("Duranium");
    EXPECT_EQ(part<QSpinBox>("want").value(), 1'000);
    enter("want", "400");
    settle();
    EXPECT_THAT(text_of("haul summary"), HasSubstr("bring 1360 kt"));
    EXPECT_THAT(row_of("planets", 0).back(), HasSubstr("60 dur,"));
    click("default levels");
    EXPECT_EQ(document().plan().stock_levels, StockLevels{});

    const QImage plain = window->chart().grab().toImage();
    click("stocks on the chart");
    settle();
    EXPECT_TRUE(window->chart().scene().shows(Layer::Stocks));
    EXPECT_NE(window->chart().grab().toImage(), plain);
    show("fleet");
    EXPECT_FALSE(part<QTreeWidget>("planets").isVisible());
}

TEST_F(FreightPanels, WaypointsBecomeTheStopsOfAStandingRun) {
    select(8);
    show("run");
    click(place_of(1));
    click(place_of(3), Qt::ShiftModifier);
    settle();
    EXPECT_THAT(text_of("stop 0"), HasSubstr("Here, Tallow has 400 fuel, 540 tri"));
    EXPECT_THAT(text_of("stop 2"), HasSubstr("2. Brindle has"));
    enter("cargo 0", "clans=+300");
    enter("cargo 2", "clams=-300");
    settle();
    EXPECT_THAT(text_of("run details"), HasSubstr("clams"));
    EXPECT_FALSE(part<QPushButton>("adopt run").isEnabled());
    enter("cargo 2", "clans=-300");
    click("goods 1");
    choose_in_popup("Unload minerals");
    EXPECT_EQ(part<QLineEdit>("cargo 1").text(), "minerals=-all");
    click("repeat run");
    settle();
    EXPECT_THAT(text_of("run details"), HasSubstr("at Brindle: unload 300 clans"));
    click("adopt run");
    settle();
    ASSERT_TRUE(run_of(8) != nullptr && run_of(8)->repeats);
    EXPECT_EQ(ship().cargo.clans, 300_kt);
    EXPECT_THAT(text_of("run details"), HasSubstr("is on this run"));

    // One more stop keeps what was typed, and nothing is loaded twice.
    click(place_of(4), Qt::ShiftModifier);
    settle();
    EXPECT_EQ(ship().cargo.clans, 0_kt);
    EXPECT_THAT(text_of("stop 3"), HasSubstr("Kestrel's Rest"));
    click("adopt run");
    EXPECT_EQ(ship().cargo.clans, 300_kt);
    EXPECT_EQ(run_of(8)->stops.size(), 4);
}

TEST_F(FreightPanels, TheFleetTableHasCargoAndMissionAndFindsTheIdle) {
    show("fleet");
    click("moving only");
    click("idle only");
    EXPECT_FALSE(part<QCheckBox>("moving only").isChecked());
    EXPECT_EQ(text_of("fleet summary"), "4 of 9 ships");
    click("idle only");
    enter("fleet filter", "Patient");
    EXPECT_THAT(row_of("fleet", 0), ::testing::Contains(HasSubstr(" clans")));
    enter("fleet filter", "Light Fingers");
    EXPECT_THAT(row_of("fleet", 0).back(), HasSubstr("Tow"));
}

TEST_F(FreightPanels, RoutingOneShipOfAConvoyOffersToRouteThemAll) {
    Game game = warpline::testing::empty_empire();
    warpline::testing::add_own_planet(game, {2000, 2000}, {.fuel = 900_kt});
    warpline::testing::add_own_planet(game, {2150, 2000}, {.fuel = 900_kt});
    warpline::testing::add_own_planet(game, {2070, 2040}, {});
    warpline::testing::add_freighter(game, {2000, 2000}, 10_kt);
    warpline::testing::add_freighter(game, {2000, 2000}, 10_kt)
        .design.set_engine(warpline::testing::standard_engine(6));
    game.convoys = {{"<b>Ore", {1, 2}}};
    start({.game = game});
    select(1);
    EXPECT_FALSE(part<QPushButton>("route convoy").isVisible());
    click(place_of(3));
    click(place_of(2), Qt::ShiftModifier);
    settle();
    EXPECT_THAT(text_of("advice"), HasSubstr("<b>Ore"));
    click("route convoy");
    settle();
    EXPECT_THAT(text_of("group orders"), HasSubstr("2 ships fly together to Planet 2"));
    enter("convoy name", "Slag");
    click("adopt group");
    EXPECT_THAT(document().plan().convoys, ElementsAre(Convoy{"Slag", {1, 2}}));
    EXPECT_THAT(places_of(document().game().ships[1].course.value()), ElementsAre(place_of(3), place_of(2)));
}

} // namespace
} // namespace warpline::gui
