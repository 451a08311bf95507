#include "panels/terms_form.hpp"

#include "look/widgets.hpp"

#include <QCheckBox>
#include <QGridLayout>
#include <QSpinBox>

namespace warpline::gui {
namespace {

/// The lowest value of a box stands for none.
std::optional<int> given_in(const QSpinBox& box) {
    return box.value() > box.minimum() ? std::optional(box.value()) : std::nullopt;
}

} // namespace

TermsForm::TermsForm(For kind, std::function<void()> changed)
    : changed_(std::move(changed)), prefix_(kind == For::Group ? "group " : ""), grid_(field_grid()) {
    setLayout(grid_);
    grid_->setContentsMargins({});
    const bool is_a_group = kind == For::Group;
    turns_ =
        add_number("Most turns",
                   number_box(is_a_group ? "group turns" : "most turns", 0,
                              is_a_group ? limits::group_turns : limits::route_turns, "",
                              "The deadline. Without one, the search goes a few turns past the fastest way."),
                   "any");
    reserve_ =
        add_number("Reserve",
                   number_box(prefix_ + "reserve", -1, limits::mass, " kt",
                              "Fuel to be left on arrival. The way on is enough to fly on to your own fuel."),
                   "way on");
    risk_ = add_number(
        "Mine risk",
        number_box(is_a_group ? "group risk" : "mine risk", -1, 100, "%",
                   "The greatest chance of a mine hit. Without a figure it is none, or the least there is."),
        "avoid");
    if (!is_a_group) {
        top_warp_ = add_number("Top warp",
                               number_box("top warp", 1, limits::warp, "", "No turn is flown faster"), "");
        set_quietly(*top_warp_, limits::warp);
    }
    least_fuel_ =
        add_condition("Least fuel", "Carry only what the trip needs, and save every kiloton", nullptr);
    if (!is_a_group) {
        add_conditions_of_a_route();
    }
}

void TermsForm::add_conditions_of_a_route() {
    QCheckBox* fixed =
        add_condition("Load no more", "Set out with exactly the fuel aboard", &Terms::fixed_fuel);
    QCheckBox* empty = add_condition("Arrive empty", "End with an empty tank", &Terms::arrive_empty);
    add_condition("Stay in orbit", "End every turn at a planet", &Terms::orbit);
    add_condition("Refuel to save", "Stop for fuel also where that is only cheaper", &Terms::refuel);
    add_condition("Through hazards", "Allow storms and radiation that do not kill", &Terms::through_hazards);
    add_condition("Out of enemy reach", "End no turn where a visible enemy could be by then", &Terms::safe);
    QCheckBox* jumps = add_condition("Jumps", "Use the hyperdrive where that helps", &Terms::jumps);
    add_condition("Chunnels", "Use a chunnel of own ships, and known wormholes, where that helps",
                  &Terms::chunnels);
    const QSignalBlocker quiet(jumps);
    jumps->setChecked(true);
    connect(empty, &QCheckBox::toggled, reserve_, &QWidget::setDisabled);
    connect(fixed, &QCheckBox::toggled, least_fuel_, &QWidget::setDisabled);
}

QSpinBox* TermsForm::add_number(const QString& label, QSpinBox* box, const QString& unless_given) {
    box->setSpecialValueText(unless_given);
    box->setValue(box->minimum());
    add_field(*grid_, places_ / 2, places_ % 2, label, box);
    ++places_;
    connect(box, &QSpinBox::valueChanged, this, changed_);
    return box;
}

QCheckBox* TermsForm::add_condition(const QString& text, const QString& tip, bool Terms::*term) {
    auto* box = new QCheckBox(text);
    box->setObjectName(prefix_ + text.toLower());
    box->setToolTip(tip);
    grid_->addWidget(box, places_ / 2, places_ % 2 * 2, 1, 2);
    ++places_;
    if (term != nullptr) {
        conditions_.emplace_back(box, term);
    }
    connect(box, &QCheckBox::toggled, this, changed_);
    return box;
}

void TermsForm::show_terms_of_fuel(bool are_shown) {
    show_field(*reserve_, are_shown);
    least_fuel_->setVisible(are_shown);
    for (const auto& [box, term] : conditions_) {
        if (term == &Terms::fixed_fuel || term == &Terms::arrive_empty || term == &Terms::refuel) {
            box->setVisible(are_shown);
        }
    }
}

Wishes TermsForm::wishes() const {
    Wishes wishes;
    Terms& terms = wishes.terms;
    for (const auto& [box, term] : conditions_) {
        terms.*term = box->isChecked();
    }
    wishes.least_fuel = least_fuel_->isChecked() && !terms.fixed_fuel;
    terms.max_turns = given_in(*turns_);
    terms.keeps_way_on = !given_in(*reserve_);
    terms.reserve = {terms.arrive_empty ? 1 : given_in(*reserve_).value_or(1)};
    terms.max_risk = given_in(*risk_) ? std::optional(risk_->value() / 100.0) : std::nullopt;
    terms.top_warp = {top_warp_ != nullptr ? top_warp_->value() : limits::warp};
    return wishes;
}

} // namespace warpline::gui
