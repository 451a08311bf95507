#include "solvers/cell_set.hpp"

#include "distance/isqrt.hpp"

namespace warpline {

std::optional<CellRun> CellRow::first_gap_in(CellRun run) const {
    auto next = first_up_to(run.low);
    if (next != runs_.end() && next->low <= run.low) {
        run.low = next++->high + 1;
    }
    run.high = next != runs_.end() ? std::min(run.high, next->low - 1) : run.high;
    return run.low <= run.high ? std::optional(run) : std::nullopt;
}

void CellRow::add(CellRun run) {
    const auto first = runs_.begin() + (first_up_to(run.low - 1) - runs_.cbegin());
    const auto end =
        std::find_if(first, runs_.end(), [&](CellRun other) { return other.low > run.high + 1; });
    if (first == end) {
        runs_.insert(first, run);
        return;
    }
    *first = {std::min(run.low, first->low), std::max(run.high, std::prev(end)->high)};
    runs_.erase(first + 1, end);
}

CellSet CellSet::disc(Position centre, std::int64_t most_q) {
    CellSet cells;
    const int radius = most_q < 0 ? -1 : static_cast<int>(isqrt(most_q));
    for (int dy = -radius; dy <= radius; ++dy) {
        const int half = static_cast<int>(isqrt(most_q - squared_length({0, dy})));
        cells.add(centre.y + dy, {centre.x - half, centre.x + half});
    }
    return cells;
}

CellSet CellSet::square(Position centre, int to_each_side) {
    CellSet cells;
    for (int y = centre.y - to_each_side; y <= centre.y + to_each_side; ++y) {
        cells.add(y, {centre.x - to_each_side, centre.x + to_each_side});
    }
    return cells;
}

bool CellSet::empty() const {
    return std::all_of(rows_.begin(), rows_.end(), [](const CellRow& each) { return each.runs().empty(); });
}

bool CellSet::meets(const CellSet& other) const {
    for (int y = std::max(first_row_, other.first_row_); y <= std::min(last_row(), other.last_row()); ++y) {
        const auto runs = other.row(y).runs();
        if (std::any_of(runs.begin(), runs.end(), [&](CellRun run) { return row(y).meets(run); })) {
            return true;
        }
    }
    return false;
}

std::vector<Position> CellSet::cells() const {
    std::vector<Position> all;
    each_run([&](int y, CellRun run) {
        for (int x = run.low; x <= run.high; ++x) {
            all.push_back({x, y});
        }
    });
    return all;
}

void CellSet::add(const CellSet& other) {
    if (rows_.empty()) {
        *this = other;
    } else {
        other.each_run([this](int y, CellRun run) { add(y, run); });
    }
}

CellRow& CellSet::row_to_change(int y) {
    if (rows_.empty()) {
        first_row_ = y;
    }
    if (y < first_row_) {
        rows_.insert(rows_.begin(), first_row_ - y, {});
        first_row_ = y;
    } else if (y > last_row()) {
        rows_.resize(y - first_row_ + 1);
    }
    return rows_[y - first_row_];
}

CellSet CellSet::without(const CellSet& other) const {
    CellSet rest;
    each_run([&](int y, CellRun run) {
        while (const std::optional<CellRun> gap = other.row(y).first_gap_in(run)) {
            rest.add(y, *gap);
            run.low = gap->high + 1;
        }
    });
    return rest;
}

CellSet CellSet::within(const CellSet& other) const {
    CellSet common;
    each_run([&](int y, CellRun run) {
        for (const CellRun kept : other.row(y).runs()) {
            if (kept.low <= run.high && run.low <= kept.high) {
                common.add(y, {std::max(run.low, kept.low), std::min(run.high, kept.high)});
            }
        }
    });
    return common;
}

CellSet folded_into(const Space& space, CellSet cells) {
    const std::optional<WrapRectangle>& wrap = space.wrap();
    if (!wrap) {
        return cells;
    }
    CellSet inside;
    cells.each_run([&](int y, CellRun run) {
        const Position start = space.fold({run.low, y});
        const int end = start.x + std::min(run.high - run.low, wrap->width() - 1);
        inside.add(start.y, {start.x, std::min(end, wrap->high.x - 1)});
        if (end >= wrap->high.x) {
            inside.add(start.y, {wrap->low.x, end - wrap->width()});
        }
    });
    return inside;
}

} // namespace warpline
