#include "base/error.hpp"
#include "disk/disk.hpp"
#include "distance/emulation.hpp"
#include "distance/table.hpp"
#include "support/printing.hpp"
#include "support/samples.hpp"

#include <random>

namespace warpline {
namespace {

DistanceTable generated_table() {
    return DistanceTable::compute(distance_function(Arithmetic::Emulated));
}

TEST(Isqrt, IsRightOnBothSidesOfASquareOfAnySize) {
    std::mt19937_64 random(1);
    for (int i = 0; i < 100'000; ++i) {
        const std::uint64_t root = std::max<std::uint64_t>(1, random() >> (32 + i % 32));
        ASSERT_EQ(isqrt(root * root - 1), root - 1);
        ASSERT_EQ(isqrt(root * root), root);
        ASSERT_EQ(isqrt(root * root + 2 * root), root);
    }
    EXPECT_EQ(isqrt(0), 0U);
    EXPECT_EQ(isqrt((std::uint64_t{1} << 52) - 1), (1U << 26) - 1);
    EXPECT_EQ(isqrt(UINT64_MAX), UINT32_MAX);
}

TEST(Emulation, SquaresHaveTheDocumentedBits) {
    EXPECT_EQ(emulated_square(3), (ExtendedFloat{0x8fffffffffffffff, -60}));
    EXPECT_EQ(emulated_square(5), (ExtendedFloat{0xc800000000000000, -59}));
    EXPECT_EQ(emulated_square(23), (ExtendedFloat{0x843ffffffffffffe, -54}));
    EXPECT_EQ(emulated_square(105), (ExtendedFloat{0xac44000000000003, -50}));
}

TEST(DistanceTable, CommittedFileIsWhatTheEmulationGenerates) {
    const DistanceTable generated = generated_table();
    EXPECT_TRUE(read_file(WARPLINE_SOURCE_DIR "/tables/disttabl.dat") == generated.pack())
        << "stale: run `tools/run table generate -o tables/disttabl.dat`";
    EXPECT_TRUE(DistanceTable::built_in() == generated);
}

TEST(DistanceTable, EqualsTheRecordedFile) {
    SKIP_WITHOUT_SAMPLES();
    EXPECT_TRUE(generated_table().pack() == read_file(testing::sample("reference/DISTTABL.DAT")));
}

TEST(DistanceTable, DiffersFromIsqrtOnlyByOneLessAtWholeRoots) {
    const auto anomalies = differences(DistanceTable::built_in(), DistanceTable::compute(exact_distance));
    EXPECT_EQ(anomalies.size(), 158U);
    for (const CellDifference& anomaly : anomalies) {
        EXPECT_EQ(anomaly.first.value, anomaly.second.value - 1);
        EXPECT_EQ(squared_length(anomaly.cell), anomaly.second.value * anomaly.second.value);
    }
}

TEST(DistanceTable, AnswersForAnyOffset) {
    const std::pair<Offset, int> cases[] = {{{3, 0}, 2}, {{0, -3}, 2}, {{-16, 63}, 64},     {{30, 40}, 50},
                                            {{9, 0}, 9}, {{0, 0}, 0},  {{3000, 4000}, 5000}};
    for (const auto& [offset, distance] : cases) {
        EXPECT_EQ(DistanceTable::built_in().distance(offset).value, distance);
    }
    EXPECT_EQ(DistanceTable::built_in().distance({168, 0}),
              distance_function(Arithmetic::Emulated)({168, 0}));
}

TEST(DistanceTable, RefusesAShortFileAndIgnoresExtraBytes) {
    const std::string bytes = DistanceTable::built_in().pack();
    EXPECT_THROW(DistanceTable::unpack(bytes.substr(1), "short"), InputError);
    EXPECT_TRUE(DistanceTable::unpack(bytes + "\x1A", "long") == DistanceTable::built_in());
}

TEST(X87, StaysWithinOneOfTheExactRootWhateverTheVendor) {
    if (!is_available(Arithmetic::X87)) {
        EXPECT_THROW(distance_function(Arithmetic::X87), InputError);
        return;
    }
    const DistanceTable hardware = DistanceTable::compute(distance_function(Arithmetic::X87));
    for (const CellDifference& cell : differences(hardware, DistanceTable::compute(exact_distance))) {
        EXPECT_EQ(cell.first.value, cell.second.value - 1);
    }
}

} // namespace
} // namespace warpline
