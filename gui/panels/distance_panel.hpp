#pragma once

#include "look/plot.hpp"
#include "look/widgets.hpp"
#include "model/document.hpp"
#include "model/worker.hpp"

namespace warpline::gui {

/// Where HOST's distances differ from the true ones, and the file that records them.
class DistancePanel : public Panel {
public:
    explicit DistancePanel(const Document& document);

private:
    void refresh() override;
    void show_table(std::shared_ptr<const DistanceTable> table, const QString& source);
    void show_differences(const DistanceTable& other, const QString& other_name);
    void regenerate();
    void compare();
    void save();

    const Document& document_;
    QLabel* caption_ = text_label("table caption");
    Plot* plot_ = new Plot("anomaly plot");
    QComboBox* arithmetic_;
    QTextEdit* report_ = text_pane("table report");
    std::shared_ptr<const DistanceTable> table_;
    Worker worker_;
};

} // namespace warpline::gui
