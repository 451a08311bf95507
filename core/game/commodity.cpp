#include "game/commodity.hpp"

#include "game/ship.hpp"

namespace warpline {
namespace {

template <typename AnyShip>
auto& amount_in_ship(AnyShip& ship, Commodity commodity) {
    auto& cargo = ship.cargo;
    return *std::array{&ship.fuel,        &cargo.tritanium, &cargo.duranium,
                       &cargo.molybdenum, &cargo.supplies,  &cargo.clans}
                .at(static_cast<std::size_t>(commodity));
}

} // namespace

std::string_view commodity_key(Commodity commodity) {
    constexpr std::array<std::string_view, commodities.size()> keys{"fuel",       "tritanium", "duranium",
                                                                    "molybdenum", "supplies",  "clans"};
    return keys.at(static_cast<std::size_t>(commodity));
}

Kilotons& carried(Ship& ship, Commodity commodity) {
    return amount_in_ship(ship, commodity);
}

Kilotons carried(const Ship& ship, Commodity commodity) {
    return amount_in_ship(ship, commodity);
}

Kilotons& stocked(Stock& stock, Commodity commodity) {
    return *std::array{&stock.fuel,       &stock.tritanium, &stock.duranium,
                       &stock.molybdenum, &stock.supplies,  &stock.clans}
                .at(static_cast<std::size_t>(commodity));
}

Kilotons room_for(const Ship& ship, Commodity commodity) {
    return commodity == Commodity::Fuel ? ship.free_tank() : ship.free_hold();
}

} // namespace warpline
