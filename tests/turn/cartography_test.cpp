// Stars, nebulas, debris, black holes and the seam of Planets.nu.
#include "solvers/reach.hpp"
#include "support/routes.hpp"
#include "turn/playing.hpp"

namespace warpline::testing {
namespace {

Game under_sky(Sky sky) {
    Game game = game_under(Host::Nu);
    game.sky = std::move(sky);
    return game;
}

const Star gores{1, "Gores", {40, 60}, {42}, 6'256, 28'601};

TEST(Stars, DestroyAShipThatTouchesTheCoreOnAnyTurnOrByAJump) {
    const World world(under_sky({.stars = {{1, "", {200, 42}, {42}}}}));
    const Trip trip = predict_trip(world, freighter(1, {400, 0}, 400_kt));
    EXPECT_EQ(std::tuple(trip.how, trip.turn_count(), trip.dangers().at(0).turn, trip.dangers().at(0).fatal),
              std::tuple(Trip::End::Lost, 3, 3, true));
    EXPECT_EQ(predict_trip(world, placed(freighter(1, {400, -1}, 400_kt), {0, -1})).how, Trip::End::Arrived);
    EXPECT_EQ(predict_trip(world, with_code(ship_of_hull(hulls::falcon, 60_kt, {350, 0}), "HYP")).how,
              Trip::End::Lost);
}

TEST(Stars, TakeCrewAndClansAfterTheMove) {
    const Game game = under_sky({.stars = {gores}});
    Ship ship = carrying(freighter(1, {162, 0}, 400_kt), {.clans = 900_kt});
    ship.crew = 102;
    const Trip trip = predict_trip(World(game), ship);
    EXPECT_EQ(trip.turns[0].dangers.at(0).strength, 70);
    EXPECT_EQ(trip.turns[0].flight.mass, 1'430_kt);
    EXPECT_EQ(trip.turns[1].flight.mass, 1'430_kt - 70_kt - trip.turns[0].fuel_used());
    ship.crew = 70;
    EXPECT_EQ(predict_trip(World(game), ship).how, Trip::End::Lost);
    EXPECT_TRUE(first_turn(game, able(ship, Ability::RadiationShield)).dangers.empty());
    for (const auto& [hull, lost] : {std::pair(hulls::lizard_cruiser, 35), std::pair(hulls::dark_wing, 24)}) {
        EXPECT_EQ(first_turn(game, on_mission(ship_of_hull(hull, 200_kt, {81, 0}), Mission::Cloak))
                      .dangers.at(0)
                      .strength,
                  lost);
    }
}

TEST(Stars, OfNeutronsSpeedUpAShipThatStartsInTheHalo) {
    Game game = under_sky({.stars = {{1, "", {0, 50}, {7}, 10'000, 40'000}}});
    const TurnRecord turn = first_turn(game, freighter(1, {200, 0}));
    EXPECT_EQ(std::tuple(turn.end.x, turn.doubts, turn.dangers.size()),
              std::tuple(97, Doubts{Doubt::NeutronBoost}, 0U));
    EXPECT_EQ(first_turn(game, freighter(1, {70, 0})).doubts, Doubts{});
    game.sky.nebulas = {{1, "", {50, 0}, {10}}};
    EXPECT_EQ(first_turn(game, freighter(1, {70, 0})).dangers.at(0).kind, Danger::Kind::NeutronNebula);
    EXPECT_TRUE(first_turn(game, freighter(1, {-70, 0})).dangers.empty());
}

TEST(Nebulas, MatterOnlyToCloaksAndRamscoops) {
    const Game game = under_sky({.nebulas = {{1, "", {0, 0}, {30}}, {2, "", {100, 0}, {30}}}});
    EXPECT_EQ(first_turn(game, freighter(1, {81, 0})).doubts, Doubts{});
    const TurnRecord cruiser =
        first_turn(game, on_mission(ship_of_hull(hulls::lizard_cruiser, 100_kt), Mission::Cloak));
    EXPECT_EQ(std::pair(cruiser.fuel_left, otherwise(cruiser.doubts, Doubt::NebulaCloak).value().second),
              std::pair(92_kt, 100_kt));
    EXPECT_FALSE(cruiser.events.has(Event::Cloaked));
    EXPECT_TRUE(first_turn(game, on_mission(ship_of_hull(hulls::dark_wing, 100_kt), Mission::Cloak))
                    .failures.empty());
    const Ship cobol = ship_of_hull(hulls::cobol, 100_kt, {81, 0});
    EXPECT_EQ(first_turn(game, cobol).fuel_left + 162_kt, first_turn(Host::Nu, cobol).fuel_left);
    EXPECT_GT(first_turn(game, ship_of_hull(hulls::cobol, 100_kt, {70, 0})).fuel_left, 100_kt)
        << "the rim is outside";
}

TEST(DebrisDisks, DestroyLargeHullsUnlessThePlayerHasTheDefence) {
    Game game = under_sky({.debris_disks = {{1, "", {15, 0}, {15}}}});
    const Ship large = at_warp(freighter(1, {36, 0}), {6});
    EXPECT_TRUE(first_turn(game, large).dangers.at(0).fatal);
    EXPECT_TRUE(first_turn(game, ship_of_hull(hulls::small_freighter, 100_kt, {36, 0})).dangers.empty());
    const std::vector<TurnRecord> tow =
        played(game, {large, on_mission(ship_of_hull(hulls::meteor, 100_kt, {36, 0}, 2), Mission::Tow, 1)});
    EXPECT_EQ(tow[1].dangers.at(0).towed_ship, 1);
    game.settings.debris_defence = true;
    const Danger risk = first_turn(game, large).dangers.at(0);
    EXPECT_FALSE(risk.fatal);
    EXPECT_NEAR(1 - risk.chance.value(), 0.545, 5e-4);
}

TEST(DebrisDisks, HavePlanetoidsWithoutWells) {
    Game game = game_under(Host::Nu, {{52, 0}});
    game.planets[0].planetoid = true;
    EXPECT_EQ(first_turn(game, freighter(1, {50, 0})).end.x, 50);
}

TEST(BlackHoles, HaveBandsWithASafeWarpAndASaving) {
    const Game game = under_sky({.black_holes = {{1, "", {0, 30}, {15}, {4}}}});
    const TurnRecord turn = first_turn(game, ship_weighing(1'000_kt, 200_kt, {81, 0}));
    EXPECT_EQ(std::tuple(turn.move.needed, turn.dangers.at(0).strength, turn.doubts.has(Doubt::BlackHole)),
              std::tuple(76_kt, 4, true));
    EXPECT_TRUE(first_turn(game, at_warp(freighter(1, {16, 0}), {4})).dangers.empty());
    EXPECT_TRUE(first_turn(game, freighter(1, {0, 15})).dangers.at(0).fatal);
}

TEST(TheSeam, IsCertainButForItsLowerEdgeAndTheLongWayRound) {
    Game game = game_under(Host::Nu);
    game.settings.wrap = WrapRectangle{{1491, 1491}, {2511, 2511}};
    const auto sent = [&](Position to) {
        return played(game, {placed(freighter(1, to), {1519, 2279})}).at(0);
    };
    EXPECT_EQ(std::pair(sent({1488, 2319}).end, sent({1488, 2319}).doubts),
              std::pair(Position{2508, 2319}, Doubts{}));
    EXPECT_EQ(std::pair(sent({1490, 2319}).end, sent({1490, 2319}).doubts),
              std::pair(Position{2510, 2319}, Doubts{Doubt::NuSeam}));
    EXPECT_EQ(otherwise(sent({2508, 2279}).doubts, Doubt::LongWayRound).value().first,
              (Position{1600, 2279}));
}

TEST(Solvers, KeepClearOfWhatKillsAndByDefaultOfWhatHarms) {
    const World world(under_sky({.stars = {{1, "", {110, 5}, {30}, 3'600, 20'000}}}));
    const Ship ship = freighter(1, {}, 300_kt);
    const Answer careful = find_routes(world, ship, {.destination = {220, 0}, .max_turns = 4});
    const Answer bold =
        find_routes(world, ship, {.destination = {220, 0}, .max_turns = 4, .through_hazards = true});
    ASSERT_FALSE(careful.options.empty() || bold.options.empty());
    for (const Option& route : careful.options) {
        EXPECT_TRUE(route.trip().dangers().empty());
    }
    EXPECT_EQ(std::pair(bold.options[0].trip().turn_count(), careful.options[0].trip().turn_count()),
              std::pair(3, 4));
    EXPECT_FALSE(bold.options[0].trip().dangers().at(0).fatal);
    const Answer inside = find_routes(world, ship, {.destination = {110, 0}, .through_hazards = true});
    EXPECT_EQ(std::pair(inside.verdict, inside.obstacle.value().kind),
              std::pair(Verdict::NoneExists, Obstacle::Kind::Death));
    const Reach cells = reach(world, placed(ship, {70, 5}), {.warp = Warp{9}});
    EXPECT_TRUE(cells.find({79, 5}) != nullptr && cells.find({80, 5}) == nullptr &&
                cells.find({145, 5}) == nullptr);
}

TEST(Solvers, KeepClearOfADangerousStorm) {
    const World world(under_sky({.storms = {{1, {120, 0}, {50}, 201, {2}, 0}}}));
    const Answer front = find_routes(world, freighter(1), {.destination = {240, 0}, .max_turns = 5});
    ASSERT_FALSE(front.options.empty());
    for (const Option& route : front.options) {
        EXPECT_TRUE(route.trip().dangers().empty());
    }
}

} // namespace
} // namespace warpline::testing
