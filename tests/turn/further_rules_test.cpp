// Starbases, cargo on its way, gifts, and what the game's files leave open.

#include "support/advice.hpp"
#include "turn/playing.hpp"

namespace warpline::testing {
namespace {

constexpr Position east{81, 0};
constexpr int other = 3;

Game at_a_base(Host host, const Starbase& base = {}) {
    Game game = game_under(host, {{0, 0}});
    game.ship_list = standard_ship_list();
    own_planet(game, 0, {}).base = base;
    return game;
}

TEST(Cloning, HoldsAShipAtABaseThatHasTheTech) {
    const Ship ship = with_code(freighter(1, east), "cln");
    for (const Host host : all_hosts) {
        Game game = at_a_base(host, {.tech = {10, 10, 10, 10}});
        const TurnRecord held = first_turn(game, ship);
        EXPECT_EQ(ending(held), std::pair(Position{}, 100_kt));
        EXPECT_EQ(held.failures.at(0).cause, Failure::Cause::Cloned);
        game.own_hulls = {hulls::large_freighter};
        EXPECT_EQ(first_turn(game, ship).end, east);
        const TurnRecord without_tech = first_turn(at_a_base(host), ship);
        EXPECT_EQ(std::pair(without_tech.end, without_tech.doubts.has(Doubt::Cloning)),
                  std::pair(east, true));
    }
}

TEST(Recycling, TakesTheShipBeforeTheMoveAndItsTowerFliesAlone) {
    const Ship tower = on_mission(freighter(1, east), Mission::Tow, 2);
    const std::vector<TurnRecord> turns =
        played(at_a_base(Host::Nu, {.recycles_ship = 2}), {tower, freighter(2, {0, 50})});
    EXPECT_EQ(ending(turns[0]), ending(first_turn(Host::Nu, freighter(1, east))));
    EXPECT_EQ(std::pair(turns[1].end, turns[1].failures.at(0).cause),
              std::pair(Position{}, Failure::Cause::Recycled));
}

TEST(Colonizing, InPHostBreaksTheShipUpWhereItsMoveEnds) {
    Game game = game_under(Host::PHost, {east});
    const Ship ship = on_mission(freighter(1, {200, 0}), Mission::Colonize);
    const Trip trip = predict_trip(World(game), ship);
    EXPECT_EQ(std::pair(trip.last().end, trip.turns.at(0).failures.at(0).cause),
              std::pair(east, Failure::Cause::BrokenUp));
    game.planets[0].owner = other;
    EXPECT_EQ(predict_trip(World(game), ship).last().end, (Position{200, 0}));
}

TEST(SuperRefit, FitsTheBestCompleteSetByRisingId) {
    const Game game = at_a_base(Host::THost, {.store = {.engines = {{7, 2}, {8, 2}, {9, 1}}}});
    std::vector<Ship> ships;
    for (const int id : {1, 2, 3}) {
        ships.push_back(on_mission(freighter(id), Mission::Refit));
        ships.back().design.set_engine(standard_engine(1));
    }
    const World world(with_ships(game, ships));
    Turn turn(world, ships);
    turn.play();
    std::vector<int> engines;
    for (const ShipTurn& each : turn.ships()) {
        engines.push_back(each.ship.design.engine_id);
    }
    EXPECT_EQ(engines, (std::vector{8, 7, 1}));
    EXPECT_EQ(prepared(game, with_fuel(ships[0], 0_kt)).design.engine_id, 1);
}

TEST(LoadingTorpedoes, ComesBeforeTheMoveOnlyInPHost) {
    const Starbase base{.loads_torpedoes = true, .store = {.torpedoes = {{4, 300}, {5, 70}}}};
    const Ship ship = with_tubes(freighter(1, east), 5, 0_kt);
    EXPECT_EQ(prepared(at_a_base(Host::PHost, base), ship).cargo.ammunition, 70_kt);
    EXPECT_EQ(prepared(at_a_base(Host::Nu, base), ship).cargo.ammunition, 0_kt);
    const std::vector<TurnRecord> turns =
        played(at_a_base(Host::Nu, base),
               {with_tubes(freighter(1), 5, 1'150_kt), with_tubes(freighter(2), 5, 0_kt)});
    EXPECT_EQ(std::pair(turns[0].torpedoes_from_base, turns[1].torpedoes_from_base), std::pair(50_kt, 20_kt));
    EXPECT_TRUE(first_turn(at_a_base(Host::THost, base), ship).doubts.has(Doubt::TorpedoLoading));
}

TEST(Transfers, ComeBackIfTheReceiverHasNoRoom) {
    Game game = game_under(Host::Nu);
    game.contacts = {{.id = 9, .owner = other, .armament = Armament{.free_hold = 30_kt, .free_tank = 5_kt}}};
    Ship sender = freighter(1, east);
    sender.transfer = {9, 20_kt, {.supplies = 100_kt}};
    const Ship after = prepared(game, sender);
    EXPECT_EQ(std::pair(after.fuel, after.cargo.supplies), std::pair(115_kt, 70_kt));
}

TEST(DroppedCargo, ArrivesBeforeAnyoneBeamsUp) {
    Ship dropper = freighter(2);
    dropper.drop = {1, 0_kt, {.duranium = 400_kt}};
    const Ship gatherer = on_mission(freighter(1, east), Mission::BeamUpDuranium);
    EXPECT_EQ(ending(played(at_a_base(Host::THost), {gatherer, dropper})[0]),
              ending(first_turn(Host::THost, carrying(freighter(1, east), {.duranium = 400_kt}))));
    EXPECT_EQ(prepared(at_a_base(Host::PHost), with_fuel(dropper, 0_kt)).cargo.duranium, 400_kt)
        << "an empty ship keeps it";
}

TEST(BeamingUp, WorksAtAnAllysPlanetButNotByASpecialCode) {
    Game game = game_under(Host::PHost, {{0, 0}});
    own_planet(game, 0, {.fuel = 50_kt}).owner = other;
    const Ship ship = on_mission(freighter(1), Mission::BeamUpFuel);
    for (const auto& [code, fuel] : {std::pair("xyz", 150_kt), {"mkt", 100_kt}}) {
        game.planets[0].friendly_code = code;
        EXPECT_EQ(prepared(game, with_code(ship, code)).fuel, fuel) << code;
    }
    game.neighbours[other].shares_planets = true;
    EXPECT_EQ(prepared(game, ship).fuel, 150_kt);
}

TEST(BeamingUp, InPHostLeavesTheLastClan) {
    Game game = at_a_base(Host::PHost);
    game.planets[0].surface = Stock{.clans = 40_kt};
    const Ship ship = on_mission(freighter(1), Mission::BeamUpClans);
    EXPECT_EQ(prepared(game, ship).cargo.clans, 39_kt);
    game.settings.beam_up_clans = false;
    EXPECT_EQ(prepared(game, ship).cargo.clans, 0_kt);
}

TEST(Gifts, InPHostKeepTheShipWhereTheReceiverIs) {
    Game game = game_under(Host::PHost);
    const Ship ship = with_code(freighter(1, east), "gs3");
    const TurnRecord alone = first_turn(game, ship);
    EXPECT_EQ(std::pair(alone.end, alone.doubts.has(Doubt::Gift)), std::pair(east, true));
    game.contacts = {{.id = 9, .owner = other}};
    EXPECT_EQ(ending(first_turn(game, ship)), std::pair(Position{}, 100_kt));
    EXPECT_EQ(first_turn(game, able(ship, Ability::Ungiveable)).end, east);
}

TEST(Cloaks, ThatAreHardenedHoldWhateverTheDamage) {
    const Ship ship = on_mission(damaged(ship_of_hull(hulls::coldpain, 100_kt), 30), Mission::Cloak);
    EXPECT_TRUE(first_turn(Host::PHost, ship).events.has(Event::CloakFailed));
    EXPECT_FALSE(first_turn(Host::PHost, able(ship, Ability::HardenedCloak)).events.has(Event::CloakFailed));
}

TEST(OwnFields, AreScoopedAndLaidWithinTheirLimits) {
    Game game = game_under(Host::PHost);
    stop_decay(game);
    game.minefields = {{.id = 1, .owner = 1, .radius = {22}, .hostile = false, .units = 510}};
    const Ship scooper = with_code(on_mission(with_tubes(freighter(1), 5, 0_kt), Mission::Sweep), "msc");
    EXPECT_EQ(prepared(game, scooper).cargo.ammunition, 20_kt);
    const Ship layer = on_mission(placed(with_tubes(freighter(1), 5, 40_kt), {300, 0}), Mission::LayMines);
    EXPECT_EQ(prepared(game, with_code(layer, "mdq")).cargo.ammunition, 30_kt);
    game.has_shareware_key = true;
    EXPECT_EQ(prepared(game, with_code(layer, "mdq")).cargo.ammunition, 0_kt);
    EXPECT_EQ(prepared(game, scooper).cargo.ammunition, 0_kt);
    game.settings.most_fields = 1;
    EXPECT_EQ(prepared(game, layer).cargo.ammunition, 40_kt);
}

TEST(OwnFields, AreScoopedWithoutBeamsUnderHostButNotByQuantumTubes) {
    Game game = game_under(Host::THost);
    game.minefields = {{.id = 1, .owner = 1, .radius = {50}, .hostile = false, .units = 2'500}};
    Ship scooper = with_code(on_mission(with_tubes(freighter(1), 5, 0_kt), Mission::Sweep), "msc");
    scooper.design.beams = 0;
    EXPECT_GT(prepared(game, scooper).cargo.ammunition, 90_kt);
    game.host = {Host::Nu};
    EXPECT_EQ(prepared(game, with_tubes(scooper, 11, 0_kt)).cargo.ammunition, 0_kt);
}

TEST(Hulls, WithoutEnginesStayAndGetNoRoute) {
    const Ship trailer = able(freighter(1, east), Ability::NoEngines);
    const World world(with_ships(game_under(Host::Nu), {trailer}));
    EXPECT_EQ(ending(predict_fleet(world).at(0)), std::pair(Position{}, 100_kt));
    EXPECT_EQ(find_routes(world, trailer, {.destination = east}).verdict, Verdict::NoneExists);
}

TEST(ForeignChunnels, MayTakeAShipThatStandsAtTheOpener) {
    Game game = game_under(Host::Nu);
    game.ship_list = standard_ship_list();
    game.contacts = {{.id = 9, .owner = other, .hull_id = hulls::firecloud}};
    EXPECT_TRUE(first_turn(game, at_warp(freighter(1), {0})).doubts.has(Doubt::ForeignChunnel));
    EXPECT_FALSE(first_turn(game, freighter(1)).doubts.has(Doubt::ForeignChunnel));
}

TEST(Intercepts, AimWhereTheTargetIsHeadingAndGiveTheOtherEnd) {
    Game game = game_under(Host::Nu);
    game.contacts = {{.id = 9, .owner = other, .position = {20, 0}, .warp = Warp{5}, .heading = 90}};
    const TurnRecord turn = first_turn(game, on_mission(freighter(1), Mission::Intercept, 9));
    EXPECT_EQ(turn.end, (Position{45, 0}));
    EXPECT_EQ(otherwise(turn.doubts, Doubt::TargetStays).value().first, (Position{20, 0}));
}

TEST(OpenPoints, AreADoubtOnlyWhereTheyDecide) {
    Game game = game_under(Host::PHost, {{50, 50}});
    game.settings_missing = true;
    EXPECT_TRUE(first_turn(game, freighter(1, {47, 47})).doubts.has(Doubt::UnknownWells));
    EXPECT_FALSE(first_turn(game, freighter(1, {49, 49})).doubts.has(Doubt::UnknownWells));
    EXPECT_EQ(first_turn(game, freighter(1)).doubts, Doubts{});
    EXPECT_TRUE(first_turn(game, on_mission(ship_of_hull(hulls::coldpain, 100_kt), Mission::Cloak))
                    .doubts.has(Doubt::UnknownCloakCost));

    Game unknown = game_under(Host::THost);
    unknown.host.is_a_guess = true;
    EXPECT_TRUE(first_turn(unknown, freighter(1, {200, 77})).doubts.has(Doubt::UnknownHost));
    EXPECT_EQ(first_turn(unknown, freighter(1)).doubts, Doubts{});
}

TEST(OpenPoints, GetAdviceThatWorksEitherWay) {
    constexpr Position planet{84, 3};
    Game game = with_ships(game_under(Host::PHost, {planet}), {at_warp(freighter(1, {}, 300_kt), {0})});
    game.settings_missing = true;
    const Answer answer = advise_routes(World(game), game.ships[0], by_default({.destination = planet}));
    Ship ship = answer.options.at(answer.recommended.value()).ship();
    game.settings_missing = false;
    for (const bool round_wells : {false, true}) {
        game.settings.round_wells = round_wells;
        EXPECT_EQ(predict_trip(World(game), ship).last().end, planet) << round_wells;
    }
}

} // namespace
} // namespace warpline::testing
