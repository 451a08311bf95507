#pragma once

#include "base/limits.hpp"
#include "solvers/threats.hpp"

namespace warpline {

/// The numbers that a field of a question takes, with both ends.
struct Bounds {
    int low = 0;
    int high = 0;
};

/// Whatever fills in a question checks it against these, as `answer` relies on them.
namespace bounds {

inline constexpr Bounds mass{0, limits::mass};
inline constexpr Bounds coordinate{-limits::coordinate, limits::coordinate};
inline constexpr Bounds warp{0, limits::warp};
inline constexpr Bounds damage{0, limits::damage};
inline constexpr Bounds weapons{0, 100};
inline constexpr Bounds ship_id{1, limits::id};
inline constexpr Bounds mission_parameter{0, 10'000};
inline constexpr Bounds route_turns{1, limits::route_turns};
inline constexpr Bounds group_turns{1, limits::group_turns};
inline constexpr Bounds reach_turns{1, limits::reach_turns};
inline constexpr Bounds threat_turns{1, most_threat_turns};
inline constexpr Bounds percent{0, 100};
inline constexpr Bounds millions_of_moves{0, 100'000};
inline constexpr Bounds search_seconds{0, 86'400};

} // namespace bounds
} // namespace warpline
