#include "data/demo_sector.hpp"
#include "support/printing.hpp"
#include "turn/missions.hpp"

#include <gmock/gmock.h>

namespace warpline {
namespace {

using ::testing::Contains;
using ::testing::IsSupersetOf;
using ::testing::Not;

std::vector<std::string> offered_to(const Ship& ship, const Game& game) {
    std::vector<std::string> keys;
    for (const MissionType* type : missions_for(ship, game)) {
        keys.push_back(mission_key(*type));
    }
    return keys;
}

TEST(Missions, AreOfferedByHostRaceAndHull) {
    Game game = demo_sector();
    const Ship freighter = *find_id(game.ships, demo::freighter);
    Ship robber = *find_id(game.ships, demo::robber);
    EXPECT_THAT(offered_to(freighter, game),
                ::testing::ElementsAre("none", "explore", "mine-sweep", "kill", "sensor-sweep", "colonize",
                                       "tow", "intercept", "beam-up-fuel", "beam-up-duranium",
                                       "beam-up-tritanium", "beam-up-molybdenum", "beam-up-supplies"));
    EXPECT_THAT(offered_to(robber, game), IsSupersetOf({"rob", "cloak"}));

    robber.design.launchers = 1;
    game.missions.extended_from = 20;
    EXPECT_THAT(offered_to(robber, game), Contains("lay-minefield"));
    for (const char* key : {"lay-web-minefield", "transfer-fighters", "beam-up-multiple", "hiss"}) {
        EXPECT_THAT(offered_to(robber, game), Not(Contains(key)));
    }

    game.missions = {.are_of_nu = true};
    EXPECT_THAT(offered_to(robber, game), Not(Contains(::testing::AnyOf("none", "lay-hidden-mines"))));
    game.features.push_back({Feature::Kind::Advantage, "85"});
    EXPECT_THAT(offered_to(robber, game), Contains("lay-hidden-mines"));
}

TEST(Missions, HaveTheNumbersOfTheirGame) {
    const auto number_in = [](const MissionNumbers& numbers, const std::string& name) {
        Ship ship;
        give_mission(ship, {.missions = numbers}, {name});
        return ship.orders.mission_in_game.value_or(NumberedMission{}).number;
    };
    EXPECT_EQ(number_in({}, "kill"), 4);
    EXPECT_EQ(number_in({.are_of_nu = true}, "kill"), 3);
    EXPECT_EQ(number_in({.are_of_nu = true}, "cloak-and-intercept"), 20);
    EXPECT_EQ(number_in({.special_race = 2}, "hiss"), 9);
    EXPECT_EQ(number_in({.special_race = 2, .explore_is_special = true}, "hiss"), 1);
    EXPECT_EQ(number_in({.special_race = 2, .explore_is_special = true}, "explore"), std::nullopt);
    EXPECT_EQ(number_in({.special_race = 3}, "hiss"), std::nullopt);
    EXPECT_EQ(number_in({.extended_from = 100}, "training"), 118);
    EXPECT_EQ(number_in({.extended_from = 20}, "mission-77"), 77);
}

TEST(Missions, OfEveryNumberAreGivenAgainByTheirNames) {
    for (const MissionNumbers& numbers : {MissionNumbers{.special_race = 7, .extended_from = 20},
                                          MissionNumbers{.special_race = 5, .are_of_nu = true}}) {
        for (int number = 0; number <= 45; ++number) {
            Ship read;
            numbers.set(read.orders, number, {12, 12}, 1);
            Ship given = {.orders = {.mission = Mission::Swarm}};
            give_mission(given, {.player = 1, .missions = numbers}, mission_of(read.orders));
            EXPECT_EQ(mission_of(given.orders), mission_of(read.orders)) << number;
            EXPECT_EQ(given.orders.mission, read.orders.mission) << number;
            EXPECT_EQ(given.orders.terms, read.orders.terms) << number;
        }
    }
}

} // namespace
} // namespace warpline
