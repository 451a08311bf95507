#pragma once

#include "chart/viewport.hpp"
#include "turn/world.hpp"

#include <QString>

namespace warpline::gui {

/// Something on the map that can be pointed at or searched for.
struct Thing {
    enum class Kind { Planet, OwnShip, ForeignShip };

    Kind kind = Kind::Planet;
    int id = 0;
    std::string_view name; ///< in the world's game
    Position at;
};

/// Planets first.
std::vector<Thing> all_things(const Game& game);

/// Everything at the occupied position nearest to a point of the screen, if there is one close to it.
std::vector<Thing> things_near(const World& world, const Viewport& view, QPointF on_screen);

/// "Planet 12 Tallow"
QString title_of(const Thing& thing);

/// The title with owner, hull and mass, as far as they are known.
QString details_of(const Game& game, const Thing& thing);

QString name_of(const Minefield& field);

/// A storm, a star or the like.
struct SkyArea {
    enum class Kind { Storm, Wormhole, Deadly, Halo, Nebula };

    Kind kind = Kind::Storm;
    Position centre;
    LightYears radius;
    QString name;
};

std::vector<SkyArea> sky_areas(const Sky& sky);
inline QString name_of(const SkyArea& area) {
    return area.name;
}

/// The minefields and hazards that cover a position.
QStringList areas_at(const World& world, Position at);

} // namespace warpline::gui
