#include "advice/group_advice.hpp"
#include "planner.hpp"
#include "support/advice.hpp"

#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace warpline::gui {
namespace {

class GroupPanelTest : public Planner {
protected:
    /// The first without Ctrl.
    void choose(std::initializer_list<int> ids) {
        window->show_panel("meet");
        settle();
        for (const int id : ids) {
            int row = 0;
            while (row_of("group ships", row)[0] != std::to_string(id)) {
                ++row;
            }
            click_row("group ships", row, id == *ids.begin() ? Qt::NoModifier : Qt::ControlModifier);
        }
    }
};

TEST_F(GroupPanelTest, PlansAMeetingFromTheChartAndAdoptsIt) {
    const Position meeting_place{1942, 1868};
    const Answer answer = advise_meeting(document().world(), {1, 3}, {meeting_place},
                                         warpline::testing::by_default({.max_turns = 5}));
    ASSERT_GT(answer.recommended, 0) << "a turn more saves a third";
    choose({1, 3});
    enter("group turns", "5");
    click("pick target");
    click(meeting_place);
    settle();
    EXPECT_FALSE(document().is_modified());
    ASSERT_EQ(part<QTreeWidget>("group plans").topLevelItemCount(), answer.options.size());
    EXPECT_THAT(row_of("group plans", 0),
                ::testing::ElementsAre("4", ::testing::_, "0%", ::testing::StartsWith("recommended")));
    EXPECT_EQ(part<QTreeWidget>("group plans").topLevelItem(0)->textAlignment(0),
              (Qt::AlignRight | Qt::AlignTop).toInt());
    click_row("group plans", 1);
    EXPECT_EQ(row_of("group plans", 1)[1], std::to_string(answer.options[0].cost.value));
    EXPECT_EQ(document().group_candidates().size(), 2);

    click("adopt group");
    EXPECT_TRUE(document().group_candidates().empty());
    for (const auto& [id, trip] : answer.options[0].trips) {
        document().select(id);
        EXPECT_EQ(ship().fuel, trip.load());
        EXPECT_EQ(document().planned()->trip.last().end, meeting_place);
        EXPECT_EQ(document().planned()->trip.turn_count(), answer.options[0].turns());
    }
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(document().is_modified());
}

TEST_F(GroupPanelTest, DoesNotAdoptAMeetingThatLacksFuel) {
    choose({2});
    enter("group turns", "5");
    enter("group target", "1942,1868");
    settle();
    EXPECT_THAT(text_of("group orders"), HasSubstr("kt for ship 2."));
    EXPECT_FALSE(part<QPushButton>("adopt group").isEnabled());
}

TEST_F(GroupPanelTest, FindsARescueAndSaysWhatIsWrongWithATarget) {
    choose({2});
    click("rescue");
    EXPECT_THAT(text_of("group orders"), HasSubstr("brings fuel, and ship 2 is at"));
    enter("group target", "ship:21");
    EXPECT_THAT(text_of("group orders"), HasSubstr("21 is a foreign ship"));
    EXPECT_FALSE(part<QPushButton>("adopt group").isEnabled());
}

TEST_F(GroupPanelTest, StartsFromTheShipsOnTheChartAndFitsItToThePlan) {
    select(3);
    window->show_panel("meet");
    settle();
    EXPECT_THAT(row_of("group ships", 0),
                ::testing::ElementsAre("3", HasSubstr("Freighter"), "Brindle", "30"));
    EXPECT_EQ(text_of("group count"), "1 chosen");

    window->chart().setFocus();
    press(Qt::Key_S);
    const Position orbit = find_id(document().game().ships, 1)->position;
    ASSERT_NE(document().world().space().planet_at(orbit), nullptr);
    const QPointF mark = window->chart().view().to_screen(orbit) + QPointF(-8, -8);
    mouse(QTest::MouseClick, mark, Qt::ControlModifier);
    EXPECT_THAT(document().chosen_ships(), ::testing::IsSupersetOf({1, 3}));
    enter("group filter", "quiet");
    const auto& list = part<QTreeWidget>("group ships");
    for (int row = 0; row < list.topLevelItemCount(); ++row) {
        const QTreeWidgetItem& item = *list.topLevelItem(row);
        EXPECT_EQ(item.isHidden(), !item.isSelected() && item.text(0) != "5");
    }

    window->chart().zoom(30);
    enter("group target", "Tallow");
    const Viewport& view = window->chart().view();
    ASSERT_FALSE(document().group_candidates().empty());
    for (const Voyage& voyage : document().group_candidates()) {
        EXPECT_TRUE(view.shows(view.to_screen(voyage.ship.position), 0));
        EXPECT_TRUE(view.shows(view.to_screen(voyage.destination()), 0));
    }
}

TEST_F(GroupPanelTest, GivesUpPickingOnEscape) {
    choose({1, 3});
    click("pick target");
    press(Qt::Key_Escape);
    click(Position{1942, 1868});
    EXPECT_TRUE(part<QLineEdit>("group target").text().isEmpty());
    EXPECT_EQ(ship().orders.waypoint, (Position{1942, 1868}));
}

} // namespace

} // namespace warpline::gui
