#pragma once

#include "distance/isqrt.hpp"

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace warpline {

/// HOST's distances for dx 0..167 and dy 1..168: the contents of disttabl.dat, a format by Stefan Reuther.
class DistanceTable {
public:
    static constexpr int side = 168;
    static constexpr std::size_t file_size = side * side / 8;

    /// The generated table that is compiled in.
    static const DistanceTable& built_in();

    /// Reads a file's bytes. An InputError, starting with `source`, if there are too few.
    static DistanceTable unpack(std::string_view bytes, std::string_view source);

    /// Asks `distance` for every cell.
    static DistanceTable compute(const std::function<LightYears(Offset)>& distance);

    std::string pack() const;

    /// Any offset: signs are dropped, and beyond the table the distance is exact.
    LightYears distance(Offset offset) const {
        const auto dx = static_cast<unsigned>(std::abs(offset.dx));
        const auto dy = static_cast<unsigned>(std::abs(offset.dy));
        return dx < side && dy <= side ? LightYears{cells_[dy][dx]} : distance_beyond(offset);
    }

    bool operator==(const DistanceTable&) const = default;

private:
    DistanceTable() = default;
    LightYears distance_beyond(Offset offset) const;
    void mirror_axis();

    std::array<std::array<std::uint16_t, side>, side + 1> cells_{};
};

struct CellDifference {
    Offset cell;
    LightYears first;
    LightYears second;
};

/// The stored cells in which two tables differ, row by row.
std::vector<CellDifference> differences(const DistanceTable& first, const DistanceTable& second);

} // namespace warpline
