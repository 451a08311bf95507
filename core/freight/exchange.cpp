#include "freight/exchange.hpp"

#include "base/limits.hpp"

#include <algorithm>

namespace warpline::freight {
namespace {

/// Up to `total` of these goods, in equal parts as far as `limits` allow.
Goods shared_evenly(std::vector<Commodity> goods, Kilotons total, const Goods& limits) {
    std::ranges::stable_sort(goods, {}, [&](Commodity good) { return limits[good]; });
    Goods shares;
    int open = static_cast<int>(goods.size());
    for (const Commodity good : goods) {
        shares[good] = std::min(limits[good], total / open--);
        total -= shares[good];
    }
    return shares;
}

} // namespace

Goods exchange(const CargoOrders& orders, const Ship& ship, const Goods& there) {
    Ship laden{.design = ship.design, .cargo = ship.cargo, .money = ship.money};
    Goods stock = there;
    const auto move = [&](const std::vector<Commodity>& goods, bool loads, std::optional<Kilotons> amount) {
        const Kilotons most = amount.value_or(Kilotons{limits::mass});
        const Goods shares = loads
                                 ? shared_evenly(goods, std::min(most, room_for(laden, goods.front())), stock)
                                 : shared_evenly(goods, most, goods_in(laden));
        for (const Commodity good : goods) {
            carried(laden, good) += (loads ? 1 : -1) * shares[good];
            stock[good] -= (loads ? 1 : -1) * shares[good];
        }
    };
    std::vector<Commodity> to_fill_up_with;
    for (const bool loads : {false, true}) {
        for (const CargoOrder& order : orders) {
            if (order.loads != loads || order.good == Commodity::Fuel) {
                continue;
            }
            if (!loads || order.amount || order.good == Commodity::Money) {
                move(order.goods(), loads, order.amount);
                continue;
            }
            std::ranges::copy_if(order.goods(), std::back_inserter(to_fill_up_with), [&](Commodity good) {
                return std::ranges::count(to_fill_up_with, good) == 0;
            });
        }
    }
    if (!to_fill_up_with.empty()) {
        move(to_fill_up_with, true, std::nullopt);
    }
    Goods moved;
    for (const Commodity good : commodities) {
        moved[good] = there[good] - stock[good];
    }
    return moved;
}

Kilotons fuel_ordered(const CargoOrders& orders, bool loads) {
    Kilotons sum;
    for (const CargoOrder& order : orders) {
        if (order.good == Commodity::Fuel && order.loads == loads) {
            sum += order.amount.value_or(Kilotons{limits::mass});
        }
    }
    return std::min(sum, Kilotons{limits::mass});
}

std::vector<Shortage> shortages_of(const Run& run) {
    std::vector<Shortage> shortages;
    for (const Call& call : run.calls) {
        if (!call.stop || (run.repeats && &call == &run.calls.back())) {
            continue;
        }
        const CargoOrders& orders = run.stops[*call.stop].orders;
        for (const CargoOrder& order : orders) {
            Kilotons moved;
            bool is_undone =
                false; // by another order for the same good, so that the net amount tells nothing
            for (const Commodity good : order.goods()) {
                moved += (order.loads ? 1 : -1) * call.moved[good];
                is_undone =
                    is_undone || std::ranges::any_of(orders, [&](const CargoOrder& other) {
                        return other.loads != order.loads && std::ranges::count(other.goods(), good) > 0;
                    });
            }
            if (!is_undone && moved < order.amount.value_or(order.loads ? 1_kt : 0_kt)) {
                shortages.push_back({call.at, order, std::max(moved, 0_kt)});
            }
        }
    }
    return shortages;
}

} // namespace warpline::freight
