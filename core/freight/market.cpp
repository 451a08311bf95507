#include "freight/market.hpp"

#include "freight/run_pacing.hpp"

#include <algorithm>

namespace warpline::freight {

Market::Market(const Dispatcher& dispatcher, const std::vector<const Ship*>& ships, bool shuns_enemies)
    : dispatcher_(&dispatcher) {
    const World& world = dispatcher.world();
    const Game& game = world.game();
    const auto add = [&](Position at) -> Depot& {
        const auto [index, is_new] = indices_.try_emplace(at, static_cast<int>(depots.size()));
        return is_new ? depots.emplace_back(Depot{at, world.space().planet_at(at)}) : depots[index->second];
    };
    for (const Planet& planet : game.planets) {
        Flags<Commodity> asked;
        for (const Commodity good : commodities) {
            asked.add_if(dispatcher.levels().wants.contains({planet.id, good}), good);
        }
        if (!game.is_own(&planet) && asked.empty()) {
            continue;
        }
        Depot& depot = add(planet.position);
        depot.is_own = game.is_own(&planet);
        // Clans would attack a foreign planet, and all else would be a gift.
        depot.is_open =
            (depot.is_own || planet.owner == 0) && !(shuns_enemies && dispatcher.is_exposed(planet.position));
        depot.unloads = depot.is_own && planet.base && planet.base->unloads;
        depot.refuels = depot.is_own && planet.base && planet.base->refuels && world.has_fuel();
        depot.asked = asked;
        depot.fuel_kept = dispatcher.kept_at(planet.position, Commodity::Fuel);
    }
    for (const Ship* ship : ships) {
        add(ship->position);
    }
    read_the_account();
}

void Market::read_the_account() {
    const World& world = dispatcher_->world();
    const FuelAccount& account = dispatcher_->account();
    std::vector<Position> homes;
    for (Depot& depot : depots) {
        depot.supply = goods_to_be_had(*dispatcher_, {.leaves_keeps = true}, depot.at, 0, {});
        depot.supply[Commodity::Fuel] = account.on_planet(depot.at) - depot.fuel_kept;
        for (const Commodity good : commodities) {
            const bool can_want = depot.planet != nullptr &&
                                  (depot.is_own || (depot.asked.has(good) && good != Commodity::Money));
            depot.demand[good] =
                can_want ? std::max(0_kt, dispatcher_->levels().wanted(world.game(), *depot.planet, good) -
                                              account.in_the_end(depot.at, good))
                         : 0_kt;
        }
        if (account.on_planet(depot.at) >= WayOn::stock_of_a_home) {
            homes.push_back(depot.at);
        }
    }
    for (Depot& depot : depots) {
        const auto way_to = [&](Position home) { return world.space().way(depot.at, home); };
        depot.way_home = homes.empty() ? 0 : length(way_to(std::ranges::min(homes, {}, [&](Position home) {
            return squared_length(way_to(home));
        })));
    }
}

} // namespace warpline::freight
