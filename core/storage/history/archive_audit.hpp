#pragma once

#include "fleet/scorecard.hpp"
#include "storage/file_tree.hpp"
#include "storage/load_game.hpp"

namespace warpline {

struct ArchiveOptions {
    LoadOptions load; ///< its player, if any, is the only one to audit
    /// Changes each earlier turn before it is predicted. This and the next are called on several threads.
    std::function<Game(Game)> amend;
    /// What to keep of a pair, apart from its score.
    std::function<std::string(const Game& before, const std::vector<AuditEntry>&)> describe;
    /// Called on the caller's thread, with 0 to 1.
    std::function<void(double)> progress;
};

struct SkippedFile {
    std::string file;
    std::string cause;
};

struct ArchiveAudit {
    int turns = 0;
    Scorecard card;
    std::vector<SkippedFile> skipped;
    std::vector<std::string> descriptions; ///< by game, player and turn
};

/// Audits each pair of one player's consecutive turns, whatever their files are called, with two turns in
/// memory for each core. An InputError if there is no turn that can be read.
ArchiveAudit audit_archive(const FileTree& archive, const ArchiveOptions& options);

} // namespace warpline
