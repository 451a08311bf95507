#pragma once

#include "fleet/forecast.hpp"
#include "look/widgets.hpp"
#include "model/document.hpp"
#include "model/fleet_watch.hpp"
#include "model/worker.hpp"

namespace warpline::gui {

/// The orders played out turn by turn, with the host's arithmetic for the chosen turn.
class TripPanel : public Panel {
public:
    TripPanel(Document& document, const FleetWatch& fleet);

private:
    void refresh() override;
    void show_summary();
    void show_turns(const Trip& trip);
    void show_arithmetic();

    Document& document_;
    const FleetWatch& fleet_;
    QTextEdit* summary_ = fitted_pane("summary");
    QTreeWidget* turns_ = table_widget("turns", {"Turn", "Warp", "Ends at", "Burns", "Left"}, 2);
    QTextEdit* arithmetic_ = fitted_pane("arithmetic");
};

} // namespace warpline::gui
