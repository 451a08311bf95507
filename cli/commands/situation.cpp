#include "commands/situation.hpp"

#include "base/text.hpp"
#include "text/order_words.hpp"
#include "text/words.hpp"

#include <string_view>
#include <vector>

#include <fmt/core.h>

namespace warpline::cli {

std::string host_text(const Game& game) {
    const std::string_view title = host_title(game.host.kind);
    return game.player == 0 ? std::string(title) : fmt::format("{} ({})", title, game.host.reason);
}

std::string situation(const World& world, const Ship& ship, bool with_fuel) {
    const ShipList& list = world.game().ship_list;
    std::vector parts{host_text(world.game())};
    if (ship.id != 0) {
        parts.push_back(fmt::format("ship {} {}", ship.id, ship.name));
    }
    if (const Hull* hull = find_id(list.hulls, ship.design.hull_id)) {
        parts.push_back(hull->name);
    }
    if (const Engine* engine = find_id(list.engines, ship.design.engine_id)) {
        parts.push_back(engine->name + (ship.can(Ability::Gravitonic) ? ", gravitonic" : ""));
    }
    parts.push_back(!world.has_fuel() ? fmt::format("{} kt", ship.dry_mass().value)
                    : with_fuel ? fmt::format("{} kt with {} kt of fuel", ship.mass().value, ship.fuel.value)
                                : fmt::format("{} kt without fuel", ship.dry_mass().value));
    if (ship.damage > 0) {
        parts.push_back(fmt::format("{}% damage", ship.damage));
    }
    if (const std::string mission = mission_title(ship.orders); !mission.empty()) {
        parts.push_back("mission " + mission);
    }
    parts.push_back("from " + place_name(world, ship.position));
    return joined(parts, "; ");
}

} // namespace warpline::cli
