#pragma once

#include "warpline/units.hpp"

#include <QSpinBox>
#include <QWidget>
#include <array>

namespace warpline::gui {

/// What the ship that is robbed may carry.
class LootForm : public QWidget {
    Q_OBJECT

public:
    LootForm();

    MassRange fuel() const { return range_of(fuel_); }
    MassRange cargo() const { return range_of(cargo_); }

Q_SIGNALS:
    void changed();

private:
    using Boxes = std::array<QSpinBox*, 2>;

    static MassRange range_of(const Boxes& boxes);

    Boxes fuel_;
    Boxes cargo_;
};

} // namespace warpline::gui
