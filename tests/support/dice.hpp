#pragma once

#include "data/standard_list.hpp"

#include <warpline/movement.hpp>

#include <random>

namespace warpline::testing {

/// Seeded, and the same with every standard library, which the distributions are not.
class Dice {
public:
    explicit Dice(unsigned seed) : random_(seed) {}

    int between(int low, int high) {
        return low + static_cast<int>(random_() % static_cast<unsigned>(high - low + 1));
    }
    bool one_in(int n) { return between(1, n) == 1; }
    Kilotons mass(int low, int high) { return {between(low, high)}; }
    Offset offset(int most) { return {between(-most, most), between(-most, most)}; }

    /// Rich in what the rules treat specially: axes, whole distances, the edge of the reach, and shortage.
    Flight flight() {
        Flight flight{.warp = {one_in(2) ? 9 : between(1, 9)}, .gravitonic = one_in(4)};
        flight.fuel_factor =
            standard_ship_list().engines[one_in(2) ? 8 : between(0, 8)].factors.at(flight.warp);
        flight.fuel = one_in(2) ? mass(0, 20) : mass(0, 600);
        flight.mass = flight.fuel + mass(1, 2000);
        flight.towed = one_in(3) ? mass(1, 5000) : 0_kt;
        flight.waypoint = offset(
            one_in(8) ? 3000 : flight.warp.value * flight.warp.value * (flight.gravitonic ? 2 : 1) + 2);
        if (one_in(6)) {
            flight.waypoint.dy = 0;
        } else if (one_in(6)) {
            const int size = between(-30, 30);
            flight.waypoint = {4 * size, -3 * size};
        }
        return flight;
    }

private:
    std::mt19937 random_;
};

} // namespace warpline::testing
