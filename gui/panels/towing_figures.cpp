#include "panels/towing_figures.hpp"

#include "look/theme.hpp"
#include "model/text.hpp"

#include <QPainter>

namespace warpline::gui {
namespace {

/// Each sample stands for the values half a step to either side.
Axis axis_of_samples(const QString& title, const std::vector<Kilotons>& samples) {
    const double half_step = samples.size() > 1 ? samples[1].value / 2.0 : 0.5;
    return {title, -half_step, samples.back().value + half_step};
}

QImage picture_of(const TowGrid& grid) {
    QImage picture(static_cast<int>(grid.masses.size()), static_cast<int>(grid.loads.size()),
                   QImage::Format_ARGB32);
    for (int load = 0; load < picture.height(); ++load) {
        for (int mass = 0; mass < picture.width(); ++mass) {
            const Outcome outcome = grid.at(load, mass);
            picture.setPixelColor(mass, picture.height() - 1 - load,
                                  faded(colour_of(outcome), outcome == Outcome::StopsShort ? 130 : 170));
        }
    }
    return picture;
}

} // namespace

Figure tow_figure(const TowGrid& grid, Kilotons load, MassRange victims) {
    Figure figure{.x = axis_of_samples("Towed mass, kt (white: your load)", grid.masses),
                  .y = axis_of_samples("Fuel load, kt", grid.loads),
                  .key = {outcome_cell(Outcome::Arrives), outcome_cell(Outcome::ArrivesEmpty),
                          outcome_cell(Outcome::StopsShort)}};
    const QRectF whole(QPointF(figure.x.low, figure.y.low), QPointF(figure.x.high, figure.y.high));
    figure.draw = [picture = picture_of(grid), whole, load, victims](QPainter& painter,
                                                                     const QTransform& to_screen) {
        painter.drawImage(to_screen.mapRect(whole), picture);
        painter.setPen(QPen(colour::space, 0, Qt::DashLine));
        for (const double mass : {victims.low.value, victims.high.value}) {
            painter.drawLine(to_screen.map(QLineF(mass, whole.top(), mass, whole.bottom())));
        }
        const QLineF own =
            to_screen.map(QLineF(victims.low.value, load.value, victims.high.value, load.value));
        for (const QPen& pen : {QPen(colour::space, 6), QPen(Qt::white, 3)}) {
            painter.setPen(pen);
            painter.drawLine(own.p1(), own.p2() + QPointF(0.1, 0));
        }
    };
    return figure;
}

Figure curve_figure(const std::vector<CurvePoint>& curve, double own_distance) {
    double farthest = 1;
    for (const CurvePoint& point : curve) {
        farthest = std::max(farthest, point.moved);
    }
    Figure figure{.x = {"Waypoint distance, ly", 0, std::max(curve.back().waypoint_distance, 1.0)},
                  .y = {"Moved, ly", 0, farthest * 1.12},
                  .key = {{Symbol::TurnEnd, colour::arrives, "fuel left"},
                          {Symbol::TurnEnd, colour::empty, "tank empty"},
                          {Symbol::Waypoint, colour::text, "waypoint"}}};
    const auto nearest = [curve](double distance) {
        return *std::min_element(curve.begin(), curve.end(), [&](const CurvePoint& a, const CurvePoint& b) {
            return std::abs(a.waypoint_distance - distance) < std::abs(b.waypoint_distance - distance);
        });
    };
    figure.draw = [curve, own_distance, own = nearest(own_distance)](QPainter& painter,
                                                                     const QTransform& to_screen) {
        const auto on_screen = [&](const CurvePoint& point) {
            return to_screen.map(QPointF(point.waypoint_distance, point.moved));
        };
        for (std::size_t i = 1; i < curve.size(); ++i) {
            painter.setPen(QPen(curve[i].fuel_left > 0_kt ? colour::arrives : colour::empty, 2));
            painter.drawLine(on_screen(curve[i - 1]), on_screen(curve[i]));
        }
        if (own_distance <= curve.back().waypoint_distance) {
            draw_symbol(painter, on_screen(own), Symbol::Waypoint, colour::text);
        }
    };
    figure.describe = [nearest](QPointF at) {
        const CurvePoint point = nearest(at.x());
        return say("Sent {:.1f} ly, the ship moves {:.1f} ly and has {} kt left.", point.waypoint_distance,
                   point.moved, point.fuel_left.value);
    };
    return figure;
}

} // namespace warpline::gui
