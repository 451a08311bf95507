#pragma once

#include <cstdlib>
#include <filesystem>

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
