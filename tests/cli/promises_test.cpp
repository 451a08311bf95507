// Answers of all kinds are saved into one plan. After each, the game is played from its first turn with the
// plan's checklists, and held against all that the answers have promised.

#include "running.hpp"
#include "support/dice.hpp"
#include "support/printing.hpp"
#include "support/scratch_folder.hpp"
#include "support/table_game.hpp"

#include <ranges>
#include <set>

namespace warpline::testing {
namespace {

/// Where a ship ends each turn, and with how much fuel.
using Log = std::vector<std::pair<Position, int>>;

constexpr int turns_played = 6;
constexpr int any_fuel = -1;

SampleGame crowded_sector(Dice& dice) {
    const Position home{2000, 2000};
    const Position outpost{1930, 1940};
    const Position far{2350, 2010};
    const auto freighter = [&](int id, Position at) {
        return SampleShip{.id = id,
                          .hull = 17,
                          .position = at,
                          .warp = 0,
                          .fuel = dice.between(20, 160),
                          .cargo = {.supplies = dice.mass(300, 900)}};
    };
    SampleGame game{
        .ships = {freighter(1, home),
                  freighter(2, home),
                  {.id = 3, .hull = 46, .position = home, .warp = 0, .fuel = dice.between(100, 300)},
                  {.id = 4, .hull = 16, .position = outpost, .warp = 0, .fuel = dice.between(10, 60)},
                  {.id = 5, .hull = 87, .position = home, .warp = 0, .fuel = 70},
                  {.id = 6, .hull = 56, .position = outpost, .warp = 0, .fuel = 150},
                  {.id = 7, .hull = 56, .position = far, .warp = 0, .fuel = 40},
                  {.id = 8,
                   .hull = 16,
                   .position = home + Offset{40, -60} + dice.offset(15),
                   .warp = 0,
                   .fuel = 0},
                  {.id = 9, .hull = 17, .position = {2080, 2005}, .waypoint = {80, -5}, .fuel = 3},
                  {.id = 10,
                   .hull = 46,
                   .position = home,
                   .waypoint = {-70, -60},
                   .fuel = 200,
                   .mission = 7,
                   .target = 11},
                  {.id = 11, .hull = 16, .position = home, .warp = 0, .fuel = 90},
                  {.id = 12, .hull = 16, .position = {2200, 2120}, .warp = 0, .fuel = 1},
                  freighter(13, {2200, 2120})},
        .planets = {
            {.id = 1, .name = "Home", .position = home, .owner = 1, .fuel = dice.between(0, 150)},
            {.id = 2, .name = "Depot", .position = {2080, 2005}, .owner = 1, .fuel = dice.between(80, 250)},
            {.id = 3, .name = "Base", .position = {2060, 2050}, .owner = 1, .fuel = 300, .base_mission = 1},
            {.id = 4, .name = "Outpost", .position = outpost, .owner = 1, .fuel = 40},
            {.id = 5, .name = "East", .position = {2160, 2000}},
            {.id = 6, .name = "North", .position = {2130, 2150}},
            {.id = 7, .name = "Far", .position = far}}};
    for (SampleShip& ship : game.ships) {
        ship.mission = ship.mission == 0 ? 1 : ship.mission;
    }
    return game;
}

class TrustingPlayer {
public:
    /// `seen` gets the kinds of answers and orders that were saved.
    TrustingPlayer(GameForm form, unsigned seed, std::set<std::string>& seen)
        : form_(form), dice_(seed), first_turn_(crowded_sector(dice_)),
          game_(form, first_turn_, scratch_.path() / "game"), seen_(seen) {}

    void play() {
        const auto a_goal = [&] { return dice_.one_in(2) ? "East" : "North"; };
        std::vector<std::string> questions{
            fmt::format("route --ship 1 --to {} --refuel", a_goal()),
            fmt::format("route --ship {} --to {} --refuel", dice_.between(2, 4), a_goal()),
            fmt::format("route --ship {} --to {}", dice_.between(9, 11), a_goal()),
            "route --ship 5 --to Far --jumps",
            fmt::format("route --ship {} --to Far --chunnels", dice_.one_in(2) ? 4 : 6),
            fmt::format("meet --ships 2,3,{} --to {}", dice_.one_in(2) ? 4 : 11, a_goal()),
            "route --ship 12 --to East",
            "rescue --ship 8",
            "fleet"};
        ASSERT_EQ(warpline("set --ship 7 --warp 0", {game_.folder(), "--save", plan()}).status, 0);
        logs_ = play_the_plan();
        while (!questions.empty() && !::testing::Test::HasFailure()) {
            const auto question =
                questions.begin() + dice_.between(0, static_cast<int>(questions.size()) - 1);
            const std::set<int> told_of = *question == "fleet" ? save_fixes() : save_answer(*question);
            questions.erase(question);
            if (!told_of.empty()) {
                expect_as_told(told_of);
            }
        }
    }

private:
    std::filesystem::path plan() const { return game_.folder() / "turn.warpline"; }

    void promise(int id, const nlohmann::json& orders, std::set<int>& told_of) {
        told_of.insert(id);
        Log& log = promises_[id] = {};
        for (const nlohmann::json& order : orders) {
            log.emplace_back(Position{order["end"][0], order["end"][1]}, order["fuel_left"]);
            note_if(order["take_on"] > 0, "fuel on the way");
            note_if(order.contains("tow"), "tow");
            note_if(order.value("friendly_code", "") == "HYP", "jump");
        }
    }

    void release(const nlohmann::json& affects, std::set<int>& told_of) {
        for (const nlohmann::json& effect : affects) {
            told_of.insert(effect["id"].get<int>());
            promises_.erase(effect["id"].get<int>());
            seen_.insert("affects");
        }
    }

    void note_if(bool has_happened, const std::string& what) {
        if (has_happened) {
            seen_.insert(what);
        }
    }

    /// Takes any option for which there is fuel. Returns the ships that it names.
    std::set<int> save_answer(const std::string& question) {
        const bool is_route = question.starts_with("route");
        const std::string words = question + (dice_.one_in(3) ? bare_optimum_words : "") +
                                  (is_route ? " --max-turns 5 --budget 0.2 --game" : " --max-turns 5");
        const Output listing = warpline(words, {plan(), "--json"});
        EXPECT_LE(listing.status, 1) << question << ": " << listing.err;
        const nlohmann::json options = listing.json()[is_route ? "routes" : "plans"];
        std::vector<std::pair<std::string, nlohmann::json>> loadable;
        for (const nlohmann::json& option : options) {
            if (option.value("missing", 0) == 0) {
                loadable.emplace_back(option["take"], option);
            }
        }
        if (loadable.empty()) {
            return {};
        }
        const auto& [choice, option] =
            loadable[dice_.one_in(2) ? 0 : dice_.between(0, static_cast<int>(loadable.size()) - 1)];
        diary_ += fmt::format("{} --take {}: {}\n", question, choice, option.dump());
        EXPECT_THAT(warpline(words, {plan(), "--take", choice, "--save", plan()}).err, HasSubstr("Saved"));
        seen_.emplace(split(question, ' ').front());
        note_if(option.value("from_ships", 0) > 0, "fuel from a ship");
        note_if(option.contains("companions"), "chunnel");

        std::set<int> told_of;
        release(option["affects"], told_of);
        for (const nlohmann::json& ship :
             option.value(is_route ? "companions" : "ships", nlohmann::json::array())) {
            promise(ship["id"], ship["orders"], told_of);
        }
        if (is_route) {
            const int id = std::stoi(std::string(split(question, ' ').at(2)));
            promise(id, option["orders"], told_of);
            if (option.contains("with_surplus")) {
                std::ranges::fill(promises_[id] | std::views::values, any_fuel);
                promises_[id].back().second = option["with_surplus"]["fuel_left"];
            }
        }
        return told_of;
    }

    std::set<int> save_fixes() {
        const nlohmann::json fleet = warpline("fleet --json", {plan()}).json();
        std::set<int> told_of;
        for (const nlohmann::json& ship : fleet["ships"]) {
            for (const nlohmann::json& fix : ship["fixes"]) {
                diary_ += fmt::format("fix for {}: {}\n", ship["id"].dump(), fix.dump());
                told_of.insert(ship["id"].get<int>());
                promises_.erase(ship["id"].get<int>());
                release(fix["affects"], told_of);
                seen_.insert("fleet");
            }
        }
        EXPECT_EQ(warpline("fleet", {plan(), "--save", plan()}).status, 0);
        return told_of;
    }

    static std::map<Position, int> fuel_by_place(const SampleGame& game) {
        std::map<Position, int> fuel;
        for (const SampleShip& ship : game.ships) {
            EXPECT_GE(ship.fuel, 0);
            fuel[ship.position] += ship.fuel;
        }
        for (const SamplePlanet& planet : game.planets) {
            EXPECT_GE(planet.fuel, 0);
            fuel[planet.position] += planet.fuel;
        }
        return fuel;
    }

    /// In a copy of the game, so that the next answer is for the first turn too.
    std::map<int, Log> play_the_plan() {
        const ScratchFolder elsewhere;
        TableGame game = game_;
        game.move_to(write_files(elsewhere.path(), files_in(game_.folder())));
        const std::filesystem::path copy = game.folder() / plan().filename();
        std::map<int, Log> logs;
        for (int turn = 1; turn <= turns_played; ++turn) {
            const std::map<Position, int> fuel = fuel_by_place(game.open_in_client());
            const Output entered =
                warpline(form_ == GameForm::Nu ? "orders --json" : "orders --json --write", {copy});
            if (entered.status != 0) {
                ADD_FAILURE() << diary_ << "turn " << turn << ": " << entered.err;
                break;
            }
            const nlohmann::json list = entered.json();
            // A route that had to give way is kept as a conflict, so that the player can take it up again.
            const auto has_given_way = [](const nlohmann::json& conflict) {
                return conflict["field"] == "route" || conflict["field"] == "partner";
            };
            EXPECT_TRUE(list["obstacles"].empty() && std::ranges::all_of(list["conflicts"], has_given_way))
                << diary_ << "turn " << turn << ": " << list;
            if (form_ == GameForm::Nu) {
                game.enter_by_hand(list);
            }
            EXPECT_EQ(fuel_by_place(game.open_in_client()), fuel)
                << diary_ << "turn " << turn << ": " << list;
            game.run_host();
            for (const SampleShip& ship : game.open_in_client().ships) {
                logs[ship.id].emplace_back(ship.position, ship.fuel);
            }
        }
        return logs;
    }

    void expect_as_told(const std::set<int>& told_of) {
        const std::map<int, Log> before = std::exchange(logs_, play_the_plan());
        if (::testing::Test::HasFailure()) {
            return;
        }
        for (const auto& [id, log] : logs_) {
            if (!told_of.contains(id)) {
                EXPECT_EQ(log, before.at(id)) << diary_ << "ship " << id << " has noticed";
            }
        }
        for (const auto& [id, promised] : promises_) {
            Log flown = logs_.at(id);
            flown.resize(promised.size());
            for (std::size_t turn = 0; turn < flown.size(); ++turn) {
                flown[turn].second = promised[turn].second == any_fuel ? any_fuel : flown[turn].second;
            }
            EXPECT_EQ(flown, promised) << diary_ << "ship " << id;
        }
    }

    GameForm form_;
    Dice dice_;
    SampleGame first_turn_;
    ScratchFolder scratch_;
    TableGame game_;
    std::set<std::string>& seen_;
    std::map<int, Log> promises_; ///< that no later answer has said it breaks
    std::map<int, Log> logs_;     ///< with the plan as it is
    std::string diary_;
};

TEST(OnePlan, KeepsThePromisesOfAllItsAnswers) {
    const char* asked = std::getenv("WARPLINE_PLAYER_GAMES");
    const auto games = static_cast<unsigned>(whole_number(asked != nullptr ? asked : "").value_or(3));
    std::set<std::string> seen;
    for (unsigned seed = 0; seed < games && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        TrustingPlayer(std::array{GameForm::Nu, GameForm::TurnFile, GameForm::Unpacked}.at(seed % 3), seed,
                       seen)
            .play();
    }
    EXPECT_THAT(seen,
                ::testing::UnorderedElementsAre("route", "meet", "rescue", "fleet", "affects", "tow", "jump",
                                                "chunnel", "fuel on the way", "fuel from a ship"));
}

} // namespace
} // namespace warpline::testing
