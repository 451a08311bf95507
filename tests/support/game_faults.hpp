#pragma once

#include "base/text.hpp"
#include "formats/records.hpp"
#include "game/game.hpp"

namespace warpline::testing {

/// The first of the readers' promises to the rules that `game` breaks, or nothing.
inline std::string game_fault(const Game& game) {
    std::string fault;
    const auto require = [&](bool kept, const char* promise) {
        fault = fault.empty() && !kept ? promise : fault;
    };
    const auto text = [&](const std::string& value) { require(value == printable(value), "printable text"); };
    const auto place = [&](Position at) {
        require(valid::coordinate.holds(at.x) && valid::coordinate.holds(at.y), "coordinates");
    };
    const auto amounts = [&](std::initializer_list<Kilotons> values) {
        for (const Kilotons value : values) {
            require(valid::amount.holds(value.value), "amounts");
        }
    };
    const auto each = [&](const auto& items, const auto& check) {
        int last = 0;
        for (const auto& item : items) {
            require(item.id > last, "rising ids");
            last = item.id;
            check(item);
        }
    };
    each(game.ships, [&](const Ship& ship) {
        const Cargo& c = ship.cargo;
        text(ship.name + ship.orders.friendly_code);
        place(ship.position);
        place(ship.orders.waypoint);
        amounts({ship.mass(), ship.fuel, c.tritanium, c.duranium, c.molybdenum, c.supplies, c.clans,
                 c.ammunition, ship.design.tank, ship.design.hold, ship.transfer.fuel,
                 ship.transfer.cargo.total()});
        require(valid::warp.holds(ship.orders.warp.value), "warp");
        require(valid::damage.holds(ship.damage), "damage");
        for (const int factor : ship.design.factors.by_warp) {
            require(valid::fuel_factor.holds(factor), "fuel factors");
        }
    });
    each(game.contacts, [&](const Contact& contact) {
        text(contact.name);
        place(contact.position);
        amounts({contact.mass});
        require(find_id(game.ships, contact.id) == nullptr, "one ship per id");
    });
    each(game.planets, [&](const Planet& planet) {
        const Stock s = planet.surface.value_or(Stock{});
        text(planet.name);
        place(planet.position);
        amounts({s.fuel, s.tritanium, s.duranium, s.molybdenum, s.supplies});
    });
    each(game.minefields, [&](const Minefield& field) {
        place(field.centre);
        require(field.radius.value > 0 && valid::radius.holds(field.radius.value), "minefield radius");
    });
    each(game.ship_list.hulls, [&](const Hull& hull) { text(hull.name); });
    for (const Storm& hazard : game.sky.storms) {
        place(hazard.centre);
        require(valid::radius.holds(hazard.radius.value) && valid::warp.holds(hazard.warp.value), "storms");
    }
    for (const Star& star : game.sky.stars) {
        place(star.centre);
        text(star.name);
        require(valid::radius.holds(star.core.value) && valid::squared_radius.holds(star.mass) &&
                    valid::temperature.holds(star.temperature),
                "stars");
    }
    const std::optional<WrapRectangle>& wrap = game.settings.wrap;
    require(!wrap || std::min(wrap->width(), wrap->height()) >= valid::map_side.low, "wrap");
    text(game.name + game.host.reason + joined(game.warnings, " "));
    return fault;
}

} // namespace warpline::testing
