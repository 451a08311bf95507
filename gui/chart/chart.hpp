#pragma once

#include "chart/overlays.hpp"
#include "chart/threat_watch.hpp"

#include <QWidget>

namespace warpline::gui {

struct Measurement {
    Position from;
    Position to;
};

/// The star chart's picture. What the pointer and the keys do to it is up to Helm.
class Chart : public QWidget {
public:
    explicit Chart(Document& document);

    const Viewport& view() const { return view_; }
    void pan(QPointF pixels);
    void zoom(double factor, QPointF fixed);
    void zoom(double factor) { zoom(factor, view_.screen().center()); }
    /// Centres on a place and rings it.
    void centre_on(Position place);
    void fit_map();
    void fit_course();

    Overlays& overlays() { return overlays_; }
    ThreatWatch& threats() { return threats_; }
    void show_legend(bool shown);
    const std::optional<Measurement>& measurement() const { return measurement_; }
    void set_measurement(std::optional<Measurement> measurement);

    QSize minimumSizeHint() const override { return {300, 200}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit(std::vector<Position> places);
    void fit_opening_view();
    void redraw();
    void draw_backdrop();
    void draw_measurement(QPainter& painter, Measurement measurement) const;

    Document& document_;
    Viewport view_;
    std::vector<Position> fitted_; ///< kept in view through a resize, until the player moves the chart
    QPixmap backdrop_;             ///< all that a move of the pointer leaves as it is
    QRectF open_space_;            ///< above the legend
    bool legend_shown_ = true;
    std::optional<Position> ringed_;
    std::optional<Measurement> measurement_;
    Overlays overlays_;
    ThreatWatch threats_;
};

} // namespace warpline::gui
