#include "planner.hpp"
#include "support/turn_files.hpp"

#include <QComboBox>
#include <QSpinBox>

namespace warpline::gui {
namespace {

using testing::playable_folder;
using testing::words;
using testing::write_files;

TEST_F(Planner, AConflictIsACardThatOneClickSettles) {
    open(write_files(folder.path() / "game", playable_folder()) / "player1.rst");
    select(2);
    press(Qt::Key_3);
    write_files(folder.path() / "game", playable_folder({words({2, 2, 6})}));
    press(Qt::Key_F5);
    EXPECT_EQ(ship().orders.warp, Warp{6});
    EXPECT_THAT(text_of("conflict"), HasSubstr("the warp is now 6, where the plan has 3"));
    click("take up");
    EXPECT_EQ(ship().orders.warp, Warp{3});
    press(Qt::Key_Z, Qt::ControlModifier);
    click("keep mine");
    EXPECT_EQ(ship().orders.warp, Warp{6});
    EXPECT_EQ(window->findChild<QWidget*>("conflict"), nullptr);
}

TEST_F(Planner, AnIllegalTurnIsTheFirstCard) {
    open(write_files(folder.path() / "game", playable_folder({words({11, 2, 0})})) / "player1.rst");
    EXPECT_EQ(text_of("inbox summary"), "The host would reject this turn.");
    EXPECT_THAT(text_of("fault"), HasSubstr("the fuel at Home"));
    EXPECT_LT(part<QWidget>("fault card").y(), part<QWidget>("card 2").y());
}

TEST_F(Planner, OffersTheMissionsThatTheShipCanDoWithTheirParameters) {
    open(write_files(folder.path() / "game",
                     testing::with_files(playable_folder(), {{"pconfig.src", "GameName = Vega\n"}})) /
         "player1.rst");
    const auto choose = [&](const char* name, const QString& text) {
        auto& box = shown<QComboBox>(name);
        box.setCurrentText(text);
        Q_EMIT box.activated(box.currentIndex());
        settle();
    };
    select(1);
    EXPECT_EQ(shown<QComboBox>("mission").findText("Lay Minefield"), -1);
    select(2);
    choose("mission", "Lay Minefield");
    enter("parameter 1", "15");
    choose("enemy", "3 Birds");
    EXPECT_EQ(mission_of(ship().orders), (MissionOrder{"lay-minefield", 0, {15, 0}}));
    EXPECT_EQ(ship().orders.enemy, 3);
    choose("mission", "Tow");
    EXPECT_EQ(mission_of(ship().orders), (MissionOrder{"tow", 1}));
    EXPECT_FALSE(part<QSpinBox>("parameter 1").isVisible());
}

} // namespace
} // namespace warpline::gui
