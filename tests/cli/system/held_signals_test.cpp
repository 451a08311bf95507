#include "io/held_signals.hpp"

#include <csignal>

#include <gtest/gtest.h>

namespace warpline::testing {
namespace {

volatile std::sig_atomic_t was_interrupted = 0;

TEST(HeldSignals, HoldBackEveryControlCUntilTheyGo) {
    const auto before = std::signal(SIGINT, [](int) { was_interrupted = 1; });
    {
        const cli::HeldSignals held;
        EXPECT_FALSE(cli::HeldSignals::any());
        std::raise(SIGINT);
        std::raise(SIGINT);
        EXPECT_TRUE(cli::HeldSignals::any());
        EXPECT_EQ(was_interrupted, 0);
    }
    EXPECT_EQ(was_interrupted, 1);
    std::signal(SIGINT, before);
}

} // namespace
} // namespace warpline::testing
