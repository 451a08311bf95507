#pragma once

#include "advice/wishes.hpp"

#include <QWidget>

class QCheckBox;
class QGridLayout;
class QSpinBox;

namespace warpline::gui {

/// The terms of a search. As it comes, it asks for the defaults.
class TermsForm : public QWidget {
public:
    enum class For { Route, Group };

    TermsForm(For kind, std::function<void()> changed);

    /// Without a destination.
    Wishes wishes() const;
    void show_terms_of_fuel(bool are_shown);

private:
    QSpinBox* add_number(const QString& label, QSpinBox* box, const QString& unless_given);
    QCheckBox* add_condition(const QString& text, const QString& tip, bool Terms::*term);
    void add_conditions_of_a_route();

    std::function<void()> changed_;
    QString prefix_;
    QGridLayout* grid_;
    int places_ = 0; ///< that are taken in the grid
    QSpinBox* turns_;
    QSpinBox* reserve_;
    QSpinBox* risk_;
    QSpinBox* top_warp_ = nullptr;
    QCheckBox* least_fuel_ = nullptr;
    std::vector<std::pair<QCheckBox*, bool Terms::*>> conditions_;
};

} // namespace warpline::gui
