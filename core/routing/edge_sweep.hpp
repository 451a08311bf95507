#pragma once

#include "routing/corridor.hpp"

namespace warpline::routing {

inline constexpr int longest_corridor = 8'000;

/// A place that a ship may have come by: the start, or a planet whose well has caught it.
struct WellCells {
    Cell at;
    float from_start = 0;
    std::vector<Cell> entrances;
};

/// Works out one edge of a corridor after another. Each thread has its own.
class EdgeSweep {
public:
    /// No edge has a row farther out than `widest`.
    EdgeSweep(const RowSteps& steps, std::span<const WellCells> wells, int widest);

    /// Begins an edge within these rows, for a ship that has flown no more than `covered`.
    void begin(int first_row, int last_row, float covered);

    void add_cells(std::span<const Cell> cells);
    void add_edge(const Edge& edge);

    /// Adds the cells from which a hop of `option` gets to `goal`.
    void step_back(const Edge& goal, const RowSteps::Choice& option);

    /// What was added, as far as the ship can get there.
    Edge finish();

    /// In nodes, since the last call.
    std::int64_t take_work();

private:
    float from_start(Cell cell) const;
    Coordinate& row(int number) { return rows_[number + widest_]; }

    const RowSteps& steps_;
    std::span<const WellCells> wells_;
    int widest_;
    std::vector<Coordinate> rows_;
    std::vector<const WellCells*> passed_;
    int first_row_ = 0;
    int last_row_ = 0;
    float covered_ = 0;
    std::int64_t blocks_ = 0;
    std::int64_t roots_ = 0;
};

} // namespace warpline::routing
