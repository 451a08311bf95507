#include "distance/table.hpp"

#include "base/error.hpp"

namespace warpline {
namespace {

/// A set bit says that the cell is one more than its left neighbour.
std::size_t bit_number(int dx, int dy) {
    return static_cast<std::size_t>(dy - 1) * DistanceTable::side + dx;
}

} // namespace

const DistanceTable& DistanceTable::built_in() {
    using namespace std::string_view_literals;
    static const DistanceTable table = unpack(
#include "embedded/disttabl.dat.inc"
        , "built-in table");
    return table;
}

DistanceTable DistanceTable::unpack(std::string_view bytes, std::string_view source) {
    if (bytes.size() < file_size) {
        reject("{}: a distance table has {} bytes, but this has only {}", source, file_size, bytes.size());
    }
    DistanceTable table;
    for (int dy = 1; dy <= side; ++dy) {
        int distance = dy - 1;
        for (int dx = 0; dx < side; ++dx) {
            const std::size_t bit = bit_number(dx, dy);
            distance += (static_cast<unsigned char>(bytes[bit / 8]) >> (bit % 8)) & 1;
            table.cells_[dy][dx] = static_cast<std::uint16_t>(distance);
        }
    }
    table.mirror_axis();
    return table;
}

DistanceTable DistanceTable::compute(const std::function<LightYears(Offset)>& distance) {
    DistanceTable table;
    for (int dy = 1; dy <= side; ++dy) {
        for (int dx = 0; dx < side; ++dx) {
            table.cells_[dy][dx] = static_cast<std::uint16_t>(distance({dx, dy}).value);
        }
    }
    table.mirror_axis();
    return table;
}

std::string DistanceTable::pack() const {
    std::string bytes(file_size, '\0');
    for (int dy = 1; dy <= side; ++dy) {
        for (int dx = 0; dx < side; ++dx) {
            const int rise = cells_[dy][dx] - (dx == 0 ? dy - 1 : cells_[dy][dx - 1]);
            if (rise != 0 && rise != 1) {
                reject("the distance changes by {} at ({},{}), which disttabl.dat cannot hold", rise, dx, dy);
            }
            const std::size_t bit = bit_number(dx, dy);
            bytes[bit / 8] = static_cast<char>(bytes[bit / 8] | (rise << (bit % 8)));
        }
    }
    return bytes;
}

/// The file has no row for dy = 0: there the two sides are swapped.
void DistanceTable::mirror_axis() {
    for (int dx = 1; dx < side; ++dx) {
        cells_[0][dx] = cells_[dx][0];
    }
}

LightYears DistanceTable::distance_beyond(Offset offset) const {
    const bool swaps_into_last_row = offset.dy == 0 && std::abs(offset.dx) == side;
    return swaps_into_last_row ? LightYears{cells_[side][0]} : exact_distance(offset);
}

std::vector<CellDifference> differences(const DistanceTable& first, const DistanceTable& second) {
    std::vector<CellDifference> found;
    for (int dy = 1; dy <= DistanceTable::side; ++dy) {
        for (int dx = 0; dx < DistanceTable::side; ++dx) {
            const CellDifference cell{{dx, dy}, first.distance({dx, dy}), second.distance({dx, dy})};
            if (cell.first != cell.second) {
                found.push_back(cell);
            }
        }
    }
    return found;
}

} // namespace warpline
