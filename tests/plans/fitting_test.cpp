#include "base/error.hpp"
#include "data/demo_sector.hpp"
#include "formats/plans/plan_file.hpp"
#include "plans/adopting.hpp"
#include "plans/checklist.hpp"
#include "plans/merging.hpp"
#include "plans/taking_fixes.hpp"
#include "ships_turn.hpp"
#include "support/printing.hpp"
#include "support/ships.hpp"
#include "text/plan_words.hpp"
#include "trips/account.hpp"
#include "trips/answer.hpp"
#include "trips/what_if.hpp"
#include "turn/steps.hpp"

#include <gmock/gmock.h>

namespace warpline {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;

constexpr Position home{1000, 1000};
constexpr Position depot{1060, 1000};
constexpr Position bend{1060, 1060};
constexpr Position finish{1120, 1060};

/// Three idle freighters at home, and a plan that is saved once and read again whenever the game has changed.
class Fitting : public ::testing::Test {
protected:
    Fitting() {
        const Game demo = demo_sector();
        game = {.name = "Vega", .turn = 10, .player = 1, .ship_list = demo.ship_list};
        game.planets = {
            {.id = 1, .position = home, .owner = 1, .surface = Stock{.fuel = 300_kt, .clans = 90_kt}},
            {.id = 2, .position = depot, .owner = 1, .surface = Stock{.fuel = 300_kt, .clans = 90_kt}}};
        for (int id = 1; id <= 3; ++id) {
            Ship fresh = new_ship(*find_id(game.ship_list.hulls, 16), game.ship_list.engines.back());
            fresh.id = id;
            fresh.position = fresh.orders.waypoint = home;
            fresh.fuel = 100_kt;
            fresh.orders.warp = {5};
            game.ships.push_back(fresh);
        }
        saved.game.kind = GameSource::Kind::Files;
        saved.game.path = "game";
        fit_plan(saved, game);
    }

    Ship& ship(int id) { return *find_id(game.ships, id); }

    Plan opened() {
        Plan plan = read_plan(write_plan(saved), "plan");
        notes = refit_notes(fit_plan(plan, game));
        return plan;
    }
    void save() { saved = opened(); }

    void plan_for(int id, const std::function<void(Ship&)>& change) {
        save();
        const Game planned = with_plan(game, saved);
        const Ship& before = *find_id(planned.ships, id);
        Ship after = before;
        change(after);
        adopt_ship(saved, game, before, after);
    }

    /// By the depot and the bend to the finish, in three turns.
    Ship journey(int id, std::vector<Handover> at_depot = {}) {
        return on_course(
            id,
            {{{{8}, depot}}, {.steering = {{9}, bend}, .handovers = std::move(at_depot)}, {{{8}, finish}}});
    }

    Ship on_course(int id, const std::vector<Step>& steps) {
        Ship planned = ship(id);
        set_course(planned, {steps, steps.back().steering.waypoint}, game);
        return planned;
    }

    /// Several ships are one venture, and each ends wherever it gets to.
    Proposal proposal_of(const std::vector<Ship>& ships) const {
        Option option{.subject = ships.front().id};
        for (Ship each : ships) {
            each.course.value().venture = ships.size() > 1 ? 1 : 0;
            option.proposal.ships[each.id] = each;
            option.trips[each.id] = {};
        }
        play_option(World(with_plan(game, saved)), option);
        for (const auto& [id, trip] : option.trips) {
            option.proposal.ships.at(id).course.value().destination = trip.last().end;
        }
        return option.proposal;
    }
    void plan_journeys(const std::vector<Ship>& ships) { adopt(saved, game, proposal_of(ships)); }

    /// "1 warp", for each.
    std::vector<std::string> to_enter(const Plan& plan) const {
        std::vector<std::string> changes;
        for (const ShipEntry& entry : checklist_of(game, plan, World(with_plan(game, plan))).ships) {
            for (const FieldChange& change : entry.fields) {
                changes.push_back(fmt::format("{} {}", entry.before.id, change.field));
            }
        }
        return changes;
    }
    std::vector<std::string> to_enter() { return to_enter(opened()); }

    std::vector<std::string> conflicts() {
        std::vector<std::string> fields;
        for (const Conflict& conflict : conflicts_of(opened(), game)) {
            fields.push_back(fmt::format("{} {}", conflict.ship, conflict.field));
        }
        return fields;
    }

    /// As a game with one waypoint for each ship takes them.
    void enter_orders() { enter_orders(opened()); }
    void enter_orders(const Plan& plan) {
        game = with_plan(game, plan);
        for (Ship& each : game.ships) {
            each = testing::as_entered(each);
            each.orders.later_waypoints.clear();
        }
    }

    void run_host() { testing::play_ships_turn(game); }

    void play_turns(int turns) {
        for (int turn = 0; turn < turns; ++turn) {
            enter_orders();
            run_host();
        }
    }

    Game game;
    Plan saved;
    std::vector<std::string> notes;
};

TEST_F(Fitting, AChangeAppliesIsDoneOrGivesWayToThePlayer) {
    plan_for(1, [](Ship& each) {
        each.orders.warp = {7};
        each.orders.friendly_code = "xyz";
    });
    ship(1).orders.enemy = 4;
    EXPECT_THAT(to_enter(), ElementsAre("1 warp", "1 friendly_code"));
    ship(1).orders.warp = {7};
    EXPECT_THAT(to_enter(), ElementsAre("1 friendly_code"));
    ship(1).orders.warp = {3};
    EXPECT_THAT(to_enter(), IsEmpty());
    Plan plan = opened();
    EXPECT_EQ(conflict_texts(World(game), conflicts_of(plan, game)).at(1),
              "the plan's orders are set aside, since the warp is now 3, where the plan has 7");
    take_up(plan, game, 1);
    fit_plan(plan, game);
    EXPECT_THAT(to_enter(plan), ElementsAre("1 warp", "1 friendly_code"));
}

TEST_F(Fitting, AChangeThatWasEnteredAndTakenBackIsAConflict) {
    plan_for(1, [](Ship& each) { each.orders.warp = {7}; });
    enter_orders();
    plan_for(1, [](Ship& each) { each.orders.friendly_code = "xyz"; });
    ship(1).orders.warp = {5};
    EXPECT_THAT(conflicts(), ElementsAre("1 warp"));
}

TEST_F(Fitting, TakingUpAWritingThatTheClientOverwroteBringsBackItsLoadToo) {
    Ship part = journey(1);
    add_handovers(part, {{1, Commodity::Fuel, 50_kt}});
    plan_journeys({part});
    const Game before = game;
    enter_orders();
    save();
    game = before;
    save();
    take_up(saved, game, 1);
    EXPECT_THAT(to_enter(), ElementsAre("1 fuel", "1 waypoints", "1 warp"));
}

TEST_F(Fitting, AConflictOutlastsASaveUntilItIsSettledOrTheTurnEnds) {
    plan_journeys({journey(1)});
    ship(1).orders.waypoint = {900, 900};
    save();
    EXPECT_THAT(conflicts(), ElementsAre("1 waypoints"));
    ship(1).orders.waypoint = depot;
    EXPECT_THAT(to_enter(), ElementsAre("1 warp"));
    ship(1).orders.waypoint = home;
    run_host();
    EXPECT_EQ(opened().set_aside.size() + opened().ships.size(), 0);
}

TEST_F(Fitting, AWaypointDoesNotEndAnInterceptThatThePlayerOrderedSince) {
    plan_for(1, [](Ship& each) { each.orders.waypoint = finish; });
    ship(1).orders.set_mission(Mission::Intercept, 2);
    EXPECT_THAT(conflicts(), ElementsAre("1 mission", "1 target"));
}

TEST_F(Fitting, AnAmountThatThePlayerChangedStaysAndTheCourseIsPlayedWithIt) {
    Ship part = journey(1);
    add_handovers(part, {{1, Commodity::Fuel, 50_kt}});
    plan_journeys({part});
    ship(1).fuel = 7_kt;
    EXPECT_THAT(to_enter(), ElementsAre("1 waypoints", "1 warp"));
    EXPECT_THAT(notes, ElementsAre(HasSubstr("keeps the load")));
    EXPECT_THAT(conflicts(), IsEmpty());
    const Plan plan = opened();
    const World world(with_plan(game, plan));
    EXPECT_EQ(forecast_fleet(Lookout(world)).front().warnings.at(0).concern, Concern::CourseFails);
}

TEST_F(Fitting, NoFixEndsACourse) {
    game.planets.clear();
    game.ships.resize(1);
    plan_journeys({journey(1)});
    ship(1).fuel = 1_kt;
    ship(1).design.set_engine(game.ship_list.engines.front());
    Plan plan = opened();
    const World world(with_plan(game, plan));
    ASSERT_FALSE(forecast_fleet(Lookout(world)).front().warnings.empty());
    EXPECT_EQ(take_safe_fixes(plan, game), 0);
    EXPECT_NE(planned_course(plan, 1), nullptr);
}

TEST_F(Fitting, ShipsThatCountOnEachOtherAreSetAsideTogether) {
    plan_journeys({journey(1), journey(2)});
    plan_for(3, [](Ship& each) { each.orders.set_mission(Mission::Tow, 2); });
    ship(1).orders.warp = {1};
    EXPECT_THAT(conflicts(), ElementsAre("1 warp", "2 partner", "3 partner"));
    Plan plan = opened();
    take_up(plan, game, 3);
    EXPECT_EQ(plan.ships.size(), 3);
}

TEST_F(Fitting, ANewCourseSetsAsideOnlyTheVentureThatNeedsTheShip) {
    const auto turn_back = [](Ship& each) { each.orders.waypoint = {900, 900}; };
    plan_journeys({journey(1), journey(2)});
    plan_for(2, turn_back);
    EXPECT_THAT(conflicts(), IsEmpty());

    Ship tower = journey(1);
    tower.orders.set_mission(Mission::Tow, 2);
    plan_journeys({tower, journey(2)});
    const Plan together = saved;
    plan_for(2, turn_back);
    EXPECT_THAT(conflicts(), ElementsAre("1 partner"));
    saved = together;
    plan_for(1, turn_back);
    EXPECT_THAT(conflicts(), ElementsAre("2 partner"));
    EXPECT_THAT(to_enter(), ElementsAre("1 waypoints", "1 warp"));
}

TEST_F(Fitting, AShipThatIsSetAsideTakesUpNoOldTowAndLeavesTheFuelThatOthersCountOn) {
    game.planets[0].surface = Stock{};
    ship(1).orders.set_mission(Mission::Tow, 2);
    save();
    Ship tower = journey(1);
    add_handovers(tower, {{1, Commodity::Fuel, Kilotons{-40}}});
    plan_journeys({tower, journey(2)});
    plan_for(3, [](Ship& each) { each.fuel = 125_kt; });
    plan_for(2, [](Ship& each) { each.orders.waypoint = {990, 1000}; });
    EXPECT_THAT(conflicts(), ElementsAre("1 partner"));
    const Game planned = with_plan(game, opened());
    EXPECT_NE(planned.ships[0].orders.mission, Mission::Tow);
    EXPECT_EQ(planned.ships[0].fuel, 75_kt);
    EXPECT_EQ(planned.ships[2].fuel_unsettled, 0_kt);
}

TEST_F(Fitting, TheRouteOfAShipThatIsCalledToHelpIsSetAsideAndCanBeTakenUp) {
    plan_journeys({journey(1)});
    Proposal rescue = proposal_of(
        {on_course(1, {{{{5}, {1010, 1000}}, MissionOrder{"tow", 2}}}), on_course(2, {{{{5}, home}}})});
    rescue.called_on = {1};
    for (int time = 0; time < 2; ++time) {
        adopt(saved, game, rescue);
        EXPECT_THAT(conflicts(), ElementsAre("1 route"));
    }
    take_up(saved, game, 1);
    EXPECT_EQ(planned_course(saved, 1)->destination, finish);
    EXPECT_THAT(conflicts(), ElementsAre("2 partner"));
}

TEST_F(Fitting, ARescuesTowEndsWithItUnlessThePlayerHasSentTheTowerOn) {
    ship(1).design.set_hull(*find_id(game.ship_list.hulls, 17));
    plan_journeys(
        {on_course(1, {{{{5}, {1010, 1000}}, MissionOrder{"tow", 2}}}), on_course(2, {{{{5}, home}}})});
    enter_orders();
    run_host();
    ASSERT_EQ(ship(2).position, ship(1).position);
    ASSERT_EQ(ship(1).orders.mission, Mission::Tow);
    EXPECT_EQ(with_plan(game, opened()).ships[0].orders.mission, Mission::Other);
    EXPECT_THAT(conflicts(), IsEmpty());
    ship(1).orders.waypoint = finish;
    EXPECT_EQ(with_plan(game, opened()).ships[0].orders.mission, Mission::Tow);
}

TEST_F(Fitting, NoFuelIsTakenFromAShipThatThePlayerHasSentElsewhere) {
    game.planets.clear();
    ship(3).fuel = 1_kt;
    plan_for(1, [](Ship& each) { each.orders.waypoint = finish; });
    plan_for(2, [](Ship& each) { each.fuel = 150_kt; });
    ship(1).orders.waypoint = {900, 900};
    EXPECT_THAT(conflicts(), ElementsAre("1 waypoints", "2 partner"));
    plan_for(3, [](Ship& each) { each.fuel = 130_kt; });
    EXPECT_EQ(with_plan(game, saved).ships.at(0).fuel, 100_kt);
}

TEST_F(Fitting, ACourseIsFlownFromOneSaveAndThenLeavesThePlan) {
    plan_journeys({journey(1, {{1, Commodity::Fuel, 40_kt}, {1, Commodity::Clans, 25_kt}})});
    const Plan plan = opened();
    const Kilotons foreseen =
        trace_trip(World(with_plan(game, plan)), with_plan(game, plan).ships.at(0)).last().fuel_left;
    play_turns(1);
    EXPECT_THAT(to_enter(), ElementsAre("1 fuel", "1 clans", "1 waypoints", "1 warp"));
    enter_orders();
    EXPECT_THAT(to_enter(), IsEmpty()) << "nothing is loaded twice";
    run_host();
    play_turns(1);
    EXPECT_EQ(ship(1).position, finish);
    EXPECT_EQ(std::pair(ship(1).fuel, ship(1).cargo.clans), std::pair(foreseen, 25_kt));
    ship(1).orders.waypoint = home;
    for (int turn = 0; turn < 5; ++turn, run_host()) {
        EXPECT_THAT(opened().ships, IsEmpty()) << turn;
        EXPECT_THAT(conflicts(), IsEmpty()) << turn;
    }
    EXPECT_EQ(ship(1).position, home);
}

TEST_F(Fitting, ADepotThatLacksTheFuelGivesWhatItHas) {
    plan_journeys({journey(1, {{1, Commodity::Fuel, 40_kt}})});
    play_turns(1);
    game.planets[1].surface = Stock{15_kt};
    EXPECT_EQ(with_plan(game, opened()).ships.at(0).fuel, ship(1).fuel + 15_kt);
    EXPECT_THAT(notes, Contains(HasSubstr("less than planned")));
}

TEST_F(Fitting, AGiverKeepsTheAmountThatThePlayerGaveIt) {
    plan_journeys({journey(1, {{1, Commodity::Fuel, 40_kt, 2}}), journey(2)});
    play_turns(1);
    EXPECT_THAT(to_enter(), ::testing::IsSupersetOf({"1 fuel", "2 fuel"}));
    ship(2).fuel += 9_kt;
    EXPECT_THAT(to_enter(), ElementsAre("1 waypoints", "1 warp", "2 waypoints", "2 warp"));
}

TEST_F(Fitting, AShipThatWaitsAtALegGoesOnUnlessItMayHaveComeBackToIt) {
    for (const int id : {1, 2}) {
        plan_for(id, [&](Ship& each) {
            set_waypoints(each, {{id == 1 ? bend : depot, finish}});
            each.orders.warp = {9};
        });
    }
    play_turns(1);
    for (int turn = 0; turn < 5; ++turn) {
        run_host();
    }
    EXPECT_THAT(to_enter(), ElementsAre("1 waypoints"));
    EXPECT_THAT(conflicts(), ElementsAre("2 waypoints"));
}

TEST_F(Fitting, ALateShipFindsItsPlaceAndItsVentureWaitsForIt) {
    plan_journeys({journey(1), on_course(2, {{{{5}, home}}, {{{5}, home}}, {{{5}, {1010, 1000}}}})});
    play_turns(1);
    for (int turn = 0; turn < 6; ++turn) {
        run_host();
    }
    EXPECT_THAT(to_enter(), ElementsAre("1 waypoints", "1 warp"));
    EXPECT_THAT(notes, Contains(HasSubstr("Ship 1 is 6 turns late")));
    EXPECT_EQ(planned_course(opened(), 2)->steps.size(), 2);
}

TEST_F(Fitting, ACourseThatWasNeverEnteredIsLateEvenIfTheShipWasParkedInAWell) {
    for (const int id : {1, 2}) {
        ship(id).orders.waypoint = home + Offset{2, 0};
    }
    plan_journeys({journey(1)});
    plan_for(2, [](Ship& each) { each.orders.waypoint = finish; });
    run_host();
    EXPECT_THAT(conflicts(), IsEmpty());
    EXPECT_THAT(to_enter(), ElementsAre("1 waypoints", "1 warp", "2 waypoints"));
}

TEST_F(Fitting, ANewerOrderSettlesTheConflictOverTheOlder) {
    plan_for(1, [](Ship& each) {
        each.orders.warp = {7};
        each.orders.friendly_code = "xyz";
    });
    ship(1).orders.warp = {3};
    plan_for(1, [](Ship& each) { each.orders.warp = {4}; });
    EXPECT_THAT(conflicts(), IsEmpty());
    EXPECT_EQ(with_plan(game, opened()).ships.at(0).orders.warp, Warp{4});
    EXPECT_THAT(to_enter(), ElementsAre("1 warp", "1 friendly_code"));
}

TEST_F(Fitting, ARouteOfVersionTwoGoesOnAfterAChunnel) {
    Plan plan = read_plan(
        R"({"format": "warpline-plan", "version": 2, "game": {"kind": "demo", "turn": 10}, "ships": [
        {"id": 1, "friendly_code": "003", "route": {"destination": [1120, 1060],
          "orders": [{"warp": 0, "waypoint": [1000, 1000]}, {"warp": 9, "waypoint": [1120, 1060]}]}}]})",
        "old");
    ++game.turn;
    ship(1).orders.waypoint = ship(1).position = bend;
    ship(1).orders.warp = {0};
    fit_plan(plan, game);
    EXPECT_THAT(to_enter(plan), ElementsAre("1 waypoints", "1 warp"));
}

TEST_F(Fitting, WhatAHostDoesIsNoEditButTheSameByThePlayerIs) {
    plan_journeys({journey(1)});
    play_turns(1);
    const Orders as_left = ship(1).orders;
    ship(1).orders.warp = {0};
    EXPECT_THAT(to_enter(), ElementsAre("1 waypoints", "1 warp"));
    game.orders_as_received[1] = as_left;
    EXPECT_THAT(conflicts(), ElementsAre("1 warp"));
}

TEST_F(Fitting, InALaterTurnThePlayerWinsToo) {
    plan_journeys({journey(1)});
    play_turns(1);
    ship(1).orders.waypoint = {1060, 900};
    EXPECT_THAT(conflicts(), ElementsAre("1 waypoints"));
    run_host();
    EXPECT_THAT(conflicts(), ElementsAre("1 waypoints", "1 position"));
    Plan plan = opened();
    take_up(plan, game, 1);
    EXPECT_EQ(with_plan(game, plan).ships.at(0).orders.waypoint, finish);
}

TEST_F(Fitting, AShipThatHasDriftedGoesOnOnlyIfItStillArrives) {
    plan_journeys({journey(1)});
    play_turns(2);
    ship(1).orders.waypoint = ship(1).position = bend + Offset{-2, 0};
    EXPECT_THAT(to_enter(), ElementsAre("1 waypoints", "1 warp"));
    ship(1).orders.waypoint = ship(1).position = bend + Offset{-5, 0};
    EXPECT_THAT(conflicts(), ElementsAre("1 position"));
}

TEST_F(Fitting, LaterLegsAreEnteredOneByOneAndOtherOrdersEndWithTheirTurn) {
    plan_for(1, [](Ship& each) {
        set_waypoints(each, {{depot, bend, home}});
        each.orders.warp = {6};
        each.orders.friendly_code = "xyz";
    });
    plan_for(2, [](Ship& each) { each.orders.warp = {7}; });
    play_turns(1);
    ship(1).orders.friendly_code = "own";
    ship(2).orders.warp = {3};
    EXPECT_THAT(to_enter(), IsEmpty());
    EXPECT_THAT(conflicts(), IsEmpty());
    play_turns(1);
    EXPECT_EQ(opened().ships.at(1).waypoints, (std::vector{bend, home}));
    play_turns(2);
    EXPECT_EQ(ship(1).position, bend);
    ship(1).orders.waypoint = finish;
    EXPECT_THAT(conflicts(), ElementsAre("1 waypoints"));
    ship(1).orders.waypoint = bend;
    play_turns(3);
    EXPECT_EQ(ship(1).position, home);
    EXPECT_THAT(opened().ships, IsEmpty());
}

TEST_F(Fitting, APlanOfVersionTwoAppliesInItsTurnAndLaterKeepsOnlyItsUnfinishedRoutes) {
    const auto old_plan = [&] {
        Plan plan = read_plan(
            R"({"format": "warpline-plan", "version": 2, "game": {"kind": "demo", "turn": 10}, "ships": [
            {"id": 1, "mission": "none", "waypoints": [[1060, 1000]], "warp": 8, "route": {"destination": [1060, 1060],
              "orders": [{"warp": 8, "waypoint": [1060, 1000]}, {"warp": 9, "waypoint": [1060, 1060]}]}},
            {"id": 2, "warp": 7, "fuel": 90}]})",
            "old");
        fit_plan(plan, game);
        return plan;
    };
    give_mission(ship(1), game, {"kill"});
    EXPECT_THAT(to_enter(old_plan()), ElementsAre("2 fuel", "2 warp", "1 waypoints", "1 warp"));
    enter_orders(old_plan());
    run_host();
    ship(2).orders.warp = {3};
    EXPECT_THAT(to_enter(old_plan()), ElementsAre("1 waypoints", "1 warp"));
    EXPECT_EQ(conflicts_of(old_plan(), game).at(0).planned, FieldValue(7));
    enter_orders(old_plan());
    run_host();
    EXPECT_THAT(old_plan().ships, IsEmpty());
}

TEST_F(Fitting, AnotherGameOrAnEarlierTurnIsRefused) {
    game.planets[0].density_digest = 11;
    save();
    const auto refusal = [&](const std::function<void(Game&)>& change) {
        Game other = game;
        change(other);
        try {
            check_game_of(saved, other);
        } catch (const InputError& error) {
            return std::string(error.what());
        }
        return std::string();
    };
    EXPECT_THAT(refusal([](Game& other) { --other.turn; }), HasSubstr("for turn 10"));
    EXPECT_THAT(refusal([](Game& other) { ++other.player; }), HasSubstr("for player 1"));
    EXPECT_THAT(refusal([](Game& other) { other.name = "Rigel"; }), HasSubstr("'Vega'"));
    EXPECT_THAT(refusal([](Game& other) { other.missions.are_of_nu = true; }), HasSubstr("Planets.nu"));
    EXPECT_THAT(refusal([](Game& other) { other.planets[0].density_digest = 12; }),
                HasSubstr("your planets"));
    EXPECT_THAT(refusal([](Game& other) {
                    other.planets.clear();
                    other.ships.clear();
                }),
                HasSubstr("another game"));
    EXPECT_EQ(refusal([](Game& other) {
                  other.ships.clear();
                  other.name.clear();
              }),
              "");
    EXPECT_EQ(refusal([](Game& other) { other.planets.clear(); }), "");
}

TEST_F(Fitting, TwoPlansMergeShipByShipOrNotAtAll) {
    plan_for(3, [](Ship& each) { each.orders.warp = {1}; });
    const Plan base = saved;
    const auto edited = [&](int id, Warp warp) {
        Plan plan = base;
        record_ship(plan, game, at_warp(ship(id), warp));
        Ship idea = at_warp(ship(1), warp);
        idea.id = unused_ship_id(game, plan);
        record_ship(plan, game, idea);
        return plan;
    };
    Plan theirs = edited(2, {2});
    theirs.ships.erase(3);
    const Plan both = merged(base, edited(1, {7}), theirs, game);
    EXPECT_THAT(to_enter(both), ElementsAre("1 warp", "2 warp"));
    EXPECT_EQ(both.ships.size(), 4);
    EXPECT_THAT([&] { merged(base, edited(2, {7}), theirs, game); },
                ThrowsMessage<InputError>(HasSubstr("for ship 2")));
}

} // namespace
} // namespace warpline
