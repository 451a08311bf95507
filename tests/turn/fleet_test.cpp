#include "base/error.hpp"
#include "support/inbox.hpp"
#include "support/ships.hpp"
#include "text/audit_words.hpp"
#include "text/fleet_words.hpp"

#include <gmock/gmock.h>

namespace warpline::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

/// Every planet is the player's, and has fuel to spare.
Told only_warning(Game game, const std::vector<Ship>& ships) {
    for (Planet& planet : game.planets) {
        planet.owner = game.player;
        planet.surface = Stock{1'000_kt};
    }
    const World world(with_ships(std::move(game), ships));
    const std::vector<Told> warnings = told_of(world, ships.front().id);
    EXPECT_EQ(warnings.size(), 1U);
    return warnings.at(0);
}

Ship hauler(Kilotons fuel, Position to, int id = 1) {
    Ship ship = ship_of_hull(hulls::large_freighter, fuel, to, id);
    ship.cargo.clans = 870_kt;
    return ship;
}

TEST(Forecast, AShipThatStopsShortGetsFuelForTheWayThereAndBack) {
    const Game game = game_under(Host::THost, {{0, 0}});
    const Told warning = only_warning(game, {hauler(40_kt, {80, 0})});
    EXPECT_EQ(warning.concern, Concern::StopsShort);
    EXPECT_THAT(warning.fixes, ElementsAre("load 141 kt more: arrives as planned with 87 kt"));
    EXPECT_EQ(first_turn(game, hauler(181_kt, {80, 0})).fuel_left, 87_kt);
    EXPECT_EQ(first_turn(game, hauler(87_kt, {80, 0})).fuel_left, 1_kt) << "just enough for the way back";
}

TEST(Forecast, ASlowerWarpThatArrivesTheSameTurn) {
    Ship ship = hauler(30_kt, {45, 0});
    ship.design.set_engine(standard_engine(7));
    ship.fuel = 60_kt;
    EXPECT_THAT(only_warning(game_under(Host::THost, {{0, 0}}), {ship}).fixes.at(0),
                HasSubstr("warp 7 to (45,0): arrives as planned"));
}

TEST(Forecast, NamesEachKindOfTrouble) {
    const Game space = game_under(Host::THost, {{0, 0}});
    EXPECT_EQ(only_warning(space, {hauler(100_kt, {200, 0})}).concern, Concern::RunsDryLater);
    EXPECT_EQ(only_warning(space, {hauler(10_kt, {10, 0})}).concern, Concern::RunsDry);
    EXPECT_EQ(only_warning(space, {at_warp(hauler(100_kt, {20, 0}), {0})}).concern, Concern::NeverArrives);
    EXPECT_THAT(only_warning(game_under(Host::THost, {{78, 32}}), {hauler(200_kt, {76, 30})}).fixes,
                ElementsAre(StartsWith("set the waypoint to (78,33): arrives as planned")));
    EXPECT_THAT(only_warning(space, {on_mission(ship_of_hull(hulls::meteor, 4_kt), Mission::Cloak)}).fixes,
                ElementsAre("load 6 kt more"));
    EXPECT_THAT(only_warning(space, {with_code(ship_of_hull(hulls::falcon, 40_kt, {350, 0}), "HYP")}).fixes,
                ElementsAre(StartsWith("load 19 kt more: arrives as planned")));
    EXPECT_THAT(only_warning(space, {on_mission(hauler(300_kt, {50, 0}), Mission::Tow, 2),
                                     hauler(300_kt, {0, 200}, 2)})
                    .fixes,
                ElementsAre(::testing::AllOf(StartsWith("set ship 2 to warp 0"),
                                             HasSubstr("gives up its way to (0,200)"))));
    Game mined = space;
    mined.minefields = {{1, 2, {40, 0}, {10}}};
    const Told mines = only_warning(mined, {ship_of_hull(hulls::meteor, 100_kt, {80, 0})});
    EXPECT_THAT(mines.text, HasSubstr("18%"));
    EXPECT_THAT(mines.fixes, ElementsAre(HasSubstr("1 turn later with 94 kt; no mine risk"),
                                         ::testing::AllOf(StartsWith("set the mission to cloak"),
                                                          HasSubstr("a 9% chance of a mine hit remains"))));
}

TEST(Forecast, AJumpThatMissesItsPlanetIsRedirected) {
    const Told warning = only_warning(game_under(Host::THost, {{361, 0}}),
                                      {with_code(ship_of_hull(hulls::falcon, 100_kt, {361, 0}), "HYP")});
    EXPECT_THAT(warning.text, HasSubstr("jumps to (350,0), 11 ly from"));
    EXPECT_THAT(warning.fixes, ElementsAre(StartsWith("set the waypoint to (359,0): arrives as planned")));
}

TEST(Forecast, AChunnelFailsByItsMateAndIsMendedThere) {
    const Ship opener = with_code(at_warp(ship_of_hull(hulls::firecloud, 90_kt), {0}), "002");
    const Ship mate = placed(ship_of_hull(hulls::firecloud, 10_kt, {}, 2), {400, 0});
    const Told moving = only_warning(game_under(Host::Nu), {opener, mate});
    EXPECT_EQ(moving.text, "cannot open the chunnel to ship 2: ship 2 is not at warp 0");
    EXPECT_THAT(moving.fixes, ElementsAre(StartsWith("set ship 2 to warp 0")));
    EXPECT_THAT(
        only_warning(game_under(Host::Nu, {{400, 0}}), {opener, with_fuel(at_warp(mate, {0}), 0_kt)}).fixes,
        ElementsAre(StartsWith("load 1 kt more onto ship 2")));
}

TEST(Forecast, AFixCanNeedBothALowerWarpAndMoreFuel) {
    Ship ship = hauler(5_kt, {100, 0});
    ship.design.set_engine(standard_engine(6));
    EXPECT_THAT(only_warning(game_under(Host::THost, {{0, 0}}), {ship}).fixes,
                ElementsAre(HasSubstr("kt, then warp 6 to (100,0): arrives 1 turn later")));
}

TEST(Forecast, LeftoverOrdersRaiseNoAlarmAndTroubleComesFirst) {
    const Ship parked = at_warp(hauler(10_kt, {2, -2}), {0});
    const Ship chunnelled = with_code(at_warp(ship_of_hull(hulls::firecloud, 1_kt, {}, 2), {0}), "003");
    const Ship mate = at_warp(ship_of_hull(hulls::firecloud, 1_kt, {}, 3), {0});
    const World world(with_ships(game_under(Host::THost, {{0, 0}}),
                                 {parked, chunnelled, mate, hauler(0_kt, {}, 4), hauler(5_kt, {80, 0}, 5)}));
    const Inbox inbox = inbox_of(Lookout(world));
    EXPECT_EQ(inbox.by_urgency().front()->ship->id, 5);
    EXPECT_THAT(inbox.ships_to_attend(), ElementsAre(5));
}

TEST(Audit, TellsWhichOrderDidNotWork) {
    const Ship jumper = with_code(ship_of_hull(hulls::falcon, 100_kt, {0, 350}, 3), "HYP");
    const Game before = with_ships(game_under(Host::THost, {{32, 0}}),
                                   {on_mission(hauler(200_kt, {0, -50}), Mission::Tow, 2),
                                    hauler(1_kt, {}, 2), jumper, hauler(100_kt, {30, 0}, 4)});
    Game after = with_ships(before, {placed(hauler(140_kt, {}), {0, -50}), hauler(1_kt, {}, 2),
                                     placed(jumper, {0, 81}), placed(hauler(67_kt, {}, 4), {30, 0})});
    after.turn = 2;
    after.ships[0].fuel = first_turn(Host::THost, hauler(200_kt, {0, -50})).fuel_left;
    std::vector<std::string> causes;
    for (const AuditEntry& entry : audit(before, after)) {
        causes.push_back(cause_text(entry));
    }
    EXPECT_THAT(causes,
                ElementsAre("the tow did not hold", "the tow did not hold",
                            "the ship flew instead of jumping", "the warp well did not catch the ship"));
}

TEST(Audit, NamesTheLikelyCause) {
    const Ship sent = hauler(100_kt, {14, 48});
    const auto cause = [&](Position at, Kilotons fuel, int damage = 0) {
        Ship later = with_fuel(placed(sent, at), fuel);
        later.orders.waypoint = at;
        later.damage = damage;
        Game after = with_ships(game_under(Host::THost), {later});
        after.turn = 2;
        return cause_text(audit(with_ships(game_under(Host::THost), {sent}), after).at(0));
    };
    EXPECT_EQ(cause({14, 48}, 47_kt), "");
    EXPECT_THAT(cause({14, 48}, 45_kt), HasSubstr("PHost"));
    EXPECT_THAT(cause({7, 24}, 47_kt, 30), HasSubstr("mine hit"));
    EXPECT_THAT(cause({16, 50}, 47_kt), HasSubstr("warp well"));
    EXPECT_THAT(cause({0, 0}, 100_kt), HasSubstr("did not move"));
    EXPECT_EQ(cause({-14, 48}, 47_kt), "unexplained");
    Game empty = game_under(Host::THost);
    EXPECT_THROW(audit(empty, empty), InputError);
    empty.turn = 2;
    EXPECT_THAT(cause_text(audit(with_ships(game_under(Host::THost), {sent}), empty).at(0)),
                HasSubstr("gone"));
}

} // namespace
} // namespace warpline::testing
