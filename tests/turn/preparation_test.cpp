// What happens to a ship's mass and fuel before it moves.
#include "support/ships.hpp"
#include "turn/phases.hpp"

#include <gtest/gtest.h>

namespace warpline::testing {
namespace {

Ship prepared(const Game& game, const Ship& ship) {
    const World world(game);
    Turn turn(world, Party(world, ship).ships());
    turn.prepare();
    return turn.find(ship.id)->ship;
}

Ship carrying(Ship ship, Cargo cargo) {
    ship.cargo = cargo;
    return ship;
}

Ship damaged(Ship ship, int damage) {
    ship.damage = damage;
    return ship;
}

TEST(Cloak, CostsByHullAndNeedsAKilotonBeyondThat) {
    const auto left = [](int hull, Kilotons fuel) {
        return first_turn(Host::THost, on_mission(ship_of_hull(hull, fuel), Mission::Cloak)).fuel_left;
    };
    EXPECT_EQ(left(hulls::meteor, 6_kt), 1_kt);
    EXPECT_EQ(left(hulls::meteor, 5_kt), 5_kt);
    EXPECT_EQ(left(36, 20_kt), 12_kt) << "a hull of 175 kt";
    EXPECT_EQ(left(hulls::dark_wing, 20_kt), 20_kt);
    EXPECT_EQ(left(hulls::large_freighter, 20_kt), 20_kt);
    EXPECT_TRUE(first_turn(Host::Nu, on_mission(ship_of_hull(hulls::meteor, 5_kt), Mission::Cloak))
                    .doubts.has(Doubt::CloakBoundary));
}

TEST(Cloak, ComesAfterRepairsOnlyInPHost) {
    const Ship ship = on_mission(
        damaged(carrying(ship_of_hull(hulls::meteor, 50_kt), {.supplies = 10_kt}), 2), Mission::Cloak);
    EXPECT_TRUE(first_turn(Host::THost, ship).events.has(Event::CloakFailed));
    EXPECT_TRUE(first_turn(Host::Nu, ship).events.has(Event::CloakFailed));
    EXPECT_TRUE(first_turn(Host::PHost, ship).events.has(Event::Cloaked));
}

TEST(Damage, CapsTheWarpAfterRepairs) {
    const Ship ship = ship_of_hull(hulls::large_freighter, 100_kt, {200, 0});
    EXPECT_EQ(first_turn(Host::THost, damaged(ship, 35)).end.x, 49);
    EXPECT_EQ(first_turn(Host::THost, damaged(carrying(ship, {.supplies = 34_kt}), 35)).end.x, 64);
    EXPECT_EQ(first_turn(Host::THost, on_mission(damaged(ship, 35), Mission::SelfRepair)).end.x, 64);
    Game lizards = game_under(Host::PHost, {{0, 0}});
    lizards.race = Race::Lizard;
    EXPECT_EQ(first_turn(lizards, damaged(ship, 75)).end.x, 64);
    const TurnRecord under_host = first_turn(with_host(lizards, Host::THost, {}), damaged(ship, 75));
    EXPECT_EQ(under_host.end.x, 49);
    EXPECT_TRUE(under_host.doubts.has(Doubt::LizardDamage));
    lizards.planets[0].base = Starbase{.repairs_ship = ship.id};
    EXPECT_EQ(first_turn(lizards, damaged(ship, 75)).end.x, 81);
}

TEST(Alchemy, FollowsTheFriendlyCode) {
    struct Case {
        Host host;
        std::string code;
        Cargo after;
    };
    const Case cases[] = {{Host::THost, "abc", {3_kt, 3_kt, 3_kt, 3_kt}},
                          {Host::THost, "NAL", {.supplies = 30_kt}},
                          {Host::THost, "ald", {0_kt, 10_kt}},
                          {Host::Nu, "ald", {0_kt, 9_kt, 0_kt, 3_kt}},
                          {Host::PHost, "nat", {0_kt, 5_kt, 5_kt}},
                          {Host::THost, "nat", {3_kt, 3_kt, 3_kt, 3_kt}}};
    for (const Case& c : cases) {
        EXPECT_TRUE(
            prepared(game_under(c.host),
                     with_code(carrying(ship_of_hull(hulls::merlin, 1_kt), {.supplies = 30_kt}), c.code))
                .cargo == c.after)
            << c.code;
    }
}

TEST(Refinery, IsLimitedBySuppliesMineralsAndTank) {
    const Cargo cargo{10_kt, 10_kt, 10_kt, 25_kt};
    const Ship refined =
        prepared(game_under(Host::THost), carrying(ship_of_hull(hulls::refinery, 1_kt), cargo));
    EXPECT_EQ(refined.fuel, 26_kt);
    EXPECT_TRUE(refined.cargo == (Cargo{0_kt, 0_kt, 5_kt}));
    EXPECT_EQ(prepared(game_under(Host::THost), carrying(ship_of_hull(hulls::refinery, 795_kt), cargo)).fuel,
              800_kt);
    const Ship aries = with_code(carrying(ship_of_hull(hulls::aries, 1_kt), cargo), "NAL");
    EXPECT_EQ(prepared(game_under(Host::THost), aries).fuel, 31_kt);
    EXPECT_EQ(prepared(game_under(Host::PHost), aries).fuel, 1_kt);
}

TEST(Armoury, LaysAndBuilds) {
    Ship ship = carrying(ship_of_hull(hulls::lizard_cruiser, 10_kt), {7_kt, 9_kt, 8_kt, 12_kt, 0_kt, 125_kt});
    ship.design.launchers = 2;
    ship.design.torpedo_cost = 10;
    ship.money = 59;
    Game game = game_under(Host::THost);
    for (const auto& [code, kept] :
         {std::pair("abc", 0), {"mdh", 63}, {"mdq", 94}, {"md3", 95}, {"md0", 25}}) {
        EXPECT_EQ(prepared(game, with_code(on_mission(ship, Mission::LayMines), code)).cargo.ammunition.value,
                  kept)
            << code;
    }
    EXPECT_EQ(prepared(game, on_mission(with_fuel(ship, 0_kt), Mission::LayMines)).cargo.ammunition, 125_kt);
    EXPECT_EQ(prepared(game, with_code(ship, "mkt")).mass(), ship.mass() - 10_kt);
    ship.design.bays = 1;
    EXPECT_EQ(prepared(game, ship).mass(), ship.mass());
    game.race = Race::Rebel;
    EXPECT_EQ(prepared(game, ship).mass(), ship.mass() - 18_kt);
}

TEST(Cargo, ShipsBeamUpByIdFromOneStock) {
    const Ship first = on_mission(ship_of_hull(hulls::small_freighter, 1_kt), Mission::BeamUpDuranium);
    const Ship second =
        on_mission(ship_of_hull(hulls::small_freighter, 1_kt, {}, 2), Mission::BeamUpDuranium);
    Game game = with_ships(game_under(Host::THost, {{0, 0}}), {first, second});
    EXPECT_TRUE(first_turn(game, second).doubts.has(Doubt::PlanetStock));
    game.planets[0].surface = Stock{.duranium = 100_kt};
    EXPECT_EQ(prepared(game, first).cargo.duranium, 70_kt);
    EXPECT_EQ(prepared(game, second).cargo.duranium, 30_kt);
    EXPECT_TRUE(first_turn(game, second).doubts.empty());
}

TEST(Cargo, ATransferArrivesBeforeTheMove) {
    Ship giver = ship_of_hull(hulls::small_freighter, 1_kt, {}, 2);
    giver.transfer = {.to_ship = 1, .fuel = 20_kt, .cargo = {.clans = 10_kt}};
    const Ship taker = ship_of_hull(hulls::small_freighter, 0_kt, {81, 0});
    const TurnRecord turn = first_turn(with_ships(game_under(Host::THost), {taker, giver}), taker);
    EXPECT_EQ(turn.flight.mass, 60_kt);
    EXPECT_EQ(turn.fuel_left, 16_kt);
}

TEST(WebDrain, IsOncePerTurnOrInPHostOncePerWeb) {
    Game game = game_under(Host::THost);
    game.minefields = {{1, 7, {5, 0}, {10}, true},
                       {2, 7, {0, 5}, {10}, true},
                       {3, 1, {0, 0}, {10}, true, false},
                       {4, 7, {50, 0}, {10}, true}};
    const Ship ship = ship_of_hull(hulls::large_freighter, 100_kt);
    EXPECT_EQ(first_turn(game, ship).fuel_left, 75_kt);
    EXPECT_EQ(first_turn(with_host(game, Host::PHost, {}), ship).fuel_left, 50_kt);
}

} // namespace
} // namespace warpline::testing
