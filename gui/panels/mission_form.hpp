#pragma once

#include "look/widgets.hpp"
#include "model/document.hpp"

namespace warpline::gui {

/// The fields for the selected ship's mission, for what that mission takes, and for the primary enemy.
class MissionForm : public QObject {
public:
    /// Puts a field into the form, and returns its caption.
    using Placer = std::function<QWidget*(const QString& label, QWidget* field, bool wide)>;

    MissionForm(QObject* owner, Document& document, const Placer& place);

    void show(const Ship& ship);

private:
    void give(const MissionOrder& order, const QString& what);
    void show_missions(const Ship& ship);
    void show_targets(const Ship& ship);
    void show_parameters(const Ship& ship);
    void show_enemies(const Ship& ship);

    Document& document_;
    QComboBox* mission_ = choice_box("mission", "Those that your race and this ship can do");
    QComboBox* target_ = choice_box("target", "The ship that the mission acts on");
    QComboBox* enemy_ = choice_box("enemy", "The primary enemy");
    QWidget* target_caption_ = nullptr;
    std::array<QSpinBox*, 2> parameters_{};
    std::array<QLabel*, 2> parameter_captions_{};
};

} // namespace warpline::gui
