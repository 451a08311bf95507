#include "answers/answer_json.hpp"
#include "data/demo_sector.hpp"
#include "running.hpp"
#include "storage/load_game.hpp"
#include "support/samples.hpp"
#include "support/scratch_folder.hpp"

namespace warpline::testing {
namespace {

using ::testing::ElementsAre;

TEST(Run, FuelsEachLegForItsOwnMass) {
    const nlohmann::json json =
        warpline("run demo --ship 8 --stop tallow:clans=+1200 --stop anchorhold:clans=-400 --stop "
                 "brindle:clans=-400 --stop marrow:clans=-400 --stop tallow --json")
            .json();
    const nlohmann::json& run = json["runs"].at(0);
    std::vector<int> clans;
    int fuel = demo_sector().ships.at(7).fuel.value;
    for (const nlohmann::json& stop : run["stops"]) {
        clans.push_back(stop["moved"]["clans"]);
        fuel += stop["moved"]["fuel"].get<int>();
    }
    EXPECT_THAT(clans, ElementsAre(1'200, -400, -400, -400, 0));
    EXPECT_EQ(fuel - run["fuel_used"].get<int>(), run["fuel_left"]);
    EXPECT_GE(run["fuel_left"], 5);
    EXPECT_EQ(run["short"], "[]"_j);
}

TEST(Run, SaysWhatIsShortWithoutAnError) {
    const Output output =
        warpline("run demo --ship 8 --stop tallow:duranium=+900 --stop brindle:duranium=-all --json");
    EXPECT_EQ(output.status, 0);
    EXPECT_EQ(output.json()["runs"][0]["short"],
              R"([{"at": [1942, 1868], "good": "duranium", "asked": 900, "moved": 410}])"_j);
}

TEST(Run, ChoosesAnOrderThatLoadsBeforeItUnloads) {
    const auto turns_with = [](const std::string& more) {
        const nlohmann::json json = warpline("run demo --ship 8 --stop marrow:supplies=-50 --stop "
                                             "anchorhold:supplies=+100 --stop brindle:supplies=-50 --json " +
                                             more)
                                        .json();
        return std::pair(json["runs"][0]["turns"].get<int>(), json["runs"][0]["short"].size());
    };
    EXPECT_EQ(turns_with("").second, 1);
    EXPECT_EQ(turns_with("--any-order").second, 0);
    EXPECT_LT(turns_with("--any-order").first, turns_with("").first);
}

TEST(Run, ReadsAStopAsPeopleTypeIt) {
    const auto asked = [](const char* stop) {
        return warpline("run demo --ship 8 --json --stop", {stop, "--stop", "brindle:minerals=-all"}).out;
    };
    EXPECT_THAT(asked("Tallow:duranium=+100,molybdenum=+all"), HasSubstr("\"duranium\":-100"));
    EXPECT_EQ(asked(" tallow : Duranium = +100 , MOLY=+All "), asked("Tallow:duranium=+100,molybdenum=+all"));
}

TEST(Freight, RefusesBadInputWithItsCause) {
    const std::string run = "run demo --ship 8 --stop ";
    expect_refusal(warpline(run + "tallow:gold=+5"), "gold");
    expect_refusal(warpline(run + "nowhere:clans=+5"), "nowhere");
    expect_refusal(warpline(run + "tallow:clans=5"), "+");
    expect_refusal(warpline(run + "tarn:clans=+5"), "not your planet");
    expect_refusal(warpline(run + "1900,1900:clans=-5"), "no planet");
    expect_refusal(warpline(run + "tallow:clans=+1201"), "hold takes 1200");
    expect_refusal(warpline(run + "tallow:money=+10001"), "10000");
    std::string many = "run demo --ship 8";
    for (int stop = 0; stop < 51; ++stop) {
        many += stop % 2 == 0 ? " --stop anchorhold" : " --stop tallow";
    }
    expect_refusal(warpline(many), "up to 50 stops");
    expect_refusal(warpline("haul demo --want tallow:gold=5"), "gold");
    expect_refusal(warpline("haul demo --want tallow"), "Tallow:clans=400");
    expect_refusal(warpline("haul demo --keep tarn:fuel=5"), "not your planet");
    expect_refusal(warpline("route --game demo --ships 8,9 --to marrow"), "different places");
}

TEST(Freight, GivesTheSameJsonAsTheLibrary) {
    const World world(demo_sector());
    const std::pair<std::string, std::string> cases[] = {
        {"planets demo", R"({"command": "planets"})"},
        {"haul demo --ships 8 --turns 3 --want brindle:clans=500 --keep tallow:minerals=50",
         R"({"command": "haul", "ships": [8], "turns": 3, "want": ["brindle:clans=500"], "keep": ["tallow:minerals=50"]})"},
        {"run demo --ship 8 --repeat --stop tallow:minerals=+all --stop anchorhold:minerals=-all",
         R"({"command": "run", "ship": 8, "repeat": true, "stop": ["tallow:minerals=+all", "anchorhold:minerals=-all"]})"}};
    for (const auto& [command, question] : cases) {
        EXPECT_EQ(answer_json(world, Json::parse(question)).dump() + "\n", warpline(command + " --json").out)
            << command;
    }
}

TEST(Haul, RemembersItsWantsAndShowsInThePlanets) {
    const ScratchFolder folder;
    const std::filesystem::path plan = folder.path() / "haul.warpline";
    const nlohmann::json haul = warpline("haul demo --want brindle:money=500 --json --save", {plan}).json();
    EXPECT_EQ(haul["money_delivered"], 380);
    const nlohmann::json planets = warpline("planets --json", {plan}).json()["planets"];
    EXPECT_EQ(planets[2]["wants"]["money"], 500);
    EXPECT_EQ(planets[2]["in_the_end"]["money"], 500);
    EXPECT_GT(planets[1]["fuel_drawn"], 0);
    EXPECT_THAT(warpline("planets --csv", {plan}).out, HasSubstr("\n3,Brindle,"));
    EXPECT_THAT(warpline("fleet", {plan}).out, Not(HasSubstr("ships 6, 7, 8 and 9")));
}

/// A copy of the game of 1996, with a turn file that has the player's registration.
class RealFreight : public ::testing::Test {
protected:
    void SetUp() override {
        SKIP_WITHOUT_SAMPLES();
        for (const char* part :
             {"games/standard-list", "games/host-1996", "games/turn-files/host-1996-winplan"}) {
            std::filesystem::copy(sample(part), folder.path());
        }
        for (const auto& file : std::filesystem::directory_iterator(folder.path())) {
            std::filesystem::permissions(file, std::filesystem::perms::owner_write,
                                         std::filesystem::perm_options::add);
        }
    }

    /// Of the player's ships and planets and their pending unloads, by place.
    std::map<Position, Goods> goods_by_place() const {
        const Game game = load_game(folder.path());
        std::map<Position, Goods> sums;
        for (const Commodity good : commodities) {
            for (const Ship& ship : game.ships) {
                sums[ship.position][good] += carried(ship, good) + goods_in(ship.drop)[good];
            }
            for (const Planet& planet : game.planets) {
                sums[planet.position][good] += game.is_own(&planet) ? goods_in(*planet.surface)[good] : 0_kt;
            }
        }
        return sums;
    }

    Ship as_written(int id) const {
        const Game game = load_game(folder.path());
        return *find_id(game.ships, id);
    }

    void write_and_read_back() {
        const std::map<Position, Goods> before = goods_by_place();
        const Output written = warpline("orders --write", {plan});
        ASSERT_EQ(written.status, 0) << written.err;
        EXPECT_EQ(goods_by_place(), before);
        const nlohmann::json after = warpline("orders --json", {plan}).json();
        for (const char* key : {"changes", "transfers", "faults", "conflicts"}) {
            EXPECT_EQ(after[key], "[]"_j) << key;
        }
    }

    ScratchFolder folder;
    std::filesystem::path plan = folder.path() / "freight.warpline";
};

TEST_F(RealFreight, AHaulIsWrittenAndReadBackBalanced) {
    const nlohmann::json haul =
        warpline("haul --json --want 460:clans=71900,money=5000 --save", {plan, folder.path()}).json();
    EXPECT_GT(haul["delivered"], 0);
    EXPECT_GT(haul["money_delivered"], 0);
    write_and_read_back();
    EXPECT_GT(as_written(haul["runs"][0]["ship"]).money, 0_kt);
}

TEST_F(RealFreight, APendingUnloadIsWrittenAndReadBack) {
    ASSERT_EQ(warpline("run --ship 498 --stop odionia:fuel=-30 --save", {plan, "--", folder.path()}).status,
              0);
    EXPECT_THAT(warpline("orders", {plan}).out, HasSubstr("Unload 30 kt of fuel to Odionia (not yours)"));
    write_and_read_back();
    EXPECT_EQ(as_written(498).drop.fuel, 30_kt);
}

} // namespace
} // namespace warpline::testing
