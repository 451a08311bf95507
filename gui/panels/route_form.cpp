#include "panels/route_form.hpp"

#include "base/limits.hpp"

#include <QCheckBox>
#include <QGridLayout>

namespace warpline::gui {
namespace {

QCheckBox* condition_box(const QString& text, const QString& tip) {
    auto* box = new QCheckBox(text);
    box->setObjectName(text.toLower());
    box->setToolTip(tip);
    return box;
}

} // namespace

RouteForm::RouteForm()
    : turns_(number_box("most turns", 0, limits::route_turns, "",
                        "The deadline. Without one, the search goes eight turns past the fastest route.")),
      reserve_(number_box("reserve", 0, limits::mass, " kt", "Fuel to be left on arrival")),
      top_warp_(number_box("top warp", 1, limits::warp, "", "No turn is flown faster")),
      risk_(number_box("mine risk", 0, 100, "%", "The greatest chance of a mine hit on the whole route")),
      fixed_fuel_(
          condition_box("Keep the fuel aboard", "Burn the least of it, instead of loading the least")),
      arrive_empty_(condition_box("Arrive empty", "End with an empty tank")),
      orbit_(condition_box("Stay in orbit", "End every turn at a planet")),
      refuel_(condition_box("Refuel on the way",
                            "Take on fuel at own planets on the way, where that is needed or cheaper")),
      through_hazards_(condition_box("Through hazards", "Allow storms and radiation that do not kill")),
      safe_(condition_box("Out of enemy reach", "End no turn where a visible enemy could be by then")),
      jumps_(condition_box("Jumps", "Use the hyperdrive where that helps")),
      chunnels_(
          condition_box("Chunnels", "Use a chunnel of own ships, and known wormholes, where that helps")) {
    jumps_->setChecked(true);
    chunnels_->setChecked(true);
    turns_->setSpecialValueText("any");
    reserve_->setValue(Terms{}.reserve.value);
    top_warp_->setValue(limits::warp);
    risk_->setValue(100);
    QGridLayout& grid = *field_grid();
    setLayout(&grid);
    grid.setContentsMargins({});
    add_field(grid, 0, 0, "Most turns", turns_);
    add_field(grid, 0, 1, "Reserve", reserve_);
    add_field(grid, 1, 0, "Top warp", top_warp_);
    add_field(grid, 1, 1, "Mine risk", risk_);
    int place = 4;
    for (QCheckBox* box :
         {fixed_fuel_, arrive_empty_, orbit_, refuel_, through_hazards_, safe_, jumps_, chunnels_}) {
        grid.addWidget(box, place / 2, place % 2 * 2, 1, 2);
        ++place;
    }
    connect(arrive_empty_, &QCheckBox::toggled, reserve_, &QWidget::setDisabled);
}

Terms RouteForm::request(Position destination) const {
    return {.destination = destination,
            .max_turns = turns_->value() > 0 ? std::optional(turns_->value()) : std::nullopt,
            .reserve = {arrive_empty_->isChecked() ? 0 : reserve_->value()},
            .fixed_fuel = fixed_fuel_->isChecked(),
            .arrive_empty = arrive_empty_->isChecked(),
            .max_risk = risk_->value() < 100 ? std::optional(risk_->value() / 100.0) : std::nullopt,
            .orbit = orbit_->isChecked(),
            .refuel = refuel_->isChecked(),
            .through_hazards = through_hazards_->isChecked(),
            .safe = safe_->isChecked(),
            .top_warp = {top_warp_->value()},
            .jumps = jumps_->isChecked(),
            .chunnels = chunnels_->isChecked()};
}

} // namespace warpline::gui
