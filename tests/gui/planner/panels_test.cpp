#include "fleet/forecast.hpp"
#include "look/plot.hpp"
#include "panels/trip_panel.hpp"
#include "planner.hpp"
#include "support/nu_turn.hpp"
#include "text/explain.hpp"
#include "text/fleet_words.hpp"
#include "text/words.hpp"
#include "trips/what_if.hpp"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTextEdit>
#include <QTreeWidget>
#include <thread>

namespace warpline::gui {
namespace {

TEST_F(Planner, AWhatIfShipNeedsNoGame) {
    press(Qt::Key_N, Qt::ControlModifier);
    shown<QComboBox>("hull").setFocus();
    QTest::keyClicks(&part<QComboBox>("hull"), "Meteor");
    enter("fittings", "92");
    enter("fuel", "20");
    enter("tow_mass", "900");
    enter("course", "81,0");
    EXPECT_THAT(text_of("mass"), HasSubstr("Mass 202 kt"));
    EXPECT_THAT(text_of("headline"), HasSubstr("Stops short at (74,0)"));
}

TEST_F(Planner, KeepsATypedNumberAndFlagsIt) {
    enter("fuel", "9999");
    EXPECT_EQ(ship().fuel, 9999_kt);
    EXPECT_THAT(text_of("mass"), HasSubstr("Overfull"));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(part<QSpinBox>("fuel").value(), 480);
}

TEST_F(Planner, ACourseIsTypedAsPlacesAndABadOneChangesNothing) {
    enter("course", "tallow; 2000, 2001");
    const std::vector<Position> legs{{1942, 1868}, {2000, 2001}};
    EXPECT_EQ(legs_of(ship()), legs);
    enter("course", "1,999999999");
    EXPECT_EQ(legs_of(ship()), legs);
    EXPECT_THAT(text_of("notice"), HasSubstr("999999999"));
}

TEST_F(Planner, ShowsTheChosenHostsArithmetic) {
    QTest::keyClick(&part<QComboBox>("host"), Qt::Key_Down);
    click_row("warps", 6);
    click_row("turns", 1);

    const World world(with_host(demo_sector(), Host::PHost, ""));
    const Trip trip = predict_trip(world, at_warp(world.game().ships.front(), {7}));
    EXPECT_THAT(text_of("summary"), HasSubstr(headline(world, trip)));
    EXPECT_EQ(row_of("turns", 1).back(), std::to_string(trip.turns[1].fuel_left.value));
    for (const std::string& line : explain(world, trip.turns[1])) {
        EXPECT_THAT(text_of("arithmetic"), HasSubstr(line));
    }
    ASSERT_FALSE(trip.doubts().empty());
    EXPECT_THAT(text_of("summary"), HasSubstr("Estimate: " + reasons(trip.doubts()).front()));
}

TEST_F(Planner, ShowsNoWarningOfAGameThatIsNoLongerOpen) {
    Opened opened = open_game_of(demo_plan());
    opened.game.planets.clear();
    opened.game.ships.resize(1);
    opened.plan.selected = opened.game.ships.front().id;
    const Opened without_a_giver = opened;
    Ship giver = opened.game.ships.front();
    giver.id = 90;
    giver.orders = {.waypoint = giver.position};
    opened.game.ships.front().fuel = 5_kt;
    opened.game.ships.push_back(giver);

    Document alone(opened);
    FleetWatch fleet(nullptr, alone);
    TripPanel panel(alone, fleet);
    const auto summary = [&] { return panel.findChild<QTextEdit*>("summary")->toPlainText().toStdString(); };
    Worker::settle(fleet);
    EXPECT_THAT(summary(), HasSubstr("ship 90"));

    alone.open(without_a_giver);
    panel.show();
    EXPECT_THAT(summary(), ::testing::Not(HasSubstr("ship 90")));
    Worker::settle(fleet);
    EXPECT_THAT(summary(), ::testing::AllOf(HasSubstr("Warning"), ::testing::Not(HasSubstr("ship 90"))));
}

TEST_F(Planner, TheCourseKeepsAPlanetsName) {
    enter("course", "tallow; 2000,2001");
    EXPECT_EQ(part<QLineEdit>("course").text(), "Tallow; 2000,2001");
}

TEST_F(Planner, WritingIsOfferedOnlyWhereItCanWork) {
    EXPECT_FALSE(shown<QWidget>("write orders").isEnabled());
    EXPECT_THAT(text_of("no writing"), HasSubstr("no game files"));
}

TEST_F(Planner, OffersTheShipsAtHandAsTows) {
    select(demo::robber);
    auto& target = part<QComboBox>("target");
    EXPECT_EQ(target.count(), 1);
    EXPECT_EQ(target.currentText(), "21 Fat Purse (1180 kt)");
    enter("tow_mass", "500");
    EXPECT_EQ(ship().orders.mission, Mission::Other);
    EXPECT_EQ(target.currentText() + target.placeholderText(), "");
}

TEST_F(Planner, CopiesOrders) {
    select(demo::robber);
    click("copy orders button");
    EXPECT_EQ(QGuiApplication::clipboard()->text().toStdString(),
              "Ship 2 Light Fingers\nFuel: 10 kt\nMission: Tow ship 21\nWarp 9 to (2010,1890)\n");
}

TEST_F(Planner, StatesTheSafeLoadsOfATowAndLoadsTheOneClicked) {
    select(demo::robber);
    press(Qt::Key_3, Qt::ControlModifier);
    EXPECT_EQ(part<QSpinBox>("lightest").value(), 1180);
    EXPECT_EQ(part<QSpinBox>("heaviest").value(), 1180);
    enter("lightest", "900");
    enter("heaviest", "1500");
    EXPECT_THAT(text_of("loads"), HasSubstr("Arrives with an empty tank, loading: 5 to 15 kt"));
    auto& plot = dynamic_cast<Plot&>(part<QWidget>("tow plot"));
    QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.to_screen().map(QPoint(1200, 6)));
    EXPECT_EQ(ship().fuel, 6_kt);
    enter("lightest", "2000");
    EXPECT_EQ(document().plan().victims, (MassRange{2000_kt, 2000_kt}));
    click("as target");
    EXPECT_EQ(part<QSpinBox>("heaviest").value(), 1180);
}

TEST_F(Planner, TowingTellsOfARobberyAndPlotsNothingForAHullThatCannotTow) {
    select(demo::robber);
    document().edit_ship("rob", [](Ship& robber) { robber.orders.set_mission(Mission::Rob); });
    document().set_legs({});
    enter("most fuel robbed", "120");
    enter("least fuel robbed", "120");
    EXPECT_THAT(text_of("loads"), HasSubstr("It robs 120 kt of fuel, which drains the victim."));
    EXPECT_FALSE(part<QWidget>("tow plot").isVisible());

    select(demo::probe);
    enter("course", "Vesper");
    EXPECT_EQ(text_of("loads"), "This hull cannot tow.");
    EXPECT_FALSE(part<QWidget>("tow plot").isVisible());
}

TEST_F(Planner, ARealShipShowsItsOrdersAndTheFuelAtHand) {
    press(Qt::Key_1, Qt::ControlModifier);
    EXPECT_TRUE(part<QWidget>("course").isVisible());
    EXPECT_FALSE(part<QWidget>("hull").isVisible());
    EXPECT_TRUE(part<QWidget>("warps").isVisible());
    const Kilotons stock =
        document().world().space().planet_at(ship().position)->surface.value_or(Stock{}).fuel;
    const std::string tip = part<QWidget>("fuel at hand").toolTip().toStdString();
    EXPECT_THAT(tip, HasSubstr(fmt::format(" {} kt from the planet", stock.value)));
    enter("fuel", std::to_string(ship().fuel.value + 20).c_str());
    EXPECT_THAT(part<QWidget>("fuel at hand").toolTip().toStdString(),
                HasSubstr(fmt::format(" {} kt from the planet", stock.value - 20)));

    press(Qt::Key_Backspace, Qt::ControlModifier);
    EXPECT_FALSE(part<QWidget>("warps").isVisible());
    click("new ship button");
    EXPECT_TRUE(part<QWidget>("hull").isVisible());
}

TEST(Worker, RepliesWhenItIsCutShortButNotWhenItIsCancelled) {
    QObject owner;
    Worker worker(&owner, [](const QString& why) { FAIL() << why.toStdString(); });
    int replies = 0;
    const auto endless = [&](const Worker::Cancelled& cancelled) {
        while (!cancelled()) {
            std::this_thread::yield();
        }
        return [&] { ++replies; };
    };
    worker.run(endless);
    worker.cancel();
    Worker::settle(owner);
    EXPECT_EQ(replies, 0);
    worker.run(endless);
    worker.cut_short();
    Worker::settle(owner);
    EXPECT_EQ(replies, 1);
}

TEST_F(Planner, RegeneratesSavesAndComparesTheDistanceTable) {
    press(Qt::Key_6, Qt::ControlModifier);
    click("regenerate");
    EXPECT_EQ(text_of("table report"), "Identical to the built-in table.");
    expect_file_dialog(folder.path() / "disttabl.dat");
    click("save table");
    EXPECT_EQ(read_file(folder.path() / "disttabl.dat"), DistanceTable::built_in().pack());

    const DistanceTable exact = DistanceTable::compute(exact_distance);
    expect_file_dialog(folder.write("exact.dat", exact.pack()));
    click("compare");
    EXPECT_THAT(text_of("table report"),
                HasSubstr(fmt::format("in {} cells", differences(DistanceTable::built_in(), exact).size())));

    expect_file_dialog(folder.write("ship7.dat", "ships"));
    expect_message(QMessageBox::Yes);
    expect_message();
    click("save table");
    EXPECT_EQ(read_file(folder.path() / "ship7.dat"), "ships");
}

} // namespace
} // namespace warpline::gui
