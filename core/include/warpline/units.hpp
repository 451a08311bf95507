#pragma once

#include <compare>
#include <cstdint>

namespace warpline {

struct Kilotons {
    int value = 0;
    auto operator<=>(const Kilotons&) const = default;
};

struct LightYears {
    int value = 0;
    auto operator<=>(const LightYears&) const = default;
};

/// A speed setting, 0 to 9.
struct Warp {
    int value = 0;
    auto operator<=>(const Warp&) const = default;
};

/// X grows to the east and Y to the north, in light years.
struct Position {
    int x = 0;
    int y = 0;
    auto operator<=>(const Position&) const = default;
};

struct Offset {
    int dx = 0;
    int dy = 0;
    auto operator<=>(const Offset&) const = default;
};

/// Both ends are included.
struct MassRange {
    Kilotons low;
    Kilotons high;
    bool operator==(const MassRange&) const = default;
};

inline namespace literals {
constexpr Kilotons operator""_kt(unsigned long long amount) {
    return {static_cast<int>(amount)};
}
} // namespace literals

constexpr Kilotons operator+(Kilotons a, Kilotons b) {
    return {a.value + b.value};
}
constexpr Kilotons operator-(Kilotons a, Kilotons b) {
    return {a.value - b.value};
}
constexpr Kilotons operator*(int count, Kilotons each) {
    return {count * each.value};
}
constexpr Kilotons operator/(Kilotons whole, int parts) {
    return {whole.value / parts};
}
constexpr Kilotons& operator+=(Kilotons& a, Kilotons b) {
    return a = a + b;
}
constexpr Kilotons& operator-=(Kilotons& a, Kilotons b) {
    return a = a - b;
}

constexpr Position operator+(Position from, Offset by) {
    return {from.x + by.dx, from.y + by.dy};
}
constexpr Offset operator-(Position to, Position from) {
    return {to.x - from.x, to.y - from.y};
}

constexpr std::int64_t squared_length(Offset offset) {
    return std::int64_t{offset.dx} * offset.dx + std::int64_t{offset.dy} * offset.dy;
}

} // namespace warpline
