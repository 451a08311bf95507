#include "chart/layers.hpp"

#include "look/theme.hpp"

#include <QPainter>

namespace warpline::gui {
namespace {

constexpr double least_pixels_between_turn_ends = 7;
constexpr double least_pixels_between_turn_numbers = 26;

/// A trip on the screen, unbroken where it crosses a seam.
struct Trace {
    QPolygonF path;
    QPolygonF turn_ends;
    QPolygonF waypoints;            ///< the start, then each leg's end
    std::vector<QLineF> other_ends; ///< of an estimate, each from the start of its turn
};

Trace trace_of(const Viewport& view, const Space& space, const Voyage& voyage) {
    Trace trace;
    Position at = voyage.ship.position;
    const auto go = [&](QPolygonF& line, Position to) {
        at = at + space.way(at, to);
        line << view.to_screen(at);
    };
    go(trace.path, at);
    for (const TurnRecord& turn : voyage.trip.turns) {
        if (turn.stop != turn.end) {
            go(trace.path, turn.stop);
        }
        go(trace.path, turn.end);
        trace.turn_ends << trace.path.back();
    }
    for (const Remark& remark : voyage.trip.doubts().remarks()) {
        const int turn =
            remark.otherwise ? std::clamp(remark.otherwise->turn, 1, voyage.trip.turn_count()) - 1 : 0;
        if (const TurnRecord& record = voyage.trip.turns[turn];
            remark.otherwise && remark.otherwise->at != record.end) {
            const Offset way = space.way(record.start, remark.otherwise->at);
            const QPointF start = turn == 0 ? trace.path.front() : trace.turn_ends[turn - 1];
            trace.other_ends.emplace_back(start, start + QPointF(way.dx, -way.dy) * view.scale);
        }
    }
    at = voyage.ship.position;
    go(trace.waypoints, at);
    for (const Position leg : voyage.legs) {
        go(trace.waypoints, leg);
    }
    if (voyage.ship.orders.intercepts()) {
        go(trace.waypoints, voyage.destination());
    }
    return trace;
}

template <typename Visit>
void each_turn_number(const Viewport& view, const Trace& trace, Visit visit) {
    QPointF previous = trace.path.front();
    for (int turn = 0; turn < trace.turn_ends.size(); ++turn) {
        const QPointF at = trace.turn_ends[turn];
        const QLineF step(std::exchange(previous, at), at);
        if (view.shows(at, 20) && step.length() >= least_pixels_between_turn_numbers) {
            const QLineF aside = step.normalVector().unitVector();
            visit(at + 17 * QPointF(aside.dx(), aside.dy()), turn + 1);
        }
    }
}

void draw_turn_ends(QPainter& painter, const Viewport& view, const Trace& trace, const QColor& ink) {
    QPointF marked = trace.path.front();
    for (const QPointF at : trace.turn_ends) {
        if (view.shows(at, 5) && QLineF(marked, at).length() >= least_pixels_between_turn_ends) {
            draw_symbol(painter, marked = at, Symbol::TurnEnd, ink);
        }
    }
    each_turn_number(view, trace,
                     [&](QPointF at, int turn) { draw_tag(painter, at, QString::number(turn), ink); });
}

void draw_trace(QPainter& painter, const Viewport& view, const Trace& trace, const Trip& trip,
                Emphasis emphasis) {
    const Outcome outcome = trip.outcome();
    const std::optional<Alarm> alarm = alarm_on(trip);
    const bool ordered = emphasis == Emphasis::Ordered;
    const QColor ink = ordered || alarm ? colour_of(outcome, alarm) : colour::text;
    for (const QLineF& other : trace.other_ends) {
        painter.setPen(QPen(faded(colour::text, 130), 0, Qt::DotLine));
        painter.drawLine(other);
        draw_symbol(painter, other.p2(), Symbol::OtherEnd, colour::text);
    }
    if (outcome == Outcome::StopsShort) {
        painter.setPen(QPen(faded(ink, 170), 0, Qt::DotLine));
        painter.drawPolyline(trace.waypoints);
    }
    painter.setPen(QPen(ink, ordered ? 2 : 1));
    painter.drawPolyline(trace.path);
    draw_turn_ends(painter, view, trace, ink);
    for (const QPointF waypoint : trace.waypoints.mid(1)) {
        draw_symbol(painter, waypoint, Symbol::Waypoint, colour::text);
    }
    if (trace.waypoints.size() > 1 || trace.path.back() != trace.path.front()) {
        draw_symbol(painter, trace.path.back(), symbol_of(outcome), colour_of(outcome, alarm));
    }
    if (alarm) {
        const int turn = std::clamp(alarm->turn, 1, trip.turn_count()) - 1;
        const QLineF move(turn == 0 ? trace.path.front() : trace.turn_ends[turn - 1], trace.turn_ends[turn]);
        draw_symbol(painter, move.length() < 30 ? move.p2() + QPointF(14, 14) : move.center(), Symbol::Alarm,
                    colour_of(Outcome::Arrives, alarm));
    }
    painter.setPen(QPen(colour::own_ship, 1.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(trace.path.front(), 8, 8);
}

} // namespace

void draw_voyage(QPainter& painter, const Viewport& view, const World& world, const Voyage& voyage,
                 Emphasis emphasis) {
    for (const Viewport& copy : view.copies(world.space().wrap())) {
        draw_trace(painter, copy, trace_of(copy, world.space(), voyage), voyage.trip, emphasis);
    }
}

void reserve_voyage(LabelRoom& room, const Viewport& view, const World& world, const Voyage& voyage) {
    const Trace trace = trace_of(view, world.space(), voyage);
    for (const QPointF at : trace.turn_ends) {
        room.reserve(QRectF(-4, -4, 8, 8).translated(at));
    }
    constexpr int most_samples = 2'000;
    int samples = 0;
    for (int i = 1; i < trace.path.size(); ++i) {
        const QLineF step(trace.path[i - 1], trace.path[i]);
        for (int along = 0; along < step.length() && ++samples < most_samples; along += 4) {
            room.reserve(QRectF(step.pointAt(along / step.length()), QSizeF(0, 0)));
        }
    }
    each_turn_number(view, trace,
                     [&](QPointF at, int) { room.reserve(QRectF(-8, -7, 16, 14).translated(at)); });
}

} // namespace warpline::gui
