// Routes, meetings and rescues go into one plan for a real game. Then the plan is entered turn by turn, with
// Turn as the host, and held against what the answers have promised.

#include "advice/group_advice.hpp"
#include "base/error.hpp"
#include "formats/plans/plan_file.hpp"
#include "plans/adopting.hpp"
#include "plans/fitting.hpp"
#include "ships_turn.hpp"
#include "storage/load_game.hpp"
#include "support/advice.hpp"
#include "support/dice.hpp"
#include "support/printing.hpp"
#include "support/samples.hpp"
#include "support/ships.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace warpline::testing {
namespace {

constexpr int most_turns = 6;

class RealPlayer {
public:
    RealPlayer(const char* name, unsigned seed)
        : game_(load_game(sample("games") / name, {.spec_dir = sample("games/standard-list")})), dice_(seed) {
        // This host moves no storms.
        game_.sky.storms.clear();
        plan_.game.kind = GameSource::Kind::Files;
        plan_.game.path = name;
        fit_plan(plan_, game_);
    }

    void take_an_answer() {
        const World world(with_plan(game_, plan_));
        const Ship& ship = any_of(world.game().ships);
        const Terms terms{.destination = planet_near(ship.position),
                          .max_turns = most_turns,
                          .refuel = dice_.one_in(2),
                          .jumps = true,
                          .chunnels = dice_.one_in(3)};
        Answer answer = ask(world, ship, terms);
        std::erase_if(answer.options, [](const Option& option) { return option.missing > 0_kt; });
        if (answer.options.empty()) {
            return;
        }
        const Option& option = any_of(answer.options);
        adopt(plan_, game_, option.proposal);
        for (const SideEffect& effect : option.affects) {
            promises_.erase(effect.ship);
        }
        for (const auto& [id, trip] : option.trips) {
            promises_[id] = id == option.subject ? option.with_surplus.value_or(trip) : trip;
            diary_ += fmt::format("{} in {} turns to {},{}\n", id, trip.turn_count(), trip.last().end.x,
                                  trip.last().end.y);
        }
    }

    /// Returns how many ships were held to a promise.
    int play() {
        for (int turn = 0; turn < most_turns; ++turn) {
            plan_ = read_plan(write_plan(plan_), "plan");
            fit_plan(plan_, game_);
            enter_orders_and_run_host();
            for (const auto& [id, trip] : promises_) {
                if (const Ship& ship = *find_id(game_.ships, id); turn < trip.turn_count()) {
                    EXPECT_EQ(std::pair(ship.position, ship.fuel),
                              std::pair(trip.turns[turn].end, trip.turns[turn].fuel_left))
                        << diary_ << "ship " << id << " after turn " << turn + 1;
                }
            }
        }
        return static_cast<int>(promises_.size());
    }

private:
    template <typename Item>
    const Item& any_of(const std::vector<Item>& items) {
        return items[dice_.between(0, static_cast<int>(items.size()) - 1)];
    }

    Position planet_near(Position at) {
        std::vector<Position> near;
        for (const Planet& planet : game_.planets) {
            if (planet.position != at && length(planet.position - at) < 300) {
                near.push_back(planet.position);
            }
        }
        return any_of(near);
    }

    Answer ask(const World& world, const Ship& ship, const Terms& terms) try {
        const SearchControl brief{.node_budget = 200'000};
        const auto wishing = dice_.one_in(3) ? bare_optimum : by_default;
        const Wishes for_a_group = wishing({.max_turns = most_turns});
        if (dice_.one_in(6)) {
            return advise_rescue(world, ship.id, Goal{terms.destination}, for_a_group, brief);
        }
        std::vector ids{ship.id};
        for (const Ship& other : world.game().ships) {
            if (other.id != ship.id && ids.size() < 3 && length(other.position - terms.destination) < 200 &&
                dice_.one_in(2)) {
                ids.push_back(other.id);
            }
        }
        return dice_.one_in(4) ? advise_meeting(world, ids, {terms.destination}, for_a_group, brief)
                               : advise_routes(world, ship, wishing(terms), brief);
    } catch (const InputError&) {
        return {}; // for a tow that the ship cannot hold, say
    }

    void enter_orders_and_run_host() {
        game_ = with_plan(game_, plan_);
        std::ranges::transform(game_.ships, game_.ships.begin(), as_entered);
        for (const auto& [id, surface] : play_ships_turn(game_).surfaces) {
            find_id(game_.planets, id)->surface = surface;
        }
    }

    Game game_;
    Dice dice_;
    Plan plan_;
    std::map<int, Trip> promises_; ///< that no later answer has said it breaks
    std::string diary_;
};

TEST(OnePlanInRealGames, KeepsThePromisesOfAllItsAnswers) {
    SKIP_WITHOUT_SAMPLES();
    const char* asked = std::getenv("WARPLINE_PLAYER_GAMES");
    const unsigned games = asked != nullptr ? static_cast<unsigned>(std::stoul(asked)) : 1;
    int promises = 0;
    for (const char* name : {"host-1996", "phost-titan", "nu-647941"}) {
        for (unsigned seed = 0; seed < games; ++seed) {
            SCOPED_TRACE(fmt::format("{}, seed {}", name, seed));
            RealPlayer player(name, seed);
            for (int answers = 0; answers < 10; ++answers) {
                player.take_an_answer();
            }
            promises += player.play();
        }
    }
    EXPECT_GE(promises, 10 * games);
    RecordProperty("promises", promises);
}

} // namespace
} // namespace warpline::testing
