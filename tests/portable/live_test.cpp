#include "formats/plans/plan_file.hpp"
#include "live/answer_live.hpp"
#include "live/live_turn.hpp"
#include "support/nu_turn.hpp"

#include <gmock/gmock.h>

namespace warpline::testing {
namespace {

using nlohmann::json;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Three freighters at home, of which the first has later waypoints, and one at a planet that is nobody's.
class LiveTurns : public ::testing::Test {
protected:
    SampleGame sample{
        .ships = {{.id = 1, .waypoint = {10, 0}, .later_waypoints = {{2000, 2000}}},
                  {.id = 2},
                  {.id = 3},
                  {.id = 4, .position = {2030, 2040}, .cargo = {.clans = 50_kt}}},
        .planets = {{.owner = 1, .fuel = 20}, {.id = 7, .name = "Far Shore", .position = {2030, 2040}}}};
    std::string plan;

    void order(int id, const std::function<void(Ship&)>& change) {
        LiveTurn turn = open_live_turn(nu_turn(sample).dump(), plan);
        const Game planned = with_plan(turn.game, turn.plan);
        Ship ship = *find_id(planned.ships, id);
        change(ship);
        record_ship(turn.plan, turn.game, ship);
        plan = write_plan(turn.plan);
    }

    /// All parts of the reply in one object.
    json reply_to(const json& question) const {
        json parts = json::object();
        answer_live(nu_turn(sample).dump(), plan, question.dump(),
                    [&](std::string_view part) { parts.update(json::parse(part)); });
        return parts;
    }

    json orders() const { return reply_to({{"command", "inbox"}})["inbox"]["orders"]; }

    /// "ships 2": its values
    json entry() const {
        json values = json::object();
        const json all = orders();
        for (const json& each : all["entry"]) {
            values[each["list"].get<std::string>() + " " + each["id"].dump()] = each["values"];
        }
        return values;
    }
};

TEST_F(LiveTurns, OrdersBecomeTheMembersOfPlanetsNu) {
    order(2, [](Ship& ship) {
        ship.fuel += 5_kt;
        ship.orders.friendly_code = "ab";
        ship.orders.set_mission(Mission::Intercept, 4);
    });
    order(4, [](Ship& ship) {
        ship.cargo.clans = 10_kt;
        ship.drop = {.planet = 7, .cargo = {.clans = 40_kt}};
    });
    EXPECT_EQ(entry(), R"({
        "ships 2": {"neutronium": 105, "friendlycode": "ab ", "targetx": 2030, "targety": 2040,
                    "mission": 7, "mission1target": 4, "mission2target": 0},
        "ships 4": {"clans": 10, "transferclans": 40, "transfertargettype": 1, "transfertargetid": 7,
                    "transferneutronium": 0, "transfertritanium": 0, "transferduranium": 0,
                    "transfermolybdenum": 0, "transfersupplies": 0},
        "planets 1": {"neutronium": 15}})"_json);
}

TEST_F(LiveTurns, OneWaypointIsEnteredAndThePlanKeepsTheNext) {
    order(2, [](Ship& ship) {
        ship.orders.waypoint = {2030, 2040};
        ship.orders.later_waypoints = {{2000, 2050}};
    });
    EXPECT_EQ(entry(), R"({"ships 2": {"targetx": 2030, "targety": 2040}})"_json);
    sample.ships[1].waypoint = {30, 40};
    EXPECT_EQ(entry(), json::object());
    plan = reply_to({{"command", "inbox"}})["inbox"]["plan"];
    ++sample.turn;
    sample.ships[1] = {.id = 2, .position = {2030, 2040}};
    EXPECT_EQ(entry(), R"({"ships 2": {"targetx": 2000, "targety": 2050}})"_json);
}

TEST_F(LiveTurns, AShipThatTradesWithAHeldOneIsHeldToo) {
    order(1, [](Ship& ship) { ship.fuel -= 30_kt; });
    order(2, [](Ship& ship) { ship.fuel += 30_kt; });
    order(3, [](Ship& ship) { ship.fuel += 5_kt; });
    EXPECT_EQ(entry(), R"({"ships 3": {"neutronium": 105}, "planets 1": {"neutronium": 15}})"_json);
    EXPECT_THAT(orders()["by_hand"].dump(), HasSubstr("Ship 2 Courier goes together with ship 1."));
}

TEST_F(LiveTurns, NoShipLoadsWhatAHeldOneIsYetToPutDown) {
    order(1, [](Ship& ship) { ship.fuel -= 30_kt; });
    order(2, [](Ship& ship) { ship.fuel += 45_kt; });
    Plan through_the_planet = read_plan(plan, "plan");
    for (auto& [id, edit] : through_the_planet.ships) {
        edit.partners[Commodity::Fuel] = {ShipEdit::own_planet};
    }
    plan = write_plan(through_the_planet);
    EXPECT_EQ(entry(), json::object());
    EXPECT_THAT(orders()["by_hand"].dump(), HasSubstr("Load 45 kt of fuel from Home"));
}

TEST_F(LiveTurns, WhatNoOrderCanDoAndAnEnemyAreLeftToThePlayer) {
    order(4, [](Ship& ship) { ship.fuel += 10_kt; });
    order(2, [](Ship& ship) { ship.orders.enemy = 3; });
    order(3, [](Ship& ship) { ship.orders.warp = {2}; });
    EXPECT_EQ(entry(), R"({"ships 3": {"warp": 2}})"_json);
    EXPECT_THAT(orders()["by_hand"].dump(), HasSubstr("Ship 4 is short of 10 kt of fuel"));
}

TEST_F(LiveTurns, ALoadedPlanReplacesOnlyTheOrdersOfItsOwnShips) {
    order(2, [](Ship& ship) { ship.orders.warp = {1}; });
    const std::string file = std::exchange(plan, "");
    order(2, [](Ship& ship) { ship.fuel += 1_kt; });
    order(3, [](Ship& ship) { ship.orders.warp = {3}; });
    plan = reply_to({{"command", "load-plan"}, {"name", "a.warpline"}, {"file", file}})["plan"];
    EXPECT_EQ(entry(), R"({"ships 2": {"warp": 1}, "ships 3": {"warp": 3}})"_json);
}

TEST_F(LiveTurns, EndTurnIsAboutWhatTheOrdersBringAbout) {
    sample.ships = {{.id = 1, .position = {2300, 2300}, .fuel = 0},
                    {.id = 2, .waypoint = {300, 0}, .fuel = 3}};
    const json reply = reply_to({{"command", "inbox"}});
    EXPECT_EQ(reply["inbox"]["attention"], 2);
    EXPECT_THAT(reply["perils"].get<std::vector<std::string>>(), ElementsAre(HasSubstr("Ship 2")));
}

TEST_F(LiveTurns, EndTurnNamesAShipThatIsOffItsCourse) {
    sample.ships = {{.id = 2}};
    order(2, [](Ship& ship) {
        const Step step{.steering = {{9}, {2160, 2000}}, .start = ship.position};
        ship.course = {.steps = {step, step}, .destination = {2160, 2000}};
        ship.course->steps[1].start = {2081, 2000};
        ship.orders.waypoint = {2160, 2000};
    });
    EXPECT_EQ(reply_to({{"command", "inbox"}})["perils"],
              json({"The orders for ship 2 are not entered yet."}));
    ++sample.turn;
    sample.ships = {{.id = 2, .position = {2010, 2030}}};
    EXPECT_EQ(reply_to({{"command", "inbox"}})["perils"], json({"The plan cannot go on for ship 2."}));
}

TEST_F(LiveTurns, AFixIsOneClickOnlyWhileNoOtherOrdersWait) {
    sample.ships[1] = {.id = 2, .waypoint = {30, 40}, .fuel = 1};
    const auto first_fix = [&] {
        return reply_to({{"command", "inbox"}, {"fixes", true}})["fixes"]["offers"][0];
    };
    EXPECT_EQ(first_fix()["orders"]["entry"][0]["id"], 2);
    order(3, [](Ship& ship) { ship.orders.warp = {2}; });
    EXPECT_EQ(first_fix()["orders"], nullptr);
}

TEST_F(LiveTurns, AFixForAShipThatIsLeftToThePlayerIsNotOneClick) {
    sample.ships = {{.id = 2, .waypoint = {30, 40}, .fuel = 1}, {.id = 3, .waypoint = {30, 40}, .fuel = 1}};
    order(2, [](Ship& ship) { ship.orders.enemy = 3; });
    const json offer = reply_to({{"command", "inbox"}, {"fixes", true}})["fixes"]["offers"][0];
    EXPECT_THAT(offer["text"].get<std::string>(), HasSubstr("For each"));
    EXPECT_EQ(offer["orders"], nullptr);
}

TEST_F(LiveTurns, TheMapShowsTheClientsOrdersUntilThePlansAreEntered) {
    order(2, [](Ship& ship) { ship.orders.waypoint = {2030, 2040}; });
    const json reply = reply_to({{"command", "ship"}, {"ship", 2}});
    EXPECT_EQ(reply["trip"]["path"].back()["at"], json({2000, 2000}));
    EXPECT_EQ(reply["route"]["path"].back()["at"], json({2030, 2040}));
}

TEST_F(LiveTurns, BadInputIsAnError) {
    EXPECT_THAT(reply_to({{"command", "ship"}, {"ship", 99}}).value("error", ""), HasSubstr("99"));
    EXPECT_THAT(reply_to({{"command", "leave"}, {"card", 9}}).value("error", ""), HasSubstr("no such card"));
    plan = "{";
    EXPECT_THAT(reply_to({{"command", "inbox"}}).value("refusal", ""), HasSubstr("the plan"));
}

} // namespace
} // namespace warpline::testing
