#pragma once

#include "look/fold.hpp"
#include "look/widgets.hpp"
#include "look/wrapping.hpp"
#include "model/document.hpp"

class QLineEdit;

namespace warpline::gui {

class MissionForm;

/// The selected ship's orders and fuel, with its cargo and parts folded away.
class ShipForm : public QWidget {
public:
    explicit ShipForm(Document& document);

private:
    QSpinBox* add_number(std::string_view key, const QString& suffix, const QString& tip);
    QComboBox* add_choice(const QString& name, const QString& tip, void (*choose)(Ship&, const Game&, int));
    QLineEdit* add_text(const QString& name, const QString& tip,
                        std::function<void(const std::string&)> enter);
    void lay_out();
    void fill_lists();
    void refresh();
    void show_mass(const Ship& ship);
    void show_fuel_at_hand(const Ship& ship);

    Document& document_;
    std::vector<std::pair<const ShipNumber*, QSpinBox*>> numbers_;
    Gesture stepping_;
    QComboBox* hull_ = nullptr;
    QComboBox* engine_ = nullptr;
    MissionForm* missions_ = nullptr;
    QLineEdit* code_ = nullptr;
    QLineEdit* position_ = nullptr;
    QLineEdit* course_ = nullptr;

    Fold* what_if_ = nullptr;
    bool shows_what_if_ = false;
    QLabel* build_ = new ElidingLabel("build");
    QLabel* at_hand_ = new ElidingLabel("fuel at hand");
    QLabel* mass_ = text_label("mass");
    Worker worker_;
};

} // namespace warpline::gui
