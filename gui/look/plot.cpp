#include "look/plot.hpp"

#include "look/theme.hpp"
#include "model/text.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace warpline::gui {
namespace {

std::vector<double> ticks_of(const Axis& axis, double room_for) {
    const double step = round_step((axis.high - axis.low) / std::max(room_for, 1.0));
    std::vector<double> ticks;
    for (auto count = static_cast<int>(std::ceil(axis.low / step)); count * step <= axis.high; ++count) {
        ticks.push_back(count * step);
    }
    return ticks;
}

QString tick_text(double value) {
    return QString::number(qRound(value));
}

} // namespace

Plot::Plot(const QString& name) {
    setObjectName(name);
    setAccessibleName(name);
    setMouseTracking(true);
    setMinimumHeight(8 * fontMetrics().height());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Plot::show_figure(Figure figure) {
    figure_ = std::move(figure);
    setCursor(figure_.pick ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void Plot::show_message(const QString& message) {
    message_ = message;
    show_figure({});
}

QRectF Plot::frame() const {
    const double line = fontMetrics().height();
    const double left = line + fontMetrics().horizontalAdvance(tick_text(figure_.y.high)) + 12;
    QRectF area = QRectF(rect()).adjusted(left, figure_.key.empty() ? 10 : line + 12, -16, -2 * line - 8);
    if (figure_.square) {
        const double side = std::min(area.width(), area.height());
        area.setSize({side, side});
    }
    return area;
}

QTransform Plot::to_screen() const {
    const QRectF area = frame();
    const Axis& across = figure_.x;
    const Axis& up = figure_.y;
    return QTransform::fromTranslate(area.left(), area.bottom())
        .scale(area.width() / (across.high - across.low), -area.height() / (up.high - up.low))
        .translate(-across.low, -up.low);
}

void Plot::draw_axes(QPainter& painter) const {
    const QRectF area = frame();
    const QTransform transform = to_screen();
    const double line = fontMetrics().height();
    const auto tick = [&](const QLineF& rule, const QRectF& box, Qt::Alignment alignment, double value) {
        painter.setPen(colour::button);
        painter.drawLine(rule);
        painter.setPen(colour::muted);
        painter.drawText(box, static_cast<int>(alignment), tick_text(value));
    };
    for (const double value : ticks_of(figure_.x, area.width() / (2.8 * line))) {
        const double at = transform.map(QPointF(value, 0)).x();
        tick({at, area.top(), at, area.bottom() + 3}, {at - 50, area.bottom() + 3, 100, line},
             Qt::AlignCenter, value);
    }
    for (const double value : ticks_of(figure_.y, area.height() / (1.5 * line))) {
        const double at = transform.map(QPointF(0, value)).y();
        tick({area.left() - 3, at, area.right(), at}, {0, at - line / 2, area.left() - 5, line},
             Qt::AlignRight, value);
    }
    painter.drawText(QRectF(0, area.bottom() + line + 4, area.left() + area.right(), line), Qt::AlignCenter,
                     figure_.x.title);
    painter.save();
    painter.rotate(-90);
    painter.drawText(QRectF(-area.center().y() - 200, 3, 400, line), Qt::AlignCenter, figure_.y.title);
    painter.restore();
}

void Plot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colour::field);
    painter.setPen(colour::muted);
    if (!figure_.draw) {
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, message_);
        return;
    }
    draw_axes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    QPointF next(8, fontMetrics().height() / 2.0 + 5);
    for (const KeyEntry& entry : figure_.key) {
        next.rx() += draw_key_entry(painter, next, entry);
    }
    painter.setClipRect(frame());
    figure_.draw(painter, to_screen());
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    const bool on_figure = figure_.describe && frame().contains(event->position());
    const QString words = on_figure ? figure_.describe(to_screen().inverted().map(event->position())) : "";
    QToolTip::showText(event->globalPosition().toPoint(), plain_tip(words), this);
}

void Plot::mousePressEvent(QMouseEvent* event) {
    // A copy, because picking may replace the figure.
    const auto pick = figure_.pick;
    if (pick && event->button() == Qt::LeftButton && frame().contains(event->position())) {
        pick(to_screen().inverted().map(event->position()));
    }
}

} // namespace warpline::gui
