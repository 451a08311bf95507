#include "chart/chart.hpp"
#include "planner.hpp"
#include "support/nu_turn.hpp"
#include "text/threat_words.hpp"

#include <QApplication>
#include <QCheckBox>
#include <QContextMenuEvent>
#include <QPushButton>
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
    const ThreatReport report = find_threats(world, threat_question(world, 3, true));
    press(Qt::Key_9, Qt::ControlModifier);
    settle();
    EXPECT_EQ(rows(), 0) << "a freighter is no threat";
    part<QCheckBox>("threat all").click();
    settle();
    EXPECT_EQ(rows(), 1);
    enter("threat turns", "3");
    EXPECT_EQ(text_of("threat summary"), threat_sentence(report, true));
    ASSERT_EQ(rows(), hotspots_of(report).size());
    EXPECT_THAT(row_of("threats", 1), ::testing::ElementsAre("Anchorhold", "2", "1180"));

    click_row("threats", 1);
    EXPECT_THAT(
        text_of("threat details"),
        ::testing::AllOf(
            HasSubstr(
                "21 Fat Purse (Large Deep Space Freighter, The Sable League), 1180 kt, in 2 turns by flight"),
            HasSubstr("Cloaked ships cannot be seen")));
    const Viewport& view = window->chart().view();
    EXPECT_LT(length(view.cell_at(view.screen().center()) - Position{1880, 1910}), 20);
}

TEST_F(ThreatPanelTest, FollowsAChangeOfOrdersAndAnotherGame) {
    press(Qt::Key_9, Qt::ControlModifier);
    settle();
    part<QCheckBox>("threat all").click();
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
    EXPECT_EQ(text_of("threat summary"), "No foreign ship is in sight.");
}

TEST_F(ThreatPanelTest, AThreatenedShipRunsAtAClick) {
    const testing::SampleGame sample{
        .ships = {{.id = 1, .hull = 17}},
        .contacts = {{.hull = 5, .position = {2060, 2000}}},
        .planets = {{.owner = 1},
                    {.id = 2, .name = "Haven", .position = {1940, 2000}, .owner = 1, .fuel = 500}}};
    open(folder.write("turn.json", nu_turn(sample).dump()));
    press(Qt::Key_9, Qt::ControlModifier);
    settle();
    EXPECT_THAT(part<QPushButton>("run").accessibleName().toStdString() +
                    part<QPushButton>("run").text().toStdString(),
                HasSubstr("run to Haven"));
    mouse(QTest::MouseClick, part<QWidget>("run"));
    EXPECT_EQ(document().planned()->trip.last().end, (Position{1940, 2000}));
}

TEST_F(ThreatPanelTest, ARightClickOnAnEnemyOffersTheIntercept) {
    const QPoint at = window->chart().view().to_screen(Position{2160, 1996}).toPoint();
    QContextMenuEvent right_click(QContextMenuEvent::Mouse, at, window->chart().mapToGlobal(at));
    QApplication::sendEvent(&window->chart(), &right_click);
    EXPECT_NE(document().traced(), nullptr);
    choose_in_popup("Intercept with 5 Quiet Word");
    EXPECT_EQ(document().traced(), nullptr);
    EXPECT_EQ(std::pair(ship().id, ship().orders.target), std::pair(5, 22));
    EXPECT_EQ(document().planned()->trip.outcome(), Outcome::Arrives);
}

TEST_F(ThreatPanelTest, TheChartShadesOnlyCellsInReach) {
    constexpr Position near_enemy{2203, 1953};
    constexpr Position out_of_reach{2233, 1923};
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
    EXPECT_EQ(part<QTreeWidget>("routes").topLevelItemCount(), 2);
}

} // namespace
} // namespace warpline::gui
