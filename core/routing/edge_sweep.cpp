#include "routing/edge_sweep.hpp"

#include "routing/budget.hpp"

#include <cstring>

namespace warpline::routing {
namespace {

constexpr Coordinate no_cell = 20'000;
constexpr float out_of_reach = std::numeric_limits<float>::infinity();
constexpr int block = RowSteps::rows_at_once;

/// Lowers a block of rows to the cells from which the profile's steps get to `goals`. For each next goal the
/// profile starts one entry earlier. This is the innermost loop of a proof, written for the vectoriser.
void lower_block(Coordinate* rows, const Coordinate* goals, int count, const Coordinate* profile) {
    constexpr int lanes = 8;
    using Lanes = std::array<Coordinate, lanes>;
    const auto lower = [](Lanes& least, Coordinate goal, const Coordinate* steps) {
        for (int i = 0; i < lanes; ++i) {
            least[i] = std::min(least[i], static_cast<Coordinate>(goal - steps[i]));
        }
    };
    std::array<Lanes, block / lanes> least{};
    std::memcpy(least.data(), rows, sizeof least);
    for (int goal = 0; goal < count; ++goal, --profile) {
        lower(least[0], goals[goal], profile);
        lower(least[1], goals[goal], profile + lanes);
        lower(least[2], goals[goal], profile + 2 * lanes);
        lower(least[3], goals[goal], profile + 3 * lanes);
    }
    std::memcpy(rows, least.data(), sizeof least);
}

} // namespace

EdgeSweep::EdgeSweep(const RowSteps& steps, std::span<const WellCells> wells, int widest)
    : steps_(steps), wells_(wells), widest_(widest), rows_(2 * widest + 1 + block) {}

void EdgeSweep::begin(int first_row, int last_row, float covered) {
    first_row_ = std::clamp(first_row, -widest_, widest_);
    last_row_ = std::clamp(last_row, first_row_, widest_);
    covered_ = covered;
    std::fill_n(&row(first_row_), last_row_ - first_row_ + block, no_cell);
    passed_.clear();
    for (const WellCells& well : wells_) {
        if (well.from_start <= covered) {
            passed_.push_back(&well);
        }
    }
}

void EdgeSweep::add_cells(std::span<const Cell> cells) {
    for (const Cell cell : cells) {
        if (cell.row >= first_row_ && cell.row <= last_row_) {
            row(cell.row) = std::min(row(cell.row), static_cast<Coordinate>(cell.along));
        }
    }
}

void EdgeSweep::add_edge(const Edge& edge) {
    for (int i = 0; i < std::ssize(edge.along); ++i) {
        add_cells({{{edge.along[i], edge.first_row + i}}});
    }
}

void EdgeSweep::step_back(const Edge& goal, const RowSteps::Choice& option) {
    const float within = covered_ + option.longest;
    if (goal.nearest > within) {
        return;
    }
    const auto is_within = [&](float flown) { return flown <= within; };
    const std::vector<float>& flown = goal.from_start;
    const int low = goal.first_row +
                    static_cast<int>(std::find_if(flown.begin(), flown.end(), is_within) - flown.begin());
    const int high = goal.first_row +
                     static_cast<int>(flown.rend() - std::find_if(flown.rbegin(), flown.rend(), is_within)) -
                     1;
    const int side = std::min(steps_.radius(), static_cast<int>(option.longest));
    blocks_ += std::ssize(flown) / 4 + 4;
    for (int first = std::max(first_row_, low - side); first <= std::min(last_row_, high + side);
         first += block) {
        const int from = std::max(low, first - side);
        const int count = std::min(high, first + block - 1 + side) - from + 1;
        lower_block(&row(first), &goal.along[from - goal.first_row], count,
                    &(*option.profile)[steps_.index_of(from - first)]);
        blocks_ += count + 2;
    }
}

/// The least that is flown to this cell, or to one beyond it in its row.
float EdgeSweep::from_start(Cell cell) const {
    float least = out_of_reach;
    for (const WellCells* well : passed_) {
        const auto along = static_cast<float>(std::max(0, cell.along - well->at.along));
        const auto across = static_cast<float>(cell.row - well->at.row);
        least = std::min(least, well->from_start + std::sqrt(along * along + across * across));
    }
    return least;
}

Edge EdgeSweep::finish() {
    Edge edge{.nearest = out_of_reach};
    std::size_t length = 0;
    for (int number = first_row_; number <= last_row_; ++number) {
        const Coordinate along = row(number);
        const float flown = along > longest_corridor ? out_of_reach : from_start({along, number});
        roots_ += along > longest_corridor ? 0 : std::ssize(passed_) + 1;
        if (flown > covered_) {
            continue;
        }
        if (length == 0) {
            edge.first_row = number;
            edge.along.reserve(last_row_ - number + 1);
            edge.from_start.reserve(last_row_ - number + 1);
        }
        length = number - edge.first_row + 1;
        edge.along.resize(length, no_cell);
        edge.from_start.resize(length, out_of_reach);
        edge.along.back() = std::max<Coordinate>(along, -longest_corridor);
        edge.from_start.back() = flown;
        edge.nearest = std::min(edge.nearest, flown);
    }
    return edge;
}

std::int64_t EdgeSweep::take_work() {
    return std::exchange(blocks_, 0) / budget::blocks_per_node +
           std::exchange(roots_, 0) / budget::roots_per_node;
}

} // namespace warpline::routing
