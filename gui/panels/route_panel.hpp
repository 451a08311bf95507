#pragma once

#include "look/plot.hpp"
#include "look/widgets.hpp"
#include "model/route_watch.hpp"
#include "panels/option_table.hpp"
#include "panels/terms_form.hpp"

#include <QProgressBar>

namespace warpline::gui {

/// The route to take along the ship's course, the other options, and the terms.
class RoutePanel : public Panel {
public:
    RoutePanel(Document& document, RouteWatch& routes);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void lay_out();
    void refresh() override;
    void show_message(const QString& message);
    void show_chosen();
    void adopt();

    Document& document_;
    RouteWatch& routes_;
    std::shared_ptr<const RouteAdvice> shown_;
    QLabel* goal_ = text_label("goal");
    TermsForm* form_;
    QWidget* figure_ = nullptr;
    QPushButton* search_;
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* cancel_;
    QLabel* sentence_ = text_label("route sentence");
    OptionTable* table_;
    QTextEdit* orders_ = text_pane("route orders");
    Plot* plot_ = new Plot("route plot");
    QPushButton* adopt_;
};

} // namespace warpline::gui
