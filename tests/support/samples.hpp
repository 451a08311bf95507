#pragma once

#include "support/sample_folder.hpp"

#include <gtest/gtest.h>

#define SKIP_WITHOUT_SAMPLES()                                                                               \
    if (!std::filesystem::exists(::warpline::testing::sample("games"))) {                                    \
        GTEST_SKIP() << "the sample files are not at " << ::warpline::testing::sample("");                   \
    }
