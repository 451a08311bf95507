#include "groups/groups.hpp"
#include "planner.hpp"

#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace warpline::gui {
namespace {

class GroupPanelTest : public Planner {
protected:
    void choose(std::initializer_list<int> rows) {
        window->show_panel("meet");
        settle();
        auto& ships = part<QTreeWidget>("group ships");
        for (const int row : rows) {
            QTest::mouseClick(ships.viewport(), Qt::LeftButton, Qt::ControlModifier,
                              ships.visualItemRect(ships.topLevelItem(row)).center());
        }
    }
};

TEST_F(GroupPanelTest, PlansAMeetingFromTheChartAndAdoptsIt) {
    const Position meeting_place{1942, 1868};
    const Answer answer = find_meetings(document().world(), {1, 3}, {meeting_place}, {.max_turns = 4});
    ASSERT_GE(answer.options.size(), 2);
    choose({0, 2});
    enter("group turns", "4");
    click("pick target");
    click(meeting_place);
    settle();
    EXPECT_FALSE(document().is_modified());
    ASSERT_EQ(part<QTreeWidget>("group plans").topLevelItemCount(), answer.options.size());
    click_row("group plans", 1);
    EXPECT_EQ(row_of("group plans", 1)[1], std::to_string(answer.options[1].cost.value));
    EXPECT_EQ(document().group_candidates().size(), 2);

    click("adopt group");
    EXPECT_TRUE(document().group_candidates().empty());
    for (const auto& [id, trip] : answer.options[1].trips) {
        document().select(id);
        EXPECT_EQ(ship().fuel, trip.load());
        EXPECT_EQ(document().planned()->trip.last().end, meeting_place);
        EXPECT_EQ(document().planned()->trip.turn_count(), answer.options[1].turns());
    }
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(document().is_modified());
}

TEST_F(GroupPanelTest, FindsARescueAndSaysWhatIsWrongWithATarget) {
    choose({1});
    click("rescue");
    EXPECT_THAT(text_of("group orders"), HasSubstr("The fastest rescue found for ship 2"));
    enter("group target", "ship:21");
    EXPECT_THAT(text_of("group orders"), HasSubstr("21 is a foreign ship"));
    EXPECT_FALSE(part<QPushButton>("adopt group").isEnabled());
}

TEST_F(GroupPanelTest, GivesUpPickingOnEscape) {
    choose({0, 2});
    click("pick target");
    press(Qt::Key_Escape);
    click(Position{1942, 1868});
    EXPECT_TRUE(part<QLineEdit>("group target").text().isEmpty());
    EXPECT_EQ(ship().orders.waypoint, (Position{1942, 1868}));
}

} // namespace

} // namespace warpline::gui
