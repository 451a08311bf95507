#include "base/parallel.hpp"
#include "formats/nu/nu_game.hpp"
#include "formats/plans/plan_file.hpp"
#include "support/nu_turn.hpp"

#include <gmock/gmock.h>

// The main test is that this program links: it has no disk, libcurl, libzip or threads.
namespace warpline::testing {
namespace {

TEST(WithoutDiskOrThreads, ANuTurnIsRead) {
    const Game game = read_nu_game({"turn.json", nu_turn(small_game()).dump()});
    ASSERT_EQ(game.ships.size(), small_game().ships.size());
    EXPECT_EQ(game.ships.front().name, small_game().ships.front().name);
}

TEST(WithoutDiskOrThreads, APlanIsWrittenAndReadBack) {
    const Plan plan{.game = {.kind = GameSource::Kind::Files, .path = "turn.json"}, .selected = 7};
    const Plan read_back = read_plan(write_plan(plan), "plan");
    EXPECT_EQ(read_back.game.path, plan.game.path);
    EXPECT_EQ(read_back.selected, 7);
}

TEST(WithoutDiskOrThreads, OneWorkerDoesAllTheWork) {
    std::vector<unsigned> workers(3, most_workers);
    in_parallel(workers.size(), [&](std::size_t index, unsigned worker) { workers[index] = worker; });
    EXPECT_THAT(workers, ::testing::Each(0U));
}

} // namespace
} // namespace warpline::testing
