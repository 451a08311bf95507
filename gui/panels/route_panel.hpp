#pragma once

#include "look/plot.hpp"
#include "model/document.hpp"
#include "model/worker.hpp"
#include "panels/route_form.hpp"

#include <QProgressBar>

namespace warpline::gui {

/// Searches for the cheapest routes to the end of the ship's course.
class RoutePanel : public QWidget {
public:
    explicit RoutePanel(Document& document);

    void search();

private:
    void reset(const QString& message);
    void start_over();
    void set_searching(bool searching);
    void show_front(Answer front, const Terms& request);
    void show_chosen();
    void adopt();
    int chosen() const { return table_->indexOfTopLevelItem(table_->currentItem()); }

    Document& document_;
    QLabel* goal_ = text_label("goal");
    RouteForm* form_ = new RouteForm;
    QPushButton* search_;
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* cancel_;
    Plot* plot_ = new Plot("route plot");
    QTreeWidget* table_ = table_widget("routes", {"Turns", "Load", "Burns", "Mines", "Proof", "Missing"}, 4);
    QTextEdit* orders_ = text_pane("route orders");
    QPushButton* adopt_;
    bool fixed_fuel_ = false; ///< in the search that found the routes
    Plan searched_;           ///< this and the next: as they were before any of the routes was adopted
    std::shared_ptr<const World> searched_world_;
    std::vector<Option> routes_;
    QStringList notes_;
    bool adopting_ = false;
    Worker worker_;
};

} // namespace warpline::gui
