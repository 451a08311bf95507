#pragma once

#include "turn/space.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

namespace warpline {

/// Neighbouring cells of one row. Both ends are included.
struct CellRun {
    int low = 0;
    int high = 0;
};

/// Runs from west to east, with a gap between any two.
class CellRow {
public:
    std::span<const CellRun> runs() const { return runs_; }

    bool covers(CellRun run) const {
        const auto found = first_up_to(run.high);
        return found != runs_.end() && found->low <= run.low;
    }
    bool meets(CellRun run) const {
        const auto found = first_up_to(run.low);
        return found != runs_.end() && found->low <= run.high;
    }
    /// The first cells of `run` that the row lacks.
    std::optional<CellRun> first_gap_in(CellRun run) const;
    void add(CellRun run);

private:
    std::vector<CellRun>::const_iterator first_up_to(int x) const {
        // Most rows have one run or two, for which this is far quicker than the library's searches.
        auto found = runs_.begin();
        while (found != runs_.end() && found->high < x) {
            ++found;
        }
        return found;
    }

    std::vector<CellRun> runs_;
};

/// Any number of cells, at a cost that grows with their outline and not with their area.
class CellSet {
public:
    CellSet() = default;
    explicit CellSet(Position only) { add(only); }

    /// The cells whose squared distance from `centre` is at most `most_q`.
    static CellSet disc(Position centre, std::int64_t most_q);
    static CellSet square(Position centre, int to_each_side);

    /// No cell lies below the one or above the other.
    int first_row() const { return first_row_; }
    int last_row() const { return first_row_ + static_cast<int>(rows_.size()) - 1; }
    const CellRow& row(int y) const {
        return y >= first_row_ && y <= last_row() ? rows_[y - first_row_] : no_row;
    }

    bool empty() const;
    bool contains(Position at) const { return row(at.y).covers({at.x, at.x}); }
    bool meets(const CellSet& other) const;
    std::vector<Position> cells() const;

    /// Calls `visit(y, run)` from south to north.
    template <typename Visit>
    void each_run(const Visit& visit) const {
        for (int y = first_row_; y <= last_row(); ++y) {
            for (const CellRun run : row(y).runs()) {
                visit(y, run);
            }
        }
    }

    void add(int y, CellRun run) { row_to_change(y).add(run); }
    void add(Position at) { add(at.y, {at.x, at.x}); }
    void add(const CellSet& other);
    CellRow& row_to_change(int y);

    CellSet without(const CellSet& other) const;
    CellSet within(const CellSet& other) const;

private:
    inline static const CellRow no_row;

    int first_row_ = 0;
    std::vector<CellRow> rows_;
};

/// The same places inside the map.
CellSet folded_into(const Space& space, CellSet cells);

} // namespace warpline
