#pragma once

#include "chart/overlays.hpp"
#include "chart/scene.hpp"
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
    Chart(Document& document, const FleetWatch& fleet);

    const Scene& scene() const { return *scene_; }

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
    void hide_layers(Flags<Layer> hidden);
    /// Shows the own ships and the storms as they will be after so many turns.
    void look_ahead(int turns);
    const std::optional<Measurement>& measurement() const { return measurement_; }
    void set_measurement(std::optional<Measurement> measurement);

    QSize minimumSizeHint() const override { return {300, 200}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit(std::vector<Position> places);
    void fit_opening_view();
    void compose();
    void redraw();
    void show_backdrop(QPainter& painter) const;
    double legend_height() const { return legend_.deviceIndependentSize().height(); }
    void draw_measurement(QPainter& painter, Measurement measurement) const;

    Document& document_;
    const FleetWatch& fleet_;
    Viewport view_;
    std::vector<Position> fitted_; ///< kept in view through a resize, until the player moves the chart
    std::shared_ptr<const Scene> scene_;
    QImage backdrop_; ///< is drawn on another thread, and moved along until the next is ready
    Viewport backdrop_view_;
    QPixmap legend_;
    Flags<Layer> hidden_;
    int turns_ahead_ = 0;
    bool legend_shown_ = true;
    std::optional<Position> ringed_;
    std::optional<Measurement> measurement_;
    Overlays overlays_;
    ThreatWatch threats_;
    Worker painter_;
};

} // namespace warpline::gui
