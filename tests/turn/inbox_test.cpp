#include "data/standard_list.hpp"
#include "fleet/interception.hpp"
#include "plans/taking_fixes.hpp"
#include "support/inbox.hpp"
#include "support/printing.hpp"
#include "support/ships.hpp"
#include "text/order_words.hpp"
#include "text/threat_words.hpp"
#include "text/words.hpp"

#include <gmock/gmock.h>

namespace warpline::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

/// The planets at (0,0), (80,0) and (0,-70) are the player's, and have fuel to spare.
class Cards : public ::testing::Test {
protected:
    Cards() {
        game.ship_list = standard_ship_list();
        for (Planet& planet : game.planets) {
            planet.owner = game.player;
            planet.surface = Stock{2'000_kt};
        }
        stop_decay(game);
    }

    Ship& add(int hull, Kilotons fuel, Position from, Position to) {
        Ship& ship =
            game.ships.emplace_back(ship_of_hull(hull, fuel, to, static_cast<int>(game.ships.size()) + 1));
        ship.position = from;
        return ship;
    }

    Ship& add_warship(int hull, Kilotons fuel, Position from, Position to) {
        Ship& ship = add(hull, fuel, from, to);
        ship.design.beams = 4;
        ship.design.beam_type = 10;
        return ship;
    }

    void add_enemy(int hull, Position at, int owner = 2) {
        game.contacts.push_back(
            {50 + static_cast<int>(game.contacts.size()), owner, "Raider", at, 300_kt, hull});
    }

    const Inbox& inbox() {
        world.emplace(with_plan(game, plan));
        return inbox_ = full_inbox(*world, plan.left_alone);
    }

    std::vector<Concern> kinds() {
        std::vector<Concern> all;
        for (const Card& card : inbox().cards) {
            all.push_back(card.worst().concern);
        }
        return all;
    }

    Told only_card(int ship = 1) {
        const std::vector<Told> all = told_of(World(game), ship);
        EXPECT_EQ(all.size(), 1U);
        return all.at(0);
    }

    Game game = game_under(Host::THost, {{0, 0}, {80, 0}, {0, -70}});
    Plan plan;
    std::optional<World> world;

private:
    Inbox inbox_;
};

TEST_F(Cards, ComeByTheChanceTimesTheLoss) {
    game.minefields = {{1, 7, {0, -70}, {9}, true}, {2, 2, {80, 50}, {45}}};
    add(hulls::large_freighter, 413_kt, {0, -70}, {0, -70});
    add(hulls::large_freighter, 300_kt, {0, 0}, {0, 0}).orders.set_mission(Mission::Tow);
    add(hulls::large_freighter, 300_kt, {80, 0}, {80, 80});
    add(hulls::large_freighter, 3_kt, {0, 0}, {-80, 0});
    EXPECT_THAT(kinds(),
                ElementsAre(Concern::StopsShort, Concern::Mines, Concern::TowFails, Concern::WebDrain));
}

TEST_F(Cards, CoverTheWholeCourse) {
    game.minefields = {{1, 2, {0, 120}, {20}}};
    add(hulls::large_freighter, 300_kt, {0, 0}, {0, 160});
    const Warning warning = inbox().cards.at(0).worst();
    EXPECT_EQ(std::pair(warning.concern, warning.turn), std::pair(Concern::Mines, 2));
    EXPECT_NEAR(warning.chance, 0.33, 0.01);
    EXPECT_THAT(only_card().fixes.at(0), HasSubstr("no mine risk"));
}

TEST_F(Cards, AreSharedByAStackWhoseFixesAreTakenAtOnce) {
    for (const Position to : {Position{80, 0}, {80, 0}, {0, -70}}) {
        add(hulls::large_freighter, 2_kt, {0, 0}, to);
    }
    const Inbox& first = inbox();
    ASSERT_EQ(first.cards.size(), 2U);
    EXPECT_THAT(card_text(*world, first.cards[0]), StartsWith("Each of the ships 1 and 2 runs dry"));
    take_fix(plan, game, first.fixes_of(first.cards[0]).at(0));
    EXPECT_THAT(inbox().ships_to_attend(), ElementsAre(3));
}

TEST_F(Cards, WarnOnlyAShipThatAnEnemyCanHarm) {
    add_enemy(hulls::dark_wing, {150, 0});
    add(hulls::large_freighter, 100_kt, {80, 0}, {80, 0});
    add_warship(hulls::lizard_cruiser, 100_kt, {80, 0}, {80, 0});
    add(hulls::large_freighter, 0_kt, {80, 0}, {80, 0});
    add(hulls::lizard_cruiser, 100_kt, {80, 0}, {80, 0}).orders.set_mission(Mission::Cloak);
    EXPECT_THAT(inbox().ships_to_attend(), ElementsAre(1));
    EXPECT_THAT(only_card().fixes, ElementsAre(StartsWith("run to Planet 1 at warp 9")));

    game.contacts.front().owner = static_cast<int>(Race::Privateer);
    EXPECT_THAT(inbox().ships_to_attend(), ElementsAre(1, 3));
    game.contacts.front().hull_id = hulls::loki;
    EXPECT_THAT(inbox().ships_to_attend(), ElementsAre(1, 3, 4));
    game.contacts.front().hull_id = hulls::large_freighter;
    EXPECT_THAT(inbox().cards, IsEmpty());
}

TEST_F(Cards, AnArmedShipCanRunToo) {
    add_enemy(hulls::dark_wing, {150, 0});
    add_warship(hulls::lizard_cruiser, 100_kt, {80, 0}, {80, 0});
    const Inbox& all = inbox();
    EXPECT_EQ(run_for_safety(Lookout(*world), all, 1).value().trip.last().end, (Position{0, 0}));
}

TEST_F(Cards, AShipThatCannotGetHomeIsFetched) {
    add(hulls::large_freighter, 3_kt, {-90, 20}, {-90, 20}).cargo.clans = 1'000_kt;
    EXPECT_THAT(only_card().why_not, StartsWith("No idle ship nearby"));
    add(hulls::large_freighter, 400_kt, {0, 0}, {0, 0});
    const Told told = only_card();
    EXPECT_EQ(told.concern, Concern::Adrift);
    EXPECT_THAT(told.fixes, ElementsAre(StartsWith("ship 2 ")));

    game.ships.front().fuel = 120_kt;
    EXPECT_THAT(inbox().cards, IsEmpty());
}

TEST_F(Cards, AFieldRoundTheGoalIsSweptFirst) {
    game.minefields = {{1, 2, {40, 0}, {42}}};
    add(hulls::large_freighter, 300_kt, {0, 0}, {80, 0});
    EXPECT_THAT(only_card().fixes, ElementsAre(StartsWith("stay at Planet 1")));
    add_warship(hulls::dark_wing, 100_kt, {40, 0}, {40, 0});
    EXPECT_THAT(only_card().fixes,
                ElementsAre(AllOf(StartsWith("have ship 2 sweep, wait 1 turn"), HasSubstr("no mine risk"))));
    game.ships.back().design.beam_type = 7;
    EXPECT_THAT(only_card().fixes.at(0), HasSubstr("wait 2 turns and then fly on: arrives 2 turns later"));
}

TEST_F(Cards, AShipWaitsForAStormToPass) {
    game.sky.storms = {{1, {80, -72}, {20}, 200, {6}, 0}};
    add(hulls::small_freighter, 100_kt, {0, 0}, {80, 0});
    const Inbox& all = inbox();
    ASSERT_EQ(all.cards.size(), 1U);
    const Fix& fix = *all.fixes_of(1).at(0);
    EXPECT_TRUE(fix.goes_where_sent && fix.delay > 0 && fix.trip.dangers().empty() && !fix.is_safe);
}

TEST_F(Cards, NoFixTakesMoreThanTwiceTheTurnsPlusTwo) {
    game.planets.front().surface = Stock{};
    Ship& ship = add(hulls::large_freighter, 70_kt, {0, 0}, {0, -70});
    ship.design.set_engine(standard_engine(1));
    ship.cargo.clans = 500_kt;
    EXPECT_THAT(only_card().fixes, ElementsAre(StartsWith("stay at")));
}

TEST_F(Cards, ATowWithoutATargetIsCalledOff) {
    add(hulls::large_freighter, 100_kt, {0, 0}, {0, 0}).orders.set_mission(Mission::Tow);
    EXPECT_THAT(only_card().fixes, ElementsAre("call off the mission Tow"));
    EXPECT_EQ(take_safe_fixes(plan, game), 0);
}

TEST_F(Cards, FuelThatLeadsIntoMinesIsNotSafe) {
    game.minefields = {{1, 2, {80, 0}, {25}}};
    add(hulls::large_freighter, 2_kt, {0, 0}, {80, 0});
    EXPECT_THAT(only_card().fixes, ::testing::Contains(HasSubstr("22% chance of a mine hit remains")));
    EXPECT_EQ(take_safe_fixes(plan, game), 0);
}

TEST_F(Cards, FuelThatRunsAnInterceptorDryIsNotSafe) {
    add(hulls::large_freighter, 1_kt, {0, 0}, {80, 0});
    add(hulls::large_freighter, 12_kt, {0, -70}, {0, 0}).orders.set_mission(Mission::Intercept, 1);
    EXPECT_THAT(only_card().fixes, ::testing::Contains(HasSubstr("ship 2 then")));
    EXPECT_EQ(take_safe_fixes(plan, game), 0);
}

TEST_F(Cards, FuelThatAShipFarOffCountsOnIsLeftToIt) {
    game.planets = {game.planets[0], game.planets[2]};
    game.planets[0].surface = Stock{12_kt};
    add(hulls::large_freighter, 1_kt, {0, 0}, {0, -70});
    EXPECT_TRUE(inbox().fixes_of(1).at(0)->is_safe);
    add(hulls::large_freighter, 40_kt, {0, 30}, {0, 30}).cargo.clans = 1'000_kt;
    const Fix fix = *inbox().fixes_of(1).at(0);
    EXPECT_FALSE(fix.is_safe);
    EXPECT_THAT(fix_text(*world, fix), HasSubstr("stay at Planet 1"));
}

TEST_F(Cards, AFixTellsOfAShipThatCountedOnTheSweeper) {
    game.minefields = {{1, 2, {0, 20}, {22}}};
    Ship& sweeper = add_warship(hulls::dark_wing, 100_kt, {0, 20}, {0, -70});
    sweeper.orders.set_mission(Mission::Sweep);
    sweeper.orders.warp = {0};
    sweeper.design.beam_type = 5;
    add(hulls::large_freighter, 300_kt, {-120, 20}, {30, 20});
    const Inbox& all = inbox();
    ASSERT_THAT(all.ships_to_attend(), ElementsAre(1));
    const Fix& start = *all.fixes_of(1).back();
    EXPECT_THAT(fix_text(*world, start),
                AllOf(StartsWith("set warp"), HasSubstr("ship 2 then crosses mines")));
}

TEST_F(Cards, WhatAChosenFixLeavesIsAccepted) {
    game.minefields = {{1, 2, {80, 0}, {12}}};
    add(hulls::meteor, 100_kt, {0, 0}, {80, 0});
    const Inbox& first = inbox();
    const Fix* cloak = first.fixes_of(1).at(0);
    ASSERT_NE(cloak->remainder(), nullptr);
    take_fix(plan, game, {cloak});
    EXPECT_TRUE(inbox().cards.at(0).is_left_alone);
}

TEST_F(Cards, OneIsLeftAloneAndAThreatOnlyForItsTurn) {
    add_enemy(hulls::dark_wing, {150, 0});
    add(hulls::large_freighter, 100_kt, {80, 0}, {80, 0}).orders.set_mission(Mission::Tow);
    leave_alone(plan.left_alone, game, 1, Concern::Threatened);
    EXPECT_THAT(kinds(), ElementsAre(Concern::TowFails, Concern::Threatened));
    leave_alone(plan.left_alone, game, 1, Concern::TowFails);
    EXPECT_THAT(inbox().ships_to_attend(), IsEmpty());
    ++game.turn;
    EXPECT_THAT(inbox().ships_to_attend(), ElementsAre(1));
}

TEST_F(Cards, WhatIsLeftStaysSoAfterAnotherFix) {
    add_enemy(hulls::dark_wing, {150, 0});
    add(hulls::large_freighter, 100_kt, {80, 0}, {80, 0}).orders.set_mission(Mission::Tow);
    leave_alone(plan.left_alone, game, 1, Concern::Threatened);
    const Inbox& first = inbox();
    take_fix(plan, game, first.fixes_of(first.cards.at(0)).at(0));
    EXPECT_THAT(kinds(), ElementsAre(Concern::Threatened));
    EXPECT_THAT(inbox().ships_to_attend(), IsEmpty());
}

TEST_F(Cards, NotesHaveOneLineForEachKind) {
    add_enemy(hulls::large_freighter, {80, 0});
    add(hulls::large_freighter, 100_kt, {0, 0}, {0, 0});
    add(hulls::small_freighter, 100_kt, {0, -70}, {0, -70});
    add(hulls::large_freighter, 100_kt, {0, 0}, {0, 0}).orders.set_mission(Mission::BeamUpDuranium);
    add_warship(hulls::lizard_cruiser, 100_kt, {0, 0}, {0, 0}).orders.set_mission(Mission::LayMines);
    const Inbox& all = inbox();
    std::vector<std::string> lines;
    lines.reserve(all.notes.size());
    for (const Note& note : all.notes) {
        lines.push_back(note_text(*world, all, note));
    }
    EXPECT_THAT(lines, ElementsAre("Hostile ships are at your planets: Planet 2 (ship 50).",
                                   "2 freighters have nothing to do: ships 1 and 2.",
                                   HasSubstr("Lay mines (ship 4)")));
}

TEST_F(Cards, AnEnemyIsMetWhereItsHeadingLeads) {
    game.contacts = {{50, 2, "Raider", {200, 0}, 300_kt, hulls::dark_wing, Warp{8}, 270}};
    add_warship(hulls::lizard_cruiser, 100_kt, {80, 0}, {80, 0});
    add_warship(hulls::lizard_cruiser, 100_kt, {0, 0}, {0, 0});
    add_warship(hulls::lizard_cruiser, 2_kt, {80, 0}, {80, 0});
    const World now(game);
    const Contact& enemy = now.game().contacts.front();
    EXPECT_EQ(heading_sentence(now, heading_of(now, enemy)),
              "Its heading leads to (136,0) next turn, and to Planet 2 in 2 turns.");
    const std::vector<Interception> found = interceptions_of(now, enemy);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(predict_trip(now, changed(game.ships[0], {found[0].change})).last().end, (Position{136, 0}));
}

TEST_F(Cards, SpeakPlainly) {
    EXPECT_EQ(a_percent_text(0.08) + ", " + a_percent_text(0.18) + ", " + a_percent_text(0.12),
              "an 8%, an 18%, a 12%");
    game.minefields = {{1, 7, {80, 0}, {4}, true}};
    add(hulls::large_freighter, 300_kt, {0, 0}, {80, 0});
    EXPECT_THAT(only_card().text, StartsWith("crosses a web"));

    game.minefields.clear();
    game.ships.front().fuel = 11_kt;
    game.ships.front().orders.later_waypoints = {{0, -70}};
    EXPECT_THAT(only_card().text,
                AllOf(HasSubstr("stops at Planet 2"), HasSubstr("106 ly short of Planet 3")));

    game.ships.clear();
    add(hulls::large_freighter, 300_kt, {0, 0}, {0, 0}).orders.set_mission(Mission::Tow, 9);
    add(hulls::large_freighter, 300_kt, {0, 0}, {80, 0}).orders.set_mission(Mission::Tow, 1);
    EXPECT_EQ(only_card(2).text, "cannot tow ship 1, which is set to tow too, and moves first");
}

} // namespace

} // namespace warpline::testing
