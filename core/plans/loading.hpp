#pragma once

#include "plans/plan.hpp"

// Where the fuel and cargo of a plan come from, and where they return to.
namespace warpline {

/// What own ships and planets can hand to each other.
enum class Commodity { Fuel, Tritanium, Duranium, Molybdenum, Supplies, Clans };

inline constexpr std::array commodities{Commodity::Fuel,       Commodity::Tritanium, Commodity::Duranium,
                                        Commodity::Molybdenum, Commodity::Supplies,  Commodity::Clans};

/// As a plan names it.
std::string_view commodity_key(Commodity commodity);

Kilotons& carried(Ship& ship, Commodity commodity);
Kilotons carried(const Ship& ship, Commodity commodity);

/// Nothing where the game does not tell.
std::optional<Kilotons> stocked(const Planet& planet, Commodity commodity);

struct Handover {
    int ship = 0;
    Commodity commodity = Commodity::Fuel;
    Kilotons amount;    ///< onto the ship or, if it is negative, off it
    int other_ship = 0; ///< either this or the next
    int planet = 0;

    bool operator==(const Handover&) const = default;
};

struct Loading {
    std::vector<Handover> handovers;
    std::vector<Handover> unsettled; ///< what nobody there has, or has room for
};

/// Ships that the plan gives opposite changes serve each other. The rest is settled with the own planet, and
/// then with the own ships alongside whose amount the plan leaves open. `ShipEdit::fuel_from` replaces that
/// order.
Loading loading_of(const Game& game, const Plan& plan);

/// Changes the other side of each handover.
void settle_partners(Game& game, const Loading& loading);

} // namespace warpline
