#pragma once

#include "groups/groups.hpp"
#include "look/widgets.hpp"
#include "model/document.hpp"
#include "model/worker.hpp"

#include <QLineEdit>
#include <QTextEdit>

namespace warpline::gui {

/// Brings several ships to one place in the same turn, or help to a stranded one.
class GroupPanel : public Panel {
public:
    explicit GroupPanel(Document& document);

    void rescue(int ship_id);

private:
    enum class Task { Meet, Rescue };

    void refresh() override;
    void lay_out();
    void list_ships();
    void take_selection();
    void start_over();
    void reset(const QString& message);
    void take_target(std::optional<Position> place);
    void search(Task task);
    void show_answer(Answer answer, const QString& sentence);
    void show_chosen();
    void adopt();
    std::vector<int> chosen_ships() const;
    Terms terms() const;
    int chosen_plan() const { return table_->indexOfTopLevelItem(table_->currentItem()); }

    Document& document_;
    QTreeWidget* ships_ = table_widget("group ships", {"Id", "Ship", "Fuel"}, 1);
    QLineEdit* target_ = new QLineEdit;
    QSpinBox* turns_;
    QSpinBox* reserve_;
    QSpinBox* risk_;
    QPushButton* pick_;
    QPushButton* meet_;
    QPushButton* rescue_;
    QPushButton* cancel_;
    QPushButton* adopt_;
    QTreeWidget* table_ = table_widget("group plans", {"Turns", "Burns", "Help", "Proof"}, 2);
    QTextEdit* orders_ = text_pane("group orders");
    std::shared_ptr<const World> world_;  ///< that the plans are for
    std::shared_ptr<const World> listed_; ///< that the ships are of
    std::vector<Option> plans_;
    QString sentence_;
    Worker worker_;
};

} // namespace warpline::gui
