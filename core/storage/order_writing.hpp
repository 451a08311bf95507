#pragma once

#include "plans/checklist.hpp"
#include "storage/folder_copy.hpp"
#include "storage/replacement.hpp"

// The only way in which Warpline changes a game.
namespace warpline {

/// Clears up after a writing that was cut off, and says what it did, if anything. Call it before the game is
/// read.
std::optional<std::string> repair_orders(const GameSource& source, const StepWatcher& watcher = {});

/// An InputError if orders can never be written into this game, whatever they are.
const GameSource& writable_source(const Game& game, const Plan& plan);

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

/// Puts back the files from before the player's last writing in this turn. An InputError if there is none, or
/// if they have changed since.
Replaced undo_orders(const Game& game, const Plan& plan, const StepWatcher& watcher = {});

/// The plan for the game as an undo has left it: its orders are to be entered again, and only those that
/// overruled the player's are a conflict.
Plan as_after_undo(Plan plan);

/// For each file that a client saved during the last step of a writing.
Warnings notes_on(const Replaced& replaced);

} // namespace warpline
