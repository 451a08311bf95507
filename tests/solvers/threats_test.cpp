#include "enemies.hpp"
#include "routing/reach_survey.hpp"
#include "support/dice.hpp"
#include "text/threat_words.hpp"

#include <gmock/gmock.h>

namespace warpline::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

ThreatReport threats_within(const World& world, int turns, Warp top_warp = {9}) {
    return find_threats(world, {turns, armed_enemies(world), top_warp});
}

Game owning_all_planets(Game game) {
    for (Planet& planet : game.planets) {
        planet.owner = game.player;
    }
    return game;
}

/// Such as "1: 101 in 2 by jump", in the report's order.
std::vector<std::string> attacks_on(const std::vector<Threatened>& targets) {
    std::vector<std::string> lines;
    for (const Threatened& target : targets) {
        for (const Attacker& each : target.attackers) {
            lines.push_back(std::to_string(target.id) + ": " + std::to_string(each.ship->id) + " in " +
                            std::to_string(each.turns) + " by " + std::string(approach_key(each.by)));
        }
    }
    return lines;
}

/// The first few cells that only one of them has, as whole sets are too large to print.
std::vector<Position> cells_that_differ(const CellSet& a, const CellSet& b) {
    CellSet odd = a.without(b);
    odd.add(b.without(a));
    std::vector<Position> cells = odd.cells();
    cells.resize(std::min<std::size_t>(cells.size(), 5));
    return cells;
}

void add_reach(CellSet& cells, const Reach& reach) {
    for (const ReachCell& cell : reach.cells()) {
        cells.add(cell.at);
    }
}

std::vector<Position> scattered(Dice& dice, std::size_t count, int extent) {
    std::set<Position> places;
    while (places.size() < count) {
        places.insert(Position{} + dice.offset(extent));
    }
    return {places.begin(), places.end()};
}

class ThreatsUnder : public ::testing::TestWithParam<Host> {};

TEST_P(ThreatsUnder, EqualTheUnionOfReachForOneTurn) {
    Dice dice(81 + static_cast<unsigned>(GetParam()));
    for (int i = 0; i < 3; ++i) {
        SCOPED_TRACE("case " + std::to_string(i));
        Game game = owning_all_planets(game_with_hulls(GetParam(), scattered(dice, 900, 395)));
        if (i == 1) {
            game.settings.wrap = WrapRectangle{{-400, -400}, {400, 400}};
        }
        const std::array<std::optional<int>, 3> jumpers{hulls::falcon, hulls::falcon, std::nullopt};
        for (const std::optional<int> hull : {jumpers.at(i), {hulls::meteor}, {hulls::loki}, {hulls::loki}}) {
            add_enemy(game, hull, Position{} + dice.offset(i == 1 ? 390 : 200));
        }
        if (i == 2) {
            game.sky.stars = {{1, "", game.contacts[0].position + Offset{60, 45}, {20}},
                              {2, "", game.contacts[1].position + Offset{-12, 20}, {6}, 50 * 50, 900'000}};
        }
        const World world(game);
        const ThreatReport report = threats_within(world, 1);
        CellSet all;
        std::set<std::pair<int, int>> expected;
        for (const Contact& ship : world.game().contacts) {
            const Reach reach = worst_case_reach(world, ship);
            add_reach(all, reach);
            for (const Planet& planet : game.planets) {
                if (reach.find(planet.position) != nullptr) {
                    expected.emplace(planet.id, ship.id);
                }
            }
        }
        std::set<std::pair<int, int>> found;
        for (const Threatened& planet : report.planets) {
            for (const Attacker& each : planet.attackers) {
                found.emplace(planet.id, each.ship->id);
            }
        }
        EXPECT_THAT(cells_that_differ(report.cells.at(0), all), IsEmpty());
        EXPECT_EQ(found, expected);
        EXPECT_GT(expected.size(), 50U);
    }
}

/// At warp 2, so that reach can be asked from every cell.
TEST_P(ThreatsUnder, EqualReachFromEveryCellInLaterTurns) {
    Dice dice(91 + static_cast<unsigned>(GetParam()));
    for (int i = 0; i < 4; ++i) {
        Game game = game_with_hulls(GetParam(), scattered(dice, 7, 11));
        if (i == 1) {
            game.settings.wrap = WrapRectangle{{-12, -12}, {200, 200}};
        }
        if (i == 2) {
            game.sky.stars = {{1, "", {5, dice.between(-3, 3)}, {2}},
                              {2, "", {0, -30}, {5}, 34 * 34, 900'000}};
        }
        add_enemy(game, i == 3 ? hulls::meteor : hulls::loki, i == 1 ? Position{-10, -9} : Position{});
        const World world(game);
        const int turns = i == 3 ? 2 : 3;
        const ThreatReport report = threats_within(world, turns, {2});
        const Ship ship = worst_case_ship(world, game.contacts[0]);
        CellSet before;
        CellSet cells(ship.position);
        for (int turn = 0; turn < turns; ++turn) {
            const std::vector<Position> newest = cells.without(before).cells();
            before = cells;
            for (const Position from : newest) {
                add_reach(cells, reach(world, placed(ship, from), {Warp{1}}));
                add_reach(cells, reach(world, placed(ship, from), {Warp{2}}));
            }
            EXPECT_THAT(cells_that_differ(report.cells.at(turn), cells), IsEmpty())
                << "case " << i << ", turn " << turn + 1;
        }
    }
}

/// The same three ships, as the player's own, try it in a real turn.
TEST_P(ThreatsUnder, HaveTheChunnelsThatATurnOpens) {
    Dice dice(101 + static_cast<unsigned>(GetParam()));
    std::set<std::size_t> counts;
    for (int i = 0; i < 24; ++i) {
        const Position far_end{dice.between(98, 101), dice.between(0, 15)};
        const int mate_hull = dice.one_in(6) ? hulls::loki : hulls::firecloud;
        Game game = owning_all_planets(game_with_hulls(GetParam(), {far_end}));
        const Game own =
            with_ships(game, {with_code(at_warp(ship_of_hull(hulls::firecloud, 200_kt), {0}), "002"),
                              at_warp(placed(ship_of_hull(mate_hull, 200_kt, {}, 2), far_end), {0}),
                              ship_of_hull(hulls::loki, 140_kt, {}, 3)});
        add_enemy(game, hulls::firecloud, {}, 200_kt);
        add_enemy(game, mate_hull, far_end, 300_kt);
        std::vector<Ship> ships = own.ships;
        ships[2].position = add_enemy(game, hulls::loki, {-dice.between(78, 84), 0}).position;
        const World own_world(own);
        Turn turn(own_world, ships);
        turn.play();
        std::vector<std::string> expected{"1: 102 in 1 by flight"};
        for (const int id : {1, 3}) {
            if (turn.find(id)->record.end == far_end) {
                expected.push_back("1: 10" + std::to_string(id) + " in 1 by chunnel");
            }
        }
        const World world(game);
        EXPECT_EQ(attacks_on(threats_within(world, 1).planets), expected) << "case " << i;
        counts.insert(expected.size());
    }
    EXPECT_THAT(counts, ElementsAre(1, 2, 3));
}

TEST_P(ThreatsUnder, MixJumpsWithFlight) {
    Game game = owning_all_planets(
        game_with_hulls(GetParam(), {{350, 0}, {0, 160}, {-430, 0}, {0, -700}, {0, 1050}, {1100, 0}}));
    add_enemy(game, hulls::falcon, {});
    const World world(game);
    EXPECT_THAT(attacks_on(threats_within(world, 3).planets),
                ElementsAre("1: 101 in 1 by jump", "2: 101 in 2 by flight", "3: 101 in 2 by jump",
                            "4: 101 in 2 by jump", "5: 101 in 3 by jump"));
}

INSTANTIATE_TEST_SUITE_P(Solvers, ThreatsUnder, ::testing::ValuesIn(all_hosts),
                         [](const auto& each) { return "host" + std::to_string(each.index); });

TEST(Threats, ComeSoonestFirstAndThenHeaviest) {
    Game game = owning_all_planets(game_with_hulls(Host::THost, {{0, 0}, {1000, 0}, {2000, 0}, {2010, 0}}));
    game.planets[3].owner = 2;
    add_enemy(game, hulls::loki, {0, 100}, 900_kt);
    add_enemy(game, hulls::loki, {1000, 50}, 300_kt);
    add_enemy(game, hulls::loki, {2000, 50}, 150_kt);
    add_enemy(game, hulls::loki, {2000, 60}, 200_kt);
    add_enemy(game, hulls::loki, {2000, 100}, 999_kt);
    const World world(game);
    EXPECT_THAT(attacks_on(threats_within(world, 2).planets),
                ElementsAre("3: 104 in 1 by flight", "3: 103 in 1 by flight", "3: 105 in 2 by flight",
                            "2: 102 in 1 by flight", "1: 101 in 2 by flight"));
}

TEST(Threats, FindOwnShipsWhereTheirOrdersPutThem) {
    Game game = with_ships(game_with_hulls(Host::THost),
                           {placed(ship_of_hull(hulls::loki, 140_kt, {-900, 0}, 1), {-10, 0}),
                            placed(ship_of_hull(hulls::loki, 140_kt, {10, 0}, 2), {300, 0})});
    add_enemy(game, hulls::loki, {});
    const World world(game);
    const ThreatReport report = threats_within(world, 3);
    EXPECT_THAT(attacks_on(report.ships), ElementsAre("2: 101 in 2 by flight"));
    EXPECT_EQ(report.ships.at(0).position(), (Position{138, 0}));

    // The first ship's route stops after two turns, and the second's turns back.
    set_course(game.ships[0], course_by({{{9}, {-900, 0}}, {{9}, {-100, 0}}}), game);
    set_course(game.ships[1], course_by({{{9}, {10, 0}}, {{9}, {900, 0}}}), game);
    const World with_routes(game);
    const ThreatReport planned = find_threats(with_routes, {3, armed_enemies(with_routes), {9}});
    EXPECT_THAT(attacks_on(planned.ships), ElementsAre("1: 101 in 2 by flight"));
    EXPECT_EQ(planned.ships.at(0).position(), (Position{-100, 0}));
}

TEST(Threats, FollowAChunnelWhoseEndsMoveFirst) {
    Game game = owning_all_planets(game_with_hulls(Host::Nu, {{1070, 0}, {1150, 0}}));
    add_enemy(game, hulls::firecloud, {});
    add_enemy(game, hulls::firecloud, {1000, 0});
    add_enemy(game, hulls::loki, {-150, 0}, 500_kt);
    add_enemy(game, hulls::firecloud, {0, 3000}).owner = 3;
    const World world(game);
    EXPECT_THAT(attacks_on(threats_within(world, 3).planets),
                ElementsAre("1: 102 in 1 by flight", "1: 103 in 2 by chunnel", "1: 101 in 2 by chunnel",
                            "2: 102 in 2 by flight", "2: 103 in 3 by chunnel", "2: 101 in 3 by chunnel"));
}

TEST(Threats, ComeThroughThePlayersOwnChunnel) {
    Game game = with_ships(owning_all_planets(game_with_hulls(Host::THost, {{500, 0}})),
                           {with_code(at_warp(ship_of_hull(hulls::firecloud, 200_kt), {0}), "002"),
                            at_warp(placed(ship_of_hull(hulls::firecloud, 200_kt, {}, 2), {500, 0}), {0})});
    add_enemy(game, hulls::loki, {0, 81});
    add_enemy(game, hulls::loki, {0, 83});
    const World world(game);
    EXPECT_THAT(attacks_on(threats_within(world, 3).planets), ElementsAre("1: 101 in 1 by chunnel"));
}

TEST(Threats, ComeThroughAWormholeWhoseExitIsKnown) {
    for (const Host host : {Host::PHost, Host::Nu}) {
        Game game = owning_all_planets(game_with_hulls(host, {{900, 60}}));
        game.sky.wormholes = {{1, {70, 0}, Position{900, 0}, true, 100}};
        add_enemy(game, hulls::loki, {});
        const World world(game);
        EXPECT_THAT(attacks_on(threats_within(world, 2).planets), ElementsAre("1: 101 in 2 by flight"));
    }
}

TEST(Threats, AreWhatReachSaysOfAForeignShip) {
    Game game = owning_all_planets(game_with_hulls(Host::THost, {{500, 0}, {0, 70}}));
    add_enemy(game, hulls::firecloud, {});
    add_enemy(game, hulls::firecloud, {500, 0});
    const World world(game);
    const ReachSurvey survey = survey_reach(world, {}, {.foreign = world.game().contacts.data()});
    ASSERT_EQ(survey.planets.found.size(), 2U);
    EXPECT_EQ(survey.planets.found[0].by, Approach::Chunnel);
    EXPECT_FALSE(survey.planets.found[0].first_order);
    EXPECT_EQ(survey.planets.found[1].by, Approach::Flight);
    EXPECT_TRUE(survey.planets.found[1].first_order);
    EXPECT_EQ(survey.cells_beyond_gates, 1);
    EXPECT_NE(survey.reach.find({500, 0}), nullptr);
}

} // namespace
} // namespace warpline::testing
