// What happens to a ship's mass and fuel before it moves.
#include "support/ships.hpp"
#include "turn/phases.hpp"
#include "turn/playing.hpp"

#include <gtest/gtest.h>

namespace warpline::testing {
namespace {

TEST(Cloak, CostsByHullAndNeedsAKilotonBeyondThat) {
    const auto left = [](int hull, Kilotons fuel) {
        return first_turn(Host::THost, on_mission(ship_of_hull(hull, fuel), Mission::Cloak)).fuel_left;
    };
    EXPECT_EQ(left(hulls::meteor, 6_kt), 1_kt);
    EXPECT_EQ(left(hulls::meteor, 5_kt), 5_kt);
    EXPECT_EQ(left(hulls::coldpain, 20_kt), 12_kt) << "a hull of 175 kt";
    EXPECT_EQ(left(hulls::dark_wing, 20_kt), 20_kt);
    EXPECT_EQ(left(hulls::large_freighter, 20_kt), 20_kt);
    EXPECT_TRUE(first_turn(Host::Nu, on_mission(ship_of_hull(hulls::meteor, 5_kt), Mission::Cloak))
                    .doubts.has(Doubt::CloakBoundary));
}

TEST(Cloak, ComesTooEarlyForRepairs) {
    const Ship ship = on_mission(
        damaged(carrying(ship_of_hull(hulls::meteor, 50_kt), {.supplies = 10_kt}), 2), Mission::Cloak);
    for (const Host host : {Host::THost, Host::Nu, Host::PHost}) {
        const TurnRecord turn = first_turn(host, ship);
        EXPECT_TRUE(turn.events.has(Event::CloakFailed));
        EXPECT_EQ(turn.doubts.has(Doubt::CloakAfterRepair), host == Host::PHost);
    }
}

Game with_loki_at(Position at, Host host = Host::THost) {
    return with_ships(game_under(host), {placed(ship_of_hull(hulls::loki, 1_kt, {}, 2), at)});
}

TEST(AntiCloak, CatchesWithinTenLightYearsAndSparesTheFuel) {
    Ship coldpain = on_mission(ship_of_hull(hulls::coldpain, 100_kt), Mission::Cloak);
    const TurnRecord caught = first_turn(with_loki_at({6, 7}), coldpain);
    EXPECT_EQ(std::pair(caught.fuel_left, caught.doubts), std::pair(100_kt, Doubts{}));
    EXPECT_EQ(caught.failures.at(0).other_ship, 2);
    EXPECT_EQ(first_turn(with_loki_at({8, 7}), coldpain).fuel_left, 92_kt);
    EXPECT_EQ(first_turn(with_loki_at({6, 8}), coldpain).doubts, Doubts{Doubt::AntiCloak});
    coldpain.design.abilities.add(Ability::AntiCloakImmunity);
    Game game = with_loki_at({6, 7}, Host::PHost);
    EXPECT_EQ(first_turn(game, coldpain).fuel_left, 92_kt);
    game.ships[0].design.abilities.add(Ability::AdvancedAntiCloak);
    EXPECT_EQ(first_turn(game, coldpain).fuel_left, 100_kt);
}

TEST(AntiCloak, NeedsFuelLittleDamageAndTheSetting) {
    const auto cloaks = [](auto change) {
        Game game = with_loki_at({5, 0});
        change(game);
        return first_turn(game, on_mission(ship_of_hull(hulls::dark_wing, 9_kt), Mission::Cloak))
            .events.has(Event::Cloaked);
    };
    EXPECT_FALSE(cloaks([](Game& game) { game.ships[0].damage = 19; }));
    EXPECT_TRUE(cloaks([](Game& game) { game.ships[0].damage = 20; }));
    EXPECT_TRUE(cloaks([](Game& game) { game.ships[0].fuel = 0_kt; }));
    EXPECT_TRUE(cloaks([](Game& game) { game.settings.anti_cloak = false; }));
    EXPECT_TRUE(cloaks([](Game& game) { game.settings.anti_cloak_spares_own_ships = true; }));
}

TEST(AntiCloak, OfAForeignShipIsTakenToWork) {
    Game game = game_under(Host::THost);
    game.ship_list = standard_ship_list();
    game.contacts = {{.id = 9, .owner = 1, .position = {81, 3}, .hull_id = hulls::loki}};
    const Trip trip = predict_trip(
        World(game), on_mission(ship_of_hull(hulls::coldpain, 100_kt, {100, 0}), Mission::Cloak));
    EXPECT_TRUE(trip.turns.at(0).events.has(Event::Cloaked));
    EXPECT_TRUE(trip.turns.at(1).events.has(Event::CloakFailed));
    EXPECT_EQ(trip.doubts(), Doubts{Doubt::ForeignAntiCloak});
}

TEST(SelfRepair, AndMovingRuleEachOtherOut) {
    const Ship ship = on_mission(
        damaged(at_warp(ship_of_hull(hulls::large_freighter, 50_kt, {16, 0}), {4}), 48), Mission::SelfRepair);
    const auto fate = [](Host host, const Ship& repairer) {
        return std::pair(first_turn(host, repairer).end.x, prepared(game_under(host), repairer).damage);
    };
    EXPECT_EQ(fate(Host::THost, ship), std::pair(0, 38));
    EXPECT_EQ(fate(Host::PHost, ship), std::pair(0, 38));
    EXPECT_EQ(fate(Host::Nu, ship), std::pair(16, 48));
    EXPECT_EQ(fate(Host::Nu, at_warp(ship, {0})), std::pair(0, 38));
    EXPECT_EQ(fate(Host::THost, with_fuel(ship, 0_kt)), std::pair(0, 48));
    EXPECT_EQ(fate(Host::THost, damaged(ship, 0)), std::pair(16, 0));
    EXPECT_EQ(first_turn(Host::THost, ship).doubts, Doubts{Doubt::MovingSelfRepair});
    EXPECT_EQ(first_turn(Host::Nu, ship).doubts, Doubts{});
}

TEST(Damage, CapsTheWarpAfterRepairs) {
    const Ship ship = ship_of_hull(hulls::large_freighter, 100_kt, {200, 0});
    EXPECT_EQ(first_turn(Host::THost, damaged(ship, 35)).end.x, 49);
    EXPECT_EQ(first_turn(Host::THost, damaged(carrying(ship, {.supplies = 34_kt}), 35)).end.x, 64);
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
                          {Host::Nu, "Nal", {.supplies = 30_kt}},
                          {Host::THost, "Nal", {3_kt, 3_kt, 3_kt, 3_kt}},
                          {Host::Nu, "nat", {3_kt, 3_kt, 3_kt, 3_kt}},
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

TEST(Alchemy, OnNuComesBeforeRepairsAsAnEstimate) {
    const Ship merlin =
        damaged(carrying(ship_of_hull(hulls::merlin, 400_kt, {81, 0}), {.supplies = 180_kt}), 24);
    EXPECT_EQ(first_turn(Host::Nu, merlin).flight.warp, Warp{8});
    EXPECT_TRUE(first_turn(Host::Nu, merlin).doubts.has(Doubt::SuppliesForRepair));
    EXPECT_FALSE(first_turn(Host::Nu, damaged(merlin, 0)).doubts.has(Doubt::SuppliesForRepair));
}

TEST(Refinery, ObeysMineralCodesOnlyInLatePHost) {
    const auto made = [](const Game& game, const char* code) {
        const Ship ship = carrying(ship_of_hull(hulls::refinery, 400_kt), {80_kt, 70_kt, 60_kt, 300_kt});
        return prepared(game, with_code(ship, code)).fuel.value - 400;
    };
    Game game = game_under(Host::PHost);
    EXPECT_EQ(std::tuple(made(game, "abc"), made(game, "ald"), made(game, "nad")), std::tuple(210, 70, 140));
    EXPECT_EQ(made(game_under(Host::THost), "ald"), 210);
    game.host.version = HostVersion{4, 0, 10};
    EXPECT_EQ(made(game, "ald"), 210);
}

TEST(Refinery, TakesDuraniumFirstOnNu) {
    const Ship ship = carrying(ship_of_hull(hulls::refinery, 750_kt), {30_kt, 30_kt, 30_kt, 50_kt});
    EXPECT_TRUE(prepared(game_under(Host::Nu), ship).cargo == (Cargo{30_kt, 0_kt, 10_kt}));
}

TEST(Refinery, WithAlchemyMakesFuelFromSupplies) {
    Ship ship = carrying(ship_of_hull(hulls::refinery, 0_kt), {.duranium = 9_kt, .supplies = 250_kt});
    ship.design.abilities.add(Ability::Alchemy);
    Game game = game_under(Host::PHost);
    const auto outcome = [&] {
        const Ship after = prepared(game, ship);
        return std::tuple(after.fuel.value, after.cargo.supplies.value, after.cargo.duranium.value);
    };
    EXPECT_EQ(outcome(), std::tuple(62, 2, 9));
    ship.design.abilities.add(Ability::AdvancedRefinery);
    EXPECT_EQ(outcome(), std::tuple(83, 1, 9));
    game.host.version = HostVersion{4, 0, 8};
    EXPECT_EQ(outcome(), std::tuple(0, 7, 36));
}

Ship mine_layer(Kilotons torpedoes, int type, int id = 1) {
    Ship ship = on_mission(ship_of_hull(hulls::large_freighter, 300_kt, {}, id), Mission::LayMines);
    ship.design.beams = ship.design.launchers = 1;
    ship.design.torpedo_type = type;
    ship.cargo.ammunition = torpedoes;
    return ship;
}

Minefield own_field(int id, Position centre, int units) {
    return {id, 1, centre, {static_cast<int>(std::sqrt(units))}, false, false, 0, units};
}

TEST(MineLaying, LeavesAboardWhatDoesNotFit) {
    const auto laid = [](Host host, std::vector<Minefield> fields) {
        Game game = game_under(host);
        game.minefields = std::move(fields);
        return 350 - prepared(game, mine_layer(350_kt, 9)).cargo.ammunition.value;
    };
    EXPECT_EQ(laid(Host::THost, {}), 277);
    EXPECT_EQ(laid(Host::THost, {own_field(1, {50, 0}, 20'000)}), 30);
    EXPECT_EQ(laid(Host::PHost, {own_field(1, {50, 0}, 20'000)}), 43);
    EXPECT_EQ(laid(Host::THost, {own_field(1, {150, 0}, 20'000)}), 277);
    const std::vector two{own_field(1, {50, 0}, 20'000), own_field(2, {20, 0}, 100)};
    EXPECT_EQ(laid(Host::THost, two), 277) << "the nearest does not cover the ship";
    EXPECT_EQ(laid(Host::PHost, two), 43);
    EXPECT_EQ(first_turn(Host::PHost, mine_layer(350_kt, 9)).doubts, Doubts{});
    Ship leaving = mine_layer(350_kt, 9);
    leaving.orders.waypoint = {9, 0};
    leaving.design.factors = standard_engine(1).factors;
    EXPECT_EQ(first_turn(Host::Nu, with_fuel(leaving, 99_kt)).doubts, Doubts{Doubt::FieldLimit});
    EXPECT_EQ(first_turn(Host::Nu, mine_layer(277_kt, 9)).doubts, Doubts{});
}

TEST(MineLaying, GoesOnInTheFieldThatEarlierTurnsAndShipsHaveLaid) {
    Ship ship = mine_layer(350_kt, 9, 2);
    ship.orders.waypoint = {162, 0};
    const Trip trip = predict_trip(World(game_under(Host::PHost)), ship);
    // 22,437 units decay to 21,315, which leaves room for 14 more.
    EXPECT_EQ(trip.turns.at(1).before_move.at(0).mass.value, -14);
    const Game game = with_ships(game_under(Host::PHost), {mine_layer(200_kt, 9), ship});
    EXPECT_EQ(prepared(game, ship).cargo.ammunition, 273_kt);
}

TEST(MineScooping, TakesWholeTorpedoesAsFarAsTheHoldAllows) {
    Game game = game_under(Host::Nu);
    game.minefields = {own_field(1, {10, 0}, 373), own_field(2, {30, 0}, 373)};
    Ship ship = with_code(on_mission(mine_layer(0_kt, 6), Mission::Sweep), "mSc");
    EXPECT_EQ(prepared(game, ship).cargo.ammunition, 10_kt);
    EXPECT_EQ(first_turn(game, ship).doubts, Doubts{});
    ship.cargo.clans = ship.design.hold - 4_kt;
    EXPECT_EQ(prepared(game, ship).cargo.ammunition, 4_kt);
    EXPECT_EQ(first_turn(with_host(game, Host::THost, {}), with_code(ship, "msc")).doubts, Doubts{});
}

TEST(Fighters, AreLoadedFromAnOwnPlanetAndBuiltAtTheGamesCost) {
    Game game = game_under(Host::Nu, {{0, 0}});
    game.race = Race::Colonies;
    game.planets[0].owner = 1;
    game.planets[0].surface = Stock{.tritanium = 200_kt, .molybdenum = 50_kt, .supplies = 1000_kt};
    Ship carrier = with_code(ship_of_hull(hulls::large_freighter, 1_kt), "LFm");
    carrier.design.hold = 400_kt;
    carrier.design.bays = 1;
    EXPECT_TRUE(prepared(game, carrier).cargo == Cargo{.ammunition = 25_kt});
    EXPECT_EQ(first_turn(game, carrier).doubts, Doubts{});
    game.settings.may_build_fighters = false;
    EXPECT_TRUE(prepared(game, carrier).cargo == Cargo{});

    game = game_under(Host::PHost);
    game.settings.fighter_cost = {2_kt, 0_kt, 1_kt, 3_kt, 10};
    carrier = on_mission(carrying(carrier, {50_kt, 0_kt, 40_kt, 66_kt}), Mission::BuildFighters);
    carrier.money = 300_kt;
    EXPECT_EQ(prepared(game, carrier).cargo.ammunition, 22_kt);
    EXPECT_EQ(prepared(game, carrier).mass(), carrier.mass() - 110_kt);
}

TEST(AnEmptyTank, StopsSomeWorkUnderSomeHosts) {
    Ship dry = carrying(mine_layer(0_kt, 1), {5_kt, 5_kt, 5_kt});
    dry.fuel = 0_kt;
    for (const Host host : {Host::THost, Host::PHost, Host::Nu}) {
        Game game = game_under(host, {{0, 0}});
        game.planets[0].surface = Stock{.fuel = 150_kt, .supplies = 7_kt};
        EXPECT_EQ(prepared(game, on_mission(dry, Mission::BeamUpFuel)).fuel, 150_kt);
        EXPECT_EQ(first_turn(game, on_mission(dry, Mission::BeamUpFuel)).doubts.empty(), host != Host::THost);
        EXPECT_EQ(prepared(game, on_mission(dry, Mission::BeamUpSupplies)).cargo.supplies > 0_kt,
                  host != Host::Nu);
        EXPECT_EQ(prepared(game, with_code(dry, "mkt")).cargo.ammunition > 0_kt, host == Host::THost);
    }
}

TEST(Armoury, LaysAndBuilds) {
    Ship ship = carrying(ship_of_hull(hulls::lizard_cruiser, 10_kt), {7_kt, 9_kt, 8_kt, 12_kt, 0_kt, 125_kt});
    ship.design.launchers = 2;
    ship.design.torpedo_cost = 10;
    ship.money = 59_kt;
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
    EXPECT_EQ(first_turn(game, second).doubts, Doubts{}) << "it stays, so its load changes nothing";
    EXPECT_EQ(first_turn(game, on_mission(second, Mission::BeamUpFuel)).doubts, Doubts{Doubt::PlanetStock});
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

TEST(WebDrain, IsOncePerWebExceptUnderHost) {
    Game game = game_under(Host::THost);
    game.minefields = {{1, 7, {5, 0}, {10}, true},
                       {2, 7, {0, 5}, {10}, true},
                       {3, 1, {0, 0}, {10}, true, false},
                       {4, 7, {50, 0}, {10}, true}};
    const Ship ship = ship_of_hull(hulls::large_freighter, 100_kt);
    EXPECT_EQ(first_turn(game, ship).fuel_left, 75_kt);
    EXPECT_EQ(first_turn(with_host(game, Host::PHost, {}), ship).fuel_left, 50_kt);
    EXPECT_EQ(first_turn(with_host(game, Host::Nu, {}), ship).fuel_left, 50_kt);
}

} // namespace
} // namespace warpline::testing
