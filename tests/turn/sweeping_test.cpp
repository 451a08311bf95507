// Sweeping, decay and countermining, and what the fields then do to ships.
#include "fleet/field_reports.hpp"
#include "support/observations.hpp"
#include "turn/field_rules.hpp"
#include "turn/playing.hpp"

namespace warpline::testing {
namespace {

using ::testing::ElementsAre;

constexpr int rival = 2;

Minefield field_of(int units, Position centre, bool web = false, int id = 1, int owner = rival) {
    return {.id = id,
            .owner = web ? 7 : owner,
            .centre = centre,
            .radius = {static_cast<int>(std::sqrt(units))},
            .web = web,
            .units = units};
}

Ship sweeper(int id, int beams, int type, Position at = {}) {
    Ship ship = on_mission(placed(ship_of_hull(hulls::dark_wing, 200_kt, {}, id), at), Mission::Sweep);
    ship.design.beams = beams;
    ship.design.beam_type = type;
    return ship;
}

Ship with_fighters(Ship ship, int fighters) {
    ship.design.bays = 1;
    ship.cargo.ammunition = {fighters};
    return ship;
}

/// With the sweeping ranges that each host has by default.
Game mined(Host host, std::vector<Minefield> fields, std::vector<Ship> ships = {}) {
    Game game = with_ships(game_under(host), std::move(ships));
    game.minefields = std::move(fields);
    if (host == Host::PHost) {
        game.settings.sweeping.mine_range = {10};
        game.settings.sweeping.web_range = {5};
    }
    return game;
}

std::vector<int> units_after(const Game& game, int turn = 1) {
    const World world(game);
    std::vector<int> units;
    for (const Field& field : world.fields().in(turn).at_the_move) {
        units.push_back(field.units);
    }
    return units;
}

int units_swept(const Game& game) {
    const World world(game);
    int units = 0;
    for (const Sweep& sweep : world.fields().in(1).sweeps) {
        units += sweep.units;
    }
    return units;
}

TEST(Sweeping, ComesBeforeOrAfterDecayByTheHost) {
    for (const auto& [host, left] : {std::pair(Host::THost, 2374), {Host::Nu, 2374}, {Host::PHost, 775}}) {
        EXPECT_THAT(units_after(mined(host, {field_of(2500, {58, 0})}, {sweeper(1, 4, 10)})),
                    ElementsAre(left));
    }
}

TEST(Sweeping, EachShipActsOnWhatTheLastOneLeft) {
    const Position centre{125, 7};
    const Game game = mined(Host::Nu, {field_of(21'254, centre, true)},
                            {sweeper(1, 10, 10, centre), sweeper(2, 5, 10, centre), sweeper(3, 4, 10, centre),
                             sweeper(4, 4, 10), sweeper(5, 10, 10, centre), sweeper(6, 10, 10, centre),
                             sweeper(7, 5, 10, centre), sweeper(8, 5, 10, centre)});
    EXPECT_EQ(units_swept(game), 21'254 - 6'554);
    EXPECT_THAT(units_after(game), ElementsAre(6'225));
}

TEST(Sweeping, TakesTheFullRateFromEveryHostileFieldInRange) {
    Game game = mined(Host::Nu,
                      {field_of(900, {30, 0}), field_of(900, {-35, 0}, false, 2),
                       field_of(900, {0, 36}, false, 3), field_of(900, {0, -30}, false, 4)},
                      {sweeper(1, 2, 5)});
    game.minefields[3].hostile = false;
    stop_decay(game);
    EXPECT_THAT(units_after(game), ElementsAre(699, 699, 899, 899));
    game.minefields[0].is_hidden = true;
    game.minefields[1].friendly_code = game.ships[0].orders.friendly_code = "xyz";
    EXPECT_EQ(units_swept(game), 0);
}

TEST(Sweeping, NeedsFuelAndTheMission) {
    const auto swept_by = [](const Ship& ship) {
        return units_swept(mined(Host::THost, {field_of(900, {})}, {ship}));
    };
    EXPECT_EQ(swept_by(damaged(sweeper(1, 2, 5), 60)), 200);
    EXPECT_EQ(swept_by(with_fuel(sweeper(1, 2, 5), 0_kt)), 0);
    EXPECT_EQ(swept_by(on_mission(sweeper(1, 2, 5), Mission::Other)), 0);
}

TEST(Sweeping, ByFightersIsForTheColoniesAndPassesStorms) {
    Game game = mined(Host::THost, {field_of(4'800, {90, 0})}, {with_fighters(sweeper(1, 10, 10), 269)});
    EXPECT_EQ(units_swept(game), 0);
    game.race = Race::Colonies;
    EXPECT_EQ(units_swept(game), 4'800);
    game.ships = {with_fighters(sweeper(1, 1, 10, {90, 0}), 10)};
    EXPECT_EQ(units_swept(game), 600);
    game.sky.storms = {{1, {90, 0}, {80}, 20, {2}, 0}};
    EXPECT_EQ(units_swept(game), 200);
    game.minefields[0].web = true;
    EXPECT_EQ(units_swept(game), 0);
    game.settings.sweeping.fighters_sweep_webs = true;
    EXPECT_EQ(units_swept(game), 200);
}

TEST(Sweeping, ByABaseNeedsItsAdvantage) {
    Game game = mined(Host::Nu, {field_of(2'500, {})});
    game.planets = {{.id = 1,
                     .owner = 1,
                     .base = Starbase{.tech = {.beams = 5}, .sweeps = true, .defence = 48, .fighters = 10}}};
    EXPECT_EQ(units_swept(game), 0);
    game.settings.sweeping.by_bases = true;
    EXPECT_EQ(units_swept(game), 4 * 25 * 4);
    game.settings.sweeping.by_fighters_of_bases = true;
    EXPECT_EQ(units_swept(game), 4 * 25 * 4 + 200);
}

TEST(Sweeping, GivesWhatRealHostsReported) {
    SKIP_WITHOUT_SAMPLES();
    int checked = 0;
    for (const Observation& row : observations("sweeps.csv")) {
        if (row.at("case") == "ship unknown") {
            continue;
        }
        const auto number = [&](const char* name) {
            return static_cast<int>(whole_number(row.at(name)).value_or(0));
        };
        Minefield field = field_of(number("units_before"), {}, number("web") != 0);
        field.hostile = row.at("case") != "ally";
        const Ship ship = sweeper(1, number("beams"), number("beam_type"),
                                  {field.radius.value + number("distance_to_edge"), 0});
        Game game = mined(row.at("host") == "nu" ? Host::Nu : Host::THost, {field},
                          {with_fighters(ship, number("fighters"))});
        game.race = number("colonial") != 0 ? Race::Colonies : Race::Other;
        EXPECT_EQ(units_swept(game), number("units_destroyed")) << "row " << checked;
        ++checked;
    }
    EXPECT_EQ(checked, 64);
}

TEST(Decay, RoundsByEachHostsRule) {
    for (const auto& [host, left] : {std::pair(Host::Nu, 28), {Host::THost, 27}, {Host::PHost, 28}}) {
        EXPECT_THAT(units_after(mined(host, {field_of(30, {})})), ElementsAre(left));
    }
    EXPECT_THAT(units_after(mined(Host::Nu, {field_of(1, {})})), ElementsAre());
}

TEST(Decay, OnNuIsFasterInANebulaAndHasGoneOnSinceASighting) {
    Game game = mined(Host::Nu, {field_of(1'000, {})});
    game.minefields[0].age = 2;
    EXPECT_THAT(units_after(game, 0), ElementsAre(901));
    game.minefields[0].age = 0;
    game.sky.nebulas = {{1, "", {60, 0}, {40}}};
    EXPECT_THAT(units_after(game), ElementsAre(849));
}

TEST(Countermining, GoesOnUntilTheFieldsOnlyTouch) {
    Game game = mined(Host::PHost, {field_of(2'500, {}), field_of(1'600, {70, 0}, false, 2, 1)});
    game.minefields[1].hostile = false;
    stop_decay(game);
    const std::vector<int> left = units_after(game);
    EXPECT_NEAR(left.at(0), 2'500 - 784, 1);
    EXPECT_EQ(left.at(0) - left.at(1), 900);
    game.minefields[1].centre = {};
    EXPECT_THAT(units_after(game), ElementsAre(900));
    game.settings.countermining.of_one_kind = false;
    EXPECT_THAT(units_after(game), ElementsAre(2'500, 1'600));
}

TEST(DenseFields, KeepTheirRadiusAndRaiseTheOdds) {
    const auto risk_in = [](int units) {
        Game game = mined(Host::Nu, {field_of(units, {})});
        game.minefields[0].radius = {150};
        return first_turn(game, freighter(1, {81, 0})).mine_risk;
    };
    EXPECT_NEAR(risk_in(22'500), 1 - std::pow(0.99, 81), 1e-9);
    EXPECT_GT(risk_in(45'000), 0.72);
    EXPECT_EQ(first_turn(mined(Host::Nu, {field_of(45'000, {-151, 0})}), freighter(1, {81, 0})).mine_risk, 0);
}

TEST(ClearedFields, NeitherHitNorDrainButLeaveAnEstimate) {
    const Game game = mined(Host::Nu, {field_of(400, {}, true)});
    EXPECT_EQ(played(game, {freighter(2)}).at(0).fuel_left, 75_kt);
    const std::vector<TurnRecord> turns =
        played(game, {sweeper(1, 4, 10), freighter(2), freighter(3, {81, 0})});
    EXPECT_EQ(turns[1].fuel_left, 100_kt);
    EXPECT_EQ(otherwise(turns[1].doubts, Doubt::MinesCleared), std::pair(Position{}, 75_kt));
    EXPECT_EQ(turns[2].mine_risk, 0);
    EXPECT_GT(turns[2].uncleared_risk, 0.5);
    EXPECT_TRUE(turns[2].doubts.has(Doubt::MinesCleared));
}

TEST(ClearedFields, CountInLaterTurnsToo) {
    const Ship traveller = freighter(2, {300, 0}, 300_kt);
    const auto risk_with = [&](int beams) {
        const World world(
            mined(Host::THost, {field_of(900, {200, 0})}, {sweeper(1, beams, 10, {200, 0}), traveller}));
        return predict_trip(world, traveller).mine_risk();
    };
    EXPECT_GT(risk_with(0), 0.3);
    EXPECT_EQ(risk_with(1), 0) << "400 units a turn clear it before the third move";
}

TEST(FieldCodes, LetAShipPass) {
    Game game = mined(Host::Nu, {field_of(900, {40, 0})});
    game.minefields[0].friendly_code = "xyz";
    EXPECT_GT(first_turn(game, freighter(1, {81, 0})).mine_risk, 0);
    const TurnRecord turn = first_turn(game, with_code(freighter(1, {81, 0}), "xyz"));
    EXPECT_EQ(std::pair(turn.mine_risk, turn.doubts.has(Doubt::FieldCode)), std::pair(0.0, true));
}

TEST(FieldReports, TellWhenAFieldIsGoneAndWhatANewOneTakes) {
    Ship layer = on_mission(placed(with_tubes(freighter(2), 5, 16_kt), {500, 0}), Mission::LayMines);
    const World world(mined(Host::THost, {field_of(900, {})}, {sweeper(1, 1, 10), layer}));
    const std::vector<FieldReport> reports = report_fields(world);
    ASSERT_EQ(reports.size(), 2U);
    EXPECT_EQ(std::tuple(reports[0].next.units, reports[0].sweeps.at(0).ship, reports[0].turns_until_gone),
              std::tuple(474, 1, 3));
    EXPECT_EQ(std::tuple(reports[1].now.units, reports[1].layings.at(0).units, reports[1].next.units),
              std::tuple(0, 400, 379));
    EXPECT_EQ(torpedoes_for(world, layer, {51}).torpedoes, 105_kt);
    EXPECT_FALSE(torpedoes_for(world, layer, {151}).is_wide_enough);
}

} // namespace
} // namespace warpline::testing
