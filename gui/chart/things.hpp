#pragma once

#include "chart/scene.hpp"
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

/// Those that the chart shows, where it shows them.
std::vector<Thing> shown_things(const Scene& scene);

enum class Side { Friend, Enemy, Own };

Side side_of(const Scene& scene, const Thing& ship);

/// Against their full size.
double symbol_size(const Viewport& view);

/// The shown things, each with the pixels from its place to its mark. Ships that share their place with
/// something else are drawn beside it, each side in a corner of its own.
std::vector<std::pair<Thing, QPointF>> marked_things(const Scene& scene, const Viewport& view);

/// The one whose mark is nearest to a point of the screen, if there is one close to it.
std::optional<Thing> thing_under(const Scene& scene, const Viewport& view, QPointF on_screen);

/// Everything at the place of that one.
std::vector<Thing> things_near(const Scene& scene, const Viewport& view, QPointF on_screen);

/// Empty if the hull is not known.
QString hull_name(const Game& game, int id);

/// "Planet 12 Tallow"
QString title_of(const Thing& thing);

/// The title with owner, hull and mass, as far as they are known.
QString details_of(const Game& game, const Thing& thing);

/// The storms as they are expected after so many turns. None beyond the forecast.
std::vector<Storm> storms_after(const World& world, int turns);

/// The stronger the redder.
QColor storm_colour(const Storm& storm);

/// A minefield, a storm, a star or the like.
struct Area {
    Layer layer = Layer::Minefields;
    Position centre;
    LightYears radius;
    QString name;
    std::optional<QColor> ink; ///< of its name, if the chart writes that out
};

std::vector<Area> shown_areas(const Scene& scene);

/// Each with who sweeps it, by how much, and when it is gone.
QStringList minefields_at(const Scene& scene, Position at);

/// The minefields and hazards that cover a position.
QStringList areas_at(const Scene& scene, Position at);

} // namespace warpline::gui
