#pragma once

#include "base/limits.hpp"
#include "base/range.hpp"
#include "solvers/threats.hpp"

namespace warpline {

/// Whatever fills in a question checks it against these, as `answer` relies on them.
namespace bounds {

inline constexpr Range mass{0, limits::mass};
inline constexpr Range coordinate{-limits::coordinate, limits::coordinate};
inline constexpr Range warp{0, limits::warp};
inline constexpr Range damage{0, limits::damage};
inline constexpr Range weapons{0, 100};
inline constexpr Range ship_id{1, limits::id};
inline constexpr Range mission_parameter{0, 10'000};
inline constexpr Range route_turns{1, limits::route_turns};
inline constexpr Range group_turns{1, limits::group_turns};
inline constexpr Range haul_turns{1, limits::haul_turns};
inline constexpr Range reach_turns{1, limits::reach_turns};
inline constexpr Range threat_turns{1, most_threat_turns};
inline constexpr Range field_radius{1, limits::radius};
inline constexpr Range percent{0, 100};
inline constexpr Range millions_of_moves{0, 100'000};
inline constexpr Range search_seconds{0, 86'400};

} // namespace bounds
} // namespace warpline
