#include "rules/step.hpp"

#include "distance/isqrt.hpp"
#include "rules/rounding.hpp"

#include <boost/multiprecision/cpp_int.hpp>

namespace warpline {
namespace {

constexpr std::int64_t square(std::int64_t n) {
    return n * n;
}

bool within(Offset waypoint, LightYears reach) {
    return squared_length(waypoint) <= square(reach.value);
}

int signed_like(int side, std::int64_t size) {
    return static_cast<int>(side < 0 ? -size : size);
}

/// A waypoint as HOST and Nu see it: a longer side and a shorter one.
struct Sides {
    explicit Sides(Offset waypoint)
        : upright(std::abs(waypoint.dy) > std::abs(waypoint.dx)), longer(upright ? waypoint.dy : waypoint.dx),
          shorter(upright ? waypoint.dx : waypoint.dy), a(std::abs(longer)), b(std::abs(shorter)) {}

    Offset step(std::int64_t long_size, std::int64_t short_size) const {
        const int along = signed_like(longer, long_size);
        const int across = signed_like(shorter, short_size);
        return upright ? Offset{across, along} : Offset{along, across};
    }

    bool upright;
    int longer;
    int shorter;
    std::int64_t a;
    std::int64_t b;
};

/// floor(R * side / s + 1/2)
std::int64_t scaled_to_nearest(std::int64_t side, std::int64_t q, LightYears reach) {
    return (isqrt(4 * square(reach.value * side) / q) + 1) / 2;
}

/// The least k with k^2 * q >= (R * side)^2.
int scaled_away_from_zero(int side, std::int64_t q, LightYears reach) {
    const std::int64_t least_square = divide_up(square(std::int64_t{reach.value} * side), q);
    return least_square == 0 ? 0 : signed_like(side, isqrt(least_square - 1) + 1);
}

/// B = floor(A * b / a + 1/2): the short side follows from the long one after that has been rounded.
Offset step_from_long_side(const Sides& sides, std::int64_t long_size) {
    return sides.step(long_size, (2 * long_size * sides.b + sides.a) / (2 * sides.a));
}

} // namespace

Offset host_step(Offset waypoint, LightYears reach) {
    if (within(waypoint, reach)) {
        return waypoint;
    }
    const Sides sides(waypoint);
    return step_from_long_side(sides, scaled_to_nearest(sides.a, squared_length(waypoint), reach));
}

Offset phost_step(Offset waypoint, LightYears reach) {
    if (within(waypoint, reach)) {
        return waypoint;
    }
    const std::int64_t q = squared_length(waypoint);
    return {scaled_away_from_zero(waypoint.dx, q, reach), scaled_away_from_zero(waypoint.dy, q, reach)};
}

Offset phost_fractional_step(Offset waypoint, double reach) {
    const double s = length(waypoint);
    if (s <= reach) {
        return waypoint;
    }
    const auto side = [&](int x) {
        return signed_like(x, static_cast<int>(std::ceil(reach * std::abs(x) / s)));
    };
    return {side(waypoint.dx), side(waypoint.dy)};
}

Offset nu_partial_step(Offset waypoint, LightYears reach, Kilotons fuel, Kilotons needed) {
    const Sides sides(waypoint);
    if (within(waypoint, reach)) {
        // R = s * f / N, so R * a / s = a * f / N.
        return step_from_long_side(sides, (2 * sides.a * fuel.value + needed.value) /
                                              (2 * std::int64_t{needed.value}));
    }
    // R = W * f / N. The square of 2 * R * a / s is a fraction whose terms outgrow 64 bits.
    using Wide = boost::multiprecision::uint128_t;
    const Wide doubled = 2 * sides.a * reach.value * fuel.value;
    const Wide divisor = Wide(square(needed.value)) * squared_length(waypoint);
    return step_from_long_side(sides,
                               (isqrt(static_cast<std::uint64_t>(doubled * doubled / divisor)) + 1) / 2);
}

Offset nearest_step(Offset waypoint, LightYears reach) {
    const auto side = [&](int x) {
        return signed_like(x, scaled_to_nearest(x, squared_length(waypoint), reach));
    };
    return {side(waypoint.dx), side(waypoint.dy)};
}

} // namespace warpline
