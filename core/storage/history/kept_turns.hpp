#pragma once

#include "fleet/audit.hpp"
#include "storage/history/nu_copy.hpp"
#include "storage/load_game.hpp"

// Turns in the user's data folder, with one folder for each game. Each function throws InputError.
namespace warpline {

/// `server` tells the games of another server from those of Planets.nu, for which it is empty.
std::filesystem::path kept_nu_folder(int game, const std::string& server = {});

std::filesystem::path kept_nu_file(const std::filesystem::path& folder, const NuTurnId& id);

/// For a kept Planets.nu turn, the player's latest one of that game. Any other path is returned as it is.
std::filesystem::path latest_download_after(const std::filesystem::path& file);

struct KeptTurn {
    std::filesystem::path file;
    Game game;
};

/// Keeps the turn at `path` as it is now, in place of an earlier copy unless that is fuller. A classic game
/// is known by its folder, its name and its GameIdentity.
KeptTurn keep_turn(const std::filesystem::path& path, const LoadOptions& options);

/// The kept turn before the one at `path`, against that one.
struct LastTurn {
    Game before;
    std::vector<AuditEntry> entries;
};

/// Nothing if that turn was not kept. `host` stands in for the game's.
std::optional<LastTurn> last_turn(const std::filesystem::path& path, LoadOptions options,
                                  std::optional<Host> host = {});

} // namespace warpline
