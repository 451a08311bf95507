#include "chart/layers.hpp"

#include "fleet/interception.hpp"
#include "look/theme.hpp"
#include "turn/paths.hpp"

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
    QPointF alarm;                  ///< where its mark goes, if the trip has one
};

/// From the start of the alarm's turn, in light years: amid the longest stretch through a field, or else of
/// the move.
QPointF alarm_offset(const World& world, const Alarm& alarm, const TurnRecord& turn, int number) {
    const Offset move = world.space().way(turn.start, turn.end);
    const bool is_a_storm = alarm.danger && alarm.danger->kind == Danger::Kind::Storm;
    double share = alarm.turn > number ? 1 : is_a_storm || alarm.event == Event::Drained ? 0 : 0.5;
    double longest = 0;
    for (const Field& field : turn.mine_risk > 0 && alarm.danger && !is_a_storm
                                  ? std::span(world.fields().in(number).at_the_move)
                                  : std::span<const Field>()) {
        const Stretch inside = stretch_inside(world.space(), {turn.start, move}, field.centre, field.radius);
        if (field.hostile && inside.length() > longest) {
            longest = inside.length();
            share = (inside.enters + inside.leaves) / 2 / length(move);
        }
    }
    return share * QPointF(move.dx, -move.dy);
}

/// Where it would hide the ship or the end of the turn, the mark stands just beside the path.
QPointF alarm_place(const Viewport& view, const World& world, const Trace& trace, const Trip& trip,
                    const Alarm& alarm) {
    constexpr double clearance = 13;
    const int turn = std::clamp(alarm.turn, 1, trip.turn_count());
    const QLineF move(turn == 1 ? trace.path.front() : trace.turn_ends[turn - 2], trace.turn_ends[turn - 1]);
    const QPointF at = move.p1() + view.scale * alarm_offset(world, alarm, trip.turns[turn - 1], turn);
    if (std::min(QLineF(at, move.p1()).length(), QLineF(at, move.p2()).length()) >= clearance) {
        return at;
    }
    const QLineF aside = move.length() > 0 ? move.normalVector().unitVector() : QLineF(0, 0, -1, 0);
    return at - clearance * QPointF(aside.dx(), aside.dy());
}

Trace trace_of(const Viewport& view, const World& world, const Voyage& voyage) {
    const Space& space = world.space();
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
    if (const std::optional<Alarm> alarm = alarm_on(voyage.trip)) {
        trace.alarm = alarm_place(view, world, trace, voyage.trip, *alarm);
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

void sketch_trace(QPainter& painter, const Trace& trace) {
    const QColor ink = faded(colour::arrives, 170);
    painter.setPen(QPen(ink, 1.2));
    painter.drawPolyline(trace.path);
    draw_symbol(painter, trace.path.back(), Symbol::Arrives, ink);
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
        draw_symbol(painter, trace.alarm, Symbol::Alarm, colour_of(Outcome::Arrives, alarm));
    }
    painter.setPen(QPen(colour::own_ship, 1.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(trace.path.front(), 8, 8);
}

} // namespace

void draw_voyage(QPainter& painter, const Viewport& view, const World& world, const Voyage& voyage,
                 Emphasis emphasis) {
    for (const Viewport& copy : view.copies(world.space().wrap())) {
        const Trace trace = trace_of(copy, world, voyage);
        voyage.is_sketched ? sketch_trace(painter, trace)
                           : draw_trace(painter, copy, trace, voyage.trip, emphasis);
    }
}

void draw_heading(QPainter& painter, const Viewport& view, const World& world, const Contact& ship) {
    const std::optional<Heading> heading = heading_of(world, ship);
    for (const Viewport& copy : heading ? view.copies(world.space().wrap()) : std::vector<Viewport>()) {
        const auto on_screen = [&](Position at) {
            return copy.to_screen(ship.position + world.space().way(ship.position, at));
        };
        const QPointF next = on_screen(heading->next);
        if (heading->planet != nullptr) {
            painter.setPen(QPen(colour::enemy, 1, Qt::DashLine));
            painter.drawLine(next, on_screen(heading->planet->position));
        }
        painter.setPen(QPen(colour::enemy, 2));
        painter.drawLine(on_screen(ship.position), next);
        draw_symbol(painter, next, Symbol::Arrives, colour::enemy);
    }
}

void reserve_voyage(LabelRoom& room, const Viewport& view, const World& world, const Voyage& voyage) {
    const Trace trace = trace_of(view, world, voyage);
    room.reserve(QRectF(-9, -9, 18, 18).translated(trace.path.front()));
    if (!trace.alarm.isNull()) {
        room.reserve(QRectF(-9, -9, 18, 18).translated(trace.alarm));
    }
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
