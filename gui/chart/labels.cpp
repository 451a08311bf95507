#include "chart/labels.hpp"

#include "look/theme.hpp"

#include <QPainter>
#include <QtMath>

namespace warpline::gui {
namespace {

constexpr double square_side = 3;

QPoint square_of(QPointF at) {
    return {qFloor(at.x() / square_side), qFloor(at.y() / square_side)};
}

} // namespace

LabelRoom::LabelRoom(QSizeF screen)
    : screen_({}, screen), squares_(QPoint(), square_of(screen_.bottomRight())),
      taken_(squares_.width() * squares_.height()) {}

QRect LabelRoom::squares_under(const QRectF& box) const {
    return QRect(square_of(box.topLeft()), square_of(box.bottomRight())) & squares_;
}

void LabelRoom::reserve(const QRectF& box) {
    const QRect under = squares_under(box);
    for (int row = under.top(); row <= under.bottom(); ++row) {
        std::fill_n(taken_.begin() + row * squares_.width() + under.left(), under.width(), true);
    }
}

bool LabelRoom::is_free(const QRectF& box) const {
    const QRect under = squares_under(box);
    for (int row = under.top(); row <= under.bottom(); ++row) {
        for (int column = under.left(); column <= under.right(); ++column) {
            if (taken_[row * squares_.width() + column]) {
                return false;
            }
        }
    }
    return screen_.contains(box);
}

std::optional<QRectF> LabelRoom::place(QPointF anchor, QSizeF size, double gap) {
    const double width = size.width();
    const double height = size.height();
    for (const QPointF corner :
         {QPointF(-width / 2, gap), QPointF(gap, -height / 2), QPointF(-gap - width, -height / 2),
          QPointF(-width / 2, -gap - height), QPointF(gap, gap / 2), QPointF(-gap - width, gap / 2),
          QPointF(gap, -gap / 2 - height), QPointF(-gap - width, -gap / 2 - height)}) {
        if (const QRectF box(anchor + corner, size); screen_.contains(anchor) && is_free(box)) {
            reserve(box.adjusted(-4, 0, 4, 0));
            return box;
        }
    }
    return std::nullopt;
}

void LabelRoom::label(QPainter& painter, QPointF anchor, const QString& text, const QColor& ink,
                      bool stands_out) {
    const QFontMetrics metrics = painter.fontMetrics();
    const QSizeF size(metrics.horizontalAdvance(text), metrics.height() - 2);
    std::optional<QRectF> box;
    for (const double gap : {10, 20, 32}) {
        box = box || (gap > 10 && !stands_out) ? box : place(anchor, size, gap);
    }
    if (box) {
        if (stands_out) {
            painter.fillRect(box->adjusted(-2, 0, 2, 1), faded(colour::space, 215));
        }
        painter.setPen(ink);
        painter.drawText(QPointF(box->left(), box->top() + metrics.ascent() - 1), text);
    }
}

void draw_tag(QPainter& painter, QPointF at, const QString& text, const QColor& ink) {
    QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(text) + 7, painter.fontMetrics().height());
    box.moveCenter(at);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colour::space, 225));
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace warpline::gui
