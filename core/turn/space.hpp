#pragma once

#include "game/game.hpp"

#include <span>

namespace warpline {

struct WellShape {
    LightYears range; ///< 0 for no well
    bool round = true;

    bool contains(Offset from_planet) const {
        return round ? squared_length(from_planet) <= range.value * range.value
                     : std::max(std::abs(from_planet.dx), std::abs(from_planet.dy)) <= range.value;
    }
    /// The longest pull.
    double radius() const { return length({range.value, round ? 0 : range.value}); }
};

/// Which planet gets a ship that lies in several wells.
enum class WellOrder {
    RisingIdsInTurn, ///< HOST moves the ship at each hit, so pulls can chain
    HighestId,
};

/// The map's geometry: its seam, and planets by position.
class Space {
public:
    /// `planets` must outlive this. No well may be wider than `widest_well`.
    Space(std::span<const Planet> planets, std::optional<WrapRectangle> wrap, LightYears widest_well);

    const std::optional<WrapRectangle>& wrap() const { return wrap_; }

    /// The same place inside the map.
    Position fold(Position at) const { return wrap_ ? fold_into_rectangle(at) : at; }

    /// The way a ship goes: across the seam where that is shorter.
    Offset way(Position from, Position to) const { return wrap_ ? shortened(to - from) : to - from; }

    const Planet* planet_at(Position at) const;

    /// The planets whose well holds this position, by rising id.
    std::vector<const Planet*> wells_around(Position at, WellShape shape) const;

    /// Where a ship that stops here is put.
    Position pull(Position at, WellShape shape, WellOrder order) const {
        return nearby(at).empty() ? at : pull_nearby(at, shape, order);
    }

private:
    Position fold_into_rectangle(Position at) const;
    Offset shortened(Offset way) const;
    Position pull_nearby(Position at, WellShape shape, WellOrder order) const;
    void build_grid(std::span<const Planet> planets, int margin);

    /// The planets whose well may touch the grid square of this position, by rising id.
    std::span<const Planet* const> nearby(Position at) const {
        const unsigned column = static_cast<unsigned>(at.x - corner_.x) >> square_bits_;
        const unsigned row = static_cast<unsigned>(at.y - corner_.y) >> square_bits_;
        if (column >= columns_ || row >= rows_) {
            return {};
        }
        const std::size_t square = row * columns_ + column;
        return {members_.data() + starts_[square], members_.data() + starts_[square + 1]};
    }

    std::optional<WrapRectangle> wrap_;
    Position corner_;
    unsigned square_bits_ = 4;
    unsigned columns_ = 0;
    unsigned rows_ = 0;
    std::vector<std::uint32_t> starts_;
    std::vector<const Planet*> members_;
};

/// A position and, on a wrapped map, its eight copies beyond the seams.
std::vector<Position> images(Position at, const std::optional<WrapRectangle>& wrap);

} // namespace warpline
