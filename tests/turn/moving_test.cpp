// Tows, jumps, intercepts, wells, and what else happens during and after the move.
#include "fleet/forecast.hpp"
#include "support/ships.hpp"
#include "turn/playing.hpp"

#include <gtest/gtest.h>

namespace warpline::testing {
namespace {

Ship tower(int id, int target, Position to = {50, 0}) {
    return on_mission(freighter(id, to), Mission::Tow, target);
}

TEST(Tow, TheTowerPaysAndTheTowedShipFollowsIntoTheWell) {
    const auto turn = played(game_under(Host::THost, {{52, 0}}), {freighter(1, {0, 20}), tower(2, 1)});
    EXPECT_EQ(turn[1].flight.towed, 230_kt);
    EXPECT_EQ(turn[1].fuel_left, 78_kt);
    EXPECT_EQ(turn[0].fuel_left, 100_kt);
    EXPECT_EQ(turn[0].end, (Position{52, 0}));
}

TEST(Tow, NeedsFuelEnginesAndATargetAtHand) {
    Game game = game_under(Host::THost);
    const Ship one_engine =
        on_mission(ship_of_hull(hulls::small_freighter, 50_kt, {9, 0}, 2), Mission::Tow, 1);
    EXPECT_TRUE(played(game, {freighter(1), one_engine})[1].events.has(Event::TowFailed));
    EXPECT_TRUE(played(game, {freighter(1), with_fuel(tower(2, 1), 0_kt)})[1].events.has(Event::TowFailed));
    EXPECT_TRUE(played(game, {placed(freighter(1), {1, 0}), tower(2, 1)})[1].events.has(Event::TowFailed));
    game.settings.one_engine_towing = true;
    EXPECT_TRUE(played(game, {freighter(1), one_engine})[1].events.has(Event::Towing));
}

TEST(Tow, BreaksOnlyIfAllFourConditionsHold) {
    const auto breaks = [](Host host, const Ship& target) {
        return played(game_under(host), {target, tower(2, 1)})[1].events.has(Event::TowBroke);
    };
    const Ship runner = freighter(1, {0, 82}, 25_kt);
    EXPECT_TRUE(breaks(Host::Nu, runner));
    EXPECT_FALSE(breaks(Host::Nu, with_fuel(runner, 24_kt)));
    EXPECT_FALSE(breaks(Host::Nu, freighter(1, {0, 81})));
    EXPECT_FALSE(breaks(Host::Nu, at_warp(runner, {8})));
    EXPECT_FALSE(breaks(Host::Nu, ship_of_hull(hulls::small_freighter, 100_kt, {0, 82})));
    EXPECT_FALSE(breaks(Host::PHost, runner)) << "own ships cooperate";
    EXPECT_FALSE(breaks(Host::PHost, on_mission(ship_of_hull(hulls::meteor, 50_kt), Mission::Cloak)))
        << "its owner sees it";
    EXPECT_TRUE(played(game_under(Host::THost), {freighter(1, {0, 82}), tower(2, 1)})[1].doubts.has(
        Doubt::TowEscape));
}

TEST(Tow, GoesByStrengthUnderAlternativeTowing) {
    Game game = game_under(Host::PHost);
    game.settings.alternative_towing = true;
    game.settings.towed_ships_cooperate = false;
    const Ship meteor = ship_of_hull(hulls::meteor, 285_kt, {500, 0});
    const Ship four_engines = ship_of_hull(18, 600_kt, {0, 500}, 2);
    EXPECT_TRUE(
        played(game, {on_mission(meteor, Mission::Tow, 2), four_engines})[0].events.has(Event::Towing));
    EXPECT_TRUE(
        played(game, {meteor, on_mission(four_engines, Mission::Tow, 1)})[1].events.has(Event::TowBroke));
}

TEST(Tow, AChainIsDecidedFromItsHeadAndRivalsById) {
    const auto chain = played(game_under(Host::PHost),
                              {freighter(1), tower(2, 1, {0, 30}), tower(3, 2, {0, -30}), tower(4, 3)});
    EXPECT_EQ(chain[2].end, (Position{50, 0}));
    EXPECT_EQ(chain[0].end, (Position{0, 30}));
    EXPECT_EQ(played(game_under(Host::Nu), {freighter(1), tower(2, 1, {0, 30}), tower(3, 1)})[0].end,
              (Position{0, 30}));
    EXPECT_EQ(played(game_under(Host::PHost), {tower(1, 2, {0, 30}), tower(2, 1)})[1].end, (Position{0, 30}));
}

TEST(Tow, OutsidePHostEachPairLeavesByRisingId) {
    const std::vector ships{freighter(2), tower(4, 9, {0, 30}), tower(7, 4, {0, -30}), tower(9, 2)};
    const auto ends = [&](Host host) {
        std::vector<Position> all;
        for (const TurnRecord& turn : played(game_under(host), ships)) {
            all.push_back(turn.end);
            EXPECT_FALSE(turn.doubts.has(Doubt::TowOrder));
        }
        return all;
    };
    EXPECT_EQ(ends(Host::Nu), (std::vector<Position>{{0, 0}, {0, 30}, {0, -30}, {0, 30}}));
    EXPECT_EQ(ends(Host::THost), ends(Host::Nu));
    EXPECT_EQ(ends(Host::PHost), (std::vector<Position>{{50, 0}, {0, -30}, {0, -30}, {50, 0}}));
    const auto late = played(game_under(Host::Nu), {tower(1, 99, {}), tower(2, 1)});
    EXPECT_TRUE(late[1].events.has(Event::TowFailed) && late[1].doubts.has(Doubt::TowOrder));
}

TEST(Tow, InPHostIsBrokenOnlyByAShipThatCouldTow) {
    Game game = game_under(Host::PHost);
    game.settings.alternative_towing = true;
    game.settings.towed_ships_cooperate = false;
    Ship runner = ship_of_hull(hulls::meteor, 285_kt, {500, 0});
    Ship holder = tower(2, 1);
    const auto holds = [&] { return played(game, {runner, holder})[1].events.has(Event::Towing); };
    holder.design.abilities.add(Ability::Level2Tow);
    EXPECT_FALSE(holds());
    game.host.version = HostVersion{4, 0, 9};
    EXPECT_TRUE(holds()) << "up to 4.0i a level-2 beam always does";
    game.host.version.reset();
    runner.design.abilities.remove(Ability::Tow);
    EXPECT_TRUE(holds());
}

TEST(Tow, AForeignTargetMakesAnEstimate) {
    Game game = game_under(Host::THost);
    game.contacts = {{.id = 9, .owner = 2, .mass = 500_kt}};
    const Trip trip = predict_trip(World(game), with_fuel(tower(1, 9, {100, 0}), 200_kt));
    EXPECT_EQ(trip.last().flight.towed, 500_kt);
    EXPECT_TRUE(trip.doubts().has(Doubt::ForeignTarget));
}

TEST(Wells, HaveEachHostsShape) {
    const auto caught = [](Host host, Offset from_planet, int warp) {
        const Position planet{2, 2};
        const Ship ship =
            at_warp(placed(freighter(1, planet + from_planet), planet + from_planet + Offset{1, 0}), {warp});
        return first_turn(game_under(host, {planet}), ship).end == planet;
    };
    for (const Host host : all_hosts) {
        EXPECT_TRUE(caught(host, {3, 0}, 2) && caught(host, {2, 2}, 9));
        EXPECT_FALSE(caught(host, {3, 0}, 1) || caught(host, {4, 0}, 9));
        EXPECT_EQ(caught(host, {3, 1}, 9), host == Host::PHost || host == Host::PHostAccurate);
    }
    EXPECT_EQ(first_turn(game_under(Host::THost, {{1, 0}}), freighter(1)).end, Position{})
        << "standing still";
}

TEST(Wells, ChainUnderHostAndGoToTheHighestIdUnderPHost) {
    const std::vector<Position> planets{{40, 0}, {43, 0}};
    const TurnRecord chained = first_turn(game_under(Host::THost, planets), freighter(1, {38, 0}));
    EXPECT_EQ(chained.end, planets[1]);
    EXPECT_TRUE(chained.doubts.has(Doubt::SeveralWells));
    EXPECT_EQ(first_turn(game_under(Host::PHost, planets), freighter(1, {38, 0})).end, planets[0]);
    EXPECT_EQ(first_turn(game_under(Host::PHost, planets), freighter(1, {41, 0})).end, planets[1]);
    EXPECT_EQ(first_turn(game_under(Host::THost, planets), freighter(1, {40, 0})).end, planets[0]);
}

TEST(Wells, LeaveTheWaypointForCertainExceptUnderHost) {
    for (const Host host : {Host::THost, Host::PHost, Host::Nu}) {
        const Trip trip = predict_trip(World(game_under(host, {{80, 2}})), freighter(1, {120, 0}));
        EXPECT_EQ(trip.last().end, (Position{120, 0}));
        EXPECT_EQ(trip.doubts().has(Doubt::OrdersAfterPull), host == Host::THost);
    }
}

TEST(Trip, ThatNeverEndsIsReportedAsSuch) {
    const World world(game_under(Host::PHost, {{0, 0}}));
    EXPECT_EQ(predict_trip(world, at_warp(freighter(1, {50, 50}), {2})).how, Trip::End::NeverEnds);
    EXPECT_EQ(predict_trip(world, at_warp(freighter(1, {50, 50}), {0})).how, Trip::End::NeverEnds);
    EXPECT_EQ(predict_trip(world, at_warp(ship_weighing(50_kt, 9_kt, {90'000, 0}), {1})).how,
              Trip::End::TooLong);
}

TEST(Hyperjump, LandsByEachHostsRule) {
    struct Case {
        Host host;
        Position waypoint, end;
    };
    const Case cases[] = {{Host::THost, {341, 0}, {341, 0}},     {Host::THost, {340, 0}, {350, 0}},
                          {Host::PHost, {340, 0}, {340, 0}},     {Host::THost, {300, 300}, {247, 247}},
                          {Host::THost, {-30, 10}, {-332, 111}}, {Host::THost, {20, 0}, {20, 0}},
                          {Host::PHost, {20, 0}, {350, 0}},      {Host::Nu, {360, 6}, {360, 6}},
                          {Host::Nu, {360, 7}, {350, 7}}};
    const auto jumper = [](Position to, Kilotons fuel) {
        return with_code(ship_of_hull(hulls::falcon, fuel, to), "HYP");
    };
    for (const Case& c : cases) {
        EXPECT_EQ(first_turn(c.host, jumper(c.waypoint, 60_kt)).end, c.end) << host_key(c.host);
    }
    EXPECT_EQ(first_turn(Host::THost, jumper({350, 0}, 60_kt)).fuel_left, 10_kt);
    EXPECT_TRUE(first_turn(Host::THost, jumper({350, 0}, 49_kt)).events.has(Event::JumpFailed));
    EXPECT_TRUE(first_turn(Host::THost, jumper({300, 300}, 60_kt)).doubts.has(Doubt::JumpRounding));
    EXPECT_EQ(first_turn(game_under(Host::THost, {{352, 2}}), jumper({350, 0}, 60_kt)).end,
              (Position{352, 2}));
    EXPECT_EQ(first_turn(game_under(Host::THost, {{353, 0}}), jumper({350, 0}, 60_kt)).end,
              (Position{350, 0}));
}

TEST(Intercept, FollowsTheTargetsMove) {
    const auto hunter = [](int id, int target, Position at) {
        return on_mission(placed(freighter(id), at), Mission::Intercept, target);
    };
    const auto chase = played(game_under(Host::PHost),
                              {hunter(1, 2, {0, 40}), hunter(2, 3, {0, 20}), freighter(3, {30, 0})});
    EXPECT_EQ(chase[0].end, (Position{30, 0}));
    EXPECT_TRUE(chase[0].doubts.empty());
    EXPECT_EQ(played(game_under(Host::PHost), {hunter(1, 2, {0, 40}), hunter(2, 1, {0, 20})})[0].end,
              (Position{0, 30}));
    const Ship hiding = on_mission(ship_of_hull(hulls::meteor, 50_kt, {}, 2), Mission::Cloak);
    for (const Host host : {Host::PHost, Host::Nu}) {
        const TurnRecord turn = played(game_under(host), {hunter(1, 2, {0, 40}), hiding})[0];
        EXPECT_EQ(std::pair(turn.end, turn.doubts.has(Doubt::CloakedTarget)),
                  std::pair(Position{}, host == Host::Nu));
    }
    Game nu = game_under(Host::Nu);
    const std::vector chain{freighter(8, {30, 0}), hunter(14, 25, {0, 40}), hunter(25, 8, {0, 20})};
    EXPECT_EQ(played(nu, chain)[1].end, (Position{0, 20}));
    nu.settings.chained_intercept = true;
    EXPECT_EQ(played(nu, chain)[1].end, (Position{30, 0}));
    const Ship jumper =
        with_code(on_mission(ship_of_hull(hulls::falcon, 60_kt, {0, 350}), Mission::Intercept, 2), "HYP");
    const TurnRecord jumped = played(game_under(Host::PHost), {jumper, freighter(2, {30, 0})})[0];
    EXPECT_EQ(std::pair(jumped.end, jumped.doubts),
              std::pair(Position{0, 350}, Doubts{Doubt::InterceptOrJump}));
    EXPECT_TRUE(played(game_under(Host::THost), {hunter(1, 2, {0, 200}), freighter(2)})[0].events.has(
        Event::InterceptFailed));
}

TEST(Ramscoop, GainsByEachHostsMeasureUpToTheTank) {
    for (const auto& [host, gain] : {std::pair(Host::THost, 161), {Host::PHost, 162}, {Host::Nu, 160}}) {
        const TurnRecord turn = first_turn(host, ship_of_hull(hulls::cobol, 50_kt, {100, 100}));
        EXPECT_EQ((turn.fuel_left - turn.move.fuel_left).value, gain);
    }
    EXPECT_EQ(first_turn(Host::THost, ship_of_hull(hulls::cobol, 450_kt, {81, 0})).fuel_left, 450_kt);
}

TEST(Upkeep, IsChargedOnlyByPHost) {
    Game game = game_under(Host::PHost);
    game.settings.fuel_per_turn_for_100kt = 2;
    EXPECT_EQ(first_turn(game, ship_of_hull(hulls::cobol, 10_kt)).fuel_left, 7_kt);
    EXPECT_EQ(first_turn(game, ship_of_hull(hulls::cobol, 2_kt)).fuel_left, 0_kt);
    EXPECT_EQ(first_turn(with_host(game, Host::THost, {}), ship_of_hull(hulls::cobol, 10_kt)).fuel_left,
              10_kt);
}

TEST(OldPHost, ComparesTheFuelWithTheUnroundedNeed) {
    Game game = game_under(Host::PHostAccurate);
    const Ship ship = ship_weighing(1006_kt, 78_kt, {81, 0});
    EXPECT_EQ(first_turn(game, ship).move.needed, 78_kt);
    game.host.version = HostVersion{4, 0, 4};
    EXPECT_GT(first_turn(game, ship).move.needed, 78_kt);
}

TEST(Chunnel, CarriesShipsThatEndTheirMoveThere) {
    const Position far{500, 0};
    const Ship opener = with_code(at_warp(ship_of_hull(hulls::firecloud, 50_kt), {0}), "002");
    const Ship mate = placed(at_warp(ship_of_hull(hulls::firecloud, 1_kt, {}, 2), {0}), far);
    Ship passenger = placed(freighter(3), {0, 30});
    passenger.orders.waypoint = {};
    const Game game = with_ships(game_under(Host::THost), {opener, mate, passenger});
    const auto turn = predict_fleet(World(game));
    EXPECT_EQ(std::tuple(turn[0].end, turn[0].fuel_left, turn[2].end), std::tuple(far, 0_kt, far));
    EXPECT_EQ(first_turn(game, passenger).end, far);
    EXPECT_TRUE(played(game_under(Host::PHost), {opener, mate})[0].events.has(Event::ChunnelFailed))
        << "PHost wants 51 kt";
    EXPECT_TRUE(
        played(game_under(Host::THost), {opener, with_fuel(mate, 0_kt)})[0].events.has(Event::ChunnelFailed));
    EXPECT_TRUE(
        played(game_under(Host::THost), {opener, placed(mate, {99, 0})})[0].events.has(Event::ChunnelFailed));
}

TEST(Wrap, TakesTheShortWayAndCarriesWellsAndMinesAcrossTheSeam) {
    Game game = game_under(Host::PHost, {{1001, 2500}});
    game.settings.wrap = WrapRectangle{{1000, 1000}, {3000, 3000}};
    stop_decay(game);
    game.minefields = {{1, 2, {2990, 2000}, {15}}};
    const TurnRecord west = first_turn(game, placed(freighter(1, {2990, 2000}), {1010, 2000}));
    EXPECT_EQ(west.end, (Position{2990, 2000}));
    EXPECT_NEAR(west.mine_risk, 1 - std::pow(0.99, 15), 1e-9);
    EXPECT_EQ(first_turn(game, placed(freighter(1, {2999, 2500}), {2950, 2500})).end, (Position{1001, 2500}));

    EXPECT_EQ(
        first_turn(with_host(game, Host::THost, {}), placed(freighter(1, {2990, 2000}), {1010, 2000})).end.x,
        1091);
}

TEST(Mines, RiskFollowsTheLengthInside) {
    Game game = game_under(Host::PHost);
    stop_decay(game);
    game.minefields = {{1, 2, {0, 0}, {100}}};
    const Ship ship = at_warp(ship_of_hull(hulls::lizard_cruiser, 100_kt, {81, 0}), {9});
    EXPECT_NEAR(1 - first_turn(game, ship).mine_risk, 0.443, 5e-4);
    EXPECT_NEAR(1 - first_turn(game, on_mission(ship, Mission::Cloak)).mine_risk, 0.666, 5e-4);
    game.settings.mine_odds.safe_warp = {2};
    EXPECT_EQ(first_turn(game, at_warp(ship, {2})).mine_risk, 0);
    game.minefields = {{1, 2, {40, 0}, {10}, true}};
    EXPECT_NEAR(1 - first_turn(game, ship).mine_risk, 0.358, 5e-4);
}

TEST(WhatIsNotKnown, MakesAnEstimate) {
    const Ship ship = freighter(1, {50, 0});
    const auto doubts_with = [&](auto change) {
        Game game = game_under(Host::Nu);
        change(game);
        return first_turn(game, ship).doubts;
    };
    EXPECT_EQ(doubts_with([](Game&) {}), Doubts{});
    EXPECT_EQ(doubts_with([](Game& g) { g.contacts = {{.id = 9}}; }), Doubts{Doubt::ForeignShipHere});
    EXPECT_EQ(doubts_with([](Game& g) { g.map_missing = true; }), Doubts{Doubt::NoMap});
    EXPECT_EQ(doubts_with([](Game& g) { g.wrong_map = true; }), Doubts{Doubt::WrongMap});
    EXPECT_EQ(doubts_with([](Game& g) { g.wrong_ship_list = true; }), Doubts{Doubt::WrongShipList});
}

TEST(Orders, AChunnelAndATransferWorkOnAnyTurn) {
    const Position far{500, 0};
    const Ship opener = at_warp(ship_of_hull(hulls::firecloud, 30_kt), {0});
    const Ship mate = placed(at_warp(ship_of_hull(hulls::firecloud, 1_kt, {}, 2), {0}), far);
    const World world(with_ships(game_under(Host::THost), {opener, mate, freighter(3)}));
    Turn turn(world, world.game().ships);
    turn.play();
    turn.find(3)->ship.transfer = {.to_ship = 1, .fuel = 25_kt};
    turn.find(1)->ship.orders.friendly_code = "002";
    turn.play();
    EXPECT_EQ(std::tuple(turn.find(1)->ship.fuel, turn.find(3)->ship.position), std::tuple(5_kt, far));
    turn.play();
    EXPECT_EQ(turn.find(1)->ship.fuel, 5_kt) << "the goods arrive once";
}

TEST(Orders, AShipIsCarriedByAChunnelThatOpensWhereALaterTurnEnds) {
    // The first opener arrives at the second's place when that has left, and follows it a turn later.
    const auto firecloud = [](int id, Position at, const char* code) {
        return with_code(placed(at_warp(ship_of_hull(hulls::firecloud, 200_kt, {}, id), {0}), at), code);
    };
    const Ship passenger = placed(freighter(4, {300, 0}), {200, 0});
    const Game game =
        with_ships(game_under(Host::THost), {firecloud(1, {0, 500}, "002"), firecloud(2, {300, 0}, "003"),
                                             firecloud(3, {900, 0}, "abc"), passenger});
    EXPECT_EQ(predict_trip(World(game), passenger).last().end, (Position{900, 0}));
}

TEST(Orders, MoveFuelBetweenShipsAndPlanetsAsFarAsThereIsAny) {
    Game game = with_ships(game_under(Host::THost, {{0, 0}}), {freighter(1), freighter(2)});
    game.planets[0].owner = 1;
    game.planets[0].surface = Stock{.fuel = 50_kt};
    const World world(game);
    Turn turn(world, game.ships);
    const auto fuel_after = [&](Kilotons amount, int other_ship = 0) {
        turn.find(1)->ship.orders.handovers = {{1, Commodity::Fuel, amount, other_ship}};
        turn.play();
        return std::tuple(turn.find(1)->ship.fuel.value, turn.find(2)->ship.fuel.value,
                          turn.find(1)->had(Event::TransferFailed));
    };
    EXPECT_EQ(fuel_after(30_kt), std::tuple(130, 100, false));
    EXPECT_EQ(fuel_after(30_kt), std::tuple(150, 100, true));
    EXPECT_EQ(fuel_after(Kilotons{-40}, 2), std::tuple(110, 140, false));
    EXPECT_EQ(fuel_after(10_kt, 9), std::tuple(110, 140, true));
    EXPECT_EQ(fuel_after(0_kt), std::tuple(110, 140, false));
}

} // namespace
} // namespace warpline::testing
