#include "fleet/forecast.hpp"
#include "panels/fleet_model.hpp"
#include "planner.hpp"
#include "text/fleet_words.hpp"

#include <QHeaderView>
#include <QSlider>
#include <QTreeView>

namespace warpline::gui {
namespace {

class FleetTable : public Planner {
protected:
    FleetTable() { press(Qt::Key_5, Qt::ControlModifier); }

    QHeaderView& header() { return *part<QTreeView>("fleet").header(); }
    std::vector<std::string> column(FleetModel::Column wanted) {
        std::vector<std::string> cells;
        for (int row = 0; !row_of("fleet", row).empty(); ++row) {
            cells.push_back(row_of("fleet", row)[wanted]);
        }
        return cells;
    }
    void sort_by(FleetModel::Column wanted) {
        QTest::mouseClick(header().viewport(), Qt::LeftButton, {},
                          {header().sectionViewportPosition(wanted) + 12, 8});
    }
};

TEST_F(FleetTable, ListsTroubleFirstAndCentresOnAShip) {
    const World world(demo_sector());
    const Inbox inbox = inbox_of(Lookout(world));
    const std::vector<const ShipForecast*> forecasts = inbox.by_urgency();
    for (int row = 0; row < std::ssize(forecasts); ++row) {
        ASSERT_EQ(row_of("fleet", row).size(), FleetModel::Count);
        EXPECT_EQ(row_of("fleet", row)[FleetModel::Name], forecasts[row]->ship->name);
        EXPECT_EQ(row_of("fleet", row)[FleetModel::Left],
                  std::to_string(forecasts[row]->next.fuel_left.value));
    }
    const ShipForecast& worst = *forecasts.front();
    const QModelIndex fate = part<QTreeView>("fleet").model()->index(0, FleetModel::NextTurn);
    EXPECT_THAT(fate.data(Qt::ToolTipRole).toString().toStdString(),
                HasSubstr(warning_text(world, worst.warnings.at(0)).substr(1)));
    EXPECT_EQ(column(FleetModel::NextTurn).back(), "stays");
    click_row("fleet", 0);
    EXPECT_EQ(ship().id, worst.ship->id);
    EXPECT_EQ(window->chart().view().centre, exactly(ship().position));

    sort_by(FleetModel::Fuel);
    EXPECT_EQ(column(FleetModel::Fuel).front(), "10");
    EXPECT_EQ(column(FleetModel::Fuel).back(), "480");
}

TEST_F(FleetTable, ShowsAChangedShipWithItsDestination) {
    sort_by(FleetModel::Id);
    enter("course", "Tallow");
    const Trip& trip = document().planned()->trip;
    EXPECT_THAT(row_of("fleet", 0),
                ::testing::ElementsAre("●", "1", ship().name, ::testing::_, "Anchorhold", "Tallow",
                                       std::to_string(trip.turn_count()), "480",
                                       std::to_string(trip.turns.front().fuel_left.value),
                                       "Large Deep Space Freighter", "200 sup, 800 clans", ""));
    EXPECT_EQ(row_of("fleet", 1).front(), "");
    EXPECT_GT(header().sectionSize(FleetModel::HullName),
              header().fontMetrics().horizontalAdvance("Large Deep Space Freighter"));
}

TEST_F(FleetTable, FiltersByTextAndByMotion) {
    enter("fleet filter", "firecloud");
    EXPECT_THAT(column(FleetModel::Id), ::testing::UnorderedElementsAre("6", "7"));
    EXPECT_EQ(text_of("fleet summary"), "2 of 9 ships");
    click("moving only");
    EXPECT_THAT(column(FleetModel::Id), ::testing::IsEmpty());
    part<QLineEdit>("fleet filter").clear();
    EXPECT_THAT(column(FleetModel::NextTurn), ::testing::AllOf(::testing::Not(::testing::IsEmpty()),
                                                               ::testing::Not(::testing::Contains("stays"))));
}

TEST_F(FleetTable, ResetsSeveralShipsAtOnce) {
    document().apply(
        {{.ship = 1, .warp = Warp{2}}, {.ship = 2, .warp = Warp{2}}, {.ship = 3, .warp = Warp{2}}});
    settle();
    sort_by(FleetModel::Id);
    click_row("fleet", 0);
    click_row("fleet", 2, Qt::ControlModifier);
    EXPECT_THAT(window->chart().scene().marked, ::testing::ElementsAre(1, 3));
    click("reset selected");
    EXPECT_THAT(document().plan().ships, ::testing::ElementsAre(::testing::Key(2)));
}

TEST_F(FleetTable, RemembersItsColumns) {
    header().resizeSection(FleetModel::Name, 55);
    header().moveSection(FleetModel::HullName, 3);
    header().hideSection(FleetModel::Left);
    sort_by(FleetModel::Id);
    start(open_game_of(demo_plan()));
    EXPECT_EQ(header().sectionSize(FleetModel::Name), 55);
    EXPECT_EQ(header().visualIndex(FleetModel::HullName), 3);
    EXPECT_TRUE(header().isSectionHidden(FleetModel::Left));
    EXPECT_EQ(column(FleetModel::Id).front(), "1");
}

} // namespace

} // namespace warpline::gui
