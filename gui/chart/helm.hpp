#pragma once

#include "chart/chart.hpp"

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace warpline::gui {

/// What a click on the chart does.
enum class Tool { Course, Select, Measure };

/// Turns the pointer and the keys on the chart into moves of the view and changes of orders.
class Helm : public QObject {
public:
    /// `report` is told what lies under the pointer.
    Helm(Chart& chart, Document& document, std::function<void(const QString&)> report);

    void set_tool(Tool tool);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Press {
        QPointF at;
        std::optional<std::size_t> leg; ///< the waypoint that was grabbed
        bool dragged = false;
        std::vector<Position> course; ///< with that waypoint where it has been dragged to
    };

    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void wheel(const QWheelEvent& event);
    bool key(const QKeyEvent& event);
    bool arrow(const QKeyEvent& event);

    void hover(QPointF at, Qt::KeyboardModifiers modifiers);
    void drag(Press& held, QPointF to, Qt::KeyboardModifiers modifiers);
    void click(QPointF at, Qt::KeyboardModifiers modifiers);
    void select_near(QPointF at);
    void measure(Position place);
    void change_warp(Warp warp);

    Position place_at(QPointF at, Qt::KeyboardModifiers modifiers) const;
    /// Whether a click there selects an own ship. With Shift or Ctrl it is a waypoint instead.
    bool selects(QPointF at, Qt::KeyboardModifiers modifiers) const;
    std::vector<Position> legs() const;
    std::vector<Position> legs_after_click(QPointF at, Qt::KeyboardModifiers modifiers) const;
    std::optional<std::size_t> leg_near(QPointF at) const;
    bool steers() const {
        return tool_ == Tool::Course && document_.planned() != nullptr && !document_.awaits_a_choice() &&
               !document_.is_picking();
    }

    Chart& chart_;
    Document& document_;
    std::function<void(const QString&)> report_;
    Tool tool_ = Tool::Course;
    std::optional<Press> press_;
    std::optional<QPointF> pointer_;
    bool measuring_ = false; ///< the far end still follows the pointer
    Gesture held_key_{};
};

} // namespace warpline::gui
