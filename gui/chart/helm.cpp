#include "chart/helm.hpp"

#include "chart/place_menu.hpp"
#include "chart/things.hpp"
#include "model/text.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

namespace warpline::gui {
namespace {

constexpr double grab_pixels = 9;

} // namespace

Helm::Helm(Chart& chart, Document& document, std::function<void(const QString&)> report)
    : QObject(&chart), chart_(chart), document_(document), report_(std::move(report)) {
    chart.setMouseTracking(true);
    chart.installEventFilter(this);
}

void Helm::set_tool(Tool tool) {
    tool_ = tool;
    document_.end_picking({});
    measuring_ = false;
    chart_.set_measurement({});
    document_.point_at({});
}

bool Helm::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::Wheel:
        wheel(*static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return key(*static_cast<QKeyEvent*>(event));
    case QEvent::ContextMenu: {
        const QPoint at = static_cast<QContextMenuEvent*>(event)->pos();
        pop_up_place_menu(chart_, document_, at, place_at(at, {}));
        return true;
    }
    case QEvent::ToolTip: {
        const auto& asked = *static_cast<QHelpEvent*>(event);
        QToolTip::showText(asked.globalPos(),
                           plain_tip(list_place(chart_.scene(), place_at(asked.pos(), {}))), &chart_,
                           QRect(asked.pos() - QPoint(6, 6), QSize(12, 12)));
        return true;
    }
    case QEvent::Leave:
        pointer_.reset();
        document_.point_at({});
        return false;
    default:
        return false;
    }
}

Position Helm::place_at(QPointF at, Qt::KeyboardModifiers modifiers) const {
    const std::vector<Thing> things = things_near(chart_.scene(), chart_.view(), at);
    return things.empty() || modifiers.testFlag(Qt::ControlModifier)
               ? document_.world().space().fold(chart_.view().cell_at(at))
               : things.front().at;
}

bool Helm::selects(QPointF at, Qt::KeyboardModifiers modifiers) const {
    const std::optional<Thing> thing = modifiers == Qt::NoModifier && tool_ != Tool::Measure
                                           ? thing_under(chart_.scene(), chart_.view(), at)
                                           : std::nullopt;
    return thing && thing->kind == Thing::Kind::OwnShip;
}

std::vector<Position> Helm::legs() const {
    return steers() ? document_.planned()->legs : std::vector<Position>{};
}

std::vector<Position> Helm::legs_after_click(QPointF at, Qt::KeyboardModifiers modifiers) const {
    std::vector<Position> course = modifiers.testFlag(Qt::ShiftModifier) ? legs() : std::vector<Position>{};
    if (const Position place = place_at(at, modifiers); course.empty() || course.back() != place) {
        course.push_back(place);
    }
    return course;
}

std::optional<std::size_t> Helm::leg_near(QPointF at) const {
    const Viewport& view = chart_.view();
    const Position cell = view.cell_at(at);
    const std::vector<Position> course = legs();
    for (std::size_t leg = course.size(); leg-- > 0;) {
        const QPointF handle = view.to_screen(cell + document_.world().space().way(cell, course[leg]));
        if (QLineF(handle, at).length() <= grab_pixels) {
            return leg;
        }
    }
    return std::nullopt;
}

void Helm::press(const QMouseEvent& event) {
    if (event.button() != Qt::RightButton) {
        const bool left = event.button() == Qt::LeftButton;
        press_ = {event.position(), left ? leg_near(event.position()) : std::nullopt};
    }
}

void Helm::move(const QMouseEvent& event) {
    pointer_ = event.position();
    if (!press_ || event.buttons() == Qt::NoButton) {
        press_.reset();
        hover(event.position(), event.modifiers());
    } else if (press_->dragged ||
               (event.position() - press_->at).manhattanLength() >= QApplication::startDragDistance() / 2.0) {
        drag(*press_, event.position(), event.modifiers());
    }
}

void Helm::release(const QMouseEvent& event) {
    const auto held = std::exchange(press_, std::nullopt);
    if (held && !held->dragged && event.button() == Qt::LeftButton) {
        click(held->at, event.modifiers());
    } else if (held && !held->course.empty()) {
        document_.point_at({});
        document_.set_legs(held->course);
    }
}

void Helm::wheel(const QWheelEvent& event) {
    constexpr double one_notch = 120;
    chart_.zoom(std::pow(1.3, event.angleDelta().y() / one_notch), event.position());
    hover(event.position(), event.modifiers());
}

void Helm::hover(QPointF at, Qt::KeyboardModifiers modifiers) {
    const Position place = place_at(at, modifiers);
    const bool on_a_ship = selects(at, modifiers);
    const bool on_handle = modifiers == Qt::NoModifier && leg_near(at);
    chart_.setCursor(on_a_ship                                                      ? Qt::PointingHandCursor
                     : on_handle                                                    ? Qt::SizeAllCursor
                     : steers() || tool_ == Tool::Measure || document_.is_picking() ? Qt::CrossCursor
                                                                                    : Qt::ArrowCursor);
    document_.point_at(steers() && !on_handle && !on_a_ship ? legs_after_click(at, modifiers)
                                                            : std::vector<Position>{});
    if (const auto& begun = chart_.measurement(); begun && measuring_) {
        chart_.set_measurement(Measurement{begun->from, place});
    }
    report_(describe_place(chart_, document_, place));
}

void Helm::drag(Press& held, QPointF to, Qt::KeyboardModifiers modifiers) {
    held.dragged = true;
    if (!held.leg) {
        document_.point_at({});
        chart_.setCursor(Qt::ClosedHandCursor);
        chart_.pan(to - std::exchange(held.at, to));
        return;
    }
    // The plan changes only when the waypoint is let go, which keeps the drag quick.
    const Position place = place_at(to, modifiers);
    held.course = legs();
    held.course.resize(std::max(held.course.size(), *held.leg + 1), place);
    held.course[*held.leg] = place;
    document_.point_at(held.course);
    report_(describe_place(chart_, document_, place));
}

void Helm::click(QPointF at, Qt::KeyboardModifiers modifiers) {
    if (document_.is_picking()) {
        document_.end_picking(place_at(at, modifiers));
    } else if (tool_ == Tool::Measure) {
        measure(place_at(at, modifiers));
    } else if (!steers() && modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)) {
        document_.toggle_marks(own_ships_at(document_.game(), place_at(at, {})));
    } else if (!steers() || selects(at, modifiers)) {
        select_near(at);
    } else if (modifiers != Qt::NoModifier || !leg_near(at)) {
        document_.set_legs(legs_after_click(at, modifiers));
    }
}

void Helm::select_near(QPointF at) {
    std::vector<Thing> ships = things_near(chart_.scene(), chart_.view(), at);
    const bool only_own = tool_ == Tool::Course && selects(at, {});
    std::erase_if(ships, [&](const Thing& thing) {
        return thing.kind == Thing::Kind::Planet || (only_own && thing.kind != Thing::Kind::OwnShip);
    });
    if (ships.empty() && tool_ == Tool::Course) {
        report_("Click one of your ships first, and then where it is to go.");
    }
    if (ships.size() > 1) {
        pop_up_ship_chooser(chart_, document_, at.toPoint(), ships.front().at);
    } else if (!ships.empty() && ships.front().kind == Thing::Kind::OwnShip) {
        document_.select(ships.front().id);
        document_.mark({});
    } else {
        document_.watch(ships.empty() ? 0 : ships.front().id);
    }
}

void Helm::measure(Position place) {
    const auto& begun = chart_.measurement();
    const bool ends = measuring_ && begun;
    chart_.set_measurement(Measurement{ends ? begun->from : place, place});
    measuring_ = !ends;
    report_(describe_place(chart_, document_, place));
}

} // namespace warpline::gui
