#include "base/error.hpp"
#include "files/plan_file.hpp"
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
  "ships": [
    {"id": 3, "fuel": 90, "fuel_from": [4, "planet"], "mission": "lay-webs",
     "route": {"destination": [90, 6],
               "orders": [{"warp": 7, "waypoint": [54, 6], "load": 90},
                          {"warp": 6, "waypoint": [90, 6], "top_up": 20, "load": 35}]}}
  ]})";

Plan second_plan() {
    const Schedule route{{90, 6}, {{{7}, {54, 6}}, {{6}, {90, 6}}}, {0_kt, 20_kt}, {90_kt, 35_kt}};
    return {.game = {.kind = GameSource::Kind::Demo, .turn = 24},
            .ships = {{3,
                       {.numbers = {{"fuel", 90}},
                        .mission = Mission::LayWebs,
                        .schedule = route,
                        .fuel_from = {4, ShipEdit::own_planet}}}}};
}

Plan full_plan() {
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
                                    {"target", 11},
                                    {"tow_mass", 12}},
                        .waypoints = {{1, -2}, {3, 4}},
                        .mission = Mission::LayMines,
                        .friendly_code = "HYP"}},
                      {9001,
                       {.what_if = true,
                        .name = "Idea",
                        .hull = 17,
                        .engine = 9,
                        .position = Position{5, 6},
                        .schedule = Schedule{{90, 6}, {{{7}, {54, 6}}, {{6}, {90, 6}}}, {0_kt, 20_kt}}}}},
            .victims = MassRange{900_kt, 1500_kt},
            .selected = 9001};
}

std::string plan_with(std::string_view old_text, std::string_view new_text) {
    std::string text(first_version);
    return text.replace(text.find(old_text), old_text.size(), new_text);
}

TEST(PlanFile, ReadsEveryKeyOfTheFirstVersion) {
    EXPECT_EQ(read_plan(first_version, "p"), full_plan());
}

TEST(PlanFile, ReadsEveryKeyOfTheSecondVersion) {
    EXPECT_EQ(read_plan(second_version, "p"), second_plan());
    EXPECT_THAT(write_plan(second_plan()), ::testing::HasSubstr("\"version\": 2"));
}

TEST(PlanFile, ReadsWhatItWrites) {
    for (const Plan& plan : {Plan{}, full_plan(), second_plan()}) {
        EXPECT_EQ(read_plan(write_plan(plan), "p"), plan);
    }
}

TEST(PlanFile, ReadsAPlanAsAnEditorLeavesIt) {
    for (const std::string& text : {"\xEF\xBB\xBF" + std::string(first_version), plan_with("\n", "\r\n"),
                                    plan_with("\"warp\": 4", "\"warp\": 4.0, \"note\": [1]")}) {
        EXPECT_EQ(read_plan(text, "p"), full_plan());
    }
}

TEST(PlanFile, NamesThePlaceAndCauseOfAFault) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {plan_with("\"version\": 1", "\"version\": 3"), "version 3 and needs a newer Warpline"},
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
