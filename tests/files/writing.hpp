#pragma once

#include "reading.hpp"
#include "storage/order_writing.hpp"
#include "storage/plan_opening.hpp"
#include "support/turn_files.hpp"

namespace warpline::testing {

using ShipEdits = std::map<int, ShipEdit>;

/// A game on the disk, to write orders into.
class GameOnDisk {
public:
    explicit GameOnDisk(const FileSet& files) { write_files(path(), files); }

    const std::filesystem::path& path() const { return scratch_.path(); }
    FileSet files() const { return files_in(path()); }

    FittedPlan open(const ShipEdits& edits, const std::string& named = "") const {
        FittedPlan fitted = load_with_game(plan_at(named.empty() ? path() : path() / named));
        fitted.plan.ships = edits;
        return fitted;
    }

    OrderWriting prepare(const ShipEdits& edits, const std::string& named = "") const {
        const FittedPlan fitted = open(edits, named);
        return {fitted.game, fitted.plan};
    }

    Replaced undo(const StepWatcher& watcher = {}) const {
        const FittedPlan fitted = open({});
        return undo_orders(fitted.game, fitted.plan, watcher);
    }

private:
    ScratchFolder scratch_;
};

/// Ship 1 of the small game takes 50 kt from its planet.
inline const ShipEdits refuelling{{1, {.numbers = {{"fuel", 150}, {"warp", 4}}}}};

} // namespace warpline::testing
