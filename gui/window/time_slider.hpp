#pragma once

#include "chart/chart.hpp"
#include "look/widgets.hpp"

#include <QPushButton>
#include <QSlider>
#include <QTimer>

namespace warpline::gui {

/// Shows the fleet on the chart as it will be some turns from now.
class TimeSlider : public QWidget {
public:
    TimeSlider(Document& document, Chart& chart);

    /// Turn by turn, and then back to the present. A second call stops it.
    void play();

private:
    void step();
    void show_turn();

    Chart& chart_;
    QPushButton* play_;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    QLabel* caption_ = text_label("turn on show");
    QTimer clock_;
};

} // namespace warpline::gui
