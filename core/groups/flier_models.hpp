#pragma once

#include "routing/ship_model.hpp"

namespace warpline::groups {

/// The route search's models of a group's ships. Their tables take longer to make than a brief search takes,
/// so they serve one search after another, as long as the ships keep the same duties.
struct FlierModels {
    struct Model {
        int towed = 0;
        std::unique_ptr<routing::ShipModel> model;
    };

    struct OfShip {
        Model alone;
        Model towing; ///< with its latest tow
    };

    routing::MoveSetCache moves;
    std::map<int, OfShip> by_ship;
};

} // namespace warpline::groups
