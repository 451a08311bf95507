#pragma once

#include "model/fleet_watch.hpp"
#include "panels/card_frame.hpp"

// The kinds of card. The view must outlive them.
namespace warpline::gui {

struct CardLinks {
    std::function<void(const CardFix&)> consider; ///< empty when the pointer leaves a fix
    std::function<void()> search_routes;          ///< this and the next: for the selected ship
    std::function<void()> search_rescues;
    std::function<void(const QString&)> show_panel;
};

/// With a button for each fix that has come.
CardFrame* warning_card(Document& document, const World& world, const std::shared_ptr<const Inbox>& inbox,
                        const Card& card, const CardLinks& links);

/// A line for each.
CardFrame* notes_card(Document& document, const FleetView& view, const CardLinks& links);

/// Asks first if the fix brings a grave risk that was not there.
void take_if_agreed(QWidget& parent, Document& document, const Inbox& inbox, const CardFix& fix);

/// For ships that were set aside together.
CardFrame* conflict_card(Document& document, const FleetView& view, const std::vector<int>& ships,
                         const CardLinks& links);

CardFrame* fault_card(Document& document, const TurnFault& fault);

} // namespace warpline::gui
