#pragma once

#include "warpline/units.hpp"

#include <optional>
#include <string>
#include <vector>

namespace warpline::testing {

/// A command line for one of the real games, whose path counts from the samples' folder.
struct Request {
    std::string command;
    std::string game;
    std::string options; ///< for the bare optimum
    std::vector<int> ships;
    std::optional<Position> to;

    std::string text() const { return command + " " + game + " " + options; }
};

/// Routes, meetings, rescues and fleets with mixed options. They depend only on the games and the seed.
std::vector<Request> seeded_requests(unsigned seed);

} // namespace warpline::testing
