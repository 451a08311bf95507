#pragma once

#include "answers/naming.hpp"
#include "rules/movement.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace warpline::cli {

using OptionalPath = std::optional<std::filesystem::path>;

/// Which game to open, and under which rules.
struct GameOptions {
    OptionalPath path; ///< of a game or a plan; without one, empty space with the standard ship list
    std::optional<int> player;
    OptionalPath spec_dir;
    std::optional<std::string> charset;
    std::optional<Host> host;
    OptionalPath table;
    std::optional<IdOrName> race;
    OptionalPath save; ///< the plan to add to, whose changes count from the start
    bool prefer_plan = false;
};

} // namespace warpline::cli
