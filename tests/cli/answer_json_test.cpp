#include "answers/answer_json.hpp"
#include "base/error.hpp"
#include "data/demo_sector.hpp"
#include "running.hpp"
#include "storage/plan_opening.hpp"
#include "support/scratch_folder.hpp"

namespace warpline::testing {
namespace {

/// A command line, and the same question in JSON.
using SameQuestion = std::pair<std::string, std::string>;

std::string printed_reply(const World& world, const std::string& question) {
    return answer_json(world, Json::parse(question)).dump() + "\n";
}

TEST(AnswerJson, GivesWhatTheCommandLinePrints) {
    const SameQuestion cases[] = {
        {"distance 25 -3", R"({"command": "distance", "dx": 25, "dy": -3})"},
        {"distance 25 0 --arithmetic exact",
         R"({"command": "distance", "dx": 25, "dy": 0, "arithmetic": "exact"})"},
        {"fuel --game demo --ship 3 --explain",
         R"({"command": "fuel", "ship": 3, "explain": true, "warp": null})"},
        {"fuel --game demo --ship ox --to Tallow --to 1900,1900 --to ship:6 --host phost",
         R"({"command": "fuel", "ship": "ox", "to": ["Tallow", [1900, 1900], "ship:6"], "host": "phost"})"},
        {"fuel --game demo --hull meteor --engine 9 --beams 4,blaster --launchers 2,10 --tank 200 --damage 5 "
         "--cargo 9 --clans 8 --supplies 7 --minerals 1,2,3 --torpedoes 4 --from Tallow --to 1900,1900 "
         "--mission lay-mines --fcode md2 --enemy 3 --race robots --tow-mass 50",
         R"({"command": "fuel", "hull": "meteor", "engine": 9, "beams": [4, "blaster"], "launchers": [2, 10],
             "tank": 200, "damage": 5, "cargo": 9, "clans": 8, "supplies": 7, "minerals": [1, 2, 3],
             "torpedoes": 4, "from": "Tallow", "to": [1900, 1900], "mission": "lay-mines", "fcode": "md2",
             "enemy": 3, "race": "robots", "tow_mass": 50})"},
        {"fuel --game demo --ship 2 --mission rob --victim-fuel 5..9 --victim-cargo 20",
         R"({"command": "fuel", "ship": 2, "mission": "rob", "victim_fuel": [5, 9], "victim_cargo": 20})"},
        {"tow --game demo --gravitonic --engine 9 --dry-mass 110 --fuel 10 --to 20,0",
         R"({"command": "tow", "gravitonic": true, "engine": 9, "dry_mass": 110, "fuel": 10, "to": [20, 0]})"},
        {"load --game demo --engine 9 --mass 110 --tank 99 --tow-mass 90..150 --to 30,0",
         R"({"command": "load", "engine": 9, "mass": 110, "tank": 99, "tow_mass": [90, 150], "to": [30, 0]})"},
        {"reach --game demo --ship 1 --warp 3 --turns 2",
         R"({"command": "reach", "ship": 1, "warp": 3, "turns": 2})"},
        {"reach --game demo --ship 21 --warp 2", R"({"command": "reach", "ship": 21, "warp": 2})"},
        {"route --game demo --ship 4 --to Vesper --jumps --max-turns 2 --reserve 5 --max-risk 2.5 --budget "
         "0.1",
         R"({"command": "route", "ship": 4, "to": "Vesper", "jumps": true, "max_turns": 2, "reserve": 5,
             "max_risk": 2.5, "budget": 0.1})"},
        {"meet demo --ships 1,again --to Tallow --max-turns 4",
         R"({"command": "meet", "ships": [1, "again"], "to": "Tallow", "max_turns": 4})"},
        {"rescue demo --ship 2 --to Quillon --max-turns 4",
         R"({"command": "rescue", "ship": 2, "to": "Quillon", "max_turns": 4})"},
        {"fleet demo", R"({"command": "fleet"})"},
        {"threats demo --turns 2 --all", R"({"command": "threats", "turns": 2, "all": true})"},
        {"orders demo", R"({"command": "orders"})"},
    };
    const World world(demo_sector());
    for (const auto& [command, question] : cases) {
        EXPECT_EQ(printed_reply(world, question), warpline(command + " --json").out) << command;
    }
}

TEST(AnswerJson, KnowsOfAPlanAsTheCommandLineDoes) {
    const ScratchFolder scratch;
    const std::filesystem::path file = scratch.path() / "plan.json";
    ASSERT_EQ(warpline("route --game demo --ship 5 --to Vesper --max-turns 3 --save", {file}).status, 0);
    const FittedPlan fitted = load_with_game(plan_at(file));
    const World world(with_plan(fitted.game, fitted.plan));
    const SameQuestion cases[] = {
        {"orders", R"({"command": "orders"})"},
        {"fleet", R"({"command": "fleet"})"},
        {"threats --turns 3", R"({"command": "threats", "turns": 3})"},
    };
    for (const auto& [command, question] : cases) {
        EXPECT_EQ(answer_json(world, Json::parse(question), fitted.plan, fitted.game).dump() + "\n",
                  warpline(command + " --json", {file}).out)
            << command;
    }
}

TEST(AnswerJson, LeavesItToTheCommandLineToNameOptionsInAdvice) {
    EXPECT_THAT(printed_reply(World(demo_sector()),
                              R"({"command": "route", "ship": 4, "to": "Vesper", "max_turns": 2})"),
                HasSubstr("Allow chunnels for the orders."));
    EXPECT_THAT(warpline("route --game demo --ship 4 --to Vesper --max-turns 2").out,
                HasSubstr("Allow chunnels (--chunnels) for the orders."));
}

TEST(AnswerJson, RefusesABadQuestionByItsKey) {
    const std::pair<std::string, std::string> cases[] = {
        {R"([])", "a question: must be an object"},
        {R"({})", "'command' is missing"},
        {R"({"command": "feul"})", "'command': 'feul' is not one of distance, fleet, fuel"},
        {R"({"command": "route", "ship": 1, "max-turns": 3})",
         "'max-turns' is not one of this question's keys"},
        {R"({"command": "fleet", "ship": 1})",
         "'ship' is not one of this question's keys: command, host, race"},
        {R"({"command": "fuel", "ship": 1, "warp": 10})", "'warp': '10' is not a whole number from 0 to 9"},
        {R"({"command": "fuel", "ship": 1, "warp": 1.5})", "'warp': '1.5' is not a whole number"},
        {R"({"command": "fuel", "ship": 1, "fuel": 4294967297})",
         "'fuel': '4294967297' is not a whole number"},
        {R"({"command": "fuel", "ship": 1, "warp": "9"})", "'warp': must be a number"},
        {R"({"command": "fuel", "ship": 1, "explain": 1})", "'explain': must be true or false"},
        {R"({"command": "fuel", "ship": {}})", "'ship': must be an id or a name"},
        {R"({"command": "fuel", "ship": 1, "to": [1, 2, 3]})", "'to': must be a pair of numbers"},
        {R"({"command": "fuel", "ship": 1, "minerals": [1]})", "'minerals': must be a list of 3 entries"},
        {R"({"command": "fuel", "ship": 1, "mass": 900, "dry_mass": 5})",
         "'mass' and 'dry_mass' exclude each other"},
        {R"({"command": "fuel", "ship": 1, "host": "dos"})", "'host': 'dos' is not one of"},
        {R"({"command": "load", "ship": 1, "tow_mass": [5, 2]})",
         "'tow_mass': must be written with the lower mass first"},
        {R"({"command": "route", "ship": 1, "max_risk": 101})", "'max_risk': must be a number from 0 to 100"},
        {R"({"command": "meet", "ships": [], "to": "Tallow"})", "'ships': must be a list of 1 to 40"},
        {R"({"command": "meet", "ships": [1]})", "'to' is missing"},
        {R"({"command": "reach", "arrive_empty": true})", "'fuel' is missing"},
    };
    const World world(demo_sector());
    for (const auto& [question, cause] : cases) {
        const Json asked = Json::parse(question);
        EXPECT_THAT([&] { answer_json(world, asked); },
                    ::testing::ThrowsMessage<InputError>(HasSubstr(cause)))
            << question;
    }
}

} // namespace
} // namespace warpline::testing
