#pragma once

#include "game/run.hpp"
#include "turn/world.hpp"

#include <QWidget>

#include <functional>

class QLabel;
class QLineEdit;

namespace warpline::gui {

/// One stop of a run: what the place has, and a field for what is to be loaded and unloaded there.
class StopRow : public QWidget {
public:
    StopRow(int number, std::function<void()> changed);

    void show_stop(const QString& lead, const World& world, Position at, const QString& orders);
    Position at() const { return at_; }
    QString orders() const;

private:
    void offer_orders();
    void add_order(const CargoOrder& order);

    std::function<void()> changed_;
    Position at_;
    QLabel* place_;
    QLineEdit* orders_;
};

} // namespace warpline::gui
