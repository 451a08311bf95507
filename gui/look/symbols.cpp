#include "look/symbols.hpp"

#include "look/theme.hpp"
#include "model/text.hpp"
#include "text/words.hpp"

#include <QPainter>

namespace warpline::gui {
namespace {

constexpr double key_symbol_width = 17;

void draw_warning_sign(QPainter& painter, QPointF at, const QColor& ink) {
    painter.setPen(QPen(colour::space, 1));
    painter.setBrush(ink);
    painter.drawEllipse(at, 7, 7);
    painter.setPen(QPen(colour::space, 2));
    painter.drawLine(QLineF(0, -3.5, 0, 0).translated(at));
    painter.drawPoint(at + QPointF(0, 3.6));
}

void draw_filled_symbol(QPainter& painter, QPointF at, Symbol symbol) {
    if (symbol == Symbol::OwnShip) {
        painter.drawPolygon(QPolygonF{{0, -6}, {5.5, 4}, {-5.5, 4}}.translated(at));
    } else if (symbol == Symbol::ForeignShip) {
        painter.drawPolygon(QPolygonF{{0, 6}, {5.5, -4}, {-5.5, -4}}.translated(at));
    } else if (symbol == Symbol::Star) {
        painter.drawPolygon(
            QPolygonF{{0, -7}, {2, -2}, {7, 0}, {2, 2}, {0, 7}, {-2, 2}, {-7, 0}, {-2, -2}}.translated(at));
    } else if (symbol == Symbol::Starbase || symbol == Symbol::Cell) {
        painter.drawRect(QRectF(-4.5, -4.5, 9, 9).translated(at));
    } else {
        const double radius = symbol == Symbol::Arrives ? 5.5 : symbol == Symbol::Planet ? 3.6 : 3;
        painter.drawEllipse(at, radius, radius);
    }
}

} // namespace

Symbol symbol_of(Outcome outcome) {
    static constexpr std::array symbols{Symbol::Arrives, Symbol::ArrivesEmpty, Symbol::StopsShort,
                                        Symbol::TurnEnd};
    return symbols.at(static_cast<std::size_t>(outcome));
}

void draw_symbol(QPainter& painter, QPointF at, Symbol symbol, const QColor& ink) {
    painter.setBrush(Qt::NoBrush);
    switch (symbol) {
    case Symbol::Area:
        painter.setPen(QPen(ink, 1));
        painter.setBrush(faded(ink, 50));
        painter.drawEllipse(at, 5.5, 5.5);
        break;
    case Symbol::Waypoint:
        painter.setPen(QPen(ink, 1.3));
        painter.drawPolygon(QPolygonF{{0, -9}, {9, 0}, {0, 9}, {-9, 0}}.translated(at));
        break;
    case Symbol::ArrivesEmpty:
        painter.setPen(QPen(ink, 2.2));
        painter.setBrush(colour::space);
        painter.drawEllipse(at, 4.2, 4.2);
        break;
    case Symbol::StopsShort:
        painter.setPen(QPen(ink, 2.4));
        painter.drawLine(QLineF(-4, -4, 4, 4).translated(at));
        painter.drawLine(QLineF(-4, 4, 4, -4).translated(at));
        break;
    case Symbol::Alarm:
        draw_warning_sign(painter, at, ink);
        break;
    case Symbol::OtherEnd:
    case Symbol::Storm:
        painter.setPen(QPen(ink, 1.4, symbol == Symbol::Storm ? Qt::DashLine : Qt::DotLine));
        painter.drawEllipse(at, 5.5, 5.5);
        break;
    case Symbol::BlackHole:
    case Symbol::Wormhole:
        painter.setPen(QPen(ink, 1.2));
        painter.setBrush(Qt::black);
        painter.drawEllipse(at, 5.5, 5.5);
        painter.drawEllipse(at, symbol == Symbol::Wormhole ? 2.2 : 0, symbol == Symbol::Wormhole ? 2.2 : 0);
        break;
    case Symbol::Debris:
        painter.setPen(QPen(ink, 1, Qt::DotLine));
        painter.setBrush(QBrush(ink, Qt::Dense6Pattern));
        painter.drawEllipse(at, 5.5, 5.5);
        break;
    default:
        painter.setPen(QPen(colour::space, 1));
        painter.setBrush(ink);
        draw_filled_symbol(painter, at, symbol);
    }
}

KeyEntry outcome_cell(Outcome outcome) {
    return {Symbol::Cell, colour_of(outcome), qt(outcome_words(outcome))};
}

double key_entry_width(const QPainter& painter, const KeyEntry& entry) {
    return key_symbol_width + painter.fontMetrics().horizontalAdvance(entry.words) + 10;
}

double draw_key_entry(QPainter& painter, QPointF left, const KeyEntry& entry) {
    const double shrink = entry.symbol == Symbol::Waypoint ? 0.7 : 1;
    painter.save();
    painter.translate(left + QPointF(6, 0));
    painter.scale(shrink, shrink);
    draw_symbol(painter, {}, entry.symbol, entry.ink);
    painter.restore();
    painter.setPen(colour::muted);
    painter.drawText(left + QPointF(key_symbol_width, painter.fontMetrics().capHeight() / 2.0), entry.words);
    return key_entry_width(painter, entry);
}

double round_step(double least) {
    const double power = std::pow(10, std::floor(std::log10(std::max(least, 1.0))));
    for (const double times : {1, 2, 5}) {
        if (times * power >= least) {
            return times * power;
        }
    }
    return 10 * power;
}

} // namespace warpline::gui
