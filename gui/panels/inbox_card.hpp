#pragma once

#include "model/fleet_watch.hpp"
#include "panels/card.hpp"

// The kinds of card. The view must outlive them.
namespace warpline::gui {

struct CardLinks {
    std::function<void(const Fix*)> consider; ///< null when the pointer leaves a fix
    std::function<void()> search_routes;
    std::function<void()> search_rescues;
};

/// One ship's warnings, with a button for each fix.
Card* warning_card(Document& document, const FleetView& view, const ShipForecast& forecast,
                   const CardLinks& links);

/// For ships that were set aside together.
Card* conflict_card(Document& document, const FleetView& view, const std::vector<int>& ships,
                    const CardLinks& links);

Card* fault_card(Document& document, const TurnFault& fault);

} // namespace warpline::gui
