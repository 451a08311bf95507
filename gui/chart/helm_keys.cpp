#include "chart/helm.hpp"

#include "base/limits.hpp"

#include <QKeyEvent>

namespace warpline::gui {
namespace {

std::optional<Offset> direction_of(int key) {
    switch (key) {
    case Qt::Key_Left:
        return Offset{-1, 0};
    case Qt::Key_Right:
        return Offset{1, 0};
    case Qt::Key_Up:
        return Offset{0, 1};
    case Qt::Key_Down:
        return Offset{0, -1};
    default:
        return std::nullopt;
    }
}

} // namespace

bool Helm::key(const QKeyEvent& event) {
    const int code = event.key();
    const bool pressed = event.type() == QEvent::KeyPress;
    if (code == Qt::Key_Shift || code == Qt::Key_Control) {
        // The preview changes with the modifier, unless the player is steering by keys.
        if (pointer_ && !press_ && !document_.pointed_legs().empty()) {
            const auto modifier = code == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier;
            hover(*pointer_, event.modifiers().setFlag(modifier, pressed));
        }
        return false;
    }
    if (!pressed) {
        return false;
    }
    std::vector<Position> course = legs();
    if (code >= Qt::Key_0 && code <= Qt::Key_9 && !document_.awaits_a_choice()) {
        change_warp({code - Qt::Key_0});
    } else if ((code == Qt::Key_Backspace || code == Qt::Key_Delete) && !course.empty()) {
        course.pop_back();
        document_.set_legs(course);
    } else if (code == Qt::Key_Insert && !course.empty()) {
        course.push_back(course.back());
        document_.set_legs(course);
    } else {
        return arrow(event);
    }
    return true;
}

void Helm::change_warp(Warp warp) {
    const std::vector<Position> previewed = document_.pointed_legs();
    document_.set_warp(warp);
    document_.point_at(previewed);
}

bool Helm::arrow(const QKeyEvent& event) {
    const std::optional<Offset> direction = direction_of(event.key());
    if (!direction) {
        return false;
    }
    if (!steers() || event.modifiers().testFlag(Qt::ControlModifier)) {
        chart_.pan(QPointF(-direction->dx, direction->dy) * 60);
        return true;
    }
    const int step = event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    const auto moved = [step](int side, int by) {
        return std::clamp(side + by * step, -limits::coordinate, limits::coordinate);
    };
    std::vector<Position> course = legs();
    if (course.empty()) {
        course.push_back(document_.planned()->destination());
    }
    Position& last = course.back();
    last = document_.world().space().fold({moved(last.x, direction->dx), moved(last.y, direction->dy)});
    if (!event.isAutoRepeat()) {
        held_key_ = document_.new_gesture();
    }
    document_.set_legs(course, held_key_);
    return true;
}

} // namespace warpline::gui
