#include "solvers/spread.hpp"
#include "support/dice.hpp"
#include "support/printing.hpp"

#include <set>

#include <gtest/gtest.h>

namespace warpline::testing {
namespace {

std::set<Position> listed(const CellSet& cells) {
    const std::vector<Position> all = cells.cells();
    EXPECT_EQ(std::set(all.begin(), all.end()).size(), all.size()) << "runs overlap";
    return {all.begin(), all.end()};
}

/// Discs and single cells, with holes.
CellSet ragged_cells(Dice& dice, int extent) {
    CellSet cells;
    CellSet holes;
    for (int i = 0; i < 4; ++i) {
        cells.add(CellSet::disc(Position{} + dice.offset(extent), dice.between(0, 30)));
        cells.add(Position{} + dice.offset(extent));
        holes.add(CellSet::square(Position{} + dice.offset(extent), dice.between(0, 2)));
    }
    return cells.without(holes);
}

TEST(CellSets, CombineAsSetsOfSingleCellsDo) {
    Dice dice(71);
    for (int i = 0; i < 200; ++i) {
        const CellSet a = ragged_cells(dice, 12);
        const CellSet b = ragged_cells(dice, 20);
        const std::set<Position> of_b = listed(b);
        std::set<Position> either = of_b;
        std::set<Position> both;
        std::set<Position> only_a;
        for (const Position at : listed(a)) {
            either.insert(at);
            (of_b.contains(at) ? both : only_a).insert(at);
            ASSERT_EQ(b.contains(at), of_b.contains(at));
        }
        CellSet sum = a;
        sum.add(b);
        ASSERT_EQ(listed(sum), either) << "case " << i;
        ASSERT_EQ(listed(a.within(b)), both) << "case " << i;
        ASSERT_EQ(listed(a.without(b)), only_a) << "case " << i;
        ASSERT_EQ(a.meets(b), !both.empty()) << "case " << i;
    }
}

TEST(Spread, EqualsTryingEveryStepFromEveryCell) {
    Dice dice(72);
    for (int i = 0; i < 100; ++i) {
        const Space space({}, i % 3 == 0 ? std::optional(WrapRectangle{{-10, -12}, {60, 58}}) : std::nullopt,
                          {});
        const CellSet from = folded_into(space, ragged_cells(dice, 10));
        // A disc as for a flight, or a ring as for a jump.
        const CellSet steps =
            CellSet::disc({}, dice.between(100, 200)).without(CellSet::disc({}, dice.one_in(2) ? -1 : 80));
        std::vector<Zone> zones(dice.between(0, 4));
        for (Zone& zone : zones) {
            zone = {.centre = space.fold(Position{} + dice.offset(18)), .radius = dice.between(0, 12) / 2.0};
        }
        std::set<Position> expected;
        const std::vector<Position> each_step = steps.cells();
        for (const Position start : from.cells()) {
            for (const Position step : each_step) {
                const Path path{start, step - Position{}};
                if (std::none_of(zones.begin(), zones.end(),
                                 [&](const Zone& zone) { return runs_into(space, zone, path, false); })) {
                    expected.insert(space.fold(start + path.step));
                }
            }
        }
        ASSERT_EQ(listed(spread(space, from, steps, zones)), expected) << "case " << i;
    }
}

} // namespace
} // namespace warpline::testing
