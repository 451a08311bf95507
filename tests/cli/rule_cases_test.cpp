// Situations from manuals and help pages, and real turns, through the command line.
#include "cli/running.hpp"
#include "support/sample_game.hpp"
#include "support/samples.hpp"
#include "support/scratch_folder.hpp"

namespace warpline::testing {
namespace {

using Json = nlohmann::json;
using ::testing::IsEmpty;

std::filesystem::path rule_case(const std::string& name) {
    const std::filesystem::path folder = sample("cases/rules/" + name);
    return std::filesystem::exists(folder) ? folder : sample("cases/rules/" + name + ".json.gz");
}

Json fleet_of(const std::filesystem::path& game) {
    return warpline("fleet --all --json --spec-dir", {sample("games/standard-list"), game}).json();
}

Json ship_in(const Json& fleet, int id) {
    const Json& ships = fleet["ships"];
    const auto found = std::ranges::find_if(ships, [&](const Json& ship) { return ship["id"] == id; });
    return found != ships.end() ? *found : Json();
}

/// The files of these sample folders in one.
std::filesystem::path gathered(const ScratchFolder& scratch, const std::vector<std::string>& paths) {
    for (const std::string& path : paths) {
        std::filesystem::copy(sample("games/" + path), scratch.path());
    }
    return scratch.path();
}

TEST(RuleCases, EndAsTheManualsHaveIt) {
    SKIP_WITHOUT_SAMPLES();
    constexpr int stays = 2000;
    constexpr int flies = 2081;
    for (const auto& [name, x, fuel] : std::vector<std::tuple<std::string, int, int>>{
             {"clone", stays, 100},       {"recycled-load", flies, 174},   {"refit", flies, 174},
             {"cargo-back", flies, 171},  {"drop-and-gather", flies, 135}, {"dry-jettison", flies, 174},
             {"dry-gather", flies, 174},  {"allys-planet", flies, 225},    {"last-clan", flies, 171},
             {"no-clans", flies, 174},    {"outbox-beamup", flies, 174},   {"command-file", flies, 541},
             {"gift", stays, 200},        {"remote-spy", flies, 77},       {"hardened-cloak", flies, 77},
             {"scoop-limit", flies, 160}, {"beamless-scoop", flies, 150},  {"field-quota", flies, 58},
             {"quantum", flies, 175},     {"swept-web", stays, 200},       {"shareware-mdq", flies, 83},
             {"dry-tower", flies, 171},   {"trailer", stays, 20},          {"two-stations", stays, 125}}) {
        const Json ship = ship_in(fleet_of(rule_case(name)), name == "drop-and-gather" ? 2 : 1);
        EXPECT_EQ(std::pair(ship["end"], ship["fuel_left"]), std::pair(Json{x, 2000}, Json(fuel))) << name;
    }
    EXPECT_EQ(
        warpline("fuel --json --ship 1 --to 2081,2000 --to 2162,2000 --game", {rule_case("torpedoes-loaded")})
            .json()["fuel_left"],
        128);
    const auto first_ship = [](const std::string& name) { return ship_in(fleet_of(rule_case(name)), 1); };
    EXPECT_EQ(first_ship("special-code")["outcome"], "stops-short");
    EXPECT_GT(first_ship("dense-field")["mine_risk"], 0.72);
    EXPECT_EQ(first_ship("minefield-code")["mine_risk"], 0);
    EXPECT_EQ(first_ship("allys-chunnel")["confidence"], "estimate");
    EXPECT_EQ(first_ship("high-id-chunnel")["end"], "[2300, 2000]"_j);
    EXPECT_EQ(first_ship("no-fuel-in-the-game")["end"], "[2081, 2000]"_j);
    EXPECT_THAT(first_ship("no-fuel-in-the-game")["warnings"], IsEmpty());
    EXPECT_THAT(first_ship("ally-shielded")["dangers"], IsEmpty());
}

TEST(RealTurns, HaveNoWarningOfMinesThatThePlayerSweeps) {
    SKIP_WITHOUT_SAMPLES();
    const Json fleet = fleet_of(sample("games/nu-older/94061-p11-t167.json.gz"));
    EXPECT_EQ(std::pair(ship_in(fleet, 11)["mine_risk"], ship_in(fleet, 495)["mine_risk"]),
              std::pair("0.0"_j, "0.0"_j));
    EXPECT_NEAR(ship_in(fleet, 368)["mine_risk"], 0.32, 0.015);
    for (const int id : {368, 400, 427, 495}) {
        EXPECT_THAT(ship_in(fleet, id)["events"].dump(), Not(HasSubstr("drained"))) << id;
    }
}

TEST(RealTurns, HaveARuleInDoubtForAtMostATenthOfTheShipsThatMove) {
    SKIP_WITHOUT_SAMPLES();
    int moving = 0;
    int in_doubt = 0;
    for (const std::string game :
         {"host-1996", "turn-files/host-manos", "nu-647941", "nu-older/94061-p11-t167.json.gz",
          "nu-older/21094-p3-t91.json.gz", "nu-older/100282-p6-t102.json.gz"}) {
        const Json fleet = fleet_of(sample("games/" + game));
        for (const Json& ship : fleet["ships"]) {
            const auto is_a_rule = [](const Json& doubt) { return doubt["kind"] == "rule"; };
            const bool moves = ship["end"] != ship["position"];
            moving += moves ? 1 : 0;
            in_doubt += moves && std::ranges::any_of(ship["doubts"], is_a_rule) ? 1 : 0;
        }
    }
    EXPECT_GT(moving, 100);
    EXPECT_LE(10 * in_doubt, moving);
}

TEST(RealTurns, BearOutEveryStepFromTheirHistories) {
    SKIP_WITHOUT_SAMPLES();
    EXPECT_EQ(warpline("validate", {sample("games/nu-steps.csv")}).out, "358 rows checked: all agree.\n");
}

TEST(RealTurns, AreEstimatesWhereTheirFilesLeaveThingsOpen) {
    SKIP_WITHOUT_SAMPLES();
    EXPECT_THAT(warpline("fuel --ship 386 --from 2780,1445 --to 2686,1625 --warp 9 --fuel 285 --game",
                         {sample("games/host-1996"), "--spec-dir", sample("games/standard-list")})
                    .out,
                HasSubstr("Estimate: HOST before 3.22.026"));
    const ScratchFolder titan;
    std::filesystem::remove(gathered(titan, {"phost-titan"}) / "pconfig.src");
    EXPECT_THAT(warpline("fuel --ship 7 --to 2193,2621 --game", {titan.path()}).out,
                HasSubstr("or (2193,2621) with 39 kt after turn 6, if they are round"));
    const ScratchFolder unpacked;
    EXPECT_EQ(fleet_of(gathered(unpacked, {"phost-titan-unpacked", "phost-empty/shiplist.txt"}))["host"],
              "phost");
    const ScratchFolder manos;
    const Json misplaced = fleet_of(gathered(manos, {"turn-files/host-manos", "phost-empty/xyplan.dat"}));
    EXPECT_THAT(misplaced["warnings"].dump(), HasSubstr("the map seems to be the wrong one"));
    EXPECT_THAT(ship_in(misplaced, 186)["reasons"].dump(), HasSubstr("the map does not fit"));
}

} // namespace
} // namespace warpline::testing
