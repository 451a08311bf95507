#include "freight/stock_levels.hpp"

#include <algorithm>

namespace warpline {
namespace {

constexpr Kilotons minerals_at_a_base{1'000};
constexpr Kilotons fuel_at_a_base{500};
/// A colony that was stripped to its last clan would lose its mines and factories.
constexpr Kilotons clans_of_a_colony{100};

Kilotons wanted_by_default(const Game& game, const Planet& planet, Commodity good) {
    if (!planet.base || planet.owner != game.player) {
        return 0_kt;
    }
    if (good == Commodity::Fuel) {
        return fuel_at_a_base;
    }
    return std::ranges::count(minerals, good) > 0 ? minerals_at_a_base : 0_kt;
}

Kilotons kept_by_default(Commodity good) {
    if (good == Commodity::Fuel) {
        return StockLevels::fuel_left_by_a_flight;
    }
    return good == Commodity::Clans ? clans_of_a_colony : 0_kt;
}

} // namespace

Kilotons StockLevels::wanted(const Game& game, const Planet& planet, Commodity good) const {
    if (good == Commodity::Fuel && game.settings.unlimited_fuel) {
        return 0_kt;
    }
    if (const auto want = wants.find({planet.id, good}); want != wants.end()) {
        return want->second;
    }
    const Kilotons by_default = wanted_by_default(game, planet, good);
    const auto keep = keeps.find({planet.id, good});
    return keep != keeps.end() ? std::min(by_default, keep->second) : by_default;
}

Kilotons StockLevels::kept(const Game& game, const Planet& planet, Commodity good) const {
    const auto keep = keeps.find({planet.id, good});
    return std::max(wanted(game, planet, good), keep != keeps.end() ? keep->second : kept_by_default(good));
}

} // namespace warpline
