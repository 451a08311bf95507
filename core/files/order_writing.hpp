#pragma once

#include "files/classic/folder_copy.hpp"
#include "files/replacement.hpp"
#include "plans/checklist.hpp"

// The only way in which Warpline changes a game.
namespace warpline {

/// Clears up after a writing that was cut off, and says what it did, if anything. Call it before the game is
/// read.
std::optional<std::string> repair_orders(const GameSource& source, const StepWatcher& watcher = {});

/// A plan's orders as new files, checked in every way and not yet on the disk.
class OrderWriting {
public:
    /// `game` is the one that the plan fits, as it was read. An InputError with the reason for a refusal.
    OrderWriting(const Game& game, const Plan& plan);

    const Checklist& checklist() const { return list_; }
    /// Those that `write` replaces or creates. None if the game has the orders already.
    std::vector<std::filesystem::path> files() const;
    /// What the player has to know or do.
    const Warnings& notes() const { return notes_; }

    /// Backs up the old files and replaces them. An InputError leaves them as they were.
    Replaced write(const StepWatcher& watcher = {}) const;

private:
    void check_read_back(const FileSet& new_files) const;

    FolderCopy copy_;
    ClassicGame classic_;
    Checklist list_;
    FileSet new_files_; ///< by their names on the disk
    Warnings notes_;
};

} // namespace warpline
