#pragma once

#include <warpline/movement.hpp>

#include <ostream>

// So that a failed expectation shows values instead of bytes.
namespace warpline {

inline void PrintTo(Kilotons mass, std::ostream* out) {
    *out << mass.value << " kt";
}
inline void PrintTo(LightYears distance, std::ostream* out) {
    *out << distance.value << " ly";
}
inline void PrintTo(Warp warp, std::ostream* out) {
    *out << "warp " << warp.value;
}
inline void PrintTo(Position at, std::ostream* out) {
    *out << '(' << at.x << ',' << at.y << ')';
}
inline void PrintTo(Offset by, std::ostream* out) {
    *out << '(' << by.dx << ',' << by.dy << ')';
}
inline void PrintTo(MassRange range, std::ostream* out) {
    *out << range.low.value << ".." << range.high.value;
}

} // namespace warpline
