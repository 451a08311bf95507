#include "solvers/spread.hpp"

#include "distance/isqrt.hpp"

// A run of starts and a run of steps give a run of ends, so the work goes by pairs of runs. Of the paths to
// one end, those that touch a zone are neighbours: all do if the westernmost and the easternmost do.
namespace warpline {
namespace {

/// As `touches` allows.
constexpr double rim_tolerance = 1e-9;

/// The least x of the run that `holds` for, which it then does for all greater ones; or one past the run.
template <typename Holds>
int first_that(CellRun run, const Holds& holds) {
    while (run.low <= run.high) {
        const int middle = run.low + (run.high - run.low) / 2;
        if (holds(middle)) {
            run.high = middle - 1;
        } else {
            run.low = middle + 1;
        }
    }
    return run.low;
}

/// The paths from one row to another.
class Strip {
public:
    /// Keeps the zones that reach in between the rows.
    void lay(int from_y, int to_y, std::span<const Zone> zones) {
        from_y_ = from_y;
        to_y_ = to_y;
        zones_.clear();
        for (const Zone& zone : zones) {
            if (std::abs(nearest_row(zone) - zone.centre.y) <= zone.radius + rim_tolerance) {
                zones_.push_back(&zone);
            }
        }
    }

    void add_ends(CellRow& row, CellRun starts, CellRun steps) {
        const CellRun ends{starts.low + steps.low, starts.high + steps.high};
        if (row.covers(ends)) {
            return;
        }
        if (zones_.empty()) {
            row.add(ends);
        } else {
            add_clear_ends(row, starts, steps, ends);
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

    /// The ends to which every path touches the zone. `low` is above `high` if there are none.
    CellRun shadow_of(const Zone& zone, CellRun starts, CellRun steps, CellRun ends) const {
        const auto cannot_pass_west = [&](int x) {
            return side_of(zone, std::max(starts.low, x - steps.high), x) != Side::West;
        };
        const auto can_pass_east = [&](int x) {
            return side_of(zone, std::min(starts.high, x - steps.low), x) == Side::East;
        };
        const int low = first_that(ends, cannot_pass_west);
        const bool is_empty = low > ends.high || can_pass_east(low);
        return {low, (is_empty ? low : first_that({low, ends.high}, can_pass_east)) - 1};
    }

    void add_clear_ends(CellRow& row, CellRun starts, CellRun steps, CellRun ends) {
        shadows_.clear();
        for (const Zone* zone : zones_) {
            if (side_of(*zone, starts.high, ends.high) == Side::West ||
                side_of(*zone, starts.low, ends.low) == Side::East) {
                continue;
            }
            if (!shadows_.empty() && starts.low < starts.high) {
                // Two zones can bar between them what neither does alone.
                const int middle = starts.low + (starts.high - starts.low) / 2;
                add_ends(row, {starts.low, middle}, steps);
                add_ends(row, {middle + 1, starts.high}, steps);
                return;
            }
            shadows_.push_back(shadow_of(*zone, starts, steps, ends));
        }
        std::sort(shadows_.begin(), shadows_.end(), [](CellRun a, CellRun b) { return a.low < b.low; });
        shadows_.push_back({ends.high + 1, ends.high + 1});
        for (const CellRun shadow : shadows_) {
            if (ends.low < shadow.low) {
                row.add({ends.low, shadow.low - 1});
            }
            ends.low = std::max(ends.low, shadow.high + 1);
        }
    }

    Space flat_{{}, std::nullopt, {}};
    int from_y_ = 0;
    int to_y_ = 0;
    std::vector<const Zone*> zones_;
    std::vector<CellRun> shadows_;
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

} // namespace

CellSet spread(const Space& space, const CellSet& from, const CellSet& steps, std::span<const Zone> zones) {
    const std::vector<Zone> near = zones_in_the_way(space, from, steps.last_row(), zones);
    CellSet cores;
    for (const Zone& zone : near) {
        cores.add(CellSet::disc(zone.centre, static_cast<std::int64_t>(zone.radius * zone.radius)));
    }
    // With the cores counted in for now, most runs of ends are soon known to hold nothing new.
    CellSet ends = cores;
    Strip strip;
    for (int y = from.first_row(); y <= from.last_row(); ++y) {
        const std::span<const CellRun> starts = from.row(y).runs();
        for (int dy = steps.first_row(); dy <= steps.last_row() && !starts.empty(); ++dy) {
            strip.lay(y, y + dy, near);
            CellRow& row = ends.row_to_change(y + dy);
            for (const CellRun step : steps.row(dy).runs()) {
                for (const CellRun start : starts) {
                    strip.add_ends(row, start, step);
                }
            }
        }
    }
    return folded_into(space, near.empty() ? std::move(ends) : ends.without(cores));
}

} // namespace warpline
