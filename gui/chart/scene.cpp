#include "chart/scene.hpp"

#include "look/theme.hpp"

namespace warpline::gui {

Standing Scene::place_of(const Ship& ship, int turns) const {
    return turns > 0 && fleet && fleet->ahead.contains(ship.id) ? fleet->ahead.at(ship.id)[turns - 1]
                                                                : Standing{ship.position, ship.fuel};
}

std::map<int, QColor> player_colours(const Game& game) {
    static constexpr std::array enemies{colour::enemy,
                                        QColor(0xff, 0xa5, 0x3d),
                                        QColor(0xff, 0x9c, 0xd6),
                                        QColor(0xb9, 0x7f, 0x56),
                                        QColor(0xd9, 0x45, 0xc8),
                                        QColor(0xcf, 0xcf, 0x5e),
                                        QColor(0xb5, 0x3a, 0x48),
                                        QColor(0xff, 0xd9, 0xc0)};
    std::map<int, QColor> colours;
    for (const Contact& ship : game.contacts) {
        colours[ship.owner];
    }
    for (const Planet& planet : game.planets) {
        if (planet.owner != 0 && planet.owner != game.player) {
            colours[planet.owner];
        }
    }
    std::size_t hostile = 0;
    for (auto& [player, ink] : colours) {
        ink = game.neighbour(player).is_friend ? colour::ally : enemies.at(hostile++ % enemies.size());
    }
    return colours;
}

} // namespace warpline::gui
