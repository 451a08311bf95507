#pragma once

#include "look/plot.hpp"
#include "look/widgets.hpp"
#include "model/document.hpp"
#include "model/worker.hpp"
#include "panels/loot_form.hpp"

namespace warpline::gui {

/// Which loads bring which victims to the end of the ship's course, and what a robber takes.
class TowingPanel : public Panel {
public:
    explicit TowingPanel(Document& document);

private:
    struct Answer;

    void refresh() override;
    void show_answer(const Answer& answer);
    void show_plots(const Answer& answer);
    void show_victims(const Ship& ship);
    void show_message(const QString& message);

    Document& document_;
    QSpinBox* lightest_;
    QSpinBox* heaviest_;
    QPushButton* as_target_;
    QWidget* victim_ = new QWidget;
    LootForm* loot_ = new LootForm;
    QTextEdit* words_ = fitted_pane("loads");
    Plot* grid_ = new Plot("tow plot");
    Plot* curve_ = new Plot("distance curve");
    Worker worker_;
};

} // namespace warpline::gui
