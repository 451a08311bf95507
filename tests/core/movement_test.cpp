#include "data/standard_list.hpp"
#include "rules/disputes.hpp"
#include "rules/fuel.hpp"
#include "rules/step.hpp"
#include "support/dice.hpp"
#include "support/printing.hpp"
#include "text/doubt_words.hpp"

#include <warpline/distance.hpp>

#include <gtest/gtest.h>

namespace warpline {
namespace {

Flight at_warp_9(Kilotons mass, Kilotons fuel, Offset to, Kilotons towed = {}, int factor = 8100) {
    return {factor, {9}, false, mass, fuel, towed, to};
}

Doubts doubts_under(Host host, const Flight& flight) {
    return doubts_about(movement_rules(host), flight, predict_move(host, flight));
}

TEST(Step, RoundsAsEachHostDoes) {
    struct Case {
        std::string_view why;
        Offset waypoint, host, phost;
    };
    const Case cases[] = {
        {"HOST 3.22.046, run by Stefan Reuther", {16, 82}, {16, 80}, {16, 80}},
        {"the same", {67, 53}, {64, 51}, {64, 51}},
        {"the same: the farthest waypoint that HOST reaches", {48, 66}, {48, 66}, {48, 66}},
        {"the nearest that it misses", {16, 80}, {16, 79}, {16, 80}},
        {"seen on Planets.nu", {38, 233}, {13, 80}, {14, 80}},
        {"the diagonal", {100, 100}, {57, 57}, {58, 58}},
        {"the farthest that PHost reaches", {54, 62}, {53, 61}, {54, 62}},
        {"the nearest that it misses", {0, 82}, {0, 81}, {0, 81}},
    };
    for (const Case& c : cases) {
        EXPECT_EQ(host_step(c.waypoint, {81}), c.host) << c.why;
        EXPECT_EQ(phost_step(c.waypoint, {81}), c.phost) << c.why;
    }
    EXPECT_EQ(host_step({-80, -30}, {81}), (Offset{-76, -29}));
    EXPECT_EQ(predict_move(Host::Nu, at_warp_9(500_kt, 100_kt, {-80, -30})).step, (Offset{-76, -29}));
    EXPECT_EQ(phost_step({24, 18}, {25}), (Offset{20, 15}));
}

TEST(Step, HostArrivesWithinHalfALightYearPastItsReach) {
    for (int reach = 1; reach <= 162; ++reach) {
        for (int dx = 0; dx <= reach; ++dx) {
            const Offset waypoint{dx, static_cast<int>(isqrt(reach * reach + reach - dx * dx))};
            ASSERT_EQ(host_step(waypoint, {reach}), waypoint) << reach;
        }
    }
}

TEST(FuelNeeded, FollowsEachHostsFormula) {
    const std::pair<Flight, std::array<int, 4>> cases[] = {
        {at_warp_9(1000_kt, 100_kt, {30, 40}), {50, 50, 49, 50}},
        {at_warp_9(1000_kt, 100_kt, {14, 48}), {49, 50, 49, 50}},
        {at_warp_9(375_kt, 100_kt, {100, 0}), {29, 30, 29, 29}},
        {at_warp_9(409_kt, 100_kt, {81, 0}, 599_kt), {80, 81, 78, 81}},
        {at_warp_9(318_kt, 100_kt, {3, 0}, 0_kt, 72'900), {5, 8, 8, 8}},
    };
    for (const auto& [flight, needed] : cases) {
        for (std::size_t i = 0; i < all_hosts.size(); ++i) {
            EXPECT_EQ(predict_move(all_hosts[i], flight).needed.value, needed[i])
                << flight.mass.value << ' ' << host_key(all_hosts[i]);
        }
    }
    for (const auto& [distance, needed] : {std::pair(1, 2), {2, 5}, {3, 5}, {4, 11}}) {
        EXPECT_EQ(
            predict_move(Host::THost, at_warp_9(318_kt, 100_kt, {distance, 0}, 0_kt, 72'900)).needed.value,
            needed);
    }
}

TEST(Shortage, MovesTheShipOfReuthersArticle) {
    struct Case {
        int waypoint, billed, needed, reach, moved, left;
    };
    const Case cases[] = {{8, 8, 2, 81, 8, 1},     {9, 9, 3, 81, 9, 0},     {10, 10, 3, 81, 10, 0},
                          {11, 11, 4, 61, 11, 0},  {17, 17, 6, 40, 17, 0},  {25, 24, 8, 30, 25, 0},
                          {27, 27, 9, 27, 27, 0},  {28, 27, 9, 27, 27, 0},  {29, 28, 10, 24, 24, 0},
                          {30, 30, 11, 22, 22, 0}, {50, 49, 18, 14, 14, 0}, {81, 81, 29, 8, 8, 0},
                          {500, 81, 29, 8, 8, 0}};
    const MovementRules rules = movement_rules(Host::THost);
    for (const Case& c : cases) {
        const Flight flight = at_warp_9(370_kt, 3_kt, {c.waypoint, 0});
        const Move move = fly(rules, flight);
        EXPECT_EQ(billed_distance(rules, flight).value, c.billed);
        EXPECT_EQ(permitted_reach(rules, flight, move), c.reach);
        EXPECT_EQ(move, (Move{{c.moved, 0}, {c.needed}, {c.left}})) << c.waypoint;
        EXPECT_TRUE(doubts_about(rules, flight, move).empty());
    }
}

TEST(Shortage, EndsWhereEachHostPutsTheShip) {
    struct Case {
        std::string_view why;
        Host host;
        Flight flight;
        Offset step;
    };
    const Case cases[] = {
        {"off the axis", Host::THost, at_warp_9(370_kt, 3_kt, {19, 19}), {19, 19}},
        {"one farther", Host::THost, at_warp_9(370_kt, 3_kt, {20, 20}), {17, 17}},
        {"gravitonic", Host::THost, {8100, {9}, true, 1000_kt, 5_kt, 0_kt, {40, 0}}, {40, 0}},
        {"the heaviest tow", Host::THost, at_warp_9(370_kt, 3_kt, {9, 0}, 2859_kt), {9, 0}},
        {"one kiloton more", Host::THost, at_warp_9(370_kt, 3_kt, {9, 0}, 2860_kt), {8, 0}},
        {"least distance that costs more", Host::PHost, at_warp_9(370_kt, 3_kt, {27, 0}), {11, 0}},
        {"slanted", Host::PHost, at_warp_9(370_kt, 3_kt, {20, 20}), {8, 8}},
        {"8.14 ly", Host::PHostAccurate, at_warp_9(370_kt, 3_kt, {27, 0}), {9, 0}},
        {"slanted", Host::PHostAccurate, at_warp_9(370_kt, 3_kt, {20, 20}), {6, 6}},
        {"seen in game 360690", Host::Nu, at_warp_9(517_kt, 11_kt, {59, 117}), {10, 19}},
        {"seen in game 620636", Host::Nu, at_warp_9(157_kt, 1_kt, {-16, -15}), {-5, -5}},
        {"empty, and the move is free", Host::THost, at_warp_9(90_kt, 0_kt, {12, 0}), {12, 0}},
        {"empty, and it is not", Host::THost, at_warp_9(90_kt, 0_kt, {13, 0}), {0, 0}},
        {"empty", Host::PHost, at_warp_9(90_kt, 0_kt, {5, 0}), {1, 0}},
    };
    for (const Case& c : cases) {
        EXPECT_EQ(predict_move(c.host, c.flight).step, c.step) << c.why;
        EXPECT_EQ(predict_move(c.host, c.flight).fuel_left, 0_kt) << c.why;
    }
}

TEST(Doubts, AreRaisedOnlyWhereTheyCouldChangeTheMove) {
    struct Case {
        Doubt doubt;
        Host host;
        Flight unsure, sure;
    };
    const Flight plain = at_warp_9(500_kt, 100_kt, {31, 40});
    const Case cases[] = {
        {Doubt::JustPastReach,
         Host::THost,
         {1600, {4}, false, 500_kt, 100_kt, 0_kt, {7, 15}},
         at_warp_9(500_kt, 100_kt, {16, 80})},
        {Doubt::LightShip, Host::THost, at_warp_9(9_kt, 9_kt, {81, 0}, 0_kt, 72'900),
         at_warp_9(9_kt, 9_kt, {81, 0})},
        {Doubt::Overflow, Host::THost, at_warp_9(3700_kt, 3000_kt, {81, 0}, 0_kt, 72'900),
         at_warp_9(3600_kt, 3000_kt, {81, 0}, 0_kt, 72'900)},
        {Doubt::WholeSide,
         Host::PHost,
         {2500, {5}, false, 500_kt, 100_kt, 0_kt, {24, 18}},
         at_warp_9(500_kt, 100_kt, {100, 0})},
        {Doubt::PHostShortage, Host::PHost, at_warp_9(370_kt, 3_kt, {27, 0}), plain},
        {Doubt::EmptyTankMove, Host::PHost, at_warp_9(370_kt, 0_kt, {27, 1}),
         at_warp_9(370_kt, 0_kt, {0, 0})},
        {Doubt::TowRounding, Host::Nu, at_warp_9(409_kt, 100_kt, {81, 0}, 599_kt),
         at_warp_9(401_kt, 100_kt, {81, 0}, 591_kt)},
        {Doubt::WholeBurn, Host::Nu, at_warp_9(100_kt, 50_kt, {10, 0}), at_warp_9(100_kt, 50_kt, {11, 0})},
        {Doubt::NuShortage, Host::Nu, at_warp_9(517_kt, 11_kt, {59, 117}),
         at_warp_9(517_kt, 41_kt, {59, 117})},
    };
    for (const Case& c : cases) {
        EXPECT_EQ(doubts_under(c.host, c.unsure), Doubts{c.doubt}) << reason(c.doubt);
        EXPECT_TRUE(doubts_under(c.host, c.sure).empty()) << reason(c.doubt);
    }
}

/// Shows that a change to the code changed no answer. It says nothing about which answers are true.
TEST(Sweep, ChecksumsAreUnchanged) {
    constexpr std::array<std::uint64_t, 4> expected{614716560935095256U, 17492123808805661627U,
                                                    405272547402412893U, 2372284514402087265U};
    for (std::size_t i = 0; i < all_hosts.size(); ++i) {
        const MovementRules rules = movement_rules(all_hosts[i]);
        testing::Dice dice(2004);
        std::uint64_t sum = 0;
        for (int n = 0; n < 300'000; ++n) {
            const Move move = fly(rules, dice.flight());
            for (const int figure : {move.step.dx, move.step.dy, move.needed.value, move.fuel_left.value}) {
                sum = (sum ^ static_cast<std::uint32_t>(figure)) * 0x100'0000'01B3;
            }
        }
        EXPECT_EQ(sum, expected[i]) << host_key(all_hosts[i]);
    }
}

TEST(PublicFunctions, AnswerAndRefuseValuesOutsideTheLimits) {
    EXPECT_EQ(host_distance({3, 0}).value, 2);
    EXPECT_EQ(whole_distance({3, 0}).value, 3);
    EXPECT_EQ(standard_fuel_factor(6, {7}), 12'300);
    EXPECT_EQ(find_tow_masses(Host::THost, at_warp_9(370_kt, 3_kt, {9, 0})).empty,
              (std::vector<MassRange>{{0_kt, 2859_kt}}));
    EXPECT_EQ(find_fuel_loads(Host::THost, at_warp_9(280_kt, 0_kt, {60, 0}), 180_kt).fuelled,
              (std::vector<MassRange>{{18_kt, 180_kt}}));
    EXPECT_EQ(estimate_reasons(Host::Nu, at_warp_9(370_kt, 3_kt, {25, 0})).size(), 1U);
    EXPECT_THROW(host_distance({INT32_MIN, 0}), std::invalid_argument);
    EXPECT_THROW(standard_fuel_factor(10, {9}), std::invalid_argument);
    EXPECT_THROW(predict_move(Host::THost, at_warp_9(10_kt, 11_kt, {1, 0})), std::invalid_argument);
}

} // namespace
} // namespace warpline
