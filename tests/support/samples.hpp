#pragma once

#include <cstdlib>
#include <filesystem>

#include <gtest/gtest.h>

namespace warpline::testing {

/// Other people's files, which are not part of the project: WARPLINE_SAMPLES, or `shared` beside the
/// checkout.
inline std::filesystem::path sample(const std::filesystem::path& relative) {
    const char* chosen = std::getenv("WARPLINE_SAMPLES");
    return (chosen != nullptr ? chosen
                              : std::filesystem::path(WARPLINE_SOURCE_DIR).parent_path() / "shared") /
           relative;
}

} // namespace warpline::testing

#define SKIP_WITHOUT_SAMPLES()                                                                               \
    if (!std::filesystem::exists(::warpline::testing::sample("games"))) {                                    \
        GTEST_SKIP() << "the sample files are not at " << ::warpline::testing::sample("");                   \
    }
