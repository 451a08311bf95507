// Robbing, PHost's extended missions, and those of Planets.nu.
#include "solvers/towing.hpp"
#include "turn/phases.hpp"
#include "turn/playing.hpp"

namespace warpline::testing {
namespace {

Ship robber(Position to = {}) {
    Ship ship = on_mission(ship_of_hull(hulls::meteor, 100_kt, to), Mission::Rob);
    ship.design.beams = 4;
    return ship;
}

Ship with_terms(Ship ship, Mission mission, MissionTerms terms, int target = 0) {
    ship.orders.set_mission(mission, target);
    ship.orders.terms = terms;
    return ship;
}

Ship carrier(int id, Kilotons fighters, Kilotons hold = 400_kt) {
    Ship ship = carrying(freighter(id), {.ammunition = fighters});
    ship.design.bays = 2;
    ship.design.hold = hold;
    return ship;
}

TEST(Robbing, TakesFromEachVictimInTheHostsOrderUntilTankAndHoldAreFull) {
    Ship ship = robber();
    const Cargo ore{.tritanium = 100_kt, .molybdenum = 50_kt};
    ship.victims = {{10, {120_kt, 120_kt}, ore, ore}, {20, {200_kt, 200_kt}}};
    const Ship under_host = prepared(game_under(Host::THost), ship);
    EXPECT_EQ(std::pair(under_host.mass() - ship.mass(), under_host.cargo),
              std::pair(305_kt, Cargo{.tritanium = 70_kt, .molybdenum = 50_kt}));
    EXPECT_EQ(std::pair(under_host.victims[0].fuel.high, under_host.victims[1].fuel.high),
              std::pair(0_kt, 135_kt));
    EXPECT_EQ(prepared(game_under(Host::PHost), ship).cargo,
              (Cargo{.tritanium = 100_kt, .molybdenum = 20_kt}));
    EXPECT_FALSE(first_turn(Host::THost, ship).robbery.value().surely_drains());
    EXPECT_EQ(prepared(game_under(Host::THost), with_fuel(ship, 0_kt)).fuel, 0_kt);
}

TEST(Robbing, LightensTheVictimForTheShipThatTowsIt) {
    Game game =
        with_ships(game_under(Host::THost), {robber(), on_mission(freighter(2, {50, 0}), Mission::Tow, 9)});
    game.contacts = {{.id = 9, .owner = 2, .mass = 900_kt, .hull_id = 17}};
    const World world(game);
    EXPECT_EQ(predict_trip(world, with_victim(world, game.ships[1], {150_kt, 150_kt}, {300_kt, 300_kt}))
                  .last()
                  .flight.towed,
              630_kt);
}

TEST(Robbing, OfAnUnknownVictimIsADoubtUnlessThatIsAFriend) {
    Game game = game_under(Host::Nu);
    game.contacts = {{.id = 9, .owner = 2, .mass = 60_kt, .hull_id = 15}};
    game.ship_list = standard_ship_list();
    EXPECT_EQ(otherwise(first_turn(game, robber()).doubts, Doubt::Loot).value().second, 130_kt);
    game.neighbours[2].is_friend = true;
    EXPECT_EQ(first_turn(game, robber()).doubts, Doubts{});
}

TEST(Robbing, GivesLoadsThatHoldForEveryVictimInTheRange) {
    const World world(game_under(Host::THost));
    const Ship ship = with_victim(world, towing(robber({100, 0}), 1'500_kt), {10_kt, 45_kt}, {0_kt, 200_kt});
    const ArrivalSets sets = fuel_loads(world, ship);
    const auto always_arrives = [&](Kilotons load) {
        for (Kilotons fuel{10}; fuel <= 45_kt; fuel += 1_kt) {
            for (Kilotons cargo; cargo <= 125_kt; cargo += 25_kt) {
                if (trace_trip(world, with_victim(world, with_fuel(ship, load), {fuel, fuel}, {cargo, cargo}))
                        .outcome() != Outcome::Arrives) {
                    return false;
                }
            }
        }
        return true;
    };
    EXPECT_TRUE(always_arrives(sets.fuelled.at(0).low));
    EXPECT_FALSE(always_arrives(sets.fuelled.at(0).low - 1_kt));
    EXPECT_EQ(largest_draining_load(ship), 240_kt);
}

TEST(ExtendedMissions, LayIntoTheFieldThatTheyName) {
    Game game = game_under(Host::PHost);
    game.settings.own_mines.most_units = 100 * 100;
    game.minefields = {{.id = 4, .owner = 1, .radius = {101}, .hostile = false, .units = 10'369}};
    const Ship layer = with_tubes(freighter(1), 10, 50_kt);
    EXPECT_EQ(prepared(game, with_terms(layer, Mission::LayMines, {.most = 20, .field = 4})).cargo.ammunition,
              49_kt);
    EXPECT_EQ(prepared(game, with_terms(placed(layer, {200, 0}), Mission::LayMines, {.most = 20, .field = 4}))
                  .cargo.ammunition,
              50_kt);
    EXPECT_EQ(
        prepared(game, with_terms(placed(layer, {200, 0}), Mission::LayMines, {.most = 20, .player = 1}))
            .cargo.ammunition,
        30_kt);
    const Ship scooper =
        with_terms(with_tubes(freighter(1, {50, 0}), 10, 0_kt), Mission::Scoop, {.most = 7, .field = 4});
    EXPECT_EQ(std::pair(prepared(game, scooper).cargo.ammunition,
                        first_turn(game, scooper).doubts.has(Doubt::Scooping)),
              std::pair(7_kt, false));
}

TEST(ExtendedMissions, HandAmmunitionToASecondShipWhoseForecastHasIt) {
    const Ship giver = with_terms(carrier(1, 60_kt), Mission::GiveFighters, {.most = 45}, 2);
    const Game game = with_ships(game_under(Host::PHost), {giver, carrier(2, 10_kt, 40_kt)});
    EXPECT_EQ(
        std::pair(prepared(game, giver).cargo.ammunition, prepared(game, game.ships[1]).cargo.ammunition),
        std::pair(30_kt, 40_kt));
    const Game torpedoes =
        with_ships(game_under(Host::PHost),
                   {with_terms(with_tubes(freighter(1), 6, 30_kt), Mission::GiveTorpedoes, {.most = 10}, 2),
                    with_tubes(freighter(2, {81, 0}), 6, 0_kt)});
    EXPECT_EQ(prepared(torpedoes, torpedoes.ships[1]).cargo.ammunition, 10_kt);
    EXPECT_TRUE(first_turn(torpedoes, torpedoes.ships[1]).doubts.has(Doubt::MissionAmount));
}

TEST(ExtendedMissions, TakeFromThePlanet) {
    Game game = game_under(Host::PHost, {{0, 0}});
    game.settings.may_build_fighters = true;
    own_planet(game, 0, {500_kt, 500_kt, 500_kt, 500_kt, 500_kt, 30_kt, 100_kt});
    Ship loader = on_mission(with_fuel(carrier(1, 0_kt, 70_kt), 0_kt), Mission::BeamUpGoods);
    loader.orders.goods_wanted = Stock{.fuel = 40_kt, .tritanium = 9'999_kt};
    EXPECT_EQ(prepared(game, loader).mass() - loader.mass(), 110_kt);
    loader.orders.goods_wanted = Stock{.clans = 9'999_kt};
    EXPECT_EQ(prepared(game, loader).cargo.clans, 29_kt);
    EXPECT_EQ(prepared(game, with_terms(freighter(1), Mission::BeamUpClans, {.most = 12})).cargo.clans,
              12_kt);
    EXPECT_EQ(prepared(game, with_terms(carrier(1, 0_kt), Mission::GatherFighters, {.most = 6})).cargo,
              Cargo{.ammunition = 6_kt});
    Ship builder = with_terms(with_tubes(freighter(1), 6, 0_kt), Mission::GatherTorpedoes, {});
    builder.design.torpedo_cost = 13;
    EXPECT_EQ(prepared(game, builder).cargo.ammunition, 7_kt);
}

TEST(ExtendedMissions, RepairAShipAndHoldBoth) {
    const Ship repairer =
        damaged(with_terms(able(freighter(1, {9, 0}), Ability::Repairs), Mission::RepairShip, {}, 2), 5);
    const Game game = with_ships(game_under(Host::PHost), {repairer, damaged(freighter(2, {0, 9}), 60)});
    EXPECT_EQ(prepared(game, game.ships[1]).damage, 5);
    for (const TurnRecord& turn : played(game, game.ships)) {
        EXPECT_EQ(std::pair(turn.end, turn.doubts), std::pair(Position{}, Doubts{}));
    }
    const TurnRecord failed = played(game, {repairer, freighter(2, {0, 9})}).at(1);
    EXPECT_EQ(std::pair(failed.end.y, otherwise(failed.doubts, Doubt::FailedRepair).value().first.y),
              std::pair(9, 0));
}

TEST(BeamCodes, ShareAmmunitionAmongForeignShipsThatCanUseIt) {
    Game game = game_under(Host::Nu);
    game.neighbours[2].is_friend = true;
    game.contacts = {{.id = 7, .owner = 2, .armament = Armament{6, 0, 90_kt}},
                     {.id = 8, .owner = 2, .armament = Armament{6, 0, 90_kt}},
                     {.id = 9, .owner = 2, .armament = Armament{5, 0, 90_kt}}};
    const Ship ship = with_code(with_tubes(freighter(1, {81, 0}), 6, 50_kt), "BTT");
    EXPECT_EQ(prepared(game, ship).cargo.ammunition, 0_kt);
    EXPECT_EQ(prepared(game, with_code(ship, "btf")).cargo.ammunition, 50_kt);
    game.contacts = {{.id = 7, .owner = 2}};
    EXPECT_EQ(prepared(game, ship).cargo.ammunition, 50_kt);
    EXPECT_EQ(first_turn(game, ship).doubts, Doubts{Doubt::Receivers});
}

TEST(NuMissions, ThatChangeOnlyCargoLeaveAShipThatStaysExact) {
    const Ship sender = on_mission(carrier(1, 80_kt), Mission::SendFighters);
    const Game game =
        with_ships(game_under(Host::Nu),
                   {sender, placed(on_mission(carrier(2, 0_kt), Mission::ReceiveFighters), {200, 0})});
    EXPECT_EQ(std::pair(prepared(game, sender).cargo.ammunition, first_turn(game, sender).doubts),
              std::pair(0_kt, Doubts{}));
    Ship leaving = sender;
    leaving.orders.waypoint = {0, 30};
    EXPECT_EQ(first_turn(game, leaving).doubts, Doubts{Doubt::MissionAmount});
    EXPECT_EQ(prepared(game, on_mission(carrying(freighter(3), {.duranium = 9_kt, .supplies = 20_kt}),
                                        Mission::BuildRobots))
                  .cargo,
              (Cargo{.supplies = 11_kt, .clans = 9_kt}));
}

TEST(NuMissions, HoldAHiveStillOrDestroyIt) {
    const std::vector<TurnRecord> turn =
        played(game_under(Host::Nu), {on_mission(freighter(1, {9, 0}), Mission::CallToHive),
                                      on_mission(freighter(2, {0, 9}), Mission::Tow, 1)});
    EXPECT_EQ(std::pair(turn[0].end, turn[1].events.has(Event::TowBroke)), std::pair(Position{}, true));
    EXPECT_TRUE(first_turn(Host::Nu, on_mission(freighter(1), Mission::Swarm)).dangers.at(0).fatal);
    Game small_fields = game_under(Host::Nu);
    small_fields.settings.own_mines.most_units = 1'000;
    EXPECT_EQ(prepared(small_fields, on_mission(with_tubes(freighter(1), 10, 50_kt), Mission::LayHiddenMines))
                  .cargo.ammunition,
              30_kt);
}

} // namespace
} // namespace warpline::testing
