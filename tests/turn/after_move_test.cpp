// Mine hits, starbases, glory devices, and the discounts and hulls of Planets.nu.
#include "turn/phases.hpp"
#include "turn/playing.hpp"

namespace warpline::testing {
namespace {

/// Where the ship ends if it hits a mine one light year into a field that begins at `edge`.
Position after_a_hit(Game game, const Ship& ship, int edge = 0) {
    stop_decay(game);
    game.minefields = {{1, 2, {edge + 140, 0}, {140}}};
    const TurnRecord turn = first_turn(game, ship);
    EXPECT_TRUE(turn.doubts.has(Doubt::Mines));
    return otherwise(turn.doubts, Doubt::Mines).value_or(ending(turn)).first;
}

TEST(MineHits, DamageAndSlowAShipByEachHostsRule) {
    Game phost = game_under(Host::PHost);
    EXPECT_EQ(mine_damage(World(phost), 130_kt, false), 76);
    EXPECT_EQ(std::pair(mine_damage(World(game_under(Host::Nu)), 79_kt, false),
                        mine_damage(World(game_under(Host::Nu)), 79_kt, true)),
              std::pair(125, 13));
    EXPECT_EQ(mine_damage(World(game_under(Host::THost)), 79_kt, true), 12);
    EXPECT_EQ(after_a_hit(phost, freighter(1, {60, 0})), (Position{60, 0}));
    EXPECT_EQ(after_a_hit(phost, freighter(1, {100, 0})), (Position{71, 0}));
    EXPECT_EQ(after_a_hit(game_under(Host::Nu), freighter(1, {60, 20})), (Position{48, 16}));
    EXPECT_EQ(after_a_hit(game_under(Host::Nu), ship_of_hull(hulls::dark_wing, 200_kt, {100, 0})),
              (Position{81, 0}));
    phost.settings.hull_tech_not_slowed = 0;
    EXPECT_EQ(after_a_hit(phost, freighter(1, {100, 0}), 26), (Position{33, 0}));
}

TEST(Webs, OnNuDrainForEachCrystalWebAfterItsDecay) {
    Game game = game_under(Host::Nu);
    game.minefields = {{1, 7, {20, 0}, {20}, true},
                       {2, 7, {0, 0}, {9}, true},
                       {3, 4, {0, 0}, {9}, true},
                       {4, 7, {100, 0}, {100}, true}};
    const Ship ship = freighter(1, {}, 300_kt);
    EXPECT_EQ(first_turn(game, ship).fuel_left, 250_kt);
    EXPECT_EQ(first_turn(game, able(ship, Ability::WebProof)).fuel_left, 300_kt);
    EXPECT_EQ(first_turn(with_ships(game, {able(freighter(2), Ability::WebShield)}), ship).fuel_left, 300_kt);
    EXPECT_EQ(first_turn(game, able(freighter(1, {50, 0}), Ability::Pod)).mine_risk, 0);
}

TEST(Starbases, RefuelTheShipsThatEndThereAsFarAsTheStockGoes) {
    Game game = game_under(Host::Nu, {{50, 0}});
    own_planet(game, 0, {.fuel = 300_kt}).base = Starbase{.refuels = true};
    const Ship first = freighter(1, {50, 0}, 428_kt);
    EXPECT_EQ(std::pair(first_turn(game, first).fuel_left, first_turn(game, first).doubts),
              std::pair(600_kt, Doubts{}));
    game.ships = {first, placed(freighter(2, {}, 400_kt), {50, 0})};
    for (const Host host : {Host::Nu, Host::PHost}) {
        const Game under = with_host(game, host, {});
        const TurnRecord second = first_turn(under, game.ships[1]);
        EXPECT_EQ(second.fuel_left, played(under, game.ships)[1].fuel_left);
        EXPECT_LE(second.fuel_left, 501_kt);
        EXPECT_EQ(second.doubts.has(Doubt::BaseQueue), host == Host::Nu);
        EXPECT_EQ(first_turn(under, first).doubts.has(Doubt::BaseQueue), host == Host::Nu);
    }
}

TEST(Starbases, UnloadAShipThatStopsThereOnItsWay) {
    Game game = game_under(Host::PHost, {{50, 0}});
    own_planet(game, 0, {}).base = Starbase{.unloads = true};
    Ship ship = carrying(freighter(1, {50, 0}), {.clans = 500_kt, .ammunition = 20_kt});
    ship.orders.later_waypoints = {{100, 0}};
    const Trip trip = predict_trip(World(game), ship);
    EXPECT_EQ(std::pair(trip.last().flight.mass - trip.last().flight.fuel, trip.doubts()),
              std::pair(150_kt, Doubts{}));
    EXPECT_TRUE(
        predict_trip(World(with_host(game, Host::Nu, {})), ship).doubts().has(Doubt::UnloadedAmmunition));
}

TEST(GloryDevices, EndTheTripAndHurtTheShipsAlongside) {
    constexpr int d19b = 39;
    constexpr int medium_freighter = 16;
    Ship bomb = with_code(ship_of_hull(d19b, 50_kt, {200, 0}), "pop");
    const Game game = with_ships(game_under(Host::THost),
                                 {bomb, placed(ship_of_hull(medium_freighter, 50_kt, {}, 2), {81, 0})});
    const Trip trip = predict_trip(World(game), bomb);
    EXPECT_EQ(std::tuple(trip.how, trip.last().end, trip.last().fuel_left),
              std::tuple(Trip::End::Lost, Position{81, 0}, 39_kt));
    EXPECT_NEAR(first_turn(game, game.ships[1]).dangers.at(0).damage.value(), 33, 1);
    EXPECT_TRUE(first_turn(Host::PHost, with_fuel(bomb, 0_kt)).dangers.empty());
    bomb = with_code(bomb, "trg");
    EXPECT_TRUE(first_turn(Host::THost, bomb).dangers.empty());
    bomb.orders.enemy = 2;
    EXPECT_FALSE(first_turn(Host::THost, bomb).dangers.at(0).fatal);
}

TEST(Cloaks, DropAfterTheMoveAtALokiOrByAJumpInPHost) {
    const Game game =
        with_ships(game_under(Host::THost), {placed(ship_of_hull(hulls::loki, 1_kt, {}, 2), {85, 0})});
    const TurnRecord caught =
        first_turn(game, on_mission(ship_of_hull(hulls::coldpain, 100_kt, {81, 0}), Mission::Cloak));
    EXPECT_EQ(std::pair(caught.failures.at(0).other_ship, caught.before_move.at(0).fuel),
              std::pair(2, Kilotons{-8}));
    const Ship jumper = with_code(
        on_mission(able(ship_of_hull(hulls::falcon, 99_kt, {350, 0}), Ability::Cloak), Mission::Cloak),
        "HYP");
    EXPECT_TRUE(first_turn(Host::PHost, jumper).events.has(Event::Uncloaked));
    EXPECT_FALSE(first_turn(Host::THost, jumper).events.has(Event::Uncloaked));
}

TEST(Tows, LetTheTowedShipUseTheRestOfTheTurnInPHost) {
    Game game = game_under(Host::PHost);
    game.settings.towed_ships_break_free = true;
    Ship tug = on_mission(at_warp(ship_weighing(770_kt, 31_kt, {200, 0}), {8}), Mission::Tow, 2);
    tug.id = 1;
    const std::vector<TurnRecord> turn = played(game, {tug, at_warp(freighter(2, {32, 200}), {8})});
    EXPECT_EQ(std::pair(turn[0].end, turn[1].end), std::pair(Position{32, 0}, Position{32, 32}));
}

TEST(Discounts, AreTakenBeforeTheTruncation) {
    Game game = game_under(Host::Nu);
    game.settings.fuel_percent = 70;
    const TurnRecord round = first_turn(game, ship_weighing(1'000_kt, 200_kt, {81, 0}));
    EXPECT_EQ(std::pair(round.move.needed, round.doubts), std::pair(56_kt, Doubts{}));
    const TurnRecord odd = first_turn(game, ship_weighing(1'010_kt, 200_kt, {81, 0}));
    EXPECT_EQ(std::pair(odd.fuel_left, otherwise(odd.doubts, Doubt::DiscountRounding).value().second),
              std::pair(143_kt, 144_kt));
    EXPECT_EQ(first_turn(game, with_code(ship_of_hull(hulls::falcon, 60_kt, {350, 0}), "HYP")).fuel_left,
              10_kt);
}

TEST(Discounts, InOwnFieldsNeedThePathToStayInside) {
    Game game = game_under(Host::Nu);
    game.settings.own_field_fuel_percent = 80;
    game.minefields = {{1, 1, {40, 0}, {60}, false, false}};
    const TurnRecord inside = first_turn(game, ship_weighing(1'000_kt, 200_kt, {81, 0}));
    EXPECT_EQ(std::pair(inside.move.needed, inside.doubts), std::pair(64_kt, Doubts{}));
    const TurnRecord partly = first_turn(game, ship_weighing(1'010_kt, 200_kt, {-81, 0}));
    EXPECT_EQ(std::pair(partly.move.needed, partly.doubts),
              std::pair(81_kt, Doubts{Doubt::PartlyInOwnField}));
}

TEST(Discounts, OfASuperTransportOrUnlimitedFuelAreEstimatesOnlyIfItMoves) {
    constexpr int super_transport = 18;
    Game game = game_under(Host::Nu);
    game.settings.super_transport_fuel_percent = 70;
    EXPECT_EQ(first_turn(game, ship_of_hull(super_transport, 840_kt)).doubts, Doubts{});
    const TurnRecord moving = first_turn(game, ship_of_hull(super_transport, 840_kt, {81, 0}));
    EXPECT_EQ(std::pair(moving.fuel_left, otherwise(moving.doubts, Doubt::SuperTransport).value().second),
              std::pair(784_kt, 759_kt));
    game.settings.unlimited_fuel = true;
    const Trip free = predict_trip(World(game), freighter(1, {200, 0}, 0_kt));
    EXPECT_EQ(std::pair(free.last().end.x, free.doubts().empty()), std::pair(200, true));
}

TEST(NuHulls, BlinkDisguiseAndLeadTheWay) {
    const Ship cruiser = on_mission(ship_of_hull(hulls::lizard_cruiser, 200_kt, {200, 0}), Mission::Cloak);
    const Trip blinking = predict_trip(World(game_under(Host::Nu)), able(cruiser, Ability::BlinkCloak));
    EXPECT_EQ(std::tuple(blinking.turns[0].failures.size(), blinking.turns[1].failures.size(),
                         blinking.turns[2].failures.size()),
              std::tuple(0U, 1U, 0U));
    EXPECT_EQ(otherwise(first_turn(Host::Nu, able(freighter(1), Ability::Chameleon)).doubts, Doubt::Chameleon)
                  .value()
                  .second,
              90_kt);
    const Ship layer = on_mission(with_tubes(freighter(1, {81, 0}), 1, 500_kt), Mission::LayMines);
    const TurnRecord ahead =
        first_turn(with_ships(game_under(Host::Nu), {able(freighter(2), Ability::CommandShip)}), layer);
    EXPECT_EQ(std::pair(ahead.flight.mass, ahead.after_move.at(0).mass), std::pair(730_kt, Kilotons{-500}));
}

TEST(NuHulls, SlowATowOrGiveFuel) {
    EXPECT_EQ(played(game_under(Host::Nu), {able(freighter(1), Ability::SlowInTow),
                                            on_mission(freighter(2, {50, 0}), Mission::Tow, 1)})[0]
                  .end.x,
              9);
    Game game = game_under(Host::Nu);
    game.neighbours[12].is_friend = true;
    game.contacts = {{.id = 9, .owner = 12, .hull_id = 205}};
    EXPECT_EQ(first_turn(game, freighter(1)).fuel_left, 125_kt);
}

TEST(NuHulls, ChunnelToProbesAndAreStoppedByAnyTowLock) {
    constexpr int b200 = 51;
    const Ship opener = with_code(at_warp(ship_of_hull(hulls::firecloud, 100_kt), {0}), "002");
    const Ship probe = placed(at_warp(ship_of_hull(b200, 9_kt, {}, 2), {0}), {200, 0});
    EXPECT_EQ(played(game_under(Host::Nu), {opener, probe})[0].end.x, 0);
    EXPECT_EQ(played(game_under(Host::Nu), {able(opener, Ability::ChunnelToProbes), probe})[0].end.x, 200);
    const Ship holder = at_warp(on_mission(freighter(3), Mission::Tow, 1), {0});
    EXPECT_EQ(played(game_under(Host::Nu), {opener, able(probe, Ability::ChunnelTarget), holder})[0].end.x,
              0);
}

} // namespace
} // namespace warpline::testing
