#pragma once

#include "fleet/forecast.hpp"
#include "look/widgets.hpp"
#include "model/document.hpp"
#include "model/worker.hpp"

namespace warpline::gui {

/// The orders played out turn by turn, with the host's arithmetic for the chosen turn.
class TripPanel : public Panel {
public:
    explicit TripPanel(Document& document);

private:
    void refresh() override;
    /// `world` is the one that the voyage and the warnings were worked out for.
    void show_summary(const World& world, const Voyage& planned, const std::vector<Warning>& warnings);
    void show_turns(const Trip& trip);
    void show_arithmetic();

    Document& document_;
    QTextEdit* summary_ = fitted_pane("summary");
    QTreeWidget* turns_ = table_widget("turns", {"Turn", "Warp", "Ends at", "Burns", "Left"}, 2);
    QTextEdit* arithmetic_ = fitted_pane("arithmetic");
    Worker worker_;
};

} // namespace warpline::gui
