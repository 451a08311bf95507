#include "online/nu_downloads.hpp"

#include "disk/disk.hpp"
#include "online/nu_keys.hpp"
#include "storage/file_tree.hpp"
#include "storage/history/kept_turns.hpp"
#include "storage/output_file.hpp"

namespace warpline {
namespace {

namespace fs = std::filesystem;

fs::path file_for_download(const Server& server, const NuTurnId& id) {
    return kept_nu_file(kept_nu_folder(id.game, server.is_planets_nu() ? "" : server.file_label()), id);
}

std::optional<NuTurnId> nu_turn_at(const fs::path& file) {
    try {
        std::error_code unknown;
        return fs::is_regular_file(file, unknown)
                   ? std::optional(identify_nu_turn(file_on_disk(file, limits::json_bytes)))
                   : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool starts_with_a_turn_of(const fs::path& zip, int game) {
    try {
        const FileTree tree = FileTree::at(zip);
        return !tree.members().empty() &&
               identify_nu_turn(tree.members().front().read(limits::json_bytes)).game == game;
    } catch (const InputError&) {
        return false;
    }
}

/// One that the player has saved has the messages and notes as well.
bool is_as_downloaded(const fs::path& file) {
    const File turn = file_on_disk(file, limits::json_bytes);
    return nu_turn_without_private_data(turn) == turn.bytes;
}

void check_download_output(const fs::path& file) {
    if (is_zip_file(file)) {
        reject("{}: will not write over a ZIP archive, which may hold a game: choose another name",
               shown(file));
    }
    check_output(file, OutputKind::Picture);
}

} // namespace

fs::path keep_download(const Server& server, const DownloadedTurn& turn) {
    fs::path file = file_for_download(server, turn.id);
    replace_private_file(file, turn.json);
    return file;
}

FetchedTurn fetch_with_turn_before(const NuClient& client, const TurnRequest& request, int known_turn) {
    const Server& server = client.server();
    const DownloadedTurn turn = client.turn(request);
    std::string warning = surprise_in(turn, request);
    NuTurnId before = turn.id;
    --before.turn;
    if (std::error_code unknown;
        before.turn > 0 &&
        (turn.id.turn != known_turn || !fs::exists(file_for_download(server, before), unknown))) {
        try {
            keep_download(server, client.turn({request.game, request.player, before.turn}));
        } catch (const DownloadCancelled&) {
            throw;
        } catch (const InputError& error) {
            warning =
                fmt::format("turn {} could not be fetched to compare with: {}", before.turn, error.what());
        }
    }
    return {request, keep_download(server, turn), warning};
}

std::optional<NuTurnId> downloaded_turn_at(const Server& server, const fs::path& file) {
    const std::optional<NuTurnId> id = nu_turn_at(file);
    std::error_code unknown;
    return id && fs::equivalent(file, file_for_download(server, *id), unknown) ? id : std::nullopt;
}

TurnRequest request_to_refresh(const Server& server, const NuTurnId& id) {
    return {.game = id.game,
            .player = id.finished || !nu_key_for(server) ? std::optional(id.player) : std::nullopt,
            .turn = id.finished ? std::optional(id.turn) : std::nullopt};
}

std::string surprise_in(const DownloadedTurn& turn, const TurnRequest& request) {
    const NuTurnId& id = turn.id;
    if (id.game == request.game && id.player == request.player.value_or(id.player) &&
        id.turn == request.turn.value_or(id.turn)) {
        return {};
    }
    return fmt::format("the server sent turn {} of player {} in game {}, which is not what was asked for",
                       id.turn, id.player, id.game);
}

void check_turn_output(const fs::path& file, int game) {
    if (const std::optional<NuTurnId> id = nu_turn_at(file);
        id && id->game == game && is_as_downloaded(file)) {
        check_writable(file);
    } else {
        check_download_output(file);
    }
}

void keep_before_replacing(const Server& server, const fs::path& file) {
    std::error_code unknown;
    if (const std::optional<NuTurnId> id = nu_turn_at(file);
        id && !fs::exists(file_for_download(server, *id), unknown)) {
        keep_download(server, {*id, nu_turn_without_private_data(file_on_disk(file, limits::json_bytes))});
    }
}

void check_archive_output(const fs::path& file, int game) {
    if (is_zip_file(file) && starts_with_a_turn_of(file, game)) {
        check_writable(file);
    } else {
        check_download_output(file);
    }
}

} // namespace warpline
