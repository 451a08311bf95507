#include "running.hpp"
#include "storage/plan_opening.hpp"
#include "support/dice.hpp"
#include "support/scratch_folder.hpp"
#include "support/table_game.hpp"

#include <set>

namespace warpline::testing {
namespace {

struct Tally {
    int flown = 0;
    int conflicts = 0;
    int orders_kept = 0;
};

/// Plays one game with one plan, and keeps book of what must not be lost.
class RandomPlayer {
public:
    RandomPlayer(GameForm form, unsigned seed, Tally& tally)
        : form_(form), dice_(seed), game_(form, first_turn(), scratch_.path() / "0"), tally_(tally) {}

    void play() {
        constexpr std::array deeds{&RandomPlayer::save_route,        &RandomPlayer::save_route,
                                   &RandomPlayer::save_meeting,      &RandomPlayer::save_legs,
                                   &RandomPlayer::save_fixes,        &RandomPlayer::enter_orders,
                                   &RandomPlayer::edit_in_client,    &RandomPlayer::edit_in_client,
                                   &RandomPlayer::take_back_writing, &RandomPlayer::copy_folder};
        save_route();
        for (int turn = 0; turn < 6 && !::testing::Test::HasFailure(); ++turn) {
            for (int deed = dice_.between(0, 4); deed > 0; --deed) {
                (this->*deeds.at(dice_.between(0, static_cast<int>(deeds.size()) - 1)))();
                reload();
            }
            if (dice_.one_in(8)) {
                has_forgotten_ = true;
            } else {
                enter_orders();
            }
            end_turn();
            reload();
        }
        for (const auto& [folder, files] : left_behind_) {
            EXPECT_TRUE(files_in(folder) == files) << "the original of a copy has changed";
        }
    }

private:
    static constexpr int ships = 5;
    static constexpr std::array<Position, 4> places{{{2000, 2000}, {2130, 2010}, {2060, 2170}, {1900, 2120}}};

    static SampleGame first_turn() {
        SampleGame game;
        for (int id = 1; id <= ships; ++id) {
            game.ships.push_back({.id = id,
                                  .hull = id % 2 == 0 ? 46 : 16,
                                  .position = places.at(id / 3),
                                  .fuel = 150,
                                  .mission = 4});
        }
        for (const Position place : places) {
            const int id = static_cast<int>(game.planets.size()) + 1;
            game.planets.push_back(
                {.id = id, .name = fmt::format("P{}", id), .position = place, .owner = 1, .fuel = 900});
        }
        return game;
    }

    std::filesystem::path plan() const { return game_.folder() / "turn.warpline"; }
    std::filesystem::path game_or_plan() {
        return dice_.one_in(2) && exists(plan()) ? plan() : game_.folder();
    }
    Position any_place() { return places.at(dice_.between(0, static_cast<int>(places.size()) - 1)); }
    static std::string typed(Position at) { return fmt::format("{},{}", at.x, at.y); }

    nlohmann::json orders(const std::string& options = "") const {
        const Output output = warpline("orders --json " + options, {plan()});
        EXPECT_EQ(output.status, 0) << output.err;
        return output.status == 0 ? output.json()
                                  : R"({"changes": [], "conflicts": [], "planets": [], "obstacles": []})"_j;
    }

    /// Asking for a course is a later order of the player's than those in the client.
    void ask(const std::string& words, const std::vector<int>& ids, Position destination) {
        diary_ += words + '\n';
        const Output output = warpline(words, {game_or_plan(), "--save", plan()});
        // A meeting may have left the ship with a tow whose target has gone.
        EXPECT_TRUE(output.status <= 1 || output.err.find("cannot hold the tow") != std::string::npos)
            << diary_ << output.err;
        if (output.err.find("Saved") == std::string::npos) {
            return;
        }
        for (const int id : ids) {
            has_edited_ = has_edited_ || met_.contains(id);
            courses_[id] = destination;
            own_orders_.erase(id);
        }
        met_.insert(ids.begin() + (ids.size() == 1 ? 1 : 0), ids.end());
        before_writing_.reset();
        // The course may draw on a ship alongside.
        const nlohmann::json list = orders();
        for (const nlohmann::json& change : list["changes"]) {
            if (change["field"] == "fuel") {
                own_orders_[change["ship"]].erase("fuel");
            }
        }
    }

    void save_route() {
        const int id = dice_.between(1, ships);
        const Position to = any_place();
        ask(fmt::format("route --ship {} --to {} --max-turns 4 --reserve 30 --budget 1 --game", id,
                        typed(to)),
            {id}, to);
    }

    void save_meeting() {
        const int id = dice_.between(1, ships - 1);
        const Position to = any_place();
        ask(fmt::format("meet --ships {},{} --to {} --max-turns 4 --reserve 30", id, id + 1, typed(to)),
            {id, id + 1}, to);
    }

    void save_legs() {
        const int id = dice_.between(1, ships);
        const Position to = any_place() + Offset{20, 20};
        ask(fmt::format("set --ship {} --warp 9 --to {} --to {}", id, typed(to + Offset{-50, 30}), typed(to)),
            {id}, to);
    }

    void save_fixes() {
        diary_ += "fixes\n";
        const nlohmann::json before = warpline("fleet --json", {plan()}).json();
        EXPECT_EQ(warpline("fleet", {game_or_plan(), "--save", plan()}).status, 0);
        for (const nlohmann::json& ship : before["ships"]) {
            for (const nlohmann::json& fix : ship["fixes"]) {
                for (const nlohmann::json& change : fix["changes"]) {
                    own_orders_.erase(change["ship"]);
                }
            }
        }
    }

    void enter_orders() {
        diary_ += "enter\n";
        const nlohmann::json list = orders();
        if (!list["obstacles"].empty()) {
            has_forgotten_ = true;
            return;
        }
        const SampleGame before = game_.open_in_client();
        if (form_ == GameForm::Nu) {
            game_.enter_by_hand(list);
        } else if (!orders("--write")["written"].empty()) {
            before_writing_ = before;
        }
        const SampleGame after = game_.open_in_client();
        for (const auto& [id, fields] : own_orders_) {
            const SampleShip& was = *find_id(before.ships, id);
            const SampleShip& now = *find_id(after.ships, id);
            EXPECT_FALSE((fields.contains("waypoints") && now.waypoint != was.waypoint) ||
                         (fields.contains("warp") && now.warp != was.warp) ||
                         (fields.contains("friendly_code") && now.friendly_code != was.friendly_code) ||
                         (fields.contains("fuel") && now.fuel != was.fuel))
                << "an order for ship " << id << " is undone:\n"
                << diary_ << list;
            tally_.orders_kept += fields.empty() ? 0 : 1;
        }
    }

    void edit_in_client() {
        SampleGame state = game_.open_in_client();
        SampleShip& ship = state.ships.at(dice_.between(0, ships - 1));
        const auto planet = std::ranges::find(state.planets, ship.position, &SamplePlanet::position);
        const int kind = dice_.between(0, 3);
        std::string field = "friendly_code";
        if (kind == 0) {
            field = "waypoints";
            ship.waypoint = {dice_.between(-60, 60), dice_.between(-130, -10)};
        } else if (kind == 1 && ship.warp != 1) {
            field = "warp";
            ship.warp = 1;
        } else if (kind == 2 && planet != state.planets.end() && ship.fuel < 170) {
            field = "fuel";
            const int amount = dice_.between(171, 250) - ship.fuel;
            ship.fuel += amount;
            planet->fuel -= amount;
        } else {
            ship.friendly_code = fmt::format("x{}", dice_.between(10, 99));
        }
        diary_ += fmt::format("client: {} of {}\n", field, ship.id);
        own_orders_[ship.id].insert(field);
        has_edited_ = has_edited_ || field != "friendly_code";
        before_writing_.reset();
        game_.save_in_client(state);
    }

    /// The client was open during the writing, and saves what it had read.
    void take_back_writing() {
        if (!before_writing_) {
            return;
        }
        diary_ += "client: takes back the writing\n";
        const SampleGame written = game_.open_in_client();
        for (const SampleShip& ship : before_writing_->ships) {
            if (ship.waypoint != find_id(written.ships, ship.id)->waypoint) {
                own_orders_[ship.id].insert("waypoints");
            }
        }
        has_edited_ = true;
        game_.save_in_client(*before_writing_);
        before_writing_.reset();
    }

    void copy_folder() {
        const FileSet files = left_behind_[game_.folder()] = files_in(game_.folder());
        game_.move_to(write_files(scratch_.path() / std::to_string(left_behind_.size()), files));
    }

    void end_turn() {
        diary_ += "host\n";
        game_.run_host();
        before_writing_.reset();
        for (auto& [id, fields] : own_orders_) {
            fields.erase("fuel");
        }
    }

    void reload() {
        std::set<int> named;
        const nlohmann::json list = orders();
        for (const nlohmann::json& conflict : list["conflicts"]) {
            named.insert(conflict["ship"].get<int>());
        }
        EXPECT_TRUE(named.empty() || has_edited_ || has_forgotten_) << "a conflict without a cause:\n"
                                                                    << diary_ << list;
        const FittedPlan fitted = load_with_game(plan_at(plan()));
        std::erase_if(courses_, [&](const auto& course) {
            const auto& [id, destination] = course;
            if (const auto edit = fitted.plan.ships.find(id);
                edit != fitted.plan.ships.end() && edit->second.steers()) {
                return false;
            }
            const bool is_there = find_id(fitted.game.ships, id)->position == destination;
            EXPECT_TRUE(is_there || named.contains(id)) << "the course of ship " << id << " is lost:\n"
                                                        << diary_ << list;
            ++(is_there ? tally_.flown : tally_.conflicts);
            return true;
        });
    }

    GameForm form_;
    Dice dice_;
    ScratchFolder scratch_;
    TableGame game_;
    Tally& tally_;
    std::map<int, Position> courses_;                 ///< the unfinished ones, by ship
    std::map<int, std::set<std::string>> own_orders_; ///< the fields that the player has set in the client
    std::set<int> met_; ///< a new course for one of these may set aside another's
    std::optional<SampleGame> before_writing_;
    std::map<std::filesystem::path, FileSet> left_behind_;
    bool has_edited_ = false;
    bool has_forgotten_ = false; ///< to enter a turn's orders
    std::string diary_;
};

class SixTurns : public ::testing::TestWithParam<GameForm> {};

TEST_P(SixTurns, LoseNoOrderAndNoCourseWithoutAConflict) {
    const char* asked = std::getenv("WARPLINE_PLAYER_GAMES");
    const auto games = static_cast<unsigned>(whole_number(asked != nullptr ? asked : "").value_or(4));
    Tally tally;
    for (unsigned seed = 0; seed < games && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        RandomPlayer(GetParam(), 1'000 * static_cast<unsigned>(GetParam()) + seed, tally).play();
    }
    RecordProperty("tally",
                   fmt::format("{} courses flown, {} named in conflicts, {} checks of the player's orders",
                               tally.flown, tally.conflicts, tally.orders_kept));
    EXPECT_GE(tally.flown, 5);
    EXPECT_GE(tally.conflicts, 1);
    EXPECT_GE(tally.orders_kept, 3);
}

std::string name_of_form(const ::testing::TestParamInfo<GameForm>& form) {
    return std::array{"Nu", "TurnFile", "Unpacked"}.at(form.index);
}

INSTANTIATE_TEST_SUITE_P(In, SixTurns,
                         ::testing::Values(GameForm::Nu, GameForm::TurnFile, GameForm::Unpacked),
                         name_of_form);

} // namespace
} // namespace warpline::testing
