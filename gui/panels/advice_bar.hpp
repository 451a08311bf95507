#pragma once

#include "look/widgets.hpp"
#include "model/route_watch.hpp"

namespace warpline::gui {

/// The route to take for the selected ship's course, under the chart, with a button that adopts it.
class AdviceBar : public QWidget {
public:
    AdviceBar(Document& document, RouteWatch& routes, std::function<void()> show_options,
              std::function<void()> route_the_convoy);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    /// Null unless there is something to adopt.
    const Option* offer() const;
    void adopt();

    Document& document_;
    RouteWatch& routes_;
    QLabel* sentence_ = text_label("advice");
    QPushButton* adopt_;
    QPushButton* options_;
    QPushButton* convoy_;
};

} // namespace warpline::gui
