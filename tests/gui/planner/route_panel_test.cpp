#include "data/demo_sector.hpp"
#include "planner.hpp"
#include "support/advice.hpp"
#include "support/nu_turn.hpp"
#include "support/routes.hpp"
#include "text/route_words.hpp"
#include "text/words.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QTextEdit>
#include <QTreeWidget>

namespace warpline::gui {
namespace {

using warpline::testing::by_default;
using warpline::testing::SampleGame;

class RoutePanelTest : public Planner {
protected:
    void tick(const char* box) {
        shown<QCheckBox>(box).click();
        settle();
    }
    int rows() { return shown<QTreeWidget>("routes").topLevelItemCount(); }
    void open_game(const SampleGame& game) {
        open(folder.write("turn.json", nu_turn(game).dump()));
        select(1);
    }
};

TEST_F(RoutePanelTest, ACourseToAPlanetShowsItsRecommendationAndOneClickAdoptsIt) {
    const World world(demo_sector());
    const Wishes wishes = by_default({.destination = {1942, 1868}, .jumps = true});
    const Answer answer = advise_routes(world, ship(), wishes);
    click(Position{1942, 1868});
    settle();
    EXPECT_EQ(text_of("advice"), "Recommended: " + route_sentence(world, wishes, answer));
    EXPECT_FALSE(ship().course);

    click("adopt advice");
    EXPECT_EQ(ship().course, answer.options.at(answer.recommended.value()).course());
    EXPECT_EQ(ship().fuel, 480_kt);
    EXPECT_FALSE(part<QPushButton>("adopt advice").isEnabled());

    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_6);
    EXPECT_THAT(text_of("advice"), ::testing::StartsWith("Your orders are the ones to take."));
    click(Position{1950, 1900}, Qt::ControlModifier);
    settle();
    EXPECT_THAT(text_of("advice"), HasSubstr("For a course to a planet"));
}

TEST_F(RoutePanelTest, AdoptsAndKeepsAnotherRoute) {
    enter("course", "Kestrel");
    const World world(demo_sector());
    const Answer front =
        warpline::testing::find_routes(world, ship(), {.destination = {1968, 2004}, .max_turns = 4});
    ASSERT_GE(front.options.size(), 2);
    const Option& second = front.options[1];

    enter("most turns", "4");
    enter("reserve", "1");
    enter("mine risk", "100");
    tick("least fuel");
    ASSERT_EQ(rows(), front.options.size());
    EXPECT_EQ(row_of("routes", 0).back(), "recommended");
    EXPECT_EQ(row_of("routes", 1)[1], std::to_string(second.trip().load().value));
    click_row("routes", 1);
    EXPECT_EQ(text_of("headline"), headline(world, second.trip()));
    EXPECT_EQ(ship().fuel, 480_kt);

    click("adopt");
    save_as(folder.path() / "route.warpline");
    press(Qt::Key_N, Qt::ControlModifier);
    open(folder.path() / "route.warpline");
    EXPECT_EQ(ship().fuel, second.trip().load());
    EXPECT_TRUE(std::ranges::equal(ship().course.value_or(Course{}).steps, second.course().steps, {},
                                   &Step::steering, &Step::steering));
    EXPECT_EQ(text_of("headline"), headline(world, second.trip()));

    enter("fuel", "2");
    EXPECT_THAT(text_of("headline"), HasSubstr("no longer leads to Kestrel's Rest"));
    press(Qt::Key_3);
    EXPECT_EQ(document().planned()->ship.course, std::nullopt);
    EXPECT_EQ(ship().orders.waypoint, (Position{1968, 2004}));
}

TEST_F(RoutePanelTest, KeepsThePlayersStops) {
    enter("course", "Tallow; Brindle");
    const std::vector<Position> legs = document().planned()->legs;
    click("adopt advice");
    ASSERT_TRUE(ship().course);
    EXPECT_EQ(document().planned()->legs, legs);
    EXPECT_THAT(document().planned()->trip.turns,
                ::testing::Contains(::testing::Field(&TurnRecord::end, legs.front())));
}

TEST_F(RoutePanelTest, StopsForFuelAndFreesAShipThatIsTowed) {
    open_game(
        {.player = 2,
         .ships = {{.id = 1, .hull = 17, .waypoint = {500, 0}, .cargo = {.clans = 1200_kt}, .mission = 9},
                   {.id = 2, .hull = 17, .waypoint = {0, 50}, .mission = 7, .target = 1}},
         .planets = {{.id = 1, .position = {2081, 2000}, .owner = 2, .fuel = 900},
                     {.id = 2, .position = {2324, 2000}, .owner = 2, .fuel = 900}}});
    EXPECT_EQ(part<QComboBox>("mission").currentText().toStdString(), "Hiss");
    enter("fuel", "200");
    enter("warp", "8");
    click("search");
    EXPECT_THAT(row_of("routes", 0)[1], HasSubstr(" + "));
    EXPECT_THAT(row_of("routes", 0).back(), HasSubstr("undoes the orders of ship 2"));
    EXPECT_THAT(text_of("route orders"), HasSubstr("Ship 2 is ordered to tow this one"));
    click("adopt");
    EXPECT_EQ(find_id(document().game().ships, 2)->orders.mission, Mission::Other);
}

TEST_F(RoutePanelTest, JumpsUnlessToldNotToAndTakesAChunnelOnlyWhenToldTo) {
    enter("course", "Vesper");
    enter("most turns", "3");
    EXPECT_EQ(rows(), 0);
    tick("chunnels");
    EXPECT_THAT(text_of("route orders"), HasSubstr("give it the code 007 in turn 3"));
    click("adopt");
    EXPECT_THAT(text_of("headline"), HasSubstr("Arrives at Vesper (1918,2196) in 3 turns"));

    select(demo::probe);
    enter("course", "Vesper");
    tick("chunnels");
    EXPECT_THAT(text_of("route orders"), HasSubstr("friendly code HYP"));
    click("adopt");
    EXPECT_THAT(text_of("headline"), HasSubstr("Arrives at Vesper (1918,2196) in 2 turns"));
    tick("jumps");
    EXPECT_EQ(rows(), 0);
}

TEST_F(RoutePanelTest, AsksBeforeAHighRiskAndRepeatsItInTheChecklist) {
    open_game({.player = 2,
               .ships = {{.id = 1, .hull = 17, .waypoint = {70, 0}}},
               .planets = {{.id = 1, .position = {2070, 2000}}},
               .minefields = {{.id = 1, .owner = 3, .centre = {2070, 2000}, .radius = 30}}});
    enter("warp", "0");
    EXPECT_THAT(text_of("advice"), HasSubstr("lies in a minefield; the least risk found is 2"));
    expect_message(QMessageBox::Cancel);
    click("adopt advice");
    EXPECT_THAT(said, HasSubstr("crosses mines"));
    EXPECT_FALSE(ship().course);
    expect_message(QMessageBox::Yes);
    click("adopt advice");
    EXPECT_TRUE(ship().course);
    EXPECT_THAT(shown<QListWidget>("orders").item(0)->text().toStdString(), HasSubstr("Danger: ship 1"));
}

TEST_F(RoutePanelTest, ShowsTheRecommendationBeforeTheProofsAndKeepsItWhenCancelled) {
    enter("course", "2400,2300");
    press(Qt::Key_4, Qt::ControlModifier);
    int rows_when_cancelled = -1;
    QObject::connect(part<QWidget>("route page").findChild<QProgressBar*>(), &QProgressBar::valueChanged,
                     [&](int percent) {
                         if (percent > 0 && rows_when_cancelled < 0) {
                             rows_when_cancelled = part<QTreeWidget>("routes").topLevelItemCount();
                             EXPECT_THAT(part<QTextEdit>("route orders").toPlainText().toStdString(),
                                         HasSubstr("still being worked out"));
                             part<QPushButton>("cancel").click();
                         }
                     });
    part<QPushButton>("search").click();
    ASSERT_TRUE(QTest::qWaitFor([this] { return !part<QPushButton>("cancel").isEnabled(); }, 120'000));
    EXPECT_GT(rows_when_cancelled, 0);
    click("adopt");
    EXPECT_EQ(document().planned()->trip.last().end, (Position{2400, 2300}));
}

} // namespace
} // namespace warpline::gui
