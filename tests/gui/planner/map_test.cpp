#include "chart/things.hpp"
#include "look/theme.hpp"
#include "planner.hpp"

#include <QSlider>

namespace warpline::gui {
namespace {

class MapTest : public Planner {
protected:
    void start_with(const std::function<void(Game&)>& change) {
        Opened opened = open_game_of(document().plan());
        change(opened.game);
        start(std::move(opened));
    }

    /// Within a few pixels of the place.
    bool has_ink(Position place, const QColor& ink, int around = 14) {
        const QImage picture = window->chart().grab().toImage();
        const QPoint middle = window->chart().view().to_screen(place).toPoint();
        for (int y = -around; y <= around; ++y) {
            for (int x = -around; x <= around; ++x) {
                if (picture.pixelColor(middle + QPoint(x, y)) == ink) {
                    return true;
                }
            }
        }
        return false;
    }
};

TEST_F(MapTest, AWebColoursTheHeadlineThePathAndTheWarpTable) {
    start_with([](Game& game) {
        game.minefields.push_back({.id = 9,
                                   .owner = 7,
                                   .centre = {1880, 1850},
                                   .radius = {30},
                                   .web = true,
                                   .hostile = true,
                                   .units = 900});
    });
    enter("course", "1880,1800");
    ASSERT_GT(document().planned()->trip.mine_risk(), 0.8);
    EXPECT_THAT(text_of("outcome"), ::testing::ContainsRegex("Orders: [0-9]+% web risk"));
    EXPECT_EQ(part<QLabel>("outcome").palette().color(QPalette::WindowText), colour::danger);
    EXPECT_THAT(row_of("warps", 8).back(), HasSubstr("web risk"));
    EXPECT_TRUE(has_ink({1880, 1890}, colour::danger, 2));
}

TEST_F(MapTest, FriendsAndEachEnemyHaveTheirColourAndALayer) {
    start_with([](Game& game) {
        game.contacts = {{.id = 31, .owner = 7, .position = {1800, 2100}},
                         {.id = 32, .owner = 8, .position = {2150, 2150}},
                         {.id = 33, .owner = 9, .position = {2200, 1850}}};
        game.neighbours[9].is_friend = true;
    });
    const std::map<int, QColor> inks = window->chart().scene().player_colours;
    EXPECT_NE(inks.at(7), inks.at(8));
    EXPECT_TRUE(has_ink({1800, 2100}, inks.at(7)));
    EXPECT_TRUE(has_ink({2150, 2150}, inks.at(8)));
    EXPECT_TRUE(has_ink({2200, 1850}, colour::ally));

    part<QAction>("layer friends").trigger();
    settle();
    EXPECT_FALSE(has_ink({2200, 1850}, colour::ally));
    EXPECT_TRUE(has_ink({1800, 2100}, inks.at(7)));
}

TEST_F(MapTest, TheSliderShowsTheFleetInLaterTurns) {
    enter("course", "1700,1850");
    const Position later = document().planned()->trip.turns.at(1).end;
    auto& slider = part<QSlider>("turns ahead");
    slider.setFocus();
    QTest::keyClick(&slider, Qt::Key_Right);
    QTest::keyClick(&slider, Qt::Key_Right);
    EXPECT_EQ(text_of("turn on show"), "In 2 turns");
    point_at(later);
    EXPECT_THAT(text_of("readout"), HasSubstr(ship().name));
    QTest::keyClick(&slider, Qt::Key_Home);
    point_at(later + Offset{0, 60});
    point_at(later);
    EXPECT_THAT(text_of("readout"), ::testing::Not(HasSubstr(ship().name)));
}

} // namespace

} // namespace warpline::gui
