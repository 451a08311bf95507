#pragma once

#include <QColor>
#include <QRectF>
#include <QString>

#include <optional>
#include <vector>

class QPainter;

namespace warpline::gui {

/// Gives out room on the screen, so that no label covers another or a symbol.
class LabelRoom {
public:
    explicit LabelRoom(QSizeF screen);

    void reserve(const QRectF& box);
    /// A free box beside `anchor`, which is then taken.
    std::optional<QRectF> place(QPointF anchor, QSizeF size, double gap = 10);

    /// Draws the text if there is room for it. One that stands out gets a dark ground, since it may lie on a
    /// star, and room farther off if need be.
    void label(QPainter& painter, QPointF anchor, const QString& text, const QColor& ink,
               bool stands_out = false);

private:
    QRect squares_under(const QRectF& box) const;
    bool is_free(const QRectF& box) const;

    QRectF screen_;
    QRect squares_;
    std::vector<bool> taken_;
};

/// Text on a dark ground, centred on `at`.
void draw_tag(QPainter& painter, QPointF at, const QString& text, const QColor& ink);

} // namespace warpline::gui
