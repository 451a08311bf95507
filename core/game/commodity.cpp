#include "game/commodity.hpp"

#include "game/ship.hpp"

namespace warpline {
namespace {

template <typename AnyShip>
auto& amount_in_ship(AnyShip& ship, Commodity commodity) {
    auto& cargo = ship.cargo;
    return *std::array{&ship.fuel,      &cargo.tritanium, &cargo.duranium, &cargo.molybdenum,
                       &cargo.supplies, &cargo.clans,     &ship.money}
                .at(static_cast<std::size_t>(commodity));
}

} // namespace

std::string_view commodity_key(Commodity commodity) {
    constexpr std::array<std::string_view, commodities.size()> keys{
        "fuel", "tritanium", "duranium", "molybdenum", "supplies", "clans", "money"};
    return keys.at(static_cast<std::size_t>(commodity));
}

Kilotons& carried(Ship& ship, Commodity commodity) {
    return amount_in_ship(ship, commodity);
}

Kilotons carried(const Ship& ship, Commodity commodity) {
    return amount_in_ship(ship, commodity);
}

Kilotons& stocked(Stock& stock, Commodity commodity) {
    return *std::array{&stock.fuel,     &stock.tritanium, &stock.duranium, &stock.molybdenum,
                       &stock.supplies, &stock.clans,     &stock.money}
                .at(static_cast<std::size_t>(commodity));
}

Kilotons& dropped(Drop& drop, Commodity commodity) {
    Cargo& cargo = drop.cargo;
    return *std::array{&drop.fuel,        &cargo.tritanium, &cargo.duranium,
                       &cargo.molybdenum, &cargo.supplies,  &cargo.clans}
                .at(static_cast<std::size_t>(commodity));
}

Goods goods_in(const Ship& ship) {
    Goods goods;
    for (const Commodity commodity : commodities) {
        goods[commodity] = carried(ship, commodity);
    }
    return goods;
}

Goods goods_in(Stock stock) {
    Goods goods;
    for (const Commodity commodity : commodities) {
        goods[commodity] = stocked(stock, commodity);
    }
    return goods;
}

Goods goods_in(const Drop& drop) {
    return goods_in(Ship{.fuel = drop.fuel, .cargo = drop.cargo});
}

Kilotons room_for(const Ship& ship, Commodity commodity) {
    if (commodity == Commodity::Money) {
        return std::max(0_kt, most_money_aboard - ship.money);
    }
    return commodity == Commodity::Fuel ? ship.free_tank() : ship.free_hold();
}

} // namespace warpline
