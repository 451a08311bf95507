#pragma once

#include "look/symbols.hpp"

#include <QTransform>
#include <QWidget>

#include <functional>

namespace warpline::gui {

struct Axis {
    QString title;
    double low = 0;
    double high = 1;
};

/// What a plot shows. Points are in the axes' units.
struct Figure {
    Axis x;
    Axis y;
    std::vector<KeyEntry> key;
    bool square = false;
    std::function<void(QPainter&, const QTransform& to_screen)> draw;
    std::function<QString(QPointF)> describe; ///< for the tooltip
    std::function<void(QPointF)> pick;        ///< on a click
};

/// A figure with its axes and key, or a message in its place.
class Plot : public QWidget {
public:
    explicit Plot(const QString& name);

    void show_figure(Figure figure);
    void show_message(const QString& message);
    QTransform to_screen() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF frame() const;
    void draw_axes(QPainter& painter) const;

    Figure figure_;
    QString message_;
};

} // namespace warpline::gui
