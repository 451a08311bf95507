// The questions that players ask, and the faults that other clients have.
#include "fleet/forecast.hpp"
#include "plans/plan.hpp"
#include "solvers/reach.hpp"
#include "solvers/towing.hpp"
#include "support/routes.hpp"
#include "support/ships.hpp"
#include "turn/playing.hpp"

#include <gtest/gtest.h>

namespace warpline::testing {
namespace {

using Ranges = std::vector<MassRange>;

const World& empty_space() {
    static const World world(game_under(Host::THost));
    return world;
}

TEST(PlayerQuestion, HeaviestTow) {
    const ArrivalSets sets = tow_masses(empty_space(), ship_weighing(370_kt, 3_kt, {9, 0}));
    EXPECT_EQ(sets.either, (Ranges{{0_kt, 2859_kt}}));
    EXPECT_TRUE(sets.doubts.empty());
}

TEST(PlayerQuestion, VictimsThatLeaveTheRobberEmpty) {
    const Ship robber = gravitonic(ship_weighing(120_kt, 10_kt, {20, 0}));
    EXPECT_EQ(tow_masses(empty_space(), robber).empty, (Ranges{{880_kt, 8279_kt}}));
    EXPECT_EQ(first_turn(Host::THost, towing(robber, 870_kt)).fuel_left, 1_kt);
    EXPECT_EQ(first_turn(Host::THost, towing(robber, 8280_kt)).end, (Position{19, 0}));
}

TEST(PlayerQuestion, LoadForARangeOfVictims) {
    const Ship robber = gravitonic(ship_weighing(110_kt, 0_kt, {30, 0}));
    EXPECT_EQ(fuel_loads(empty_space(), robber, MassRange{900_kt, 1500_kt}).empty, (Ranges{{5_kt, 15_kt}}));
}

TEST(PlayerQuestion, ArrivingWithNothing) {
    EXPECT_EQ(fuel_loads(empty_space(), ship_weighing(280_kt, 0_kt, {60, 0})).empty,
              (Ranges{{13_kt, 17_kt}}));
    EXPECT_EQ(first_turn(Host::THost, ship_weighing(298_kt, 18_kt, {60, 0})).fuel_left, 1_kt);
    EXPECT_EQ(fuel_loads(empty_space(), ship_weighing(345_kt, 0_kt, {39, 21}, 3)).empty,
              (Ranges{{92_kt, 221_kt}, {225_kt, 225_kt}}));
}

TEST(PlayerQuestion, LeastLoadForAFreighter) {
    const Ship freighter = ship_weighing(1330_kt, 0_kt, {200, 0});
    EXPECT_EQ(least_load(empty_space(), Party(empty_space(), freighter)), 306_kt);
    const Option route =
        find_routes(empty_space(), freighter, {.destination = {200, 0}, .max_turns = 3}).options.at(0);
    EXPECT_EQ(route.constant_warp.value().cost, 306_kt);
    EXPECT_EQ(route.trip().load(), 298_kt);
}

TEST(PlayerQuestion, CheapestWayToMeetADeadline) {
    const Option route = find_routes(empty_space(), ship_weighing(260_kt, 0_kt, {}, 6),
                                     {.destination = {150, 0}, .max_turns = 4})
                             .options.back();
    EXPECT_EQ(route.trip().load(), 61_kt);
    EXPECT_TRUE(route.is_optimal());
    EXPECT_EQ(route.constant_warp.value().cost, 123_kt);
    std::vector<Steering> steering;
    std::ranges::transform(route.course().steps, std::back_inserter(steering), &Step::steering);
    EXPECT_EQ(steering,
              (std::vector<Steering>{{{6}, {150, 0}}, {{6}, {150, 0}}, {{6}, {150, 0}}, {{7}, {150, 0}}}));
}

TEST(PlayerQuestion, WhichPointToClick) {
    const Game game = game_under(Host::THost, {{78, 32}});
    EXPECT_EQ(first_turn(game, ship_weighing(300_kt, 100_kt, {75, 32})).end, (Position{78, 32}));
    EXPECT_EQ(first_turn(game, ship_weighing(300_kt, 100_kt, {76, 30})).end, (Position{75, 30}));
}

TEST(PlayerQuestion, CanHeReachIt) {
    EXPECT_EQ(first_turn(Host::THost, ship_weighing(300_kt, 100_kt, {48, 66})).outcome, Outcome::Arrives);
    EXPECT_EQ(first_turn(Host::THost, ship_weighing(300_kt, 100_kt, {16, 80})).outcome, Outcome::Travelling);
    // A ship sent farther on that heading does end there, as Stefan Reuther saw HOST do.
    const Reach cells = reach(empty_space(), ship_weighing(300_kt, 100_kt, {}));
    ASSERT_NE(cells.find({16, 80}), nullptr);
    EXPECT_EQ(cells.find({16, 80})->outcome, Outcome::Travelling);
}

TEST(ClientFault, NoneOfThemInOneTurn) {
    Ship repairing = ship_weighing(800_kt, 100_kt, {81, 0});
    repairing.cargo.supplies = 200_kt;
    repairing.damage = 40;
    Ship cloaker = on_mission(ship_of_hull(hulls::meteor, 21_kt, {162, 0}), Mission::Cloak);
    cloaker.design.fittings = 91_kt;
    Ship damaged_cloaker = cloaker;
    damaged_cloaker.damage = 5;
    Ship layer = on_mission(ship_weighing(200_kt, 100_kt, {81, 0}), Mission::LayMines);
    layer.design.launchers = 1;
    layer.cargo.ammunition = 100_kt;

    struct Case {
        std::string_view fault;
        Ship ship;
        int end_x, needed, left;
        Host host = Host::THost;
    };
    const Case cases[] = {
        {"exact root", ship_weighing(319_kt, 23_kt, {75, 0}), 75, 22, 1},
        {"no shortage rule", ship_weighing(370_kt, 3_kt, {81, 0}), 8, 29, 0},
        {"no shortage rule", ship_weighing(370_kt, 3_kt, {25, 0}), 25, 8, 0},
        {"shortage rule twice", ship_weighing(370_kt, 3_kt, {28, 0}), 27, 9, 0},
        {"shortage rule twice", ship_weighing(370_kt, 3_kt, {30, 0}), 22, 11, 0},
        {"shortage rule twice", ship_weighing(370_kt, 3_kt, {35, 0}), 20, 12, 0},
        {"shortage rule twice", ship_weighing(370_kt, 3_kt, {40, 0}), 17, 14, 0},
        {"32-bit overflow", ship_weighing(3700_kt, 3000_kt, {81, 0}, 1), 81, 2697, 303},
        {"towed mass dropped", towing(gravitonic(ship_weighing(200_kt, 20_kt, {81, 0})), 900_kt), 74, 44, 0},
        {"another host's formula", towing(ship_weighing(199_kt, 100_kt, {81, 0}), 929_kt), 81, 89, 11},
        {"another host's formula", towing(ship_weighing(199_kt, 100_kt, {81, 0}), 929_kt), 81, 91, 9,
         Host::PHost},
        {"repair supplies still weigh", repairing, 81, 64, 36},
        {"cloak fuel still weighs", cloaker, 162, 15, 1},
        {"cloak charged when it cannot work", damaged_cloaker, 162, 16, 5},
        {"laid torpedoes still weigh", layer, 81, 16, 84},
    };
    for (const Case& c : cases) {
        const TurnRecord turn = first_turn(c.host, c.ship);
        EXPECT_EQ(std::tuple(turn.end.x, turn.move.needed.value, turn.fuel_left.value),
                  std::tuple(c.end_x, c.needed, c.left))
            << c.fault;
    }
}

TEST(ClientFault, EveryLegUsesTheStartingMass) {
    Ship ship = ship_weighing(1730_kt, 600_kt, {});
    set_waypoints(ship, {{{81, 0}, {81, 81}, {0, 81}}});
    const Trip trip = predict_trip(empty_space(), ship);
    ASSERT_EQ(trip.turn_count(), 3);
    EXPECT_EQ(std::tuple(trip.turns[0].move.needed, trip.turns[1].move.needed, trip.turns[2].move.needed),
              std::tuple(140_kt, 128_kt, 118_kt));
}

TEST(ClientFault, NextLegStartsAtTheWaypointAndNotThePlanet) {
    Ship ship = ship_weighing(300_kt, 100_kt, {});
    set_waypoints(ship, {{{47, 0}, {50, 60}}});
    const Trip trip = predict_trip(World(game_under(Host::THost, {{50, 0}})), ship);
    EXPECT_EQ(trip.last().start, (Position{50, 0}));
    EXPECT_EQ(trip.outcome(), Outcome::Arrives);
}

Ship sent_east(int hull, Kilotons fuel, int id = 1) {
    return ship_of_hull(hull, fuel, {81, 0}, id);
}

TEST(RulesThatPlayersRunInto, AMinefieldHasASizeLimit) {
    constexpr int cats_paw = 81;
    const Weapon& mark_8 = *find_id(standard_ship_list().launchers, 10);
    Ship layer = on_mission(sent_east(cats_paw, 105_kt), Mission::LayMines);
    layer.design.launchers = 2;
    layer.design.torpedo_type = mark_8.id;
    layer.design.fittings = 2 * mark_8.mass;
    layer.cargo.ammunition = 300_kt;
    Game game = game_under(Host::THost);
    game.race = Race::Robot;
    const TurnRecord turn = first_turn(game, layer);
    EXPECT_EQ(std::pair(turn.before_move.at(0).mass.value, turn.fuel_left), std::pair(-56, 67_kt));
}

TEST(RulesThatPlayersRunInto, PHostLaysWhatItsMissionSays) {
    constexpr int cats_paw = 81;
    const Weapon& mark_4 = *find_id(standard_ship_list().launchers, 6);
    Ship layer = on_mission(with_tubes(sent_east(cats_paw, 100_kt), mark_4.id, 300_kt), Mission::LayMines);
    layer.design.fittings = 2 * mark_4.mass;
    layer.orders.terms = {.most = 200, .player = 1};
    const TurnRecord turn = first_turn(Host::PHost, with_code(layer, "mdq"));
    EXPECT_EQ(std::pair(turn.fuel_left, turn.doubts), std::pair(75_kt, Doubts{}));
}

TEST(RulesThatPlayersRunInto, OnesOwnCloakedShipCanBeTowed) {
    const auto turn = predict_fleet(
        World(with_ships(game_under(Host::PHost),
                         {on_mission(sent_east(hulls::large_freighter, 200_kt), Mission::Tow, 2),
                          on_mission(ship_of_hull(hulls::coldpain, 100_kt, {}, 2), Mission::Cloak)})));
    EXPECT_EQ(std::tuple(turn[0].fuel_left, turn[1].fuel_left, turn[1].end.x), std::tuple(152_kt, 92_kt, 81));
}

TEST(RulesThatPlayersRunInto, NuMovesTowersByRisingId) {
    const auto turn = predict_fleet(World(with_ships(
        game_under(Host::Nu),
        {on_mission(ship_of_hull(hulls::large_freighter, 201_kt, {51, 0}, 10), Mission::Tow, 20),
         ship_of_hull(hulls::large_freighter, 100_kt, {}, 20),
         on_mission(ship_of_hull(hulls::large_freighter, 200_kt, {0, 51}, 30), Mission::Tow, 10)})));
    EXPECT_EQ(std::tuple(turn[0].fuel_left, turn[1].fuel_left, turn[2].fuel_left),
              std::tuple(173_kt, 100_kt, 184_kt));
    EXPECT_EQ(std::pair(turn[1].end, turn[2].end), std::pair(Position{51, 0}, Position{0, 51}));
}

TEST(RulesThatPlayersRunInto, ARefineryObeysMineralCodes) {
    Ship refinery = with_code(sent_east(hulls::refinery, 100_kt), "alt");
    refinery.cargo = {100_kt, 200_kt, 200_kt, 500_kt};
    EXPECT_EQ(first_turn(Host::PHost, refinery).fuel_left, 62_kt);
}

TEST(RulesThatPlayersRunInto, ALokiUncloaks) {
    const Game game =
        with_ships(game_under(Host::THost), {placed(ship_of_hull(hulls::loki, 1_kt, {}, 2), {0, 5})});
    const TurnRecord turn = first_turn(game, on_mission(sent_east(hulls::meteor, 100_kt), Mission::Cloak));
    EXPECT_EQ(std::pair(turn.events.has(Event::Cloaked), turn.fuel_left), std::pair(false, 93_kt));
}

TEST(RulesThatPlayersRunInto, ADryShipCanBeamUpFuel) {
    Game game = game_under(Host::Nu, {{0, 0}});
    game.planets[0].owner = 1;
    game.planets[0].surface = Stock{.fuel = 300_kt};
    const TurnRecord turn =
        first_turn(game, on_mission(sent_east(hulls::large_freighter, 0_kt), Mission::BeamUpFuel));
    EXPECT_EQ(std::pair(turn.outcome, turn.fuel_left), std::pair(Outcome::Arrives, 266_kt));
}

TEST(RulesThatPlayersRunInto, NuIgnoresTheCaseOfACode) {
    const Ship probe = with_code(sent_east(hulls::falcon, 60_kt), "hyP");
    EXPECT_EQ(first_turn(Host::Nu, probe).end.x, 350);
    EXPECT_EQ(first_turn(Host::Nu, probe).doubts, Doubts{});
    EXPECT_EQ(first_turn(Host::THost, probe).end.x, 81);
}

} // namespace
} // namespace warpline::testing
