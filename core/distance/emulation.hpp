#pragma once

#include <warpline/units.hpp>

#include <functional>

namespace warpline {

/// Ways to compute a distance without the table.
enum class Arithmetic {
    Emulated, ///< HOST's log and exp, in portable software
    Exact,    ///< the integer square root
    X87,      ///< HOST's log and exp, on this processor's own floating-point unit
};

bool is_available(Arithmetic arithmetic);

/// The returned function remembers its squares, so one caller at a time may use it.
/// An InputError if the arithmetic is not available.
std::function<LightYears(Offset)> distance_function(Arithmetic arithmetic);

/// significand * 2^exponent, with the top bit set: an x87 register.
struct ExtendedFloat {
    std::uint64_t significand = 0;
    int exponent = 0;
    bool operator==(const ExtendedFloat&) const = default;
};

/// What HOST takes for x * x, for x > 0.
ExtendedFloat emulated_square(int x);

} // namespace warpline
