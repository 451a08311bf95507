#pragma once

#include <warpline/units.hpp>

#include <array>
#include <numeric>
#include <string_view>

namespace warpline {

struct Drop;
struct Ship;
struct Stock;

/// What own ships and planets can hand to each other. Clans and megacredits are counted as kilotons are,
/// though money weighs nothing.
enum class Commodity { Fuel, Tritanium, Duranium, Molybdenum, Supplies, Clans, Money };

inline constexpr std::array commodities{Commodity::Fuel,       Commodity::Tritanium, Commodity::Duranium,
                                        Commodity::Molybdenum, Commodity::Supplies,  Commodity::Clans,
                                        Commodity::Money};
inline constexpr std::array minerals{Commodity::Tritanium, Commodity::Duranium, Commodity::Molybdenum};

constexpr bool fills_the_hold(Commodity commodity) {
    return commodity != Commodity::Fuel && commodity != Commodity::Money;
}

inline constexpr Kilotons most_money_aboard{10'000};

/// An amount of each commodity.
struct Goods {
    std::array<Kilotons, commodities.size()> amounts{};

    Kilotons& operator[](Commodity commodity) { return amounts[static_cast<std::size_t>(commodity)]; }
    Kilotons operator[](Commodity commodity) const { return amounts[static_cast<std::size_t>(commodity)]; }
    bool empty() const { return *this == Goods{}; }
    /// Money has none.
    Kilotons mass() const {
        return std::accumulate(amounts.begin(), amounts.end(), 0_kt) - (*this)[Commodity::Money];
    }
    bool operator==(const Goods&) const = default;
};

/// As a plan names it.
std::string_view commodity_key(Commodity commodity);

Kilotons& carried(Ship& ship, Commodity commodity);
Kilotons carried(const Ship& ship, Commodity commodity);
Kilotons& stocked(Stock& stock, Commodity commodity);
Goods goods_in(const Ship& ship);
Goods goods_in(Stock stock);
Goods goods_in(const Drop& drop);
/// Not for money, which a pending unload cannot hold.
Kilotons& dropped(Drop& drop, Commodity commodity);

/// What is free of the tank, of the hold or of the safe.
Kilotons room_for(const Ship& ship, Commodity commodity);

/// Goods that the player moves between a ship and another own ship or the planet at its place.
struct Handover {
    int ship = 0;
    Commodity commodity = Commodity::Fuel;
    Kilotons amount;    ///< onto the ship or, if it is negative, off it
    int other_ship = 0; ///< 0 for the planet
    int planet = 0;     ///< its id, once the turn of the handover has come
    /// It goes into the ship's pending unload, which the host carries down. That is the only way to a planet
    /// which is not the player's.
    bool is_pending = false;

    bool moves_fuel() const { return commodity == Commodity::Fuel && !is_pending; }

    bool operator==(const Handover&) const = default;
};

} // namespace warpline
