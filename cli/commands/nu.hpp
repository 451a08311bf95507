#pragma once

#include "commands/game_options.hpp"
#include "io/console.hpp"

#include <optional>
#include <string>

namespace warpline::cli {

struct NuOptions {
    std::optional<std::string> server;
    std::optional<int> timeout; ///< in seconds
    std::optional<std::string> user;
    int game = 0;
    std::optional<int> player;
    std::optional<int> turn;
    OptionalPath file; ///< to download to
    bool json = false;
};

Exit run_nu_login(const NuOptions& options, const Console& console);
Exit run_nu_logout(const NuOptions& options, const Console& console);
Exit run_nu_games(const NuOptions& options, const Console& console);
Exit run_nu_get(const NuOptions& options, const Console& console);
Exit run_nu_archive(const NuOptions& options, const Console& console);

} // namespace warpline::cli
