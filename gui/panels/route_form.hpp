#pragma once

#include "look/widgets.hpp"
#include "routing/route.hpp"

class QCheckBox;

namespace warpline::gui {

/// The conditions of a route search.
class RouteForm : public QWidget {
public:
    RouteForm();

    Terms request(Position destination) const;

private:
    QSpinBox* turns_;
    QSpinBox* reserve_;
    QSpinBox* top_warp_;
    QSpinBox* risk_;
    QCheckBox* fixed_fuel_;
    QCheckBox* arrive_empty_;
    QCheckBox* orbit_;
    QCheckBox* refuel_;
    QCheckBox* through_hazards_;
    QCheckBox* safe_;
    QCheckBox* jumps_;
    QCheckBox* chunnels_;
};

} // namespace warpline::gui
