#pragma once

#include "model/document.hpp"

#include <QFrame>

#include <functional>

class QHBoxLayout;

namespace warpline::gui {

/// An entry of the inbox: a title, lines and buttons, and a row of links below. A click goes to its ship.
class CardFrame : public QFrame {
public:
    /// `ship_id` is 0 if there is none.
    CardFrame(Document& document, int ship_id, const QString& title, const QColor& stripe);

    void add_line(const QString& name, const QString& words, const QColor& ink);
    /// Shows the ship first. `consider` is told when the pointer comes and goes.
    void add_button(
        const QString& name, const QString& words, std::function<void()> run,
        std::function<void(bool)> consider = [](bool) {});
    /// These two follow all lines and buttons.
    void add_link(const QString& name, const QString& words, const QString& tip,
                  const std::function<void()>& run);
    void add_last_link(const QString& name, const QString& words, const QString& tip,
                       const std::function<void()>& run);

    void go_to_ship();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QHBoxLayout& links();

    Document& document_;
    int ship_id_;
    QColor stripe_;
    QHBoxLayout* links_ = nullptr;
};

} // namespace warpline::gui
