#pragma once

#include "look/widgets.hpp"
#include "model/fleet_watch.hpp"

class QComboBox;

namespace warpline::gui {

/// The own planets with their stocks, and fields for what the selected ones want and keep.
class PlanetPanel : public Panel {
public:
    /// `stock_layer` is the chart's.
    PlanetPanel(Document& document, const FleetWatch& fleet, QAction& stock_layer);

private:
    void refresh() override;
    std::vector<int> selected_planets() const;
    Commodity good() const;
    void show_levels();
    /// Of the chosen good, for each selected planet.
    void change_levels(const std::function<void(StockLevels&, std::pair<int, Commodity>)>& change);

    Document& document_;
    const FleetWatch& fleet_;
    QTreeWidget* table_;
    QLabel* summary_;
    QComboBox* good_;
    QSpinBox* want_;
    QSpinBox* keep_;
    QPushButton* defaults_;
};

} // namespace warpline::gui
