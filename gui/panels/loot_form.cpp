#include "panels/loot_form.hpp"

#include "base/limits.hpp"
#include "look/widgets.hpp"

#include <QGridLayout>

namespace warpline::gui {

LootForm::LootForm()
    : fuel_{number_box("least fuel robbed", 0, limits::mass, " kt",
                       "The least fuel that the victim may have"),
            number_box("most fuel robbed", 0, limits::mass, " kt", "The most fuel that the victim may have")},
      cargo_{number_box("least cargo robbed", 0, limits::mass, " kt",
                        "The least cargo that the victim may have"),
             number_box("most cargo robbed", 0, limits::mass, " kt",
                        "The most cargo that the victim may have")} {
    QGridLayout& grid = *field_grid();
    setLayout(&grid);
    grid.setContentsMargins({});
    int row = 0;
    for (const auto& [title, boxes] : {std::pair("Its fuel", fuel_), std::pair("Its cargo", cargo_)}) {
        add_field(grid, row, 0, title, boxes[0]);
        add_field(grid, row++, 1, "to", boxes[1]);
        for (QSpinBox* box : boxes) {
            connect(box, &QSpinBox::valueChanged, this, &LootForm::changed);
        }
    }
}

MassRange LootForm::range_of(const Boxes& boxes) {
    return {{boxes[0]->value()}, {std::max(boxes[0]->value(), boxes[1]->value())}};
}

} // namespace warpline::gui
