#include "chart/labels.hpp"
#include "chart/viewport.hpp"
#include "planner.hpp"

namespace warpline::gui {
namespace {

TEST(Viewport, HasNorthUpAndFindsEachCellAgain) {
    const Viewport view{{2000, 1000}, 4, {400, 300}};
    EXPECT_EQ(view.to_screen(Position{2010, 1005}), QPointF(240, 130));
    EXPECT_EQ(view.cell_at({241.9, 128.1}), (Position{2010, 1005}));
    EXPECT_EQ(view.cell_rect({2010, 1005}), QRectF(238, 128, 4, 4));
}

TEST(Viewport, ZoomsAboutThePointer) {
    Viewport view{{2000, 1000}, 4, {400, 300}};
    view.zoom(2, {240, 130});
    EXPECT_EQ(view.scale, 8);
    EXPECT_EQ(view.to_screen(Position{2010, 1005}), QPointF(240, 130));
}

TEST(Viewport, ShowsTheFarSideOfASeam) {
    const WrapRectangle wrap{{1000, 1000}, {3000, 3000}};
    EXPECT_EQ((Viewport{{2000, 2000}, 1, {400, 300}}).copies(wrap).size(), 1);
    const auto copies = Viewport{{2990, 2000}, 1, {400, 300}}.copies(wrap);
    ASSERT_EQ(copies.size(), 2);
    EXPECT_EQ(copies[1].to_screen(Position{1010, 2000}), QPointF(220, 150));
}

TEST(LabelRoom, NeverGivesOutTheSameRoomTwice) {
    LabelRoom room({200, 200});
    std::vector<QRectF> taken{{90, 90, 20, 20}};
    room.reserve(taken.front());
    for (int i = 0; i < 400; ++i) {
        if (const auto box = room.place(QPointF(i * 37 % 200, i * 61 % 197), {40, 12})) {
            EXPECT_TRUE(
                std::none_of(taken.begin(), taken.end(), [&](QRectF old) { return old.intersects(*box); }));
            EXPECT_TRUE(QRectF(0, 0, 200, 200).contains(*box));
            taken.push_back(*box);
        }
    }
    EXPECT_GT(taken.size(), 20);
}

TEST(Wording, HeadingsRunClockwiseFromNorth) {
    EXPECT_EQ(way_text({0, 5}), "5.0 ly, heading 0°");
    EXPECT_EQ(way_text({3, 0}), "3.0 ly, heading 90°");
    EXPECT_EQ(way_text({-3, 3}), "4.2 ly, heading 315°");
}

} // namespace
} // namespace warpline::gui
