#pragma once

#include "commands/game_options.hpp"
#include "io/console.hpp"

namespace warpline::cli {

struct AuditOptions {
    GameOptions game;
    OptionalPath later_turn; ///< without one, the game's path is an archive
    bool all = false;        ///< list the idle ships too
    bool csv = false;
    bool json = false;
};

Exit run_audit(const AuditOptions& options, const Console& console);
Exit run_archive_audit(const AuditOptions& options, const Console& console);

} // namespace warpline::cli
