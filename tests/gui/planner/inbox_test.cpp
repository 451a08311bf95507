#include "planner.hpp"
#include "storage/load_game.hpp"
#include "support/turn_files.hpp"
#include "text/fleet_words.hpp"
#include "text/words.hpp"
#include <QDialogButtonBox>

namespace warpline::gui {
namespace {

/// Ships 1 and 2 lack fuel that their planet has. Ship 3 stands at warp 0 with a waypoint, and 4 and 5 are
/// idle.
class Inbox : public Planner {
protected:
    Inbox() {
        const testing::SampleGame sample{
            .ships = {{.id = 1, .name = "Thirsty", .hull = 17, .waypoint = {80, 0}, .fuel = 2},
                      {.id = 2, .name = "<b>Dry</b> & far", .hull = 17, .waypoint = {0, 160}, .fuel = 9},
                      {.id = 3, .name = "Parked", .waypoint = {0, -50}, .warp = 0},
                      {.id = 4, .name = "Left"},
                      {.id = 5, .name = "Right", .position = {2100, 2050}}},
            .planets = {{.id = 1, .name = "Home", .position = {2000, 2000}, .owner = 1, .fuel = 500},
                        {.id = 2, .name = "Tryst", .position = {2060, 1940}}},
            .messages = {testing::host_version_message}};
        testing::write_files(game, testing::playable_folder({}, sample));
        open_without_choosing(game / "player1.rst");
    }

    QWidget* card(int ship_id) { return window->findChild<QWidget*>(say("card {}", ship_id)); }
    QWidget& on_card(int ship_id, const char* name) { return *card(ship_id)->findChild<QWidget*>(name); }
    const Ship& planned(int ship_id) { return *find_id(document().game().ships, ship_id); }

    std::filesystem::path game = folder.path() / "game";
};

TEST_F(Inbox, AGameOpensOnTheWorstWarning) {
    EXPECT_TRUE(part<QWidget>("inbox summary").isVisible());
    EXPECT_EQ(text_of("inbox summary"), "3 ships need attention.");
    EXPECT_EQ(part<QAbstractButton>("inbox tab").text(), "Inbox 3");
    const ShipForecast worst = *inbox_of(Lookout(document().world())).by_urgency().front();
    EXPECT_EQ(ship().id, worst.ship->id);
    EXPECT_LT(card(worst.ship->id)->y(), card(3)->y());
    EXPECT_EQ(card(4), nullptr);

    window->chart().pan({900, 0});
    mouse(QTest::MouseClick, on_card(3, "card title"));
    EXPECT_EQ(ship().id, 3);
    EXPECT_EQ(window->chart().view().centre, exactly(ship().position));
}

TEST_F(Inbox, TheChartOrdersOnlyAShipThatWasChosen) {
    constexpr Position tryst{2060, 1940};
    click(tryst);
    press(Qt::Key_4);
    EXPECT_FALSE(document().is_modified());

    click(Position{2100, 2050});
    EXPECT_EQ(ship().id, 5);
    click(tryst);
    EXPECT_EQ(planned(5).orders.waypoint, tryst);

    // The mark of the ships in orbit is beside their planet.
    const QPointF home = window->chart().view().to_screen(Position{2000, 2000});
    mouse(QTest::MouseClick, home + QPointF(-8, -8));
    choose_in_popup("Select 4");
    EXPECT_EQ(std::pair(ship().id, planned(5).orders.waypoint), std::pair(4, tryst));

    mouse(QTest::MouseClick, on_card(1, "fix"));
    click(tryst);
    EXPECT_EQ(planned(1).orders.waypoint, (Position{2080, 2000})) << "taking its fix does not choose a ship";
}

TEST_F(Inbox, ShowsTheCardsBeforeTheirFixes) {
    std::string first_seen;
    QObject::connect(window->findChild<FleetWatch*>(), &FleetWatch::replaced, window.get(), [&] {
        window->repaint();
        first_seen = card(1)->findChild<QLabel*>("looking")->text().toStdString();
    });
    mouse(QTest::MouseClick, on_card(3, "leave it"));
    EXPECT_EQ(first_seen, "Looking for a way out…");
    EXPECT_EQ(card(1)->findChild<QLabel*>("looking"), nullptr);
    EXPECT_TRUE(on_card(1, "fix").isVisible());
}

TEST_F(Inbox, AFixIsPreviewedAppliedAndUndone) {
    mouse(QTest::MouseMove, on_card(1, "fix"));
    EXPECT_EQ(text_of("outcome"), "With this fix: arrives");
    const std::string promised = text_of("headline");
    EXPECT_FALSE(document().is_modified());
    mouse(QTest::MouseMove, part<QWidget>("inbox summary"));
    EXPECT_EQ(text_of("outcome"), "Orders: stops short");

    mouse(QTest::MouseClick, on_card(1, "fix"));
    mouse(QTest::MouseMove, part<QWidget>("inbox summary"));
    EXPECT_EQ(card(1), nullptr);
    EXPECT_EQ(text_of("headline"), promised);
    click("undo fix");
    EXPECT_NE(card(1), nullptr);
    EXPECT_FALSE(document().is_modified());
}

TEST_F(Inbox, LeavesTheKeysWithTheChart) {
    mouse(QTest::MouseClick, on_card(1, "fix"));
    EXPECT_EQ(window->focusWidget(), &window->chart());
    mouse(QTest::MouseClick, part<QWidget>("undo fix"));
    EXPECT_NE(card(1), nullptr);
    EXPECT_EQ(window->focusWidget(), &window->chart());
}

TEST_F(Inbox, AFixForOlderOrdersCannotBeApplied) {
    document().apply({{.ship = 1, .warp = Warp{8}}});
    EXPECT_FALSE(on_card(1, "fix").isEnabled());
    EXPECT_FALSE(part<QWidget>("apply safe").isEnabled());
    settle();
    EXPECT_TRUE(on_card(1, "fix").isEnabled());
}

TEST_F(Inbox, TheSafeFixesAreOneStepAndLeaveAParkedShipAlone) {
    click("apply safe");
    EXPECT_EQ(text_of("inbox summary"), "1 ship needs attention.");
    EXPECT_EQ(planned(3).orders.warp, Warp{0});
    for (const int id : {1, 2}) {
        EXPECT_EQ(predict_trip(document().world(), planned(id)).outcome(), Outcome::Arrives);
    }
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(document().is_modified());
}

TEST_F(Inbox, WhatIsLeftStaysHiddenUntilTheOrdersChange) {
    mouse(QTest::MouseClick, on_card(1, "leave it"));
    EXPECT_EQ(card(1), nullptr);
    click("apply safe");
    EXPECT_EQ(planned(1).fuel, 2_kt);
    save_as(folder.path() / "mine.warpline");
    open(folder.path() / "mine.warpline");
    EXPECT_EQ(card(1), nullptr);
    click("recall");
    EXPECT_NE(card(1), nullptr);
    click("undo fix");

    select(1);
    enter("course", "2079,2000");
    press(Qt::Key_I, Qt::ControlModifier);
    EXPECT_NE(card(1), nullptr);
}

TEST_F(Inbox, AWholeTurnGoesFromTheWarningsToTheTurnFile) {
    mouse(QTest::MouseClick, on_card(1, "fix"));
    mouse(QTest::MouseClick, part<QWidget>("apply safe"));
    mouse(QTest::MouseClick, on_card(3, "leave it"));
    EXPECT_EQ(text_of("inbox summary"), "Nothing else needs attention.");

    constexpr Position tryst{2060, 1940};
    press(Qt::Key_5, Qt::ControlModifier);
    click_row("fleet", 3);
    click_row("fleet", 4, Qt::ShiftModifier);
    mouse(QTest::MouseClick, part<QWidget>("meet selected"));
    mouse(QTest::MouseClick, part<QWidget>("pick target"));
    click(tryst);
    mouse(QTest::MouseClick, part<QWidget>("adopt group"));
    ASSERT_TRUE(document().planned()->ship.course);
    EXPECT_EQ(document().planned()->trip.last().end, tryst);
    const Game intended = document().game();

    mouse(QTest::MouseClick, part<QWidget>("inbox tab"));
    mouse(QTest::MouseClick, part<QWidget>("to the orders"));
    EXPECT_THAT(text_of("orders title"), HasSubstr("Orders for 4 ships"));
    expect_dialog([](QWidget& dialog) {
        QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save),
                          Qt::LeftButton);
    });
    expect_message();
    click("write orders");

    start(open_game_of(demo_plan()));
    open(game / "player1.rst");
    for (const Ship& meant : intended.ships) {
        EXPECT_EQ(planned(meant.id).fuel, meant.fuel);
        EXPECT_EQ(planned(meant.id).orders.warp, meant.orders.warp);
        EXPECT_EQ(planned(meant.id).orders.waypoint, meant.orders.waypoint);
    }
    EXPECT_EQ(document().game().planets.front().surface, intended.planets.front().surface);
    EXPECT_EQ(card(1), nullptr);
    EXPECT_EQ(card(2), nullptr);
}

} // namespace

} // namespace warpline::gui
