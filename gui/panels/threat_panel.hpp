#pragma once

#include "chart/threat_watch.hpp"
#include "look/widgets.hpp"
#include "model/fleet_watch.hpp"

class QAction;
class QCheckBox;

namespace warpline::gui {

/// The own planets and ships that enemies can get to, the worst first.
class ThreatPanel : public Panel {
public:
    /// `shading` is the chart's switch, which the panel turns on when it is first seen.
    ThreatPanel(Document& document, const FleetWatch& fleet, ThreatWatch& watch, QAction& shading);
    ~ThreatPanel() override;

private:
    void refresh() override;
    void show_report();
    void show_details();
    void offer_actions();
    void offer_run(const std::shared_ptr<const FleetView>& view, int ship, const std::optional<Fix>& run);
    void go_to(const QTreeWidgetItem* row);
    const Hotspot* spot_in(const QTreeWidgetItem* row) const;

    Document& document_;
    const FleetWatch& fleet_;
    ThreatWatch& watch_;
    QAction& shading_;
    bool was_seen_ = false;
    QSpinBox* turns_ = number_box("threat turns", 1, most_threat_turns, "", "How many turns to look ahead");
    QCheckBox* all_;
    QLabel* summary_ = text_label("threat summary");
    QTreeWidget* table_ = table_widget("threats", {"Threatened", "Turn", "kt"}, 0);
    QTextEdit* details_ = text_pane("threat details");
    std::shared_ptr<const ThreatMap> map_; ///< the spots point into it
    std::vector<Hotspot> spots_;
    QWidget* actions_ = new QWidget; ///< for the chosen row
    Worker runner_;
};

} // namespace warpline::gui
