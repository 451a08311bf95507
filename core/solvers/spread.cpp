#include "solvers/spread.hpp"

#include <bit>
#include <numeric>

// A run of starts and a run of steps give a run of ends, so the work goes by pairs of runs. Of the paths to
// one end, those that touch a zone are neighbours: all do if the westernmost and the easternmost do.
namespace warpline {
namespace {

/// As `touches` allows.
constexpr double rim_tolerance = 1e-9;

int middle_of(CellRun run) {
    return run.low + (run.high - run.low) / 2;
}

/// The least x of the run that `holds` for, which it then does for all greater ones; or one past the run.
template <typename Holds>
int first_that(CellRun run, const Holds& holds) {
    while (run.low <= run.high) {
        const int middle = middle_of(run);
        if (holds(middle)) {
            run.high = middle - 1;
        } else {
            run.low = middle + 1;
        }
    }
    return run.low;
}

/// The paths from a run of starts in one row, by a run of steps, to another row.
class Sheaf {
public:
    Sheaf(const Space& flat, int from_y, int to_y, CellRun starts, CellRun steps)
        : flat_(flat), from_y_(from_y), to_y_(to_y), starts_(starts), steps_(steps) {}

    void add_ends(CellRow& row, std::span<const Zone> zones) const {
        CellRun rest{starts_.low + steps_.low, starts_.high + steps_.high};
        while (const std::optional<CellRun> gap = row.first_gap_in(rest)) {
            add_clear_ends(row, zones, *gap);
            rest.low = gap->high + 1;
        }
    }

private:
    enum class Side { West, Through, East };

    int nearest_row(const Zone& zone) const {
        return std::clamp(zone.centre.y, std::min(from_y_, to_y_), std::max(from_y_, to_y_));
    }

    Side side_of(const Zone& zone, int from_x, int to_x) const {
        if (std::max(from_x, to_x) < zone.centre.x - zone.radius - 1) {
            return Side::West;
        }
        if (std::min(from_x, to_x) > zone.centre.x + zone.radius + 1) {
            return Side::East;
        }
        const Offset step{to_x - from_x, to_y_ - from_y_};
        if (touches(flat_, {{from_x, from_y_}, step}, zone.centre, zone.radius)) {
            return Side::Through;
        }
        const double share = step.dy == 0 ? 0 : 1.0 * (nearest_row(zone) - from_y_) / step.dy;
        return from_x + share * step.dx < zone.centre.x ? Side::West : Side::East;
    }

    Side westernmost_to(const Zone& zone, int x) const {
        return side_of(zone, std::max(starts_.low, x - steps_.high), x);
    }
    Side easternmost_to(const Zone& zone, int x) const {
        return side_of(zone, std::min(starts_.high, x - steps_.low), x);
    }

    void add_clear_ends(CellRow& row, std::span<const Zone> zones, CellRun ends) const {
        const Zone* in_the_way = nullptr;
        bool are_several = false;
        for (const Zone& zone : zones) {
            if (std::abs(nearest_row(zone) - zone.centre.y) > zone.radius + rim_tolerance) {
                continue;
            }
            const Side west = westernmost_to(zone, ends.low);
            const Side east = west == Side::East ? west : easternmost_to(zone, ends.high);
            if (west == Side::Through && east == Side::Through) {
                return;
            }
            if (west != Side::East && east != Side::West) {
                are_several = in_the_way != nullptr;
                in_the_way = &zone;
            }
        }
        if (in_the_way == nullptr) {
            row.add(ends);
        } else if (are_several) {
            add_by_halves(row, zones, ends);
        } else {
            add_beside_shadow(row, *in_the_way, ends);
        }
    }

    void add_beside_shadow(CellRow& row, const Zone& zone, CellRun ends) const {
        const int shadow = first_that(ends, [&](int x) { return westernmost_to(zone, x) != Side::West; });
        const int beyond =
            first_that({shadow, ends.high}, [&](int x) { return easternmost_to(zone, x) == Side::East; });
        for (const CellRun clear : {CellRun{ends.low, shadow - 1}, CellRun{beyond, ends.high}}) {
            if (clear.low <= clear.high) {
                row.add(clear);
            }
        }
    }

    /// Two zones can bar between them what neither does alone. A single path needs no more halving: a zone
    /// that is in its way bars it.
    void add_by_halves(CellRow& row, std::span<const Zone> zones, CellRun ends) const {
        if (ends.low < ends.high) {
            add_clear_ends(row, zones, {ends.low, middle_of(ends)});
            add_clear_ends(row, zones, {middle_of(ends) + 1, ends.high});
            return;
        }
        const CellRun used{std::max(starts_.low, ends.low - steps_.high),
                           std::min(starts_.high, ends.low - steps_.low)};
        for (const CellRun half :
             {CellRun{used.low, middle_of(used)}, CellRun{middle_of(used) + 1, used.high}}) {
            if (!row.covers(ends)) {
                Sheaf(flat_, from_y_, to_y_, half, steps_).add_clear_ends(row, zones, ends);
            }
        }
    }

    const Space& flat_;
    int from_y_;
    int to_y_;
    CellRun starts_;
    CellRun steps_;
};

/// With their copies beyond the seams.
std::vector<Zone> zones_in_the_way(const Space& space, const CellSet& from, int longest_step,
                                   std::span<const Zone> zones) {
    const std::optional<WrapRectangle>& wrap = space.wrap();
    std::vector<Zone> near;
    for (Zone zone : zones) {
        if (wrap && std::min(wrap->width(), wrap->height()) <= longest_step + 2 * zone.radius + 2) {
            continue;
        }
        const int margin = longest_step + static_cast<int>(zone.radius) + 1;
        for (const Position image : images(space.fold(zone.centre), wrap)) {
            zone.centre = image;
            for (int y = std::max(from.first_row(), image.y - margin);
                 y <= std::min(from.last_row(), image.y + margin); ++y) {
                if (from.row(y).meets({image.x - margin, image.x + margin})) {
                    near.push_back(zone);
                    break;
                }
            }
        }
    }
    return near;
}

/// In this order a few rows of steps give nearly all ends, and the others are seen at a glance to add none.
std::vector<int> coarse_to_fine(int first, int last) {
    std::vector<int> rows(last - first + 1);
    std::iota(rows.begin(), rows.end(), first);
    std::stable_sort(rows.begin(), rows.end(), [](int a, int b) {
        return std::countr_zero(static_cast<unsigned>(a)) > std::countr_zero(static_cast<unsigned>(b));
    });
    return rows;
}

} // namespace

CellSet spread(const Space& space, const CellSet& from, const CellSet& steps, std::span<const Zone> zones) {
    if (from.empty() || steps.empty()) {
        return {};
    }
    const std::vector<Zone> near = zones_in_the_way(space, from, steps.last_row(), zones);
    CellSet cores;
    for (const Zone& zone : near) {
        cores.add(CellSet::disc(zone.centre, static_cast<std::int64_t>(zone.radius * zone.radius)));
    }
    const Space flat({}, std::nullopt, {});
    const std::vector<int> step_rows = coarse_to_fine(steps.first_row(), steps.last_row());
    CellSet ends;
    for (int y = from.first_row() + steps.first_row(); y <= from.last_row() + steps.last_row(); ++y) {
        // With the cores counted in for now, most runs of ends are soon known to hold nothing new.
        CellRow& row = ends.row_to_change(y) = cores.row(y);
        for (const int dy : step_rows) {
            const std::span<const CellRun> starts = from.row(y - dy).runs();
            const std::span<const CellRun> runs = steps.row(dy).runs();
            if (starts.empty() || runs.empty() ||
                row.covers({starts.front().low + runs.front().low, starts.back().high + runs.back().high})) {
                continue;
            }
            for (const CellRun step : runs) {
                for (const CellRun start : starts) {
                    if (!row.covers({start.low + step.low, start.high + step.high})) {
                        Sheaf(flat, y - dy, y, start, step).add_ends(row, near);
                    }
                }
            }
        }
    }
    return folded_into(space, near.empty() ? std::move(ends) : ends.without(cores));
}

} // namespace warpline
