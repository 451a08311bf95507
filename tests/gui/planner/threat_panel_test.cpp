#include "chart/chart.hpp"
#include "planner.hpp"
#include "support/nu_turn.hpp"
#include "text/threat_words.hpp"

#include <QCheckBox>
#include <QSpinBox>
#include <QTreeWidget>

namespace warpline::gui {
namespace {

class ThreatPanelTest : public Planner {
protected:
    int rows() { return shown<QTreeWidget>("threats").topLevelItemCount(); }

    QColor colour_at(Position place) {
        const Chart& chart = window->chart();
        return window->chart().grab().toImage().pixelColor(chart.view().to_screen(place).toPoint());
    }
};

TEST_F(ThreatPanelTest, ListsWhatTheCommandLineDoesAndGoesThere) {
    const World world(demo_sector());
    const ThreatReport report = find_threats(world, {3, armed_enemies(world)});
    press(Qt::Key_9, Qt::ControlModifier);
    settle();
    EXPECT_EQ(rows(), 1);
    enter("threat turns", "3");
    EXPECT_EQ(text_of("threat summary"), threat_sentence(report, false));
    ASSERT_EQ(rows(), hotspots_of(report).size());
    EXPECT_THAT(row_of("threats", 1), ::testing::ElementsAre("Anchorhold", "2", "1180"));

    click_row("threats", 1);
    EXPECT_THAT(
        text_of("threat details"),
        ::testing::AllOf(HasSubstr("21 Fat Purse (Large Deep Space Freighter, The Sable League, 1180 kt) "
                                   "in 2 turns by flight"),
                         HasSubstr("Cloaked ships cannot be seen")));
    const Viewport& view = window->chart().view();
    EXPECT_LT(length(view.cell_at(view.screen().center()) - Position{1880, 1910}), 20);
}

TEST_F(ThreatPanelTest, FollowsAChangeOfOrdersAndAnotherGame) {
    press(Qt::Key_9, Qt::ControlModifier);
    settle();
    enter("course", "1970,1890");
    enter("warp", "9");
    EXPECT_EQ(rows(), 1);
    enter("threat turns", "2");
    const int before = rows();
    enter("course", "1700,1910");
    EXPECT_EQ(rows(), before - 1);

    expect_message(QMessageBox::Discard);
    open(folder.write("turn.json", nu_turn(testing::SampleGame{.ships = {testing::SampleShip{}}}).dump()));
    EXPECT_EQ(rows(), 0);
    EXPECT_EQ(text_of("threat summary"), "No hostile ship is in sight.");
}

TEST_F(ThreatPanelTest, TheChartShadesOnlyCellsInReach) {
    constexpr Position near_enemy{2003, 1843};
    constexpr Position out_of_reach{1963, 1823};
    window->chart().centre_on(near_enemy);
    const QColor plain = colour_at(near_enemy);
    const QColor plain_beyond = colour_at(out_of_reach);
    press(Qt::Key_T);
    settle();
    EXPECT_GT(colour_at(near_enemy).red(), plain.red());
    EXPECT_EQ(colour_at(out_of_reach), plain_beyond);
    press(Qt::Key_T);
    EXPECT_EQ(colour_at(near_enemy), plain);
}

TEST_F(ThreatPanelTest, ARouteCanKeepOutOfEnemyReach) {
    enter("course", "Brindle");
    press(Qt::Key_4, Qt::ControlModifier);
    enter("most turns", "4");
    part<QCheckBox>("least fuel").click();
    click("search");
    EXPECT_EQ(part<QTreeWidget>("routes").topLevelItemCount(), 3);
    part<QCheckBox>("out of enemy reach").click();
    click("search");
    EXPECT_EQ(part<QTreeWidget>("routes").topLevelItemCount(), 1);
}

} // namespace
} // namespace warpline::gui
