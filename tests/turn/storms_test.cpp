// Ion storms and wormholes.
#include "turn/playing.hpp"
#include "turn/weather.hpp"
#include "turn/wormholes.hpp"

namespace warpline::testing {
namespace {

/// It will be around `at` when it acts next turn.
Game with_storm(Host host, Position at, int voltage, int heading = 102, Warp warp = {6}) {
    Game game = game_under(host);
    const Offset move = along_heading(warp.value * warp.value, heading);
    game.sky.storms = {{1, at + Offset{-move.dx, -move.dy}, {100}, voltage, warp, heading}};
    return game;
}

TEST(Storms, DragThreeQuartersOfTheirOwnMove) {
    EXPECT_EQ(storm_drag({6}, 102), (Offset{26, -6}));
    EXPECT_EQ(storm_drag({7}, 102), (Offset{36, -8}));
}

TEST(Storms, TakeTheWaypointAlongAndLeaveASpreadOfEnds) {
    const Ship ship = placed(ship_weighing(500_kt, 100_kt, {1050, 1000}), {1000, 1000});
    const TurnRecord turn = first_turn(with_storm(Host::Nu, {1000, 1000}, 201), ship);
    EXPECT_EQ(ending(turn), std::pair(Position{1076, 994}, 75_kt));
    EXPECT_EQ(otherwise(turn.doubts, Doubt::StormVeersLeft), std::pair(Position{1077, 999}, 75_kt));
    EXPECT_EQ(otherwise(turn.doubts, Doubt::StormVeersRight), std::pair(Position{1075, 990}, 75_kt));
    EXPECT_FALSE(turn.dangers.at(0).fatal);
    const TurnRecord under_host = first_turn(with_storm(Host::THost, {1000, 1000}, 201), ship);
    EXPECT_EQ(otherwise(under_host.doubts, Doubt::StormWaypoint).value().first, (Position{1050, 1000}));
}

TEST(Storms, ThatCannotReach150ChangeNothing) {
    const Ship ship = ship_weighing(500_kt, 100_kt, {50, 0});
    for (const int voltage : {109, 133, 152}) {
        const TurnRecord turn = first_turn(with_storm(Host::Nu, {}, voltage), ship);
        EXPECT_EQ(std::tuple(turn.end, turn.doubts, turn.dangers.size()),
                  std::tuple(Position{50, 0}, Doubts{}, voltage == 133 ? 1U : 0U))
            << voltage;
    }
    const TurnRecord unsure = first_turn(with_storm(Host::Nu, {}, 135), ship);
    EXPECT_EQ(unsure.end, (Position{50, 0}));
    EXPECT_EQ(otherwise(unsure.doubts, Doubt::IonStorm), std::pair(Position{76, -6}, 75_kt));
    EXPECT_TRUE(first_turn(with_storm(Host::Nu, {}, 154), ship).doubts.has(Doubt::StormPasses));
}

TEST(Storms, MoveAlongTheirHeadingBeforeTheyAct) {
    Game game = game_under(Host::Nu);
    game.sky.storms = {{31, {2154, 2050}, {83}, 109, {6}, 326}};
    EXPECT_EQ(World(game).weather_in(1)[0].clouds.at(0).circle.centre, (Position{2134, 2080}));
    game.sky.storms[0].voltage = 260;
    EXPECT_EQ(World(with_host(game, Host::THost, {})).weather_in(1)[0].warp, Warp{8});
}

TEST(Storms, ThatAreCloudyAddUpTheirClouds) {
    const Weather weather{.clouds = {{{{1568, 735}, {209}}, 0, {.likely = 123}},
                                     {{{1595, 731}, {102}}, 0, {.likely = 119}},
                                     {{{1601, 740}, {112}}, 0, {.likely = 169}},
                                     {{{1562, 727}, {83}}, 0, {.likely = 73}}},
                          .is_cloudy = true};
    EXPECT_NEAR(weather.at(World(game_under(Host::Nu)).space(), {1601, 740}).likely, 415, 1);
}

TEST(Storms, DamageByEachHostsFormula) {
    const auto damage = [](StormRules rules, Ship ship, int experience = 0) {
        ship.experience = experience;
        return storm_damage(rules, {}, ship, {200, 200, 200});
    };
    EXPECT_EQ(damage(StormRules::Nu, ship_weighing(150_kt, 9_kt, {}, 7), 10).value().likely, 100);
    EXPECT_EQ(damage(StormRules::Nu, ship_weighing(150_kt, 0_kt, {}, 7), 10).value().likely, 150);
    EXPECT_EQ(damage(StormRules::PHost, ship_weighing(219_kt, 9_kt, {})).value().worst, 0);
    EXPECT_EQ(damage(StormRules::PHost, ship_weighing(100_kt, 9_kt, {})).value().worst, 119);
    EXPECT_FALSE(damage(StormRules::THost, ship_weighing(100_kt, 9_kt, {})));
    const Trip trip =
        predict_trip(World(with_storm(Host::Nu, {}, 211)), ship_weighing(100_kt, 50_kt, {50, 0}));
    EXPECT_EQ(trip.how, Trip::End::Lost);
    EXPECT_TRUE(trip.dangers().at(0).fatal);
}

TEST(Storms, DropAPlainCloakAndSpareAnAdvancedOne) {
    const Ship cruiser = on_mission(ship_of_hull(hulls::lizard_cruiser, 100_kt), Mission::Cloak);
    const TurnRecord on_nu = first_turn(with_storm(Host::Nu, {}, 40), cruiser);
    EXPECT_EQ(std::tuple(on_nu.fuel_left, on_nu.events.has(Event::Cloaked), on_nu.doubts),
              std::tuple(92_kt, false, Doubts{}));
    const TurnRecord in_phost = first_turn(with_storm(Host::PHost, {}, 40), cruiser);
    EXPECT_EQ(std::pair(in_phost.fuel_left, otherwise(in_phost.doubts, Doubt::StormCloak).value().second),
              std::pair(100_kt, 92_kt));
    for (const Ship& sheltered : {on_mission(ship_of_hull(hulls::dark_wing, 100_kt), Mission::Cloak),
                                  able(freighter(1), Ability::IonShield)}) {
        EXPECT_TRUE(first_turn(with_storm(Host::PHost, {}, 301), sheltered).stays());
    }
    Game shielded = with_storm(Host::Nu, {}, 201);
    shielded.planets = {{.id = 1, .owner = 1, .base = Starbase{}}};
    shielded.settings.bases_shield_from_storms = true;
    EXPECT_TRUE(first_turn(shielded, freighter(1)).stays());
}

TEST(Storms, ThatWillFindAShipAfterItsTripAreADanger) {
    const Trip trip = predict_trip(World(with_storm(Host::Nu, {170, 0}, 212, 270)), freighter(1, {60, 0}));
    EXPECT_EQ(trip.doubts(), Doubts{});
    EXPECT_EQ(std::pair(trip.dangers().at(0).kind, trip.dangers().at(0).turn),
              std::pair(Danger::Kind::Storm, 2));
}

TEST(Wormholes, HavePHostsRadiusAndOdds) {
    EXPECT_DOUBLE_EQ(entry_radius({}, 10'000), 5);
    EXPECT_DOUBLE_EQ(odds_of_damage(3'000_kt, 1'000, 10), 18);
}

TEST(Wormholes, TakeAPHostShipThatAsks) {
    Game game = game_under(Host::PHost);
    game.sky.wormholes = {{0, {4, 0}, Position{1504, 0}, true, 10'000, 15}};
    const Ship ship = ship_weighing(1'000_kt, 100_kt, {});
    EXPECT_EQ(std::pair(first_turn(game, ship).end, first_turn(game, ship).doubts),
              std::pair(Position{}, Doubts{}));
    const TurnRecord through = first_turn(game, with_code(ship, "WRT"));
    EXPECT_EQ(ending(through), std::pair(Position{1504, 0}, 85_kt));
    EXPECT_EQ(std::pair(through.doubts, through.dangers.at(0).chance),
              std::pair(Doubts{Doubt::Wormhole}, std::optional(0.15)));
    EXPECT_EQ(first_turn(game, with_code(with_fuel(ship, 3_kt), "WRT")).dangers.at(0).chance, 1);
    game.settings.wormholes.voluntary = false;
    EXPECT_EQ(first_turn(game, ship).end.x, 1504);
    EXPECT_EQ(first_turn(game, on_mission(ship, Mission::Training)).end.x, 0);
    game.sky.wormholes[0].is_entrance = false;
    EXPECT_EQ(first_turn(game, ship).end.x, 0);
}

TEST(Wormholes, OnNuNeedTheMissionAndNoFuel) {
    Game game = game_under(Host::Nu);
    game.sky.wormholes = {{1, {30, 0}}};
    const Ship ship = ship_weighing(1'010_kt, 100_kt, {30, 0});
    EXPECT_EQ(first_turn(game, ship).doubts, Doubts{});
    EXPECT_EQ(first_turn(game, on_mission(ship, Mission::EnterWormhole)).doubts, Doubts{Doubt::WormholeExit});
    game.sky.wormholes[0].exit = Position{900, 900};
    EXPECT_EQ(ending(first_turn(game, on_mission(ship, Mission::EnterWormhole))),
              std::pair(Position{900, 900}, 70_kt));
}

} // namespace
} // namespace warpline::testing
