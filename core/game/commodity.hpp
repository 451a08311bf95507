#pragma once

#include <warpline/units.hpp>

#include <array>
#include <string_view>

namespace warpline {

struct Ship;
struct Stock;

/// What own ships and planets can hand to each other.
enum class Commodity { Fuel, Tritanium, Duranium, Molybdenum, Supplies, Clans };

inline constexpr std::array commodities{Commodity::Fuel,       Commodity::Tritanium, Commodity::Duranium,
                                        Commodity::Molybdenum, Commodity::Supplies,  Commodity::Clans};

/// As a plan names it.
std::string_view commodity_key(Commodity commodity);

Kilotons& carried(Ship& ship, Commodity commodity);
Kilotons carried(const Ship& ship, Commodity commodity);
Kilotons& stocked(Stock& stock, Commodity commodity);

/// What is free of the tank or of the hold.
Kilotons room_for(const Ship& ship, Commodity commodity);

/// Goods that the player moves between a ship and another own ship or the own planet at its place.
struct Handover {
    int ship = 0;
    Commodity commodity = Commodity::Fuel;
    Kilotons amount;    ///< onto the ship or, if it is negative, off it
    int other_ship = 0; ///< 0 for the planet
    int planet = 0;     ///< its id, once the turn of the handover has come

    bool operator==(const Handover&) const = default;
};

} // namespace warpline
