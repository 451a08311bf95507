#include "running.hpp"

namespace warpline::testing {
namespace {

// Most routes are too easy for that, so without this one ThreadSanitizer would not see the search's threads.
TEST(RouteCommand, ThatIsHardEnoughToUseThreadsIsRepeatable) {
    const char* const command = "route --json --engine heavynova --dry-mass 660 --to 250,70 --max-turns 5";
    const auto routes = warpline(command).json()["routes"];
    ASSERT_FALSE(routes.empty());
    EXPECT_EQ(routes.back()["load"], 733);
    EXPECT_EQ(warpline(command).json()["routes"], routes);
}

} // namespace
} // namespace warpline::testing
