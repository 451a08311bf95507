#include "base/error.hpp"
#include "formats/plans/plan_file.hpp"
#include "support/printing.hpp"

#include <gmock/gmock.h>

namespace warpline {
namespace {

/// Every key of format version 1. Later releases must go on reading this text.
constexpr std::string_view first_version = R"({
  "format": "warpline-plan", "version": 1,
  "game": {"kind": "files", "path": "/games/Süd", "from_plan": "../Süd", "spec_dir": "/lists",
           "player": 7, "charset": "CP437", "turn": 12},
  "host": "phost-accurate", "victims": [900, 1500], "selected": 9001,
  "ships": [
    {"id": 3, "fuel": 1, "tritanium": 2, "duranium": 3, "molybdenum": 4, "supplies": 5, "clans": 6,
     "ammunition": 7, "fittings": 8, "damage": 9, "warp": 4, "target": 11, "tow_mass": 12,
     "mission": "lay-mines", "friendly_code": "HYP", "waypoints": [[1, -2], [3, 4]]},
    {"id": 9001, "what_if": true, "name": "Idea", "hull": 17, "engine": 9, "position": [5, 6],
     "route": {"destination": [90, 6],
               "orders": [{"warp": 7, "waypoint": [54, 6]}, {"warp": 6, "waypoint": [90, 6], "top_up": 20}]}}
  ]})";

/// What format version 2 adds. Later releases must go on reading this text too.
constexpr std::string_view second_version = R"({
  "format": "warpline-plan", "version": 2,
  "game": {"kind": "demo", "turn": 24},
  "left_alone": [{"id": 3, "state": "30 8 3 0 a 1 1835,1972 1902,2078 1902,2078 +0: 1 13"}],
  "ships": [
    {"id": 3, "fuel": 90, "fuel_from": [4, "planet"], "mission": "lay-webs",
     "route": {"destination": [90, 6], "company": [4],
               "orders": [{"warp": 7, "waypoint": [54, 6], "load": 90},
                          {"warp": 6, "waypoint": [90, 6], "top_up": -20, "partner": 4, "load": 35,
                           "mission": "tow", "target": 4, "friendly_code": "abc"}]}},
    {"id": 4, "route": {"destination": [1, 2], "company": [3], "orders": [{"warp": 1, "waypoint": [1, 2]}]}}
  ]})";

/// And what version 3 adds.
constexpr std::string_view third_version = R"({
  "format": "warpline-plan", "version": 3,
  "game": {"kind": "files", "path": "g", "turn": 12,
           "identity": {"nu": 77, "name": "Vega", "planets": [[5, 1234]], "hulls": [[3, 17]]}},
  "ships": [
    {"id": 3, "enemy": 4, "mission": "lay-minefield", "parameters": [20, 6], "clans_from": ["planet"],
     "overruled": ["mission"],
     "replaces": {"position": [1, 2], "waypoints": [[3, 4]], "warp": 5, "mission": "tow", "target": 6,
                  "enemy": 7, "friendly_code": "abc", "fuel": 8, "clans": 9},
     "route": {"destination": [90, 6], "venture": 3,
               "orders": [{"warp": 7, "waypoint": [90, 6], "start": [1, 2], "loads": {"fuel": 10, "clans": 0},
                           "handovers": [{"cargo": "clans", "amount": 9, "from": 3, "to": "planet"},
                                         {"cargo": "fuel", "amount": 2, "from": 4, "to": 3}]}]}}],
  "set_aside": [{"id": 4, "warp": 2, "conflicts": ["warp"], "expected_at": [5, 5], "depends_on": 3}]})";

Plan third_plan() {
    using enum Commodity;
    const Step step{.steering = {{7}, {90, 6}},
                    .handovers = {{3, Clans, {-9}}, {3, Fuel, 2_kt, 4}},
                    .start = Position{1, 2},
                    .loads = {{Fuel, 10_kt}, {Clans, 0_kt}}};
    return {.game = {.kind = GameSource::Kind::Files,
                     .path = "g",
                     .turn = 12,
                     .identity = GameIdentity{true, 77, "Vega", {{5, 1234}}, {{3, 17}}}},
            .ships =
                {{3,
                  {.numbers = {{"enemy", 4}},
                   .mission = MissionOrder{"lay-minefield", 0, {20, 6}},
                   .course = Course{{step}, {90, 6}, 3},
                   .partners = {{Clans, {ShipEdit::own_planet}}},
                   .replaces =
                       ShipState{
                           {1, 2}, {8_kt, 0_kt, 0_kt, 0_kt, 0_kt, 9_kt}, {{3, 4}}, {5}, {"tow", 6}, 7, "abc"},
                   .overruled = {"mission"}}}},
            .set_aside = {{4, {{.numbers = {{"warp", 2}}}, {"warp"}, Position{5, 5}, 3}}}};
}

Plan second_plan() {
    using enum Commodity;
    const Course route{{{.steering = {{7}, {54, 6}}, .loads = {{Fuel, 90_kt}}},
                        {.steering = {{6}, {90, 6}},
                         .mission = MissionOrder{"tow", 4},
                         .friendly_code = "abc",
                         .handovers = {{3, Fuel, {-20}, 4}},
                         .loads = {{Fuel, 35_kt}}}},
                       {90, 6},
                       3};
    return {.game = {.kind = GameSource::Kind::Demo, .turn = 24},
            .ships = {{3,
                       {.numbers = {{"fuel", 90}},
                        .mission = MissionOrder{"lay-webs"},
                        .course = route,
                        .partners = {{Fuel, {4, ShipEdit::own_planet}}},
                        .names_only_an_effect = true}},
                      {4, {.course = Course{{{.steering = {{1}, {1, 2}}}}, {1, 2}, 3}}}},
            .left_alone = {{3, "30 8 cloak 0 a 1 1835,1972 1902,2078 1902,2078 +0: stops-short mines"}}};
}

Plan full_plan() {
    const Course route{{{.steering = {{7}, {54, 6}}},
                        {.steering = {{6}, {90, 6}}, .handovers = {{9001, Commodity::Fuel, 20_kt}}}},
                       {90, 6}};
    return {.game = {GameSource::Kind::Files, u8"/games/Süd", u8"../Süd", 7, "/lists", "CP437", 12},
            .host = Host::PHostAccurate,
            .ships = {{3,
                       {.numbers = {{"fuel", 1},
                                    {"tritanium", 2},
                                    {"duranium", 3},
                                    {"molybdenum", 4},
                                    {"supplies", 5},
                                    {"clans", 6},
                                    {"ammunition", 7},
                                    {"fittings", 8},
                                    {"damage", 9},
                                    {"warp", 4},
                                    {"tow_mass", 12}},
                        .waypoints = {{1, -2}, {3, 4}},
                        .mission = MissionOrder{"lay-mines", 11},
                        .friendly_code = "HYP",
                        .names_only_an_effect = true}},
                      {9001,
                       {.what_if = true,
                        .name = "Idea",
                        .hull = 17,
                        .engine = 9,
                        .position = Position{5, 6},
                        .course = route}}},
            .victims = MassRange{900_kt, 1500_kt},
            .selected = 9001};
}

std::string plan_with(std::string_view old_text, std::string_view new_text,
                      std::string_view sample = first_version) {
    std::string text(sample);
    return text.replace(text.find(old_text), old_text.size(), new_text);
}

TEST(PlanFile, ReadsEveryKeyOfTheFirstVersion) {
    EXPECT_EQ(read_plan(first_version, "p"), full_plan());
}

TEST(PlanFile, ReadsEveryKeyOfTheSecondVersion) {
    EXPECT_EQ(read_plan(second_version, "p"), second_plan());
}

TEST(PlanFile, ReadsEveryKeyOfTheThirdVersion) {
    EXPECT_EQ(read_plan(third_version, "p"), third_plan());
    EXPECT_THAT(write_plan(third_plan()), ::testing::HasSubstr("\"version\": 3"));
}

TEST(PlanFile, ReadsWhatItWrites) {
    for (Plan plan : {Plan{}, full_plan(), second_plan(), third_plan()}) {
        for (auto& [id, edit] : plan.ships) {
            edit.names_only_an_effect = false; // fitting the plan to its game settles that
        }
        EXPECT_EQ(read_plan(write_plan(plan), "p"), plan);
    }
}

TEST(PlanFile, TakesEveryNameOfAMission) {
    for (const std::string& key : mission_keys()) {
        EXPECT_EQ(read_plan(plan_with("lay-mines", key), "p").ships.at(3).mission, (MissionOrder{key, 11}));
    }
    EXPECT_EQ(read_plan(plan_with("lay-mines", "Lay Mines"), "p"), full_plan());
}

TEST(PlanFile, OfAnEarlierVersionOpensWithAnUnknownKeyAndNamesIt) {
    EXPECT_THAT(read_plan(plan_with("\"waypoints\"", "\"waypoint\""), "p").ignored_keys,
                ::testing::ElementsAre("p: ships #1: 'waypoint' is no key of a plan"));
}

TEST(PlanFile, ReadsAPlanAsAnEditorLeavesIt) {
    for (const std::string& text : {"\xEF\xBB\xBF" + std::string(first_version), plan_with("\n", "\r\n"),
                                    plan_with("\"warp\": 4", "\"warp\": 4.0")}) {
        EXPECT_EQ(read_plan(text, "p"), full_plan());
    }
}

TEST(PlanFile, NamesThePlaceAndCauseOfAFault) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {plan_with("\"version\": 1", "\"version\": 4"), "version 4 and needs a newer Warpline"},
        {plan_with("\"enemy\": 4", "\"waypoint\": [1, 1]", third_version), "ships #1: 'waypoint' is no key"},
        {plan_with("\"start\"", "\"top_up\"", third_version), "orders #1: 'top_up' is no key"},
        {plan_with("\"cargo\": \"fuel\"", "\"cargo\": \"gold\"", third_version), "cargo: must be fuel"},
        {plan_with("\"to\": 3", "\"to\": 5", third_version), "between this ship and another"},
        {plan_with("\"fuel\": 1", "\"fuel_from\": [\"moon\"]"), "fuel_from #1: must be a ship's id or"},
        {plan_with("\"top_up\"", "\"load\""), "a load in every order or in none"},
        {"", "not a plan"},
        {std::string(first_version.substr(0, 200)), "not a plan"},
        {"{\"settings\": {}}", "not a Warpline plan"},
        {"{\"format\":" + std::string(100'000, '[') + std::string(100'000, ']') + "}", "not a Warpline plan"},
        {std::string(largest_plan_bytes + 1, ' '), "larger than the limit"},
        {plan_with("\"warp\": 4", "\"warp\": 10"), "ships #1: warp"},
        {plan_with("\"fuel\": 1", "\"fuel\": 1.5"), "ships #1: fuel"},
        {plan_with("\"fuel\": 1", "\"fuel\": \"1\""), "fuel: must be a number"},
        {plan_with("[3, 4]", "[3, 99999999999]"), "waypoints #2"},
        {plan_with("[5, 6]", "[5]"), "position: must be a pair"},
        {plan_with("lay-mines", "dance"), "no mission 'dance'"},
        {plan_with("\"hull\": 17,", ""), "'hull' is missing"},
        {plan_with("\"id\": 3", "\"id\": 9001"), "different for each ship"},
        {plan_with("[900, 1500]", "[900, 100]"), "the lighter mass"},
        {plan_with("\"files\"", "\"web\""), "none, demo or files"},
    };
    for (const auto& fault : cases) {
        EXPECT_THAT([&] { read_plan(fault.first, "p"); },
                    ::testing::ThrowsMessage<InputError>(
                        ::testing::AllOf(::testing::StartsWith("p: "), ::testing::HasSubstr(fault.second))));
    }
}

} // namespace
} // namespace warpline
