#include "turn/space.hpp"

#include <numeric>

namespace warpline {
namespace {

int wrapped(int value, int low, int size) {
    return low + ((value - low) % size + size) % size;
}

int shorter_side(int side, int size) {
    side %= size;
    return 2 * std::abs(side) > size ? side - (side > 0 ? size : -size) : side;
}

} // namespace

std::vector<Position> images(Position at, const std::optional<WrapRectangle>& wrap) {
    if (!wrap) {
        return {at};
    }
    std::vector<Position> all;
    for (const int north : {0, -1, 1}) {
        for (const int east : {0, -1, 1}) {
            all.push_back(at + Offset{east * wrap->width(), north * wrap->height()});
        }
    }
    return all;
}

Space::Space(std::span<const Planet> planets, std::optional<WrapRectangle> wrap, LightYears widest_well)
    : wrap_(wrap) {
    if (!planets.empty()) {
        build_grid(planets, widest_well.value);
    }
}

void Space::build_grid(std::span<const Planet> planets, int margin) {
    Position low = wrap_ ? wrap_->low : planets.front().position;
    Position high = wrap_ ? wrap_->high : low;
    for (const Planet& planet : planets) {
        low = {std::min(low.x, planet.position.x - margin), std::min(low.y, planet.position.y - margin)};
        high = {std::max(high.x, planet.position.x + margin), std::max(high.y, planet.position.y + margin)};
    }
    constexpr int most_squares_across = 512;
    while (std::max(high.x - low.x, high.y - low.y) >> square_bits_ >= most_squares_across) {
        ++square_bits_;
    }
    corner_ = low;
    columns_ = static_cast<unsigned>((high.x - low.x) >> square_bits_) + 1;
    rows_ = static_cast<unsigned>((high.y - low.y) >> square_bits_) + 1;

    std::vector<std::pair<unsigned, const Planet*>> entries;
    for (const Planet& planet : planets) {
        for (const Position image : images(planet.position, wrap_)) {
            const Offset at = image - low;
            const int last_row = std::min(at.dy + margin, high.y - low.y) >> square_bits_;
            const int last_column = std::min(at.dx + margin, high.x - low.x) >> square_bits_;
            for (int row = std::max(0, at.dy - margin) >> square_bits_; row <= last_row; ++row) {
                for (int column = std::max(0, at.dx - margin) >> square_bits_; column <= last_column;
                     ++column) {
                    entries.emplace_back(row * columns_ + column, &planet);
                }
            }
        }
    }
    std::sort(entries.begin(), entries.end());
    entries.erase(std::unique(entries.begin(), entries.end()), entries.end());
    starts_.assign(rows_ * columns_ + 1, 0);
    for (const auto& [square, planet] : entries) {
        ++starts_[square + 1];
        members_.push_back(planet);
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

Position Space::fold_into_rectangle(Position at) const {
    return {wrapped(at.x, wrap_->low.x, wrap_->width()), wrapped(at.y, wrap_->low.y, wrap_->height())};
}

Offset Space::shortened(Offset way) const {
    return {shorter_side(way.dx, wrap_->width()), shorter_side(way.dy, wrap_->height())};
}

const Planet* Space::planet_at(Position at) const {
    for (const Planet* planet : nearby(at)) {
        if (planet->position == at) {
            return planet;
        }
    }
    return nullptr;
}

std::vector<const Planet*> Space::wells_around(Position at, WellShape shape) const {
    std::vector<const Planet*> found;
    for (const Planet* planet : nearby(at)) {
        if (!planet->planetoid && shape.contains(way(planet->position, at))) {
            found.push_back(planet);
        }
    }
    return found;
}

Position Space::pull_nearby(Position at, WellShape shape, WellOrder order) const {
    if (planet_at(at) != nullptr) {
        return at;
    }
    Position end = at;
    for (const Planet* last = nullptr;;) {
        const Position tested = order == WellOrder::RisingIdsInTurn ? end : at;
        const auto candidates = nearby(tested);
        const auto next = std::find_if(candidates.begin(), candidates.end(), [&](const Planet* planet) {
            return (last == nullptr || planet->id > last->id) && !planet->planetoid &&
                   shape.contains(way(planet->position, tested));
        });
        if (next == candidates.end()) {
            return end;
        }
        last = *next;
        end = last->position;
    }
}

} // namespace warpline
