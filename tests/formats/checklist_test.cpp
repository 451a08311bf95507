#include "data/demo_sector.hpp"
#include "fleet/fleet_fixes.hpp"
#include "fleet/forecast.hpp"
#include "plans/adopting.hpp"
#include "plans/taking_fixes.hpp"
#include "support/ships.hpp"
#include "support/writing.hpp"
#include "text/checklist_words.hpp"
#include "trips/what_if.hpp"

namespace warpline::testing {
namespace {

/// Three ships with 100 kt each, at a planet with 30.
class Loadings : public ::testing::Test {
protected:
    static Game harbour() {
        return load_files(
            classic_folder({.ships = {{.id = 1}, {.id = 2, .name = "Second"}, {.id = 3, .name = "Third"}},
                            .planets = {{.owner = 1, .fuel = 30}}}));
    }

    /// Of the ships, and then of the planet.
    std::vector<int> fuel() const {
        const Game planned = with_plan(game, plan);
        return {planned.ships[0].fuel.value, planned.ships[1].fuel.value, planned.ships[2].fuel.value,
                planned.planets[0].surface.value_or(Stock{}).fuel.value};
    }

    void set_fuel(int id, Kilotons amount) {
        record_ship(plan, game, with_fuel(item(with_plan(game, plan).ships, id), amount));
    }
    Checklist list() const { return checklist_of(game, plan, World(with_plan(game, plan))); }

    Game game = harbour();
    Plan plan{.game = {.turn = game.turn}};
};

TEST_F(Loadings, FuelComesFromThePlanetAndThenFromShipsAlongside) {
    set_fuel(2, 120_kt);
    EXPECT_THAT(fuel(), ElementsAre(100, 120, 100, 10));
    set_fuel(2, 200_kt);
    EXPECT_THAT(fuel(), ElementsAre(30, 200, 100, 0));
    set_fuel(2, 0_kt);
    EXPECT_THAT(fuel(), ElementsAre(100, 0, 100, 130));
    game.planets[0].owner = 2;
    game.ships[0].fuel = 170_kt;
    EXPECT_THAT(fuel(), ElementsAre(200, 0, 170, 30));
}

TEST_F(Loadings, ThePlanMaySayOtherwise) {
    plan.ships[1] = {.numbers = {{"fuel", 150}}, .partners = {{Commodity::Fuel, {3}}}};
    EXPECT_THAT(fuel(), ElementsAre(150, 100, 50, 30));
    set_fuel(1, 160_kt);
    EXPECT_THAT(fuel(), ElementsAre(160, 100, 40, 30));
    plan.ships[1].partners[Commodity::Fuel] = {ShipEdit::own_planet, 77, 1};
    EXPECT_THAT(snag_texts(list().obstacles), only_warning("short of 30 kt of fuel"));
}

TEST_F(Loadings, ServingIsNoEditOfTheServerButRefusingIs) {
    set_fuel(2, 200_kt);
    record_ship(plan, game, at_warp(item(with_plan(game, plan).ships, 1), {3}));
    EXPECT_EQ(plan.ships.at(1), (ShipEdit{.numbers = {{"warp", 3}}, .replaces = state_of(game.ships[0])}));
    set_fuel(1, 100_kt);
    EXPECT_THAT(fuel(), ElementsAre(100, 200, 30, 0));
}

TEST_F(Loadings, TheChecklistUnloadsBeforeItLoads) {
    plan.ships[1] = {.numbers = {{"fuel", 180}, {"warp", 7}, {"enemy", 2}},
                     .waypoints = {{2010, 1990}, {5, 5}},
                     .mission = MissionOrder{"tow", 2},
                     .friendly_code = "ab",
                     .partners = {{Commodity::Fuel, {ShipEdit::own_planet, 2}}}};
    plan.ships[3] = {.numbers = {{"fuel", 60}}, .partners = {{Commodity::Fuel, {ShipEdit::own_planet}}}};
    EXPECT_EQ(checklist_text(checklist_lines(list(), World(with_plan(game, plan))), {3}),
              R"(Ship 2 Second gives 10 kt of fuel.

At Home (2000,2000)
  Ship 3 Third
    [x] Unload 40 kt of fuel to Home, to have 60
  Ship 1 Courier
    [ ] Load 70 kt of fuel from Home, to have 170
    [ ] Load 10 kt of fuel from ship 2 Second, to have 180
    [ ] Waypoint +10,-10 to (2010,1990)
    [ ] Warp 7 (was 9)
    [ ] Mission Tow ship 2 Second (was None)
    [ ] Primary enemy 2 Lizards (was none)
    [ ] Friendly code 'ab ' (was 'abc')
        Later: (5,5)
)");
}

TEST_F(Loadings, SaysWhenAGiverIsLeftInTrouble) {
    game.ships[0].fuel = 70_kt;
    set_fuel(2, 200_kt);
    plan.host = Host::Nu;
    EXPECT_THAT(snag_texts(list().cautions),
                ElementsAre(HasSubstr("another host's"), HasSubstr("ship 1 gives fuel")));
}

TEST_F(Loadings, ANewWaypointEndsAnIntercept) {
    game.ships[0].orders.set_mission(Mission::Intercept, 2);
    plan.ships[1].waypoints = {{5, 5}};
    EXPECT_EQ(with_plan(game, plan).ships[0].orders.mission, Mission::Other);
    Ship chaser = game.ships[0];
    chaser.orders.waypoint = {6, 6};
    record_ship(plan, game, chaser);
    EXPECT_EQ(with_plan(game, plan).ships[0].orders, chaser.orders);
}

TEST(AdoptedFixes, AFixForTwoWarningsIsTakenOnce) {
    Game game = demo_sector();
    game.minefields.clear();
    game.ships = {item(game.ships, 5)};
    game.ships[0].fuel = 2_kt;
    const World world(game);
    const Inbox inbox = full_inbox(world);
    ASSERT_GE(inbox.cards.size(), 2);
    Plan plan;
    EXPECT_EQ(take_safe_fixes(plan, game), 1);
    EXPECT_EQ(testing::as_entered(with_plan(game, plan).ships[0]),
              changed(game.ships[0], inbox.fixes_of(5).at(0)->changes));
}

} // namespace
} // namespace warpline::testing
