#pragma once

#include "chart/overlay.hpp"
#include "chart/threat_watch.hpp"
#include "model/fleet_watch.hpp"

namespace warpline::gui {

/// What the player can switch off.
enum class Layer { Minefields, Storms, Stars, Clouds, Wormholes, Friends, Enemies, Courses, Names, Stocks };

/// All that the chart shows but for the pointer's doings. It never changes, so another thread can draw it.
struct Scene {
    std::shared_ptr<const World> world;
    int selected = 0;
    std::vector<int> marked;
    Flags<Layer> hidden;
    std::map<int, QColor> player_colours; ///< of the others, as far as they are in sight
    std::vector<Voyage> courses;
    std::vector<std::shared_ptr<const Overlay>> overlays;
    std::shared_ptr<const ThreatMap> threats;
    std::shared_ptr<const FleetView> fleet;
    int turns_ahead = 0;

    const Game& game() const { return world->game(); }
    bool shows(Layer layer) const { return !hidden.has(layer); }
    bool is_friend(int player) const { return game().neighbour(player).is_friend; }
    bool shows(const Contact& ship) const {
        return shows(is_friend(ship.owner) ? Layer::Friends : Layer::Enemies);
    }

    /// After so many turns, as far as that is known yet.
    Standing place_of(const Ship& ship, int turns) const;
};

/// Friends share one. Each enemy has another, as far as the eye can tell them apart.
std::map<int, QColor> player_colours(const Game& game);

} // namespace warpline::gui
