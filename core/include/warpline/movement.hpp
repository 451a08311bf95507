#pragma once

#include <warpline/units.hpp>

#include <string>
#include <vector>

namespace warpline {

/// Whose arithmetic runs the game.
enum class Host {
    THost,         ///< Tim Wisseman's HOST 3.22
    PHost,         ///< PHost 3 and 4
    PHostAccurate, ///< PHost with UseAccurateFuelModel
    Nu,            ///< Planets.nu
};

/// A ship and its orders at the moment it moves.
struct Flight {
    int fuel_factor = 0; ///< of the engine at this warp
    Warp warp;
    bool gravitonic = false;
    Kilotons mass; ///< including the fuel
    Kilotons fuel;
    Kilotons towed;
    Offset waypoint;
};

/// What one turn's movement does.
struct Move {
    Offset step;
    Kilotons needed; ///< the price of the move, which may be more than was aboard
    Kilotons fuel_left;
    bool operator==(const Move&) const = default;
};

/// The fuel factor of the standard engine with this id, 1 (StarDrive 1) to 9 (Transwarp).
/// Like all functions here, it throws std::invalid_argument for a value outside Warpline's limits.
int standard_fuel_factor(int engine, Warp warp);

/// One turn in empty space.
Move predict_move(Host host, const Flight& flight);

/// Why that prediction is only an estimate. Empty if it follows the documented rules.
std::vector<std::string> estimate_reasons(Host host, const Flight& flight);

/// The masses with which a ship gets to its waypoint, in as many turns as that takes. Ascending, with gaps.
struct Arrivals {
    std::vector<MassRange> fuelled;
    std::vector<MassRange> empty;
};

/// The masses that can be towed, in place of `flight.towed`.
Arrivals find_tow_masses(Host host, const Flight& flight);

/// The loads up to `tank` that can be carried, in place of `flight.fuel`.
Arrivals find_fuel_loads(Host host, const Flight& flight, Kilotons tank);

} // namespace warpline
