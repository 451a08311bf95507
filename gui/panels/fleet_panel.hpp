#pragma once

#include "fleet/forecast.hpp"
#include "look/widgets.hpp"
#include "model/document.hpp"
#include "model/worker.hpp"

namespace warpline::gui {

/// Next turn for every ship, with those in trouble first.
class FleetPanel : public Panel {
public:
    explicit FleetPanel(Document& document);

private:
    void refresh() override;
    void show_forecasts();
    void show_selection();
    void choose(const QTreeWidgetItem* row);

    Document& document_;
    QLabel* summary_ = text_label("fleet summary");
    QTreeWidget* table_ = table_widget("fleet", {"Id", "Ship", "Fuel", "Left", "Next turn"}, 1);
    QTextEdit* details_ = text_pane("fleet details");
    std::shared_ptr<const World> world_; ///< the forecasts point into it
    std::vector<ShipForecast> forecasts_;
    Worker worker_;
};

} // namespace warpline::gui
