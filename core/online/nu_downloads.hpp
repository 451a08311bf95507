#pragma once

#include "online/nu_client.hpp"

// Where downloads go. Each function throws InputError.
namespace warpline {

/// Puts the turn among the kept ones, and returns its file.
std::filesystem::path keep_download(const Server& server, const DownloadedTurn& turn);

struct FetchedTurn {
    TurnRequest request;
    std::filesystem::path file;
    std::string warning;
};

/// Keeps a turn and the one before it, whose orders are final only now. The latter is spared if the turn is
/// still `known_turn` and it is kept already.
FetchedTurn fetch_with_turn_before(const NuClient& client, const TurnRequest& request, int known_turn = 0);

/// The turn in `file`, if that is one that was kept from this server.
std::optional<NuTurnId> downloaded_turn_at(const Server& server, const std::filesystem::path& file);

/// What asks for that turn again or, while the game runs, for the latest.
TurnRequest request_to_refresh(const Server& server, const NuTurnId& id);

/// Empty if the server sent what was asked for.
std::string surprise_in(const DownloadedTurn& turn, const TurnRequest& request);

/// As check_output, but a download gives way to another of the same game.
void check_turn_output(const std::filesystem::path& file, int game);

/// Keeps the turn that `file` holds unless that one is kept already, so that replacing the file loses none.
void keep_before_replacing(const Server& server, const std::filesystem::path& file);

/// As check_output, but a ZIP of this game's turns may give way.
void check_archive_output(const std::filesystem::path& file, int game);

} // namespace warpline
