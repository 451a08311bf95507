#pragma once

#include "commands/options.hpp"
#include "io/console.hpp"
#include "storage/load_game.hpp"

// The commands that fetch, keep and compare turns. Each throws InputError for bad input.
namespace warpline::cli {

Exit run_archive_audit(const Options& options, const Console& console);
Exit run_keep(const Options& options, const Console& console);
Exit run_nu_login(const Options& options, const Console& console);
Exit run_nu_logout(const Options& options, const Console& console);
Exit run_nu_games(const Options& options, const Console& console);
Exit run_nu_get(const Options& options, const Console& console);
Exit run_nu_archive(const Options& options, const Console& console);

LoadOptions typed_load_options(const GameOptions& options);

} // namespace warpline::cli
