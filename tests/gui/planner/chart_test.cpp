#include "planner.hpp"
#include "solvers/warp_table.hpp"
#include "text/words.hpp"
#include "trips/what_if.hpp"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QToolTip>

namespace warpline::gui {
namespace {

constexpr Position tallow{1942, 1868};
constexpr Position quillon{1902, 2078};

Ship demo_freighter_to(const World& world, const std::vector<Position>& legs) {
    Ship freighter = *find_id(world.game().ships, demo::freighter);
    set_waypoints(freighter, legs);
    return freighter;
}

TEST_F(Planner, FollowsThePointerWithoutChangingThePlan) {
    const World world(demo_sector());
    const Ship sent = demo_freighter_to(world, {quillon});
    press(Qt::Key_1, Qt::ControlModifier);
    point_at(quillon + Offset{3, 2});

    EXPECT_EQ(text_of("outcome"), "Pointer: arrives");
    EXPECT_EQ(text_of("headline"), headline(world, predict_trip(world, sent)));
    EXPECT_THAT(text_of("readout"), HasSubstr("Planet 7 Quillon"));
    for (const WarpOption& option : warp_table(world, sent).options) {
        EXPECT_THAT(row_of("warps", option.warp.value - 1),
                    ::testing::ElementsAre(
                        std::to_string(option.warp.value), std::to_string(option.turns),
                        std::to_string(option.fuel_used.value), std::to_string(option.fuel_left.value),
                        ::testing::StartsWith(std::string(outcome_words(option.outcome)))));
    }
    EXPECT_FALSE(document().is_modified());
    mouse(QTest::MouseMove, {-30, 100});
    EXPECT_THAT(text_of("outcome"), HasSubstr("Orders"));
}

TEST_F(Planner, ClicksSetLegsAndDigitsTheWarp) {
    const World world(demo_sector());
    click(tallow);
    click(quillon, Qt::ShiftModifier);
    press(Qt::Key_7);

    const Ship expected = at_warp(demo_freighter_to(world, {tallow, quillon}), {7});
    EXPECT_EQ(ship(), expected);
    EXPECT_EQ(text_of("headline"), headline(world, predict_trip(world, expected)));
    EXPECT_TRUE(window->isWindowModified());
    press(Qt::Key_Backspace);
    EXPECT_EQ(legs_of(ship()), std::vector{tallow});
}

TEST_F(Planner, ControlTurnsSnappingOff) {
    window->chart().centre_on(tallow);
    window->chart().zoom(3 / window->chart().view().scale);
    click(tallow + Offset{2, 0}, Qt::ControlModifier);
    EXPECT_EQ(ship().orders.waypoint, (tallow + Offset{2, 0}));
    EXPECT_EQ(document().planned()->trip.last().end, tallow);
}

TEST_F(Planner, ArrowsMoveTheWaypoint) {
    click(tallow);
    press(Qt::Key_Up);
    press(Qt::Key_Left, Qt::ShiftModifier);
    EXPECT_EQ(ship().orders.waypoint, (tallow + Offset{-10, 1}));
}

TEST_F(Planner, ADragIsOneStepOfUndo) {
    const Ship before = ship();
    const Viewport view = window->chart().view();
    mouse(QTest::MousePress, view.to_screen(before.orders.waypoint));
    for (const Position over : {tallow, Position{2000, 2000}, quillon}) {
        point_at(over);
    }
    mouse(QTest::MouseRelease, view.to_screen(quillon));
    const std::vector dragged{quillon, before.orders.later_waypoints.front()};
    EXPECT_EQ(legs_of(ship()), dragged);

    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(ship(), before);
    EXPECT_FALSE(window->isWindowModified());
    press(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(legs_of(ship()), dragged);
}

TEST_F(Planner, ADragElsewherePans) {
    const QPointF before = window->chart().view().to_screen(tallow);
    mouse(QTest::MousePress, {30, 60});
    mouse(QTest::MouseMove, {80, 90});
    mouse(QTest::MouseRelease, {80, 90});
    EXPECT_LT(QLineF(window->chart().view().to_screen(tallow), before + QPointF(50, 30)).length(), 0.01);
    EXPECT_FALSE(document().is_modified());
}

TEST_F(Planner, Measures) {
    press(Qt::Key_M);
    click(tallow);
    click(quillon);
    point_at({2100, 2100});
    EXPECT_EQ(text_of("readout"),
              "Tallow (1942,1868) to Quillon (1902,2078): 213.8 ly, heading 349°; HOST counts 213 ly");
    EXPECT_FALSE(document().is_modified());
}

TEST_F(Planner, PointingAtAMinefieldTellsWhatBecomesOfIt) {
    const Minefield field = demo_sector().minefields.at(0);
    point_at(field.centre);
    EXPECT_THAT(text_of("readout"),
                HasSubstr("Mines 1: 2209 units, 47 ly; next turn 2098 units, 46 ly; gone in"));
}

TEST_F(Planner, AStackOfShipsHasATooltipAndAChooser) {
    const World world(demo_sector());
    const Contact& victim = *find_id(world.game().contacts, demo::victim);
    const QPoint at = window->chart().view().to_screen(victim.position).toPoint();
    QHelpEvent rest(QEvent::ToolTip, at, window->chart().mapToGlobal(at));
    QApplication::sendEvent(&window->chart(), &rest);
    EXPECT_THAT(QToolTip::text().toStdString(),
                ::testing::AllOf(HasSubstr("Light Fingers"), HasSubstr("Fat Purse, The Sable League")));
    QToolTip::hideText();

    press(Qt::Key_S);
    click(victim.position);
    EXPECT_THAT(text_of("readout"), HasSubstr("2 ships"));
    choose_in_popup("Select 2 Light Fingers");
    EXPECT_EQ(ship().id, demo::robber);
    click(victim.position);
    choose_in_popup("Show the reach of 21");

    const auto overlays = window->chart().overlays().all();
    ASSERT_EQ(overlays.size(), 2);
    EXPECT_EQ(overlays[0]->cells().cells().size(), worst_case_reach(world, victim).cells().size());
    EXPECT_EQ(overlays[1]->cells().cells().size(), reach(world, ship()).cells().size());
    press(Qt::Key_R);
    press(Qt::Key_H);
    EXPECT_TRUE(window->chart().overlays().all().empty());
}

TEST_F(Planner, TheReachFollowsEditsAndUndo) {
    const auto shows_the_reach = [this] {
        return window->chart().overlays().own()->cells().cells().size() ==
               reach(document().world(), ship()).cells().size();
    };
    click(tallow);
    EXPECT_TRUE(shows_the_reach());
    enter("fuel", "20");
    EXPECT_TRUE(shows_the_reach());
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(shows_the_reach());
}

TEST_F(Planner, TheMenuOfADropPointGivesItsOrders) {
    select(demo::robber);
    enter("heaviest", "1500");
    enter("lightest", "900");
    press(Qt::Key_D);
    const Position drop = ship().position + Offset{0, 20};
    window->chart().centre_on(drop);
    const QPoint at = window->chart().rect().center() + QPoint(1, 1);
    window->chart().zoom(10);
    QContextMenuEvent right_click(QContextMenuEvent::Mouse, at, window->chart().mapToGlobal(at));
    QApplication::sendEvent(&window->chart(), &right_click);
    choose_in_popup("End next turn here");
    for (const Kilotons victim : {900_kt, 1500_kt}) {
        const TurnRecord turn = predict_trip(document().world(), towing(ship(), victim)).turns.front();
        EXPECT_EQ(turn.end, drop);
        EXPECT_EQ(turn.fuel_left, 0_kt);
    }
}

TEST_F(Planner, FindsByNameAndId) {
    enter("find", "quill");
    EXPECT_EQ(window->chart().view().centre, exactly(quillon));
    enter("find", "late again");
    EXPECT_EQ(ship().id, demo::straggler);

    part<QLineEdit>("find").setText("7");
    QTest::keyClick(&part<QWidget>("find"), Qt::Key_Return);
    EXPECT_EQ(ship().id, demo::straggler) << "it asks first";
    choose_in_popup("Ship 7");
    EXPECT_EQ(ship().id, 7);
    enter("find", "p7");
    EXPECT_EQ(window->chart().view().centre, exactly(quillon));
    enter("find", "Tallwo");
    EXPECT_THAT(text_of("notice"), HasSubstr("did you mean Tallow"));
}

TEST_F(Planner, AClickBeyondTheSeamIsFolded) {
    Opened wrapped = open_game_of(demo_plan());
    wrapped.game.host.kind = Host::PHost;
    wrapped.game.settings.wrap = {{1700, 1700}, {2300, 2300}};
    start(std::move(wrapped));
    select(demo::freighter);
    window->chart().centre_on({1750, 2000});
    click(Position{2282 - 600, 2072});
    EXPECT_EQ(ship().orders.waypoint, (Position{2282, 2072}));
}

} // namespace
} // namespace warpline::gui
