#include "data/demo_sector.hpp"
#include "plans/plan.hpp"
#include "solvers/tow_grid.hpp"
#include "support/printing.hpp"
#include "support/ships.hpp"
#include "text/plan_words.hpp"
#include "trips/trip.hpp"
#include "trips/what_if.hpp"
#include "turn/steps.hpp"

#include <gmock/gmock.h>

namespace warpline {
namespace {

class Planning : public ::testing::Test {
protected:
    Ship& ship(int id) { return *find_id(game.ships, id); }
    Ship planned(int id) const { return *find_id(World(with_plan(game, plan)).game().ships, id); }

    Game game = demo_sector();
    Plan plan{.game = {.turn = game.turn}};
};

TEST_F(Planning, HoldsOnlyWhatDiffersFromTheGame) {
    record_ship(plan, game, with_fuel(ship(demo::freighter), 7_kt));
    EXPECT_EQ(plan.ships.at(demo::freighter),
              (ShipEdit{.numbers = {{"fuel", 7}}, .replaces = state_of(ship(demo::freighter))}));
    record_ship(plan, game, ship(demo::freighter));
    EXPECT_TRUE(plan.ships.empty());
}

TEST_F(Planning, GivesBackTheShipThatWasRecorded) {
    Ship idea = new_ship(game.ship_list.hulls[45], game.ship_list.engines[6]);
    idea.id = unused_ship_id(game, plan);
    for (Ship changed : {ship(demo::robber), idea}) {
        int value = 0;
        for (const ShipNumber& number : ship_numbers()) {
            number.of(changed) = ++value % 9;
        }
        changed.design.set_engine(game.ship_list.engines[2]);
        give_mission(changed, game, {"cloak"});
        set_waypoints(changed, {{{1, 2}, {3, 4}}});
        record_ship(plan, game, changed);
        EXPECT_EQ(testing::as_entered(planned(changed.id)), changed);
    }
}

TEST_F(Planning, KeepsTheGamesMissionUntilAnotherIsSet) {
    ship(demo::freighter).orders.mission_in_game = {9, "Hiss"};
    record_ship(plan, game, with_fuel(ship(demo::freighter), 7_kt));
    EXPECT_EQ(planned(demo::freighter).orders.mission_in_game, ship(demo::freighter).orders.mission_in_game);
    Ship idle = ship(demo::freighter);
    idle.orders.set_mission(Mission::Other);
    record_ship(plan, game, idle);
    EXPECT_EQ(mission_of(planned(demo::freighter).orders).name, "none");
}

TEST_F(Planning, SaysWhatNoLongerFits) {
    plan.ships[77] = {.numbers = {{"warp", 1}}};
    plan.ships[demo::probe] = {.hull = 999};
    plan.ships[demo::victim] = {.what_if = true, .hull = 1, .engine = 1};
    plan.ships[demo::freighter] = {.mission = MissionOrder{"tow", demo::victim}};
    EXPECT_THAT(refit_notes(fit_plan(plan, game)),
                ::testing::ElementsAre(::testing::HasSubstr("no such hull"),
                                       ::testing::HasSubstr("21 is now 9001"),
                                       ::testing::HasSubstr("77 is left out")));
    EXPECT_EQ(planned(demo::freighter).orders.target, 9001);
    EXPECT_EQ(planned(9001).design.hull_id, 1);
}

TEST_F(Planning, ARouteThatIsNoLongerPaidForStopsShort) {
    const World world(game);
    const Position goal = ship(demo::freighter).position + Offset{64, 0};
    const Course course{{{.steering = {{8}, goal}}}, goal};
    Ship freighter = ship(demo::freighter);
    set_course(freighter, course, game);
    EXPECT_EQ(trace_trip(world, freighter).outcome(), Outcome::Arrives);
    EXPECT_EQ(trace_trip(world, with_fuel(freighter, 5_kt)).outcome(), Outcome::StopsShort);
}

TEST_F(Planning, TheDemoShowsEachOutcome) {
    const World world(game);
    EXPECT_EQ(predict_trip(world, ship(demo::freighter)).outcome(), Outcome::Arrives);
    EXPECT_GT(predict_trip(world, ship(demo::freighter)).mine_risk(), 0);
    EXPECT_EQ(delivery(predict_trip(world, ship(demo::robber))), Outcome::ArrivesEmpty);
    EXPECT_EQ(predict_trip(world, ship(demo::straggler)).outcome(), Outcome::StopsShort);
    EXPECT_TRUE(predict_trip(world, ship(demo::probe)).events().has(Event::Jumped));
}

TEST_F(Planning, TheTowGridAgreesWithTheSolver) {
    const World world(game);
    const Ship& robber = ship(demo::robber);
    const TowGrid grid = tow_grid(world, robber, 25_kt, 3000_kt, 30);
    ASSERT_EQ(grid.loads.size(), 26);
    ASSERT_EQ(grid.masses.size(), 30);
    for (std::size_t mass = 0; mass < grid.masses.size(); ++mass) {
        const ArrivalSets sets = fuel_loads(world, robber, MassRange{grid.masses[mass], grid.masses[mass]});
        for (std::size_t load = 0; load < grid.loads.size(); ++load) {
            const auto holds = [&](MassRange range) {
                return range.low <= grid.loads[load] && grid.loads[load] <= range.high;
            };
            EXPECT_EQ(grid.at(load, mass) == Outcome::ArrivesEmpty,
                      std::any_of(sets.empty.begin(), sets.empty.end(), holds));
        }
    }
    EXPECT_TRUE(tow_grid(world, robber, 25_kt, 3000_kt, 30, [] { return true; }).outcomes.empty());
}

} // namespace
} // namespace warpline
